//! What a puzzle looks like, apart from how it is searched.

use core::{fmt, iter::FusedIterator, slice};

use crate::{Name, SearchErrorKind};

/// A letter in each case that names it, starting with the case first seen. Spare places repeat one.
///
/// Listing the cases is what lets a look-up be `const`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letter(pub [char; 3]);

impl Letter {
    /// The position in `letters` of the one that `name` names.
    #[inline]
    pub const fn find(letters: &[Self], name: char) -> Option<usize> {
        let mut at = 0;
        while at < letters.len() {
            let [a, b, c] = letters[at].0;
            if name == a || name == b || name == c {
                return Some(at);
            }
            at += 1;
        }
        None
    }
}

/// A puzzle's text and variables. Variables are numbered letters first, then unknown digits, in reading order.
#[derive(Clone, Copy, Debug)]
pub struct Shape<'a> {
    /// The puzzle as read, without its rules.
    pub text: &'a str,
    /// What follows the text: nothing, or white space and the rules that are not the defaults.
    pub rules: &'a str,
    /// The base.
    pub base: u8,
    /// The letters.
    pub letters: &'a [Letter],
    /// The number of unknown digits.
    pub unknowns: usize,
    /// The numerals that a solution's key spells, if any.
    pub key: &'a str,
    /// The numerals and punctuation that the rule `decode` gives, if any.
    pub decode: &'a str,
}

impl Shape<'_> {
    pub(crate) fn name(&self, variable: usize) -> Name {
        match self.letters.get(variable) {
            Some(&Letter([first_seen, ..])) => Name::Letter(first_seen),
            None => Name::Unknown(variable - self.letters.len()),
        }
    }

    /// The variable that has this name.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn variable(&self, name: Name) -> Result<usize, SearchErrorKind> {
        match name {
            Name::Letter(letter) => Letter::find(self.letters, letter).ok_or(SearchErrorKind::NoSuchLetter(letter)),
            Name::Unknown(index) if index < self.unknowns => Ok(self.letters.len() + index),
            Name::Unknown(index) => Err(SearchErrorKind::NoSuchUnknown(index)),
            Name::Carry { .. } => Err(SearchErrorKind::GivenCarry),
        }
    }
}

impl fmt::Display for Shape<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rules.is_empty() { f.pad(self.text) } else { write!(f, "{}{}", self.text, self.rules) }
    }
}

/// The letters of a puzzle, in order of first appearance and in the case first seen.
#[derive(Clone, Debug)]
pub struct Letters<'a>(pub(crate) slice::Iter<'a, Letter>);

impl Iterator for Letters<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        self.0.next().map(|letter| letter.0[0])
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Letters<'_> {}
impl FusedIterator for Letters<'_> {}
