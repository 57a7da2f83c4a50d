//! What the layout of a worked sum shows at a glance.

use alloc::{rc::Rc, vec::Vec};

use verbal_figure::Place;

use super::product::Comparison;
use super::{Finding, PLAIN, each_once};
use crate::board::{Board, Variable, variable_at};
use verbal_core::DigitSet;

pub(crate) enum Shape {
    /// A digit of the multiplier, quotient or root has no row, so it is 0.
    NoRow(Variable),
    /// This row is a copy of the number that was multiplied, so the digit is 1.
    Copy(Rc<Comparison>, Variable),
    /// This row cannot be such a copy, so the digit is not 1.
    NoCopy(Rc<Comparison>, Variable),
    /// The first place is brought down to the second, in this column.
    BroughtDown([Place; 2], usize),
}

impl Shape {
    pub fn read(&self, board: &Board) -> Option<Finding> {
        match *self {
            Self::NoRow(digit) => Finding::of(board, PLAIN - 2, [(digit, DigitSet::only(0))]),
            Self::Copy(_, digit) => Finding::of(board, PLAIN - 2, [(digit, DigitSet::only(1))]),
            Self::NoCopy(_, digit) => Finding::of(board, PLAIN - 2, [(digit, board[digit] - DigitSet::only(1))]),
            Self::BroughtDown(places, _) => match board.at(places[0]) & board.at(places[1]) {
                DigitSet::NONE => Some(Finding::contradiction(PLAIN)),
                both => Finding::of(board, PLAIN / 2, self.reads().into_iter().map(|variable| (variable, both))),
            },
        }
    }

    pub fn reads(&self) -> Vec<Variable> {
        match *self {
            Self::NoRow(digit) | Self::Copy(_, digit) | Self::NoCopy(_, digit) => [digit].into(),
            Self::BroughtDown(places, _) => each_once(places.into_iter().filter_map(variable_at)),
        }
    }
}
