//! Counts the solutions of a short sum, up to two.
//!
//! The search goes depth first through the stages that the planner chooses. It takes each stage for a dozen or more
//! states at once, and keeps the valid ones by counting and not by branching, since validity cannot be predicted.

use verbal_core::DigitSet;

use super::completions::{ByBalance, Completion, Completions};
use super::planner::{OpenLetter, Planner, ReadyColumn, Stage};
use super::short_word::COLUMNS;
use super::state::{self, MAX_BASE, State};

/// The most states that one stage hands to the next.
const WIDTH: usize = 256;
/// Each stage takes up a letter or a column, and one more finds nothing left.
const MAX_STAGES: usize = MAX_BASE as usize + COLUMNS + 1;

/// A stage, and the states that wait for it.
#[derive(Clone)]
struct Level {
    stage: Stage,
    /// The states from `next` up to `len` have yet to be taken.
    next: usize,
    len: usize,
    states: [State; WIDTH],
}

/// Memory for one search after another.
pub(super) struct Levels(Vec<Level>);

impl Levels {
    pub fn new() -> Self {
        Self(vec![Level { stage: Stage::default(), next: 0, len: 0, states: [0; WIDTH] }; MAX_STAGES + 1])
    }

    /// Whether the sum has exactly one solution.
    #[inline(always)]
    pub fn is_unique(&mut self, completions: &Completions, mut planner: Planner<'_>) -> bool {
        let first = &mut self.0[0];
        first.states[0] = planner.start();
        first.next = 0;
        first.len = 1;
        let mut depth = 0;
        let mut stages_chosen = 0;
        let mut solutions = 0;
        // A bit for each level with states that wait.
        let mut waiting = 0_u32;
        while let [level, below, ..] = &mut self.0[depth..] {
            if depth == stages_chosen {
                level.stage = planner.next_stage();
                stages_chosen += 1;
            }
            // A state has a successor for each digit of the guess and each of two completions.
            let together = if level.stage.guess.is_some() { WIDTH / (2 * MAX_BASE as usize) } else { WIDTH / 2 };
            let end = level.len.min(level.next + together);
            let states = &level.states[level.next..end];
            level.next = end;
            waiting = waiting & !(1 << depth) | u32::from(end < level.len) << depth;
            let out = &mut below.states;
            below.next = 0;
            below.len = match (level.stage.guess, &level.stage.column) {
                (None, None) => {
                    solutions += states.len();
                    0
                }
                (guess, None) => advance(guess, states, out, |state| [(state, true)]),
                (guess, Some(column)) => match completions.of(column) {
                    [only] => advance(guess, states, out, |state| [complete(column, only, state)]),
                    [first, .., last] => advance(guess, states, out, |state| {
                        [complete(column, first, state), complete(column, last, state)]
                    }),
                    [] => 0,
                },
            };
            if below.len > 0 {
                depth += 1;
            } else if solutions > 1 || waiting == 0 {
                break;
            } else {
                depth = waiting.ilog2() as usize;
            }
        }
        solutions == 1
    }
}

/// Gives each state each free digit of `guess`, and puts the valid `successors` of those in `out`. It returns how many.
#[inline(always)]
fn advance<const N: usize>(
    guess: Option<OpenLetter>,
    states: &[State],
    out: &mut [State; WIDTH],
    successors: impl Fn(State) -> [(State, bool); N],
) -> usize {
    let mut len = 0;
    let mut visit = |state: State| {
        for (successor, is_valid) in successors(state) {
            out[len % WIDTH] = successor;
            len += usize::from(is_valid);
        }
    };
    match guess {
        None => states.iter().for_each(|&state| visit(state)),
        Some(OpenLetter { weight, domain }) => {
            for &state in states {
                for digit in DigitSet::of(State::from(domain) & !state) {
                    visit(state.wrapping_add(state::assignment(weight, digit)));
                }
            }
        }
    }
    len
}

/// The state with the column balanced, and whether its letter can have the digit that this takes.
#[inline(always)]
fn complete(column: &ReadyColumn, table: &ByBalance, state: State) -> (State, bool) {
    let Completion { bit, digit, carries } = table[state::balance(state, column.shift)];
    let OpenLetter { weight, domain } = column.letter;
    let carries = (carries as State) << (column.shift - state::BALANCE_BITS);
    let completed = state.wrapping_add(weight.wrapping_mul(digit.into())).wrapping_add(carries) | State::from(bit);
    let unavailable = state as u32 | !u32::from(domain);
    (completed, unavailable & bit == 0)
}
