//! A set of digits, held as one bit for each.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of numbers below 64, such as the digits that a letter may still take.
///
/// ```
/// use verbal_core::DigitSet;
///
/// let open = DigitSet::up_to(9) - DigitSet::EVEN;
/// assert!(open.without(5).iter().eq([1, 3, 7, 9]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[must_use]
pub struct DigitSet(pub(crate) u64);

impl DigitSet {
    /// No digit.
    pub const NONE: Self = Self(0);
    /// Every digit of every base.
    pub const ALL: Self = Self(u64::MAX);
    /// The even ones.
    pub const EVEN: Self = Self(0x5555_5555_5555_5555);

    /// The digits whose bits are set in `mask`.
    #[inline]
    pub const fn of(mask: u64) -> Self {
        Self(mask)
    }

    /// Just `digit`, which is below 64.
    #[inline]
    pub const fn only(digit: u8) -> Self {
        Self(1 << digit)
    }

    /// Those from 0 to `most`, which may be any number.
    #[inline]
    pub fn up_to(most: i64) -> Self {
        if most < 0 { Self::NONE } else { Self(u64::MAX >> (63 - most.min(63))) }
    }

    /// The set as a mask, in which bit `d` stands for the digit `d`.
    #[inline]
    pub const fn mask(self) -> u64 {
        self.0
    }

    /// Whether `number`, which need not be a digit at all, is in it.
    #[inline]
    pub fn has(self, number: impl Into<i32>) -> bool {
        self.0.unbounded_shr(number.into() as u32) & 1 == 1
    }

    /// The same set without `digit`, which is from 0 to 63.
    #[inline]
    pub fn without(self, digit: impl Into<i32>) -> Self {
        Self(self.0 & !(1 << digit.into()))
    }

    /// How many digits it has.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it has no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it leaves a choice: it has two digits or more.
    #[inline]
    pub const fn is_open(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Whether all its digits are in `other`.
    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The only digit, if there is just one.
    #[inline]
    pub fn known(self) -> Option<u8> {
        self.0.is_power_of_two().then(|| self.least())
    }

    /// The lowest digit. An empty set gives 64, so that the range from the least to the [`most`](Self::most) is empty.
    #[inline]
    pub const fn least(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    /// The highest digit. An empty set gives 0.
    #[inline]
    pub fn most(self) -> u8 {
        self.0.checked_ilog2().unwrap_or_default() as u8
    }

    /// Its digits, from the lowest.
    #[inline]
    pub const fn iter(self) -> DigitSetIter {
        DigitSetIter(self.0)
    }
}

/// The digits of a [`DigitSet`], from the lowest.
#[derive(Clone, Debug)]
#[must_use]
pub struct DigitSetIter(u64);

impl Iterator for DigitSetIter {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let digit = (self.0 != 0).then_some(self.0.trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        digit
    }
}

impl IntoIterator for DigitSet {
    type Item = u8;
    type IntoIter = DigitSetIter;

    #[inline]
    fn into_iter(self) -> DigitSetIter {
        self.iter()
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().map(Self::only).fold(Self::NONE, BitOr::bitor)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for DigitSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for DigitSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_past_either_end_are_in_no_set() {
        assert_eq!([-1, 0, 63, 64].map(|number| DigitSet::ALL.has(number)), [false, true, true, false]);
        assert_eq!([-1, 0, 62, 63, i64::MAX].map(|most| DigitSet::up_to(most).len()), [0, 1, 63, 64, 64]);
    }

    #[test]
    fn a_set_gives_back_its_digits_in_order() {
        let set = DigitSet::from_iter([63, 0, 7, 7]);
        assert!(set.iter().eq([0, 7, 63]));
        assert_eq!((set.least(), set.most(), set.known()), (0, 63, None));
        assert_eq!((set - DigitSet::EVEN).without(63).known(), Some(7));
    }
}
