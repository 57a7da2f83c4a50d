//! Tells keywords from words that are spelled the same.
//!
//! `PRIME`, `MOD` and `FIND` are good puzzle words, so each is a keyword only where a word would make no sense: beside
//! another operand, or at the head of something that is no condition.

use alloc::vec::Vec;

use verbal_figure::{Goal, Operator};

use super::clauses::{clause, outermost};
use super::kind::{Joint, Kind, Token};
use super::phrases::{Words, function};
use super::{bars, questions};
use crate::glyph::Glyph;

const MINUS: Kind = Kind::Operator(Operator::Sub);
const REMAINDER: Kind = Kind::Operator(Operator::Rem);
const MOD: [&str; 2] = ["mod", "modulo"];

/// Turns the words that are keywords into tokens of their own kinds.
pub(super) fn mark(tokens: &mut Vec<Token>, places: &[Glyph]) {
    let words = Words { glyphs: places };
    bars::pair(tokens, words);
    merge_phrases(tokens, words);
    mark_moduli(tokens);
    mark_goals(tokens, words);
    questions::reword(tokens, words);
}

/// Marks the keywords that their neighbours give away. A phrase becomes one token.
fn merge_phrases(tokens: &mut Vec<Token>, words: Words<'_>) {
    let mut kept = 0;
    let mut at = 0;
    while at < tokens.len() {
        let mut token = tokens[at].clone();
        let before = &tokens[..kept];
        let rest = &tokens[at..];
        let mut len = 1;
        if let Some(joint) = words.joint(before, rest) {
            token.kind = Kind::And;
            token.joint = Some(joint);
            // `, and` is one joint.
            if let [.., earlier @ Token { kind: Kind::And, .. }] = before {
                token.span.start = earlier.span.start;
                token.joint = match (earlier.joint, joint) {
                    (Some(Joint::Comma), Joint::And) => Some(Joint::CommaAnd),
                    (_, Joint::And) => earlier.joint,
                    _ => token.joint,
                };
                kept -= 1;
            }
        } else if let Some(keyword) = words.keyword(before, rest) {
            (token.kind, len) = keyword;
        }
        token.span.end = tokens[at + len - 1].span.end;
        tokens[kept] = token;
        kept += 1;
        at += len;
    }
    tokens.truncate(kept);
}

/// In `A ≡ B mod M`, which has no `(mod M)`, the last `mod` gives the modulus and takes no remainder.
fn mark_moduli(tokens: &mut [Token]) {
    for sign in 0..tokens.len() {
        if !matches!(tokens[sign].kind, Kind::Congruent(_)) {
            continue;
        }
        let rest = &mut tokens[sign + 1..];
        let mut modulus = None;
        for (at, token) in outermost(rest) {
            if matches!(token.kind, Kind::And | Kind::Or) {
                break;
            } else if matches!(token.kind, Kind::Congruent(_)) || opens_a_modulus(&rest[at + 1..]) {
                modulus = None;
                break;
            } else if token.kind == REMAINDER && !token.places.is_empty() {
                modulus = Some(at);
            }
        }
        if let Some(at) = modulus {
            rest[at].kind = Kind::Modulus;
        }
    }
}

/// Marks `find`, `maximize` and `minimize`, which takes knowing where each condition ends.
fn mark_goals(tokens: &mut [Token], words: Words<'_>) {
    let mut start = 0;
    while start < tokens.len() {
        let condition = clause(&tokens[start..]);
        let len = condition.len();
        if let Some(goal) = words.goal_of(condition) {
            tokens[start].kind = Kind::Goal(goal);
        }
        if tokens.get(start + len).is_none_or(|next| next.kind != Kind::And) {
            break;
        }
        start += len + 1;
    }
}

fn opens_a_modulus(tokens: &[Token]) -> bool {
    matches!(tokens, [Token { kind: Kind::Open, .. }, Token { kind: Kind::Modulus, .. }, ..])
}

/// Whether a condition can start with it.
fn opens(token: &Token) -> bool {
    token.starts_operand() || matches!(token.kind, MINUS | Kind::Test(..) | Kind::Bar)
}

/// Whether a condition can end with it.
fn closes(token: &Token) -> bool {
    token.ends_operand() || matches!(token.kind, Kind::Is(..))
}

