//! Follows deductions and cases to the end.
//!
//! A first pass takes the most promising split wherever deduction runs out. While work remains, a second pass follows
//! several splits to their ends, also from before the more laboured deductions, and keeps the easiest.

use alloc::vec::Vec;

use verbal_core::DigitSet;

use super::branch::{Branch, Ending, Move};
use super::deduce::{Care, deduce};
use super::reader::Reader;
use super::split::{Split, promising};
use super::trim::{CASE, SPLIT, drop_moves, effort_of};
use crate::board::Board;
use crate::clue::{PLAIN, ROUTINE};

/// The work after which it gives up, and that after which it stops looking for an easier argument.
const MOST_WORK: u64 = 60_000_000;
const COMPARING_WORK: u64 = 100_000;
/// The splits that the second pass compares.
const BREADTH: usize = 3;
/// The most splits on the way to one ending.
const DEEPEST: usize = 24;
/// No cases are looked for in place of deductions that take less effort than this.
const LABOURED: u32 = 3 * PLAIN;
/// Few moves take more effort than this, so cases that do cannot replace one.
const WORTH_A_MOVE: u32 = 4 * PLAIN;

/// Finds arguments that end at exactly some solutions.
pub(crate) struct Prover<'a, 'puzzle> {
    reader: &'a mut Reader<'puzzle>,
    solutions: &'a [Vec<u8>],
    /// The reader's work when it began.
    start: u64,
}

/// A branch that has been replayed to its ending.
pub(crate) struct Proof {
    pub branch: Branch,
    effort: u32,
}

/// How hard to look for a branch, and when to give up.
#[derive(Clone, Copy)]
struct Limits {
    compares_splits: bool,
    /// The splits so far.
    depth: usize,
    /// Cases that take this much effort are of no use.
    bar: u32,
}

/// Where deduction has stopped, and a way to go on.
struct Fork {
    moves: Vec<Move>,
    board: Board,
    split: Split,
}

impl<'a, 'puzzle> Prover<'a, 'puzzle> {
    pub fn new(reader: &'a mut Reader<'puzzle>, solutions: &'a [Vec<u8>]) -> Self {
        Self { start: reader.work, reader, solutions }
    }

    /// It is `None` if that needs too much work, or cases with the `most` effort.
    pub fn first_pass(&mut self, board: &Board, most: u32) -> Option<Proof> {
        self.branch(board, Limits { compares_splits: false, depth: 0, bar: most })
    }

    /// An easier proof than the `first`, if one is soon found.
    pub fn second_pass(&mut self, board: &Board, first: &Proof) -> Option<Proof> {
        let limits = Limits { compares_splits: true, depth: 0, bar: first.effort };
        let second = (first.effort >= LABOURED && self.may_compare()).then(|| self.branch(board, limits))?;
        second.filter(|second| second.effort < first.effort)
    }

