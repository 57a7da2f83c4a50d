//! Drops what surrounds a one-line puzzle as pasted: numbering, quotes, final punctuation, and takes off its rules.

use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};

const QUOTES: [(char, char); 9] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('„', '“'), ('”', '”'), ('«', '»'), ('「', '」'), ('`', '`')];

/// The puzzle itself. Its rules go into `brackets`, unless that already has some.
pub(crate) fn unwrap<'a>(line: &'a [Glyph], brackets: &mut Option<&'a [Glyph]>) -> Result<&'a [Glyph]> {
    let mut rest = without_numbering(line);
    let (mut had_stop, mut had_quotes) = (false, false);
    loop {
        rest = glyph::trim(match rest {
            [body @ .., stop] if matches!(stop.char, '.' | ';' | '。') && !had_stop && !body.is_empty() => {
                had_stop = true;
                body
            }
            [.., close] if close.char == ']' && brackets.is_none() => {
                let Some(open @ 1..) = rest.iter().rposition(|glyph| glyph.char == '[') else { break };
                if !rest[..open].iter().any(|glyph| crate::chars::relation(glyph.char).is_some()) {
                    break;
                }
                *brackets = Some(&rest[open..]);
                &rest[..open]
            }
            [open, body @ .., close] if !had_quotes && is_quoted(*open, body, *close) => {
                had_quotes = true;
                without_numbering(glyph::trim(body))
            }
            _ => break,
        });
    }
    match rest {
        [body @ .., last] if last.char == '?' && body.iter().all(|glyph| glyph.char != '?') => {
            let message = "this final `?` could be punctuation or an unknown digit; drop it, or write the digit as `□`";
            Err(Fault::new(last.span(), message))
        }
        _ => Ok(rest),
    }
}

fn without_numbering(line: &[Glyph]) -> &[Glyph] {
    let digits = line.iter().take_while(|glyph| glyph.char.is_ascii_digit()).count();
    match &line[digits..] {
        [mark, space, rest @ ..] if digits > 0 && matches!(mark.char, ')' | '.') && space.is_space() => {
            glyph::trim(rest)
        }
        _ => line,
    }
}

fn is_quoted(open: Glyph, body: &[Glyph], close: Glyph) -> bool {
    // In `'36' + A = '40'` the outer quotes belong to two numbers.
    let digits = body.iter().take_while(|glyph| glyph.char.is_ascii_digit()).count();
    let opens_a_number = digits > 0 && body.get(digits).is_some_and(|glyph| glyph.char == close.char);
    QUOTES.contains(&(open.char, close.char)) && !opens_a_number && !glyph::trim(body).is_empty()
}
