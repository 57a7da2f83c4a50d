//! The rules of a puzzle, under the names that brackets, macro arguments, the builder and flags all use.

mod settings;
mod values;

use alloc::{format, string::String};

pub use self::settings::Settings;
pub use self::values::{Classes, KeyOrder, Zeros, abridged};

/// The rules in force for a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule that is set on its own")]
pub struct Rules {
    /// From 2 to 36.
    pub base: u8,
    /// Which words may start with 0.
    pub zeros: Zeros,
    /// Letters differ.
    pub distinct: bool,
    /// Unknown digits differ.
    pub distinct_unknowns: bool,
    /// The digits that letters and unknown digits may take, as a mask within the base.
    pub digits: u64,
    /// Unknown digits differ from letters, and both from the digits printed beside them.
    pub exclusive: bool,
    /// `a` and `A` are different letters.
    pub case_sensitive: bool,
    /// An equation with the rows of a worked sum is one, even without its semicolons.
    pub worked: bool,
    /// The text stands as it is, with no guess about what else was meant.
    pub literal: bool,
    /// The marks that are unknown digits, besides those that always are.
    pub blank: String,
    /// The letters of which each occurrence is an unknown digit.
    pub classes: Classes,
    /// The order of digits in which a solution's letters are also printed.
    pub key: Option<KeyOrder>,
    /// Numerals and punctuation, for a solution to spell in its letters; empty for none.
    pub decode: String,
    /// The expected count.
    pub solutions: Option<u64>,
}

impl Rules {
    /// Whether a word of so many places may not start with 0.
    #[inline]
    pub fn bars_zero(&self, places: usize) -> bool {
        match self.zeros {
            Zeros::None => true,
            Zeros::Single => places > 1,
            Zeros::Any => false,
        }
    }

    /// What follows a puzzle's text when it is displayed: the rules that are not the defaults, if any.
    pub fn suffix(&self, has_layout: bool) -> String {
        match self.settings() {
            settings if settings == Settings::default() => String::new(),
            settings => format!("{}{settings}", if has_layout { '\n' } else { ' ' }),
        }
    }

    /// The digits that the rule `key` asks for the letters of, as numerals; none if it is not set.
    pub fn key_digits(&self) -> String {
        self.key.map(|order| order.numerals(self.base)).unwrap_or_default()
    }
}
