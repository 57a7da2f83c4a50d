//! Bounds a whole number by the rows that are multiples of it.
//!
//! If 8 times the divisor has three digits, and 9 times it has four, then it is from 112 to 124. That gives its first
//! digits, and also says which digits can multiply it to a row of a given length.

use alloc::vec::Vec;

use verbal_core::DigitSet;
use verbal_figure::Place;

use super::product::{Number, extreme};
use super::{Finding, PLAIN, each_once};
use crate::board::{Board, Variable, Variables, variable_at};
use crate::end::End;

/// The number that is multiplied, or the divisor. Every product of it fits a `u128`.
pub(crate) struct Factor {
    pub word: Number,
    pub multiples: Vec<Multiple>,
}

/// That the factor, `times` over, makes `row`.
pub(crate) struct Multiple {
    pub times: Number,
    pub row: Number,
}

/// The least or most that the factor can be.
#[derive(Clone, Copy)]
pub(crate) struct Limit<'a> {
    pub value: u128,
    /// The row that shows it, unless the factor's own digits do.
    pub shown_by: Option<&'a Multiple>,
}

impl Factor {
    pub fn reads(&self) -> Vec<Variable> {
        let others = self.multiples.iter().flat_map(|multiple| multiple.times.iter().chain(&multiple.row));
        each_once(self.word.iter().chain(others).copied().filter_map(variable_at))
    }

    pub fn limit(&self, variables: &Variables, board: &Board, end: End) -> Limit<'_> {
        let bound = |word: &[Place], end| extreme(variables, board, word, None, end);
        let own = Limit { value: bound(&self.word, end), shown_by: None };
        self.multiples.iter().fold(own, |best, multiple| {
            let row = bound(&multiple.row, end);
            let value = match (bound(&multiple.times, end.other()), end) {
                (0, _) => best.value,
                (times, End::Least) => row.div_ceil(times).max(best.value),
                (times, End::Most) => (row / times).min(best.value),
            };
            if value == best.value { best } else { Limit { value, shown_by: Some(multiple) } }
        })
    }

    pub fn read(&self, variables: &Variables, board: &Board) -> Option<Finding> {
        self.word.iter().find(|&&place| board.at(place).is_open())?;
        let limits = End::BOTH.map(|end| self.limit(variables, board, end));
        let rows = Some(limits.iter().filter(|limit| limit.shown_by.is_some()).count()).filter(|&rows| rows > 0)?;
        let effort = PLAIN + 4 * rows as u32;
        let [least, most] = limits.map(|limit| limit.value);
        if least > most {
            return Some(Finding::contradiction(effort));
        }
        Finding::of(board, effort, self.possible(variables, board, [least, most]))
    }

    /// The digits that are possible if the factor lies in `range`: its own first ones, and those that multiply it.
    pub fn possible(&self, variables: &Variables, board: &Board, range: [u128; 2]) -> Vec<(Variable, DigitSet)> {
        let mut possible: Vec<(Variable, DigitSet)> = Vec::new();
        let mut keep = |variable, digits| match possible.iter_mut().find(|(other, _)| *other == variable) {
            Some((_, earlier)) => *earlier = *earlier & digits,
            None => possible.push((variable, digits)),
        };
        let base = u128::from(variables.base);
        for (&place, power) in self.word.iter().zip((0..self.word.len() as u32).rev()) {
            let [least, most] = range.map(|value| (value / base.pow(power) % base) as i64);
            if let Some(variable) = variable_at(place) {
                keep(variable, DigitSet::up_to(most) - DigitSet::up_to(least - 1));
            }
            if least != most {
                break;
            }
        }
        for multiple in &self.multiples {
            if let [Place::Variable(times)] = multiple.times[..] {
                let [least, most] = End::BOTH.map(|end| extreme(variables, board, &multiple.row, None, end));
                let fits = |&digit: &u8| u128::from(digit) * range[0] <= most && u128::from(digit) * range[1] >= least;
                keep(times.into(), board[times.into()].iter().filter(fits).collect());
            }
        }
        possible
    }
}
