//! Weighs an argument by replaying it, and drops what its conclusion does not use.

use super::line::{Ending, Line, main_case};
use super::reader::Reader;
use crate::board::Board;
use crate::clue::{Clue, PLAIN};

/// The effort of splitting, and of setting up one case.
pub(crate) const SPLIT: u32 = PLAIN;
pub(crate) const CASE: u32 = PLAIN / 2;

/// The effort of noting a digit, and of remembering several.
const LEAF: u32 = 1;
const OPEN_LEAF: u32 = 2;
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

/// It is `None` if the line does not come to its ending from this board.
pub(crate) fn weigh(reader: &mut Reader<'_>, line: &Line, mut board: Board) -> Option<Weight> {
    let (cast, mut weight) = (&reader.model.cast, Weight::default());
    for step in &line.moves {
        let is_size = matches!(reader.model.clues[step.clue], Clue::ColumnSize(_) | Clue::ProductSize(_));
        let Some(finding) = reader.read(step.clue, &board) else { continue };
        let mut leaves = finding.leaves.iter().copied().filter(|(at, _)| step.targets.contains(at)).peekable();
        if finding.is_contradiction() || leaves.peek().is_some() {
            let noted = leaves.clone().map(|(_, left)| if left.is_open() { OPEN_LEAF } else { LEAF });
            let bounds = if is_size { (leaves.clone().count() as u32).saturating_sub(1) * BOUND } else { 0 };
            weight.effort += finding.effort + noted.sum::<u32>() + bounds;
            weight.hardest = weight.hardest.max(finding.effort);
        }
        if finding.is_contradiction() || board.narrow(cast, leaves).is_err() {
            return Some(weight);
        }
    }
    match &line.end {
        Ending::Contradiction => None,
        Ending::Solution => board.is_full(cast).then_some(weight),
        Ending::Open(goal) => goal.iter().all(|&(at, digits)| board[at].is_within(digits)).then_some(weight),
        Ending::Split(variable, cases) => {
            if !cases.iter().fold(board[*variable], |left, &(digits, _)| left - digits).is_empty() {
                return None;
            }
            let main = main_case(cases);
            weight.effort += SPLIT;
            for (at, (digits, line)) in cases.iter().enumerate() {
                let mut board = board.clone();
                let own = match board.narrow(cast, [(*variable, *digits)]) {
                    Ok(()) => weigh(reader, line, board)?,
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

/// Drops each of the line's own moves that it is no harder without, and gives its effort.
pub(crate) fn drop_moves(reader: &mut Reader<'_>, line: &mut Line, board: &Board) -> u32 {
    let mut effort = effort_of(reader, line, board);
    for at in (0..line.moves.len()).rev() {
        let dropped = line.moves.remove(at);
        match effort_of(reader, line, board) {
            less if less <= effort => effort = less,
            _ => line.moves.insert(at, dropped),
        }
    }
    effort
}

/// It is the greatest if the line does not come to its ending.
pub(crate) fn effort_of(reader: &mut Reader<'_>, line: &Line, board: &Board) -> u32 {
    weigh(reader, line, board.clone()).map_or(u32::MAX, |weight| weight.effort)
}
