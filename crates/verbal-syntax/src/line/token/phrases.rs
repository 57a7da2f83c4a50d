//! The vocabulary: what a name or a run of words means, wherever it turns out to be a keyword.

use verbal_figure::{Aggregate, Degree, Function, Goal, Property};

use super::kind::{Kind, Token, Verb};
use crate::glyph::Glyph;

const FUNCTIONS: [(&str, Kind); 12] = [
    ("digitsum", Kind::Call(Function::DigitSum)),
    ("digit_sum", Kind::Call(Function::DigitSum)),
    ("abs", Kind::Call(Function::Abs)),
    ("reverse", Kind::Call(Function::Reverse)),
    ("min", Kind::Aggregate(Aggregate::Min)),
    ("max", Kind::Aggregate(Aggregate::Max)),
    ("gcd", Kind::Aggregate(Aggregate::Gcd)),
    ("hcf", Kind::Aggregate(Aggregate::Gcd)),
    ("lcm", Kind::Aggregate(Aggregate::Lcm)),
    ("count", Kind::Count),
    ("sqrt", Kind::Root(Degree::Square)),
    ("cbrt", Kind::Root(Degree::Cube)),
];

const GOALS: [(&str, Goal); 5] = [
    ("maximize", Goal::Maximize),
    ("maximise", Goal::Maximize),
    ("minimize", Goal::Minimize),
    ("minimise", Goal::Minimize),
    ("find", Goal::Find),
];

/// What `name` is, where an argument follows it.
pub(super) fn function(name: &[Glyph]) -> Option<Kind> {
    let after = |prefix: &str| name.split_at_checked(prefix.len()).filter(|(start, _)| spells(start, prefix));
    let bare = after("is_").or_else(|| after("is")).map_or(name, |(_, bare)| bare);
    let test = property(bare).map(|property| Kind::Test(property, true));
    test.or_else(|| FUNCTIONS.into_iter().find(|(other, _)| spells(name, other)).map(|(_, kind)| kind))
}

fn property(name: &[Glyph]) -> Option<Property> {
    let by_adjective = Property::ALL.into_iter().find(|property| spells(name, property.name()));
    by_adjective.or_else(|| spells(name, "palindrome").then_some(Property::Palindrome))
}

/// Whether `glyphs` are `keyword`, in any case.
pub(super) fn spells(glyphs: &[Glyph], keyword: &str) -> bool {
    glyphs.len() == keyword.len() && glyphs.iter().map(|glyph| glyph.char.to_ascii_lowercase()).eq(keyword.chars())
}

/// Tells how the words among a line's tokens are spelled.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    /// The places of them all.
    pub glyphs: &'a [Glyph],
}

impl<'a> Words<'a> {
    /// The letters of a word. Any other token has none.
    pub fn letters(self, token: &Token) -> &'a [Glyph] {
        if token.kind == Kind::Word { &self.glyphs[token.places.clone()] } else { &[] }
    }

    pub fn is(self, token: &Token, keyword: &str) -> bool {
        spells(self.letters(token), keyword)
    }

    pub fn is_any(self, token: &Token, keywords: &[&str]) -> bool {
        keywords.iter().any(|keyword| self.is(token, keyword))
    }

    pub fn ends_in_a_mark(self, token: &Token) -> bool {
        self.letters(token).last().is_some_and(|last| last.char == '?')
    }

    pub fn goal(self, token: &Token) -> Option<Goal> {
        GOALS.into_iter().find(|(name, _)| self.is(token, name)).map(|(_, goal)| goal)
    }

    /// The phrase that `rest` starts with, such as `is not a perfect square`, `are both odd` or `is a multiple of`, and
    /// the number of its tokens.
    pub fn predicate(self, rest: &[Token]) -> Option<(Kind, usize)> {
        let mut phrase = Phrase { words: self, rest, len: 0 };
        let is_plural = phrase.takes(&["are"]);
        if !is_plural {
            phrase.needs(&["is"])?;
        }
        let verb = Verb { holds: !phrase.takes(&["not"]), is_plural };
        // `are not both odd` would say something else.
        if is_plural && verb.holds {
            phrase.takes(&["all", "both", "each"]);
        }
        if !is_plural && phrase.takes(&["congruent"]) {
            phrase.needs(&["to"])?;
            return Some((Kind::Congruent(verb.holds), phrase.len));
        }
        phrase.takes(&["a", "an"]);
        phrase.takes(&["perfect", "exact", "exactly", "evenly"]);
        for (names, preposition) in [(&["divisible"][..], "by"), (&["multiple", "multiples"], "of")] {
            if phrase.takes(names) {
                phrase.needs(&[preposition])?;
                return Some((Kind::Divisible(verb), phrase.len));
            }
        }
        let property = match self.letters(rest.get(phrase.len)?) {
            [singular @ .., last] if is_plural && last.char.eq_ignore_ascii_case(&'s') => property(singular),
            name => property(name),
        };
        phrase.len += 1;
        phrase.takes(if is_plural { &["numbers"] } else { &["number"] });
        Some((Kind::Is(property?, verb), phrase.len))
    }

    /// The same for `find the value of`, `what is`, and `the value of` alone.
    pub fn question(self, rest: &[Token]) -> Option<(Kind, usize)> {
        let mut phrase = Phrase { words: self, rest, len: 0 };
        if phrase.takes(&["what"]) {
            phrase.needs(&["is", "are"])?;
            let len = phrase.len;
            return self.predicate(&rest[1..]).is_none().then(|| (Kind::What, phrase.value_of().unwrap_or(len)));
        }
        let goal = self.goal(rest.first()?);
        phrase.len = usize::from(goal.is_some());
        Some((goal.map_or(Kind::What, Kind::Goal), phrase.value_of()?))
    }
}

/// A phrase that is being read.
struct Phrase<'a> {
    words: Words<'a>,
    rest: &'a [Token],
    /// The tokens that it has so far.
    len: usize,
}

impl Phrase<'_> {
    /// Takes the next token if it is one of `keywords`.
    fn takes(&mut self, keywords: &[&str]) -> bool {
        let is_next = self.rest.get(self.len).is_some_and(|token| self.words.is_any(token, keywords));
        self.len += usize::from(is_next);
        is_next
    }

    fn needs(&mut self, keywords: &[&str]) -> Option<()> {
        self.takes(keywords).then_some(())
    }

    /// The length of the whole, if it goes on with `the value of` or `all possible values of`.
    fn value_of(mut self) -> Option<usize> {
        for optional in ["all", "the", "possible"] {
            self.takes(&[optional]);
        }
        self.needs(&["value", "values"])?;
        self.needs(&["of"])?;
        Some(self.len)
    }
}
