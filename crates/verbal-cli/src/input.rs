//! Where puzzles come from, and how a fault in one is shown.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use verbal::text::{Entry, printable};
use verbal::{ParseError, Puzzle, PuzzleBuilder};

use crate::arguments;
use crate::console::{BAD, FAINT, Report};
use crate::failure::{Failure, Result, Status};

const CHUNK_BYTES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Argument,
    StandardInput,
    File(&'a Path),
}

impl<'a> Source<'a> {
    pub fn at(path: &'a Path) -> Self {
        if path == Path::new("-") { Self::StandardInput } else { Self::File(path) }
    }

    pub fn name(self) -> String {
        match self {
            Self::Argument => "<argument>".into(),
            Self::StandardInput => "<stdin>".into(),
            Self::File(path) => printable(&path.to_string_lossy()),
        }
    }

    /// Gives `take` the text as it arrives. `prompt` is shown if a person is about to type it.
    pub fn read(self, prompt: &str, mut take: impl FnMut(&str) -> Result<()>) -> Result<()> {
        let cannot_read = |error: io::Error| Failure::Input(format!("cannot read {}: {error}", self.name()));
        let mut reader: Box<dyn Read> = if let Self::File(path) = self {
            Box::new(File::open(path).map_err(cannot_read)?)
        } else {
            if io::stdin().is_terminal() {
                anstream::eprintln!("{FAINT}{prompt}{FAINT:#}");
            }
            Box::new(io::stdin().lock())
        };
        // The decoder follows a byte-order mark, and turns any other bytes into U+FFFD, which the parser explains.
        let mut decoder = encoding_rs::UTF_8.new_decoder();
        let (mut bytes, mut text) = (vec![0; CHUNK_BYTES], String::new());
        loop {
            let len = reader.read(&mut bytes).map_err(cannot_read)?;
            text.clear();
            text.reserve(decoder.max_utf8_buffer_length(len).unwrap_or_default());
            let _ = decoder.decode_to_string(&bytes[..len], &mut text, len == 0);
            take(&text)?;
            if len == 0 {
                return Ok(());
            }
        }
    }
}

/// Why a puzzle is not solved.
pub enum Fault {
    Text(ParseError),
    /// An option does not suit it.
    Option(String),
}

impl Fault {
    pub fn message(&self) -> &str {
        match self {
            Self::Text(error) => error.message(),
            Self::Option(message) => message,
        }
    }
}

/// The text of one puzzle, and where it stands.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub source: Source<'a>,
    pub line: usize,
    pub text: &'a str,
}

impl<'a> Item<'a> {
    pub fn argument(text: &'a str) -> Self {
        Self { source: Source::Argument, line: 1, text: arguments::as_typed(text) }
    }

    pub fn entry(source: Source<'a>, entry: &'a Entry) -> Self {
        Self { source, line: entry.line(), text: entry.text() }
    }

    /// Such as `sums.txt:12`.
    pub fn place(&self) -> String {
        format!("{}:{}", self.source.name(), self.line)
    }

    /// Reads the puzzle, with a warning for each flag that its brackets overrule.
    pub fn parse(
        &self,
        rules: &PuzzleBuilder,
        report: &mut impl Report,
    ) -> io::Result<std::result::Result<Puzzle, Fault>> {
        let puzzle = rules.parse(self.text);
        for rule in puzzle.iter().flat_map(|puzzle| rules.overruled_by(puzzle)) {
            let flag = rule.replace('_', "-");
            report.warning(&format!("{}: the puzzle's own `{rule}` wins over --{flag}", self.place()))?;
        }
        Ok(puzzle.map_err(Fault::Text))
    }

    /// The line and column of the source that `fault` is at.
    pub fn position(&self, fault: &Fault) -> (usize, usize) {
        match fault {
            Fault::Text(error) => (self.line + error.line() - 1, error.column()),
            Fault::Option(_) => (self.line, 1 + self.text.chars().take_while(|&c| c == ' ').count()),
        }
    }

    /// Draws the fault for a person.
    pub fn explain(&self, fault: &Fault, report: &mut impl Report) -> io::Result<Status> {
        report.error(fault.message())?;
        if !matches!(self.source, Source::Argument) {
            let (line, column) = self.position(fault);
            report.remark(&format!("  {FAINT}-->{FAINT:#} {}:{line}:{column}\n", self.source.name()))?;
        }
        if let Fault::Text(error) = fault
            && !error.excerpt().trim().is_empty()
        {
            let carets = " ".repeat(error.underline().start) + &"^".repeat(error.underline().len());
            report.remark(&format!("    {}\n    {BAD}{carets}{BAD:#}\n", error.excerpt()))?;
        }
        Ok(Status::BadInput)
    }
}
