//! Estimates the cost of one order by following a sample of partial assignments through it.
//!
//! That is dearer than the `formula`, but right about the small searches in which that errs most.

use alloc::{vec, vec::Vec};

use verbal_core::DigitSet;
use verbal_core::steps::gcd;

use super::{Ranked, Sum};
use crate::{first, members};

/// The partial assignments that are followed at each level. A rough guess, not fitted.
const SAMPLE: usize = 256;

/// The partial assignments that pass their checks when the ranks of `sum` are searched in this order.
pub(super) fn cost(whole: &Sum, sum: &Ranked, order: &[u8]) -> f64 {
    let mut sample = vec![(sum.constant, u64::MAX)];
    let mut children = Vec::new();
    let mut rest = first(sum.len);
    let mut stands_for = 1.0;
    let mut cost = 0.0;
    // The last letter is left out: it is forced, and so this never comes to a solution.
    for &rank in &order[..sum.len - 1] {
        rest &= !(1 << rank);
        let weight = sum.weights[usize::from(rank)];
        let later = sum.bounds(rest);
        let divisor = members(rest).fold(0, |divisor, rank| gcd(sum.weights[rank].unsigned_abs(), divisor));
        let domain = whole.domains[usize::from(sum.letters[usize::from(rank)])];
        for &(total, free) in &sample {
            for digit in DigitSet::of(free & domain) {
                let total = total + weight * i64::from(digit);
                if later.least <= -total && -total <= later.most && total.unsigned_abs().is_multiple_of(divisor) {
                    children.push((total, free & !(1 << digit)));
                }
            }
        }
        cost += stands_for * children.len() as f64;
        let kept = children.len().min(SAMPLE);
        if kept == 0 && stands_for > 1.0 {
            // The sample has died out, which says only that the rest is small beside what it stood for.
            return cost + stands_for;
        }
        stands_for *= children.len() as f64 / kept.max(1) as f64;
        sample = (0..kept).map(|at| children[(2 * at + 1) * children.len() / (2 * kept)]).collect();
        children.clear();
    }
    cost
}
