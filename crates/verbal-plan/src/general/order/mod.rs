//! Orders the variables of any puzzle, by a beam search.
//!
//! One variable seldom rules anything out. So an order grows by *moves*: the open variables at the left or the right
//! end of some condition, as many as it takes for that condition to say more. Orders of equal length then compete.

mod forecast;
mod influence;
mod profile;
mod rough;

use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;

use verbal_figure::sort;

use self::forecast::Forecast;
pub use self::forecast::Forecaster;
use self::rough::exp2;
use crate::beam::{Beam, Beginning};

// These four are rough guesses, not fitted. They can only make a search slower or quicker.
/// A move ends when its condition has pruned this many more bits.
const PROGRESS: f64 = 0.6;
/// A condition with less than this left to prune suggests no move.
const SPENT: f64 = 0.1;
/// A variable that adds fewer bits of choice than this is taken at once.
const FORCED: f64 = 0.05;
/// How many more digits each survivor is thought to cost, when unfinished orders are compared.
const PROSPECT: f64 = 5.0;

/// The most work of one search, in looks at one variable of one condition. It is a limit, and no estimate.
const MAX_WORK: u64 = 60_000_000;

/// An order of all the variables, from the outermost loop.
pub struct LoopOrder {
    pub variables: Vec<u16>,
    /// The expected number of digits tried, which is infinite if the work ran out.
    pub cost: f64,
    /// What it took to find.
    pub work: u64,
}

/// The best order that a search finds if it keeps `width` orders of each length.
pub fn search(forecaster: &Forecaster, width: usize) -> LoopOrder {
    let Forecaster { variables, deferred, .. } = forecaster;
    let mut is_deferred = vec![false; variables.domains.len()];
    for &variable in deferred {
        is_deferred[usize::from(variable)] = true;
    }
    let mut start = forecaster.start();
    let settled = (0..is_deferred.len()).filter(|&at| variables.domains[at].count_ones() <= 1 && !is_deferred[at]);
    let work = settled.map(|variable| forecaster.assign(&mut start, variable as u16)).sum();
    let length = is_deferred.len() - deferred.len();
    let mut mover = Mover { forecaster, is_deferred, trial: Forecast::default(), work };
    let found = Beam::search(start, length, width, |beginnings, beam| {
        beginnings.into_iter().try_for_each(|mut forecast| {
            mover.extend(&mut forecast, beam);
            if mover.work > MAX_WORK { ControlFlow::Break(forecast) } else { ControlFlow::Continue(()) }
        })
    });
    let (variables, cost) = match found {
        ControlFlow::Continue(orders) => {
            let total = |forecast: &Forecast| forecast.cost + exp2(forecast.survivors) * deferred.len() as f64;
            let best = orders.iter().min_by(|a, b| total(a).total_cmp(&total(b)));
            let best = best.expect("every beginning has a move");
            ([&best.order[..], deferred].concat(), total(best))
        }
        ControlFlow::Break(unfinished) => (completed(forecaster, unfinished), f64::INFINITY),
    };
    LoopOrder { variables, cost, work: mover.work }
}

impl Beginning for Forecast {
    fn length(&self) -> usize {
        self.order.len()
    }

    fn outlook(&self) -> f64 {
        self.cost + PROSPECT * exp2(self.survivors)
    }

    fn is_twin(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.is_open == other.is_open
    }
}

fn completed(forecaster: &Forecaster, Forecast { mut order, mut is_open, .. }: Forecast) -> Vec<u16> {
    order.extend(widest_first(forecaster).filter(|&variable| core::mem::take(&mut is_open[usize::from(variable)])));
    order
}

/// The variables of each condition from the left, and then all the variables.
fn widest_first(forecaster: &Forecaster) -> impl Iterator<Item = u16> {
    let listed = forecaster.profiles.iter().flat_map(|profile| &profile.from_left).map(|influence| influence.variable);
    listed.chain(0..forecaster.uses.len() as u16)
}

/// Makes orders longer, by a move at a time.
struct Mover<'a> {
    forecaster: &'a Forecaster<'a>,
    is_deferred: Vec<bool>,
    /// Memory for the next order to be tried.
    trial: Forecast,
    work: u64,
}

impl Mover<'_> {
    fn extend(&mut self, forecast: &mut Forecast, beam: &mut Beam<Forecast>) {
        let mut moves = self.moves(forecast);
        sort::by(&mut moves, |a, b| a.len().cmp(&b.len()).then_with(|| a.cmp(b)));
        moves.dedup();
        let mut is_forced = false;
        for variables in moves {
            if is_forced && variables.len() > 1 || self.work > MAX_WORK {
                return;
            }
            self.trial.copy(forecast);
            self.work += (forecast.pruned.len() + forecast.is_open.len()) as u64 / 8;
            for &variable in &variables {
                self.work += self.forecaster.assign(&mut self.trial, variable);
            }
            is_forced |= variables.len() == 1 && self.trial.survivors < forecast.survivors + FORCED;
            self.trial = beam.offer(core::mem::take(&mut self.trial)).unwrap_or_default();
        }
    }

    /// There is at least one. `forecast` is left as it was.
    fn moves(&mut self, forecast: &mut Forecast) -> Vec<Vec<u16>> {
        let mut moves = Vec::new();
        let is_open = &mut forecast.is_open;
        for (profile, &pruned) in self.forecaster.profiles.iter().zip(&forecast.pruned) {
            if profile.most_pruning < pruned + SPENT {
                continue;
            }
            for side in profile.sides() {
                let mut variables = Vec::new();
                let mut gain = 0.0;
                for variable in side.iter().map(|influence| influence.variable) {
                    if self.is_deferred[usize::from(variable)] || gain >= PROGRESS || self.work > MAX_WORK {
                        break;
                    }
                    if core::mem::take(&mut is_open[usize::from(variable)]) {
                        variables.push(variable);
                        gain = profile.pruning(profile.doubt(is_open)) - pruned;
                        self.work += side.len() as u64 + 8;
                    }
                }
                for &variable in &variables {
                    is_open[usize::from(variable)] = true;
                }
                if gain >= SPENT {
                    moves.push(variables);
                }
            }
        }
        if moves.is_empty() {
            // A bound may be far tighter than it is forecast to be, so the widest variable is still the best.
            let is_wanted =
                |&variable: &u16| is_open[usize::from(variable)] && !self.is_deferred[usize::from(variable)];
            moves.extend(widest_first(self.forecaster).find(is_wanted).map(|variable| vec![variable]));
        }
        moves
    }
}
