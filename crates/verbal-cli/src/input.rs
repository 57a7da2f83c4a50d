//! Where puzzles come from, and how a fault in one is shown.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use verbal::{ParseError, Puzzle};
use verbal_syntax::{Entry, Settings, printable};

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
        Self { source, line: entry.line, text: &entry.text }
    }

    /// Such as `sums.txt:12`.
    pub fn place(&self) -> String {
        format!("{}:{}", self.source.name(), self.line)
    }

    /// Reads the puzzle, with a warning for each flag that its brackets overrule.
    pub fn parse(
        &self,
        flags: &Settings,
        report: &mut impl Report,
    ) -> io::Result<std::result::Result<Puzzle, ParseError>> {
        let (statement, brackets) = match verbal_syntax::read_with(self.text, flags) {
            Ok(read) => read,
            Err(error) => return Ok(Err(error)),
        };
        for rule in brackets.conflicts(flags) {
            let flag = rule.replace('_', "-");
            report.warning(&format!("{}: the puzzle's own `{rule}` wins over --{flag}", self.place()))?;
        }
        Ok(Puzzle::__plan(statement))
    }

    /// The line of the source that `error` is on.
    pub fn line_of(&self, error: &ParseError) -> usize {
        self.line + error.line() - 1
    }

    /// Draws the fault for a person.
    pub fn explain(&self, error: &ParseError, report: &mut impl Report) -> io::Result<Status> {
        report.error(error.message())?;
        let (excerpt, carets) = error.__drawing();
        if !matches!(self.source, Source::Argument) {
            report.remark(&format!(
                "  {FAINT}-->{FAINT:#} {}:{}:{}\n",
                self.source.name(),
                self.line_of(error),
                error.column()
            ))?;
        }
        if !excerpt.trim().is_empty() {
            report.remark(&format!("    {excerpt}\n    {BAD}{carets}{BAD:#}\n"))?;
        }
        Ok(Status::BadInput)
    }
}
