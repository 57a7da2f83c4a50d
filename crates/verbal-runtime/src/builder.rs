//! Rules that are set in code.

use alloc::string::{String, ToString};
use alloc::{format, sync::Arc, vec::Vec};
use core::str::FromStr;

use verbal_figure::{Operator, Settings, Zeros};
use verbal_syntax::{
    Entry, ParseError, ParseErrorKind, PlainSum, PlainWord, Reading, Warning, place_at_puzzle, refusal,
};

use crate::puzzle::{Puzzle, plan, plan_plain_sum};
use crate::rulebook::Rulebook;

/// Rules for the puzzles that it parses. Rules in a puzzle's own brackets win over these.
///
/// A value that makes no sense, such as base 1, is reported when the builder is used.
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder {
    settings: Settings,
    mistake: Option<String>,
    /// The rules of a puzzle on one line that states none of its own, if they make sense.
    rulebook: Option<Arc<Rulebook>>,
}

impl Default for PuzzleBuilder {
    fn default() -> Self {
        builder_of(Settings::default())
    }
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

    /// Whether unknown digits differ from each other. The default is `false`.
    pub fn distinct_unknowns(self, distinct: bool) -> Self {
        self.set("distinct_unknowns", &distinct.to_string())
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

    /// Whether `A*B=ROW+ROW=TOTAL` and `A/B=Q-ROW=REST` are worked sums without their semicolons, rather than chains
    /// of equations. The default is `false`.
    pub fn worked(self, worked: bool) -> Self {
        self.set("worked", &worked.to_string())
    }

    /// Whether a text stands as it is, with no [warning](Puzzle::warnings) and no guess about what else was meant. The
    /// default is `false`.
    pub fn literal(self, literal: bool) -> Self {
        self.set("literal", &literal.to_string())
    }

    /// Marks that are unknown digits, as `?` is: any letters or symbols that are not operators, such as `"x"` or `"_"`.
    pub fn blank(self, marks: &str) -> Self {
        self.set("blank", marks)
    }

    /// Letters of which each occurrence is an unknown digit of its own, from a set: `"O=13579 E=02468"`.
    pub fn classes(self, classes: &str) -> Self {
        self.set("classes", classes)
    }

    /// The order of digits for a solution's [`key`](verbal_core::Solution::key): `"0-9"`, `"9-0"`, `"1-0"` or `"0-1"`.
    pub fn key(self, order: &str) -> Self {
        self.set("key", order)
    }

    /// Digits, such as `"4231 96"`, that a solution gives [`decoded`](verbal_core::Solution::decoded) into letters.
    pub fn decode(self, digits: &str) -> Self {
        self.set("decode", digits)
    }

    /// The [expected count](Puzzle::expected_count). Solving ignores it.
    pub fn solutions(self, count: u64) -> Self {
        self.set("solutions", &count.to_string())
    }

    /// Sets any rule by its name, from its value as it is written in brackets: `rule("zeros", "any")`.
    ///
    /// # Errors
    ///
    /// If there is no such rule, or the value does not suit it.
    pub fn rule(mut self, name: &str, value: &str) -> Result<Self, ParseError> {
        self.settings.set(name, value).map_err(|message| refusal(ParseErrorKind::Rule, "", message))?;
        Ok(Self::new(self.settings, self.mistake))
    }

    /// Reads and plans one puzzle.
    ///
    /// # Errors
    ///
    /// If `text` is not exactly one puzzle, could mean two things or is past a limit, or a rule makes no sense.
    pub fn parse(&self, text: &str) -> Result<Puzzle, ParseError> {
        self.parse_plain_sum(text).map_or_else(|| plan_text(verbal_syntax::read(text, settings_of(self)?)?, text), Ok)
    }

    /// Reads and plans one puzzle of a file. Its [warnings](Puzzle::warnings) include doubts about where it ends.
    ///
    /// # Errors
    ///
    /// As for [`parse`](Self::parse).
    pub fn parse_entry(&self, entry: &Entry) -> Result<Puzzle, ParseError> {
        self.parse_entry_placing(entry, |_| {})
    }

    /// Makes the equation in which `operator`, which is `+`, `-`, `*` or `/`, joins `terms` to give `result`.
    ///
    /// Each word is taken as a word and nothing else, so words from a user cannot make another puzzle.
    ///
    /// # Errors
    ///
    /// If there is no term, a word has anything but letters and digits, the operator is another, there are too many
    /// letters, or a rule makes no sense.
    pub fn equation(&self, terms: &[&str], operator: char, result: &str) -> Result<Puzzle, ParseError> {
        let refuse = |message: String| refusal(ParseErrorKind::Syntax, "", message);
        let word = |text: &&str| {
            PlainWord::new(text)
                .ok_or_else(|| refuse(format!("`{text}` is not a word; a word has only letters and digits")))
        };
        let known = [Operator::Add, Operator::Sub, Operator::Mul, Operator::Div];
        let known = known.into_iter().find(|known| known.sign().starts_with(operator));
        let operator = known.ok_or_else(|| refuse(format!("`{operator}` is not one of + - * and /")))?;
        let (terms, result) = (terms.iter().map(word).collect::<Result<Vec<_>, _>>()?, word(&result)?);
        let (first, later) = terms.split_first().ok_or_else(|| refuse("there are no words on the left".into()))?;
        let rules = settings_of(self)?.resolve().map_err(|message| refusal(ParseErrorKind::Rule, "", message))?;
        plan(verbal_syntax::calculation(first, operator, &Vec::from_iter(later), &result, rules)?.into())
    }

    /// The names of the rules that are set here, but that `puzzle` has otherwise because its brackets say so.
    pub fn overruled_by(&self, puzzle: &Puzzle) -> impl Iterator<Item = &'static str> + use<> {
        let rulebook = &puzzle.engine().rulebook;
        let is_own = self.rulebook.as_ref().is_some_and(|own| Arc::ptr_eq(own, rulebook));
        if is_own { Vec::new() } else { self.settings.conflicts_with(&rulebook.rules) }.into_iter()
    }

