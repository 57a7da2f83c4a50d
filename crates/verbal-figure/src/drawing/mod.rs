//! Sets a figure out as a grid of cells. No other code lays out columns.

mod plain_sum;
pub(crate) mod sheet;

use alloc::{string::String, vec::Vec};
use core::slice;

use verbal_core::templates::{Templates, slot};

use self::sheet::{Purpose, Sheet};
use crate::expression::Operator;
use crate::figure::Figure;
use crate::limits;
use crate::line::Pen;
use crate::part::{Calculation, Form, Part};

/// More rows than this read better on one line.
const MAX_STACKED_ROWS: usize = 20;

/// All the ways in which a figure is shown, with a slot for each variable.
#[derive(Clone, Debug)]
pub struct Pictures {
    text: String,
    grid: String,
    lines: String,
    signs: Vec<char>,
}

impl Pictures {
    /// Draws `figure`.
    pub fn of(figure: &Figure) -> Self {
        let pen = Pen { expressions: &figure.expressions, sign: slot };
        let stacked = stacked(figure);
        let in_columns = |part: &Part| part.form() == Form::Columns || stacked == Some(part);
        let mut lines = String::new();
        for part in figure.parts.iter().filter(|part| !in_columns(part)) {
            lines.push_str(if lines.is_empty() { "" } else { "\n" });
            pen.part(part, &mut lines);
        }
        let grid = Sheet::of(figure.parts.iter().filter(|part| in_columns(part)), Purpose::Drawing).print(&pen);
        let signs = [&figure.letters[..], &figure.unknowns].concat();
        Self { text: figure.text_template(), grid, lines, signs }
    }

    /// What a `Drawing` or a `Solution` fills in.
    pub fn templates(&self) -> Templates<'_> {
        Templates { text: &self.text, grid: &self.grid, lines: &self.lines, signs: &self.signs }
    }
}

/// Whether `parts` can be set out in columns, with their padding, within the limit on a puzzle's text.
pub fn fits(parts: &[Part]) -> bool {
    Sheet::of(parts, Purpose::Drawing).cells() <= limits::TEXT_BYTES
}

/// The part that is drawn in columns though it was written on a line, because no other part could be.
fn stacked(figure: &Figure) -> Option<&Part> {
    let mut suitable = figure.parts.iter().filter(|part| part.form() == Form::Columns || suits_columns(part));
    suitable.next().filter(|only| suitable.next().is_none() && fits(slice::from_ref(only)))
}

fn suits_columns(part: &Part) -> bool {
    match part {
        Part::Calculation(sum @ Calculation { later, .. }) => {
            sum.is_sum() && later.len() < MAX_STACKED_ROWS || matches!(later[..], [(Operator::Mul, _)])
        }
        Part::Multiplication(_) | Part::Division(_) | Part::Root(_) | Part::Grid(_) => true,
        Part::Claim(_) | Part::Goal(..) => false,
    }
}
