//! Follows clues, the most rewarding first, until none tells anything new.

use alloc::vec::Vec;

use super::line::Move;
use super::reader::Reader;
use crate::board::{Board, Cast};
use crate::clue::Finding;

/// What a step gains by fixing a letter, or a carry, by halving some digits, and by ending the line.
const LETTER: u32 = 500;
const CARRY: u32 = 300;
const HALF: u32 = 50;
const CONTRADICTION: u32 = 3000;

/// How far to look before taking a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Care {
    /// The other clues are read only when no obvious one tells anything.
    Hasty,
    /// Only obvious steps that gain much are taken, as by someone who would rather try cases.
    Impatient,
    /// Every clue is read.
    Thorough,
}

pub(crate) struct Deduction {
    pub moves: Vec<Move>,
    /// A guess at the effort of the moves that will be needed.
    pub effort: u32,
    /// It is `None` after a contradiction.
    pub board: Option<Board>,
}

pub(crate) fn deduce(reader: &mut Reader<'_>, mut board: Board, care: Care) -> Deduction {
    let (cast, mut moves, mut effort) = (&reader.model.cast, Vec::new(), 0);
    loop {
        let clue = match care {
            Care::Hasty => best_clue(reader, &board, care).or_else(|| best_clue(reader, &board, Care::Thorough)),
            Care::Impatient | Care::Thorough => best_clue(reader, &board, care),
        };
        let Some((clue, finding)) = clue.and_then(|clue| Some((clue, reader.read(clue, &board)?))) else {
            return Deduction { moves, effort, board: Some(board) };
        };
        effort += if gain(cast, &board, finding) >= CARRY { finding.effort } else { finding.effort / 3 };
        moves.push(Move { clue, targets: finding.leaves.iter().map(|&(variable, _)| variable).collect() });
        if finding.is_contradiction() || board.narrow(cast, finding.leaves.iter().copied()).is_err() {
            return Deduction { moves, effort, board: None };
        }
    }
}

fn best_clue(reader: &mut Reader<'_>, board: &Board, care: Care) -> Option<usize> {
    let model = reader.model;
    let clues = (0..model.clues.len()).filter(|&clue| care == Care::Thorough || model.clues[clue].is_obvious());
    let prices = clues.filter_map(|clue| {
        let finding = reader.read(clue, board)?;
        let gain = Some(gain(&model.cast, board, finding)).filter(|&gain| care != Care::Impatient || gain >= HALF)?;
        Some((u64::from(finding.effort).pow(2) * 1000 / u64::from(gain), clue))
    });
    prices.min().map(|(_, clue)| clue)
}

fn gain(cast: &Cast, board: &Board, finding: &Finding) -> u32 {
    let gains = finding.leaves.iter().map(|&(variable, left)| match (left.is_open(), cast.is_carry(variable)) {
        (true, _) => 100 - 100 * left.len() / board[variable].len(),
        (false, true) => CARRY,
        (false, false) => LETTER,
    });
    if finding.is_contradiction() { CONTRADICTION } else { gains.sum() }
}
