//! Follows clues, the most rewarding first, until none tells anything new.

use alloc::vec::Vec;

use super::branch::Move;
use super::reader::Reader;
use crate::board::{Board, Variables};
use crate::clue::{Finding, PLAIN, Tier};

/// What a step gains by fixing a letter, or a carry, and by ending the branch. Striking out digits gains their percentage.
const LETTER: u32 = 500;
const CARRY: u32 = 300;
const CONTRADICTION: u32 = 3000;

/// How far to look before taking a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Care {
    /// Only plain steps that fix something are taken, as by someone who would rather try cases.
    Impatient,
    /// Subtle clues are read unless another soon fixes something.
    Thorough,
}

pub(crate) struct Deduction {
    pub moves: Vec<Move>,
    /// It is `None` after a contradiction.
    pub board: Option<Board>,
}

/// A clue that tells something.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    /// The lower the better.
    price: u64,
    clue: usize,
    /// It fixes something with little effort.
    is_bargain: bool,
}

pub(crate) fn deduce(reader: &mut Reader<'_>, mut board: Board, care: Care) -> Deduction {
    let variables = &reader.evidence.variables;
    let mut moves = Vec::new();
    while let Some(clue) = best_clue(reader, &board, care) {
        let Some(finding) = reader.read(clue, &board) else { break };
        moves.push(Move { clue, targets: finding.leaves.iter().map(|&(variable, _)| variable).collect() });
        if finding.is_contradiction() || board.narrow(variables, finding.leaves.iter().copied()).is_err() {
            return Deduction { moves, board: None };
        }
    }
    Deduction { moves, board: Some(board) }
}

/// Takes whatever the plainer clues tell, in any order, which is far quicker than choosing among them.
///
/// It gives a guess at the effort of the moves that would be needed, and the board, unless that is impossible.
pub(crate) fn glance(reader: &mut Reader<'_>, mut board: Board) -> (u32, Option<Board>) {
    let evidence = reader.evidence;
    let mut effort = 0;
    let mut tier = Tier::Routine;
    loop {
        let before = effort;
        for &clue in &evidence.tiers[tier as usize] {
            let Some(finding) = reader.read(clue, &board) else { continue };
            let gain = gain(&evidence.variables, &board, finding);
            effort += if gain >= CARRY { finding.effort } else { finding.effort / 3 };
            if finding.is_contradiction() || board.narrow(&evidence.variables, finding.leaves.iter().copied()).is_err()
            {
                return (effort, None);
            }
        }
        tier = match tier {
            _ if effort > before => Tier::Routine,
            Tier::Routine => Tier::Noticed,
            Tier::Noticed | Tier::Subtle => return (effort, Some(board)),
        };
    }
}

fn best_clue(reader: &mut Reader<'_>, board: &Board, care: Care) -> Option<usize> {
    let evidence = reader.evidence;
    let mut best: Option<Offer> = None;
    for tier in Tier::ALL {
        if best.is_some_and(|offer| offer.is_bargain) || tier == Tier::Subtle && care == Care::Impatient {
            break;
        }
        let offers = evidence.tiers[tier as usize].iter().filter_map(|&clue| {
            let finding = reader.read(clue, board)?;
            let gain = Some(gain(&evidence.variables, board, finding))
                .filter(|&gain| care != Care::Impatient || gain >= CARRY)?;
            let price = u64::from(finding.effort).pow(2) * 1000 / u64::from(gain);
            let little = if tier == Tier::Routine { PLAIN } else { 2 * PLAIN };
            Some(Offer { price, clue, is_bargain: gain >= CARRY && finding.effort <= little })
        });
        best = offers.chain(best).min();
    }
    best.map(|offer| offer.clue)
}

fn gain(variables: &Variables, board: &Board, finding: &Finding) -> u32 {
    let gains = finding.leaves.iter().map(|&(variable, left)| match (left.is_open(), variables.is_carry(variable)) {
        (true, _) => 100 - 100 * left.len() / board[variable].len(),
        (false, true) => CARRY,
        (false, false) => LETTER,
    });
    if finding.is_contradiction() { CONTRADICTION } else { gains.sum() }
}
