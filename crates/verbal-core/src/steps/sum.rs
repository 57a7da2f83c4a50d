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
        let a = least as f32 * slope;
        let b = most as f32 * slope;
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
        // Each `+ 1` rounds a halving up. The dropped half is in truth under 2¹⁶, which leaves that much to spare.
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
        let total = lanes.to_real(total);
        let slope = lanes.real(self.slope);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::portable::Portable;

    fn allows(bounds: Bounds, total: i64, digit: i64) -> bool {
        bounds.digits(Portable, &[total as i32]) >> digit & 1 == 1
    }

    #[test]
    fn a_range_keeps_the_digits_at_its_ends_and_none_well_past_them() {
        let ends = [-(1 << 29) - 33, -77_777_777, -1001, 0, 999, 55_555_555, (1 << 29) + 31];
        for weight in [1, 3, 90, 9001, 16_777_217].into_iter().flat_map(|weight| [weight, -weight]) {
            for (least, most) in ends.into_iter().flat_map(|a| ends.map(|b| (a.min(b), a.max(b)))) {
                let bounds = Bounds::within(weight as i32, least as i32, most as i32);
                let past = 1 + (most.max(-least) + 32 * i64::abs(weight)) / 100_000;
                for digit in 0..32 {
                    let passes = |later: i64| allows(bounds, -later - weight * digit, digit);
                    assert!(passes(least) && passes(most), "{weight} × {digit}, {least} to {most}");
                    assert!(!passes(least - past) && !passes(most + past), "{weight} × {digit}, {least} to {most}");
                }
            }
        }
    }

    #[test]
    fn a_remainder_is_exact_as_far_as_it_is_said_to_be() {
        let moduli = (3..200).chain([1000, 9973, 16_384, 30_011, 32_749, 32_768, 100_000, 1 << 20]);
        let mut checked = 0;
        for (modulus, weight) in moduli.flat_map(|modulus| [1, -7, 10, 89].map(|weight: i64| (modulus, weight))) {
            let period = modulus / gcd(weight.unsigned_abs(), modulus);
            let with_bit =
                |reach, bit| if Bounds::can_divide(modulus, period, reach + bit) { reach + bit } else { reach };
            let reach = (0..31).map(|bit| 1_u64 << bit).rfold(0_u64, with_bit) as i64;
            let bounds = Bounds::ANY.multiple_of(weight, modulus as u32);
            for digit in (0..32).filter(|_| reach > 0 && period > 1) {
                let far = (reach - 32 * weight.abs()).max(0) / modulus as i64 * modulus as i64;
                for total in [far, 0, -far].map(|multiple| multiple - weight * digit) {
                    assert!(total.abs() > reach || allows(bounds, total, digit), "{total}, {weight}, {modulus}");
                    assert!(total.abs() > reach || !allows(bounds, total, digit ^ 1), "{total}, {weight}, {modulus}");
                    checked += 1;
                }
            }
        }
        assert!(checked > 70_000, "{checked}");
    }

    #[test]
    fn a_remainder_goes_wrong_just_past_where_it_is_said_to_be_exact() {
        let fails_within_an_eighth = |modulus: i64| {
            let bounds = Bounds::ANY.multiple_of(1, modulus as u32);
            let is_exact = |turns: &i64| Bounds::can_divide(modulus as u64, modulus as u64, (turns * modulus) as u64);
            let turns = (1..1 << 31).take_while(is_exact).count() as i64;
            let past = (turns + turns / 8 + 1) * modulus;
            turns > 0 && (0..32).any(|digit| [past, -past].iter().any(|total| !allows(bounds, total - digit, digit)))
        };
        // For small moduli the error of `turn` sets the limit, and for large ones the half that is dropped.
        assert!((500..600).any(fails_within_an_eighth));
        assert!((20_000..21_000).any(fails_within_an_eighth));
    }

    #[test]
    fn a_scaled_total_may_be_off_by_rounding_alone() {
        for bit in 0..31 {
            for scaled in [1 << bit, -1 - (1 << bit)] {
                assert_eq!(Balanced.solved(Portable, &[0, scaled], 1) == 1, bit < Balanced::ROUNDING_BITS, "{scaled}");
            }
        }
    }
}
