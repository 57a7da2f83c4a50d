//! Decides whether the last letters of a sum get a table of all that they can add.

use verbal_core::steps::Endings;

use super::Ranked;

/// A table is not made if more than one slot in so many would be set. A rough guess, not fitted.
const SPARSITY: u64 = 3;

/// The letters that a table of [`Endings`] is for.
#[derive(Clone, Copy, Debug)]
pub struct Tail {
    /// The level of the letter that it checks.
    pub level: usize,
    /// The levels of all the later letters that have any weight.
    pub last: [usize; Endings::LETTERS],
}

impl Tail {
    /// The tail of a search of the ranks of `sum` in this order, if its table would rule out most totals.
    pub(super) fn new(sum: &Ranked, order: &[u8]) -> Option<Self> {
        let weight = |level: usize| sum.weights[usize::from(order[level])];
        let mut weighty = (0..order.len()).rev().filter(|&level| weight(level) != 0);
        let last = [weighty.next()?, weighty.next()?, weighty.next()?];
        let level = weighty.next()?;
        let digits = u64::from(sum.digits.count_ones());
        let entries = digits * digits * digits.saturating_sub(1);
        let spread = last.iter().map(|&level| weight(level).unsigned_abs()).sum::<u64>() * digits;
        let is_sparse = SPARSITY * entries <= spread.min(Endings::SLOTS as u64);
        let fits = sum.digits >> Endings::MAX_BASE == 0 && Endings::suits(weight(level) as i32);
        (is_sparse && fits).then_some(Self { level, last })
    }
}
