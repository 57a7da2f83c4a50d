//! Words and the expressions over them, as trees in one arena.

use alloc::{vec, vec::Vec};
use core::ops::Range;

/// One place of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A printed digit.
    Digit(u8),
    /// A letter or an unknown digit. Letters are numbered first, and each kind in reading order.
    Variable(u16),
}

/// A run of one or more [`places`](Expressions::places). Two words are equal only if they are the same occurrence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    start: u32,
    end: u32,
}

#[expect(clippy::len_without_is_empty, reason = "a word is never empty")]
impl Word {
    /// The word with these places.
    #[inline]
    pub fn at(places: Range<usize>) -> Self {
        Self { start: places.start as u32, end: places.end as u32 }
    }

    /// The indices of its places, from the left.
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The number of its places.
    #[inline]
    pub fn len(self) -> usize {
        self.range().len()
    }

    /// The place that stands `shift` places to the left of the units, as a word.
    #[must_use]
    pub fn digit(self, shift: usize) -> Self {
        Self::at(self.range().end - 1 - shift..self.range().end - shift)
    }

    /// Its last `len` places, or all if it has fewer.
    #[must_use]
    pub fn last(self, len: usize) -> Self {
        Self { start: self.end - len.min(self.len()) as u32, ..self }
    }
}

/// An operator with two operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `+`
    Add,
    /// `-`
    Sub,
    /// `*`
    Mul,
    /// `/`, which is exact.
    Div,
    /// `//`
    FloorDiv,
    /// `%`
    Rem,
    /// `^`
    Pow,
}

impl Operator {
    /// How it is printed.
    #[inline]
    pub fn sign(self) -> &'static str {
        ["+", "-", "*", "/", "//", "%", "^"][self as usize]
    }

    /// Whether it is `+` or `-`.
    #[inline]
    pub fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Sub)
    }
}

/// A function of a whole number. An assignment that gives it anything else is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    /// `E!`, which a negative number lacks too.
    Factorial,
    /// `digitsum(E)`, in the puzzle's base and without the sign.
    DigitSum,
}

/// The root of a tree in an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expression(u32);

/// One node of a tree. In a [`fold`](Expressions::fold), its children have been replaced by their values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node<Child = Expression> {
    /// A word, read in the puzzle's base.
    Word(Word),
    /// A word of printed digits, read in base 10.
    Decimal(Word),
    /// Brackets that were written, whether or not they are needed.
    Brackets(Child),
    /// `-E`
    Negate(Child),
    /// An operator between two operands.
    Apply(Child, Operator, Child),
    /// A function and its argument.
    Call(Function, Child),
}

impl<Child> Node<Child> {
    /// The same node with other children. `replace` is given the last child first.
    fn map<T>(self, mut replace: impl FnMut(Child) -> T) -> Node<T> {
        match self {
            Self::Word(word) => Node::Word(word),
            Self::Decimal(word) => Node::Decimal(word),
            Self::Brackets(inner) => Node::Brackets(replace(inner)),
            Self::Negate(inner) => Node::Negate(replace(inner)),
            Self::Call(function, inner) => Node::Call(function, replace(inner)),
            Self::Apply(left, operator, right) => {
                let right = replace(right);
                Node::Apply(replace(left), operator, right)
            }
        }
    }
}

/// The arena that holds a puzzle's words and expressions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Expressions {
    /// The places of all the words.
    pub places: Vec<Place>,
    nodes: Vec<Node>,
}

impl Expressions {
    /// The places of `word`, from the left.
    #[inline]
    pub fn places(&self, word: Word) -> &[Place] {
        &self.places[word.range()]
    }

    /// Adds a word.
    pub fn spell(&mut self, places: impl IntoIterator<Item = Place>) -> Word {
        let start = self.places.len();
        self.places.extend(places);
        Word::at(start..self.places.len())
    }

    /// Adds a node.
    pub fn push(&mut self, node: Node) -> Expression {
        self.nodes.push(node);
        Expression(self.nodes.len() as u32 - 1)
    }

    /// Adds a number from 0 to 9.
    pub fn small_number(&mut self, number: u8) -> Expression {
        let word = self.spell([Place::Digit(number)]);
        self.push(Node::Decimal(word))
    }

    /// The node at the root of `expression`.
    pub fn node(&self, expression: Expression) -> Node {
        self.nodes[expression.0 as usize]
    }

    /// Gives `visit` each node of a tree, children first and from the left, with the subtree that it is the root of.
    /// There is no recursion, so a tree may be of any depth.
    ///
    /// # Errors
    ///
    /// The first that `visit` gives.
    #[expect(clippy::missing_panics_doc, reason = "a node's children have left their values before it is visited")]
    pub fn fold<T, E>(
        &self,
        root: Expression,
        mut visit: impl FnMut(Node<T>, Expression) -> Result<T, E>,
    ) -> Result<T, E> {
        let (mut waiting, mut values) = (vec![(root, false)], Vec::new());
        let pop = |values: &mut Vec<T>| values.pop().expect("each subtree leaves one value");
        while let Some((expression, has_values)) = waiting.pop() {
            if has_values {
                let node = self.node(expression).map(|_| pop(&mut values));
                values.push(visit(node, expression)?);
            } else {
                waiting.push((expression, true));
                self.node(expression).map(|child| waiting.push((child, false)));
            }
        }
        Ok(pop(&mut values))
    }
}