    pub fn reader(&mut self) -> &mut Reader<'puzzle> {
        self.reader
    }

    fn may_compare(&self) -> bool {
        self.reader.work - self.start < COMPARING_WORK
    }

    fn branch(&mut self, start: &Board, limits: Limits) -> Option<Proof> {
        if self.reader.work - self.start > MOST_WORK || limits.depth > DEEPEST || self.reader.is_out_of_time() {
            return None;
        }
        let compares = limits.compares_splits && self.may_compare();
        let thorough = deduce(self.reader, start.clone(), Care::Thorough);
        let mut best = None;
        let mut forks = Vec::new();
        match thorough.board {
            None => best = self.trimmed(start, thorough.moves, Ending::Contradiction),
            Some(board) if board.is_full(&self.reader.evidence.variables) => {
                // The solver has the last word: a condition may have been too large to work out.
                let is_here = |digits: &Vec<u8>| digits.iter().zip(&board.0).all(|(&digit, left)| left.has(digit));
                self.solutions.iter().any(is_here).then_some(())?;
                best = self.trimmed(start, thorough.moves, Ending::Solution);
            }
            Some(_) if limits.bar <= SPLIT + 2 * (CASE + ROUTINE) => {}
            Some(board) => forks = self.forks(&thorough.moves, &board, if compares { BREADTH } else { 1 }),
        }
        if compares && best.as_ref().is_none_or(|proof| proof.effort >= LABOURED) {
            let impatient = deduce(self.reader, start.clone(), Care::Impatient);
            let open = impatient.board.filter(|board| forks.first().is_none_or(|fork| fork.board != *board));
            forks.extend(open.into_iter().flat_map(|board| self.forks(&impatient.moves, &board, BREADTH - 1)));
        }
        let mut chosen = None;
        for (at, fork) in forks.into_iter().enumerate() {
            let is_due = at == 0 && best.is_none() || self.may_compare();
            if is_due && self.improve(&mut best, start, &fork, Limits { compares_splits: false, ..limits }) {
                chosen = Some(fork);
            }
        }
        if let Some(fork) = chosen.filter(|_| compares && self.may_compare()) {
            self.improve(&mut best, start, &fork, limits);
        }
        best
    }

    fn forks(&mut self, moves: &[Move], board: &Board, wanted: usize) -> Vec<Fork> {
        let fork = |split| Fork { moves: moves.to_vec(), board: board.clone(), split };
        promising(self.reader, board, wanted).into_iter().map(fork).collect()
    }

    /// Whether the fork leads to an easier branch than the best so far, which it then replaces.
    fn improve(&mut self, best: &mut Option<Proof>, start: &Board, fork: &Fork, limits: Limits) -> bool {
        let bar = best.as_ref().map_or(limits.bar, |best| best.effort.min(limits.bar));
        let end = self.cases(fork, Limits { depth: limits.depth + 1, bar, ..limits });
        let proof = end.and_then(|end| self.trimmed(start, fork.moves.clone(), end));
        let proof = proof.map(|proof| self.widened(start, proof, limits));
        let easier = proof.filter(|proof| best.as_ref().is_none_or(|best| proof.effort < best.effort));
        easier.map(|proof| *best = Some(proof)).is_some()
    }

    /// Each case followed to its end. A digit joins an earlier case if the same steps rule out both.
    fn cases(&mut self, Fork { board, split, .. }: &Fork, limits: Limits) -> Option<Ending> {
        let variables = &self.reader.evidence.variables;
        let mut cases: Vec<(DigitSet, Proof)> = Vec::new();
        let mut effort = SPLIT;
        let within = |digits| {
            let mut board = board.clone();
            board.narrow(variables, [(split.variable, digits)]).ok().map(|()| board)
        };
        for &digits in &split.cases {
            let is_short = |branch: &Branch| matches!(branch.end, Ending::Contradiction) && !branch.moves.is_empty();
            let joined = cases.iter_mut().filter(|(_, proof)| is_short(&proof.branch)).find_map(|(others, proof)| {
                let both = effort_of(self.reader, &proof.branch, &within(*others | digits)?)?;
                (both <= proof.effort + PLAIN / 2).then(|| *others |= digits)
            });
            if joined.is_none() {
                let bar = limits.bar.checked_sub(effort + CASE)?;
                let proof = match within(digits) {
                    Some(board) => self.branch(&board, Limits { bar, ..limits }).filter(|proof| proof.effort < bar)?,
                    None => Proof { branch: Branch::ending_in(Ending::Contradiction), effort: 0 },
                };
                effort += CASE + proof.effort;
                cases.push((digits, proof));
            }
        }
        Some(Ending::Split(split.variable, cases.into_iter().map(|(digits, proof)| (digits, proof.branch)).collect()))
    }

    /// Does without each move that only spares the split a case or two, if following those cases is easier.
    fn widened(&mut self, start: &Board, mut proof: Proof, limits: Limits) -> Proof {
        for at in (0..proof.branch.moves.len()).rev() {
            let wider = self.without_move(start, &proof, at, limits);
            if let Some(wider) = wider.filter(|wider| wider.effort < proof.effort) {
                proof = wider;
            }
        }
        proof
    }

    fn without_move(&mut self, start: &Board, proof: &Proof, at: usize, limits: Limits) -> Option<Proof> {
        let Ending::Split(variable, cases) = &proof.branch.end else { return None };
        proof.branch.moves.get(at).filter(|step| step.targets.contains(variable))?;
        let mut moves = proof.branch.moves.clone();
        moves.remove(at);
        let mut board = start.clone();
        moves.iter().all(|step| step.make(self.reader, &mut board)).then_some(())?;
        let spared = cases.iter().fold(board[*variable], |left, &(digits, _)| left - digits);
        let split = Split { variable: *variable, cases: spared.iter().map(DigitSet::only).collect() };
        let limits = Limits { compares_splits: false, depth: limits.depth + 1, bar: SPLIT + WORTH_A_MOVE };
        let Ending::Split(_, mut all) = self.cases(&Fork { moves: Vec::new(), board, split }, limits)? else {
            return None;
        };
        all.extend(cases.iter().cloned());
        all.sort_by_key(|(digits, _)| digits.least());
        let branch = Branch { moves, end: Ending::Split(*variable, all) };
        Some(Proof { effort: effort_of(self.reader, &branch, start)?, branch })
    }

    fn trimmed(&mut self, start: &Board, moves: Vec<Move>, end: Ending) -> Option<Proof> {
        let mut branch = Branch { moves, end };
        let effort = drop_moves(self.reader, &mut branch, start)?;
        Some(Proof { branch, effort })
    }
}
