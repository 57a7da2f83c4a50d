//! Gives a few open variables each of their digits in turn.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::board::{Board, Taken, Variable, Variables};

/// The digit of every known variable, with the least of each open one.
pub(crate) fn known_digits(variables: &Variables, board: &Board) -> Vec<u8> {
    board.0[..variables.places].iter().map(|digits| digits.least()).collect()
}

/// How many ways there are at most to fill these variables.
pub(crate) fn tries(board: &Board, open: &[Variable]) -> u32 {
    open.iter().fold(1, |ways, &variable| board[variable].len().saturating_mul(ways))
}

/// Calls `visit` with `digits` filled in each way that keeps letters different.
pub(crate) fn each_way(
    (variables, board): (&Variables, &Board),
    open: &[Variable],
    digits: &mut [u8],
    taken: Taken,
    visit: &mut impl FnMut(&mut [u8], Taken) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Some((&variable, later)) = open.split_first() else { return visit(digits, taken) };
    (board[variable] - variables.barred(taken, variable)).into_iter().try_for_each(|digit| {
        digits[variable] = digit;
        each_way((variables, board), later, digits, variables.take(taken, variable, digit), visit)
    })
}
