//! Orders the variables of any puzzle.
//!
//! An order is grown from a list of preferences: it takes a variable that the conditions force if there is one, and
//! otherwise the next on the list. The best of a few lists is then improved, for as long as that seems to pay.

use alloc::{vec, vec::Vec};

use verbal_figure::conditions::Variables;

use super::budget::{Budget, Result};
use super::graph::Graph;
use super::influence::Profile;
use crate::Effort;

/// A variable with fewer than 2 to this power digits left to try counts as forced.
const FORCED: f64 = 0.7;
/// Planning work is counted in looks at one variable of one condition.
const MAX_WORK: f64 = 8e6;
const COMPILED_WORK: f64 = 1e5;
/// The looks that one expected step of the search may buy.
const WORK_PER_STEP: f64 = 1.0;

pub(super) fn choose(
    variables: Variables<'_>,
    graph: &Graph,
    effort: Effort,
    budget: &mut Budget,
) -> Result<(Vec<u16>, Option<f64>)> {
    let profiles = graph.conditions.iter().map(|&condition| Profile::new(graph, condition, budget));
    let mut planner = Planner::new(variables, profiles.collect::<Result<_>>()?);
    let lists = planner.preferences();
    let grown = lists.iter().filter_map(|list| planner.grow(&[], list, f64::INFINITY));
    let Some(mut best) = grown.min_by(|a, b| a.cost.total_cmp(&b.cost)) else { return Ok((lists[0].clone(), None)) };
    let least_work = if effort == Effort::Compiled { COMPILED_WORK } else { 0.0 };
    for level in 0..best.order.len() {
        let rivals = if best.is_forced[level] { Vec::new() } else { best.choices_after(level) };
        for rival in rivals {
            if planner.work > (best.cost * WORK_PER_STEP).clamp(least_work, MAX_WORK) {
                return Ok((best.order, Some(best.cost)));
            }
            let start = [&best.order[..level], &[rival]].concat();
            let list = [best.choices_after(level), best.order.clone()].concat();
            best = planner.grow(&start, &list, best.cost).unwrap_or(best);
        }
    }
    Ok((best.order, Some(best.cost)))
}

struct Grown {
    order: Vec<u16>,
    is_forced: Vec<bool>,
    /// The expected number of digits tried.
    cost: f64,
}

impl Grown {
    /// The variables from `level` on, with those that were free choices first.
    fn choices_after(&self, level: usize) -> Vec<u16> {
        let mut levels: Vec<usize> = (level..self.order.len()).collect();
        levels.sort_by_key(|&level| self.is_forced[level]);
        levels.into_iter().map(|level| self.order[level]).collect()
    }
}

struct Planner<'a> {
    variables: Variables<'a>,
    profiles: Vec<Profile>,
    /// For each variable, the conditions that it is in, and whether they cannot be solved for it.
    conditions_of: Vec<Vec<(usize, bool)>>,
    digit_bits: f64,
    work: f64,
}

/// An order in the making.
struct Partial {
    is_open: Vec<bool>,
    /// The bits that each condition has pruned.
    pruned: Vec<f64>,
    letters: usize,
}

/// What a variable does to the number of partial assignments, in bits.
#[derive(Clone, Copy)]
struct Growth {
    tried: f64,
    kept: f64,
}

impl<'a> Planner<'a> {
    fn new(variables: Variables<'a>, profiles: Vec<Profile>) -> Self {
        let mut conditions_of = vec![Vec::new(); variables.domains.len()];
        for (at, profile) in profiles.iter().enumerate() {
            for (variable, influence) in &profile.variables {
                conditions_of[usize::from(*variable)].push((at, influence.is_inner));
            }
        }
        Self { variables, profiles, conditions_of, digit_bits: libm::log2(variables.base.into()), work: 0.0 }
    }

    /// From the left and from the right; each with the variables inside products first, and with no such favour.
    fn preferences(&self) -> Vec<Vec<u16>> {
        let variables = self.conditions_of.len();
        let (mut from_left, mut from_right) = (vec![f64::INFINITY; variables], vec![f64::INFINITY; variables]);
        for profile in &self.profiles {
            for &(variable, influence) in &profile.variables {
                let at = usize::from(variable);
                from_left[at] = from_left[at].min(profile.variables[0].1.weight - influence.weight);
                from_right[at] = from_right[at].min(influence.divisor + influence.weight / 1e6);
            }
        }
        let inner_uses = |at: usize| self.conditions_of[at].iter().filter(|(_, is_inner)| *is_inner).count();
        let inner_uses: Vec<usize> = (0..variables).map(inner_uses).collect();
        let mut lists = Vec::new();
        for favour in [usize::MAX, 1, 0] {
            for rank in [&from_left, &from_right] {
                let mut list: Vec<usize> = (0..variables).collect();
                let favoured = |at: usize| inner_uses[at].min(favour);
                list.sort_by(|&a, &b| favoured(b).cmp(&favoured(a)).then(rank[a].total_cmp(&rank[b])));
                let list: Vec<u16> = list.into_iter().map(|at| at as u16).collect();
                if !lists.contains(&list) {
                    lists.push(list);
                }
            }
        }
        lists
    }

