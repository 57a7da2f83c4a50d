//! Reads `If C, then E = ?` and `what is E?` as `find E`.

use alloc::vec::Vec;

use verbal_figure::{Goal, Operator, Relation};

use super::clauses::outermost;
use super::kind::{Joint, Kind, Token};
use super::phrases::Words;

const FIND: Kind = Kind::Goal(Goal::Find);

/// Rewrites the line's question, if it has one. An `if` or a `then` that leads to none is left for the grammar to refuse.
pub(super) fn reword(tokens: &mut Vec<Token>, words: Words<'_>) {
    let Some(start) = start_of_question(tokens) else { return };
    // Before a `-`, an `if` was taken for a word, but the `then` shows that it is none.
    if start > 0 && tokens[start - 1].joint == Some(Joint::Then) && words.is(&tokens[0], "if") && is_minus(&tokens[1]) {
        tokens[0].kind = Kind::If;
    }
    let stop = outermost(&tokens[start..]).find(|(_, token)| token.joint == Some(Joint::Stop));
    let mut end = stop.map_or(tokens.len(), |(len, _)| start + len);
    let is_named = matches!(tokens.get(start), Some(Token { kind: Kind::Goal(_) | Kind::What, .. }));
    match &mut tokens[start..end] {
        [_, .., Token { kind: Kind::Relation(Relation::Equal), .. }, mark] if words.is(mark, "?") => {
            tokens.drain(end - 2..end);
            end -= 2;
        }
        [Token { kind: Kind::What, .. }, .., last] if words.ends_in_a_mark(last) => {
            last.places.end -= 1;
            last.span.end = words.glyphs[last.places.end].span().start;
            if last.places.is_empty() {
                tokens.remove(end - 1);
                end -= 1;
            }
        }
        _ if is_named => {}
        _ => return,
    }
    if !is_named {
        tokens.insert(start, Token::sign(FIND, tokens[start].span.start..tokens[end - 1].span.start));
    } else if tokens[start].kind == Kind::What {
        tokens[start].kind = FIND;
    }
    if start > 0 && tokens[start - 1].joint == Some(Joint::Then) {
        tokens[start - 1].joint = Some(Joint::Stop);
    }
    // A line may also start with the `then` that joins it to the one above.
    let is_spare = |at: usize, token: &Token| at < start && token.kind == Kind::If || at + 1 == start && at == 0;
    *tokens = tokens.drain(..).enumerate().filter(|(at, token)| !is_spare(*at, token)).map(|(_, it)| it).collect();
    mark_further_questions(tokens, words);
}

/// Beside a question, another bare `= ?` is no unknown digit. It is marked for the grammar to refuse.
fn mark_further_questions(tokens: &mut [Token], words: Words<'_>) {
    for condition in tokens.split_mut(|token| token.kind == Kind::And) {
        if let [.., Token { kind: Kind::Relation(Relation::Equal), .. }, mark] = condition
            && words.is(mark, "?")
        {
            mark.kind = Kind::What;
        }
    }
}

fn is_minus(token: &Token) -> bool {
    token.kind == Kind::Operator(Operator::Sub)
}

/// Where a question would start: after `then`, at `what is`, or else at the goal or last condition after an `if`.
fn start_of_question(tokens: &[Token]) -> Option<usize> {
    let first = |fits: fn(&Token) -> bool| tokens.iter().position(fits);
    let after_then = first(|token| token.joint == Some(Joint::Then)).map(|then| then + 1);
    after_then.or_else(|| first(|token| token.kind == Kind::What)).or_else(|| {
        let condition = first(|token| token.kind == Kind::If)?;
        let last_joint = || outermost(tokens).filter(|(_, token)| token.kind == Kind::And).last();
        let start = first(|token| matches!(token.kind, Kind::Goal(_))).or_else(|| Some(last_joint()?.0 + 1))?;
        (start > condition).then_some(start)
    })
}
