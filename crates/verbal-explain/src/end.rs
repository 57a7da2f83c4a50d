//! The two ends of a range of digits.

use verbal_core::DigitSet;

/// One end of a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Least,
    Most,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Least, Self::Most];

    pub fn other(self) -> Self {
        match self {
            Self::Least => Self::Most,
            Self::Most => Self::Least,
        }
    }

    /// The digit at this end of a set.
    pub fn of(self, digits: DigitSet) -> u8 {
        match self {
            Self::Least => digits.least(),
            Self::Most => digits.most(),
        }
    }
}
