//! Finds a short argument, as bare moves and cases.
//!
//! `deduce` follows clues until none tells anything new. `split` then picks something to try each digit of, and
//! `prover` follows the cases. `trim` drops each move that the conclusion does not use, and `polish` each digit.

pub(crate) mod branch;
mod deduce;
pub(crate) mod polish;
pub(crate) mod prover;
pub(crate) mod reader;
mod split;
pub(crate) mod trim;

use alloc::vec::Vec;

use self::branch::{Branch, Ending, main_case};
use self::deduce::{Care, deduce};
use self::reader::Reader;
use self::trim::drop_moves;
use crate::board::{Board, Variable};

/// The deductions that need no cases, as far as they fix a carry, or leave a letter one or two digits.
pub(crate) fn opening(reader: &mut Reader<'_>, board: &Board) -> Branch {
    let deduction = deduce(reader, board.clone(), Care::Thorough);
    let end = deduction.board.map_or(Ending::Contradiction, |board| {
        let most = |variable| if reader.evidence.variables.is_carry(variable) { 1 } else { 2 };
        Ending::Open(board.0.into_iter().enumerate().filter(|&(at, digits)| digits.len() <= most(at)).collect())
    });
    let mut branch = Branch { moves: deduction.moves, end };
    if drop_moves(reader, &mut branch, board).is_some() { branch } else { Branch::ending_in(Ending::Open(Vec::new())) }
}

/// The start of a branch, as far as the first of the `wanted` variables that it fixes; and that variable.
pub(crate) fn until_a_digit(
    reader: &mut Reader<'_>,
    Branch { mut moves, end }: Branch,
    mut board: Board,
    wanted: &[Variable],
) -> Option<(Branch, Variable)> {
    for made in 0..=moves.len() {
        // A digit that the last move gives comes before one that it only leaves over.
        let given = moves[..made].last().into_iter().flat_map(|last| &last.targets).filter(|at| wanted.contains(at));
        if let Some(&found) = given.chain(wanted).find(|&&variable| !board[variable].is_open()) {
            moves.truncate(made);
            return Some((Branch { moves, end: Ending::Open([(found, board[found])].into()) }, found));
        }
        moves.get(made).is_none_or(|step| step.make(reader, &mut board)).then_some(())?;
    }
    let Ending::Split(variable, mut cases) = end else { return None };
    let (digits, main) = cases.remove(main_case(&cases)?);
    board.narrow(&reader.evidence.variables, [(variable, digits)]).ok()?;
    let (main, found) = if wanted.contains(&variable) && !digits.is_open() {
        (Branch::ending_in(Ending::Open(Vec::new())), variable)
    } else {
        until_a_digit(reader, main, board, wanted)?
    };
    cases.push((digits, main));
    Some((Branch { moves, end: Ending::Split(variable, cases) }, found))
}
