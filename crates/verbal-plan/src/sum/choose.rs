//! Looks for a better way to search a sum than heaviest letter first, with as much care as that is worth.

use alloc::vec::Vec;

use verbal_figure::sort;

use super::formula::Formula;
use super::{Ranked, Sum, sample};
use crate::Effort;
use crate::beam::LetterOrder;

// These weigh planning against searching. Each is a rough guess, not fitted.

/// Estimating one level takes as long as about 50 steps of a search, and planning may take a tenth of the time.
const STEPS_PER_ESTIMATE: f64 = 500.0;
/// The widest beam for a search that is interpreted, and the beam for one that is compiled.
const MAX_WIDTH: usize = 32;
const COMPILED_WIDTH: usize = 8;
/// How many of the lightest weights to try taking off all the others, likewise.
const SHIFTS: usize = 5;
const COMPILED_SHIFTS: usize = 9;

/// The weights, and the order of their ranks.
type Choice = (Ranked, LetterOrder);

pub(super) fn better_order(sum: &Sum, plain: &Ranked, effort: Effort) -> Option<Choice> {
    match effort {
        Effort::Compiled => by_sampling(sum),
        Effort::OneShot if !sum.is_short() => by_formula(sum, plain),
        Effort::OneShot | Effort::Glance => None,
    }
}

fn by_formula(sum: &Sum, plain: &Ranked) -> Option<Choice> {
    let affordable_width = |cost: f64, searches: usize| {
        let estimates_per_width = (plain.len * plain.len * searches / 2) as f64;
        ((cost / STEPS_PER_ESTIMATE / estimates_per_width) as usize).min(MAX_WIDTH)
    };
    let formula = Formula::new(sum, plain);
    let shifts = shifts(sum, SHIFTS);
    if affordable_width(LetterOrder::as_numbered(plain.len, |rest| formula.survivors(rest)).cost, shifts.len()) == 0 {
        return None;
    }
    let best = cheapest(shifts.into_iter().flat_map(|shift| candidates(sum, shift, 1)))?;
    // Only now is it known what the search will cost, and so what more care is worth.
    match affordable_width(best.1.cost, 1) {
        0 | 1 => Some(best),
        width => cheapest(candidates(sum, best.0.shift, width).into_iter().chain([best])),
    }
}

fn by_sampling(sum: &Sum) -> Option<Choice> {
    let sampled = |(ranked, mut order): Choice| {
        order.cost = sample::cost(sum, &ranked, &order.letters);
        (ranked, order)
    };
    let candidates = shifts(sum, COMPILED_SHIFTS).into_iter().flat_map(|shift| candidates(sum, shift, COMPILED_WIDTH));
    cheapest(candidates.map(sampled))
}

fn shifts(sum: &Sum, most: usize) -> Vec<i64> {
    let mut shifts: Vec<i64> = sum.shifts().chain([0]).collect();
    sort::by_key(&mut shifts, |shift| (shift.unsigned_abs(), *shift));
    shifts.dedup();
    shifts.truncate(most);
    shifts
}

/// Heaviest letter first, and what a beam of this width finds.
fn candidates(sum: &Sum, shift: i64, width: usize) -> [Choice; 2] {
    let ranked = Ranked::new(sum, shift);
    let formula = Formula::new(sum, &ranked);
    let survivors = |rest| formula.survivors(rest);
    [LetterOrder::as_numbered(ranked.len, survivors), LetterOrder::search(ranked.len, width, survivors)]
        .map(|order| (ranked, order))
}

fn cheapest(choices: impl Iterator<Item = Choice>) -> Option<Choice> {
    choices.min_by(|a, b| a.1.cost.total_cmp(&b.1.cost))
}
