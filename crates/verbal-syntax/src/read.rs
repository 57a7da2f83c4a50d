//! Reads the text of one puzzle, in whichever form it has.

use alloc::{format, string::ToString, vec::Vec};

use verbal_figure::{Figure, Settings, limits};

use crate::error::{Fault, ParseError, ParseErrorKind, Result};
use crate::file::Entry;
use crate::rewritten::Rewritten;
use crate::warning::Warning;
use crate::{guess, latex, notation};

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
    read_any(text, outer).map_err(|fault| fault.locate(text))
}

/// Reads one puzzle of a file. Unlike [`read`] on its text, this also has the doubt that the lines below it raise.
///
/// # Errors
///
/// As for [`read`].
pub fn read_entry(entry: &Entry, outer: &Settings) -> core::result::Result<Reading, ParseError> {
    let mut reading = read(entry.text(), outer)?;
    if let Some(Ok(joined)) = entry.with_sequel().map(|text| read_any(&text, outer))
        && joined.figure != reading.figure
    {
        let message = "this puzzle may go on straight below, but that is read as another; to join them, start each \
                       further line with `;`";
        let span = 0..entry.text().len();
        reading.warnings.push(Warning { message: message.into(), reading: joined.figure.to_string(), span });
    }
    Ok(reading)
}

fn read_any(text: &str, outer: &Settings) -> Result<Reading> {
    if text.len() > limits::TEXT_BYTES {
        let message = format!("the puzzle is past the limit of {} MiB", limits::TEXT_BYTES >> 20);
        return Err(Fault::of(ParseErrorKind::Limit, 0..0, message));
    }
    match notation::without_blanks(text, outer)? {
        Some((respelled, settings)) => by_way_of(&respelled, |text| read_marked_up(text, &settings)),
        None => read_marked_up(text, outer),
    }
}

fn read_marked_up(text: &str, outer: &Settings) -> Result<Reading> {
    let read_latex = |text: &str| match latex::to_plain(text)? {
        Some(plain) => by_way_of(&plain, |text| guess::settle(text, outer)),
        None => guess::settle(text, outer),
    };
    match notation::without_dutch_brackets(text) {
        Some(respelled) => by_way_of(&respelled, read_latex),
        None => read_latex(text),
    }
}

/// Reads a rewritten text, and makes every span point into its source.
fn by_way_of(rewritten: &Rewritten, read: impl FnOnce(&str) -> Result<Reading>) -> Result<Reading> {
    let mut reading = read(rewritten.text()).map_err(|fault| fault.moved(|span| rewritten.origin(span)))?;
    rewritten.restore(&mut reading.figure);
    for warning in &mut reading.warnings {
        warning.span = rewritten.origin(warning.span());
    }
    Ok(reading)
}
