//! What an argument is about.

use core::fmt;

use verbal_core::DigitSet;

/// A letter, an unknown digit or a carry. It displays as `S`, `?1` or `carry1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Name {
    /// A letter, in the case first seen.
    Letter(char),
    /// An unknown digit, counting from 0 in reading order. It displays counting from 1.
    Unknown(usize),
    /// What a column carries into the next. One of a puzzle's second sum displays as `carry1.2`, and so on.
    #[non_exhaustive]
    Carry {
        /// Which of the puzzle's sums and differences it belongs to, counting from 0.
        sum: usize,
        /// The column that it comes out of, counting from 1 at the right.
        column: usize,
    },
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Letter(letter) => write!(f, "{letter}"),
            Self::Unknown(index) => write!(f, "?{}", index + 1),
            Self::Carry { sum: 0, column } => write!(f, "carry{column}"),
            Self::Carry { sum, column } => write!(f, "carry{column}.{}", sum + 1),
        }
    }
}

/// The digits that are open to a letter, an unknown digit or a carry.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Candidates {
    pub(crate) name: Name,
    pub(crate) digits: DigitSet,
}

impl Candidates {
    /// Whose digits they are.
    pub fn name(&self) -> Name {
        self.name
    }

    /// The digits, from the least.
    pub fn digits(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        self.digits.into_iter()
    }

    /// The digit, if there is just one.
    pub fn digit(&self) -> Option<u8> {
        self.digits.known()
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.name)?;
        f.debug_set().entries(self.digits()).finish()
    }
}
