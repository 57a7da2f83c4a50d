//! JSON lines: one object for each puzzle, written as it is made, because its solutions need not fit in memory.
//!
//! The library says what the fields of a result are. This module adds where the puzzle stands, and the spacing.

use std::io::{self, BufWriter, IntoInnerError, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;
use verbal::Puzzle;

use crate::failure::Status;
use crate::input::{Fault, Item, Source};

/// Of a faulty text with more bytes than this, only the place at fault is repeated.
const LONGEST_ECHO: usize = 1 << 20;
/// JSON comes in pieces of a few bytes, which are gathered before they are passed on. Most lines fit in this.
const BUFFER_BYTES: usize = 1000;

/// A JSON object that is being written.
pub struct Object<'a> {
    out: BufWriter<&'a mut dyn Write>,
    has_fields: bool,
}

impl<'a> Object<'a> {
    /// Opens the line of a puzzle, with its text, its place in a file and its warnings.
    pub fn of_puzzle(out: &'a mut dyn Write, puzzle: &Puzzle, item: Option<&Item<'_>>) -> io::Result<Self> {
        let mut object = Self::open(out)?;
        object.field("puzzle", puzzle)?;
        item.map_or(Ok(()), |item| object.place(item))?;
        if !puzzle.warnings().is_empty() {
            object.field("warnings", puzzle.warnings())?;
        }
        Ok(object)
    }

    /// Adds one field.
    pub fn field(&mut self, name: &'static str, value: &(impl Serialize + ?Sized)) -> io::Result<()> {
        self.name(name)?;
        Ok(value.serialize(&mut Serializer::with_formatter(&mut self.out, Spacing::WHOLE))?)
    }

    /// Adds all the fields of `value`, which serializes as an object that has some.
    pub fn fields(&mut self, value: &impl Serialize) -> io::Result<()> {
        self.separate()?;
        Ok(value.serialize(&mut Serializer::with_formatter(&mut self.out, Spacing::FIELDS_ONLY))?)
    }

    /// Adds a list with an object for each of `elements`, which `fill` gives its fields.
    pub fn list<T>(
        &mut self,
        name: &'static str,
        elements: impl Iterator<Item = T>,
        fill: impl Fn(&mut Object<'_>, T) -> io::Result<()>,
    ) -> io::Result<()> {
        self.name(name)?;
        self.out.write_all(b"[")?;
        for (at, element) in elements.enumerate() {
            comma(&mut self.out, at == 0)?;
            self.inner(|object| fill(object, element))?;
        }
        self.out.write_all(b"]")
    }

    /// Ends the object and its line.
    pub fn close(self) -> io::Result<()> {
        self.end(b"}\n")
    }

    fn open(out: &'a mut dyn Write) -> io::Result<Self> {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
        out.write_all(b"{")?;
        Ok(Self { out, has_fields: false })
    }

    fn inner(&mut self, fill: impl FnOnce(&mut Object<'_>) -> io::Result<()>) -> io::Result<()> {
        let mut inner = Object::open(&mut self.out)?;
        fill(&mut inner)?;
        inner.end(b"}")
    }

    fn end(mut self, ending: &[u8]) -> io::Result<()> {
        self.out.write_all(ending)?;
        // This empties the buffer. A flush would also empty the console's.
        self.out.into_inner().map(drop).map_err(IntoInnerError::into_error)
    }

    fn place(&mut self, item: &Item<'_>) -> io::Result<()> {
        let Source::File(path) = item.source else { return Ok(()) };
        self.field("file", &*path.to_string_lossy())?;
        self.field("line", &item.line)
    }

    fn name(&mut self, name: &'static str) -> io::Result<()> {
        self.separate()?;
        self.out.write_all(b"\"")?;
        self.out.write_all(name.as_bytes())?;
        self.out.write_all(b"\": ")
    }

    fn separate(&mut self) -> io::Result<()> {
        let is_first = !std::mem::replace(&mut self.has_fields, true);
        comma(&mut self.out, is_first)
    }
}

/// The whole line for a puzzle that was not searched.
pub fn fault(out: &mut dyn Write, item: &Item<'_>, fault: &Fault) -> io::Result<Status> {
    let text = match fault {
        Fault::Text(error) if item.text.len() > LONGEST_ECHO => error.excerpt(),
        Fault::Text(_) | Fault::Option(_) | Fault::Timeout => item.text.trim_end(),
    };
    let mut object = Object::open(out)?;
    object.field("puzzle", text)?;
    object.place(item)?;
    if matches!(fault, Fault::Timeout) {
        object.field("count", &0_u64)?;
        object.field("complete", &false)?;
        object.field("stopped", "timeout")?;
        return object.close().map(|()| Status::GaveUp);
    }
    let (line, column) = item.position(fault);
    object.name("error")?;
    object.inner(|error| {
        error.field("message", fault.message())?;
        error.field("line", &line)?;
        error.field("column", &column)
    })?;
    object.close().map(|()| Status::BadInput)
}

/// Sets JSON on one line, with a space after each comma and colon.
struct Spacing {
    /// The objects that are open. The outermost of a line is the [`Object`]'s own, and it writes those braces itself.
    depth: usize,
}

impl Spacing {
    const WHOLE: Self = Self { depth: 1 };
    const FIELDS_ONLY: Self = Self { depth: 0 };
}

impl Formatter for Spacing {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        if self.depth == 1 { Ok(()) } else { out.write_all(b"{") }
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        if self.depth == 0 { Ok(()) } else { out.write_all(b"}") }
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        comma(out, is_first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        comma(out, is_first)
    }
}

fn comma(out: &mut (impl Write + ?Sized), is_first: bool) -> io::Result<()> {
    if is_first { Ok(()) } else { out.write_all(b", ") }
}
