//! Follows deductions and cases to the end.
//!
//! A first pass takes the most promising split wherever deduction runs out. While work remains, a second pass follows
//! several splits to their ends, also from before the more laboured deductions, and keeps the easiest.

use alloc::vec::Vec;

use super::deduce::{Care, deduce};
use super::line::{Ending, Line, Move};
use super::reader::Reader;
use super::split::{Split, promising};
use super::trim::{CASE, SPLIT, drop_moves, effort_of};
use crate::board::Board;
use crate::clue::PLAIN;
use crate::digits::Digits;

/// The work after which it gives up, and that after which it stops looking for an easier argument.
const MOST_WORK: u64 = 100_000_000;
const POLISHING_WORK: u64 = 1_000_000;
/// The splits that the second pass compares.
const BREADTH: usize = 3;
/// The most splits on the way to one ending.
const DEEPEST: usize = 24;
/// No cases are looked for in place of deductions that take less effort than this.
const LABOURED: u32 = 10 * PLAIN;

/// An argument that ends at exactly these solutions, unless the first pass needs too much work or `most` effort.
pub(crate) fn prove(reader: &mut Reader<'_>, board: &Board, solutions: &[Vec<u8>], most: u32) -> Option<Line> {
    let mut prover = Prover { start: reader.work, reader, solutions };
    let first = prover.line(board, Quest { is_polishing: false, depth: 0, bar: most })?;
    let quest = Quest { is_polishing: true, depth: 0, bar: u32::MAX };
    let second = (first.1 >= LABOURED && prover.has_time()).then(|| prover.line(board, quest)).flatten();
    Some(second.filter(|second| second.1 < first.1).unwrap_or(first).0)
}

struct Prover<'a, 'model> {
    reader: &'a mut Reader<'model>,
    solutions: &'a [Vec<u8>],
    start: u64,
}

/// What kind of line is looked for.
#[derive(Clone, Copy)]
struct Quest {
    is_polishing: bool,
    depth: usize,
    /// Cases that take this much effort are of no use.
    bar: u32,
}

/// A line, and its effort.
type Proof = (Line, u32);

/// Where deduction has stopped, and a way to go on.
struct Fork {
    moves: Vec<Move>,
    board: Board,
    split: Split,
}

impl Prover<'_, '_> {
    fn has_time(&self) -> bool {
        self.reader.work - self.start < POLISHING_WORK
    }

    fn line(&mut self, start: &Board, quest: Quest) -> Option<Proof> {
        if self.reader.work - self.start > MOST_WORK || quest.depth > DEEPEST {
            return None;
        }
        let is_polishing = quest.is_polishing && self.has_time();
        let (thorough, mut best, mut forks) = (deduce(self.reader, start.clone(), Care::Thorough), None, Vec::new());
        match thorough.board {
            None => best = Some(self.trimmed(start, thorough.moves, Ending::Contradiction)),
            Some(board) if board.is_full(&self.reader.model.cast) => {
                // The solver has the last word: a condition may have been too large to work out.
                let is_here = |digits: &Vec<u8>| digits.iter().zip(&board.0).all(|(&digit, left)| left.has(digit));
                self.solutions.iter().any(is_here).then_some(())?;
                best = Some(self.trimmed(start, thorough.moves, Ending::Solution));
            }
            Some(board) => forks = self.forks(&thorough.moves, &board, if is_polishing { BREADTH } else { 1 }),
        }
        if is_polishing && best.as_ref().is_none_or(|(_, effort)| *effort >= LABOURED) {
            let impatient = deduce(self.reader, start.clone(), Care::Impatient);
            let open = impatient.board.filter(|board| forks.first().is_none_or(|fork| fork.board != *board));
            forks.extend(open.into_iter().flat_map(|board| self.forks(&impatient.moves, &board, BREADTH - 1)));
        }
        let mut chosen = None;
        for fork in forks {
            if (best.is_none() || self.has_time()) && self.improve(&mut best, start, &fork, quest, false) {
                chosen = Some(fork);
            }
        }
        if let Some(fork) = chosen.filter(|_| is_polishing && self.has_time()) {
            self.improve(&mut best, start, &fork, quest, true);
        }
        best
    }

    fn forks(&mut self, moves: &[Move], board: &Board, wanted: usize) -> Vec<Fork> {
        let fork = |split| Fork { moves: moves.to_vec(), board: board.clone(), split };
        promising(self.reader, board, wanted).into_iter().map(fork).collect()
    }

    /// Whether the fork leads to an easier line than the best so far, which it then replaces.
    fn improve(&mut self, best: &mut Option<Proof>, start: &Board, fork: &Fork, quest: Quest, polish: bool) -> bool {
        let effort = best.as_ref().map_or(u32::MAX, |(_, effort)| *effort);
        let quest = Quest { is_polishing: polish, depth: quest.depth + 1, bar: quest.bar.min(effort) };
        let proof = self.cases(fork, quest).map(|end| self.trimmed(start, fork.moves.clone(), end));
        proof.filter(|proof| proof.1 < effort).map(|proof| *best = Some(proof)).is_some()
    }

    /// Each case followed to its end. A digit joins an earlier case if the same steps rule out both.
    fn cases(&mut self, Fork { board, split, .. }: &Fork, quest: Quest) -> Option<Ending> {
        let (cast, mut cases, mut effort) = (&self.reader.model.cast, Vec::<(Digits, Proof)>::new(), SPLIT);
        let within = |digits| {
            let mut board = board.clone();
            board.narrow(cast, [(split.variable, digits)]).ok().map(|()| board)
        };
        for &digits in &split.cases {
            let is_short = |proof: &Proof| matches!(proof.0.end, Ending::Contradiction) && !proof.0.moves.is_empty();
            let joined = cases.iter_mut().filter(|(_, proof)| is_short(proof)).find_map(|(others, (line, own))| {
                let both = effort_of(self.reader, line, &within(*others | digits)?);
                (both <= *own + PLAIN).then(|| *others |= digits)
            });
            if joined.is_none() {
                let bar = quest.bar.checked_sub(effort + CASE)?;
                let proof = match within(digits) {
                    Some(board) => self.line(&board, Quest { bar, ..quest }).filter(|proof| proof.1 < bar)?,
                    None => (Line::ending_in(Ending::Contradiction), 0),
                };
                effort += CASE + proof.1;
                cases.push((digits, proof));
            }
        }
        Some(Ending::Split(split.variable, cases.into_iter().map(|(digits, (line, _))| (digits, line)).collect()))
    }

    fn trimmed(&mut self, start: &Board, moves: Vec<Move>, end: Ending) -> Proof {
        let mut line = Line { moves, end };
        let effort = drop_moves(self.reader, &mut line, start);
        (line, effort)
    }
}