    /// The order that begins with `start` and then follows `list`, unless it costs `to_beat` or work runs out.
    fn grow(&mut self, start: &[u16], list: &[u16], to_beat: f64) -> Option<Grown> {
        let variables = self.conditions_of.len();
        let mut partial = Partial { is_open: vec![true; variables], pruned: Vec::new(), letters: 0 };
        partial.pruned = self.profiles.iter().map(|profile| profile.pruning(self.digit_bits, |_| true)).collect();
        let mut grown = Grown { order: Vec::new(), is_forced: Vec::new(), cost: 0.0 };
        let (mut list, mut assignments) = (list.iter().copied(), 0.0);
        for level in 0..variables {
            let chosen = start.get(level).copied().or_else(|| self.forced(&partial));
            let variable = chosen.or_else(|| list.find(|&variable| partial.is_open[usize::from(variable)]))?;
            let growth = self.growth(&partial, variable);
            grown.cost += libm::exp2((assignments + growth.tried).min(1000.0));
            // Where fewer than one is expected, the puzzle's setter has seen to it that there is one.
            assignments = (assignments + growth.kept).max(0.0);
            if grown.cost >= to_beat || self.work > MAX_WORK {
                return None;
            }
            self.assign(&mut partial, variable);
            grown.order.push(variable);
            grown.is_forced.push(growth.kept < FORCED);
        }
        Some(grown)
    }

    /// The most forced of the variables that stand at either end of a condition, or that have one digit to take.
    fn forced(&mut self, partial: &Partial) -> Option<u16> {
        let is_open = |variable: u16| partial.is_open[usize::from(variable)];
        let has_no_choice = |&variable: &u16| self.variables.domains[usize::from(variable)].count_ones() <= 1;
        let mut ends: Vec<u16> =
            (0..partial.is_open.len() as u16).filter(|&v| is_open(v)).filter(has_no_choice).collect();
        for profile in &self.profiles {
            let open = profile.variables.iter().filter(|(variable, _)| is_open(*variable));
            let rightmost = open.clone().min_by(|a, b| a.1.divisor.total_cmp(&b.1.divisor));
            ends.extend(open.take(1).chain(rightmost).map(|(variable, _)| variable));
            self.work += profile.variables.len() as f64 + 1.0;
        }
        ends.sort_unstable();
        ends.dedup();
        let growths = ends.into_iter().map(|variable| (variable, self.growth(partial, variable).kept));
        growths.filter(|&(_, kept)| kept < FORCED).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(variable, _)| variable)
    }

    fn growth(&mut self, partial: &Partial, variable: u16) -> Growth {
        let (at, rules) = (usize::from(variable), self.variables);
        let mut digits = f64::from(self.variables.domains[at].count_ones());
        if rules.distinct && at < self.variables.letters {
            digits *= 1.0 - partial.letters as f64 / f64::from(rules.digits.count_ones());
        }
        let digits = libm::log2(digits.max(0.01));
        let mut growth = Growth { tried: digits, kept: digits };
        for &(condition, is_inner) in &self.conditions_of[at] {
            let profile = &self.profiles[condition];
            let is_open = |other: u16| other != variable && partial.is_open[usize::from(other)];
            let gain = profile.pruning(self.digit_bits, is_open) - partial.pruned[condition];
            growth.kept -= gain;
            growth.tried -= if is_inner { 0.0 } else { gain };
            self.work += profile.variables.len() as f64;
        }
        Growth { tried: growth.tried.max(-1.0), ..growth }
    }

    fn assign(&self, partial: &mut Partial, variable: u16) {
        let at = usize::from(variable);
        partial.is_open[at] = false;
        partial.letters += usize::from(at < self.variables.letters);
        for &(condition, _) in &self.conditions_of[at] {
            let is_open = |other: u16| partial.is_open[usize::from(other)];
            partial.pruned[condition] = self.profiles[condition].pruning(self.digit_bits, is_open);
        }
    }
}
