//! Chooses sizes at which a puzzle fits on one page. Lengths are in millimetres, and agree with `sheet.css`.

use verbal_runtime::{Puzzle, figure_of};

use crate::capitals::Capitals;
use crate::picture::{self, Picture};

/// The width of a column that only keeps others apart, and the height of a rule line, in cells.
pub(crate) const GAP_COLUMN: f64 = 0.35;
pub(crate) const RULE_ROW: f64 = 0.25;

/// What a card has for its drawings, across A4 and down Letter.
const FULL: Size = Size { width: 172.0, height: 170.0 };
/// The same for one of six cards on a first page of Letter.
const HALF: Size = Size { width: 76.0, height: 51.0 };
/// What a card saves if it has no boxes for letters.
const LETTER_BOXES: f64 = 14.0;
/// Between the puzzle and its copy.
const GAP: Size = Size { width: 12.0, height: 4.0 };
/// The side of a cell that a child can write in, and of one that is still worth having if it saves paper.
const ROOMY: f64 = 7.0;
const SNUG: f64 = 5.5;
/// The side of a cell in a puzzle that is filled in where it stands.
const LARGE: f64 = 9.0;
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

/// What a card has to find room for.
pub(crate) struct Contents {
    /// That of the drawing, in cells.
    pub size: Size,
    /// The conditions below it.
    pub lines: Vec<String>,
    /// Whether the drawing is there twice: to read, and to fill in.
    pub has_copy: bool,
}

impl Contents {
    pub fn of(puzzle: &Puzzle) -> Self {
        let capitals = Capitals::of(figure_of(puzzle));
        Self {
            size: Picture::of(puzzle.drawing(), &capitals, &[]).size(),
            lines: picture::lines(puzzle.drawing(), &capitals),
            has_copy: !picture::is_only_boxes(puzzle),
        }
    }

    /// Whether it can share the page's width with another puzzle.
    pub fn suits_half(&self) -> bool {
        self.cell_within(HALF) >= SNUG && self.lines.iter().all(|line| length(line) * TYPE <= HALF.width)
    }

    /// The largest cell at which the drawing fits in `room`, above any copy.
    fn cell_within(&self, room: Size) -> f64 {
        let height = if self.has_copy { (room.height - GAP.height) / 2.0 } else { room.height + LETTER_BOXES };
        (room.width / self.size.width).min(height / self.size.height)
    }
}

impl Fit {
    pub fn new(contents: &Contents, is_wide: bool) -> Self {
        let Contents { size, lines, has_copy } = contents;
        let rows_at =
            |type_size: f64| lines.iter().map(|line| (length(line) * type_size / FULL.width).ceil()).sum::<f64>();
        let height_at = |type_size: f64| rows_at(type_size) * type_size * LINE.height;
        let mut type_size = TYPE;
        while height_at(type_size) > if size.height > 0.0 { FULL.height / 2.0 } else { FULL.height } {
            type_size *= 0.9;
        }
        let height = FULL.height - height_at(type_size);
        let beside = ((FULL.width - GAP.width) / (2.0 * size.width)).min(height / size.height);
        let below = contents.cell_within(if is_wide { Size { height, ..FULL } } else { HALF });
        let is_side_by_side = is_wide && *has_copy && beside >= SNUG.min(below);
        let largest = if *has_copy { ROOMY } else { LARGE };
        let cell = largest.min(if is_side_by_side { beside } else { below });
        Self { is_wide, is_side_by_side, cell, cell_in_the_key: cell.min(IN_THE_KEY), type_size }
    }
}

fn length(line: &str) -> f64 {
    line.chars().count() as f64 * LINE.width
}
