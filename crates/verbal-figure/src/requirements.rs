//! What each kind of part means, as plain comparisons between expressions.

use alloc::{borrow::Cow, vec, vec::Vec};

use crate::expression::{Expression, Expressions, Node, Operator, Place, Word};
use crate::part::{
    Calculation, Claim, Degree, Division, Grid, Multiplication, Part, Property, Quality, Relation, Root, Side,
};

/// One thing that a solution makes true. It fails if a value in it does not exist, as after a division by zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Requirement {
    /// A comparison.
    Compare(Expression, Relation, Expression),
    /// The value is a whole number with a property; or, if the flag is false, any other value.
    Is(Expression, Property, bool),
    /// All the requirements of at least one of these lists.
    Any(Vec<Vec<Requirement>>),
}

impl Requirement {
    /// The expressions that it is about.
    pub fn values(&self) -> Vec<Expression> {
        match self {
            Self::Compare(left, _, right) => vec![*left, *right],
            Self::Is(value, ..) => vec![*value],
            Self::Any(alternatives) => alternatives.iter().flatten().flat_map(Self::values).collect(),
        }
    }

    /// The words in those, which are among `expressions`.
    pub fn words(&self, expressions: &Expressions) -> Vec<Word> {
        self.values().into_iter().flat_map(|value| expressions.words(value)).collect()
    }
}

/// Requirements, with the arena that they refer to: a figure's own, and more nodes after those.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Requirements<'a> {
    pub expressions: Cow<'a, Expressions>,
    pub list: Vec<Requirement>,
}

