//! Digits turned back into letters.

use core::fmt::{self, Write};

/// Numerals, which display as the letters that have those digits.
pub(crate) struct Spelling<'a> {
    numerals: &'a str,
    letters: [Option<char>; 36],
}

impl<'a> Spelling<'a> {
    /// It is `None` if there is nothing to spell.
    pub fn of(numerals: &'a str, solution: impl Iterator<Item = (char, u8)>) -> Option<Self> {
        (!numerals.is_empty()).then(|| {
            let mut letters = [None; 36];
            solution.for_each(|(letter, digit)| _ = letters[usize::from(digit)].get_or_insert(letter));
            Self { numerals, letters }
        })
    }
}

impl fmt::Display for Spelling<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |c: char| c.to_digit(36).map_or(c, |digit| self.letters[digit as usize].unwrap_or('_'));
        self.numerals.chars().try_for_each(|c| f.write_char(spell(c)))
    }
}

impl fmt::Debug for Spelling<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}
