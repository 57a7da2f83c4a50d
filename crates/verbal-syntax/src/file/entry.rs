//! One puzzle's text, and where it stood in its file.

use alloc::{boxed::Box, format, string::String};

use verbal_figure::limits;

use crate::chars::is_line_end;
use crate::error::ParseError;

/// The text of one puzzle of a file. It has not been read yet, and may be faulty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    line: usize,
    /// The bytes of the file before it.
    offset: usize,
    text: String,
    /// The puzzles straight below it that may have been meant as part of it.
    sequel: Option<Box<str>>,
}

impl Entry {
    pub(super) fn new(line: usize, offset: usize, text: String) -> Self {
        Self { line, offset, text, sequel: None }
    }

    /// The line on which it starts, counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Its lines, joined by `\n`. One past the limit on size is cut off, but stays past it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the puzzles straight below it may have been meant as part of it.
    pub fn has_sequel(&self) -> bool {
        self.sequel.is_some()
    }

    /// Adds the text of `later`, which starts so many `lines` further down.
    pub(super) fn append(&mut self, lines: usize, later: &Self) {
        (0..lines.min(limits::TEXT_BYTES + 1)).for_each(|_| append_within_limit(&mut self.text, "\n"));
        append_within_limit(&mut self.text, &later.text);
    }

    pub(super) fn set_sequel(&mut self, sequel: String) {
        self.sequel = Some(sequel.into());
    }

    /// Its text together with the puzzles below it that may belong to it, if there are any.
    pub(crate) fn with_sequel(&self) -> Option<String> {
        self.sequel.as_ref().map(|sequel| format!("{}\n{sequel}", self.text))
    }
}

/// Makes the line and the span of an `error` in the text of `entry` count from the start of its `file`.
pub fn place_in_file(error: ParseError, entry: &Entry, file: &str) -> ParseError {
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
    let span = error.span();
    error.moved(entry.line - 1, in_file(span.start)..in_file(span.end))
}

pub(super) fn append_within_limit(text: &mut String, more: &str) {
    let room = (limits::TEXT_BYTES + 1).saturating_sub(text.len());
    let end = (room..more.len()).find(|&at| more.is_char_boundary(at)).unwrap_or(more.len());
    text.push_str(&more[..end]);
}
