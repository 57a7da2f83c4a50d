//! Counts the solutions of a short sum, up to two, taking each step for many states at once and with few branches.

use verbal_core::DigitSet;

use super::completions::{Completion, Completions};
use super::order::{Column, Letter, Order};
use super::short_word::COLUMNS;
use super::state::{self, MAX_BASE, State};

/// The most states that one step hands to the next.
const WIDTH: usize = 256;
/// Each step takes up a letter or a column.
const MAX_STEPS: usize = MAX_BASE as usize + COLUMNS;

/// Gives a letter each of its digits, or balances a column, or does both.
#[derive(Clone, Copy, Default)]
struct Step {
    letter: Option<Letter>,
    column: Option<Column>,
}

/// Memory for one step of one search after another.
#[derive(Clone)]
pub(super) struct Level {
    step: Step,
    states: [State; WIDTH],
}

pub(super) fn levels() -> Vec<Level> {
    vec![Level { step: Step::default(), states: [0; WIDTH] }; MAX_STEPS + 1]
}

/// The number of solutions, or some number above 1.
#[inline]
pub(super) fn count(completions: &Completions, order: Order<'_>, levels: &mut [Level]) -> usize {
    let mut search = Search { completions, order, unplanned: levels.len(), solutions: 0 };
    let start = search.order.start();
    search.follow(&[start], levels);
    search.solutions
}

struct Search<'a> {
    completions: &'a Completions,
    order: Order<'a>,
    /// The last so many levels have no step yet.
    unplanned: usize,
    solutions: usize,
}

impl Search<'_> {
    /// Takes the steps of `levels` for each of `states`.
    fn follow(&mut self, states: &[State], levels: &mut [Level]) {
        let (Level { step, states: next }, later) =
            levels.split_first_mut().expect("there is a level past the last step");
        if later.len() < self.unplanned {
            self.unplanned = later.len();
            let order = &mut self.order;
            step.letter =
                if !order.has_ready_column() && order.has_open_letter() { Some(order.take_letter()) } else { None };
            step.column = if order.has_ready_column() { Some(order.take_column()) } else { None };
        }
        // A state has a successor for each digit of the letter and each of two completions.
        let together = if step.letter.is_some() { WIDTH / (2 * MAX_BASE as usize) } else { WIDTH / 2 };
        for states in states.chunks(together) {
            let len = match (step.letter, &step.column) {
                (None, None) => return self.solutions += states.len(),
                (Some(letter), None) => advance(Some(letter), states, next, |state| [(state, true)]),
                (letter, Some(column)) => match self.completions.of(column) {
                    [only] => advance(letter, states, next, |state| [balance(column, only, state)]),
                    [first, .., last] => {
                        advance(letter, states, next, |state| [first, last].map(|table| balance(column, table, state)))
                    }
                    [] => 0,
                },
            };
            if len > 0 {
                self.follow(&next[..len], later);
                if self.solutions > 1 {
                    return;
                }
            }
        }
    }
}

/// Gives each state each free digit of `letter`, and keeps the valid `successors` of those. It returns how many.
#[inline(always)]
fn advance<const N: usize>(
    letter: Option<Letter>,
    states: &[State],
    next: &mut [State; WIDTH],
    successors: impl Fn(State) -> [(State, bool); N],
) -> usize {
    let mut len = 0;
    let mut visit = |state: State| {
        for (successor, is_valid) in successors(state) {
            next[len % WIDTH] = successor;
            len += usize::from(is_valid);
        }
    };
    match letter {
        None => states.iter().for_each(|&state| visit(state)),
        Some(Letter { weight, domain }) => {
            for &state in states {
                DigitSet::of(State::from(domain) & !state)
                    .iter()
                    .for_each(|digit| visit(state.wrapping_add(state::assignment(weight, digit))));
            }
        }
    }
    len
}

/// The state with the column balanced, and whether its letter can have the digit that this takes.
#[inline]
fn balance(column: &Column, table: &[Completion; 64], state: State) -> (State, bool) {
    let (Completion { bit, digit, carries }, Letter { weight, domain }) =
        (table[state::lane(state, column.shift)], column.letter);
    let added = weight.wrapping_mul(digit.into()).wrapping_add((carries as State) << (column.shift - 6));
    (state.wrapping_add(added) | State::from(bit), (state as u32 | !u32::from(domain)) & bit == 0)
}
