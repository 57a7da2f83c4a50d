//! A drawing's cells, as the templates show them.

use verbal_core::{Cell, Drawing};

use crate::fit::{GAP_COLUMN, RULE_ROW, Size};

pub(crate) struct Picture {
    /// For each column, whether it only keeps its neighbours apart.
    pub gaps: Vec<bool>,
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
    /// The rows of `drawing` as they are.
    pub fn of(drawing: Drawing<'_>) -> Self {
        Self::new(drawing, Square::of)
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
        Self { gaps, rows }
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

/// The conditions that are not set in columns.
pub(crate) fn lines(drawing: Drawing<'_>) -> Vec<String> {
    drawing.lines().map(|line| line.map(|cell| cell.to_string()).collect()).collect()
}
