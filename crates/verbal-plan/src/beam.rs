//! Beam search, by which every planner chooses the order of its variables.
//!
//! There are too many orders to try them all. So orders grow from the front, and of the *beginnings* of each length
//! only the few that look best are kept. With a width of 2, the letters of `SEND` might go through `S` and `D`, then
//! `SE` and `DN`, and so on. A width of 1 is the greedy choice.

use alloc::vec::Vec;
use core::convert::Infallible;
use core::ops::ControlFlow;

use crate::{first, members};

/// The first few variables of an order.
pub(crate) trait Beginning {
    /// How many variables it has.
    fn length(&self) -> usize;
    /// What it is judged by among those of its length. The least is the best.
    fn outlook(&self) -> f64;
    /// Whether `other` has the same variables. The same search is left after both, so only the better is kept.
    fn is_twin(&self, other: &Self) -> bool;
}

/// The best beginnings so far.
pub(crate) struct Beam<B> {
    width: usize,
    /// For each length, the beginnings with their outlooks, the best first.
    kept: Vec<Vec<(f64, B)>>,
}

impl<B: Beginning> Beam<B> {
    /// The best orders of `length` variables that grow from `start`, the best first, unless `extend` breaks off.
    ///
    /// `extend` is given the beginnings of each length in turn, and [`offer`](Self::offer)s longer ones.
    pub fn search<Stop>(
        start: B,
        length: usize,
        width: usize,
        mut extend: impl FnMut(Vec<B>, &mut Self) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop, Vec<B>> {
        let mut beam = Self { width, kept: (0..=length).map(|_| Vec::new()).collect() };
        beam.offer(start);
        for shorter in 0..length {
            extend(beam.take(shorter), &mut beam)?;
        }
        ControlFlow::Continue(beam.take(length))
    }

    /// Keeps `new` if it is among the best of its length. Gives back the one that lost, whose memory may be reused.
    #[inline]
    pub fn offer(&mut self, new: B) -> Option<B> {
        let outlook = new.outlook();
        let rivals = &mut self.kept[new.length()];
        let place = rivals.partition_point(|&(other, _)| other <= outlook);
        if place == self.width {
            return Some(new);
        }
        let twin = rivals.iter().position(|(_, other)| other.is_twin(&new));
        if twin.is_some_and(|twin| twin < place) {
            return Some(new);
        }
        let last = (rivals.len() == self.width).then(|| self.width - 1);
        let loser = twin.or(last).map(|at| rivals.remove(at).1);
        rivals.insert(place, (outlook, new));
        loser
    }

    fn take(&mut self, length: usize) -> Vec<B> {
        core::mem::take(&mut self.kept[length]).into_iter().map(|(_, beginning)| beginning).collect()
    }
}

/// How many more levels as wide as its last a beginning is charged for. A rough guess, not fitted.
const LEVELS_AHEAD: f64 = 2.0;

/// An order for a vector search, where the cost of a level depends only on which letters are left.
#[derive(Clone, Copy)]
pub(crate) struct LetterOrder {
    pub letters: [u8; 32],
    /// What searching in it is expected to cost.
    pub cost: f64,
    length: u8,
    /// The set of the letters that it does not have yet.
    rest: u32,
    last_level: f64,
}

impl Beginning for LetterOrder {
    fn length(&self) -> usize {
        self.length.into()
    }

    fn outlook(&self) -> f64 {
        self.cost + LEVELS_AHEAD * self.last_level
    }

    fn is_twin(&self, other: &Self) -> bool {
        self.rest == other.rest
    }
}

impl LetterOrder {
    /// The letters as they are numbered.
    pub fn as_numbered(letters: usize, level_cost: impl Fn(u32) -> f64) -> Self {
        let cost = (1..=letters).map(|assigned| level_cost(first(letters) & !first(assigned))).sum();
        Self { letters: core::array::from_fn(|at| at as u8), cost, length: letters as u8, rest: 0, last_level: 0.0 }
    }

    /// The cheapest order found while keeping `width` beginnings of each length.
    pub fn search(letters: usize, width: usize, level_cost: impl Fn(u32) -> f64) -> Self {
        let start = Self { letters: [0; 32], cost: 0.0, length: 0, rest: first(letters), last_level: 0.0 };
        let extend = |orders: Vec<Self>, beam: &mut Beam<Self>| {
            for (at, order) in orders.iter().enumerate() {
                // A letter is not worth an estimate if a cheaper beginning reaches the same set with one more letter.
                let cheaper =
                    orders.iter().enumerate().filter(|&(other, rival)| (rival.cost, other) < (order.cost, at));
                let differences = cheaper.map(|(_, rival)| order.rest & !rival.rest);
                let outdone = differences.filter(|letters| letters.is_power_of_two()).fold(0, |all, one| all | one);
                for letter in members(order.rest & !outdone) {
                    beam.offer(order.with(letter, &level_cost));
                }
            }
            ControlFlow::<Infallible>::Continue(())
        };
        let ControlFlow::Continue(best) = Beam::search(start, letters, width, extend);
        best[0]
    }

    fn with(&self, letter: usize, level_cost: impl Fn(u32) -> f64) -> Self {
        let rest = self.rest & !(1 << letter);
        let last_level = level_cost(rest);
        let mut letters = self.letters;
        letters[self.length()] = letter as u8;
        Self { letters, cost: self.cost + last_level, length: self.length + 1, rest, last_level }
    }
}
