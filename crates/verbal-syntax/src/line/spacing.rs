//! Settles what depends on spacing and case: `x` as times, and spaced letters.

use alloc::vec::Vec;

use verbal_figure::Operator;

use super::token::{Kind, Lexed, Token};
use crate::error::{Fault, ParseErrorKind, Result};
use crate::glyph::Glyph;

/// Turns each `x` that is a sign into one, and joins spaced letters into words.
pub(super) fn resolve(Lexed { tokens, places }: &mut Lexed) -> Result<()> {
    if !tokens.windows(2).any(|pair| pair[0].ends_operand() && pair[1].kind == Kind::Word) {
        return Ok(());
    }
    let among_capitals = !letters(tokens, places).any(|c| !matches!(c, 'x' | 'х') && c.is_lowercase());
    let mut resolved: Vec<Token> = Vec::with_capacity(tokens.len());
    for equation in tokens.split_inclusive(|token| token.kind == Kind::And) {
        let joins = |token: &Token| token.kind == Kind::Word && !token.raised;
        let is_spaced = equation.iter().all(|token| !joins(token) || token.places.len() == 1);
        for (at, token) in equation.iter().enumerate() {
            let before = resolved.last_mut().filter(|before| before.ends_operand());
            let after = equation.get(at + 1).filter(|after| after.starts_operand());
            let could_be_letter = is_spaced && before.as_deref().is_some_and(joins) && after.is_some_and(joins);
            let is_doubtful = |x: &Glyph| could_be_letter && !(x.char.is_lowercase() && among_capitals);
            // Cyrillic words are full of this letter, so in a spaced word it is one.
            let cross = token.cross(places).filter(|x| x.char.is_ascii() || !is_doubtful(x));
            match (before, cross.filter(|_| after.is_some())) {
                (Some(_), Some(x)) if is_doubtful(&x) => return Err(letter_or_times(x)),
                (Some(_), Some(_)) => {
                    resolved.push(Token { kind: Kind::Operator(Operator::Mul), ..token.clone() });
                }
                (Some(before), _) if is_spaced && joins(before) && joins(token) => {
                    (before.span.end, before.places.end) = (token.span.end, token.places.end);
                }
                _ => resolved.push(token.clone()),
            }
        }
    }
    *tokens = resolved;
    Ok(())
}

/// Refuses a small `x` inside a word when no other letter is small, as in `ABCDx4`.
pub(super) fn refuse_hidden_times(Lexed { tokens, places }: &Lexed) -> Result<()> {
    if letters(tokens, places).any(|c| c != 'x' && c.is_lowercase()) {
        return Ok(());
    }
    let insides = words(tokens, places).flat_map(|word| word.get(1..word.len() - 1).unwrap_or_default());
    insides.copied().find(|glyph| glyph.char == 'x').map_or(Ok(()), |x| Err(letter_or_times(x)))
}

fn words<'a>(tokens: &'a [Token], places: &'a [Glyph]) -> impl Iterator<Item = &'a [Glyph]> {
    tokens.iter().filter(|token| token.kind == Kind::Word).map(|token| &places[token.places.clone()])
}

fn letters<'a>(tokens: &'a [Token], places: &'a [Glyph]) -> impl Iterator<Item = char> {
    words(tokens, places).flatten().map(|glyph| glyph.char)
}

fn letter_or_times(x: Glyph) -> Fault {
    let mend = "write `*` for times, or, for a letter, write its word unspaced and all in one case";
    Fault::of(
        ParseErrorKind::Ambiguous,
        x.span(),
        alloc::format!("this `{}` could be a letter or the times sign; {mend}", x.char),
    )
}
