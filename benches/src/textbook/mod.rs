//! The textbook method: digits are tried column by column from the right, and each column is checked once it is full.
//!
//! A sum keeps its carry, and computes the last letter of a column instead of trying it. Other equations of `+`, `-`
//! and `*` must agree in the columns that are full. Anything else is checked when all its digits are known.

mod evaluate;
mod schedule;

use std::time::{Duration, Instant};

use verbal_syntax::Statement;

use self::evaluate::Evaluator;
use self::schedule::Step;

const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 1 << 10;

pub(crate) struct Textbook {
    statement: Statement,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Count {
    pub solutions: u64,
    /// The partial assignments tried.
    pub steps: u64,
}

impl Textbook {
    pub fn new(statement: &Statement) -> Self {
        Self { statement: statement.clone(), steps: schedule::steps(statement) }
    }

    /// There is no count if it takes longer than `patience`.
    pub fn count(&self, patience: Duration) -> Option<Count> {
        let mut walk = Walk {
            statement: &self.statement,
            evaluator: Evaluator::new(&self.statement),
            digits: vec![0; self.statement.domains.len()],
            count: Count::default(),
            deadline: Instant::now().checked_add(patience),
        };
        walk.follow(&self.steps, State::default()).map(|()| walk.count)
    }
}

#[derive(Clone, Copy, Default)]
struct State {
    carry: i64,
    /// The digits that letters have taken.
    letters: u64,
    /// The digits that unknown digits have taken.
    unknowns: u64,
}

struct Walk<'a> {
    statement: &'a Statement,
    evaluator: Evaluator<'a>,
    digits: Vec<u8>,
    count: Count,
    deadline: Option<Instant>,
}

impl Walk<'_> {
    fn follow(&mut self, mut steps: &[Step], mut state: State) -> Option<()> {
        let base = i64::from(self.statement.rules.base);
        while let Some(step) = steps.split_off_first() {
            let holds = match step {
                Step::Try { variable } => return self.try_digits(*variable, u64::MAX, steps, state),
                Step::Compute { variable, sign, others } => {
                    let digit = (-sign * (state.carry + others.total(&self.digits))).rem_euclid(base);
                    return self.try_digits(*variable, 1 << digit, steps, state);
                }
                Step::Carry(column) => {
                    let total = state.carry + column.total(&self.digits);
                    state.carry = total / base;
                    total % base == 0
                }
                Step::NoCarry => state.carry == 0,
                Step::Agree { condition, columns } => self.evaluator.agrees(condition, *columns, &self.digits),
                Step::Verify(condition) => self.evaluator.holds(condition, &self.digits)?,
            };
            if !holds {
                return Some(());
            }
        }
        self.count.solutions += 1;
        Some(())
    }

    fn try_digits(&mut self, variable: usize, among: u64, later: &[Step], state: State) -> Option<()> {
        let (rules, is_letter) = (self.statement.rules, variable < self.statement.letters.len());
        let (avoids_letters, avoids_unknowns) =
            if is_letter { (rules.distinct, rules.exclusive) } else { (rules.exclusive, false) };
        let taken = if avoids_letters { state.letters } else { 0 } | if avoids_unknowns { state.unknowns } else { 0 };
        let mut untried = among & self.statement.domains[variable] & !taken;
        while untried != 0 {
            let digit = untried.trailing_zeros();
            untried &= untried - 1;
            self.count.steps += 1;
            if self.count.steps.is_multiple_of(STEPS_BETWEEN_LOOKS_AT_THE_CLOCK)
                && self.deadline.is_some_and(|deadline| Instant::now() > deadline)
            {
                return None;
            }
            self.digits[variable] = digit as u8;
            let mut state = state;
            *(if is_letter { &mut state.letters } else { &mut state.unknowns }) |= 1 << digit;
            self.follow(later, state)?;
        }
        Some(())
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(verbal_oracle::random::seeded(300))]

    #[test]
    fn it_agrees_with_the_oracle(case in verbal_oracle::random::any_kind()) {
        let statement = verbal_syntax::read(&case.to_string(), &verbal_syntax::Settings::default()).unwrap();
        let count = Textbook::new(&statement).count(Duration::MAX).unwrap();
        assert_eq!(count.solutions, case.solutions().len() as u64);
    }
}
