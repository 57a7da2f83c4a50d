//! Plans for one linear equation: `constant + Σ weight × digit = 0`, with distinct digits.

mod choose;
mod equation;
mod formula;
mod ranked;
mod sample;
mod tail;

use alloc::vec::Vec;

pub use equation::Sum;
use verbal_core::steps::{Bounds, gcd};

use self::formula::Formula;
use self::ranked::{Lighter, Ranked, Span};
pub use self::tail::Tail;
use crate::{Effort, first};

/// The most running totals that a sum needs.
pub const MAX_TOTALS: usize = 3;
/// How far apart the scales of two totals may be, so that a coarse one near zero shows that a finer has not wrapped.
const SCALE_STEP: u32 = 20;

/// The order of a sum's letters, and the checks that choose each one's digits.
#[derive(Clone, Debug, Default)]
pub struct SumPlan {
    steps: Vec<SumStep>,
    constants: [i32; MAX_TOTALS],
    /// Total `i` is the sum over 2 to the power `scales[i]`.
    scales: [u32; MAX_TOTALS],
    totals: usize,
    shift: i64,
    tail: Option<Tail>,
    estimate: Option<f64>,
}

/// One letter of a sum.
#[derive(Clone, Copy, Debug)]
pub struct SumStep {
    /// The letter's number.
    pub letter: u8,
    /// Its exact weight.
    pub weight: i64,
    /// What its digit adds to each total.
    pub weights: [i32; MAX_TOTALS],
    /// The total that the check from the left reads.
    pub total: usize,
    /// The least that the later letters add to that total.
    pub least: i32,
    /// The most that they add.
    pub most: i32,
    /// What divides all that they add, or 1 if that says nothing about this letter.
    pub modulus: u32,
    /// Both checks, solved for the digit.
    pub bounds: Bounds,
}

impl SumStep {
    const BLANK: Self =
        Self { letter: 0, weight: 0, weights: [0; _], total: 0, least: 0, most: 0, modulus: 1, bounds: Bounds::ANY };
}

impl SumPlan {
    /// Plans `sum`.
    pub fn new(sum: &Sum, effort: Effort) -> Self {
        let mut plan = Self::default();
        plan.replan(sum, effort);
        plan
    }

    /// Plans `sum` in the memory of an earlier plan.
    pub fn replan(&mut self, sum: &Sum, effort: Effort) {
        let ranked = Ranked::lightened(sum);
        if let Some((shifted, order)) = choose::better_order(sum, &ranked, effort) {
            self.follow(&shifted, &order.letters, effort);
            self.estimate = Some(order.cost);
        } else {
            self.follow(&ranked, &core::array::from_fn(|rank| rank as u8), effort);
            self.estimate = None;
        }
    }

    /// The letters in the order of the search.
    #[inline]
    pub fn steps(&self) -> &[SumStep] {
        &self.steps
    }

    /// The totals before any letter.
    pub fn constants(&self) -> [i32; MAX_TOTALS] {
        self.constants
    }

    /// For each total in use, the power of two that it is scaled down by.
    pub fn scales(&self) -> &[u32] {
        &self.scales[..self.totals]
    }

    /// What was taken off every weight. That is possible when the letters use up the digits, whose sum is then known.
    pub fn shift(&self) -> i64 {
        self.shift
    }

    /// The letters that get a table, if any do. Emitted code has none.
    #[inline]
    pub fn tail(&self) -> Option<&Tail> {
        self.tail.as_ref()
    }

    /// The digits that its search is expected to try, if planning worked that out.
    pub fn expected_digits(&self) -> Option<f64> {
        self.estimate
    }

    /// The digits that it is expected to try, and the solutions that it is expected to find.
    pub(crate) fn forecast(&self, sum: &Sum) -> (f64, f64) {
        let ranked = Ranked::new(sum, self.shift);
        let formula = Formula::new(sum, &ranked);
        let mut rest = first(ranked.len);
        let by_formula = self.steps.iter().map(|step| {
            rest &= !(1 << ranked.letters.iter().position(|&letter| letter == step.letter).unwrap_or_default());
            formula.survivors(rest)
        });
        (self.estimate.unwrap_or_else(|| by_formula.sum()), formula.survivors(0))
    }

