//! Where text comes from.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use verbal::text::printable;

use crate::chunks::{self, Chunk, Chunks};
use crate::failure::{Failure, Result};
use crate::style::FAINT;

/// Text that is far past the limit on a puzzle, and has not ended, may never do so.
pub const ENDLESS_BYTES: usize = 16 << 20;

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Argument,
    StandardInput,
    File(&'a Path),
}

/// What a person is told who is about to type the input.
#[derive(Clone, Copy)]
pub struct Prompt<'a> {
    pub wanted: &'a str,
    pub command: &'static str,
}

impl fmt::Display for Prompt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = if cfg!(windows) { "Ctrl-Z and then Enter" } else { "Ctrl-D" };
        write!(f, "Type or paste {}; {end} ends. `{} --help` says more.", self.wanted, self.command)
    }
}

/// What comes from a source.
#[derive(Clone, Copy)]
pub enum Arrival<'a> {
    Text(&'a str),
    /// Nothing for a while, so whoever writes may be waiting for an answer.
    Pause,
}

impl<'a> Source<'a> {
    pub fn at(path: &'a Path) -> Self {
        if path == Path::new("-") { Self::StandardInput } else { Self::File(path) }
    }

    pub fn name(self) -> String {
        match self {
            Self::Argument => "<argument>".into(),
            Self::StandardInput => "<stdin>".into(),
            Self::File(path) => printable(&path.to_string_lossy()),
        }
    }

    /// Gives `take` the text as it arrives. `prompt` is shown if a person is about to type it.
    pub fn read(self, prompt: Prompt<'_>, mut take: impl FnMut(&str) -> Result<()>) -> Result<()> {
        self.listen(prompt, |arrival| if let Arrival::Text(text) = arrival { take(text) } else { Ok(()) })
    }

    /// The same, with the pauses.
    pub fn listen(self, prompt: Prompt<'_>, mut take: impl FnMut(Arrival<'_>) -> Result<()>) -> Result<()> {
        let cannot_read = |error: io::Error| Failure::Input(format!("cannot read {}: {error}", self.name()));
        let mut next = self.open(prompt).map_err(cannot_read)?;
        // The decoder follows a byte-order mark, and turns any other bytes into U+FFFD, which the parser explains.
        let mut decoder = encoding_rs::UTF_8.new_decoder();
        let mut text = String::new();
        loop {
            let (bytes, is_last) = match next().map_err(cannot_read)? {
                Chunk::Bytes(bytes) => (bytes, false),
                Chunk::End => (Vec::new(), true),
                Chunk::Pause => {
                    take(Arrival::Pause)?;
                    continue;
                }
            };
            text.clear();
            text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
            let _ = decoder.decode_to_string(&bytes, &mut text, is_last);
            take(Arrival::Text(&text))?;
            if is_last {
                return Ok(());
            }
        }
    }

    fn open(self, prompt: Prompt<'_>) -> io::Result<Chunks> {
        if let Self::File(path) = self {
            return chunks::of_file(File::open(path)?);
        }
        if io::stdin().is_terminal() {
            let faint = FAINT.in_remarks();
            anstream::eprintln!("{faint}{prompt}{faint:#}");
        }
        chunks::of_standard_input()
    }
}

#[test]
fn the_prompt_names_the_key_that_ends_input_here() {
    let prompt = Prompt { wanted: "puzzles", command: "verbal" }.to_string();
    assert_eq!(prompt.contains("Ctrl-Z"), std::env::consts::OS == "windows");
    assert_ne!(prompt.contains("Ctrl-Z"), prompt.contains("Ctrl-D"));
}
