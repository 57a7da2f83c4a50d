//! Casting out nines: a number leaves the same remainder as the total of its digits, when divided by 9.
//!
//! So `AB + 4 = BA` has no solution: the digits on the left total 4 more than those on the right. In another base, the
//! highest digit takes the place of 9.

use alloc::vec::Vec;

use verbal_core::DigitSet;

use super::{Finding, PLAIN};
use crate::board::{Board, Variable, Variables};

/// A sum in which every letter stands the same number of times more above the line than below it.
pub(crate) struct Nines {
    /// The index of the sum among the puzzle's.
    pub sum: usize,
    /// That number of times.
    pub surplus: i64,
    /// There are none if the surplus is 0.
    pub letters: Vec<Variable>,
    /// The printed digits above the line, less those below.
    pub printed: i64,
}

impl Nines {
    /// The digits of its letters, if they differ and have only as many between them.
    pub fn used_up(&self, variables: &Variables, board: &Board) -> Option<DigitSet> {
        let digits = self.letters.iter().fold(DigitSet::NONE, |all, &letter| all | board[letter]);
        let differ = || self.letters.iter().all(|&a| self.letters.iter().all(|&b| variables.differ(a, b)));
        (digits.len() as usize == self.letters.len() && differ()).then_some(digits)
    }

    /// How much more the digits above the line total than those below, if its letters have `digits`.
    pub fn excess(&self, digits: DigitSet) -> i64 {
        self.printed + self.surplus * digits.iter().map(i64::from).sum::<i64>()
    }

    pub fn read(&self, variables: &Variables, board: &Board) -> Option<Finding> {
        let excess = self.excess(self.used_up(variables, board)?);
        (excess % (i64::from(variables.base) - 1) != 0).then(|| Finding::contradiction(2 * PLAIN))
    }
}
