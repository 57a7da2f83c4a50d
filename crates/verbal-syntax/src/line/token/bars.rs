//! Reads `|E|` as `abs(E)`.
//!
//! A bar closes if one is open and a value has just ended. Any other bar opens. `||` is `or` unless it closes two bars,
//! or stands where `or` cannot.

use alloc::vec::Vec;

use verbal_figure::Function;

use super::kind::{Kind, Token};
use super::phrases::Words;

/// The keywords that a value follows. They are not yet told from words.
const BEFORE_A_VALUE: [&str; 14] = [
    "and", "or", "where", "if", "then", "is", "of", "by", "mod", "find", "maximize", "maximise", "minimize", "minimise",
];

/// Turns each pair of bars into a call. A bar that has no partner is left for the grammar to refuse.
pub(super) fn pair(tokens: &mut Vec<Token>, words: Words<'_>) {
    if tokens.iter().all(|token| token.kind != Kind::Bar) {
        return;
    }
    let mut paired: Vec<Token> = Vec::with_capacity(2 * tokens.len());
    // For each bracket or bar that is open, where the bar's call is.
    let mut open: Vec<Option<usize>> = Vec::new();
    for token in tokens.drain(..) {
        let follows_a_value = paired.last().is_some_and(Token::ends_operand);
        let is_double = token.kind == Kind::Or
            && (!follows_a_value
                || matches!(open[..], [.., Some(_), Some(_)])
                || paired.last().is_some_and(|last| words.is_any(last, &BEFORE_A_VALUE)));
        if token.kind != Kind::Bar && !is_double {
            match token.kind {
                Kind::Open => open.push(None),
                Kind::Close => _ = open.pop(),
                _ => {}
            }
            paired.push(token);
            continue;
        }
        for _ in 0..=usize::from(is_double) {
            let kinds: &[Kind] = if follows_a_value && let Some(&Some(call)) = open.last() {
                open.pop();
                paired[call].kind = Kind::Call(Function::Abs);
                &[Kind::Close]
            } else {
                open.push(Some(paired.len()));
                &[Kind::Bar, Kind::Open]
            };
            paired.extend(kinds.iter().map(|&kind| Token::sign(kind, token.span.clone())));
        }
    }
    *tokens = paired;
}
