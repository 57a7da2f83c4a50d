//! Ranks the ways to split into cases, by looking one level ahead.

use alloc::{vec, vec::Vec};

use super::deduce::glance;
use super::reader::Reader;
use super::trim::CASE;
use crate::board::{Board, Variable};
use crate::clue::Tier;
use verbal_core::DigitSet;

/// The most variables that are looked into.
const SHORTLIST: usize = 8;

#[derive(Clone)]
pub(crate) struct Split {
    pub variable: Variable,
    pub cases: Vec<DigitSet>,
}

/// The `wanted` most promising splits, from the best.
pub(crate) fn promising(reader: &mut Reader<'_>, board: &Board, wanted: usize) -> Vec<Split> {
    let mut ranked: Vec<(u64, Split)> = Vec::new();
    for split in shortlist(reader, board) {
        let bar = ranked.get(wanted - 1).map_or(u64::MAX, |&(effort, _)| effort);
        if let Some(effort) = expected_effort(reader, board, &split, bar) {
            ranked.insert(ranked.partition_point(|&(better, _)| better <= effort), (effort, split));
        }
    }
    ranked.into_iter().take(wanted).map(|(_, split)| split).collect()
}

/// Those variables come first that have few digits, and stand in many clues with few others open.
fn shortlist(reader: &Reader<'_>, board: &Board) -> Vec<Split> {
    let evidence = reader.evidence;
    let mut pull = vec![1_u32; board.0.len()];
    for (_, reads) in evidence.clues.iter().zip(&evidence.reads).filter(|(clue, _)| clue.tier() < Tier::Subtle) {
        let open = || reads.iter().filter(|&&variable| board[variable].is_open());
        let share = 1000 / (open().count() as u32).max(1).pow(2);
        open().for_each(|&variable| pull[variable] += share);
    }
    let mut open: Vec<Variable> = (0..board.0.len()).filter(|&variable| board[variable].is_open()).collect();
    open.sort_by_key(|&variable| (board[variable].len() << 20) / pull[variable]);
    let each_digit = |variable| Split { variable, cases: board[variable].into_iter().map(DigitSet::only).collect() };
    open.into_iter().take(SHORTLIST).map(each_digit).collect()
}

/// It is `None` if it reaches `bar`.
fn expected_effort(reader: &mut Reader<'_>, board: &Board, split: &Split, bar: u64) -> Option<u64> {
    split.cases.iter().try_fold(0, |mut effort, &digits| {
        let mut board = board.clone();
        effort += u64::from(CASE);
        if board.narrow(&reader.evidence.variables, [(split.variable, digits)]).is_ok() {
            let (spent, left) = glance(reader, board);
            effort += u64::from(spent) + left.map_or(0, |board| effort_left(&board));
        }
        Some(effort).filter(|&effort| effort < bar)
    })
}

/// A guess that grows with the number of ways to fill the board: it doubles for each so many bits.
fn effort_left(board: &Board) -> u64 {
    const BITS_TO_DOUBLE: u32 = 6;
    // A fourth power's logarithm counts quarter bits.
    let quarters: u32 = board.0.iter().map(|digits| digits.len().pow(4).ilog2()).sum();
    let step = 4 * BITS_TO_DOUBLE;
    let doublings = (quarters / step).min(40);
    let part = quarters % step;
    if quarters == 0 { 0 } else { (u64::from(30 * (step + part)) << doublings) / u64::from(step) }
}