impl Words<'_> {
    /// The joint that the first word of `rest` is.
    fn joint(self, before: &[Token], rest: &[Token]) -> Option<Joint> {
        let joints = [("and", Joint::And), ("where", Joint::Stop), ("then", Joint::Then)];
        let (_, joint) = joints.into_iter().find(|(name, _)| self.is(&rest[0], name))?;
        let is_one = match before.last() {
            None => joint == Joint::Then && self.leads(rest),
            Some(last) if last.kind == Kind::And => last.joint != Some(Joint::Then) && self.leads(rest),
            Some(_) => self.stands_between(before, rest),
        };
        is_one.then_some(joint)
    }

    /// Any other keyword that `rest` starts with, and the number of its tokens.
    fn keyword(self, before: &[Token], rest: &[Token]) -> Option<(Kind, usize)> {
        let [word @ Token { kind: Kind::Word, .. }, _, ..] = rest else { return None };
        if let Some(call) = self.call(rest) {
            return Some((call, 1));
        }
        if self.is(word, "not")
            && let Some(Kind::Test(property, _)) = self.call(&rest[1..])
        {
            return Some((Kind::Test(property, false), 2));
        }
        match before {
            [] | [.., Token { kind: Kind::And, .. }] if self.is(word, "if") => {
                self.leads(rest).then_some((Kind::If, 1))
            }
            [] | [.., Token { kind: Kind::And, .. }] => self.question(rest),
            [outside @ .., Token { kind: Kind::Open, .. }] => {
                (self.is_any(word, &MOD) && self.stands_between(outside, rest)).then_some((Kind::Modulus, 1))
            }
            _ if self.is(word, "or") => self.stands_between(before, rest).then_some((Kind::Or, 1)),
            _ if self.is_any(word, &MOD) => self.stands_between(before, rest).then_some((REMAINDER, 1)),
            [.., last] => self.predicate(rest).filter(|_| closes(last)),
        }
    }

    /// Whether the first word of `rest` has an operand on each side, and so cannot be one itself.
    fn stands_between(self, before: &[Token], rest: &[Token]) -> bool {
        let Some(last) = before.last() else { return false };
        let [word, next, ..] = rest else { return false };
        // In `A x OR - B` and in `find AND - B`, what stands before the word is no operand.
        let awaits_operand = match before {
            [.., factor, _] if factor.ends_operand() => !self.is(word, "and") && last.cross(self.glyphs).is_some(),
            [_] | [.., Token { kind: Kind::And, .. }, _] => self.goal(last).is_some(),
            _ => false,
        };
        // Before a word such as `is`, these three are still keywords, and the others are not.
        let could_be_a_word = || {
            if self.is_any(word, &["and", "or", "where"]) { self.goes_on(&rest[1..]) } else { !self.leads(rest) }
        };
        closes(last) && opens(next) && !(awaits_operand && could_be_a_word())
    }

    /// Whether what follows the first word of `rest` starts afresh, and cannot go on from that word.
    fn leads(self, rest: &[Token]) -> bool {
        let later = &rest[1..];
        let is_infix = matches!(later, [word, next, ..]
            if self.is_any(word, &["or", "where", "mod"]) && opens(next) && !self.goes_on(&later[1..]));
        later.first().is_some_and(opens) && !self.goes_on(later) && self.predicate(later).is_none() && !is_infix
    }

    /// Whether `rest` can follow an operand, though it may also start one.
    fn goes_on(self, rest: &[Token]) -> bool {
        match rest {
            [Token { kind: MINUS, .. }, ..] => true,
            [sign, next, ..] if sign.cross(self.glyphs).is_some() => {
                next.starts_operand() && self.predicate(&rest[1..]).is_none() && !self.continues_in_words(&rest[1..])
            }
            [sign, next, ..] => self.is(sign, "and") && opens(next),
            _ => false,
        }
    }

    /// Whether `rest` starts with `mod 3` or `and B`, so that an `x` before it is a letter.
    fn continues_in_words(self, rest: &[Token]) -> bool {
        matches!(rest, [word, next, ..] if self.is_any(word, &["mod", "and"]) && next.starts_operand()
            && next.cross(self.glyphs).is_none() && !self.is_any(next, &["is", "and", "or", "where"]))
    }

    fn call(self, rest: &[Token]) -> Option<Kind> {
        match rest {
            [name, Token { kind: Kind::Open, .. }, ..] => function(self.letters(name)),
            [Token { kind: test @ Kind::Test(..), .. }, ..] => Some(*test),
            _ => None,
        }
    }

    fn goal_of(self, condition: &[Token]) -> Option<Goal> {
        let [name, next, ..] = condition else { return None };
        let goal = self.goal(name)?;
        let is_word = self.goes_on(&condition[1..]) && outermost(condition).any(|(_, it)| it.states_a_condition());
        (opens(next) && !is_word).then_some(goal)
    }
}
