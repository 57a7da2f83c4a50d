//! The JSON that a call gives. The library says what the fields of a result are.

use std::io::{self, Write};

use serde::Serialize;
use verbal::{Puzzle, Warning};
use wasm_bindgen::JsError;

/// A puzzle may have more solutions than memory holds, and running out of that would break the module for good.
const MAX_BYTES: usize = 64 << 20;

/// A puzzle and its warnings, with the fields of a result.
#[derive(Serialize)]
pub struct Line<'a, T> {
    puzzle: &'a Puzzle,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    warnings: &'a [Warning],
    #[serde(flatten)]
    result: T,
}

impl<'a, T> Line<'a, T> {
    pub fn new(puzzle: &'a Puzzle, result: T) -> Self {
        Self { puzzle, warnings: puzzle.warnings(), result }
    }
}

pub fn to_json(value: &impl Serialize) -> Result<String, JsError> {
    let mut buffer = BoundedBuffer(Vec::new());
    serde_json::to_writer(&mut buffer, value)?;
    Ok(String::from_utf8(buffer.0)?)
}

struct BoundedBuffer(Vec<u8>);

impl Write for BoundedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_BYTES {
            return Err(io::Error::other("there are too many results to list; ask for fewer with `limit`"));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
