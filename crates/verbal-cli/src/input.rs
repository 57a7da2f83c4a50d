//! One puzzle of the input, and how a doubt or a fault in it is shown.

use std::fmt::Write as _;
use std::io;

use verbal::text::{Entry, printable};
use verbal::{ParseError, Puzzle, PuzzleBuilder};

use crate::arguments;
use crate::console::{Report, error_text};
use crate::deadline::Deadline;
use crate::failure::Status;
pub use crate::source::Source;
use crate::style::{BAD, FAINT, NOTABLE};

/// A plain sum of up to this many bytes is planned sooner than a thread starts.
const SHORT_SUM: usize = 256;

/// Why a puzzle is not solved.
pub enum Fault {
    Text(ParseError),
    /// An option does not suit it.
    Option(String),
    /// The time ran out before the search began.
    Timeout,
}

impl Fault {
    pub fn message(&self) -> &str {
        match self {
            Self::Text(error) => error.message(),
            Self::Option(message) => message,
            Self::Timeout => "timed out while planning the search",
        }
    }
}

/// The text of one puzzle, and where it stands.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub source: Source<'a>,
    pub line: usize,
    pub text: &'a str,
    entry: Option<&'a Entry>,
}

impl<'a> Item<'a> {
    pub fn argument(text: &'a str) -> Self {
        Self::whole(Source::Argument, arguments::as_typed(text))
    }

    /// All the text of `source`, as one puzzle.
    pub fn whole(source: Source<'a>, text: &'a str) -> Self {
        Self { source, line: 1, text, entry: None }
    }

    pub fn entry(source: Source<'a>, entry: &'a Entry) -> Self {
        Self { source, line: entry.line(), text: entry.text(), entry: Some(entry) }
    }

    /// Such as `sums.txt:12`.
    pub fn place(&self) -> String {
        format!("{}:{}", self.source.name(), self.line)
    }

    /// Reads the puzzle, with a warning for each doubt and for each flag that its brackets overrule.
    pub fn parse(&self, rules: &PuzzleBuilder, report: &mut dyn Report) -> io::Result<Result<Puzzle, Fault>> {
        self.parse_by(Deadline(None), rules, report)
    }

    /// The same, unless planning takes until `deadline`.
    pub fn parse_by(
        &self,
        deadline: Deadline,
        rules: &PuzzleBuilder,
        report: &mut dyn Report,
    ) -> io::Result<Result<Puzzle, Fault>> {
        let parse = |rules: &PuzzleBuilder, text: &str, entry: Option<&Entry>| {
            entry.map_or_else(|| rules.parse(text), |entry| rules.parse_entry(entry)).map_err(Fault::Text)
        };
        let puzzle = if deadline.0.is_none() || self.is_short_sum() {
            parse(rules, self.text, self.entry)
        } else {
            let rules = rules.clone();
            let text = self.text.to_owned();
            let entry = self.entry.cloned();
            deadline.meet(move || parse(&rules, &text, entry.as_ref())).unwrap_or(Err(Fault::Timeout))
        };
        if let Ok(puzzle) = &puzzle {
            self.warn(rules, puzzle, report)?;
        }
        Ok(puzzle)
    }

    /// The line and column of the source that `fault` is at.
    pub fn position(&self, fault: &Fault) -> (usize, usize) {
        match fault {
            Fault::Text(error) => (self.line + error.line() - 1, error.column()),
            Fault::Option(_) | Fault::Timeout => (self.line, 1 + self.text.chars().take_while(|&c| c == ' ').count()),
        }
    }

    /// Draws the fault for a person.
    pub fn explain(&self, fault: &Fault, report: &mut dyn Report) -> io::Result<Status> {
        if matches!(fault, Fault::Timeout) {
            let verdict = format!("{}: {NOTABLE}Incomplete: {}.{NOTABLE:#}", self.place(), fault.message());
            return writeln!(report, "{verdict}").map(|()| Status::GaveUp);
        }
        let mut text = error_text(fault.message());
        if !matches!(self.source, Source::Argument) {
            let (line, column) = self.position(fault);
            let faint = FAINT.in_remarks();
            let _ = writeln!(text, "  {faint}-->{faint:#} {}:{line}:{column}", self.source.name());
        }
        if let Fault::Text(error) = fault
            && !error.excerpt().trim().is_empty()
        {
            let carets = " ".repeat(error.underline().start) + &"^".repeat(error.underline().len());
            let bad = BAD.in_remarks();
            let _ = writeln!(text, "    {}\n    {bad}{carets}{bad:#}", error.excerpt());
        }
        report.fault(text).map(|()| Status::BadInput)
    }

    fn is_short_sum(&self) -> bool {
        self.text.len() <= SHORT_SUM
            && self.text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" +-=".contains(&byte))
    }

    fn warn(&self, rules: &PuzzleBuilder, puzzle: &Puzzle, report: &mut dyn Report) -> io::Result<()> {
        for rule in rules.overruled_by(puzzle) {
            let flag = rule.replace('_', "-");
            report.warning(&format!("{}: the puzzle's own `{rule}` wins over --{flag}", self.place()))?;
        }
        for warning in puzzle.warnings() {
            let place = if matches!(self.source, Source::Argument) { String::new() } else { self.place() + ": " };
            report.warning(&format!("{place}{warning}"))?;
            let rows: Vec<String> = warning.reading().lines().map(printable).collect();
            let faint = FAINT.in_remarks();
            report.remark(&format!("  {faint}perhaps you meant:{faint:#}\n    {}\n", rows.join("\n    ")))?;
        }
        Ok(())
    }
}
