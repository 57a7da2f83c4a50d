//! Sets a figure out as a grid of cells. No other code lays out columns.

mod plain_sum;
pub(crate) mod sheet;

use alloc::{string::String, vec, vec::Vec};
use core::slice;

use verbal_core::templates::{self, Templates, slot};

use self::sheet::{Purpose, Sheet};
use crate::expression::{Operator, Place};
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

/// For each place of the figure's words, its row in the drawing and its position in that row, if it is drawn.
///
/// Both count from 0, and the lines follow the rows that are set in columns.
pub fn positions(figure: &Figure) -> Vec<Option<(usize, usize)>> {
    // With a variable of its own in each place, a slot tells which place it is.
    let mut marked = figure.clone();
    let Ok(places) = u16::try_from(marked.expressions.places.len()) else { return Vec::new() };
    marked.expressions.places = (0..places).map(Place::Variable).collect();
    let Pictures { grid, lines, .. } = Pictures::of(&marked);
    let mut positions = vec![None; places.into()];
    for (row, text) in grid.lines().chain(lines.lines()).enumerate() {
        for (position, sign) in text.chars().enumerate() {
            if let Some(place) = templates::variable(sign) {
                positions[place] = Some((row, position));
            }
        }
    }
    positions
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
