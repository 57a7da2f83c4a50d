//! What a file calls a puzzle: the comment straight above it, or else its label.
//!
//! ```text
//! # Warm-up            the title is `Warm-up`
//! TO + GO = OUT
//! 2) I + BB = ILL      the title is `2)`
//! ```

use alloc::{boxed::Box, string::String};

use verbal_figure::Figure;

use super::Entry;
use crate::chars::starts_comment;
use crate::classify::LineKind;
use crate::error::printable;
use crate::{glyph, prefix};

/// The lines so far that would name a puzzle if one started next.
#[derive(Debug, Default)]
pub(super) struct Heading {
    comment: Option<Box<str>>,
    label: Option<Box<str>>,
}

impl Heading {
    /// Takes the next line of the file, and gives the title of any puzzle that starts there.
    #[inline]
    pub fn next_line(&mut self, text: &str, kind: LineKind) -> Option<Box<str>> {
        match kind {
            LineKind::Empty => self.comment = None,
            LineKind::Label => self.label = labels(text).or(self.label.take()),
            LineKind::Comment | LineKind::Hashes => {
                // Hashes may turn out to be the first row of a puzzle.
                let above = self.comment.clone().or_else(|| self.label.clone());
                self.comment = remark(text).or(self.comment.take());
                return above;
            }
            _ => return self.comment.take().or(self.label.take()),
        }
        None
    }
}

/// The title of the puzzle that `entry` was read as.
pub fn title_of(entry: &Entry, figure: &Figure) -> Option<String> {
    entry.heading().map(String::from).or_else(|| own_label(entry.text(), figure))
}

/// The title that a line such as `12.` passes on to the puzzle below it.
pub(super) fn of_lone_number(mut line: Entry) -> Box<str> {
    let heading = line.heading.take();
    heading.unwrap_or_else(|| printable(line.text().split(starts_comment).next().unwrap_or_default()).trim().into())
}

/// The label that `text` starts with, unless it was read as part of the puzzle, as the divisor in `12) ABC` is.
fn own_label(text: &str, figure: &Figure) -> Option<String> {
    let marks = glyph::marks(text.lines().next()?);
    let line = glyph::trim(&marks);
    let line = prefix::after_margin(line).unwrap_or(line);
    let rest = if prefix::is_number_and_dot(line) { &[] } else { prefix::after_label(line)? };
    let label = glyph::span(glyph::trim(&line[..line.len() - rest.len()]));
    let is_read = figure.spans.0.iter().any(|place| label.contains(&(place.start as usize)));
    (!is_read).then(|| printable(&text[label]))
}

/// The words of a comment. One that is only an ornament, such as `# ----`, has none.
fn remark(line: &str) -> Option<Box<str>> {
    let line = printable(line);
    let is_hash = |c: char| glyph::narrow(c) == '#';
    let words = line.trim().strip_prefix(is_hash)?.trim_start_matches(is_hash).trim();
    words.contains(|c: char| !c.is_ascii_punctuation() && c != ' ').then(|| words.into())
}

/// The labels that a line has, without any comment. A code fence has none.
fn labels(line: &str) -> Option<Box<str>> {
    let marks = glyph::marks(line);
    let code = glyph::trim(marks.split(|mark| starts_comment(mark.char)).next()?);
    prefix::is_labels(code).then(|| printable(&line[glyph::span(code)]).into())
}
