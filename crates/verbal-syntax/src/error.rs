//! Faults in a puzzle's text, and how they are shown.

use alloc::boxed::Box;
use alloc::string::String;
use core::{fmt, ops::Range};

use unicode_width::UnicodeWidthStr;

use crate::chars::{is_invisible, is_line_end};

/// The characters of context shown on each side of a fault.
const CONTEXT: usize = 48;

pub(crate) type Result<T> = core::result::Result<T, Fault>;

/// A fault at some bytes of a text, before it is turned into a line and a column.
#[derive(Debug)]
pub(crate) struct Fault {
    kind: ParseErrorKind,
    span: Range<usize>,
    message: String,
}

impl Fault {
    pub fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self::of(ParseErrorKind::Syntax, span, message)
    }

    pub fn of(kind: ParseErrorKind, span: Range<usize>, message: impl Into<String>) -> Self {
        // A short division is read in another order than it was typed in, so a span over its words may run backwards.
        Self { kind, span: span.start..span.end.max(span.start), message: message.into() }
    }

    pub fn ambiguous(span: Range<usize>, message: impl Into<String>) -> Self {
        Self::of(ParseErrorKind::Ambiguous, span, message)
    }

    pub fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The same fault, at the bytes that `origin` gives for its own.
    pub fn moved(self, origin: impl FnOnce(Range<usize>) -> Range<usize>) -> Self {
        Self { span: origin(self.span), ..self }
    }

    pub fn locate(self, text: &str) -> ParseError {
        let (before, after) = text.split_at(self.span.start);
        let line_start = before.rsplit(is_line_end).next().unwrap_or_default();
        let line_rest = after.split(is_line_end).next().unwrap_or_default();
        let line = 1 + before.matches(is_line_end).count() - before.matches("\r\n").count();
        let column = 1 + line_start.chars().count();

        let lead = match line_start.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => String::from("…") + &printable(&line_start[cut..]),
            None => printable(line_start),
        };
        let shown = line_rest.char_indices().nth(2 * CONTEXT).map_or(line_rest, |(cut, _)| &line_rest[..cut]);
        let guilty = printable(shown.get(..self.span.len()).unwrap_or(shown));
        let underline = lead.width()..lead.width() + guilty.width().max(1);
        let excerpt = lead + &printable(shown) + if shown.len() < line_rest.len() { "…" } else { "" };
        let Self { kind, span, message } = self;
        ParseError(Box::new(Details { kind, message: printable(&message), span, line, column, excerpt, underline }))
    }
}

/// A fault of a puzzle as a whole, which is shown beside `printed`. Since that need not be the text that was parsed,
/// its span is empty and at the start, until [`place_at_puzzle`] is given that text.
pub fn refusal(kind: ParseErrorKind, printed: &str, message: impl Into<String>) -> ParseError {
    let mut error = whole_puzzle(kind, printed, message.into());
    error.0.span = 0..0;
    error.0.line = 1;
    error.0.column = 1;
    error
}

/// The same [`refusal`], at the whole of the `text` that was parsed.
pub fn place_at_puzzle(error: &ParseError, text: &str) -> ParseError {
    whole_puzzle(error.kind(), text, error.message().into())
}

fn whole_puzzle(kind: ParseErrorKind, text: &str, message: String) -> ParseError {
    Fault::of(kind, text.len() - text.trim_start().len()..text.len(), message).locate(text)
}

/// `text` as it is safe to show in a terminal: control characters are replaced, and invisible ones dropped.
pub fn printable(text: &str) -> String {
    let replace = |c: char| match c {
        '\t' => ' ',
        _ if c.is_control() || is_line_end(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().filter(|&c| !is_invisible(c)).map(replace).collect()
}

/// A text that is not a puzzle, could mean two things, or is past a limit.
///
/// It displays as the message, then the line at fault with a caret under the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ParseErrorKind,
    message: String,
    span: Range<usize>,
    line: usize,
    column: usize,
    excerpt: String,
    underline: Range<usize>,
}

/// The cause of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text is not a puzzle.
    Syntax,
    /// The text could mean two things.
    Ambiguous,
    /// A rule is unknown, or its value makes no sense.
    Rule,
    /// There are more letters than digits.
    TooManyLetters,
    /// The puzzle is past one of the limits on size.
    Limit,
}

impl ParseError {
    /// The same error in a longer text, which has `lines` more lines above it, and has it at `span`.
    pub(crate) fn moved(mut self, lines: usize, span: Range<usize>) -> Self {
        self.0.line += lines;
        self.0.span = span;
        self
    }

    /// The cause.
    pub fn kind(&self) -> ParseErrorKind {
        self.0.kind
    }

    /// The bytes at fault, in the text that was parsed. It is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    /// What is wrong and, where there is one, how to mend it. It is one line, and its wording may change.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The line of the fault, counting from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The column of the fault in characters, counting from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// The line at fault, shortened around the fault and safe to show in a terminal.
    pub fn excerpt(&self) -> &str {
        &self.0.excerpt
    }

    /// The terminal columns of the [`excerpt`](Self::excerpt) that are at fault, counting from 0.
    pub fn underline(&self) -> Range<usize> {
        self.0.underline.clone()
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())?;
        let Details { excerpt, underline, .. } = &*self.0;
        let carets = " ".repeat(underline.start) + &"^".repeat(underline.len());
        if excerpt.trim().is_empty() { Ok(()) } else { write!(f, "\n    {excerpt}\n    {carets}") }
    }
}

impl core::error::Error for ParseError {}
