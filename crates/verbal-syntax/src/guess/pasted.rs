//! Guesses about what comes along with a pasted line: a list's bullet, a note, and the space in a mixed number.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use verbal_figure::{Figure, Form, Operator, Part};

use super::data::{Guess, Odds};
use crate::chars::{is_cross, is_letter, is_line_end, is_place, operator};
use crate::classify::NOTE_ARROW;
use crate::glyph::{self, Glyph};
use crate::rewritten::Edit;

const BULLETS: &str = "*+>•·‣⁃∙◦●○■▪▫►▶➤➢";

/// A sign and a space at the start of lines of `conditions` may be the bullet of a list.
pub(crate) fn bullets(conditions: &[&[Glyph]], figure: Option<&Figure>) -> Option<Guess> {
    let is_dash = |c| operator(c) == Some(Operator::Sub);
    let bullet = |line: &&[Glyph]| match **line {
        [mark, space, ..] if space.is_space() && (is_dash(mark.char) || BULLETS.contains(mark.char)) => Some(mark),
        _ => None,
    };
    let first = conditions.iter().find_map(bullet)?;
    let marks: Vec<Glyph> = conditions.iter().filter_map(bullet).filter(|mark| mark.char == first.char).collect();
    let uses = conditions.iter().copied().flatten().filter(|glyph| glyph.char == first.char).count();
    // The steps of a worked sum start with a sign too, but its first line does not.
    let is_worked = |part: &Part| matches!(part, Part::Division(_) | Part::Root(_)) && part.form() == Form::Line;
    let may_be_steps = !is_dash(first.char) || figure.is_none_or(|figure| figure.parts.iter().any(is_worked));
    if may_be_steps && bullet(conditions.first()?).is_none() || is_letter(first.char) && uses > marks.len() {
        return None;
    }
    let reading = if is_dash(first.char) { "a minus sign" } else { "part of the puzzle" };
    let message =
        alloc::format!("this `{}` is read as {reading}, but may be a list's bullet; if so, drop it", first.char);
    let edits = marks.iter().map(|mark| (mark.span(), String::new())).collect();
    Guess::new(message, edits, if figure.is_some() { Odds::Possible } else { Odds::Likely })
}

/// After a condition, `<--` is more likely the start of a note than a comparison with two minus signs.
pub(super) fn notes(text: &str, figure: Option<&Figure>) -> Option<Guess> {
    let note = |(offset, line): (usize, &str)| {
        let code = line.split('#').next()?;
        Some((offset + code.find(NOTE_ARROW)?..offset + line.len(), String::new()))
    };
    let is_read = |(span, _): &Edit| figure.is_none_or(|figure| has_place_in(figure, span));
    let edits = text.contains(NOTE_ARROW).then(|| lines(text).filter_map(note).filter(is_read).collect())?;
    Guess::new("`<--` is read as \"is less than\" and two minus signs; start a note with `#`", edits, Odds::Likely)
}

/// `4 1/5` may be a mixed number, rather than the spaced word `41` over 5.
pub(super) fn mixed_numbers(text: &str, figure: Option<&Figure>) -> Option<Guess> {
    let mut edits = Vec::new();
    for (slash, _) in text.match_indices('/') {
        let Some(number) = MixedNumber::around(text, slash) else { continue };
        if figure.is_none_or(|figure| is_one_word(figure, &number)) {
            let MixedNumber { start, space, end } = number;
            edits.extend([(start..start, "(".into()), (space, " + ".into()), (end..end, ")".into())]);
        }
    }
    let span = edits.first()?.0.start..edits.get(2)?.0.end;
    let message = "spaced digits are read as one number, but this may be a mixed number; write that as a sum";
    Some(Guess::at(span, message, edits, Odds::Possible))
}

struct MixedNumber {
    start: usize,
    /// What stands between the whole number and the fraction.
    space: Range<usize>,
    end: usize,
}

impl MixedNumber {
    fn around(text: &str, slash: usize) -> Option<Self> {
        let is_space = |c: char| c.is_whitespace() && !is_line_end(c);
        let above = text[..slash].trim_end_matches(is_space);
        let spaced = above.trim_end_matches(is_place);
        let whole = spaced.trim_end_matches(is_space);
        let before = whole.trim_end_matches(is_place);
        let below = text[slash + 1..].trim_start_matches(is_space);
        let after = below.trim_start_matches(is_place);

        let whole_number = &whole[before.len()..];
        let has_all_parts = !whole_number.is_empty() && spaced.len() < above.len() && after.len() < below.len();
        let is_tight = above.len() == slash && text.len() - below.len() == slash + 1;
        let is_printed = above[before.len()..].chars().all(|c| c.is_ascii_digit() || is_space(c));
        let is_keyword = whole_number.chars().all(is_cross)
            || whole_number.len() > 1 && whole_number.chars().all(|c| c.is_ascii_lowercase());
        let is_in_a_longer_word = before.trim_end_matches(is_space).ends_with(|c| is_place(c) && !c.is_lowercase())
            || after.trim_start_matches(is_space).starts_with(|c| is_place(c) && !c.is_lowercase());
        (has_all_parts && (is_tight || is_printed) && !is_keyword && !is_in_a_longer_word).then_some(Self {
            start: before.len(),
            space: whole.len()..spaced.len(),
            end: text.len() - after.len(),
        })
    }
}

/// Whether `figure` has the places on both sides of the space, and has them on one line of conditions.
fn is_one_word(figure: &Figure, number: &MixedNumber) -> bool {
    let is_grid = |part: &Part| matches!(part, Part::Grid(_));
    !figure.parts.iter().any(is_grid) && has_place_in(figure, &(number.start..number.space.start))
}

/// Whether a place of `figure` was typed within `bytes`. Only a line of conditions has its places in order.
fn has_place_in(figure: &Figure, bytes: &Range<usize>) -> bool {
    let spans = &figure.spans.0;
    let starts_within = |span: &Range<u32>| bytes.contains(&(span.start as usize));
    if figure.has_layout() {
        return spans.iter().take(MAX_SCANNED_PLACES).any(starts_within);
    }
    spans.get(spans.partition_point(|span| (span.start as usize) < bytes.start)).is_some_and(starts_within)
}

/// Bounds the work on text that is made to be slow.
const MAX_SCANNED_PLACES: usize = 1024;

/// Each line without its end, after its offset.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    glyph::lines(text).map(|(offset, line)| (offset, line.trim_end_matches(is_line_end)))
}