impl<'a> Requirements<'a> {
    /// All that `parts` require, beyond the domains of their variables.
    pub fn of<'p>(expressions: &'a Expressions, parts: impl IntoIterator<Item = &'p Part>) -> Self {
        let mut requirements = Self { expressions: Cow::Borrowed(expressions), list: Vec::new() };
        parts.into_iter().for_each(|part| requirements.add(part));
        requirements
    }

    /// Adds all that `part` requires.
    pub fn add(&mut self, part: &Part) {
        match part {
            Part::Calculation(Calculation { first, later, result, .. }) => self.equate(*first, later, *result),
            Part::Multiplication(multiplication) => self.multiplication(multiplication),
            Part::Division(division) => self.division(division),
            Part::Root(root) => self.root(root),
            Part::Grid(grid) => self.grid(grid),
            Part::Claim(claim) => self.claim(claim),
            Part::Goal(..) => {}
        }
    }

    fn multiplication(&mut self, Multiplication { multiplicand, multiplier, rows, total, .. }: &Multiplication) {
        for row in rows {
            self.equate(*multiplicand, &[(Operator::Mul, multiplier.digit(row.shift))], row.word);
        }
        self.equate(*multiplicand, &[(Operator::Mul, *multiplier)], *total);
    }

    /// Each rest is stated outright rather than from the row above, so that it can be checked as early as any.
    fn division(&mut self, &Division { dividend, divisor, quotient, ref steps, .. }: &Division) {
        for step in steps.iter().rev() {
            self.equate(divisor, &[(Operator::Mul, quotient.digit(step.shift))], step.product);
        }
        let remainder = steps.last().and_then(|step| step.rest);
        let least = match remainder {
            Some(word) => self.push(Node::Word(word)),
            None => self.expressions.to_mut().small_number(0),
        };
        let whole_divisor = self.push(Node::Word(divisor));
        self.list.push(Requirement::Compare(least, Relation::Less, whole_divisor));
        let later = |quotient: Word| -> Vec<_> {
            [(Operator::Mul, quotient)].into_iter().chain(remainder.map(|word| (Operator::Add, word))).collect()
        };
        self.equate(divisor, &later(quotient), dividend);
        // With the digits not yet brought down, a rest is what the quotient's later digits have still to divide.
        for (rest, next) in steps.iter().filter_map(|step| step.rest).zip(steps.iter().skip(1)) {
            let places = [rest, dividend.last(next.shift)].map(|word| self.expressions.places(word)).concat();
            let rest = self.expressions.to_mut().spell(places);
            self.equate(divisor, &later(quotient.last(next.shift + 1)), rest);
        }
    }

    /// The rests follow one from another, so they add up to the whole. That is stated too, as it needs only the root.
    fn root(&mut self, &Root { degree, radicand, root, ref steps, .. }: &Root) {
        let group = degree as usize;
        let leading = |word: Word, dropped: usize| Word::at(word.range().start..word.range().end - dropped);
        let mut minuend = steps.first().map(|first| leading(radicand, group * first.shift));
        for (at, step) in steps.iter().enumerate() {
            let so_far = leading(root, step.shift);
            let before = self.spell_with_zeros(leading(so_far, 1), 1);
            let growth = self.growth(degree, before, so_far);
            let product = self.push(Node::Word(step.product));
            self.list.push(Requirement::Compare(growth, Relation::Equal, product));

            let Some(above) = minuend else { continue };
            let next = steps.get(at + 1).map_or(0, |next| next.shift);
            let brought = leading(radicand, group * next).last(group * (step.shift - next));
            let places = [above, brought].map(|word| self.expressions.places(word)).concat();
            let above = self.expressions.to_mut().spell(places);
            let taken = self.spell_with_zeros(step.product, brought.range().len());
            self.equate(taken, step.rest.map(|rest| (Operator::Add, rest)).as_slice(), above);
            minuend = step.rest;
        }

        let remainder = steps.last().and_then(|step| step.rest);
        let times_root = |times: usize| core::iter::repeat_n((Operator::Mul, root), times);
        let later: Vec<_> = times_root(group - 1).chain(remainder.map(|word| (Operator::Add, word))).collect();
        self.equate(root, &later, radicand);
        if let Some(remainder) = remainder {
            // The next power is `2r + 1` or `3r(r + 1) + 1` further on.
            let [root, remainder] = [root, remainder].map(|word| self.push(Node::Word(word)));
            let factor = self.expressions.to_mut().small_number(degree as u8);
            let mut most = self.push(Node::Apply(factor, Operator::Mul, root));
            if degree == Degree::Cube {
                let one = self.expressions.to_mut().small_number(1);
                let next = self.push(Node::Apply(root, Operator::Add, one));
                most = self.push(Node::Apply(most, Operator::Mul, next));
            }
            self.list.push(Requirement::Compare(remainder, Relation::AtMost, most));
        }
    }

    /// `after ^ degree - before ^ degree`, as a product. The two words differ only in the last digit, 0 in `before`.
    fn growth(&mut self, degree: Degree, before: Word, after: Word) -> Expression {
        let [digit, before, after] = [after.digit(0), before, after].map(|word| self.push(Node::Word(word)));
        let mut trial = self.push(Node::Apply(before, Operator::Add, after));
        if degree == Degree::Cube {
            let mixed = self.push(Node::Apply(trial, Operator::Mul, after));
            let square = self.push(Node::Apply(before, Operator::Mul, before));
            trial = self.push(Node::Apply(mixed, Operator::Add, square));
        }
        self.push(Node::Apply(trial, Operator::Mul, digit))
    }

    fn spell_with_zeros(&mut self, word: Word, zeros: usize) -> Word {
        let mut places = self.expressions.places(word).to_vec();
        places.resize(places.len() + zeros, Place::Digit(0));
        self.expressions.to_mut().spell(places)
    }

    fn grid(&mut self, Grid { cells, across, down }: &Grid) {
        for at in 0..3 {
            self.equate(cells[at][0], &[(across[at], cells[at][1])], cells[at][2]);
            self.equate(cells[0][at], &[(down[at], cells[1][at])], cells[2][at]);
        }
    }

    pub(crate) fn claim(&mut self, claim: &Claim) {
        match claim {
            Claim::Chain(first, links) => {
                let lefts = [first].into_iter().chain(links.iter().map(|(_, side)| side));
                lefts.zip(links).for_each(|(&left, &(relation, right))| self.compare(left, relation, right));
            }
            Claim::Is(values, Quality::Property(property), holds) => {
                self.list.extend(values.iter().map(|&value| Requirement::Is(value, *property, *holds)));
            }
            Claim::Is(values, Quality::DivisibleBy(divisors), holds) => {
                for &value in values {
                    for &divisor in divisors {
                        self.divides(divisor, value, *holds);
                    }
                }
            }
            Claim::Congruent { values, modulus, holds } => {
                for pair in values.windows(2) {
                    let subtrahend = self.as_operand(pair[1]);
                    let difference = self.push(Node::Apply(pair[0], Operator::Sub, subtrahend));
                    self.divides(*modulus, difference, *holds);
                }
            }
            Claim::All(claims) => claims.iter().for_each(|claim| self.claim(claim)),
            Claim::Any(claims) => {
                let outer = self.list.len();
                let alternatives = claims.iter().map(|claim| {
                    self.claim(claim);
                    self.list.split_off(outer)
                });
                let any = Requirement::Any(alternatives.collect());
                self.list.push(any);
            }
        }
    }

    fn divides(&mut self, divisor: Expression, value: Expression, holds: bool) {
        let [value, divisor] = [value, divisor].map(|operand| self.as_operand(operand));
        let remainder = self.push(Node::Apply(value, Operator::Rem, divisor));
        let zero = self.expressions.to_mut().small_number(0);
        self.list.push(Requirement::Compare(remainder, if holds { Relation::Equal } else { Relation::NotEqual }, zero));
    }

    /// `value`, with the brackets that it needs to be printed beside an operator.
    fn as_operand(&mut self, value: Expression) -> Expression {
        if matches!(self.expressions.node(value), Node::Apply(..)) { self.push(Node::Brackets(value)) } else { value }
    }

    /// A root is removed by raising the other side to its power. Squaring hides a sign, so both are then checked.
    fn compare(&mut self, left: Side, relation: Relation, right: Side) {
        let has_square_root = [left.root, right.root].contains(&Some(Degree::Square));
        let [left_value, right_value] = [(left, right), (right, left)].map(|(side, other)| {
            if has_square_root {
                let zero = self.expressions.to_mut().small_number(0);
                self.list.push(Requirement::Compare(side.value, Relation::AtLeast, zero));
            }
            other.root.filter(|_| side.root != other.root).map_or(side.value, |degree| {
                let exponent = self.expressions.to_mut().small_number(degree as u8);
                self.push(Node::Apply(side.value, Operator::Pow, exponent))
            })
        });
        self.list.push(Requirement::Compare(left_value, relation, right_value));
    }

    /// Requires that the words, worked from the left, come to `result`.
    fn equate(&mut self, first: Word, later: &[(Operator, Word)], result: Word) {
        let mut left = self.push(Node::Word(first));
        for &(operator, word) in later {
            let right = self.push(Node::Word(word));
            left = self.push(Node::Apply(left, operator, right));
        }
        let result = self.push(Node::Word(result));
        self.list.push(Requirement::Compare(left, Relation::Equal, result));
    }

    fn push(&mut self, node: Node) -> Expression {
        self.expressions.to_mut().push(node)
    }
}
