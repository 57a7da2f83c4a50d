//! Reads the text of one puzzle, in whichever form it has.

use alloc::{format, vec::Vec};

use verbal_figure::{Figure, Settings, limits};

use crate::builder::Builder;
use crate::chars::is_line_end;
use crate::error::{Fault, ParseError, ParseErrorKind, Result};
use crate::glyph::{self, Glyph};
use crate::warning::Warning;
use crate::{brackets, layout, line, plain_sum};

/// What a text was read as.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The puzzle.
    pub figure: Figure,
    /// The doubts about whether that is what was meant.
    pub warnings: Vec<Warning>,
}

impl From<Figure> for Reading {
    fn from(figure: Figure) -> Self {
        Self { figure, warnings: Vec::new() }
    }
}

/// Reads one puzzle. The rules in its brackets win over `outer`.
///
/// # Errors
///
/// If `text` is not exactly one puzzle, could mean two things, or is past a limit.
pub fn read(text: &str, outer: &Settings) -> core::result::Result<Reading, ParseError> {
    if let Some(figure) = plain_sum::read(text, outer) {
        return Ok(figure.into());
    }
    read_lines(text, outer).map(Reading::from).map_err(|fault| fault.locate(text))
}

/// Reads one puzzle of a file. Unlike [`read`] on its text, this also has the doubts that the lines below it raise.
///
/// # Errors
///
/// As for [`read`].
pub fn read_entry(entry: &crate::Entry, outer: &Settings) -> core::result::Result<Reading, ParseError> {
    read(entry.text(), outer)
}

fn read_lines(text: &str, outer: &Settings) -> Result<Figure> {
    if text.len() > limits::TEXT_BYTES {
        return Err(Fault::of(
            ParseErrorKind::Limit,
            0..0,
            format!("the puzzle is past the limit of {} MiB", limits::TEXT_BYTES >> 20),
        ));
    }
    let cleaned = clean_lines(text)?;
    let mut lines: Vec<&[Glyph]> = cleaned.iter().map(|line| glyph::trim(line)).collect();
    let in_columns = lines.len() > 1 && lines.iter().any(|line| layout::is_rule(line.iter().map(|glyph| glyph.char)));
    let mut brackets = lines.pop_if(|line| is_brackets(line));
    if !in_columns {
        match lines.as_mut_slice() {
            [] => return Err(no_puzzle(brackets)),
            [only] => *only = line::unwrap(only, &mut brackets)?,
            [first, second, ..] => return Err(not_one_puzzle(first, second)),
        }
    }
    let inner = brackets.map_or(Ok(Settings::default()), brackets::read)?;
    let rules = inner.over(outer).resolve();
    let rules =
        rules.map_err(|message| Fault::of(ParseErrorKind::Rule, glyph::span(brackets.unwrap_or(lines[0])), message))?;
    let mut builder = Builder::new(rules, lines[0].len());
    if in_columns { layout::read(text, &lines, &mut builder) } else { line::read(lines[0], &mut builder) }?;
    builder.finish()
}

/// The lines that have more than white space and a comment.
fn clean_lines(text: &str) -> Result<Vec<Vec<Glyph>>> {
    if text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte))
        && text.starts_with(char::is_alphanumeric)
    {
        return Ok(alloc::vec![glyph::clean(text, 0)?]);
    }
    let (mut lines, mut offset) = (Vec::new(), 0);
    for line in text.split_inclusive(is_line_end) {
        let glyphs = glyph::clean(line, offset)?;
        if !glyph::trim(&glyphs).is_empty() {
            lines.push(glyphs);
        }
        offset += line.len();
    }
    Ok(lines)
}

fn is_brackets(line: &[Glyph]) -> bool {
    matches!(line, [open, inside @ .., close] if open.char == '[' && close.char == ']' && inside.iter().all(|g| g.char != '['))
}

fn no_puzzle(brackets: Option<&[Glyph]>) -> Fault {
    let stray = "these rules apply to no puzzle; put them at the end of its line, or directly below its last row";
    match brackets {
        Some(rules) => Fault::new(glyph::span(rules), stray),
        None => Fault::new(0..0, "there is no puzzle; write one like SEND + MORE = MONEY"),
    }
}

fn not_one_puzzle(first: &[Glyph], second: &[Glyph]) -> Fault {
    if line::is_equation(first.iter().map(|glyph| glyph.char)) {
        Fault::new(glyph::span(second), "one puzzle is expected, but more text follows it; join conditions with `;`")
    } else {
        Fault::new(glyph::span(first), "this is not an equation; a title needs a leading `#`, and columns a rule line")
    }
}
