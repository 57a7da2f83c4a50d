//! Guesses about `#`, `*`, `?` and `!=`.

use alloc::vec::Vec;

use verbal_figure::{Claim, Figure, Part, Relation};

use super::data::{Guess, Odds};
use super::lengths;
use crate::chars::{is_letter, is_place, operator, relation};
use crate::classify::is_equation_of_hashes;
use crate::glyph::{self, Glyph, narrow};
use crate::rewritten::Edit;

/// A `#` straight after a place is more likely an unknown digit, and then so are the others that start no remark.
/// In a text that is refused, a `#` after anything will do.
pub(super) fn hashes(text: &str, figure: Option<&Figure>) -> Option<Guess> {
    let is_hash = |c| narrow(c) == '#';
    if !text.contains('#') && (text.is_ascii() || !text.contains(is_hash)) {
        return None;
    }
    let mut edits = Vec::new();
    let mut is_suspect = false;
    for (offset, line) in glyph::lines(text) {
        let is_equation = is_equation_of_hashes(glyph::trim(&glyph::marks(line)));
        for (number, (at, hash)) in line.split('←').next().unwrap_or_default().match_indices(is_hash).enumerate() {
            let before = &line[..at];
            let follows_place = before.ends_with(|c| is_place(narrow(c)) || is_hash(c));
            if !follows_place && !is_equation && starts_remark(before, &line[at + hash.len()..]) {
                break;
            }
            is_suspect |=
                is_equation || number == 0 && (follows_place || figure.is_none() && !before.trim().is_empty());
            edits.push((offset + at..offset + at + hash.len(), "□".into()));
        }
    }
    let message = "`#` starts a comment, so the rest of its line is not read; an unknown digit is `□` or `?`";
    Guess::new(message, edits, Odds::Likely).filter(|_| is_suspect)
}

/// Whether a `#` between these is followed by words rather than by more of a puzzle.
fn starts_remark(before: &str, after: &str) -> bool {
    let mut letters = after.trim_start().chars().take(2).filter(|&c| is_letter(c));
    let is_prose = after.starts_with(char::is_whitespace) && letters.nth(1).is_some();
    is_prose
        || before.trim().is_empty()
            && !after.chars().all(|c| c.is_whitespace() || c == '#' || is_place(c) || c.is_ascii_punctuation())
}

/// On a line, `*` may be an unknown digit, as it is in columns: where it cannot be times, as in `5** × *4`, or where
/// it is the only thing that a puzzle could be about, as in `1*3 + 4*5 = 5*8`.
pub(super) fn stars(text: &str, figure: Option<&Figure>) -> Option<Guess> {
    if figure.is_some_and(|figure| !figure.domains.is_empty() || figure.has_layout()) || !text.contains('*') {
        return None;
    }
    let mut edits: Vec<Edit> = Vec::new();
    let mut is_in_a_word = false;
    for (offset, line) in glyph::lines(text) {
        let code = line.split(['#', '[']).next().unwrap_or_default();
        if !code.contains(|c| relation(c).is_some()) {
            continue;
        }
        for (at, _) in code.match_indices('*') {
            let is_part = |c| is_place(c) || c == '*';
            let touches_a_word = code[..at].ends_with(is_part) || code[at + 1..].starts_with(is_part);
            let is_operand = |c| is_part(c) || c == ')' || c == '(';
            let is_between =
                code[..at].trim_end().ends_with(is_operand) && code[at + 1..].trim_start().starts_with(is_operand);
            is_in_a_word |= touches_a_word;
            edits.extend((touches_a_word || !is_between).then(|| (offset + at..offset + at + 1, "□".into())));
        }
    }
    let has_another_operator = text.contains(|c| c != '*' && operator(c).is_some() || c == 'x');
    let message = "on a line, `*` is read as times; an unknown digit is `□` or `?`";
    Guess::new(message, edits, Odds::Possible).filter(|_| figure.is_none() || is_in_a_word && has_another_operator)
}

/// The only `?` of a puzzle may be no digit, if it is at one of the `ends` of its conditions or layouts.
pub(crate) fn final_question_mark<'a>(
    text: &str,
    mut ends: impl Iterator<Item = &'a [Glyph]>,
    figure: &Figure,
) -> Option<Guess> {
    let is_typed_so = |start: u32| text.get(start as usize..).is_some_and(|rest| rest.starts_with(['?', '？']));
    let mut marks = figure.spans.0.iter().filter(|span| !figure.unknowns.is_empty() && is_typed_so(span.start));
    let only = marks.next().filter(|_| marks.next().is_none())?;
    let (&mark, before) = ends.find_map(|line| line.split_last().filter(|(last, _)| last.bytes() == *only))?;
    let guess = Guess::digit_or_punctuation(mark);
    if glyph::trim(before).last().is_none_or(|last| last.char != '=') {
        return Some(guess);
    }
    let asks = "this `?` asks for a value; put `find` before that value instead, as in `A + B = CD; find A * B`";
    let or_digit = if lengths::allow_a_solution(figure) { ", or write an unknown digit as `□`" } else { "" };
    Some(Guess { message: [asks, or_digit].concat(), ..guess })
}

/// `WORD!=…` as the only comparison more likely has a factorial, and all the more beside another factorial.
pub(super) fn factorial(text: &str, figure: &Figure) -> Option<Guess> {
    let mut claims = figure.parts.iter().filter(|part| !matches!(part, Part::Goal(..) | Part::Claim(Claim::Is(..))));
    let (Some(Part::Claim(Claim::Chain(_, links))), None) = (claims.next(), claims.next()) else { return None };
    let [(Relation::NotEqual, _)] = links[..] else { return None };
    // No comment and no rule stands between two places of one line.
    let first = figure.spans.0.first()?.start as usize;
    let between = text.get(first..figure.spans.0.last()?.end as usize)?;
    let mut marks = between.match_indices(|c| narrow(c) == '!').map(|(at, mark)| (at, at + mark.len()));
    let is_unspaced = |&(at, end): &(usize, usize)| {
        between[..at].ends_with(|c| is_place(narrow(c)) || narrow(c) == ')') && between[end..].starts_with(['=', '＝'])
    };
    let (at, end) = marks.clone().find(is_unspaced)?;
    let edits = Vec::from([(first + at..first + end, "! ".into())]);
    if marks.nth(1).is_some() {
        let message = "`!=` is read as a factorial and `=`; write `! =` for that, or ` != ` for \"is not equal to\"";
        return Guess::new(message, edits, Odds::Strong);
    }
    Guess::new("`!=` is read as \"is not equal to\"; write `! =` after a factorial", edits, Odds::Likely)
}
