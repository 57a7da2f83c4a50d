//! Tells keywords from words that are spelled the same.
//!
//! `PRIME`, `IS` and `FIND` are good puzzle words, so each is a keyword only where a word would make no sense: beside
//! another operand, or at the head of something that is no condition.

use alloc::vec::Vec;

use verbal_figure::{Degree, Function, Goal, Operator, Property};

use super::kind::{Kind, Token};
use crate::glyph::Glyph;

const MINUS: Kind = Kind::Operator(Operator::Sub);

/// Turns the words that are keywords into tokens of their own kinds.
pub(super) fn mark(tokens: &mut Vec<Token>, places: &[Glyph]) {
    let line = Line { places };
    let (mut kept, mut at) = (0, 0);
    while at < tokens.len() {
        let mut token = tokens[at].clone();
        let (kind, len) = line.keyword(&tokens[..kept], &tokens[at..]).unwrap_or((token.kind, 1));
        token.is_tight |= kind == Kind::And && line.is(&token, "and");
        (token.kind, token.span.end) = (kind, tokens[at + len - 1].span.end);
        tokens[kept] = token;
        (kept, at) = (kept + 1, at + len);
    }
    tokens.truncate(kept);
    // Only now is it known where each condition ends.
    for condition in tokens.split_mut(|token| token.kind == Kind::And) {
        if let Some(goal) = line.goal(condition) {
            condition[0].kind = Kind::Goal(goal);
        }
    }
}

/// What `name` is, where an argument follows it.
pub(super) fn function(name: &[Glyph]) -> Option<Kind> {
    let mut others = [
        ("digitsum", Kind::Call(Function::DigitSum)),
        ("digit_sum", Kind::Call(Function::DigitSum)),
        ("sqrt", Kind::Root(Degree::Square)),
        ("cbrt", Kind::Root(Degree::Cube)),
    ]
    .into_iter();
    let after = |prefix: &str| name.split_at_checked(prefix.len()).filter(|(start, _)| spells(start, prefix));
    let bare = after("is_").or_else(|| after("is")).map_or(name, |(_, bare)| bare);
    let test = property(bare).map(|property| Kind::Test(property, true));
    test.or_else(|| others.find(|(other, _)| spells(name, other)).map(|(_, kind)| kind))
}

fn property(name: &[Glyph]) -> Option<Property> {
    use Property::{Cube, Even, Odd, Prime, Square, Triangular};
    [Prime, Square, Cube, Triangular, Odd, Even].into_iter().find(|property| spells(name, property.name()))
}

/// Whether a condition can start with it.
fn opens(token: &Token) -> bool {
    token.starts_operand() || matches!(token.kind, MINUS | Kind::Test(..))
}

fn spells(glyphs: &[Glyph], keyword: &str) -> bool {
    glyphs.len() == keyword.len() && glyphs.iter().map(|glyph| glyph.char.to_ascii_lowercase()).eq(keyword.chars())
}

struct Line<'a> {
    places: &'a [Glyph],
}

impl Line<'_> {
    /// The keyword that `rest` starts with, and the number of its tokens.
    fn keyword(&self, before: &[Token], rest: &[Token]) -> Option<(Kind, usize)> {
        let [word @ Token { kind: Kind::Word, .. }, next, ..] = rest else { return None };
        if let Some(call) = self.call(rest) {
            return Some((call, 1));
        }
        if let Some(Kind::Test(property, _)) = self.call(&rest[1..]).filter(|_| self.is(word, "not")) {
            return Some((Kind::Test(property, false), 2));
        }
        let last = before.last().filter(|last| last.ends_operand() || matches!(last.kind, Kind::Is(..)))?;
        if let Some(phrase) = self.phrase(rest) {
            return Some(phrase);
        }
        let mut connectives = [("and", Kind::And), ("where", Kind::And), ("or", Kind::Or)].into_iter();
        let (name, kind) = connectives.find(|(name, _)| self.is(word, name))?;
        // In `A x OR - B` and in `find AND - B`, what stands before the word is no operand.
        let awaits_operand = match before {
            [.., factor, _] if factor.ends_operand() => name != "and" && last.cross(self.places).is_some(),
            [_] | [.., Token { kind: Kind::And, .. }, _] => self.goal_named(last).is_some(),
            _ => false,
        };
        (opens(next) && !(awaits_operand && self.goes_on(&rest[1..]))).then_some((kind, 1))
    }

    /// Whether `rest` can follow an operand, though it may also start one.
    fn goes_on(&self, rest: &[Token]) -> bool {
        match rest {
            [Token { kind: MINUS, .. }, ..] => true,
            [sign, next, ..] if sign.cross(self.places).is_some() => {
                next.starts_operand() && self.phrase(&rest[1..]).is_none()
            }
            [sign, next, ..] => self.is(sign, "and") && opens(next),
            _ => false,
        }
    }

    fn call(&self, rest: &[Token]) -> Option<Kind> {
        match rest {
            [name, Token { kind: Kind::Open, .. }, ..] => function(self.letters(name)),
            [Token { kind: test @ Kind::Test(..), .. }, ..] => Some(*test),
            _ => None,
        }
    }

    /// Reads `is prime`, `is not a perfect square` or `is an odd number`.
    fn phrase(&self, rest: &[Token]) -> Option<(Kind, usize)> {
        rest.first().filter(|word| self.is(word, "is"))?;
        let skip = |at: usize, words: &[&str]| {
            at + usize::from(rest.get(at).is_some_and(|token| words.iter().any(|word| self.is(token, word))))
        };
        let after_not = skip(1, &["not"]);
        let at = skip(skip(after_not, &["a", "an"]), &["perfect"]);
        let property = property(self.letters(rest.get(at)?))?;
        Some((Kind::Is(property, after_not == 1), skip(at + 1, &["number"])))
    }

    fn goal(&self, condition: &[Token]) -> Option<Goal> {
        let [name, next, ..] = condition else { return None };
        let goal = self.goal_named(name)?;
        let is_word = self.goes_on(&condition[1..]) && condition.iter().any(Token::states_a_condition);
        (opens(next) && !is_word).then_some(goal)
    }

    fn goal_named(&self, token: &Token) -> Option<Goal> {
        use Goal::{Find, Maximize, Minimize};
        let names = [
            ("maximize", Maximize),
            ("maximise", Maximize),
            ("minimize", Minimize),
            ("minimise", Minimize),
            ("find", Find),
        ];
        names.into_iter().find(|(name, _)| self.is(token, name)).map(|(_, goal)| goal)
    }

    fn is(&self, token: &Token, keyword: &str) -> bool {
        spells(self.letters(token), keyword)
    }

    fn letters(&self, token: &Token) -> &[Glyph] {
        if token.kind == Kind::Word { &self.places[token.places.clone()] } else { &[] }
    }
}
