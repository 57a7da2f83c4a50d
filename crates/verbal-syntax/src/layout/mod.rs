//! Puzzles set out in columns. Each kind of figure is told by its rows.

mod division;
mod gaps;
mod grid;
pub(crate) mod indentation;
mod rare;
mod root;
mod row;
mod rule;
mod short_division;
mod signs;
mod steps;
mod subtractions;
mod times;

use alloc::vec::Vec;

pub(crate) use self::grid::{is_operator_row, starts_grid};
pub(crate) use self::rare::{doubt_a_barred_ladder, has_fraction_bar, refuse_rare_forms};
pub(crate) use self::rule::{is_dotted, is_rule};
pub(crate) use self::short_division::short_division;
pub(crate) use self::signs::is_bare_words;
use crate::builder::Builder;
use crate::error::Result;
use crate::glyph::{self, Glyph};
use crate::guess::Guess;

/// Whether a line that is no condition is a layout all by itself.
pub(crate) fn is_layout_on_one_line(line: &[Glyph]) -> bool {
    short_division::is_on_one_line(line) || has_fraction_bar(line)
}

/// Reads the `lines` of `source`, of which there is at least one, into `builder`.
pub(crate) fn read(source: &str, lines: &[&[Glyph]], builder: &mut Builder) -> Result<()> {
    if starts_grid(lines) {
        return grid::read(lines, builder);
    }
    let lines: Vec<&[Glyph]> = lines.iter().map(|line| without_padding(line)).collect();
    let mut lines = rule::find_all(&lines);
    let multiplier = times::bracketed_multiplier(&lines);
    if let Some(multiplier) = &multiplier {
        lines[1].glyphs = multiplier;
    }
    let rows: Vec<&[Glyph]> = lines.iter().filter_map(|line| line.row()).collect();
    doubt_a_final_dot(&rows, builder);
    if let Some(typed) = division::find(source, &lines, &rows) {
        division::read(source, &typed?, builder)
    } else if root::is_among(&rows) {
        root::read(source, &rows, builder)
    } else {
        let sections = signs::sections(source, &lines, builder)?;
        steps::read(source, &sections, builder)
    }
}

/// Drops the underscores with which a row is indented where spaces would not survive.
fn without_padding(line: &[Glyph]) -> &[Glyph] {
    let padding = line.iter().take_while(|glyph| glyph.char == '_').count();
    if is_rule(line) || padding == line.len() { line } else { glyph::trim(&line[padding..]) }
}

fn doubt_a_final_dot(rows: &[&[Glyph]], builder: &mut Builder) {
    let mut dots = rows.iter().copied().flatten().filter(|glyph| glyph.char == '.');
    if let Some(&last) = rows.last().and_then(|row| row.last()).filter(|last| last.char == '.')
        && dots.nth(1).is_none()
    {
        builder.guess(Guess::digit_or_punctuation(last));
    }
}
