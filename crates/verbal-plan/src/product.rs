//! Plans for one equation between products of words, with a running total for each factor.

use alloc::vec::Vec;

use verbal_core::steps::{Factors, Sides};
use verbal_figure::conditions::{Factored, Linear, Variables};

use crate::beam::LetterOrder;
use crate::{Effort, extremes, first, members};

/// The most factors on both sides together.
pub const MAX_FACTORS: usize = 6;
/// The most letters.
pub const MAX_LETTERS: usize = 16;
/// A factor must fit an `i32`, and so must the multiple of a modulus that is nearest to it.
const MAX_FACTOR: f64 = 2e9;
/// A side's product must fit both an `f32` and a `u128`.
const MAX_PRODUCT: f64 = 1e36;
/// Factors that are less certain than this, relative to their size, are not worth comparing. A rough guess.
const VAGUE: f64 = 3.0;
/// About how widely the logarithm of the ratio of the two sides ranges. A rough guess, not fitted.
const SPREAD: f64 = 5.0;
/// A range is checked again once the doubt has fallen to this share of what it was. A rough guess, not fitted.
const WORTH_CHECKING: f64 = 0.9;
/// The width of the beam that orders the letters, and the same during a build. Rough guesses, not fitted.
const WIDTH: usize = 4;
const COMPILED_WIDTH: usize = 16;

/// One value for each factor. Those past the last factor are 1 whatever the digits, so a search may include them.
pub type PerFactor = [i32; MAX_FACTORS];

/// The order of a product's letters, and the checks before each.
#[derive(Clone, Debug)]
pub struct ProductPlan {
    /// The number of factors, 3 or more.
    pub factors: usize,
    /// How many of them are on the left.
    pub sides: Sides,
    /// The factors before any letter.
    pub constants: PerFactor,
    /// The letters in the order of the search.
    pub steps: Vec<ProductStep>,
    /// The digits that its search is expected to try.
    pub expected_digits: f64,
    pub(crate) expected_solutions: f64,
}

/// One letter of a product.
#[derive(Clone, Copy, Debug)]
pub struct ProductStep {
    /// The letter's number.
    pub letter: u8,
    /// What its digit adds to each factor.
    pub weights: PerFactor,
    /// The least and the most that it and the later letters add, where that is worth checking.
    pub range: Option<(PerFactor, PerFactor)>,
    /// What divides all that they add, or 1 where that is not worth checking.
    pub modulus: i32,
}

impl ProductStep {
    /// The checks, for a plan with at most `N` factors.
    pub fn gate<const N: usize>(&self, sides: Sides) -> Factors<N> {
        let cut = |values: PerFactor| core::array::from_fn(|factor| values[factor]);
        let gate = Factors::any(sides).modulo(self.modulus);
        self.range.map_or(gate, |(least, most)| gate.within(cut(least), cut(most)))
    }
}

impl ProductPlan {
    pub(crate) fn new([left, right]: &[Factored; 2], variables: Variables<'_>, effort: Effort) -> Option<Self> {
        let left = lane_factors(left, variables)?;
        let right = lane_factors(right, variables)?;
        let sides = Sides(left.len());
        let factors = [left, right].concat();
        if factors.len() > MAX_FACTORS || variables.domains.len() > MAX_LETTERS {
            return None;
        }
        let sways = Sways::new(variables, &factors);
        let width = if effort == Effort::Compiled { COMPILED_WIDTH } else { WIDTH };
        let order = LetterOrder::search(sways.letters.len(), width, |rest| sways.steps_after(rest));
        let steps = sways.steps(&order.letters[..sways.letters.len()]);
        let product =
            |side: &[Linear]| side.iter().map(|factor| largest(factor, variables.base).max(1.0)).product::<f64>();
        Some(Self {
            factors: factors.len(),
            sides,
            constants: core::array::from_fn(|at| factors.get(at).map_or(1, |factor| factor.constant as i32)),
            expected_digits: order.cost,
            expected_solutions: sways.ways[steps.len()]
                / product(&factors[..sides.0]).max(product(&factors[sides.0..])),
            steps,
        })
    }
}

/// The factors of one side, with its coefficient among them, if none is ever negative and each fits a lane.
fn lane_factors(side: &Factored, variables: Variables<'_>) -> Option<Vec<Linear>> {
    let most = |factor: &Linear| largest(factor, variables.base);
    let mut factors = side.factors.clone();
    let smallest = factors.iter_mut().min_by(|a, b| most(a).total_cmp(&most(b)));
    let mut scaled = Linear::zero(variables.domains.len());
    match smallest.filter(|factor| most(factor) * side.coefficient as f64 <= MAX_FACTOR) {
        Some(factor) => *factor = scaled.add_scaled(factor, side.coefficient).map(|()| scaled)?,
        None => factors.push(Linear { constant: side.coefficient, ..scaled }),
    }
    let fits = |factor: &Linear| {
        factor.constant >= 0 && factor.weights.iter().all(|&weight| weight >= 0) && most(factor) <= MAX_FACTOR
    };
    let product: f64 = factors.iter().map(|factor| most(factor).max(1.0)).product();
    (factors.iter().all(fits) && product <= MAX_PRODUCT).then_some(factors)
}

