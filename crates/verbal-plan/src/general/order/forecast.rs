//! Forecasts how many partial assignments an order meets, from what each condition rules out by itself.
//!
//! Amounts are in bits: a loop over ten digits adds 3.3, and a check that half of them fail takes 1 away.

use alloc::{vec, vec::Vec};

use verbal_figure::conditions::Variables;

use super::influence::Typical;
use super::profile::{Doubt, Profile};
use super::rough::{exp2, log2};
use crate::general::budget::{Budget, Result};
use crate::general::graph::Graph;
use crate::general::implied::Implied;

/// What it costs to find the digits for a loop, next to trying one. A rough guess, not fitted.
const OPENING_COST: f64 = 0.5;

/// Conditions that prune at the same level often say the same thing, so all but the strongest count for this share.
/// A rough guess, not fitted.
const NOVELTY: f64 = 0.6;

/// What is expected of each condition of a puzzle.
pub struct Forecaster<'a> {
    pub variables: Variables<'a>,
    pub profiles: Vec<Profile>,
    /// For each variable, the profiles that it is in, and whether they can be solved for it.
    pub uses: Vec<Vec<(usize, bool)>>,
    /// The variables that come last, since the others all but settle them.
    pub deferred: Vec<u16>,
}

/// An order in the making.
#[derive(Default)]
pub(super) struct Forecast {
    pub order: Vec<u16>,
    pub is_open: Vec<bool>,
    /// A hash of that, which tells most sets of variables apart at a glance.
    pub fingerprint: u64,
    /// The bits that each condition has pruned.
    pub pruned: Vec<f64>,
    /// The letters and the unknown digits that have been given digits.
    taken: [u32; 2],
    /// The logarithm of the number of assignments that are left.
    pub survivors: f64,
    /// The digits tried so far.
    pub cost: f64,
}

impl Forecast {
    /// Becomes a copy of `other`, in the memory that it has.
    pub fn copy(&mut self, other: &Self) {
        self.order.clone_from(&other.order);
        self.is_open.clone_from(&other.is_open);
        self.pruned.clone_from(&other.pruned);
        self.fingerprint = other.fingerprint;
        self.taken = other.taken;
        self.survivors = other.survivors;
        self.cost = other.cost;
    }
}

impl<'a> Forecaster<'a> {
    pub fn new(variables: Variables<'a>, graph: &Graph, implied: Implied, budget: &mut Budget) -> Result<Self> {
        let typical = Typical::new(graph, variables);
        let mut profiles = Vec::new();
        for condition in &graph.conditions {
            let mut profile = Profile::new(condition.clone(), &typical, budget)?;
            profile.share = implied.shares.get(&condition.node).copied().unwrap_or(1.0);
            profiles.push(profile);
        }
        for condition in implied.conditions {
            let mut profile = Profile::new(condition, &typical, budget)?;
            profile.is_implied = true;
            profiles.push(profile);
        }
        for profile in &mut profiles {
            profile.most_pruning = profile.pruning(Doubt::NONE);
        }
        let mut uses = vec![Vec::new(); variables.domains.len()];
        for (at, profile) in profiles.iter().enumerate() {
            for influence in &profile.from_left {
                uses[usize::from(influence.variable)].push((at, profile.is_solvable() && !influence.is_curved));
            }
        }
        Ok(Self { variables, profiles, uses, deferred: implied.deferred })
    }

    /// The logarithm of how often the end of each level is expected to be reached.
    pub fn passes(&self, order: &[u16], budget: &mut Budget) -> Result<Vec<f64>> {
        let mut forecast = self.start();
        let pass = |&variable: &u16| budget.work(self.assign(&mut forecast, variable)).map(|()| forecast.survivors);
        order.iter().map(pass).collect()
    }

    pub(super) fn start(&self) -> Forecast {
        let is_open = vec![true; self.uses.len()];
        let pruned = self.profiles.iter().map(|profile| profile.pruning(profile.doubt(&is_open))).collect();
        Forecast { is_open, pruned, ..Forecast::default() }
    }

    /// Adds a level. Gives the work that this took.
    pub(super) fn assign(&self, forecast: &mut Forecast, variable: u16) -> u64 {
        let at = usize::from(variable);
        let rules = self.variables;
        let kind = usize::from(at >= rules.letters);
        let alike = if [rules.distinct, rules.distinct_unknowns][kind] { forecast.taken[kind] } else { 0 };
        let others = if rules.exclusive && kind == 1 { forecast.taken[0] } else { 0 };
        let free = 1.0 - f64::from(alike + others) / f64::from(rules.digits.count_ones().max(1));
        let digits = log2((f64::from(rules.domains[at].count_ones()) * free).max(0.01));
        let mut all = Gain::default();
        let mut solved = Gain::default();
        let mut work = 1;
        forecast.is_open[at] = false;
        forecast.fingerprint ^= 1 << (variable % 64);
        for &(condition, is_solved) in &self.uses[at] {
            let profile = &self.profiles[condition];
            let pruning = profile.pruning(profile.doubt(&forecast.is_open));
            let gain = pruning - core::mem::replace(&mut forecast.pruned[condition], pruning);
            all.add(gain);
            solved.add(if is_solved { gain } else { 0.0 });
            work += profile.from_left.len() as u64 + 8;
        }
        let tried = digits - solved.total();
        let kept = digits - all.total();
        forecast.cost += exp2(forecast.survivors + tried) + OPENING_COST * exp2(forecast.survivors);
        // Where fewer than one is expected, the puzzle's setter has seen to it that there is one.
        forecast.survivors = (forecast.survivors + kept).max(0.0);
        forecast.taken[kind] += 1;
        forecast.order.push(variable);
        work
    }
}

/// The bits that the conditions prune at one level.
#[derive(Default)]
struct Gain {
    strongest: f64,
    sum: f64,
}

impl Gain {
    fn add(&mut self, bits: f64) {
        (self.strongest, self.sum) = (self.strongest.max(bits), self.sum + bits);
    }

    fn total(&self) -> f64 {
        self.strongest + NOVELTY * (self.sum - self.strongest)
    }
}
