//! A whole puzzle.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use crate::expression::{Expression, Expressions, Word};
use crate::line::Pen;
use crate::part::{Goal, Part, Side};
use crate::rules::Rules;

/// A puzzle as it was written. It displays as text that reads back the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// The rules in force.
    pub rules: Rules,
    /// The letters, in the case first seen.
    pub letters: Vec<char>,
    /// The sign that each unknown digit is printed as.
    pub unknowns: Vec<char>,
    /// For each variable, the mask of the digits that the rules and the working rows allow it.
    pub domains: Vec<u64>,
    /// The words and expressions of the parts.
    pub expressions: Expressions,
    /// Where each place stood in the text.
    pub spans: Spans,
    /// What it consists of, in reading order.
    pub parts: Vec<Part>,
}

impl Figure {
    /// The first expression that the puzzle has this goal for, if it has. An objective has no other.
    pub fn goal(&self, goal: Goal) -> Option<Expression> {
        Some(self.goal_values(goal)?.first()?.value)
    }

    /// All the values that the puzzle has this goal for, if it has.
    pub fn goal_values(&self, goal: Goal) -> Option<&[Side]> {
        self.parts.iter().find_map(|part| match part {
            Part::Goal(own, values) if *own == goal => Some(&values[..]),
            _ => None,
        })
    }

    /// The values of a goal as they are printed: `A + B`, or `(A, B)` for several.
    pub fn text_of_values(&self, values: &[Side]) -> String {
        let mut text = String::new();
        Pen { expressions: &self.expressions, sign: |variable| self.sign(variable) }.values(values, &mut text);
        text
    }

    /// An expression as it is printed.
    pub fn text_of(&self, expression: Expression) -> String {
        let mut text = String::new();
        Pen { expressions: &self.expressions, sign: |variable| self.sign(variable) }.expression(expression, &mut text);
        text
    }

    /// How a variable is printed.
    #[inline]
    pub fn sign(&self, variable: u16) -> char {
        let at = usize::from(variable);
        self.letters.get(at).copied().unwrap_or_else(|| self.unknowns[at - self.letters.len()])
    }
}

/// For each place, the bytes of the text that it came from. They take no part in comparing figures.
#[derive(Clone, Debug, Default, Eq)]
pub struct Spans(pub Vec<Range<u32>>);

impl Spans {
    /// The bytes from the first place of `word` to its last; none in a figure that was built without text.
    pub fn of(&self, word: Word) -> Option<Range<usize>> {
        let spans = self.0.get(word.range())?;
        Some(spans.first()?.start as usize..spans.last()?.end as usize)
    }
}

impl PartialEq for Spans {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
