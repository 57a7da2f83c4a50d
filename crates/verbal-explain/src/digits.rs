//! A set of digits.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of numbers below 64: the digits that are open to a letter, or the values that are open to a carry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Digits(pub u64);

impl Digits {
    pub const NONE: Self = Self(0);
    pub const EVEN: Self = Self(0x5555_5555_5555_5555);

    pub fn only(digit: u8) -> Self {
        Self(1 << digit)
    }

    /// Those from 0 to `most`, which may be any number.
    pub fn up_to(most: i64) -> Self {
        if most < 0 { Self::NONE } else { Self(u64::MAX >> (63 - most.min(63))) }
    }

    pub fn has(self, digit: u8) -> bool {
        self.0 >> digit & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_open(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The only digit, if there is just one.
    pub fn known(self) -> Option<u8> {
        self.0.is_power_of_two().then(|| self.least())
    }

    pub fn least(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    pub fn most(self) -> u8 {
        self.0.checked_ilog2().unwrap_or_default() as u8
    }

    pub fn end(self, end: End) -> u8 {
        match end {
            End::Least => self.least(),
            End::Most => self.most(),
        }
    }
}

/// One end of a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Least,
    Most,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Least, Self::Most];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl IntoIterator for Digits {
    type Item = u8;
    type IntoIter = Ascending;

    fn into_iter(self) -> Ascending {
        Ascending(self)
    }
}

/// The digits of a set, from the least.
#[derive(Clone)]
pub(crate) struct Ascending(Digits);

impl Iterator for Ascending {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let digit = (!self.0.is_empty()).then(|| self.0.least())?;
        self.0 = self.0 - Digits::only(digit);
        Some(digit)
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().map(Self::only).fold(Self::NONE, BitOr::bitor)
    }
}

impl BitAnd for Digits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Digits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Digits {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Digits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
