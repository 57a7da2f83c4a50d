//! How much a condition is expected to rule out, as its variables get their digits. All amounts are in bits.

use alloc::vec::Vec;

use num_traits::Zero;
use verbal_figure::sort;

use super::influence::{Influence, Typical};
use super::rough::{add, exp2, log2, log2_of};
use crate::general::budget::{Budget, Result};
use crate::general::graph::{Condition, Demand, Predicate};

/// A check is written where it should rule out this much more than the last one did. A rough guess, not fitted.
const WORTH_CHECKING: f64 = 0.15;
/// An open variable that is this much narrower than the widest hardly adds to the doubt: one part in 64.
const NEGLIGIBLE: f64 = 6.0;

pub struct Profile {
    pub condition: Condition,
    /// It follows from other conditions, so it need never be checked.
    pub is_implied: bool,
    /// The share of its pruning that no implied condition has done.
    pub share: f64,
    /// Its [`pruning`](Self::pruning) once nothing is in doubt.
    pub(super) most_pruning: f64,
    /// The variables, the widest first.
    pub(super) from_left: Vec<Influence>,
    /// The variables, those with the least divisor first.
    from_right: Vec<Influence>,
    /// It is a sum of digits alone, whose residues cost next to nothing to follow.
    is_plain: bool,
    /// How widely its values are spread; or, if many of them pass, how far apart those are.
    scale: f64,
    /// How wide the passing values are, and the most of a divisor that says anything.
    slack: f64,
    max_divisor: f64,
}

/// What the open variables can still do to a condition's value.
#[derive(Clone, Copy)]
pub struct Doubt {
    width: f64,
    divisor: f64,
}

impl Doubt {
    pub(super) const NONE: Self = Self { width: f64::MIN, divisor: f64::MAX };

    fn is_none(self) -> bool {
        self.width <= f64::MIN
    }
}

impl Profile {
    pub(super) fn new(condition: Condition, typical: &Typical, budget: &mut Budget) -> Result<Self> {
        let mut from_left = typical.influences(condition.node, budget)?;
        let mut scale = typical.spread(condition.node);
        let mut slack = 0.0;
        let mut max_divisor = f64::MAX;
        match &condition.demand {
            Demand::Is(_) => {}
            Demand::Among(table) => {
                let span = table.last().zip(table.first()).map_or(0, |(last, first)| last - first);
                scale = scale.max(log2(span as f64 + 1.0)) - log2(table.len() as f64 + 1.0);
            }
            Demand::Multiple { modulus, slack: room } => {
                let constant = typical.graph.value(*modulus);
                max_divisor = constant.as_constant().filter(|_| room.is_zero()).map_or(0.0, |by| typical.divisor(by));
                (scale, slack) = (typical.bits[*modulus].max(0.0), log2_of(&(room + 1)));
                // Nothing is known until the modulus is.
                for Influence { variable, .. } in typical.influences(*modulus, budget)? {
                    from_left.retain(|other| other.variable != variable);
                    from_left.push(Influence { variable, width: scale + NEGLIGIBLE, divisor: 0.0, is_curved: true });
                }
            }
        }
        // Of two variables that are about as wide, the one that can be solved for should come second.
        let rank = |influence: &Influence| influence.width + if influence.is_curved { 0.5 } else { 0.0 };
        sort::by(&mut from_left, |a, b| rank(b).total_cmp(&rank(a)));
        let mut from_right = from_left.clone();
        sort::by(&mut from_right, |a, b| a.divisor.total_cmp(&b.divisor).then(b.is_curved.cmp(&a.is_curved)));
        let is_plain = typical.graph.nodes[condition.node].children().next().is_none();
        Ok(Self {
            condition,
            is_implied: false,
            share: 1.0,
            most_pruning: 0.0,
            from_left,
            from_right,
            is_plain,
            scale,
            slack,
            max_divisor,
        })
    }

