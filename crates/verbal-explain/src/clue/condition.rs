//! Any condition at all, by trying its last few open letters.

use alloc::{borrow::Cow, rc::Rc, vec::Vec};
use core::ops::ControlFlow;

use verbal_figure::Expressions;
use verbal_figure::evaluate::Assignment;
use verbal_figure::requirements::Requirement;

use super::trial::{each_way, known_digits, tries};
use super::{FEW, Finding, Fits, PLAIN};
use crate::board::{Board, Cast, Taken, Variable};

/// The most ways that one step may try.
const MOST_TRIES: u32 = 130;

pub(crate) struct Condition<'a> {
    pub expressions: Rc<Cow<'a, Expressions>>,
    pub requirement: Requirement,
    pub variables: Vec<Variable>,
    /// The index of the figure's part that requires it.
    pub part: usize,
}

impl Condition<'_> {
    pub fn by_trial(&self, cast: &Cast, board: &Board) -> Option<Finding> {
        let fits = self.fits(cast, board)?;
        fits.finding(board, PLAIN + 4 + tries(board, &fits.variables) / 2)
    }

    /// All the ways to meet it, if there are few to try and no value is too large to work out.
    pub fn fits(&self, cast: &Cast, board: &Board) -> Option<Fits> {
        let open: Vec<Variable> = self.variables.iter().copied().filter(|&at| board[at].is_open()).collect();
        if open.len() > FEW || tries(board, &open) > MOST_TRIES {
            return None;
        }
        let mut fits = Fits::new(open.clone());
        let flow =
            each_way((cast, board), &open, &mut known_digits(cast, board), Taken::default(), &mut |digits, _| {
                let assignment = Assignment { expressions: &self.expressions, base: cast.base, digits };
                match assignment.meets(&self.requirement) {
                    Ok(true) => fits.push(open.iter().map(|&variable| digits[variable])),
                    Ok(false) => {}
                    Err(_) => return ControlFlow::Break(()),
                }
                ControlFlow::Continue(())
            });
        flow.is_continue().then_some(fits)
    }
}
