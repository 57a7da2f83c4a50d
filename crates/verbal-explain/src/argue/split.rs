//! Ranks the ways to split into cases, by looking one level ahead.

use alloc::{vec, vec::Vec};

use super::deduce::{Care, deduce};
use super::reader::Reader;
use super::trim::CASE;
use crate::board::{Board, Variable};
use crate::digits::Digits;

/// The most variables that are looked into.
const SHORTLIST: usize = 10;

#[derive(Clone)]
pub(crate) struct Split {
    pub variable: Variable,
    pub cases: Vec<Digits>,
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
    let model = reader.model;
    let mut pull = vec![1_u32; board.0.len()];
    for (_, reads) in model.clues.iter().zip(&model.reads).filter(|(clue, _)| clue.is_obvious()) {
        let open = || reads.iter().filter(|&&variable| board[variable].is_open());
        let share = 1000 / (open().count() as u32).max(1).pow(2);
        open().for_each(|&variable| pull[variable] += share);
    }
    let mut open: Vec<Variable> = (0..board.0.len()).filter(|&variable| board[variable].is_open()).collect();
    open.sort_by_key(|&variable| (board[variable].len() << 20) / pull[variable]);
    let each_digit = |variable| Split { variable, cases: board[variable].into_iter().map(Digits::only).collect() };
    open.into_iter().take(SHORTLIST).map(each_digit).collect()
}

/// It is `None` if it reaches `bar`.
fn expected_effort(reader: &mut Reader<'_>, board: &Board, split: &Split, bar: u64) -> Option<u64> {
    split.cases.iter().try_fold(0, |mut effort, &digits| {
        let mut board = board.clone();
        effort += u64::from(CASE);
        if board.narrow(&reader.model.cast, [(split.variable, digits)]).is_ok() {
            let deduction = deduce(reader, board, Care::Hasty);
            effort += u64::from(deduction.effort) + deduction.board.map_or(0, |board| effort_left(&board));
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
    let (doublings, part) = ((quarters / step).min(40), quarters % step);
    if quarters == 0 { 0 } else { (u64::from(30 * (step + part)) << doublings) / u64::from(step) }
}
