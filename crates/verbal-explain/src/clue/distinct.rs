//! What follows from letters being different, beyond a known digit being taken.

use alloc::vec::Vec;

use super::{Finding, PLAIN};
use crate::board::{Board, Variable};
use verbal_core::DigitSet;

/// The open letters need all the digits that are left, and only one of them can have this one.
pub(crate) struct OnlyPlace {
    pub variable: Variable,
    pub digit: u8,
}

/// Letters that have only as many digits between them, or fewer.
pub(crate) struct Crowd {
    pub members: Vec<Variable>,
    pub digits: DigitSet,
}

pub(crate) fn only_place(group: &[Variable], board: &Board) -> Option<OnlyPlace> {
    let mut once = DigitSet::NONE;
    let mut twice = DigitSet::NONE;
    let mut letters = 0;
    for variable in open(group, board) {
        twice |= once & board[variable];
        once |= board[variable];
        letters += 1;
    }
    let digit = (once - twice).into_iter().next().filter(|_| once.len() == letters)?;
    Some(OnlyPlace { variable: open(group, board).find(|&variable| board[variable].has(digit))?, digit })
}

/// The smallest crowd that tells something, among those whose digits are all open to one letter or to two.
pub(crate) fn crowd(group: &[Variable], board: &Board) -> Option<Crowd> {
    let mut sets: Vec<DigitSet> = open(group, board).map(|variable| board[variable]).collect();
    let letters = sets.clone();
    sets.sort_unstable();
    sets.dedup();
    let unions = sets.iter().enumerate().flat_map(|(at, &a)| sets[at..].iter().map(move |&b| a | b));
    let tells = |&digits: &DigitSet| {
        let members = letters.iter().filter(|letter| letter.is_within(digits)).count() as u32;
        let loses = |letter: &DigitSet| !letter.is_within(digits) && !(*letter & digits).is_empty();
        members > digits.len() || members == digits.len() && letters.iter().any(loses)
    };
    let all = letters.iter().fold(DigitSet::NONE, |all, &digits| all | digits);
    let digits = unions.chain([all]).filter(tells).min_by_key(|digits| digits.len())?;
    Some(Crowd { members: open(group, board).filter(|&variable| board[variable].is_within(digits)).collect(), digits })
}

impl OnlyPlace {
    pub fn finding(&self, board: &Board) -> Option<Finding> {
        Finding::of(board, PLAIN, [(self.variable, DigitSet::only(self.digit))])
    }
}

impl Crowd {
    pub fn finding(&self, group: &[Variable], board: &Board) -> Option<Finding> {
        let effort = PLAIN - 2 + 2 * self.digits.len().min(4);
        if self.members.len() > self.digits.len() as usize {
            return Some(Finding::contradiction(effort));
        }
        let others = open(group, board).filter(|variable| !self.members.contains(variable));
        Finding::of(board, effort, others.map(|variable| (variable, board[variable] - self.digits)))
    }
}

fn open<'a>(group: &'a [Variable], board: &'a Board) -> impl Iterator<Item = Variable> + 'a {
    group.iter().copied().filter(|&variable| board[variable].is_open())
}
