//! Finds a short argument.
//!
//! A first pass takes the most promising split wherever deduction runs out. While work remains, a second pass follows
//! several splits to their ends and keeps the shortest.

mod deduce;
pub(crate) mod line;
pub(crate) mod reader;
mod split;
pub(crate) mod trim;

use alloc::vec::Vec;

use self::deduce::{Care, deduce};
use self::line::{Ending, Line, main_case};
use self::reader::Reader;
use self::split::{Split, promising};
use self::trim::{CASE, SPLIT, drop_moves};
use crate::board::{Board, Variable};

/// The work after which it gives up, and that after which it stops looking for a shorter argument.
const MOST_WORK: u64 = 100_000_000;
const POLISHING_WORK: u64 = 1_000_000;
/// The splits that the second pass compares.
const BREADTH: usize = 3;
/// The most splits on the way to one ending.
const DEEPEST: usize = 24;

/// An argument that ends at exactly these solutions, unless that takes too much work.
pub(crate) fn prove(reader: &mut Reader<'_>, board: &Board, solutions: &[Vec<u8>]) -> Option<Line> {
    let mut prover = Prover { start: reader.work, reader, solutions };
    let first = prover.line(board, 1, 0)?;
    let may_improve = matches!(first.0.end, Ending::Split(..)) && prover.work() < POLISHING_WORK;
    let second = may_improve.then(|| prover.line(board, BREADTH, 0)).flatten();
    Some(second.filter(|second| second.1 < first.1).unwrap_or(first).0)
}

/// The deductions that need no cases, as far as they leave a letter or an unknown digit one or two digits.
pub(crate) fn opening(reader: &mut Reader<'_>, board: &Board) -> Line {
    let deduction = deduce(reader, board.clone(), Care::Thorough);
    let end = deduction.board.map_or(Ending::Contradiction, |board| {
        let places = board.0.into_iter().take(reader.model.cast.places).enumerate();
        Ending::Open(places.filter(|(_, digits)| digits.len() <= 2).collect())
    });
    let mut line = Line { moves: deduction.moves, end };
    drop_moves(reader, &mut line, board);
    line
}

/// The start of a line, as far as the first of the `wanted` variables that it fixes; and that variable.
pub(crate) fn until_a_digit(
    reader: &mut Reader<'_>,
    Line { mut moves, end }: Line,
    mut board: Board,
    wanted: &[Variable],
) -> Option<(Line, Variable)> {
    for made in 0..=moves.len() {
        if let Some(&found) = wanted.iter().find(|&&variable| !board[variable].is_open()) {
            moves.truncate(made);
            return Some((Line { moves, end: Ending::Open([(found, board[found])].into()) }, found));
        }
        moves.get(made).is_none_or(|step| step.make(reader, &mut board)).then_some(())?;
    }
    let Ending::Split(variable, mut cases) = end else { return None };
    let (digits, main) = cases.remove(main_case(&cases)?);
    board.narrow(&reader.model.cast, [(variable, digits)]).ok()?;
    let (main, found) = until_a_digit(reader, main, board, wanted)?;
    cases.push((digits, main));
    Some((Line { moves, end: Ending::Split(variable, cases) }, found))
}

struct Prover<'a, 'model> {
    reader: &'a mut Reader<'model>,
    solutions: &'a [Vec<u8>],
    start: u64,
}

impl Prover<'_, '_> {
    fn work(&self) -> u64 {
        self.reader.work - self.start
    }

    /// A whole argument from this board, and its effort.
    fn line(&mut self, board: &Board, breadth: usize, depth: usize) -> Option<(Line, u32)> {
        if self.work() > MOST_WORK || depth > DEEPEST {
            return None;
        }
        let deduction = deduce(self.reader, board.clone(), Care::Thorough);
        let end = match deduction.board {
            None => Ending::Contradiction,
            Some(board) if board.is_full(&self.reader.model.cast) => {
                // The solver has the last word: a condition may have been too large to work out.
                let is_here = |digits: &Vec<u8>| digits.iter().zip(&board.0).all(|(&digit, left)| left.has(digit));
                self.solutions.iter().any(is_here).then_some(Ending::Solution)?
            }
            Some(board) => self.best_split(&board, breadth, depth)?,
        };
        let mut line = Line { moves: deduction.moves, end };
        let effort = drop_moves(self.reader, &mut line, board);
        Some((line, effort))
    }

    fn best_split(&mut self, board: &Board, breadth: usize, depth: usize) -> Option<Ending> {
        let breadth = if self.work() < POLISHING_WORK { breadth } else { 1 };
        let mut splits = promising(self.reader, board, breadth).into_iter();
        let mut split = splits.next()?;
        let mut best = self.cases(board, &split, 1, depth, u32::MAX)?;
        for other in splits {
            if self.work() < POLISHING_WORK
                && let Some(better) = self.cases(board, &other, 1, depth, best.1)
            {
                (split, best) = (other, better);
            }
        }
        let splits_again = |(_, line): &(_, Line)| matches!(line.end, Ending::Split(..));
        if breadth > 1 && self.work() < POLISHING_WORK && best.0.iter().any(splits_again) {
            best = self.cases(board, &split, breadth, depth, best.1).unwrap_or(best);
        }
        Some(Ending::Split(split.variable, best.0))
    }

    /// Each case followed to its end, and their effort, if that is below `bar`.
    fn cases(
        &mut self,
        board: &Board,
        split: &Split,
        breadth: usize,
        depth: usize,
        bar: u32,
    ) -> Option<(Vec<(crate::digits::Digits, Line)>, u32)> {
        let (mut cases, mut effort) = (Vec::new(), SPLIT);
        for &digits in &split.cases {
            let mut board = board.clone();
            let (line, own) = match board.narrow(&self.reader.model.cast, [(split.variable, digits)]) {
                Ok(()) => self.line(&board, breadth, depth + 1)?,
                Err(_) => (Line::ending_in(Ending::Contradiction), 0),
            };
            effort = Some(effort + CASE + own).filter(|&effort| effort < bar)?;
            cases.push((digits, line));
        }
        Some((cases, effort))
    }
}
