//! Orders the variables of any puzzle, by a beam search.
//!
//! One variable seldom rules anything out. So an order grows by *moves*: the open variables at the left or the right
//! end of some condition, as many as it takes for that condition to say more. Orders of equal length then compete.

mod influence;
mod model;
mod profile;
mod rough;

use alloc::{vec, vec::Vec};

use self::model::Forecast;
pub use self::model::Model;
use self::profile::Doubt;
use self::rough::exp2;

/// A move ends when its condition has pruned this many more bits.
const PROGRESS: f64 = 0.6;
/// A condition with less than this left to prune suggests no move.
const SPENT: f64 = 0.1;
/// A variable that adds fewer bits of choice than this is taken at once.
const FORCED: f64 = 0.05;
/// How many more digits each survivor is thought to cost, when unfinished orders are compared.
const PROSPECT: f64 = 5.0;
/// The most work of one search, in looks at one variable of one condition.
const MAX_WORK: u64 = 60_000_000;

pub struct Order {
    pub variables: Vec<u16>,
    /// The expected number of digits tried, which is infinite if the work ran out.
    pub cost: f64,
    /// What it took to find.
    pub work: u64,
}

/// The best order that a search finds if it keeps `width` orders of each length.
pub fn search(model: &Model, width: usize) -> Order {
    let variables = model.uses.len();
    let mut is_deferred = vec![false; variables];
    model.deferred.iter().for_each(|&variable| is_deferred[usize::from(variable)] = true);
    let length = variables - model.deferred.len();
    let rivals = (0..=length).map(|_| Vec::new()).collect();
    let mut beam = Beam { model, width, is_deferred, rivals, trial: Forecast::default(), work: 0 };
    let mut start = model.start();
    for variable in (0..variables).filter(|&at| model.variables.domains[at].count_ones() <= 1 && !beam.is_deferred[at])
    {
        beam.work += model.assign(&mut start, variable as u16);
    }
    beam.trial.copy(&start);
    beam.offer();
    for at in 0..length {
        for (_, mut forecast) in core::mem::take(&mut beam.rivals[at]) {
            beam.extend(&mut forecast);
            if beam.work > MAX_WORK {
                return Order { variables: completed(model, forecast), cost: f64::INFINITY, work: beam.work };
            }
        }
    }
    let total = |forecast: &Forecast| forecast.cost + exp2(forecast.survivors) * model.deferred.len() as f64;
    let best = beam.rivals[length].iter().map(|(_, forecast)| forecast).min_by(|a, b| total(a).total_cmp(&total(b)));
    let best = best.unwrap_or(&start);
    Order { variables: [&best.order[..], &model.deferred].concat(), cost: total(best), work: beam.work }
}

fn completed(model: &Model, Forecast { mut order, mut is_open, .. }: Forecast) -> Vec<u16> {
    order.extend(widest_first(model).filter(|&variable| core::mem::take(&mut is_open[usize::from(variable)])));
    order
}

/// The variables of each condition from the left, and then all the variables.
fn widest_first(model: &Model) -> impl Iterator<Item = u16> {
    let listed = model.profiles.iter().flat_map(|profile| &profile.from_left).map(|influence| influence.variable);
    listed.chain(0..model.uses.len() as u16)
}

struct Beam<'a> {
    model: &'a Model<'a>,
    width: usize,
    is_deferred: Vec<bool>,
    /// For each length, the best orders so far, with their ranks, the best first.
    rivals: Vec<Vec<(f64, Forecast)>>,
    trial: Forecast,
    work: u64,
}

impl Beam<'_> {
    fn extend(&mut self, forecast: &mut Forecast) {
        let mut moves = self.moves(forecast);
        moves.sort_unstable_by(|a, b| a.len().cmp(&b.len()).then_with(|| a.cmp(b)));
        moves.dedup();
        let mut is_forced = false;
        for variables in moves {
            if is_forced && variables.len() > 1 || self.work > MAX_WORK {
                return;
            }
            self.trial.copy(forecast);
            self.work += (forecast.pruned.len() + forecast.is_open.len()) as u64 / 8;
            for &variable in &variables {
                self.work += self.model.assign(&mut self.trial, variable);
            }
            is_forced |= variables.len() == 1 && self.trial.survivors < forecast.survivors + FORCED;
            self.offer();
        }
    }

    /// There is at least one. `forecast` is left as it was.
    fn moves(&mut self, forecast: &mut Forecast) -> Vec<Vec<u16>> {
        let (mut moves, is_open) = (Vec::new(), &mut forecast.is_open);
        for (profile, &pruned) in self.model.profiles.iter().zip(&forecast.pruned) {
            if profile.pruning(Doubt::NONE) < pruned + SPENT {
                continue;
            }
            for side in profile.sides() {
                let (mut variables, mut gain) = (Vec::new(), 0.0);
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
            moves.extend(widest_first(self.model).find(is_wanted).map(|variable| vec![variable]));
        }
        moves
    }

    /// Keeps the trial order if it is among the best of its length, and the best with its variables.
    fn offer(&mut self) {
        let (rank, rivals) =
            (self.trial.cost + PROSPECT * exp2(self.trial.survivors), &mut self.rivals[self.trial.order.len()]);
        let place = rivals.partition_point(|&(other, _)| other <= rank);
        if place == self.width {
            return;
        }
        self.work += rivals.len() as u64;
        let twin = rivals.iter().position(|(_, other)| other.is_open == self.trial.is_open);
        if twin.is_some_and(|twin| twin < place) {
            return;
        }
        let displaced = twin.or((rivals.len() == self.width).then(|| self.width - 1));
        let spare = displaced.map(|at| rivals.remove(at).1).unwrap_or_default();
        rivals.insert(place, (rank, core::mem::replace(&mut self.trial, spare)));
    }
}
