//! Rules that are set in code.

use alloc::string::{String, ToString};

use verbal_syntax::{ParseError, Settings, Zeros};

use crate::Puzzle;

/// Rules for the puzzles that it parses. Rules in a puzzle's own brackets win over these.
///
/// A value that makes no sense, such as base 1, is reported when the builder is used.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PuzzleBuilder {
    settings: Settings,
    mistake: Option<String>,
}

impl PuzzleBuilder {
    /// The base, from 2 to 36. The default is 10.
    pub fn base(self, base: u32) -> Self {
        self.set("base", &base.to_string())
    }

    /// Which words may start with 0. By default, only words of one place.
    pub fn zeros(self, zeros: Zeros) -> Self {
        self.set("zeros", &zeros.to_string())
    }

    /// Whether different letters stand for different digits. The default is `true`.
    pub fn distinct(self, distinct: bool) -> Self {
        self.set("distinct", &distinct.to_string())
    }

    /// The digits that letters and unknown digits may take, such as `"1-9"` or `"2357"`. By default, all.
    pub fn digits(self, digits: &str) -> Self {
        self.set("digits", digits)
    }

    /// Whether unknown digits differ from every letter, and both from the digits printed beside them. The default is
    /// `false`.
    pub fn exclusive(self, exclusive: bool) -> Self {
        self.set("exclusive", &exclusive.to_string())
    }

    /// Whether `a` and `A` are different letters. The default is `false`.
    pub fn case_sensitive(self, case_sensitive: bool) -> Self {
        self.set("case_sensitive", &case_sensitive.to_string())
    }

    /// The [expected count](Puzzle::expected_count). Solving ignores it.
    pub fn solutions(self, count: u64) -> Self {
        self.set("solutions", &count.to_string())
    }

    /// Reads and plans one puzzle.
    ///
    /// # Errors
    ///
    /// If `text` is not exactly one puzzle, could mean two things or is past a limit, or a rule makes no sense.
    pub fn parse(&self, text: &str) -> Result<Puzzle, ParseError> {
        let settings = self.__settings().map_err(|mistake| ParseError::__whole("", mistake))?;
        Puzzle::__plan(verbal_syntax::read(text, settings)?)
    }

    #[doc(hidden)]
    pub fn __settings(&self) -> Result<&Settings, &str> {
        self.mistake.as_deref().map_or(Ok(&self.settings), Err)
    }

    #[doc(hidden)]
    pub fn __from(settings: Settings) -> Self {
        Self { settings, mistake: None }
    }

    fn set(mut self, rule: &str, value: &str) -> Self {
        let mistake = self.settings.set(rule, value).err();
        Self { mistake: self.mistake.or(mistake), ..self }
    }
}
