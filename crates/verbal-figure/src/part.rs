//! The kinds of thing that a puzzle is made of. A new kind of puzzle starts as a variant of [`Part`].
//!
//! A *shift* is the position, counted from the units, of the digit that a working row belongs to.

use alloc::{boxed::Box, vec::Vec};

use crate::expression::{Expression, Operator, Word};

/// One figure or condition of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// A plain sum, difference, product or quotient of words.
    Calculation(Calculation),
    /// A long multiplication.
    Multiplication(Multiplication),
    /// A long division.
    Division(Division),
    /// A worked square or cube root.
    Root(Root),
    /// Three equations across and three down.
    Grid(Box<Grid>),
    /// Any other equation, or a side condition.
    Claim(Claim),
    /// What is asked about some values. Only `find` may have more than one, or a root.
    Goal(Goal, Vec<Side>),
}

impl Part {
    /// How it was written.
    pub fn form(&self) -> Form {
        match self {
            Self::Calculation(Calculation { form, .. })
            | Self::Multiplication(Multiplication { form, .. })
            | Self::Division(Division { form, .. })
            | Self::Root(Root { form, .. }) => *form,
            Self::Grid(_) => Form::Columns,
            Self::Claim(_) | Self::Goal(..) => Form::Line,
        }
    }
}

/// How a part was written, and so how its text is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// On one line.
    Line,
    /// In rows, as on paper. Where one step's result is the next one's first row, both have the very same [`Word`].
    Columns,
}

/// Two or more words, joined by `+` and `-` or else by `*` and `/`, and the word that they come to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Calculation {
    pub first: Word,
    pub later: Vec<(Operator, Word)>,
    pub result: Word,
    pub form: Form,
}

impl Calculation {
    /// Whether it only adds and subtracts.
    #[inline]
    pub fn is_sum(&self) -> bool {
        self.later.first().is_none_or(|(operator, _)| operator.is_additive())
    }
}

/// A long multiplication. The multiplier's digits that have no row are 0, and the others are not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Multiplication {
    pub multiplicand: Word,
    pub multiplier: Word,
    /// In the order written.
    pub rows: Vec<PartialProduct>,
    pub total: Word,
    pub form: Form,
}

/// The multiplicand times one digit of the multiplier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct PartialProduct {
    pub word: Word,
    pub shift: usize,
}

/// A long division. The quotient's digits that have no step are 0, and the others are not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Division {
    pub dividend: Word,
    pub divisor: Word,
    pub quotient: Word,
    /// From the top.
    pub steps: Vec<Subtraction>,
    pub form: Form,
}

/// One step of a long division or a worked root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtraction {
    /// The digit of the quotient or root that it belongs to.
    pub shift: usize,
    /// What is taken away.
    pub product: Word,
    /// What is left, with the digits brought down for the next step. Only the last step may lack it, for a rest of 0.
    pub rest: Option<Word>,
}

/// A worked root, with one digit for each group of the radicand's. A digit that has no step is 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Root {
    pub degree: Degree,
    pub radicand: Word,
    pub root: Word,
    /// From the top.
    pub steps: Vec<Subtraction>,
    pub form: Form,
}

/// Which root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Degree {
    Square = 2,
    Cube = 3,
}

/// Nine words, in which each row and each column reads `first operator second = third`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// By row, then by column.
    pub cells: [[Word; 3]; 3],
    /// The operator of each row.
    pub across: [Operator; 3],
    /// The operator of each column.
    pub down: [Operator; 3],
}

/// Something that a solution makes true. Claims nest no deeper than [`NESTING`](crate::limits::NESTING).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// One or more comparisons, as in `A < B = C`.
    Chain(Side, Vec<(Relation, Side)>),
    /// Each of one or more values has a quality; or, if the flag is false, each lacks it.
    Is(Vec<Expression>, Quality, bool),
    /// `A ≡ B (mod M)`: the modulus divides the difference of each value and the next; or, if `holds` is false, it
    /// does not.
    #[allow(missing_docs)]
    Congruent { values: Vec<Expression>, modulus: Expression, holds: bool },
    /// All of these hold.
    All(Vec<Claim>),
    /// At least one of these holds.
    Any(Vec<Claim>),
}

/// What follows `is` or `are`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Quality {
    /// It is a whole number with this property.
    Property(Property),
    /// Each of these divides it with no remainder. There is only one after `not`.
    DivisibleBy(Vec<Expression>),
}

/// One side of a comparison, or one value of a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    /// The root that is taken of the value. Only a side of `=` or a value to find has one.
    pub root: Option<Degree>,
    /// The value.
    pub value: Expression,
}

impl From<Expression> for Side {
    fn from(value: Expression) -> Self {
        Self { root: None, value }
    }
}

/// A comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// `=`
    Equal,
    /// `!=`
    NotEqual,
    /// `<`
    Less,
    /// `<=`
    AtMost,
    /// `>`
    Greater,
    /// `>=`
    AtLeast,
}

impl Relation {
    /// How it is printed.
    pub fn sign(self) -> &'static str {
        ["=", "!=", "<", "<=", ">", ">="][self as usize]
    }
}

/// A kind of whole number. 0 is square, cube, triangular and even; only cubes, odd and even numbers may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Property {
    Prime,
    Square,
    Cube,
    Triangular,
    Odd,
    Even,
    /// In the puzzle's base.
    Palindrome,
}

impl Property {
    /// Every property.
    pub const ALL: [Self; 7] =
        [Self::Prime, Self::Square, Self::Cube, Self::Triangular, Self::Odd, Self::Even, Self::Palindrome];

    /// Its name as an adjective.
    pub fn name(self) -> &'static str {
        ["prime", "square", "cube", "triangular", "odd", "even", "palindromic"][self as usize]
    }
}

/// What may be asked about an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Only the assignments with its greatest value are solutions.
    Maximize,
    /// Only those with its least.
    Minimize,
    /// Its values are reported.
    Find,
}

impl Goal {
    /// How it is printed.
    pub fn name(self) -> &'static str {
        ["maximize", "minimize", "find"][self as usize]
    }
}
