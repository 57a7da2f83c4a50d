//! Finds a short argument, as bare moves and cases.

mod deduce;
pub(crate) mod line;
pub(crate) mod polish;
pub(crate) mod prover;
pub(crate) mod reader;
mod split;
pub(crate) mod trim;

use self::deduce::{Care, deduce};
use self::line::{Ending, Line, main_case};
use self::reader::Reader;
use self::trim::drop_moves;
use crate::board::{Board, Variable};

/// The deductions that need no cases, as far as they fix a carry, or leave a letter one or two digits.
pub(crate) fn opening(reader: &mut Reader<'_>, board: &Board) -> Line {
    let deduction = deduce(reader, board.clone(), Care::Thorough);
    let end = deduction.board.map_or(Ending::Contradiction, |board| {
        let most = |variable| if reader.model.cast.is_carry(variable) { 1 } else { 2 };
        Ending::Open(board.0.into_iter().enumerate().filter(|&(at, digits)| digits.len() <= most(at)).collect())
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
