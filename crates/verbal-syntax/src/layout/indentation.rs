//! Reads off the page which digit each row of a worked sum ends under.

use alloc::vec::Vec;

use unicode_width::UnicodeWidthChar;

use super::row::Row;
use crate::chars::{is_invisible, is_line_end};
use crate::glyph::Glyph;

const TAB_STOP: usize = 8;

/// How many places each of `rows` ends to the left of `reference`, given that `accept` holds of the result and that
/// all of `aligned` end where `reference` does.
///
/// Wide letters may have been counted as one column or as two. Both are tried, and must not disagree.
pub(super) fn shifts(
    source: &str,
    reference: &Row,
    aligned: &[&Row],
    rows: &[&Row],
    accept: impl Fn(&[usize]) -> bool,
) -> Option<Vec<usize>> {
    let measure = |width: fn(char) -> usize| {
        let column =
            |row: &Row, from_right: usize| Some(column(source, *row.places.iter().nth_back(from_right)?, width));
        let every_row = || [reference].into_iter().chain(aligned.iter().chain(rows).copied());
        let pitch =
            every_row().filter_map(|row| column(row, 0)?.checked_sub(column(row, 1)?)).min().unwrap_or(1).max(1);
        let edge = column(reference, 0)?;
        let shift =
            |row: &&Row| edge.checked_sub(column(row, 0)?).filter(|gap| gap % pitch == 0).map(|gap| gap / pitch);
        let shifts = rows.iter().map(shift).collect::<Option<Vec<_>>>()?;
        (aligned.iter().all(|row| shift(row) == Some(0)) && accept(&shifts)).then_some(shifts)
    };
    match (measure(|c| usize::from(!is_invisible(c))), measure(|c| c.width().unwrap_or(0))) {
        (Some(by_count), Some(by_width)) => (by_count == by_width).then_some(by_count),
        (by_count, by_width) => by_count.or(by_width),
    }
}

fn column(source: &str, glyph: Glyph, width: fn(char) -> usize) -> usize {
    let before = source[..glyph.span().start].rsplit(is_line_end).next().unwrap_or_default();
    before.chars().fold(0, |column, c| if c == '\t' { (column / TAB_STOP + 1) * TAB_STOP } else { column + width(c) })
}
