//! Weighs an argument by replaying it, and drops what its conclusion does not use.

use super::branch::{Branch, Ending, main_case};
use super::reader::Reader;
use crate::board::Board;
use crate::clue::Clue;

/// The effort of splitting, and of setting up one case.
pub(crate) const SPLIT: u32 = 18;
pub(crate) const CASE: u32 = 3;

/// The effort of remembering that a variable is down to several digits.
const LIST: u32 = 8;
/// The effort of working out each bound after the first, in a step that argues by size.
const BOUND: u32 = 3;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Weight {
    pub effort: u32,
    /// The effort of the hardest step.
    pub hardest: u32,
    /// How deep cases lie within cases.
    pub depth: u32,
}

/// It is `None` if the branch does not come to its ending from this board.
pub(crate) fn weigh(reader: &mut Reader<'_>, branch: &Branch, mut board: Board) -> Option<Weight> {
    let variables = &reader.evidence.variables;
    let mut weight = Weight::default();
    for step in &branch.moves {
        let is_size = matches!(reader.evidence.clues[step.clue], Clue::ColumnSize(_) | Clue::ProductSize(_));
        let Some(finding) = reader.read(step.clue, &board) else { continue };
        let mut leaves = finding.leaves.iter().copied().filter(|(at, _)| step.targets.contains(at)).peekable();
        if finding.is_contradiction() || leaves.peek().is_some() {
            let lists = leaves.clone().filter(|(_, left)| left.is_open()).count() as u32;
            let bounds = if is_size { (leaves.clone().count() as u32).saturating_sub(1) * BOUND } else { 0 };
            weight.effort += finding.effort + lists * LIST + bounds;
            weight.hardest = weight.hardest.max(finding.effort);
        }
        if finding.is_contradiction() || board.narrow(variables, leaves).is_err() {
            return Some(weight);
        }
    }
    match &branch.end {
        Ending::Contradiction => None,
        Ending::Solution => board.is_full(variables).then_some(weight),
        Ending::Open(goal) => goal.iter().all(|&(at, digits)| board[at].is_within(digits)).then_some(weight),
        Ending::Split(variable, cases) => {
            if !cases.iter().fold(board[*variable], |left, &(digits, _)| left - digits).is_empty() {
                return None;
            }
            let main = main_case(cases);
            weight.effort += SPLIT;
            for (at, (digits, branch)) in cases.iter().enumerate() {
                if (board[*variable] & *digits).is_empty() {
                    continue;
                }
                let mut board = board.clone();
                let own = match board.narrow(variables, [(*variable, *digits)]) {
                    Ok(()) => weigh(reader, branch, board)?,
                    Err(_) => Weight::default(),
                };
                weight.effort += CASE + own.effort;
                weight.hardest = weight.hardest.max(own.hardest);
                weight.depth = weight.depth.max(own.depth + u32::from(main != Some(at)));
            }
            Some(weight)
        }
    }
}

/// Drops each of the branch's own moves that it is no harder without, and gives its effort.
///
/// It is `None`, and drops nothing, if the branch does not come to its ending.
pub(crate) fn drop_moves(reader: &mut Reader<'_>, branch: &mut Branch, board: &Board) -> Option<u32> {
    let mut effort = effort_of(reader, branch, board)?;
    for at in (0..branch.moves.len()).rev() {
        let dropped = branch.moves.remove(at);
        if !is_no_harder(reader, branch, board, &mut effort) {
            branch.moves.insert(at, dropped);
        }
    }
    Some(effort)
}

/// Whether a changed branch still comes to its ending, with at most `effort`. If so, that is brought up to date.
pub(crate) fn is_no_harder(reader: &mut Reader<'_>, branch: &Branch, board: &Board, effort: &mut u32) -> bool {
    let less = effort_of(reader, branch, board).filter(|less| less <= effort);
    *effort = less.unwrap_or(*effort);
    less.is_some()
}

/// It is `None` if the branch does not come to its ending.
pub(crate) fn effort_of(reader: &mut Reader<'_>, branch: &Branch, board: &Board) -> Option<u32> {
    weigh(reader, branch, board.clone()).map(|weight| weight.effort)
}
