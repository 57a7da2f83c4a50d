//! The checks of a sum, by range and by remainder, solved for the next letter's digit.
//!
//! A sum is `constant + Σ weight × digit = 0`. Total 0 holds its running value modulo 2³². A sum too wide for that
//! also keeps totals of its weights scaled down, and each check reads the finest total that cannot have wrapped.

use super::block::{Gate, Goal};
use super::endings::Endings;
use super::scalar::Residue;
use crate::lanes::Lanes;

/// The greatest common divisor; `gcd(0, n)` is `n`.
#[inline]
pub const fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// Which digits of one letter leave a total that the later letters can still cancel.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    total: usize,
    /// The digits run from `slope * total + from` to just before `slope * total + until`, both rounded down.
    slope: f32,
    from: f32,
    until: f32,
    /// `total * turn`, as a fraction of 2³², is the lowest fitting digit as a fraction of `period`.
    turn: i32,
    half_step: i32,
    period: i32,
    multiples: i32,
}

impl Bounds {
    /// No check: every digit passes.
    pub const ANY: Self =
        Self { total: 0, slope: 0.0, from: 0.0, until: 32.0, turn: 0, half_step: 0, period: 1, multiples: -1 };

    /// The check from the left: the letter adds `weight × digit`, and the later ones must be able to cancel the
    /// total with something from `least` to `most`.
    #[inline]
    pub const fn within(weight: i32, least: i32, most: i32) -> Self {
        if weight == 0 {
            return Self::ANY;
        }
        let slope = -1.0 / weight as f32;
        let (a, b) = (least as f32 * slope, most as f32 * slope);
        let (low, high) = if a < b { (a, b) } else { (b, a) };
        // Near a digit, each of the few roundings errs by under 2⁻²³ of this magnitude; the slack is 2⁻¹⁹ of it.
        let slack = (if high > -low { high } else { -low } + 32.0) / 524_288.0;
        Self { slope, from: low + (1.0 - slack), until: high + (1.0 + slack), ..Self::ANY }
    }

    /// Has the check from the left read a scaled total.
    #[must_use]
    #[inline]
    pub const fn on_total(self, total: usize) -> Self {
        Self { total, ..self }
    }

    /// Adds the check from the right: with `weight × digit` added, the total must be a multiple of `modulus`.
    /// It is only sound where [`can_divide`](Self::can_divide) says so.
    #[must_use]
    #[inline]
    pub const fn multiple_of(self, weight: i64, modulus: u32) -> Self {
        let common = gcd(weight.unsigned_abs(), modulus as u64);
        let residue = Residue::new(weight / common as i64, modulus / common as u32);
        let turn = ((residue.factor << 32) + modulus as u64 / 2) / modulus as u64;
        let half_step = ((1_u32 << 31) / residue.period as u32) as i32;
        Self {
            turn: turn as i32,
            half_step,
            period: residue.period as i32,
            multiples: residue.multiples as i32,
            ..self
        }
    }

    /// Whether [`multiple_of`](Self::multiple_of) is exact for totals of magnitude up to `reach`. The `period` is
    /// the modulus over its common divisor with the weight.
    #[inline]
    pub const fn can_divide(modulus: u64, period: u64, reach: u64) -> bool {
        // `turn` errs by up to ½ for each unit of the total, unless the modulus divides 2³², and dropping the low
        // half of the product errs by 2¹⁶. Together they must stay under half a step, which is 2³¹ / period.
        let drift = if modulus.is_power_of_two() { 0 } else { reach / 2 + 1 };
        modulus <= 1 << 31 && (drift + (1 << 16) + 1).saturating_mul(period) < 1 << 31
    }
}

impl<const TOTALS: usize> Gate<TOTALS> for Bounds {
    #[inline(always)]
    fn digits<L: Lanes>(&self, lanes: L, totals: &[L::Ints; TOTALS]) -> L::Ints {
        // Indexing would take the totals out of their registers.
        let mut total = totals[0];
        unrolled!(for at in 1, TOTALS => total = if at == self.total { totals[at] } else { total });
        let (total, slope) = (lanes.to_real(total), lanes.real(self.slope));
        let from = lanes.whole_part(lanes.real_mul_add(total, slope, lanes.real(self.from)));
        let until = lanes.whole_part(lanes.real_mul_add(total, slope, lanes.real(self.until)));
        let in_range = lanes.sub(lanes.shift_left(lanes.int(-1), from), lanes.shift_left(lanes.int(-1), until));
        if self.period == 1 {
            return in_range;
        }
        let phase = lanes.add(lanes.mul(totals[0], lanes.int(self.turn)), lanes.int(self.half_step));
        let lowest = lanes.shift_right(lanes.mul(lanes.shift_right(phase, 16), lanes.int(self.period)), 16);
        lanes.and(in_range, lanes.shift_left(lanes.int(self.multiples), lowest))
    }
}

/// The bounds, and a table if there is one.
impl<const TOTALS: usize> Gate<TOTALS> for (Bounds, Option<&Endings>) {
    #[inline(always)]
    fn digits<L: Lanes>(&self, lanes: L, totals: &[L::Ints; TOTALS]) -> L::Ints {
        let in_bounds = self.0.digits(lanes, totals);
        let Some(endings) = self.1 else { return in_bounds };
        lanes.and(in_bounds, endings.digits(lanes, totals[0]))
    }
}

/// The end of a sum: total 0 is zero, and the scaled totals show that it did not get there by wrapping.
#[derive(Clone, Copy, Debug)]
pub struct Balanced;

impl Balanced {
    /// The most that rounding 32 weights and the constant can put into a scaled total is under 2 to this power.
    pub const ROUNDING_BITS: u32 = 10;
}

// The coarsest total never wraps. If it is near 0 then the next, at most 2²⁰ times finer, has not wrapped, and so on.
impl<const TOTALS: usize> Goal<TOTALS> for Balanced {
    #[inline(always)]
    fn solved<L: Lanes>(&self, lanes: L, totals: &[L::Ints; TOTALS], among: u32) -> u32 {
        let mut solved = among & !lanes.nonzero(totals[0]);
        for &scaled in &totals[1..] {
            let centred = lanes.add(scaled, lanes.int(1 << Self::ROUNDING_BITS));
            solved &= !lanes.nonzero(lanes.and(centred, lanes.int(-2 << Self::ROUNDING_BITS)));
        }
        solved
    }
}
