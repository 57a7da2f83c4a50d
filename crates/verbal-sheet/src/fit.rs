//! Chooses sizes at which a puzzle fits on one page. Lengths are in millimetres, and agree with `sheet.css`.

/// The width of a column that only keeps others apart, and the height of a rule line, in cells.
pub(crate) const GAP_COLUMN: f64 = 0.35;
pub(crate) const RULE_ROW: f64 = 0.25;

/// What a card has for its drawings, across A4 and down Letter.
const FULL: Size = Size { width: 172.0, height: 170.0 };
const HALF: Size = Size { width: 82.0, height: 70.0 };
/// Between the puzzle and its copy.
const GAP: f64 = 6.0;
/// The side of a cell that a child can write in, and of one that is still worth having if it saves paper.
const ROOMY: f64 = 7.0;
const SNUG: f64 = 5.8;
const IN_THE_KEY: f64 = 4.8;
/// The height of a line of conditions, and the width of one of its characters, for each millimetre of type.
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

impl Fit {
    /// For a drawing of `size` cells, and `lines` of conditions below it.
    pub fn new(size: Size, lines: &[String]) -> Self {
        let lengths = || lines.iter().map(|line| line.chars().count() as f64 * LINE.width);
        let height_at =
            |size: f64| lengths().map(|length| (length * size / FULL.width).ceil()).sum::<f64>() * size * LINE.height;
        let most = if size.height > 0.0 { FULL.height / 2.0 } else { FULL.height };
        let mut type_size = TYPE;
        while height_at(type_size) > most {
            type_size *= 0.9;
        }
        let height = FULL.height - height_at(type_size);
        let stacked = |room: Size| (room.width / size.width).min((room.height - GAP) / (2.0 * size.height));
        let beside = ((FULL.width - GAP) / (2.0 * size.width)).min(height / size.height);
        let below = stacked(Size { height, ..FULL });
        let is_wide = stacked(HALF) < SNUG || lengths().any(|length| length * type_size > HALF.width);
        let is_side_by_side = is_wide && beside >= SNUG.min(below);
        let cell = match (is_wide, is_side_by_side) {
            (false, _) => stacked(HALF),
            (true, false) => below,
            (true, true) => beside,
        };
        let cell_in_the_key = IN_THE_KEY.min(FULL.width / size.width).min(height / size.height);
        Self { is_wide, is_side_by_side, cell: cell.min(ROOMY), cell_in_the_key, type_size }
    }
}
