//! An argument without words.

use alloc::vec::Vec;

use super::reader::Reader;
use crate::board::{Board, Variable};
use verbal_core::DigitSet;

/// Moves, one after another, and what they end in.
#[derive(Clone, Debug)]
pub(crate) struct Branch {
    pub moves: Vec<Move>,
    pub end: Ending,
}

/// A clue is read, and what it tells of these variables is kept. A contradiction is always kept.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub clue: usize,
    pub targets: Vec<Variable>,
}

#[derive(Clone, Debug)]
pub(crate) enum Ending {
    Contradiction,
    Solution,
    /// The branch stops short, once these variables are down to these digits.
    Open(Vec<(Variable, DigitSet)>),
    /// The cases cover all the digits of the variable.
    Split(Variable, Vec<(DigitSet, Branch)>),
}

impl Move {
    /// Whether the board is still possible afterwards.
    pub fn make(&self, reader: &mut Reader<'_>, board: &mut Board) -> bool {
        let variables = &reader.evidence.variables;
        reader.read(self.clue, board).is_none_or(|finding| {
            let leaves = finding.leaves.iter().copied().filter(|(at, _)| self.targets.contains(at));
            !finding.is_contradiction() && board.narrow(variables, leaves).is_ok()
        })
    }
}

impl Branch {
    /// Whether any of these `moves`, or of those in the cases of `end`, reads a clue that is `wanted`.
    pub fn reads(moves: &[Move], end: &Ending, wanted: &dyn Fn(usize) -> bool) -> bool {
        let within = |(_, branch): &(DigitSet, Self)| Self::reads(&branch.moves, &branch.end, wanted);
        moves.iter().any(|step| wanted(step.clue)) || matches!(end, Ending::Split(_, cases) if cases.iter().any(within))
    }

    pub const fn ending_in(end: Ending) -> Self {
        Self { moves: Vec::new(), end }
    }

    /// Whether some part of it does not end in a contradiction.
    pub fn is_alive(&self) -> bool {
        match &self.end {
            Ending::Contradiction => false,
            Ending::Solution | Ending::Open(_) => true,
            Ending::Split(_, cases) => cases.iter().any(|(_, branch)| branch.is_alive()),
        }
    }
}

/// The index of the case that is better told as what remains after the others, if any.
///
/// That is the only one which is alive. Among cases that all fail, it is one that splits again, to keep them shallow.
pub(crate) fn main_case(cases: &[(DigitSet, Branch)]) -> Option<usize> {
    let mut alive = (0..cases.len()).filter(|&at| cases[at].1.is_alive());
    match (alive.next(), alive.next()) {
        (Some(only), None) => Some(only),
        (Some(_), Some(_)) => None,
        (None, _) => (0..cases.len()).filter(|&at| splits(&cases[at].1) > 0).max_by_key(|&at| splits(&cases[at].1)),
    }
}

fn splits(branch: &Branch) -> usize {
    match &branch.end {
        Ending::Split(_, cases) => 1 + cases.iter().map(|(_, branch)| splits(branch)).sum::<usize>(),
        Ending::Contradiction | Ending::Solution | Ending::Open(_) => 0,
    }
}
