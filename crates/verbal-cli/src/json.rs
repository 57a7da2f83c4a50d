//! JSON lines. They are written a field at a time, because a puzzle's solutions need not fit in memory.

use std::fmt::Display;
use std::io::{self, Write};

use verbal::{Puzzle, Solution};

use crate::failure::Status;
use crate::input::{Fault, Item, Source};

/// Of a faulty text with more bytes than this, only the place at fault is repeated.
const LONGEST_ECHO: usize = 1 << 20;

/// Why a search was cut short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Limit,
    Timeout,
}

/// Opens a puzzle's object.
pub fn open(out: &mut impl Write, puzzle: impl Display, item: Option<&Item<'_>>) -> io::Result<()> {
    out.write_all(b"{\"puzzle\": ")?;
    string(out, puzzle)?;
    if let Some(Item { source: Source::File(path), line, .. }) = item {
        out.write_all(b", \"file\": ")?;
        string(out, path.display())?;
        write!(out, ", \"line\": {line}")?;
    }
    Ok(())
}

/// The field for the doubts about how a puzzle was read, if there are any.
pub fn warnings(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    if puzzle.warnings().is_empty() {
        return Ok(());
    }
    out.write_all(b", \"warnings\": [")?;
    list(out, puzzle.warnings(), |out, warning| {
        out.write_all(b"{\"message\": ")?;
        string(out, warning.message())?;
        text_field(out, "reading", &warning.reading())?;
        out.write_all(b"}")
    })?;
    out.write_all(b"]")
}

/// A field that is not the first, with a string for its value.
pub fn text_field(out: &mut impl Write, name: &str, value: &impl Display) -> io::Result<()> {
    write!(out, ", \"{name}\": ")?;
    string(out, value)
}

/// The elements of a list, without the brackets.
pub fn list<W: Write, T>(
    out: &mut W,
    elements: impl IntoIterator<Item = T>,
    write: impl Fn(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    elements.into_iter().enumerate().try_for_each(|(at, element)| {
        out.write_all(if at == 0 { b"" } else { b", " })?;
        write(out, element)
    })
}

/// The fields of a solution, without the braces.
pub fn solution_fields(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    out.write_all(b"\"text\": ")?;
    string(out, solution)?;
    out.write_all(b", \"digits\": {")?;
    list(out, solution.iter(), |out, (letter, digit)| {
        string(out, letter)?;
        write!(out, ": {digit}")
    })?;
    out.write_all(b"}")?;
    solution.key().iter().try_for_each(|key| text_field(out, "key", key))?;
    solution.decoded().iter().try_for_each(|decoded| text_field(out, "decoded", decoded))?;
    if solution.unknowns().is_empty() { Ok(()) } else { write!(out, ", \"unknowns\": {:?}", solution.unknowns()) }
}

/// One element of the list of solutions, after `earlier` others.
pub fn solution(out: &mut impl Write, solution: &Solution, earlier: u64) -> io::Result<()> {
    out.write_all(if earlier == 0 { b"{" } else { b", {" })?;
    solution_fields(out, solution)?;
    out.write_all(b"}")
}

/// The fields that say how a search ended.
pub fn count(out: &mut impl Write, count: u64, stop: Option<Stop>) -> io::Result<()> {
    write!(out, ", \"count\": {count}")?;
    out.write_all(match stop {
        None => b", \"complete\": true",
        Some(Stop::Limit) => b", \"complete\": false, \"stopped\": \"limit\"",
        Some(Stop::Timeout) => b", \"complete\": false, \"stopped\": \"timeout\"",
    })
}

pub fn close(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"}\n")
}

/// The whole line for a puzzle that was not searched.
pub fn fault(out: &mut impl Write, item: &Item<'_>, fault: &Fault) -> io::Result<Status> {
    let text = match fault {
        Fault::Text(error) if item.text.len() > LONGEST_ECHO => error.excerpt(),
        Fault::Text(_) | Fault::Option(_) | Fault::Timeout => item.text.trim_end(),
    };
    open(out, text, Some(item))?;
    if matches!(fault, Fault::Timeout) {
        count(out, 0, Some(Stop::Timeout))?;
        return close(out).map(|()| Status::GaveUp);
    }
    out.write_all(b", \"error\": {\"message\": ")?;
    string(out, fault.message())?;
    let (line, column) = item.position(fault);
    write!(out, ", \"line\": {line}, \"column\": {column}}}")?;
    close(out).map(|()| Status::BadInput)
}

fn string(out: &mut impl Write, text: impl Display) -> io::Result<()> {
    Ok(serde_json::to_writer(out, &format_args!("{text}"))?)
}