    pub fn doubt(&self, is_open: &[bool]) -> Doubt {
        let is_open = |influence: &&Influence| is_open[usize::from(influence.variable)];
        let mut open = self.from_left.iter().filter(is_open);
        let Some(widest) = open.next() else { return Doubt::NONE };
        let others = open.map(|other| other.width - widest.width).take_while(|&ratio| ratio > -NEGLIGIBLE);
        let divisor = self.from_right.iter().find(is_open).map_or(0.0, |influence| influence.divisor);
        Doubt { width: widest.width + log2(1.0 + others.map(exp2).sum::<f64>()), divisor }
    }

    /// The ends from which it can say something early.
    pub(super) fn sides(&self) -> impl Iterator<Item = &[Influence]> {
        let is_by_size = matches!(self.condition.demand, Demand::Is(Predicate::NotNegative) | Demand::Among(_));
        [&self.from_left[..], &self.from_right].into_iter().take(if is_by_size { 1 } else { 2 })
    }

    /// The choice that it has taken away.
    ///
    /// One number in `ln n` is prime. Two fifths of all numbers end as a prime may in base 10, which is 1.3 bits, and
    /// about 16% end in the three digits of a square, which is 2.7. How soon those are reached is a rough guess.
    pub(super) fn pruning(&self, doubt: Doubt) -> f64 {
        let by_residue = match self.condition.demand {
            Demand::Is(Predicate::Zero) | Demand::Multiple { .. } => doubt.divisor.min(self.max_divisor),
            Demand::Is(Predicate::Prime) if doubt.is_none() => log2(self.scale + 2.0) - 0.5,
            Demand::Is(Predicate::Prime) => (doubt.divisor / 2.5).min(1.3),
            Demand::Is(Predicate::Power { degree: 2 }) if !doubt.is_none() => (doubt.divisor / 3.0).min(2.7),
            Demand::Is(Predicate::Power { .. } | Predicate::NotZero | Predicate::NotNegative) | Demand::Among(_) => 0.0,
        };
        (self.by_range(doubt) + by_residue).min(self.scale - self.slack).max(0.0) * self.share
    }

    fn by_range(&self, doubt: Doubt) -> f64 {
        let settled = (self.scale - add(doubt.width, self.slack)).max(0.0);
        match self.condition.demand {
            Demand::Is(Predicate::Zero) | Demand::Multiple { .. } | Demand::Among(_) => settled,
            Demand::Is(Predicate::NotNegative) if doubt.is_none() => 1.0,
            Demand::Is(Predicate::NotNegative) => 1.0 - exp2(-settled),
            Demand::Is(Predicate::Power { degree }) => (settled - self.scale / f64::from(degree)).max(0.0),
            Demand::Is(Predicate::NotZero | Predicate::Prime) => 0.0,
        }
    }

    /// If a check is due, whether it should look at the range too. `checked` is the doubt at the last check of each kind.
    /// Where solutions are plentiful, a bound is always checked.
    pub fn due(&self, checked: &mut Doubt, doubt: Doubt, is_plentiful: bool) -> Option<bool> {
        // A bound may be near an edge however wide the range still is, which is not so for multiples and the like.
        let is_bound = matches!(self.condition.demand, Demand::Is(Predicate::Zero | Predicate::NotNegative));
        let gain = if is_bound { checked.width - doubt.width } else { self.by_range(doubt) - self.by_range(*checked) };
        let by_range = gain > WORTH_CHECKING || is_bound && is_plentiful || doubt.is_none() && !self.is_implied;
        let by_residue = (self.is_plain || doubt.divisor > checked.divisor) && !self.is_implied;
        *checked = Doubt { width: if by_range { doubt.width } else { checked.width }, divisor: doubt.divisor };
        (by_range || by_residue).then_some(by_range)
    }

    /// Whether its exact test takes much longer than a comparison.
    pub fn is_slow(&self) -> bool {
        matches!(self.condition.demand, Demand::Is(Predicate::Prime | Predicate::Power { .. }))
    }

    /// Whether it can be solved for a digit that it is linear in.
    pub(super) fn is_solvable(&self) -> bool {
        matches!(self.condition.demand, Demand::Is(Predicate::Zero | Predicate::NotNegative) | Demand::Multiple { .. })
    }
}
