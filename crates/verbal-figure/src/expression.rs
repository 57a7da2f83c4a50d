//! Words and the expressions over them, as trees in one arena.

use alloc::{borrow::Cow, vec, vec::Vec};
use core::{mem, ops::Range};

use crate::part::Claim;
use crate::requirements::{Requirement, Requirements};

/// One place of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A printed digit.
    Digit(u8),
    /// A letter or an unknown digit. Letters are numbered first, and each kind in reading order.
    Variable(u16),
}

impl Place {
    /// The number of its variable, unless it is a printed digit.
    #[inline]
    pub fn variable(self) -> Option<u16> {
        match self {
            Self::Digit(_) => None,
            Self::Variable(variable) => Some(variable),
        }
    }

    /// Whether it can be 0, given the mask of each variable's digits.
    pub fn may_be_zero(self, domains: &[u64]) -> bool {
        match self {
            Self::Digit(digit) => digit == 0,
            Self::Variable(variable) => domains[usize::from(variable)] & 1 == 1,
        }
    }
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

/// A function of one value. An assignment that gives it a value that it is not defined for is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    /// `E!`, of a whole number that is not negative.
    Factorial,
    /// `digitsum(E)`, of a whole number, in the puzzle's base and without the sign.
    DigitSum,
    /// `abs(E)`, of any value.
    Abs,
    /// `reverse(E)`, of a whole number that is not negative, in the puzzle's base. That of 120 is 21.
    Reverse,
}

impl Function {
    /// What it is called.
    pub fn name(self) -> &'static str {
        ["factorial", "digitsum", "abs", "reverse"][self as usize]
    }
}

/// A function of two or more values, which takes them two at a time from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aggregate {
    /// The least.
    Min,
    /// The greatest.
    Max,
    /// The greatest common divisor of whole numbers. It is never negative, and `gcd(0, 0)` is 0.
    Gcd,
    /// The least common multiple of whole numbers. It is never negative, and is 0 if one of them is.
    Lcm,
}

impl Aggregate {
    /// How it is printed.
    pub fn name(self) -> &'static str {
        ["min", "max", "gcd", "lcm"][self as usize]
    }
}

/// The conditions of one `count(…)` in an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count(u32);

/// One of the conditions of a [`Count`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counted {
    /// As it was written.
    pub claim: Claim,
    /// It counts if all of these hold.
    pub requirements: Vec<Requirement>,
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
    /// Printed digits with a decimal point before the last so many, as `1.25`. Only a puzzle in base 10 has one.
    Point(Word, u32),
    /// Brackets that were written, whether or not they are needed.
    Brackets(Child),
    /// `-E`
    Negate(Child),
    /// An operator between two operands.
    Apply(Child, Operator, Child),
    /// A function and its argument.
    Call(Function, Child),
    /// `min(A, B)` and the like. In `min(A, B, C)`, the left child is `min(A, B)`.
    Aggregate(Child, Aggregate, Child),
    /// How many of some [conditions](Expressions::counted) hold. A fold does not look inside them.
    Count(Count),
}

impl<Child> Node<Child> {
    /// The same node with other children. `replace` is given the last child first.
    fn map<T>(self, mut replace: impl FnMut(Child) -> T) -> Node<T> {
        match self {
            Self::Word(word) => Node::Word(word),
            Self::Decimal(word) => Node::Decimal(word),
            Self::Point(word, decimals) => Node::Point(word, decimals),
            Self::Count(count) => Node::Count(count),
            Self::Brackets(inner) => Node::Brackets(replace(inner)),
            Self::Negate(inner) => Node::Negate(replace(inner)),
            Self::Call(function, inner) => Node::Call(function, replace(inner)),
            Self::Apply(left, operator, right) => {
                let right = replace(right);
                Node::Apply(replace(left), operator, right)
            }
            Self::Aggregate(left, aggregate, right) => {
                let right = replace(right);
                Node::Aggregate(replace(left), aggregate, right)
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
    counts: Vec<Vec<Counted>>,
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

    /// Adds a count of `claims`. This may add places, for the numbers in what the claims mean.
    pub fn count(&mut self, claims: Vec<Claim>) -> Count {
        let mut meaning = Requirements { expressions: Cow::Owned(mem::take(self)), list: Vec::new() };
        let counted = claims.into_iter().map(|claim| {
            meaning.claim(&claim);
            Counted { claim, requirements: mem::take(&mut meaning.list) }
        });
        let counted = counted.collect();
        *self = meaning.expressions.into_owned();
        self.counts.push(counted);
        Count(self.counts.len() as u32 - 1)
    }

    /// The conditions of `count`.
    pub fn counted(&self, count: Count) -> &[Counted] {
        &self.counts[count.0 as usize]
    }

    /// The expressions in the conditions of `count`.
    pub fn counted_values(&self, count: Count) -> impl Iterator<Item = Expression> {
        self.counted(count).iter().flat_map(|counted| &counted.requirements).flat_map(Requirement::values)
    }

    /// Each occurrence of a variable in `expression`, also inside a count.
    pub fn variables(&self, expression: Expression) -> Vec<u16> {
        let places = self.words(expression).into_iter().flat_map(|word| self.places(word));
        places.filter_map(|place| place.variable()).collect()
    }

    /// Each word in `expression`, also inside a count.
    pub fn words(&self, expression: Expression) -> Vec<Word> {
        let mut words = Vec::new();
        let mut waiting = vec![expression];
        while let Some(next) = waiting.pop() {
            match self.node(next).map(|child| waiting.push(child)) {
                Node::Word(word) => words.push(word),
                Node::Count(count) => waiting.extend(self.counted_values(count)),
                _ => {}
            }
        }
        words
    }

    /// The places of `reverse(expression)`, if that is a plain word read backwards. It is not if the word may start
    /// with 0, since `012` is 12, whose reverse is not 210.
    pub fn reversed_word(&self, expression: Expression, domains: &[u64]) -> Option<Vec<Place>> {
        let Node::Word(word) = self.node(expression) else { return None };
        let places = self.places(word);
        (word.len() == 1 || !places[0].may_be_zero(domains)).then(|| places.iter().rev().copied().collect())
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
        let mut waiting = vec![(root, false)];
        let mut values = Vec::new();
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
