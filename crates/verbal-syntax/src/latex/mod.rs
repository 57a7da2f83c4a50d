//! Turns LaTeX into the plain text that it shows.

mod array;
mod commands;
mod converter;

use self::converter::Converter;
use crate::chars::{is_line_end, starts_comment};
use crate::error::Result;
use crate::rewritten::Rewritten;

/// The text without its LaTeX, if it has any outside its comments.
pub(crate) fn to_plain(source: &str) -> Result<Option<Rewritten>> {
    let has_latex = |text: &str| text.bytes().any(|byte| matches!(byte, b'\\' | b'$')) || text.contains("^{");
    if !has_latex(source) || !source.split(is_line_end).map(code).any(has_latex) {
        return Ok(None);
    }
    Converter::convert(source).map(Some)
}

/// How many more environments a line opens than it closes.
pub(crate) fn depth_change(line: &str) -> isize {
    let count = |command| code(line).matches(command).count() as isize;
    if line.contains('\\') { count("\\begin") - count("\\end") } else { 0 }
}

fn code(line: &str) -> &str {
    line.split(starts_comment).next().unwrap_or_default()
}
