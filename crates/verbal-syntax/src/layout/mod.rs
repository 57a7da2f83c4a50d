//! Puzzles set out in columns.

mod division;
mod indentation;
mod row;
mod steps;

use alloc::vec::Vec;

use crate::builder::Builder;
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};

/// Whether a line is a rule: two or more strokes, perhaps spaced.
pub(crate) fn is_rule(line: impl Iterator<Item = char>) -> bool {
    let is_stroke = |c| matches!(c, '-' | '=' | '_' | '─' | '—' | 'ー' | '–' | '−' | '―' | '━' | '═' | '‾');
    let mut marks = line.filter(|c| !c.is_whitespace());
    marks.try_fold(0, |strokes, c| is_stroke(c).then_some(strokes + 1)).is_some_and(|strokes: usize| strokes >= 2)
}

/// Reads the `lines` of `source`, one or more of which is a rule, into `builder`.
pub(crate) fn read(source: &str, lines: &[&[Glyph]], builder: &mut Builder) -> Result<()> {
    let sections = lines.split(|line| is_rule(line.iter().map(|glyph| glyph.char)));
    let sections: Vec<&[&[Glyph]]> = sections.filter(|section| !section.is_empty()).collect();
    let rows = sections.concat();
    refuse_final_punctuation(&rows)?;
    if let Some(bracket) = division::bracket(&sections) {
        division::read(source, &rows, bracket, builder)
    } else if sections.len() >= 2 {
        steps::read(source, &sections, builder)
    } else {
        Err(Fault::new(glyph::span(lines[0]), "a sum in columns needs rows above its rule line and a result below it"))
    }
}

fn refuse_final_punctuation(rows: &[&[Glyph]]) -> Result<()> {
    let Some(last) = rows.last().and_then(|row| row.last()) else { return Ok(()) };
    let is_only_one = || rows.iter().copied().flatten().filter(|glyph| glyph.char == last.char).count() == 1;
    if matches!(last.char, '.' | '?') && is_only_one() {
        let mend = "drop it, or write the digit as `□`";
        let message = alloc::format!("this final `{}` could be punctuation or an unknown digit; {mend}", last.char);
        return Err(Fault::new(last.span(), message));
    }
    Ok(())
}
