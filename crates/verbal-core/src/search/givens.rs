//! Digits that are fixed before a search.

use super::Search;
use crate::list::List;
use crate::{Name, SearchErrorKind};

/// What is given of one variable. A search is moved at each call that builds it, so this is a byte and not a mask.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Given(u8);

impl Given {
    pub const NOTHING: Self = Self(0);
    /// A digit that no base has.
    pub const CONTRADICTION: Self = Self(64);

    fn and(self, digit: u8) -> Self {
        if self == Self::NOTHING || self == Self(digit + 1) { Self(digit + 1) } else { Self::CONTRADICTION }
    }

    pub fn digit(self) -> Option<u8> {
        self.0.checked_sub(1).filter(|_| self != Self::CONTRADICTION)
    }

    pub fn mask(self) -> u64 {
        self.0.checked_sub(1).map_or(u64::MAX, |digit| 1 << digit)
    }
}

impl Search<'_> {
    /// Keeps only the solutions in which `letter` is `digit`.
    pub fn given(self, letter: char, digit: u8) -> Self {
        self.fix(Name::Letter(letter), digit)
    }

    /// Keeps only the solutions in which an unknown digit (`?`) is `digit`. `index` counts from 0 in reading order.
    pub fn given_unknown(self, index: usize, digit: u8) -> Self {
        self.fix(Name::Unknown(index), digit)
    }

    /// Keeps only the solutions that have all these digits, which are usually a player's [`&Digits`](crate::Digits).
    pub fn givens(self, digits: impl IntoIterator<Item = (Name, u8)>) -> Self {
        digits.into_iter().fold(self, |search, (name, digit)| search.fix(name, digit))
    }

    /// Keeps only the solutions in which `word` spells `value`, as [`Solution::value`](crate::Solution::value) reads it.
    ///
    /// A value that the word cannot spell leaves no solution.
    pub fn given_word(mut self, word: &str, mut value: u128) -> Self {
        let base = self.engine.shape().base;
        let mut fits = true;
        for place in word.chars().rev() {
            let digit = (value % u128::from(base)) as u8;
            value /= u128::from(base);
            match place.to_digit(10) {
                Some(printed) => fits &= printed == u32::from(digit),
                None => self = self.given(place, digit),
            }
        }
        if !fits || value != 0 {
            self.givens.fill(Given::CONTRADICTION);
        }
        self
    }

    /// The digits that each level may try.
    #[inline]
    pub(super) fn masks(&self) -> List<u64> {
        let mut masks = List::copy_of(self.engine.domains());
        for (mask, &variable) in masks.iter_mut().zip(self.engine.order()) {
            *mask &= self.givens[usize::from(variable)].mask();
        }
        masks
    }

    fn fix(mut self, name: Name, digit: u8) -> Self {
        let shape = self.engine.shape();
        match shape.variable(name) {
            Ok(_) if digit >= shape.base => _ = self.mistake.get_or_insert(SearchErrorKind::NoSuchDigit(digit)),
            Ok(variable) => self.givens[variable] = self.givens[variable].and(digit),
            Err(mistake) => _ = self.mistake.get_or_insert(mistake),
        }
        self
    }
}
