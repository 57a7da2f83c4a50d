//! Reads off the page which digit each row of a worked sum ends under. A row is given by its places.

use alloc::{string::String, vec::Vec};

use unicode_width::UnicodeWidthChar;

use crate::chars::{is_invisible, is_line_end};
use crate::glyph::Glyph;

const TAB_STOP: usize = 8;

/// The columns that a character is taken to fill.
type Width = fn(char) -> usize;

/// How many places each of `rows` ends to the left of `reference`, given that `accept` holds of the result and that
/// all of `aligned` end where `reference` does.
pub(crate) fn shifts(
    source: &str,
    reference: &[Glyph],
    aligned: &[&[Glyph]],
    rows: &[&[Glyph]],
    accept: impl Fn(&[usize]) -> bool,
) -> Option<Vec<usize>> {
    either_way(|width| {
        let last_two = |row: &[Glyph]| columns(source, &row[row.len().saturating_sub(2)..], width);
        let every_row = [reference].into_iter().chain(aligned.iter().chain(rows).copied());
        let steps = every_row.map(last_two).filter_map(|two| two.get(1)?.checked_sub(two[0]));
        let pitch = steps.min().unwrap_or(1).max(1);
        let edge = last_two(reference).pop()?;
        let shift = |row: &&[Glyph]| {
            edge.checked_sub(last_two(row).pop()?).filter(|gap| gap % pitch == 0).map(|gap| gap / pitch)
        };
        let shifts = rows.iter().map(shift).collect::<Option<Vec<_>>>()?;
        (aligned.iter().all(|row| shift(row) == Some(0)) && accept(&shifts)).then_some(shifts)
    })
}

/// How many groups of `size` places each of `rows` ends to the left of `reference`, however its places are spaced.
pub(super) fn groups(source: &str, reference: &[Glyph], size: usize, rows: &[&[Glyph]]) -> Option<Vec<usize>> {
    either_way(|width| {
        let places = columns(source, reference, width);
        let shift = |row: &&[Glyph]| {
            let under = places.binary_search(&columns(source, row, width).pop()?).ok()?;
            Some(places.len() - 1 - under).filter(|gap| gap % size == 0).map(|gap| gap / size)
        };
        let shifts: Vec<usize> = rows.iter().map(shift).collect::<Option<_>>()?;
        (shifts.last() == Some(&((places.len() - 1) / size))).then_some(shifts)
    })
}

/// Whether two rows end in the same column.
pub(super) fn are_flush(source: &str, one: &[Glyph], other: &[Glyph]) -> bool {
    shifts(source, one, &[other], &[], |_| true).is_some()
}

/// The column of each of `glyphs`, which are on one line, where every character fills one.
pub(super) fn counted(source: &str, glyphs: &[Glyph]) -> Vec<usize> {
    columns(source, glyphs, by_count)
}

/// `source` with a narrow character of as many bytes for each that is not one column wide. Rows measured in that have
/// one character to a column, as printed rows do, which leaves nothing to guess.
pub(crate) fn narrowed(source: &str) -> String {
    let narrow = |c: char| match c.len_utf8() {
        _ if c.width() == Some(1) || is_invisible(c) || is_line_end(c) || c == '＊' => c,
        2 => 'é',
        3 => '□',
        4 => '𝐀',
        _ => c,
    };
    source.chars().map(narrow).collect()
}

/// Wide letters may have been counted as one column or as two. Both are tried, and must not disagree.
fn either_way(measure: impl Fn(Width) -> Option<Vec<usize>>) -> Option<Vec<usize>> {
    match (measure(by_count), measure(|c| c.width().unwrap_or(0))) {
        (Some(by_count), Some(by_width)) => (by_count == by_width).then_some(by_count),
        (by_count, by_width) => by_count.or(by_width),
    }
}

fn by_count(c: char) -> usize {
    usize::from(!is_invisible(c))
}

fn columns(source: &str, glyphs: &[Glyph], width: Width) -> Vec<usize> {
    let Some(first) = glyphs.first().map(|first| first.span().start) else { return Vec::new() };
    let mut done = first - source[..first].rsplit(is_line_end).next().unwrap_or_default().len();
    let mut column = 0;
    let advance = |column: usize, c| if c == '\t' { (column / TAB_STOP + 1) * TAB_STOP } else { column + width(c) };
    let next = |glyph: &Glyph| {
        let start = glyph.span().start.max(done);
        (column, done) = (source[done..start].chars().fold(column, advance), start);
        column
    };
    glyphs.iter().map(next).collect()
}
