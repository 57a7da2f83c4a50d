//! How large and how small each side of an equation between digits can be.
//!
//! In `S + 1 + carry = O + 10`, the left side is at most 11, so `O` is at most 1.

use alloc::vec::Vec;

use verbal_core::DigitSet;

use super::linear::{Linear, Weighted};
use super::{FEW, Finding};
use crate::board::{Board, Taken, Variable, Variables};
use crate::end::End;

/// With more open terms than this on a side, its letters' digits are pooled rather than arranged in every way.
const ARRANGED: usize = 5;

/// The open terms on one side of an equation, perhaps without one of them.
#[derive(Clone, Copy)]
pub(crate) struct Side<'a> {
    pub variables: &'a Variables,
    pub board: &'a Board,
    pub all: &'a [Weighted],
    /// The left side has the positive weights.
    pub is_left: bool,
    pub without: Option<Variable>,
}

impl Linear {
    /// The left side and the right. The left and what is [known](Self::known) add up to the right.
    pub fn sides<'a>(&'a self, variables: &'a Variables, board: &'a Board) -> [Side<'a>; 2] {
        [true, false].map(|is_left| Side { variables, board, all: &self.terms, is_left, without: None })
    }

    /// The least and the most that the open terms of each side can come to, judging by the other side.
    pub fn room(&self, variables: &Variables, board: &Board) -> [[i64; 2]; 2] {
        let [left, right] = self.sides(variables, board);
        let known = self.known(board);
        [End::BOTH.map(|end| right.extreme(end) - known), End::BOTH.map(|end| left.extreme(end) + known)]
    }

    pub fn by_size(&self, variables: &Variables, board: &Board) -> Option<Finding> {
        let setting_up = self.effort(variables, board)?;
        // With one term open, working it out is plainer.
        let open = Some(self.open(board).count()).filter(|&open| open >= 2)?;
        let effort = setting_up + open.saturating_sub(FEW) as u32 * 2;
        let room = self.room(variables, board);
        let known = self.known(board);
        let slack = (room[1][1] - known - room[0][0]).min(room[0][1] + known - room[1][0]);
        if slack < 0 {
            return Some(Finding::contradiction(effort));
        }
        // While the carry out is open, a column only "ends in" a digit, and that carry is the one thing to ask about.
        let carry_out = self.open(board).find(|term| variables.is_carry(term.variable) && term.weight < -1);
        let sides = self.sides(variables, board);
        let possible = self.open(board).filter(|term| carry_out.is_none_or(|out| out.variable == term.variable));
        let possible = possible.filter(|term| term.weight.abs() * i64::from(board[term.variable].most()) > slack);
        let possible = possible.map(|term| {
            let side = usize::from(term.weight < 0);
            let [least, most] = End::BOTH.map(|end| sides[side].limit(term, end, room[side]));
            (term.variable, DigitSet::up_to(most) - DigitSet::up_to(least - 1))
        });
        Finding::of(board, effort, possible)
    }
}

