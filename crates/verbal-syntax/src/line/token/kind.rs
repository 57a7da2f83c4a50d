//! What a line is cut into.

use core::ops::Range;

use verbal_figure::{Aggregate, Degree, Function, Goal, Operator, Property, Relation, Word};

use crate::glyph::Glyph;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    Quoted,
    /// A number with a decimal point before so many of its digits.
    Point(u32),
    Operator(Operator),
    Relation(Relation),
    /// `≡`; or, if the flag is false, `≢`.
    Congruent(bool),
    /// The `mod` before the modulus of a congruence. Any other is the operator `%`.
    Modulus,
    Open,
    Close,
    /// A `|` that has no partner. A pair becomes `abs(` and `)`.
    Bar,
    /// What separates conditions, or the items of a list. The token's [`Joint`] says which it is.
    And,
    Or,
    /// A phrase such as `is a perfect square`.
    Is(Property, Verb),
    /// A phrase such as `is divisible by`, before its divisor.
    Divisible(Verb),
    /// A property before its argument, as in `square(E)`. The flag is false if it has a `not`.
    Test(Property, bool),
    /// The name of a function, before its argument.
    Call(Function),
    Aggregate(Aggregate),
    Count,
    Root(Degree),
    Factorial,
    Goal(Goal),
    /// An `if` that no question follows. Any other is dropped.
    If,
    /// `what is`, until it has become `find`, or the `?` of a second question.
    What,
}

/// `is`, `is not`, `are` or `are not`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verb {
    pub holds: bool,
    pub is_plural: bool,
}

/// How a [`Kind::And`] was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Joint {
    /// `;` or `where`, which always end a condition.
    Stop,
    Comma,
    /// `, and`, which may end a list as well as lead to its last item.
    CommaAnd,
    /// `and` or `&&`, which people take to bind tighter than `or`.
    And,
    /// `then`, which only a question may follow.
    Then,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
    /// A word's places: among those of the line at first, and in the figure once the word is registered.
    pub places: Range<usize>,
    /// It was typed as a superscript, so it never joins a spaced word.
    pub raised: bool,
    /// It is a word with a comma between its thousands.
    pub is_grouped: bool,
    /// How it was written, if it is a [`Kind::And`].
    pub joint: Option<Joint>,
}

impl Token {
    /// A token that has no places.
    pub fn sign(kind: Kind, span: Range<usize>) -> Self {
        Self { kind, span, places: 0..0, raised: false, is_grouped: false, joint: None }
    }

    /// Its word, once that is registered.
    pub fn word(&self) -> Word {
        Word::at(self.places.clone())
    }

    pub fn ends_operand(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted | Kind::Point(_) | Kind::Close | Kind::Factorial)
    }

    pub fn starts_operand(&self) -> bool {
        use Kind::{Aggregate, Call, Count, Open, Point, Quoted, Root, Word};
        matches!(self.kind, Word | Quoted | Point(_) | Open | Call(_) | Aggregate(_) | Count | Root(_))
    }

    pub fn states_a_condition(&self) -> bool {
        matches!(self.kind, Kind::Relation(_) | Kind::Congruent(_) | Kind::Test(..)) || self.verb().is_some()
    }

    pub fn verb(&self) -> Option<Verb> {
        if let Kind::Is(_, verb) | Kind::Divisible(verb) = self.kind { Some(verb) } else { None }
    }

    /// Whether it may stand between the items of a list.
    pub fn joins_items(&self) -> bool {
        matches!(self.joint, Some(Joint::Comma | Joint::CommaAnd | Joint::And))
    }

    /// Its letter, if it is a lone Latin or Cyrillic `x`, which may be the times sign.
    pub fn cross(&self, places: &[Glyph]) -> Option<Glyph> {
        let is_lone = self.kind == Kind::Word && self.places.len() == 1;
        is_lone.then(|| places[self.places.start]).filter(|glyph| matches!(glyph.char, 'x' | 'X' | 'х' | 'Х'))
    }
}
