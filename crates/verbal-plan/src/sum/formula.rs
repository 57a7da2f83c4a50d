//! Estimates how many partial assignments of a sum pass its checks, from a formula.

use verbal_core::steps::gcd;

use super::{Ranked, Sum};
use crate::{first, members};

/// Takes the total of a random partial assignment to be bell-shaped, and its remainders to be even.
pub(super) struct Formula<'a> {
    sum: &'a Ranked,
    /// What each rank adds on average.
    means: [f64; 32],
    /// The number of ways to give digits to so many letters.
    ways: [f64; 33],
    digits: f64,
    common_divisor: u64,
}

impl<'a> Formula<'a> {
    pub fn new(whole: &Sum, sum: &'a Ranked) -> Self {
        let digits = f64::from(sum.digits.count_ones()).max(2.0);
        let mut means = [0.0; 32];
        let mut ways = [1.0; 33];
        let mut common_divisor = 0;
        for rank in 0..sum.len {
            let (lowest, highest) = crate::extremes(whole.domains[usize::from(sum.letters[rank])]);
            means[rank] = sum.weights[rank] as f64 * f64::from(lowest + highest) / 2.0;
            ways[rank + 1] = ways[rank] * (digits - rank as f64).max(1.0);
            common_divisor = gcd(sum.weights[rank].unsigned_abs(), common_divisor);
        }
        Self { sum, means, ways, digits, common_divisor: common_divisor.max(1) }
    }

    /// The assignments to all but `rest` that pass both checks.
    pub fn survivors(&self, rest: u32) -> f64 {
        let assigned = first(self.sum.len) & !rest;
        let mut mean = self.sum.constant as f64;
        let mut weights = 0.0;
        let mut squares = 0.0;
        for rank in members(assigned) {
            let weight = self.sum.weights[rank] as f64;
            mean += self.means[rank];
            weights += weight;
            squares += weight * weight;
        }
        // The variance of a weighted sum of digits drawn without replacement.
        let variance = (squares * self.digits - weights * weights) * (self.digits + 1.0) / 12.0;
        // With this factor, the logistic curve is within 0.01 of the normal distribution everywhere.
        let steepness = 1.7 / libm::sqrt(variance.max(1.0));
        let share_below = |total: f64| 1.0 / (1.0 + libm::exp((mean - total) * steepness));

        let mut divisor = 0;
        let mut ranks = rest;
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
