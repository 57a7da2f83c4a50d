//! One puzzle's text, and where it stood in its file.

use alloc::{boxed::Box, format, string::String};
use core::ops::Range;

use verbal_figure::limits;

use crate::chars::is_line_end;
use crate::error::ParseError;
use crate::group::Lines;
use crate::warning::Warning;

/// The text of one puzzle of a file. It has not been read yet, and may be faulty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    line: usize,
    last_line: usize,
    /// The bytes of the file before it.
    offset: usize,
    text: String,
    /// The puzzles straight below it that may have been meant as part of it.
    sequel: Option<Box<str>>,
    /// The comment or the label on a line above that names it.
    pub(super) heading: Option<Box<str>>,
}

impl Entry {
    pub(super) fn new(line: usize, offset: usize, text: String) -> Self {
        Self { line, last_line: line, offset, text, sequel: None, heading: None }
    }

    /// The line on which it starts, counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Its lines, joined by `\n`. One past the limit on size is cut off, but stays past it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The comment straight above it, or else a label that has a line to itself above it.
    pub fn heading(&self) -> Option<&str> {
        self.heading.as_deref()
    }

    /// Whether the puzzles straight below it may have been meant as part of it.
    pub fn has_sequel(&self) -> bool {
        self.sequel.is_some()
    }

    pub(super) fn set_sequel(&mut self, later: &[Self]) {
        self.sequel = Some(later.iter().flat_map(|entry| [entry.text(), "\n"]).collect::<String>().into());
    }

    /// Its text together with the puzzles below it that may belong to it, if there are any.
    pub(crate) fn with_sequel(&self) -> Option<String> {
        self.sequel.as_ref().map(|sequel| format!("{}\n{sequel}", self.text))
    }
}

impl Lines for Entry {
    /// The lines that the grouper skipped are left empty, so that every line keeps its number.
    fn append(&mut self, later: Self) {
        let line_ends = (later.line - self.last_line).min(limits::TEXT_BYTES + 1);
        (0..line_ends).for_each(|_| append_within_limit(&mut self.text, "\n"));
        append_within_limit(&mut self.text, &later.text);
        self.last_line = later.last_line;
    }
}

/// Makes the line and the span of an `error` in the text of `entry` count from the start of its `file`.
pub fn place_in_file(error: ParseError, entry: &Entry, file: &str) -> ParseError {
    let span = span_in_file(error.span(), entry, file);
    error.moved(entry.line - 1, span)
}

/// The same for the spans of `warnings`.
pub fn place_warnings_in_file(warnings: &mut [Warning], entry: &Entry, file: &str) {
    for warning in warnings {
        warning.span = span_in_file(warning.span(), entry, file);
    }
}

fn span_in_file(span: Range<usize>, entry: &Entry, file: &str) -> Range<usize> {
    // The entry has the file's lines as they are, but for their ends and for some comments that it leaves empty.
    let in_file = |at: usize| {
        let before = entry.text.get(..at).unwrap_or(&entry.text);
        let mut rest = file.get(entry.offset..).unwrap_or_default();
        for _ in before.matches('\n') {
            rest = &rest[rest.find(is_line_end).unwrap_or(rest.len())..];
            rest = rest.strip_prefix("\r\n").or_else(|| rest.strip_prefix(is_line_end)).unwrap_or(rest);
        }
        (file.len() - rest.len() + before.rsplit('\n').next().unwrap_or_default().len()).min(file.len())
    };
    in_file(span.start)..in_file(span.end)
}

pub(super) fn append_within_limit(text: &mut String, more: &str) {
    let room = (limits::TEXT_BYTES + 1).saturating_sub(text.len());
    let end = (room..more.len()).find(|&at| more.is_char_boundary(at)).unwrap_or(more.len());
    text.push_str(&more[..end]);
}
