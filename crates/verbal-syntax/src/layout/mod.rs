//! Puzzles set out in columns. Each kind of figure is told by its rows.

mod division;
mod grid;
pub(crate) mod indentation;
mod root;
mod row;
mod rule;
mod signs;
mod steps;
mod subtractions;
mod times;

use alloc::vec::Vec;

pub(crate) use self::grid::{is_operator_row, starts_grid};
pub(crate) use self::rule::{is_dotted, is_rule};
use crate::builder::Builder;
use crate::error::Result;
use crate::glyph::{self, Glyph};

/// Reads the `lines` of `source`, of which there are two or more, into `builder`.
pub(crate) fn read(source: &str, lines: &[&[Glyph]], builder: &mut Builder) -> Result<()> {
    if starts_grid(lines) {
        return grid::read(lines, builder);
    }
    let lines: Vec<&[Glyph]> = lines.iter().map(|line| without_padding(line)).collect();
    let lines = rule::find_all(&lines);
    let rows: Vec<&[Glyph]> = lines.iter().filter_map(|line| line.row()).collect();
    refuse_a_final_dot(&rows)?;
    if let Some(typed) = division::find(source, &lines, &rows) {
        division::read(source, &typed?, builder)
    } else if root::is_among(&rows) {
        root::read(source, &rows, builder)
    } else {
        steps::read(source, &signs::sections(source, &lines)?, builder)
    }
}

/// Drops the underscores with which a row is indented where spaces would not survive.
fn without_padding(line: &[Glyph]) -> &[Glyph] {
    let padding = line.iter().take_while(|glyph| glyph.char == '_').count();
    if is_rule(line) || padding == line.len() { line } else { glyph::trim(&line[padding..]) }
}

fn refuse_a_final_dot(rows: &[&[Glyph]]) -> Result<()> {
    let Some(last) = rows.last().and_then(|row| row.last()).filter(|last| last.char == '.') else { return Ok(()) };
    let dots = rows.iter().copied().flatten().filter(|glyph| glyph.char == '.').count();
    if dots == 1 { Err(last.punctuation_or_digit()) } else { Ok(()) }
}
