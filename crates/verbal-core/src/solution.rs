//! A digit for each letter and unknown digit.

#[cfg(feature = "alloc")]
use alloc::{sync::Arc, vec::Vec};
use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};
use core::iter::{Copied, FusedIterator, Zip};
use core::ops::Index;
use core::slice;

use crate::list::List;
use crate::spelling::Spelling;
use crate::templates::{self, Templates, numeral};
use crate::{Drawing, Engine, Handle, Letter, Letters, Shape};

/// One solution of a puzzle. It displays as the puzzle with its digits filled in, using `A` to `Z` above 9.
///
/// Look-ups by letter ignore case unless the puzzle is case-sensitive.
#[derive(Clone)]
pub struct Solution {
    // Only a literal, not a constructor, shows the compiler that a `const` solution has nothing to drop.
    #[doc(hidden)]
    pub __origin: Origin,
}

/// Where a solution's text and digits live. The digits are in the order of the variables.
#[derive(Clone)]
#[allow(missing_docs)]
pub enum Origin {
    /// Found during the build.
    Constant { shape: Shape<'static>, templates: Templates<'static>, digits: &'static [u8] },
    /// Found by a compiled puzzle.
    Static { engine: &'static dyn Engine, letters: &'static [Letter], digits: List<u8> },
    /// Found by a parsed puzzle. The letters are copied out because `const` code cannot look inside an `Arc`.
    #[cfg(feature = "alloc")]
    Shared { engine: Arc<dyn Engine>, letters: Vec<Letter>, digits: List<u8> },
}

/// The solution of `handle` in which each of these variables has its digit.
pub fn solution_of(handle: &Handle, digits: impl IntoIterator<Item = (usize, u8)>) -> Solution {
    let mut list = List::zeroed(handle.order().len());
    for (variable, digit) in digits {
        list[variable] = digit;
    }
    let origin = match handle {
        &Handle::Static(engine) => Origin::Static { engine, letters: engine.shape().letters, digits: list },
        #[cfg(feature = "alloc")]
        Handle::Shared(engine) => {
            Origin::Shared { engine: Arc::clone(engine), letters: engine.shape().letters.to_vec(), digits: list }
        }
    };
    Solution { __origin: origin }
}

impl Solution {
    /// The digit of `letter`, or `None` if the puzzle has no such letter.
    pub const fn get(&self, letter: char) -> Option<u8> {
        let (letters, digits) = self.parts();
        match Letter::find(letters, letter) {
            Some(at) => Some(digits[at]),
            None => None,
        }
    }

    /// The number that `word` spells, which may mix the puzzle's letters with printed digits.
    ///
    /// It is `None` if the word is empty, has any other character, or is too large for a `u128`.
    pub fn value(&self, word: &str) -> Option<u128> {
        let base = u128::from(self.shape().base);
        self.digits(word)?.try_fold(0_u128, |value, digit| value.checked_mul(base)?.checked_add(digit.into()))
    }

    /// The digits that `word` spells, from the left, however long it is.
    ///
    /// It is `None` if the word is empty or has a character that is neither a letter of the puzzle nor a digit.
    pub fn digits(&self, word: &str) -> Option<impl Iterator<Item = u8>> {
        let base = u32::from(self.shape().base);
        let digit = move |c: char| self.get(c).or_else(|| c.to_digit(base.min(10)).map(|digit| digit as u8));
        (!word.is_empty() && word.chars().all(|c| digit(c).is_some())).then(|| word.chars().filter_map(digit))
    }

    /// Each letter with its digit, in order of first appearance.
    pub fn iter(&self) -> LetterDigits<'_> {
        let (letters, digits) = self.parts();
        LetterDigits(Letters(letters.iter()).zip(digits.iter().copied()))
    }

    /// The unknown digits (`?`), in reading order.
    pub const fn unknowns(&self) -> &[u8] {
        let (letters, digits) = self.parts();
        digits.split_at(letters.len()).1
    }

