//! What an argument is about.

use core::fmt;

use verbal_core::DigitSet;
pub use verbal_core::Name;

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
