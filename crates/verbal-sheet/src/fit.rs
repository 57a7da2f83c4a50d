//! Chooses sizes at which a puzzle fits on one page. Lengths are in millimetres, and agree with `sheet.css`.

/// The width of a column that only keeps others apart, and the height of a rule line, in cells.
pub(crate) const GAP_COLUMN: f64 = 0.35;
pub(crate) const RULE_ROW: f64 = 0.25;

/// What a card has for its drawings, across A4 and down Letter.
const FULL: Size = Size { width: 172.0, height: 170.0 };
const HALF: Size = Size { width: 70.0, height: 56.0 };
/// Between the puzzle and its copy.
const GAP: Size = Size { width: 12.0, height: 4.0 };
/// The side of a cell that a child can write in, and of one that is still worth having if it saves paper.
const ROOMY: f64 = 7.0;
const SNUG: f64 = 5.8;
const IN_THE_KEY: f64 = 4.8;
/// The width of a character in a condition and the height of its line, for each millimetre of type.
const LINE: Size = Size { width: 0.62, height: 1.5 };
const TYPE: f64 = 5.0;

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub width: f64,
    pub height: f64,
}

pub(crate) struct Fit {
    /// Whether the card takes the whole width of the page, or half.
    pub is_wide: bool,
    /// Whether the copy to fill in stands beside the puzzle, or below it.
    pub is_side_by_side: bool,
    pub cell: f64,
    pub cell_in_the_key: f64,
    /// The size of the conditions' type.
    pub type_size: f64,
}

/// Whether a drawing of `size` cells and `lines` of conditions can share the page's width with another puzzle.
pub(crate) fn suits_half(size: Size, lines: &[String]) -> bool {
    stacked(size, HALF) >= SNUG && lines.iter().all(|line| length(line) * TYPE <= HALF.width)
}

impl Fit {
    /// For a drawing of `size` cells, and `lines` of conditions below it.
    pub fn new(size: Size, lines: &[String], is_wide: bool) -> Self {
        let rows_at =
            |type_size: f64| lines.iter().map(|line| (length(line) * type_size / FULL.width).ceil()).sum::<f64>();
        let height_at = |type_size: f64| rows_at(type_size) * type_size * LINE.height;
        let mut type_size = TYPE;
        while height_at(type_size) > if size.height > 0.0 { FULL.height / 2.0 } else { FULL.height } {
            type_size *= 0.9;
        }
        let height = FULL.height - height_at(type_size);
        let beside = ((FULL.width - GAP.width) / (2.0 * size.width)).min(height / size.height);
        let below = stacked(size, if is_wide { Size { height, ..FULL } } else { HALF });
        let is_side_by_side = is_wide && beside >= SNUG.min(below);
        let cell = ROOMY.min(if is_side_by_side { beside } else { below });
        Self { is_wide, is_side_by_side, cell, cell_in_the_key: cell.min(IN_THE_KEY), type_size }
    }
}

/// The largest cell at which a drawing and its copy fit in `room`, one above the other.
fn stacked(size: Size, room: Size) -> f64 {
    (room.width / size.width).min((room.height - GAP.height) / (2.0 * size.height))
}

fn length(line: &str) -> f64 {
    line.chars().count() as f64 * LINE.width
}
