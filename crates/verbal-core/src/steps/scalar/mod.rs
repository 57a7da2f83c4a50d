//! The steps of a search that follows one assignment at a time, in exact integers.

mod integer;
mod modular;
mod prime;

pub use self::integer::Integer;
pub use self::modular::Number;
pub use self::prime::is_prime;

/// A set of digits, which iterates from the lowest.
#[derive(Clone, Debug)]
#[must_use]
pub struct Digits(u64);

impl Digits {
    /// The digits whose bits are set in `mask`.
    #[inline]
    pub const fn of(mask: u64) -> Self {
        Self(mask)
    }

    /// The set as a mask.
    #[inline]
    pub const fn mask(&self) -> u64 {
        self.0
    }

    /// Whether the set has the remainder of `value` by a `modulus` of at most 64.
    #[inline]
    pub fn has_remainder<N: Integer>(&self, value: &N, modulus: u8) -> bool {
        self.0 >> value.remainder(modulus.into()) & 1 == 1
    }

    /// Keeps the digits for which `weight × digit >= least`, where `weight` is positive.
    #[inline]
    pub fn at_least<N: Integer>(self, weight: &N, least: &N) -> Self {
        Self(self.0 & u64::MAX << least.ceiling_digit(weight))
    }

    /// Keeps the digits for which `weight × digit < limit`, where `weight` is positive.
    #[inline]
    pub fn below<N: Integer>(self, weight: &N, limit: &N) -> Self {
        Self(self.0 & !(u64::MAX << limit.ceiling_digit(weight)))
    }

    /// Keeps the digits that bring `total` to a multiple of the residue's period.
    #[inline]
    pub fn cancelling<N: Integer>(self, total: &N, residue: Residue) -> Self {
        let lowest = total.remainder(residue.period) * residue.factor % residue.period;
        Self(self.0 & residue.multiples.unbounded_shl(lowest as u32))
    }
}

impl Iterator for Digits {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let digit = (self.0 != 0).then_some(self.0.trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        digit
    }
}

/// The congruence `total + weight × digit ≡ 0 (mod period)`, solved for the digit.
#[derive(Clone, Copy, Debug)]
pub struct Residue {
    pub(super) period: u64,
    /// `digit ≡ total × factor`
    pub(super) factor: u64,
    pub(super) multiples: u64,
}

impl Residue {
    /// Solves it, for a `weight` that shares no divisor with a non-zero `period`.
    #[inline]
    pub const fn new(weight: i64, period: u32) -> Self {
        let period = period as i64;
        // Euclid's algorithm, keeping `a ≡ x × weight` and `b ≡ y × weight`.
        let (mut a, mut x, mut b, mut y) = (period, 0, weight.rem_euclid(period), 1);
        while b != 0 {
            (a, x, b, y) = (b, y, a % b, x - a / b * y);
        }
        let (mut multiples, mut span) = (1, period);
        while span < 64 {
            multiples |= multiples << span;
            span *= 2;
        }
        Self { period: period as u64, factor: (-x).rem_euclid(period) as u64, multiples }
    }
}