    /// The puzzle set out as on paper, with these digits filled in.
    pub fn drawing(&self) -> Drawing<'_> {
        let (letters, digits) = self.parts();
        Drawing::new(self.templates(), letters.len(), digits)
    }

    /// The letters in the order of digits that the rule `key` names, with `_` for a digit that no letter has.
    ///
    /// It is `None` if the puzzle has no such rule. Of letters that share a digit, it has the first.
    pub fn key(&self) -> Option<impl fmt::Display + fmt::Debug> {
        Spelling::of(self.shape().key, self.iter())
    }

    /// The letters that the digits of the rule `decode` spell, as for the [`key`](Self::key).
    pub fn decoded(&self) -> Option<impl fmt::Display + fmt::Debug> {
        Spelling::of(self.shape().decode, self.iter())
    }

    const fn parts(&self) -> (&[Letter], &[u8]) {
        match &self.__origin {
            Origin::Constant { shape, digits, .. } => (shape.letters, digits),
            Origin::Static { letters, digits, .. } => (letters, digits.as_slice()),
            #[cfg(feature = "alloc")]
            Origin::Shared { letters, digits, .. } => (letters.as_slice(), digits.as_slice()),
        }
    }

    fn shape(&self) -> Shape<'_> {
        match &self.__origin {
            Origin::Constant { shape, .. } => *shape,
            Origin::Static { engine, .. } => engine.shape(),
            #[cfg(feature = "alloc")]
            Origin::Shared { engine, .. } => engine.shape(),
        }
    }

    fn templates(&self) -> Templates<'_> {
        match &self.__origin {
            Origin::Constant { templates, .. } => *templates,
            Origin::Static { engine, .. } => engine.templates(),
            #[cfg(feature = "alloc")]
            Origin::Shared { engine, .. } => engine.templates(),
        }
    }

    fn has_plain_text(&self) -> bool {
        match &self.__origin {
            Origin::Constant { .. } => false,
            Origin::Static { engine, .. } => engine.has_plain_text(),
            #[cfg(feature = "alloc")]
            Origin::Shared { engine, .. } => engine.has_plain_text(),
        }
    }

    fn identity(&self) -> (&[u8], u8, &str) {
        (self.parts().1, self.shape().base, self.shape().text)
    }
}

impl<'a> IntoIterator for &'a Solution {
    type Item = (char, u8);
    type IntoIter = LetterDigits<'a>;

    fn into_iter(self) -> LetterDigits<'a> {
        self.iter()
    }
}

/// Each letter of a [`Solution`] with its digit, in order of first appearance.
#[derive(Clone, Debug)]
pub struct LetterDigits<'a>(Zip<Letters<'a>, Copied<slice::Iter<'a, u8>>>);

impl Iterator for LetterDigits<'_> {
    type Item = (char, u8);

    #[inline]
    fn next(&mut self) -> Option<(char, u8)> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for LetterDigits<'_> {}

impl FusedIterator for LetterDigits<'_> {}

impl Index<char> for Solution {
    type Output = u8;

    /// # Panics
    ///
    /// If the puzzle has no such letter; [`get`](Solution::get) does not.
    #[track_caller]
    fn index(&self, letter: char) -> &u8 {
        let (letters, digits) = self.parts();
        let Some(at) = Letter::find(letters, letter) else { panic!("the puzzle has no letter {letter:?}") };
        &digits[at]
    }
}

/// Solutions are equal when they put the same digits in the same text and base, whichever engine found them.
impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Solution {}

impl Hash for Solution {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.parts().1.hash(state);
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let padding = f.width().map_or(0, |width| width.saturating_sub(self.shape().text.chars().count()));
        let before = match f.align() {
            Some(fmt::Alignment::Right) => padding,
            Some(fmt::Alignment::Center) => padding / 2,
            _ => 0,
        };
        let pad = |f: &mut fmt::Formatter<'_>, len| (0..len).try_for_each(|_| f.write_char(f.fill()));
        let show = |variable: usize| numeral(self.parts().1[variable]);
        pad(f, before)?;
        if self.has_plain_text() {
            templates::fill(f, self.shape().text, self, show)?;
        } else {
            templates::fill(f, self.templates().text, [], show)?;
        }
        pad(f, padding - before)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unknowns = self.unknowns().iter().map(|&digit| ('?', digit));
        f.debug_map().entries(self.iter().chain(unknowns)).finish()
    }
}