fn largest(factor: &Linear, base: u8) -> f64 {
    factor.constant as f64 + factor.weights.iter().map(|&weight| weight as f64).sum::<f64>() * f64::from(base - 1)
}

fn per_factor(factors: &[Linear], value: impl Fn(&Linear) -> i64) -> PerFactor {
    core::array::from_fn(|at| factors.get(at).map_or(0, |factor| value(factor) as i32))
}

/// What each letter can do to the factors, from which the survivors of each level are estimated.
struct Sways {
    letters: Vec<Letter>,
    /// The number of ways to give digits to so many letters.
    ways: [f64; MAX_LETTERS + 2],
}

struct Letter {
    weights: PerFactor,
    domain: u64,
    /// How far its digit can move the factors, relative to their sizes.
    sway: f64,
    /// The value of the lowest column that it is in, or as much of that as a lane can divide by.
    modulus: i32,
}

impl Sways {
    fn new(variables: Variables<'_>, factors: &[Linear]) -> Self {
        let base = variables.base;
        let typical: Vec<f64> = factors.iter().map(|factor| largest(factor, base).max(1.0) / 2.0).collect();
        let letter = |(letter, &domain): (usize, &u64)| {
            let weights = per_factor(factors, |factor| factor.weights[letter]);
            let sway = weights.iter().zip(&typical).map(|(&weight, size)| f64::from(weight) / size).sum::<f64>();
            let columns = core::iter::successors(Some(1), |value| Some(value * i32::from(base)));
            let divides = |&value: &i32| value <= Factors::<3>::MAX_MODULUS && weights.iter().all(|w| w % value == 0);
            let modulus = columns.take_while(divides).last().unwrap_or(1);
            Letter { weights, domain, sway: sway * f64::from(base - 1), modulus }
        };
        let mut ways = [1.0; MAX_LETTERS + 2];
        for assigned in 0..=MAX_LETTERS {
            ways[assigned + 1] = ways[assigned] * (f64::from(variables.digits.count_ones()) - assigned as f64);
        }
        Self { letters: variables.domains.iter().enumerate().map(letter).collect(), ways }
    }

    fn sway_and_modulus(&self, rest: u32) -> (f64, i32) {
        let letters = members(rest).map(|letter| &self.letters[letter]);
        letters.fold((0.0, i32::MAX), |(sway, modulus), letter| (sway + letter.sway, modulus.min(letter.modulus)))
    }

    /// The digits tried by the first letter of `rest`.
    fn steps_after(&self, rest: u32) -> f64 {
        let (sway, modulus) = self.sway_and_modulus(rest);
        let assigned = self.letters.len() - rest.count_ones() as usize;
        // Products favour remainders that share a divisor with the base, so far more than one in `modulus` agree.
        // The square root is a rough guess.
        self.ways[assigned + 1] * sway / (sway + SPREAD) / libm::sqrt(modulus.into())
    }

    fn steps(&self, order: &[u8]) -> Vec<ProductStep> {
        let mut rest = first(order.len());
        let mut checked_sway = VAGUE;
        let mut checked_modulus = 1;
        let step = |&letter: &u8| {
            let (sway, modulus) = self.sway_and_modulus(rest);
            let range = (sway < WORTH_CHECKING * checked_sway).then(|| self.range(rest));
            checked_sway = if range.is_some() { sway } else { checked_sway };
            let modulus = if modulus > core::mem::replace(&mut checked_modulus, modulus) { modulus } else { 1 };
            rest &= !(1 << letter);
            ProductStep { letter, weights: self.letters[usize::from(letter)].weights, range, modulus }
        };
        order.iter().map(step).collect()
    }

    fn range(&self, rest: u32) -> (PerFactor, PerFactor) {
        let (mut least, mut most) = ([0; MAX_FACTORS], [0; MAX_FACTORS]);
        for letter in members(rest).map(|letter| &self.letters[letter]) {
            let (lowest, highest) = extremes(letter.domain);
            for (factor, weight) in letter.weights.iter().enumerate() {
                least[factor] += weight * lowest as i32;
                most[factor] += weight * highest as i32;
            }
        }
        (least, most)
    }
}