    fn follow(&mut self, sum: &Ranked, order: &[u8; 32], effort: Effort) {
        self.choose_scales(sum.reach());
        self.constants = self.scaled(sum.constant);
        self.shift = sum.shift;
        self.tail = Tail::new(sum, &order[..sum.len]).filter(|_| effort != Effort::Compiled);
        self.steps.resize(sum.len, SumStep::BLANK);
        let mut rest = 0_u32;
        let mut later = Span::default();
        let mut divisor = 0;
        let mut lighter = Lighter::default();
        for (level, &rank) in order[..sum.len].iter().enumerate().rev() {
            let weight = sum.weights[usize::from(rank)];
            let is_heaviest = u32::from(rank) < rest.trailing_zeros();
            rest |= 1 << rank;
            let from_here = if is_heaviest { sum.with_heaviest(later, lighter, weight) } else { sum.bounds(rest) };
            lighter.add(weight);
            let common = if divisor == 1 { 1 } else { gcd(weight.unsigned_abs(), divisor) };
            // On the way to a solution the total is no larger than this. Elsewhere a check may say anything.
            let reach = from_here.reach().max(later.reach()).max(weight.unsigned_abs());
            // Too few rows get past a table to repay working out a remainder.
            let is_past_table = self.tail.is_some_and(|tail| level > tail.level);
            let modulus = if is_past_table { 1 } else { usable_modulus(common, divisor, reach) };
            self.set_step(level, sum.letters[usize::from(rank)], weight, later, modulus, reach);
            later = from_here;
            divisor = common;
        }
        debug_assert_eq!(rest, first(sum.len));
    }

    fn choose_scales(&mut self, reach: u64) {
        let coarsest = (u64::BITS - reach.leading_zeros()).saturating_sub(30);
        (self.totals, self.scales) = match coarsest {
            0 | 1 => (1, [0; MAX_TOTALS]),
            2..=SCALE_STEP => (2, [0, coarsest, 0]),
            _ => (3, [0, coarsest.div_ceil(2), coarsest]),
        };
    }

    fn scaled(&self, value: i64) -> [i32; MAX_TOTALS] {
        self.scales.map(|scale| scaled(value, scale))
    }

    fn set_step(&mut self, level: usize, letter: u8, weight: i64, later: Span, modulus: u32, reach: u64) {
        /// Half of the largest sum of digits, and a little for the constant and the bounds.
        const ROUNDING: i64 = 252;
        let total =
            (0..self.totals - 1).find(|&total| reach >> self.scales[total] < 1 << 30).unwrap_or(self.totals - 1);
        let scale = self.scales[total];
        let slack = if scale == 0 { 0 } else { ROUNDING };
        let least = ((later.least >> scale) - slack) as i32;
        let most = ((later.most >> scale) + slack) as i32;
        let weights = self.scaled(weight);
        let bounds = Bounds::within(scaled(weight, scale), least, most).on_total(total);
        self.steps[level] = SumStep { letter, weight, weights, total, least, most, modulus, bounds };
        if modulus > 1 {
            self.steps[level].bounds = bounds.multiple_of(weight, modulus);
        }
    }
}

/// `value` over 2 to the power `scale`, to the nearest whole number, modulo 2³².
fn scaled(value: i64, scale: u32) -> i32 {
    ((value + (1 << scale >> 1)) >> scale) as i32
}

/// As much of `divisor` as a lane can divide by exactly, or 1 if that would not narrow the digit, whose weight has
/// `common` in common with it.
fn usable_modulus(common: u64, divisor: u64, reach: u64) -> u32 {
    if divisor <= 1 {
        return 1;
    }
    let twos = |number: u64| 1 << number.trailing_zeros();
    let is_usable = |&(modulus, period): &(u64, u64)| period > 1 && Bounds::can_divide(modulus, period, reach);
    let choices = [(divisor, divisor / common), (twos(divisor), twos(divisor) >> common.trailing_zeros())];
    choices.into_iter().find(is_usable).map_or(1, |(modulus, _)| modulus as u32)
}
