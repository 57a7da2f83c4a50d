//! The digits that a player has so far.

use core::hash::{Hash, Hasher};
use core::iter::FusedIterator;
use core::{fmt, slice};

use crate::list::List;
use crate::{Name, Solution};

/// A digit for some of a puzzle's letters and unknown digits: a player's answer, finished or not.
///
/// It is a map from [`Name`] to digit, in the order of the names. It knows no puzzle, so `'s'` and `'S'` are two names
/// to it, and a name or a digit that a puzzle lacks is only an error once the two meet.
///
/// Without the feature `alloc` it holds up to 64 names, which no puzzle then exceeds.
#[derive(Clone)]
pub struct Digits(List<Entry>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Entry {
    name: Name,
    digit: u8,
}

/// What fills the spare room of a list.
impl Default for Entry {
    fn default() -> Self {
        Self { name: Name::Unknown(0), digit: 0 }
    }
}

impl Digits {
    /// No digits.
    pub fn new() -> Self {
        Self(List::zeroed(0))
    }

    /// The digit of `name`, if it has one.
    pub fn get(&self, name: impl Into<Name>) -> Option<u8> {
        self.position(name.into()).ok().map(|at| self.0[at].digit)
    }

    /// Gives `name` this digit, and returns the one that it had.
    ///
    /// # Panics
    ///
    /// Without the feature `alloc`, if that would make 65 names.
    pub fn insert(&mut self, name: impl Into<Name>, digit: u8) -> Option<u8> {
        let entry = Entry { name: name.into(), digit };
        match self.position(entry.name) {
            Ok(at) => Some(core::mem::replace(&mut self.0[at], entry).digit),
            Err(at) => {
                self.0.insert(at, entry);
                None
            }
        }
    }

    /// Takes away the digit of `name`, and returns it.
    pub fn remove(&mut self, name: impl Into<Name>) -> Option<u8> {
        self.position(name.into()).ok().map(|at| self.0.remove(at).digit)
    }

    /// How many names have a digit.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether no name has a digit.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each name with its digit: the letters, and then the unknown digits.
    pub fn iter(&self) -> DigitsIter<'_> {
        DigitsIter(self.0.iter())
    }

    fn position(&self, name: Name) -> Result<usize, usize> {
        self.0.binary_search_by_key(&name, |entry| entry.name)
    }
}

impl Default for Digits {
    fn default() -> Self {
        Self::new()
    }
}

impl<N: Into<Name>> Extend<(N, u8)> for Digits {
    fn extend<I: IntoIterator<Item = (N, u8)>>(&mut self, digits: I) {
        for (name, digit) in digits {
            self.insert(name, digit);
        }
    }
}

impl<N: Into<Name>> FromIterator<(N, u8)> for Digits {
    fn from_iter<I: IntoIterator<Item = (N, u8)>>(pairs: I) -> Self {
        let mut digits = Self::new();
        digits.extend(pairs);
        digits
    }
}

impl<N: Into<Name>, const LEN: usize> From<[(N, u8); LEN]> for Digits {
    fn from(pairs: [(N, u8); LEN]) -> Self {
        pairs.into_iter().collect()
    }
}

impl From<&Solution> for Digits {
    fn from(solution: &Solution) -> Self {
        let mut digits: Self = solution.iter().collect();
        digits.extend(solution.unknowns().iter().enumerate().map(|(index, &digit)| (Name::Unknown(index), digit)));
        digits
    }
}

impl PartialEq for Digits {
    fn eq(&self, other: &Self) -> bool {
        *self.0 == *other.0
    }
}

impl Eq for Digits {}

impl Hash for Digits {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut map = f.debug_map();
        for (name, digit) in self {
            map.entry(&format_args!("{name}"), &digit);
        }
        map.finish()
    }
}

impl<'a> IntoIterator for &'a Digits {
    type Item = (Name, u8);
    type IntoIter = DigitsIter<'a>;

    fn into_iter(self) -> DigitsIter<'a> {
        self.iter()
    }
}

/// Each name of some [`Digits`] with its digit.
#[derive(Clone, Debug)]
pub struct DigitsIter<'a>(slice::Iter<'a, Entry>);

impl Iterator for DigitsIter<'_> {
    type Item = (Name, u8);

    fn next(&mut self) -> Option<(Name, u8)> {
        self.0.next().map(|entry| (entry.name, entry.digit))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for DigitsIter<'_> {}

impl FusedIterator for DigitsIter<'_> {}
