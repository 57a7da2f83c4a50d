//! Sets the cells of a LaTeX array out in columns, so that indentation shows what it does on the page.

use alloc::vec::Vec;
use core::iter::repeat_n;

use verbal_figure::limits;

use crate::glyph::Glyph;

/// Stands between two cells.
pub(super) const CELL: char = '\t';
/// A space that is meant to take up room, unlike those of the source.
pub(super) const PHANTOM: char = '\u{A0}';

/// The rows of `content`, unless they would take a text that has `before` characters past the limit on size.
/// A single column is only set to the right if `is_right` says so.
pub(super) fn set_out(content: &[Glyph], is_right: bool, before: usize) -> Option<Vec<Glyph>> {
    let rows: Vec<Vec<&[Glyph]>> = content
        .split(|glyph| glyph.char == '\n')
        .map(|row| row.split(|glyph| glyph.char == CELL).map(trim).collect())
        .collect();
    let is_rule = |row: &[&[Glyph]]| matches!(row, [[a, b]] if a.char == '-' && b.char == '-');
    let mut widths: Vec<usize> = Vec::new();
    for row in rows.iter().filter(|row| !is_rule(row)) {
        widths.resize(widths.len().max(row.len()), 0);
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.len().max(*width));
    }
    let is_padded = is_right || widths.len() > 1;
    let mut shown: Vec<Glyph> = Vec::new();
    for row in &rows {
        let Some(first) = row.iter().find_map(|cell| cell.first()) else { continue };
        let blank = |c| Glyph::new(c, first.span().start..first.span().start);
        shown.extend(shown.last().map(|_| blank('\n')));
        for (at, cell) in row.iter().enumerate() {
            let padding = widths.get(at).filter(|_| is_padded).map_or(0, |width| width.saturating_sub(cell.len()));
            shown.extend(repeat_n(blank(' '), padding + usize::from(at > 0)).chain(cell.iter().copied()));
        }
        (before + shown.len() <= limits::TEXT_BYTES).then_some(())?;
    }
    Some(shown)
}

fn trim(cell: &[Glyph]) -> &[Glyph] {
    let start = cell.iter().take_while(|glyph| glyph.char == ' ').count();
    &cell[start..cell.iter().rposition(|glyph| glyph.char != ' ').map_or(start, |last| last + 1)]
}
