//! Doubts about `#` and `!=`.

use alloc::vec::Vec;

use verbal_figure::{Claim, Figure, Part, Relation};

use super::rewrite::Doubt;
use crate::chars::{is_letter, is_line_end, is_place};
use crate::glyph::narrow;

/// A `#` straight after a place is more likely an unknown digit, and then so are the others that start no remark.
/// In a text that `is_refused`, a `#` after anything will do.
pub(super) fn hashes(text: &str, is_refused: bool) -> Option<Doubt> {
    let is_hash = |c| narrow(c) == '#';
    if !text.contains('#') && (text.is_ascii() || !text.contains(is_hash)) {
        return None;
    }
    let (mut edits, mut is_suspect, mut offset) = (Vec::new(), false, 0);
    for line in text.split_inclusive(is_line_end) {
        for (number, (at, hash)) in line.match_indices(is_hash).enumerate() {
            let (before, after) = (&line[..at], &line[at + hash.len()..]);
            let follows_place = before.ends_with(|c| is_place(narrow(c)) || is_hash(c));
            if !follows_place && starts_remark(before, after) {
                break;
            }
            is_suspect |= number == 0 && (follows_place || is_refused && !before.trim().is_empty());
            edits.push((offset + at..offset + at + hash.len(), "□".into()));
        }
        offset += line.len();
    }
    let message = "`#` starts a comment, so the rest of its line is not read; an unknown digit is `□` or `?`";
    Doubt::new(message, edits).filter(|_| is_suspect)
}

/// Whether a `#` between these is followed by words rather than by more of a puzzle.
fn starts_remark(before: &str, after: &str) -> bool {
    let mut letters = after.trim_start().chars().take(2).filter(|&c| is_letter(c));
    let is_prose = after.starts_with(char::is_whitespace) && letters.nth(1).is_some();
    is_prose
        || before.trim().is_empty()
            && !after.chars().all(|c| c.is_whitespace() || c == '#' || is_place(c) || c.is_ascii_punctuation())
}

/// `WORD!=…` as the only comparison more likely has a factorial.
pub(super) fn factorial(text: &str, figure: &Figure) -> Option<Doubt> {
    let mut claims = figure.parts.iter().filter(|part| !matches!(part, Part::Goal(..) | Part::Claim(Claim::Is(..))));
    let (Some(Part::Claim(Claim::Chain(_, links))), None) = (claims.next(), claims.next()) else { return None };
    let [(Relation::NotEqual, _)] = links[..] else { return None };
    // No comment and no rule stands between two places of one line.
    let (first, last) = (figure.spans.0.first()?.start as usize, figure.spans.0.last()?.end as usize);
    let between = text.get(first..last)?;
    let mut marks = between.match_indices(|c| narrow(c) == '!').map(|(at, mark)| (at, at + mark.len()));
    let is_unspaced = |&(at, end): &(usize, usize)| {
        between[..at].ends_with(|c| is_place(narrow(c)) || narrow(c) == ')') && between[end..].starts_with(['=', '＝'])
    };
    let (at, end) = marks.clone().find(is_unspaced)?;
    let message = "`!=` is read as \"is not equal to\"; write `! =` after a factorial";
    // Beside another factorial, there is no doubt left.
    Some(Doubt::new(message, Vec::from([(first + at..first + end, "! ".into())]))?.certain_if(marks.nth(1).is_some()))
}
