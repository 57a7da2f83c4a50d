//! How large and how small each side of an equation between digits can be.

use alloc::vec::Vec;

use super::linear::{Linear, Term};
use super::{FEW, Finding};
use crate::board::{Board, Cast, Taken, Variable};
use crate::digits::{Digits, End};

/// With more open terms than this on a side, its bounds ignore that letters differ.
const ARRANGED: usize = 5;

/// An equation with the known digits put in: `sides[0] + constant = sides[1]`, with positive weights.
pub(crate) struct Sides {
    pub sides: [Vec<Term>; 2],
    pub constant: i64,
}

/// That size holds a variable to one side of a limit.
pub(crate) struct Bound {
    /// The least or most that the other side comes to, and the opposite for the variable's own side without it.
    pub other: i64,
    pub rest: i64,
    pub limit: i64,
}

impl Linear {
    pub fn sides(&self, board: &Board) -> Sides {
        let (mut left, constant) = self.reduced(board);
        let right = left.extract_if(.., |term| term.weight < 0).map(|term| Term { weight: -term.weight, ..term });
        let right = right.collect();
        Sides { sides: [left, right], constant }
    }

    pub fn by_size(&self, cast: &Cast, board: &Board) -> Option<Finding> {
        let sides = self.sides(board);
        let open = sides.sides[0].len() + sides.sides[1].len();
        // With one term open, working it out is plainer.
        if open < 2 {
            return None;
        }
        let effort = self.effort(cast, board) + 2 + open.saturating_sub(FEW) as u32 * 2;
        let ranges = [0, 1].map(|side| End::BOTH.map(|end| sides.extreme(cast, board, side, None, end)));
        if ranges[0][0] > ranges[1][1] || ranges[1][0] > ranges[0][1] {
            return Some(Finding::contradiction(effort));
        }
        let slack = (ranges[0][1] - ranges[1][0]).min(ranges[1][1] - ranges[0][0]);
        let terms = (0..2).flat_map(|side| sides.sides[side].iter().map(move |&term| (side, term)));
        let is_heavy = |term: Term| term.weight * i64::from(board[term.variable].most()) > slack;
        let possible = terms.filter(|&(_, term)| is_heavy(term)).map(|(side, term)| {
            let [least, most] = End::BOTH.map(|end| sides.bound(cast, board, side, term, end, ranges[1 - side]).limit);
            (term.variable, Digits::up_to(most) - Digits::up_to(least - 1))
        });
        Finding::of(board, effort, possible)
    }
}

impl Sides {
    /// The constant is written on the side where it is positive.
    pub fn constant_of(&self, side: usize) -> i64 {
        (if side == 0 { self.constant } else { -self.constant }).max(0)
    }

    /// The least or most that a side comes to, perhaps without one of its terms.
    pub fn extreme(&self, cast: &Cast, board: &Board, side: usize, without: Option<Variable>, end: End) -> i64 {
        let terms = &self.sides[side];
        let plain = || {
            let kept = terms.iter().filter(|term| Some(term.variable) != without);
            kept.map(|term| term.weight * i64::from(board[term.variable].end(end))).sum()
        };
        let arranged = (terms.len() <= ARRANGED).then(|| arrange(cast, board, terms, without, end, Taken::default()));
        arranged.flatten().unwrap_or_else(plain) + if side == 0 { self.constant } else { 0 }
    }

    /// The least or most that a term's digit can be, if the other side lies in `range`.
    pub fn bound(&self, cast: &Cast, board: &Board, side: usize, term: Term, end: End, range: [i64; 2]) -> Bound {
        let (other, rest) = (range[end as usize], self.extreme(cast, board, side, Some(term.variable), end.other()));
        let rounding = if end == End::Least { term.weight - 1 } else { 0 };
        Bound { other, rest, limit: (other - rest + rounding).div_euclid(term.weight) }
    }
}

/// The least or most that terms come to with different digits.
///
/// A term need only try its best digit and, for each later term that might want that, the next best.
fn arrange(
    cast: &Cast,
    board: &Board,
    terms: &[Term],
    without: Option<Variable>,
    end: End,
    taken: Taken,
) -> Option<i64> {
    let Some((&Term { variable, weight }, later)) = terms.split_first() else { return Some(0) };
    if Some(variable) == without {
        return arrange(cast, board, later, without, end, taken);
    }
    let rivals = later.iter().filter(|term| Some(term.variable) != without && cast.differ(variable, term.variable));
    let (mut digits, mut best) = (board[variable] - cast.barred(taken, variable), None);
    for _ in 0..=rivals.count() {
        if digits.is_empty() {
            break;
        }
        let digit = digits.end(end);
        digits = digits - Digits::only(digit);
        let rest = arrange(cast, board, later, without, end, cast.take(taken, variable, digit));
        let total = rest.map(|rest| rest + weight * i64::from(digit));
        let both = best.into_iter().chain(total);
        best = if end == End::Most { both.max() } else { both.min() };
    }
    best
}
