//! Estimates how many partial assignments of a sum pass its checks, and looks for an order with fewer.

use alloc::vec::Vec;

use verbal_core::steps::gcd;

use super::{Ranked, Sum};
use crate::beam::Order;
use crate::{Effort, first, members};

/// A search with no more ways to choose digits than ten letters have in base 10 is short in any order.
const FEW_ASSIGNMENTS: u64 = 10_u64.pow(10);
/// Estimating one level takes as long as about 50 steps of a search, and planning may take a tenth of the time.
const STEPS_PER_ESTIMATE: f64 = 500.0;
const COMPILED_WIDTH: usize = 8;
const MAX_WIDTH: usize = 32;
/// How many of the lightest weights to try taking off all the others.
const SHIFTS: usize = 5;
const COMPILED_SHIFTS: usize = 9;

/// A better way to search `sum` than heaviest letter first, if it is worth looking for one.
pub(super) fn improve(sum: &Sum, plain: &Ranked, effort: Effort) -> Option<(Ranked, Order)> {
    let assignments = u64::from(plain.digits.count_ones()).saturating_pow(plain.len as u32);
    if effort == Effort::Glance || effort == Effort::OneShot && assignments <= FEW_ASSIGNMENTS {
        return None;
    }
    let model = Model::new(sum, plain);
    let mut best = (*plain, Order::as_numbered(plain.len, |rest| model.survivors(rest)));
    let mut shifts: Vec<i64> = sum.shifts().chain([0]).collect();
    shifts.sort_unstable_by_key(|shift| (shift.unsigned_abs(), *shift));
    shifts.dedup();
    shifts.truncate(if effort == Effort::Compiled { COMPILED_SHIFTS } else { SHIFTS });
    let affordable = |cost: f64, searches: usize| {
        let estimates_per_width = (plain.len * plain.len * searches / 2) as f64;
        ((cost / STEPS_PER_ESTIMATE / estimates_per_width) as usize).min(MAX_WIDTH)
    };
    let first_width = if effort == Effort::Compiled { COMPILED_WIDTH } else { 1 };
    if effort == Effort::OneShot && affordable(best.1.cost, shifts.len()) == 0 {
        return None;
    }
    let try_shift = |best: &mut (Ranked, Order), shift: i64, width: usize| {
        let shifted = Ranked::new(sum, shift);
        let model = Model::new(sum, &shifted);
        let survivors = |rest| model.survivors(rest);
        for order in [Order::as_numbered(plain.len, survivors), Order::search(plain.len, width, survivors)] {
            if order.cost < best.1.cost {
                *best = (shifted, order);
            }
        }
    };
    for shift in shifts {
        try_shift(&mut best, shift, first_width);
    }
    // Only now is it known what the search will cost, and so what more care is worth.
    let (shift, width) = (best.0.shift, affordable(best.1.cost, 1));
    if width > first_width {
        try_shift(&mut best, shift, width);
    }
    Some(best)
}

/// Takes the total of a random partial assignment to be bell-shaped, and its remainders to be even.
struct Model<'a> {
    sum: &'a Ranked,
    /// What each rank adds on average.
    means: [f64; 32],
    /// The number of ways to give digits to so many letters.
    ways: [f64; 33],
    digits: f64,
    common_divisor: u64,
}

impl<'a> Model<'a> {
    fn new(whole: &Sum, sum: &'a Ranked) -> Self {
        let digits = f64::from(sum.digits.count_ones()).max(2.0);
        let (mut means, mut ways, mut common_divisor) = ([0.0; 32], [1.0; 33], 0);
        for rank in 0..sum.len {
            let (lowest, highest) = crate::extremes(whole.domains[usize::from(sum.letters[rank])]);
            means[rank] = sum.weights[rank] as f64 * f64::from(lowest + highest) / 2.0;
            ways[rank + 1] = ways[rank] * (digits - rank as f64).max(1.0);
            common_divisor = gcd(sum.weights[rank].unsigned_abs(), common_divisor);
        }
        Self { sum, means, ways, digits, common_divisor: common_divisor.max(1) }
    }

    /// The assignments to all but `rest` that pass both checks.
    fn survivors(&self, rest: u32) -> f64 {
        let assigned = first(self.sum.len) & !rest;
        let (mut mean, mut weights, mut squares) = (self.sum.constant as f64, 0.0, 0.0);
        for rank in members(assigned) {
            let weight = self.sum.weights[rank] as f64;
            mean += self.means[rank];
            weights += weight;
            squares += weight * weight;
        }
        // The variance of a weighted sum of digits drawn without replacement.
        let variance = (squares * self.digits - weights * weights) * (self.digits + 1.0) / 12.0;
        let steepness = 1.7 / libm::sqrt(variance.max(1.0));
        let share_below = |total: f64| 1.0 / (1.0 + libm::exp((mean - total) * steepness));

        let (mut divisor, mut ranks) = (0, rest);
        while ranks != 0 && divisor != 1 {
            divisor = gcd(self.sum.weights[ranks.ilog2() as usize].unsigned_abs(), divisor);
            ranks ^= 1 << ranks.ilog2();
        }
        let spacing = divisor.max(self.common_divisor) as f64;
        let later = self.sum.bounds(rest);
        let in_range =
            share_below(spacing / 2.0 - later.least as f64) - share_below(-spacing / 2.0 - later.most as f64);
        self.ways[assigned.count_ones() as usize] * in_range * self.common_divisor as f64 / spacing
    }
}
