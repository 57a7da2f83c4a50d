//! Puzzles on one line.

mod aca;
mod grammar;
mod root;
mod spacing;
mod titles;
mod token;
mod wrapping;

pub(crate) use titles::title_advice;
pub(crate) use wrapping::{is_brackets, unwrap};

use self::titles::{looks_like_a_title, no_equation, says_what_a_word_is};
use self::token::Kind;
use crate::builder::Builder;
use crate::chars::{is_letter, is_stroke, relation};
use crate::error::Result;
use crate::glyph::Glyph;

/// Whether a line is meant as one or more conditions, and so is not a row of a layout.
pub(crate) fn is_condition(line: &[Glyph]) -> bool {
    is_equation(line) || {
        let (line, _) = unwrap(line);
        wrapping::without_rule(line).is_some_and(|line| is_equation(&line))
            || may_have_a_keyword(line) && token::lex(line).is_ok_and(|lexed| lexed.states_a_condition())
    }
}

/// Whether conditions are no more than `maximize`, `minimize` or `find`, and so make little sense alone.
pub(crate) fn is_lone_goal(conditions: &[Glyph]) -> bool {
    // Only brackets let a goal have a comparison, as `find count(A < B)` does.
    let is_comparison = is_equation(conditions)
        && conditions.iter().all(|glyph| glyph.char != '(')
        && conditions.last().is_none_or(|last| last.char != '?');
    let Some(lexed) = (!is_comparison).then(|| token::lex(conditions).ok()).flatten() else { return false };
    let mut depth = 0_usize;
    let mut outermost = lexed.tokens.iter().filter(|token| {
        depth = (depth + usize::from(token.kind == Kind::Open)).saturating_sub(usize::from(token.kind == Kind::Close));
        depth == 0
    });
    outermost.next().is_some_and(|first| matches!(first.kind, Kind::Goal(_)))
        && !outermost.any(token::Token::states_a_condition)
}

/// Whether a line only compares words with numbers, as `W = 9, E > 3` does.
pub(crate) fn only_gives_values(line: &[Glyph]) -> bool {
    let ends_in_a_number = line.last().is_some_and(|last| last.char.is_ascii_digit());
    let Some(lexed) = ends_in_a_number.then(|| token::lex(line).ok()).flatten() else { return false };
    lexed.tokens.split(|token| token.kind == Kind::And).all(|condition| match condition {
        [word, sign, value] if word.kind == Kind::Word && matches!(sign.kind, Kind::Relation(_)) => {
            lexed.places[value.places.clone()].iter().all(|glyph| glyph.char.is_ascii_digit())
        }
        _ => false,
    })
}

/// Reads a line of conditions into `builder`.
pub(crate) fn read(line: &[Glyph], builder: &mut Builder) -> Result<()> {
    let mended = wrapping::without_rule(line);
    let mut rest = mended.as_deref().unwrap_or(line);
    while let Some((before, worked, after)) = root::find(rest) {
        if !before.is_empty() {
            read_tokens(before, builder)?;
        }
        worked.add(builder)?;
        if after.is_empty() {
            return Ok(());
        }
        rest = after;
    }
    read_tokens(rest, builder)
}

fn read_tokens(line: &[Glyph], builder: &mut Builder) -> Result<()> {
    let mut lexed =
        token::lex(line).map_err(|fault| if looks_like_a_title(line) { no_equation(line) } else { fault })?;
    // The grammar can say what is wrong with `AB is nice`.
    if !lexed.states_a_condition() && !says_what_a_word_is(line) {
        return Err(no_equation(line));
    }
    spacing::resolve(&mut lexed, builder);
    spacing::doubt_hidden_times(&lexed, builder);
    lexed.register(builder)?;
    let mut rest = &lexed.tokens[..];
    while let Some(worked) = aca::find(rest) {
        // A lone separator is left in, for the grammar to refuse.
        if worked.start > 0 {
            grammar::read(line, &rest[..(worked.start - 1).max(1)], builder)?;
        }
        aca::read(&rest[worked.clone()], builder)?;
        rest = match &rest[worked.end..] {
            [] => return Ok(()),
            separator @ [_] => separator,
            [_, later @ ..] => later,
        };
    }
    grammar::read(line, rest, builder)
}

/// Whether a line has a comparison with something on both sides, ahead of any rules.
fn is_equation(line: &[Glyph]) -> bool {
    let code = line.iter().take_while(|glyph| glyph.char != '[').filter(|glyph| !glyph.is_space());
    let mut signs = code.map(|glyph| relation(glyph.char).is_some());
    signs.any(|is_sign| !is_sign)
        && signs.any(|is_sign| is_sign)
        && signs.any(|is_sign| !is_sign)
        && !line.iter().all(|glyph| glyph.is_space() || is_stroke(glyph.char))
}

/// Whether a line that is no equation is worth lexing. A row may have an `=` at one end, but has no keyword.
fn may_have_a_keyword(line: &[Glyph]) -> bool {
    line.iter().all(|glyph| relation(glyph.char).is_none())
        && line.windows(3).any(|run| is_letter(run[0].char) && is_letter(run[1].char) && !is_letter(run[2].char))
}
