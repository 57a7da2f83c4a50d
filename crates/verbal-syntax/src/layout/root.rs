//! Worked square and cube roots in columns.

use alloc::vec::Vec;

use verbal_figure::Form;

use super::indentation;
use super::subtractions::Working;
use crate::builder::Builder;
use crate::chars::{is_group_mark, root_sign};
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};
use crate::worked;

/// Whether one of the top two `rows` starts with a root sign.
pub(super) fn is_among(rows: &[&[Glyph]]) -> bool {
    rows.iter().take(2).any(|row| root_sign(row[0].char).is_some())
}

pub(super) fn read(source: &str, rows: &[&[Glyph]], builder: &mut Builder) -> Result<()> {
    let sign = rows.get(1).filter(|row| row.len() > 1 && rows.len() > 2).and_then(|row| root_sign(row[0].char));
    let Some(degree) = sign else {
        let message = "a worked root has the root on top, then `√` and its number, then product and rest rows";
        return Err(Fault::new(glyph::span(rows[0]), message));
    };
    // The places of any row may be set in groups.
    let ungrouped = |(at, row): (usize, &&[Glyph])| -> Vec<Glyph> {
        let marks = row.iter().skip(usize::from(at == 1));
        marks.copied().filter(|glyph| !glyph.is_space() && !is_group_mark(glyph.char)).collect()
    };
    let lines: Vec<Vec<Glyph>> = rows.iter().enumerate().map(ungrouped).collect();
    let working = Working::read(&lines, 2, builder)?;
    let root = working.words[0];
    let radicand = working.words[1];
    let indented = || indentation::groups(source, &working.rows[1].places, degree as usize, &working.products());
    let span = working.rows[0].span.clone();
    worked::add_root(builder, (degree, Form::Columns), [radicand, root], &working.words[2..], span, indented)
}
