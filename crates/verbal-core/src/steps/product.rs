//! The checks of an equation between two products, with one running total for each factor.
//!
//! Factors are never negative and stay below 2³¹, and the products stay below 2¹²⁰.

use super::block::{Gate, Goal};
use crate::DigitSet;
use crate::lanes::{Lanes, spill};

/// The equation itself: the first so many factors multiply to the same as the rest.
#[derive(Clone, Copy, Debug)]
pub struct Sides(pub usize);

impl<const FACTORS: usize> Goal<FACTORS> for Sides {
    #[inline(always)]
    fn solved<L: Lanes>(&self, lanes: L, totals: &[L::Ints; FACTORS], among: u32) -> u32 {
        let mut left = totals[0];
        let mut right = totals[FACTORS - 1];
        unrolled!(for at in 1, FACTORS - 1 => if at < self.0 {
            left = lanes.mul(left, totals[at]);
        } else {
            right = lanes.mul(right, totals[at]);
        });
        let equal_when_wrapped = among & !lanes.nonzero(lanes.sub(left, right));
        if equal_when_wrapped == 0 { 0 } else { self.verify(&totals.map(spill::<L>), equal_when_wrapped) }
    }
}

impl Sides {
    fn verify(self, factors: &[[i32; 16]], among: u32) -> u32 {
        let (left, right) = factors.split_at(self.0);
        let product =
            |side: &[[i32; 16]], lane: u8| side.iter().map(|f| f[usize::from(lane)] as u128).product::<u128>();
        let equal = DigitSet::of(among.into()).iter().filter(|&lane| product(left, lane) == product(right, lane));
        equal.fold(0, |solved, lane| solved | 1 << lane)
    }
}

/// Whether the two products can still meet. It allows the next letter every digit or none.
#[derive(Clone, Copy, Debug)]
pub struct Factors<const FACTORS: usize> {
    on_left: usize,
    rest: Option<([f32; FACTORS], [f32; FACTORS])>,
    modulus: i32,
}

impl<const FACTORS: usize> Factors<FACTORS> {
    /// The largest modulus for which two remainders multiply without overflow.
    pub const MAX_MODULUS: i32 = 40_000;

    /// No check.
    pub const fn any(sides: Sides) -> Self {
        Self { on_left: sides.0, rest: None, modulus: 1 }
    }

    /// Adds the check from the left: the later letters add from `least` to `most` to each factor.
    #[must_use]
    pub const fn within(self, least: [i32; FACTORS], most: [i32; FACTORS]) -> Self {
        let mut rest = ([0.0; FACTORS], [0.0; FACTORS]);
        let mut at = 0;
        while at < FACTORS {
            (rest.0[at], rest.1[at]) = (least[at] as f32, most[at] as f32);
            at += 1;
        }
        Self { rest: Some(rest), ..self }
    }

    /// Adds the check from the right: the later letters add only multiples of `modulus`.
    #[must_use]
    pub const fn modulo(self, modulus: i32) -> Self {
        Self { modulus, ..self }
    }

    /// Both sides' products, with `rest` added to the factors.
    #[inline(always)]
    fn bounds<L: Lanes>(&self, lanes: L, totals: &[L::Ints; FACTORS], rest: &[f32; FACTORS]) -> (L::Reals, L::Reals) {
        let mut factors = [lanes.real(0.0); FACTORS];
        unrolled!(for at in 0, FACTORS => {
            factors[at] = lanes.real_add(lanes.to_real(totals[at]), lanes.real(rest[at]));
        });
        let mut left = factors[0];
        let mut right = factors[FACTORS - 1];
        unrolled!(for at in 1, FACTORS - 1 => if at < self.on_left {
            left = lanes.real_mul(left, factors[at]);
        } else {
            right = lanes.real_mul(right, factors[at]);
        });
        (left, right)
    }

    /// A number congruent to `value` and within `modulus + 512` of zero; exactly zero for a small multiple.
    #[inline(always)]
    fn reduce<L: Lanes>(&self, lanes: L, value: L::Ints) -> L::Ints {
        let quotient = lanes.round(lanes.real_mul(lanes.to_real(value), lanes.real(1.0 / self.modulus as f32)));
        lanes.sub(value, lanes.mul(quotient, lanes.int(self.modulus)))
    }
}

impl<const FACTORS: usize> Gate<FACTORS> for Factors<FACTORS> {
    const IS_ALL_OR_NONE: bool = true;

    #[inline(always)]
    fn digits<L: Lanes>(&self, lanes: L, totals: &[L::Ints; FACTORS]) -> L::Ints {
        let mut open = lanes.int(-1);
        if let Some((least, most)) = &self.rest {
            // Each factor brings four roundings of 2⁻²⁴ at most; this allows for 256.
            let slack = lanes.real(1.0 + 1.0 / 65_536.0);
            let least = self.bounds(lanes, totals, least);
            let most = self.bounds(lanes, totals, most);
            let left_reaches = lanes.is_at_most(least.1, lanes.real_mul(most.0, slack));
            open = lanes.and(left_reaches, lanes.is_at_most(least.0, lanes.real_mul(most.1, slack)));
        }
        if self.modulus > 1 {
            let mut left = self.reduce(lanes, totals[0]);
            let mut right = self.reduce(lanes, totals[FACTORS - 1]);
            unrolled!(for at in 1, FACTORS - 1 => {
                let side = if at < self.on_left { left } else { right };
                let side = self.reduce(lanes, lanes.mul(side, self.reduce(lanes, totals[at])));
                (left, right) = if at < self.on_left { (side, right) } else { (left, side) };
            });
            open = lanes.and(open, lanes.is_zero(self.reduce(lanes, lanes.sub(left, right))));
        }
        open
    }
}
