//! What a line is cut into.

use core::ops::Range;

use verbal_figure::{Degree, Function, Goal, Operator, Property, Relation, Word};

use crate::glyph::Glyph;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    Quoted,
    Operator(Operator),
    Relation(Relation),
    Open,
    Close,
    /// `;`, `,`, `where`, `and` or `&&`.
    And,
    Or,
    /// A phrase such as `is a perfect square`. The flag is false if it has a `not`.
    Is(Property, bool),
    /// The same before its argument, as in `square(E)`.
    Test(Property, bool),
    /// The name of a function, before its argument.
    Call(Function),
    Root(Degree),
    Factorial,
    Goal(Goal),
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
    /// A word's places: among those of the line at first, and in the figure once the word is registered.
    pub places: Range<usize>,
    /// It was typed as a superscript, so it never joins a spaced word.
    pub raised: bool,
    /// It is `and` or `&&`, which people take to bind tighter than `or`, though `;` does not.
    pub is_tight: bool,
}

impl Token {
    /// Its word, once that is registered.
    pub fn word(&self) -> Word {
        Word::at(self.places.clone())
    }

    pub fn ends_operand(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted | Kind::Close | Kind::Factorial)
    }

    pub fn starts_operand(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted | Kind::Open | Kind::Call(_) | Kind::Root(_))
    }

    pub fn states_a_condition(&self) -> bool {
        matches!(self.kind, Kind::Relation(_) | Kind::Is(..) | Kind::Test(..))
    }

    /// Its letter, if it is a lone Latin or Cyrillic `x`, which may be the times sign.
    pub fn cross(&self, places: &[Glyph]) -> Option<Glyph> {
        let is_lone = self.kind == Kind::Word && self.places.len() == 1;
        is_lone.then(|| places[self.places.start]).filter(|glyph| matches!(glyph.char, 'x' | 'X' | 'х' | 'Х'))
    }
}
