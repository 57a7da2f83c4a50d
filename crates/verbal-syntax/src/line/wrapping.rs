//! Drops what surrounds a one-line puzzle as pasted: a label, quotes, final punctuation, a rule line, and its rules.

use alloc::vec::Vec;

use crate::chars::{is_place, is_stroke, operator, relation};
use crate::glyph::{self, Glyph};
use crate::prefix;

const QUOTES: [(char, char); 11] = [
    ('"', '"'),
    ('\'', '\''),
    ('“', '”'),
    ('‘', '’'),
    ('„', '“'),
    ('”', '”'),
    ('«', '»'),
    ('「', '」'),
    ('『', '』'),
    ('【', '】'),
    ('`', '`'),
];

/// Whether a line has nothing but rules.
pub(crate) fn is_brackets(line: &[Glyph]) -> bool {
    matches!(line, [open, inside @ .., close] if open.char == '[' && close.char == ']' && inside.iter().all(|g| g.char != '['))
}

/// The conditions themselves, and any rules at their end.
pub(crate) fn unwrap(line: &[Glyph]) -> (&[Glyph], Option<&[Glyph]>) {
    let mut rest = without_label(line);
    let mut had_stop = false;
    let mut had_quotes = false;
    let mut brackets = None;
    loop {
        rest = glyph::trim(match rest {
            [body @ .., stop] if matches!(stop.char, '.' | ';' | ',' | '。') && !had_stop && !body.is_empty() => {
                had_stop = true;
                body
            }
            [.., close] if close.char == ']' && brackets.is_none() => {
                let Some(open @ 1..) = rest.iter().rposition(|glyph| glyph.char == '[') else { break };
                let (body, rules) = rest.split_at(open);
                let is_empty = rules.iter().all(|glyph| glyph.is_space() || "[,]".contains(glyph.char));
                if !is_empty && !rest.iter().any(|glyph| relation(glyph.char).is_some()) {
                    break;
                }
                brackets = Some(rules);
                body
            }
            [open, body @ .., close] if !had_quotes && is_quoted(*open, body, *close) => {
                // A fence around code on one line has several marks.
                had_quotes = open.char != '`';
                without_label(glyph::trim(body))
            }
            _ => break,
        });
    }
    (rest, brackets)
}

/// The line without the rule line that was left in it when its rows ran together, if it has one.
pub(super) fn without_rule(line: &[Glyph]) -> Option<Vec<Glyph>> {
    let starts_rule = |run: &[Glyph]| {
        let next = if run[1].is_space() { run[2] } else { run[1] };
        next.char == run[0].char && is_stroke(next.char) && !is_place(next.char)
    };
    let start = line.windows(3).position(starts_rule)?;
    let stroke = line[start];
    let run = line[start..].iter().take_while(|glyph| glyph.char == stroke.char || glyph.is_space()).count();
    let len = glyph::trim(&line[start..start + run]).len();
    let is_solid = !line[start..start + len].iter().any(|glyph| glyph.is_space());
    let (before, after) = (&line[..start], &line[start + len..]);
    let is_equals = |glyph: Option<&Glyph>| glyph.is_some_and(|glyph| glyph.char == '=');
    // Dashes before a word negate it, and `==` compares.
    let is_no_sign = match (operator(stroke.char), stroke.char) {
        (Some(_), _) => is_solid && len > 3 && after.first().is_some_and(|next| next.is_space()),
        (None, '=') => len > 2 + usize::from(!is_solid),
        (None, _) => true,
    };
    let (left, right) = (glyph::trim(before), glyph::trim(after));
    let is_spare = match (is_equals(left.last()), right.first()) {
        (true, _) => is_no_sign,
        (false, next) => (next.is_none() || is_equals(next)) && (is_no_sign || stroke.char != '='),
    };
    let stands_for_equals = || {
        is_no_sign
            && left.iter().skip(1).any(|glyph| operator(glyph.char).is_some() || glyph.char == 'x')
            && left.iter().all(|glyph| relation(glyph.char).is_none())
            && right.iter().all(|glyph| glyph.is_space() || is_place(glyph.char))
    };
    let replacement = if is_spare { ' ' } else { stands_for_equals().then_some('=')? };
    (!left.is_empty()).then(|| [before, &[stroke.read_as(replacement)], after].concat())
}

fn without_label(line: &[Glyph]) -> &[Glyph] {
    prefix::after_label(line).unwrap_or(line)
}

fn is_quoted(open: Glyph, body: &[Glyph], close: Glyph) -> bool {
    // In `'36' + A = '40'` the outer quotes belong to two numbers.
    let digits = body.iter().take_while(|glyph| glyph.char.is_ascii_digit()).count();
    let opens_a_number = digits > 0 && body.get(digits).is_some_and(|glyph| glyph.char == close.char);
    QUOTES.contains(&(open.char, close.char)) && !opens_a_number && !glyph::trim(body).is_empty()
}
