//! What a puzzle asks about its solutions: `find`, `maximize` and `minimize`.

use alloc::{collections::BTreeSet, vec::Vec};
use core::fmt;

use num_traits::{One, ToPrimitive};
use verbal_core::Solution;
use verbal_figure::evaluate::{Assignment, Rational};
use verbal_figure::{Expression, Figure, Goal};
use verbal_syntax::{ParseError, Reading};

use crate::puzzle::{Puzzle, figure_of, plan};

impl Puzzle {
    /// The different values that the expression after `find` has over all the solutions, from the lowest.
    ///
    /// It is `None` if the puzzle has no `find`. For givens or limits, use a search and [`sought`](Self::sought).
    pub fn values(&self) -> Option<Vec<Value>> {
        let sought = self.sought()?;
        let mut values = BTreeSet::new();
        values.extend(self.solutions().filter_map(|solution| sought.value_in(&solution)));
        Some(values.into_iter().collect())
    }

    /// The expression after `find`, if there is one.
    pub fn sought(&self) -> Option<Quantity<'_>> {
        self.quantity(Goal::Find)
    }

    /// The expression after `maximize` or `minimize`, if there is one. It has the same value in every solution.
    pub fn objective(&self) -> Option<Quantity<'_>> {
        self.quantity(Goal::Maximize).or_else(|| self.quantity(Goal::Minimize))
    }

    /// The same puzzle with `find` and this expression added.
    ///
    /// # Errors
    ///
    /// If it is not an expression in the puzzle's letters, is past a limit, or the puzzle has a `find` already. The
    /// error points into the added condition, keyword and all.
    pub fn finding(&self, expression: &str) -> Result<Self, ParseError> {
        self.with_goal(Goal::Find, expression)
    }

    /// The same puzzle with `maximize` and this expression added.
    ///
    /// # Errors
    ///
    /// As for [`finding`](Self::finding), and if the puzzle has an objective already.
    pub fn maximizing(&self, expression: &str) -> Result<Self, ParseError> {
        self.with_goal(Goal::Maximize, expression)
    }

    /// The same puzzle with `minimize` and this expression added.
    ///
    /// # Errors
    ///
    /// As for [`maximizing`](Self::maximizing).
    pub fn minimizing(&self, expression: &str) -> Result<Self, ParseError> {
        self.with_goal(Goal::Minimize, expression)
    }

    fn quantity(&self, goal: Goal) -> Option<Quantity<'_>> {
        let figure = self.engine().figure_unless_plain()?;
        figure.goal(goal).map(|expression| Quantity { figure, expression })
    }

    fn with_goal(&self, goal: Goal, expression: &str) -> Result<Self, ParseError> {
        let figure = verbal_syntax::with_goal(figure_of(self).clone(), goal, expression)?;
        plan(Reading { figure, warnings: self.warnings().to_vec() })
    }
}

/// An expression that a puzzle asks about. It displays as it was read.
#[derive(Clone, Copy)]
pub struct Quantity<'a> {
    figure: &'a Figure,
    expression: Expression,
}

impl Quantity<'_> {
    /// Its value under `solution`, which may be that of a parsed puzzle or of a compiled one.
    ///
    /// It is `None` if there is no value, as after a division by zero, or the solution does not fit the puzzle.
    pub fn value_in(&self, solution: &Solution) -> Option<Value> {
        let Figure { letters, expressions, rules, domains, .. } = self.figure;
        let of_letters = letters.iter().map(|&letter| solution.get(letter));
        let digits: Vec<u8> = of_letters.chain(solution.unknowns().iter().copied().map(Some)).collect::<Option<_>>()?;
        let assignment = Assignment { expressions, base: rules.base, digits: &digits };
        (digits.len() == domains.len()).then(|| assignment.exact(self.expression))?.ok().map(Value)
    }
}

impl fmt::Display for Quantity<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.figure.text_of(self.expression))
    }
}

impl fmt::Debug for Quantity<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Quantity({self})")
    }
}

/// The exact value of a [`Quantity`], of any size. It displays in decimal, as `17` or, in lowest terms, `-3/4`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(Rational);

impl Value {
    /// The value, if it is a whole number that fits.
    pub fn to_i128(&self) -> Option<i128> {
        let (numerator, denominator) = self.0.parts();
        numerator.to_i128().filter(|_| denominator.is_one())
    }

    /// The number above the bar, in lowest terms: -3 for `-3/4`. It is a whole number, and has the value's sign.
    #[must_use]
    pub fn numerator(&self) -> Self {
        Self(self.0.parts().0.clone().into())
    }

    /// The number below the bar, in lowest terms: 4 for `-3/4`, and 1 for a whole number. It is always positive.
    #[must_use]
    pub fn denominator(&self) -> Self {
        Self(self.0.parts().1.clone().into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