impl Side<'_> {
    /// From the heaviest, with their weights made positive.
    pub fn terms(self) -> impl Iterator<Item = Weighted> + Clone {
        let kept = self.all.iter().filter(move |term| self.has(term));
        kept.map(|&term| Weighted { weight: term.weight.abs(), ..term })
    }

    pub fn less(self, variable: Variable) -> Self {
        Self { without: Some(variable), ..self }
    }

    /// The least or most that the digit of one of its terms can be, if it must come to something in `room`.
    pub fn limit(self, term: Weighted, end: End, room: [i64; 2]) -> i64 {
        let share = room[end as usize] - self.less(term.variable).extreme(end.other());
        match (term.weight.abs(), end) {
            (1, _) => share,
            (weight, End::Least) => (share + weight - 1).div_euclid(weight),
            (weight, End::Most) => share.div_euclid(weight),
        }
    }

    /// A bound on what it comes to.
    pub fn extreme(self, end: End) -> i64 {
        let mut total = 0;
        let mut ends = DigitSet::NONE;
        let mut is_contested = false;
        for Weighted { variable, weight } in self.terms() {
            let digit = end.of(self.board[variable]);
            total += weight * i64::from(digit);
            if !self.variables.is_carry(variable) {
                is_contested |= ends.has(digit);
                ends |= DigitSet::only(digit);
            }
        }
        if !is_contested {
            total
        } else if self.terms().count() <= ARRANGED {
            self.arrange(end, Taken::default()).unwrap_or(total)
        } else {
            self.total(&self.extreme_digits(end))
        }
    }

    /// A digit for each of its terms, which together give the [`extreme`](Self::extreme).
    pub fn extreme_digits(self, end: End) -> Vec<(Variable, u8)> {
        let plain: Vec<_> = self.terms().map(|term| (term.variable, end.of(self.board[term.variable]))).collect();
        if plain.len() <= ARRANGED {
            return self.arranged_digits(end).unwrap_or(plain);
        }
        let is_tighter = |pooled: &Vec<_>| (self.total(pooled) > self.total(&plain)) == (end == End::Least);
        self.pooled_digits(end).filter(is_tighter).unwrap_or(plain)
    }

    fn has(self, term: &Weighted) -> bool {
        (term.weight > 0) == self.is_left && self.board[term.variable].is_open() && Some(term.variable) != self.without
    }

    fn total(self, digits: &[(Variable, u8)]) -> i64 {
        self.terms().zip(digits).map(|(term, &(_, digit))| term.weight * i64::from(digit)).sum()
    }

    /// Its first term, and the side that the later ones make.
    fn split_first(self) -> Option<(Weighted, Self)> {
        let at = self.all.iter().position(|term| self.has(term))?;
        Some((self.all[at], Self { all: &self.all[at + 1..], ..self }))
    }

    /// The least or most that it comes to with different digits, if there are enough.
    fn arrange(self, end: End, taken: Taken) -> Option<i64> {
        if self.split_first().is_none() { Some(0) } else { self.best_first_digit(end, taken).map(|(total, _)| total) }
    }

    /// What [`arrange`](Self::arrange) gives, and the first term's digit in that.
    ///
    /// A term need only try its best digit and, for each later term that might want that, the next best.
    fn best_first_digit(self, end: End, taken: Taken) -> Option<(i64, u8)> {
        let (Weighted { variable, weight }, later) = self.split_first()?;
        let rivals = later.terms().filter(|term| self.variables.differ(variable, term.variable)).count();
        let mut free = self.board[variable] - self.variables.barred(taken, variable);
        let mut best: Option<(i64, u8)> = None;
        for _ in 0..(rivals + 1).min(free.len() as usize) {
            let digit = end.of(free);
            free = free.without(digit);
            let Some(rest) = later.arrange(end, self.variables.take(taken, variable, digit)) else { continue };
            let total = rest + weight.abs() * i64::from(digit);
            if best.is_none_or(|(best, _)| if end == End::Most { total > best } else { total < best }) {
                best = Some((total, digit));
            }
        }
        best
    }

    fn arranged_digits(mut self, end: End) -> Option<Vec<(Variable, u8)>> {
        let mut taken = Taken::default();
        let mut digits = Vec::new();
        while let Some((term, later)) = self.split_first() {
            let (_, digit) = self.best_first_digit(end, taken)?;
            digits.push((term.variable, digit));
            taken = self.variables.take(taken, term.variable, digit);
            self = later;
        }
        Some(digits)
    }

    /// Gives the heaviest letter the best digit that any of them has, the next letter the next best, and so on.
    ///
    /// Letters that differ can do no better: swapping any two digits toward this order only moves the total this way.
    fn pooled_digits(self, end: End) -> Option<Vec<(Variable, u8)>> {
        let is_pooled = |variable| variable < self.variables.letters && self.variables.differ(variable, variable);
        let pooled = self.terms().filter(|term| is_pooled(term.variable));
        let mut pool = pooled.fold(DigitSet::NONE, |pool, term| pool | self.board[term.variable]);
        let digit_of = |Weighted { variable, .. }| {
            if !is_pooled(variable) {
                return Some((variable, end.of(self.board[variable])));
            }
            let digit = (!pool.is_empty()).then(|| end.of(pool))?;
            pool = pool.without(digit);
            Some((variable, digit))
        };
        self.terms().map(digit_of).collect()
    }
}
