//! Counts the solutions of a short sum, up to two, taking each step for many states at once and without branches.

use verbal_core::steps::Digits;

use super::order::{Letter, Order, Step, Unknowns};
use super::short_word::COLUMNS;
use super::state::{self, EVEN, MAX_BASE, State};

/// The most states that one step hands to the next.
const WIDTH: usize = 256;
/// The states that are given a new letter together. With more, a sum with many solutions takes longer to show two.
const TRIED_TOGETHER: usize = 12;
/// Each step takes up a letter or a column.
const MAX_STEPS: usize = MAX_BASE as usize + COLUMNS;

/// A digit and carries that bring a column's balance to 0.
#[derive(Clone, Copy)]
struct Completion {
    /// The digit's bit, if the column has a letter. With no completion, it is a bit that no domain has.
    bit: u32,
    digit: u32,
    /// What the carries add to the lane before the column's, to its own and to the next.
    carries: i64,
}

/// By a column's unknowns and then its balance, the first completion and the second. There is never a third.
pub(super) struct Completions {
    tables: Vec<Vec<[Completion; 64]>>,
}

impl Completions {
    pub fn new(base: u8) -> Self {
        let mut tables = vec![Vec::new(); 16];
        for (coefficient, open) in (-1..=2).flat_map(|coefficient| (0..4).map(move |open| (coefficient, open))) {
            let tables =
                &mut tables[index(Unknowns { coefficient, carry_in: open & 1 != 0, carry_out: open & 2 != 0 })];
            let mut found = [0; 64];
            for carries in (0..4).filter(|carries| carries & !open == 0) {
                for digit in 0..if coefficient == 0 { 1 } else { base } {
                    let added = coefficient * digit as i8 + (carries & 1) as i8 - (base * (carries >> 1)) as i8;
                    let balance = (EVEN as i8 - added) as usize;
                    if tables.len() == found[balance] {
                        tables.push([Completion { bit: 1 << MAX_BASE, digit: 0, carries: 0 }; 64]);
                    }
                    let bit = u32::from(coefficient != 0) << digit;
                    // A carry takes the base from one column, and adds 1 to the next.
                    let carry_in = (1 << 6) - i64::from(base);
                    let carries = carry_in * i64::from(carries & 1) + (carry_in << 6) * i64::from(carries >> 1);
                    tables[found[balance]][balance] = Completion { bit, digit: digit.into(), carries };
                    found[balance] += 1;
                }
            }
        }
        Self { tables }
    }
}

#[inline]
fn index(Unknowns { coefficient, carry_in, carry_out }: Unknowns) -> usize {
    4 * (coefficient + 1) as usize + 2 * usize::from(carry_out) + usize::from(carry_in)
}

/// Memory for one search after another.
pub(super) struct Scratch {
    steps: Vec<Step>,
    states: Vec<[State; WIDTH]>,
}

impl Scratch {
    pub fn new() -> Self {
        Self { steps: Vec::with_capacity(MAX_STEPS), states: vec![[0; WIDTH]; MAX_STEPS] }
    }
}

/// The number of solutions that `start` leads to, or some number above 1.
#[inline]
pub(super) fn count(completions: &Completions, order: &mut Order, start: State, scratch: &mut Scratch) -> usize {
    scratch.steps.clear();
    let mut search = Search { completions, order, steps: &mut scratch.steps, solutions: 0 };
    search.follow(0, &[start], &mut scratch.states);
    search.solutions
}

struct Search<'a> {
    completions: &'a Completions,
    order: &'a mut Order,
    steps: &'a mut Vec<Step>,
    solutions: usize,
}

impl Search<'_> {
    /// Takes the steps from `depth` on for each of `states`.
    fn follow(&mut self, depth: usize, states: &[State], room: &mut [[State; WIDTH]]) {
        if depth == self.steps.len() {
            let Some(step) = self.order.next_step() else { return self.solutions += states.len() };
            self.steps.push(step);
        }
        let (step, (next, room)) = (self.steps[depth], room.split_first_mut().expect("each step has its room"));
        for states in states.chunks(if matches!(step, Step::Try(_)) { TRIED_TOGETHER } else { WIDTH / 2 }) {
            let len = match step {
                Step::Try(letter) => try_letter(letter, states, next),
                Step::Balance { shift, letter, unknowns } => self.balance(shift, letter, unknowns, states, next),
            };
            if len > 0 {
                self.follow(depth + 1, &next[..len], room);
                if self.solutions > 1 {
                    return;
                }
            }
        }
    }

    #[inline]
    fn balance(
        &self,
        shift: u32,
        letter: Letter,
        unknowns: Unknowns,
        states: &[State],
        next: &mut [State; WIDTH],
    ) -> usize {
        let (lane_before, barred) = (1 << (shift - 6), !u32::from(letter.domain));
        let mut len = 0;
        for table in &self.completions.tables[index(unknowns)] {
            for &state in states {
                let Completion { bit, digit, carries } = table[state::lane(state, shift)];
                let added =
                    letter.weight.wrapping_mul(digit.into()).wrapping_add((carries as u64).wrapping_mul(lane_before));
                next[len % WIDTH] = state.wrapping_add(added) | State::from(bit);
                len += usize::from((state as u32 | barred) & bit == 0);
            }
        }
        len
    }
}

#[inline]
fn try_letter(letter: Letter, states: &[State], next: &mut [State; WIDTH]) -> usize {
    let mut len = 0;
    for digit in Digits::of(letter.domain.into()) {
        let added = state::assignment(letter.weight, digit);
        for &state in states {
            next[len % WIDTH] = state.wrapping_add(added);
            len += usize::from(state & 1 << digit == 0);
        }
    }
    len
}
