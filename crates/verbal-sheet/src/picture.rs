//! A drawing's cells, as the templates show them.

use verbal_core::{Cell, Drawing};
use verbal_runtime::{Puzzle, figure_of};

use crate::capitals::Capitals;
use crate::fit::{GAP_COLUMN, RULE_ROW, Size};

pub(crate) struct Picture {
    /// For each column, whether it only keeps its neighbours apart.
    pub gaps: Vec<bool>,
    /// The number above each column, counting from 1 at the right, or none at all.
    pub numbers: Vec<String>,
    pub rows: Vec<Row>,
}

pub(crate) struct Row {
    pub is_rule: bool,
    pub squares: Vec<Square>,
}

pub(crate) struct Square {
    pub class: &'static str,
    pub text: String,
}

impl Picture {
    /// The rows of `drawing` as they are, with the `revealed` letters marked, and a box round each digit that was a blank.
    pub fn of(drawing: Drawing<'_>, capitals: &Capitals, revealed: &[char]) -> Self {
        Self::new(drawing, |cell| match cell {
            Cell::Letter { letter, .. } => {
                Square { class: if revealed.contains(&letter) { "revealed" } else { "" }, text: capitals.cell(cell) }
            }
            Cell::Unknown { digit: Some(_), .. } => Square { class: "box", ..Square::of(cell) },
            _ => Square::of(cell),
        })
    }

    /// The same, with a number above each column that steps can cite: those from the right that hold a digit.
    pub fn numbered(drawing: Drawing<'_>, capitals: &Capitals, revealed: &[char]) -> Self {
        let is_digit = |cell: Cell| matches!(cell, Cell::Digit(_) | Cell::Letter { .. } | Cell::Unknown { .. });
        let has_a_digit = |&column: &usize| drawing.rows().any(|mut row| row.nth(column).is_some_and(is_digit));
        let count = (0..drawing.width()).rev().take_while(has_a_digit).count();
        let number = |number: usize| if number <= count { number.to_string() } else { String::new() };
        Self { numbers: (1..=drawing.width()).rev().map(number).collect(), ..Self::of(drawing, capitals, revealed) }
    }

    /// The rows of `solved` with a box for each digit to be found, which is empty unless its letter is `revealed`.
    pub fn to_fill_in(solved: Drawing<'_>, revealed: &[char]) -> Self {
        Self::new(solved, |cell| match cell {
            Cell::Letter { letter, .. } if revealed.contains(&letter) => Square { class: "box", ..Square::of(cell) },
            Cell::Letter { .. } | Cell::Unknown { .. } => Square { class: "box", text: String::new() },
            _ => Square::of(cell),
        })
    }

    /// In cells.
    pub fn size(&self) -> Size {
        Size {
            width: self.gaps.iter().map(|&is_gap| if is_gap { GAP_COLUMN } else { 1.0 }).sum(),
            height: self.rows.iter().map(|row| if row.is_rule { RULE_ROW } else { 1.0 }).sum(),
        }
    }

    fn new(drawing: Drawing<'_>, square: impl Fn(Cell) -> Square) -> Self {
        let mut gaps = vec![true; drawing.width()];
        let mut rows = Vec::new();
        for row in drawing.rows() {
            let cells: Vec<Cell> = row.collect();
            let is_empty = |cell: &Cell| matches!(cell, Cell::Blank | Cell::Rule);
            gaps.iter_mut().zip(&cells).for_each(|(is_gap, cell)| *is_gap &= is_empty(cell));
            rows.push(Row { is_rule: cells.iter().all(is_empty), squares: cells.into_iter().map(&square).collect() });
        }
        Self { gaps, numbers: Vec::new(), rows }
    }
}

impl Square {
    fn of(cell: Cell) -> Self {
        let (class, text) = match cell {
            Cell::Blank => ("", String::new()),
            Cell::Rule => ("stroke", String::new()),
            Cell::Sign('-') => ("sign", "−".into()),
            Cell::Sign(')' | '√' | '∛') => ("bracket", cell.to_string()),
            Cell::Sign(_) => ("sign", cell.to_string()),
            _ => ("", cell.to_string()),
        };
        Self { class, text }
    }
}

/// Whether empty boxes say all that the puzzle does: it has no letters and no lines, and its unknown digits are all `?`.
pub(crate) fn is_only_boxes(puzzle: &Puzzle) -> bool {
    let figure = figure_of(puzzle);
    let has_lines = puzzle.drawing().lines().next().is_some();
    figure.letters.is_empty() && !has_lines && figure.unknowns.iter().all(|&sign| sign == '?')
}

/// The conditions that are not set in columns.
pub(crate) fn lines(drawing: Drawing<'_>, capitals: &Capitals) -> Vec<String> {
    drawing.lines().map(|line| line.map(|cell| capitals.cell(cell)).collect()).collect()
}
