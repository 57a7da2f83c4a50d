//! The last touches to an argument that is about to be told, so that it says only what is used.

use alloc::vec::Vec;

use super::branch::{Branch, Ending, Move};
use super::reader::Reader;
use super::trim::{drop_moves, is_no_harder};
use crate::board::Board;

/// Has each move, in the branch and its cases, tell only of the variables that are used, and no sooner than they are.
///
/// Each change is kept only if the branch still comes to its ending.
pub(crate) fn polish(reader: &mut Reader<'_>, branch: &mut Branch, board: &Board) {
    let Some(effort) = drop_moves(reader, branch, board) else { return };
    let mut polisher = Polisher { reader, branch, board, effort };
    polisher.drop_targets();
    polisher.put_off();
    polisher.join_repeats();
    drop_moves(reader, branch, board);

    let mut board = board.clone();
    let goes_on = branch.moves.iter().all(|step| step.make(reader, &mut board));
    if let (Ending::Split(variable, cases), true) = (&mut branch.end, goes_on) {
        for (digits, branch) in cases {
            let mut board = board.clone();
            if board.narrow(&reader.evidence.variables, [(*variable, *digits)]).is_ok() {
                polish(reader, branch, &board);
            }
        }
    }
}

struct Polisher<'a, 'puzzle> {
    reader: &'a mut Reader<'puzzle>,
    branch: &'a mut Branch,
    board: &'a Board,
    effort: u32,
}

impl Polisher<'_, '_> {
    fn is_no_harder(&mut self) -> bool {
        is_no_harder(self.reader, self.branch, self.board, &mut self.effort)
    }

    /// A letter that a move fixes is always kept: it is worth knowing, and fills a cell in a table of cases.
    fn drop_targets(&mut self) {
        let places = self.reader.evidence.variables.places;
        let mut now = self.board.clone();
        let mut fixed = Vec::new();
        for (at, step) in self.branch.moves.iter().enumerate() {
            step.make(self.reader, &mut now);
            fixed.extend(step.targets.iter().filter(|&&it| it < places && !now[it].is_open()).map(|&it| (at, it)));
        }
        for at in (0..self.branch.moves.len()).rev() {
            for target in (0..self.branch.moves[at].targets.len()).rev() {
                if self.branch.moves[at].targets.len() > 1
                    && !fixed.contains(&(at, self.branch.moves[at].targets[target]))
                {
                    let dropped = self.branch.moves[at].targets.remove(target);
                    if !self.is_no_harder() {
                        self.branch.moves[at].targets.insert(target, dropped);
                    }
                }
            }
        }
    }

    /// Has a move do the work of the next one too, where both read the same clue.
    fn join_repeats(&mut self) {
        for at in (1..self.branch.moves.len()).rev() {
            if self.branch.moves[at - 1].clue == self.branch.moves[at].clue {
                let apart = self.branch.moves.clone();
                let later = self.branch.moves.remove(at);
                self.branch.moves[at - 1].targets.extend(later.targets);
                if !self.is_no_harder() {
                    self.branch.moves = apart;
                }
            }
        }
    }

    /// Makes each move that fixes nothing as late as it can be, and so next to the move that uses it.
    fn put_off(&mut self) {
        let mut now = self.board.clone();
        let mut is_slight =
            |step: &Move| step.make(self.reader, &mut now) && step.targets.iter().all(|&at| now[at].is_open());
        let slight: Vec<usize> = (0..self.branch.moves.len()).filter(|&at| is_slight(&self.branch.moves[at])).collect();
        for first in slight.into_iter().rev() {
            for at in first + 1..self.branch.moves.len() {
                self.branch.moves.swap(at - 1, at);
                if !self.is_no_harder() {
                    self.branch.moves.swap(at - 1, at);
                    break;
                }
            }
        }
    }
}
