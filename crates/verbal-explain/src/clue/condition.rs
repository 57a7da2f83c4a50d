//! Any condition at all, by trying its last few open letters.
//!
//! For `AB is prime` with `A = 9`, it tries each `B`, and finds that only 7 works.

use alloc::{borrow::Cow, rc::Rc, vec::Vec};
use core::ops::ControlFlow;

use verbal_figure::Expressions;
use verbal_figure::evaluate::{Assignment, Failure};
use verbal_figure::requirements::Requirement;

use super::trial::{each_way, known_digits, tries};
use super::{FEW, Finding, Fits, MOST_TRIES, PLAIN};
use crate::board::{Board, Taken, Variable, Variables};

/// The work of one try, for each variable that it reads; and that of a try whose values need big integers.
const SMALL_TRY: u64 = 20;
const LARGE_TRY: u64 = 100_000;

pub(crate) struct Condition<'a> {
    pub expressions: Rc<Cow<'a, Expressions>>,
    pub requirement: Requirement,
    pub reads: Vec<Variable>,
    /// The index of the figure's part that requires it.
    pub part: usize,
}

impl Condition<'_> {
    pub fn by_trial(&self, variables: &Variables, board: &Board, work: &mut u64) -> Option<Finding> {
        let fits = self.fits(variables, board, work)?;
        fits.finding(board, PLAIN + 4 * tries(board, &fits.open))
    }

    /// All the ways to meet it, if there are few to try and no value is too large to work out.
    pub fn fits(&self, variables: &Variables, board: &Board, work: &mut u64) -> Option<Fits> {
        let open: Vec<Variable> = self.reads.iter().copied().filter(|&at| board[at].is_open()).collect();
        if open.len() > FEW || tries(board, &open) > MOST_TRIES {
            return None;
        }
        let mut fits = Fits::new(open.clone());
        let mut visit = |digits: &mut [u8], _| {
            *work += if self.is_large(variables, digits) { LARGE_TRY } else { SMALL_TRY * self.reads.len() as u64 };
            match self.assignment(variables, digits).meets(&self.requirement) {
                Ok(true) => fits.push(digits),
                Ok(false) => {}
                Err(_) => return ControlFlow::Break(()),
            }
            ControlFlow::Continue(())
        };
        let flow =
            each_way((variables, board), &open, &mut known_digits(variables, board), Taken::default(), &mut visit);
        flow.is_continue().then_some(fits)
    }

    /// Whether it needs big integers, when each variable has its digit in `digits`.
    pub fn is_large(&self, variables: &Variables, digits: &[u8]) -> bool {
        let assignment = self.assignment(variables, digits);
        self.requirement
            .values()
            .into_iter()
            .any(|value| matches!(assignment.value::<i128>(value), Err(Failure::TooLarge)))
    }

    pub fn assignment<'a>(&'a self, variables: &Variables, digits: &'a [u8]) -> Assignment<'a> {
        Assignment { expressions: &self.expressions, base: variables.base, digits }
    }
}