    /// `text` as a plain sum, if it is one, and its rules.
    #[inline]
    pub(crate) fn plain_sum<'a>(&self, text: &'a str) -> Option<(PlainSum<'a>, &Arc<Rulebook>)> {
        let rulebook = self.rulebook.as_ref()?;
        Some((PlainSum::read(text, &rulebook.rules)?, rulebook))
    }

    /// As [`parse_entry`](Self::parse_entry), once `place` has moved the spans of the warnings.
    pub(crate) fn parse_entry_placing(
        &self,
        entry: &Entry,
        place: impl FnOnce(&mut [Warning]),
    ) -> Result<Puzzle, ParseError> {
        if let Some(plain) = self.parse_plain_sum(entry.text()).filter(|_| !entry.has_sequel()) {
            return Ok(plain.titled(entry.heading()));
        }
        let mut reading = verbal_syntax::read_entry(entry, settings_of(self)?)?;
        place(&mut reading.warnings);
        let title = verbal_syntax::title_of(entry, &reading.figure);
        Ok(plan_text(reading, entry.text())?.titled(title.as_deref()))
    }

    fn parse_plain_sum(&self, text: &str) -> Option<Puzzle> {
        self.plain_sum(text).as_ref().and_then(|(sum, rulebook)| plan_plain_sum(sum, rulebook))
    }

    fn new(settings: Settings, mistake: Option<String>) -> Self {
        let rules = settings.resolve().ok().filter(|_| mistake.is_none());
        Self { settings, mistake, rulebook: rules.map(|rules| Arc::new(Rulebook::new(rules, false))) }
    }

    fn set(mut self, rule: &str, value: &str) -> Self {
        let mistake = self.settings.set(rule, value).err();
        Self::new(self.settings, self.mistake.or(mistake))
    }
}

/// Plans what `text` was read as. A refusal is then about the whole of it.
fn plan_text(reading: Reading, text: &str) -> Result<Puzzle, ParseError> {
    plan(reading).map_err(|error| place_at_puzzle(&error, text))
}

/// The builder that sets these rules.
pub fn builder_of(settings: Settings) -> PuzzleBuilder {
    PuzzleBuilder::new(settings, None)
}

/// The rules that `builder` sets.
///
/// # Errors
///
/// If it was given a value that makes no sense.
pub fn settings_of(builder: &PuzzleBuilder) -> Result<&Settings, ParseError> {
    builder.mistake.as_deref().map_or(Ok(&builder.settings), |mistake| Err(refusal(ParseErrorKind::Rule, "", mistake)))
}

impl Puzzle {
    /// A builder with the default rules.
    pub fn builder() -> PuzzleBuilder {
        PuzzleBuilder::default()
    }

    /// A builder with this puzzle's rules. With [`text`](Self::text), it gives the same puzzle under other rules.
    pub fn to_builder(&self) -> PuzzleBuilder {
        builder_of(self.engine().rulebook.rules.settings())
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::builder().parse(text)
    }
}
