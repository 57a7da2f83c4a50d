//! What a puzzle asks about its solutions: `find`, `maximize` and `minimize`.

use alloc::{collections::BTreeSet, format, string::ToString, vec, vec::Vec};
use core::fmt;

use num_traits::{One, ToPrimitive};
use verbal_core::Solution;
use verbal_figure::evaluate::{Assignment, Rational};
use verbal_figure::{Figure, Goal, Side};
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

    /// The same puzzle with `find` and this expression added. It may be a list, such as `A, B`.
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
        figure.goal_values(goal).map(|sides| Quantity { figure, sides })
    }

    fn with_goal(&self, goal: Goal, expression: &str) -> Result<Self, ParseError> {
        let figure = verbal_syntax::with_goal(figure_of(self).clone(), goal, expression)?;
        Ok(plan(Reading { figure, warnings: self.warnings().to_vec() })?.titled(self.title()))
    }
}

/// An expression that a puzzle asks about, or a list of them. It displays as it was read, and a list as `(A, B)`.
#[derive(Clone, Copy)]
pub struct Quantity<'a> {
    figure: &'a Figure,
    sides: &'a [Side],
}

impl Quantity<'_> {
    /// Its value under `solution`, which may be that of a parsed puzzle or of a compiled one.
    ///
    /// It is `None` if there is no value, as after a division by zero or for an irrational root, or if the solution
    /// does not fit the puzzle.
    pub fn value_in(&self, solution: &Solution) -> Option<Value> {
        let Figure { letters, expressions, rules, domains, .. } = self.figure;
        let of_letters = letters.iter().map(|&letter| solution.get(letter));
        let digits: Vec<u8> = of_letters.chain(solution.unknowns().iter().copied().map(Some)).collect::<Option<_>>()?;
        let assignment = Assignment { expressions, base: rules.base, digits: &digits };
        if digits.len() != domains.len() {
            return None;
        }
        let number = |side: &Side| {
            let number = assignment.exact(side.value).ok()?;
            if let Some(degree) = side.root { number.root(degree) } else { Some(number) }
        };
        self.sides.iter().map(number).collect::<Option<_>>().map(Value)
    }
}

impl fmt::Display for Quantity<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.figure.text_of_values(self.sides))
    }
}

impl fmt::Debug for Quantity<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Quantity({self})")
    }
}

/// The exact value of a [`Quantity`], of any size. It displays in decimal, as `17` or, in lowest terms, `-3/4`.
///
/// That of a list, as in `find A and B`, has one [item](Self::items) for each. It displays as `3, 2`, or with `{:#}` as
/// `(3, 2)`. Lists are ordered by their first items, then by their second, and so on.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(Vec<Rational>);

impl Value {
    /// The value, if it is one whole number that fits.
    pub fn to_i128(&self) -> Option<i128> {
        let [number] = &self.0[..] else { return None };
        let (numerator, denominator) = number.parts();
        numerator.to_i128().filter(|_| denominator.is_one())
    }

    /// The value of each expression of a list, in the order asked. The value of one expression is its own only item.
    pub fn items(&self) -> impl ExactSizeIterator<Item = Self> {
        self.0.iter().map(|number| Self(vec![number.clone()]))
    }

    /// The number above the bar, in lowest terms: -3 for `-3/4`. It is a whole number, and has the value's sign. For a
    /// list, it is the list of them.
    #[must_use]
    pub fn numerator(&self) -> Self {
        Self(self.0.iter().map(|number| number.parts().0.clone().into()).collect())
    }

    /// The number below the bar, in lowest terms: 4 for `-3/4`, and 1 for a whole number. It is always positive. For a
    /// list, it is the list of them.
    #[must_use]
    pub fn denominator(&self) -> Self {
        Self(self.0.iter().map(|number| number.parts().1.clone().into()).collect())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [number] = &self.0[..] {
            return number.fmt(f);
        }
        let list = self.0.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        f.pad(&if f.alternate() { format!("({list})") } else { list })
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
