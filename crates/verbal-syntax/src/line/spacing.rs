//! Settles what depends on spacing and case: `x` as times, and spaced letters.

use alloc::vec::Vec;

use verbal_figure::Operator;

use super::token::{Kind, Lexed, Token};
use crate::builder::Builder;
use crate::glyph::Glyph;
use crate::guess::Guess;

const MEND: &str = "write `*` for times, or, for a letter, write its word unspaced and all in one case";

/// Turns each `x` that is a sign into one, and joins spaced letters into words.
pub(super) fn resolve(Lexed { tokens, places }: &mut Lexed, builder: &mut Builder) {
    if !tokens.windows(2).any(|pair| pair[0].ends_operand() && pair[1].kind == Kind::Word) {
        return;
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
            let mut cross = token.cross(places).filter(|_| after.is_some());
            let stands_out = |x: &Glyph| x.char.is_lowercase() && among_capitals && !builder.is_blank(x.char);
            // Cyrillic words are full of this letter, so in a spaced word there is no doubt about it.
            if let Some(x) = cross.take_if(|x| could_be_letter && !stands_out(x))
                && x.char.is_ascii()
                && !builder.is_blank(x.char)
            {
                builder.guess(Guess::letter_or_times(x, MEND));
            }
            match (before, cross) {
                (Some(_), Some(_)) => {
                    resolved.push(Token { kind: Kind::Operator(Operator::Mul), ..token.clone() });
                }
                (Some(before), _) if is_spaced && joins(before) && joins(token) => {
                    before.span.end = token.span.end;
                    before.places.end = token.places.end;
                }
                _ => resolved.push(token.clone()),
            }
        }
    }
    *tokens = resolved;
}

/// A small `x` inside a word may be times when no other letter is small, as in `ABCDx4`, unless it is doubled somewhere.
pub(super) fn doubt_hidden_times(Lexed { tokens, places }: &Lexed, builder: &mut Builder) {
    if letters(tokens, places).any(|c| c != 'x' && c.is_lowercase()) || builder.is_blank('x') {
        return;
    }
    let is_doubled =
        || words(tokens, places).any(|word| word.windows(2).any(|pair| pair.iter().all(|g| g.char == 'x')));
    let mut insides =
        words(tokens, places).flat_map(|word| word.get(1..word.len().saturating_sub(1)).unwrap_or_default());
    if let Some(&x) = insides.find(|glyph| glyph.char == 'x').filter(|_| !is_doubled()) {
        builder.guess(Guess::letter_or_times(x, MEND));
    }
}

fn words<'a>(tokens: &'a [Token], places: &'a [Glyph]) -> impl Iterator<Item = &'a [Glyph]> {
    tokens.iter().filter(|token| token.kind == Kind::Word).map(|token| &places[token.places.clone()])
}

fn letters<'a>(tokens: &'a [Token], places: &'a [Glyph]) -> impl Iterator<Item = char> {
    words(tokens, places).flatten().map(|glyph| glyph.char)
}
