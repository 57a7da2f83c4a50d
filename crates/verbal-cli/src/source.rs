//! Where text comes from.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use verbal::text::printable;

use crate::failure::{Failure, Result};
use crate::style::FAINT;

/// Text that is far past the limit on a puzzle, and has not ended, may never do so.
pub const ENDLESS_BYTES: usize = 16 << 20;
/// Larger chunks cost more in fresh pages of memory than they save in calls.
const CHUNK_BYTES: usize = 1 << 14;
/// The lines of a paste come closer together than this.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Argument,
    StandardInput,
    File(&'a Path),
}

/// What a person is told who is about to type the input.
#[derive(Clone, Copy)]
pub struct Prompt {
    pub wanted: &'static str,
    pub command: &'static str,
}

impl fmt::Display for Prompt {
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

/// A chunk of bytes, which is empty at the end; `None` for a pause.
type Chunk = Option<io::Result<Vec<u8>>>;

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
    pub fn read(self, prompt: Prompt, mut take: impl FnMut(&str) -> Result<()>) -> Result<()> {
        self.listen(prompt, |arrival| if let Arrival::Text(text) = arrival { take(text) } else { Ok(()) })
    }

    /// The same, with the pauses.
    pub fn listen(self, prompt: Prompt, mut take: impl FnMut(Arrival<'_>) -> Result<()>) -> Result<()> {
        let cannot_read = |error: io::Error| Failure::Input(format!("cannot read {}: {error}", self.name()));
        let mut next = self.open(prompt).map_err(cannot_read)?;
        // The decoder follows a byte-order mark, and turns any other bytes into U+FFFD, which the parser explains.
        let (mut decoder, mut text) = (encoding_rs::UTF_8.new_decoder(), String::new());
        loop {
            let Some(bytes) = next().transpose().map_err(cannot_read)? else {
                take(Arrival::Pause)?;
                continue;
            };
            text.clear();
            text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
            let _ = decoder.decode_to_string(&bytes, &mut text, bytes.is_empty());
            take(Arrival::Text(&text))?;
            if bytes.is_empty() {
                return Ok(());
            }
        }
    }

    fn open(self, prompt: Prompt) -> io::Result<Box<dyn FnMut() -> Chunk>> {
        let Self::File(path) = self else {
            if io::stdin().is_terminal() {
                let faint = FAINT.in_remarks();
                anstream::eprintln!("{faint}{prompt}{faint:#}");
            }
            return with_pauses(io::stdin());
        };
        let mut file = File::open(path)?;
        if file.metadata()?.is_file() { Ok(Box::new(move || Some(chunk(&mut file)))) } else { with_pauses(file) }
    }
}

/// Reads on a thread of its own, since a read cannot time out.
fn with_pauses(mut reader: impl Read + Send + 'static) -> io::Result<Box<dyn FnMut() -> Chunk>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || {
        loop {
            let bytes = chunk(&mut reader);
            let is_last = !bytes.as_ref().is_ok_and(|bytes| !bytes.is_empty());
            if sender.send(bytes).is_err() || is_last {
                return;
            }
        }
    })?;
    let mut has_paused = false;
    Ok(Box::new(move || {
        let next = receiver.recv_timeout(if has_paused { Duration::MAX } else { PAUSE });
        has_paused = matches!(next, Err(RecvTimeoutError::Timeout));
        (!has_paused).then(|| next.unwrap_or_else(|error| Err(io::Error::other(error))))
    }))
}

fn chunk(reader: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; CHUNK_BYTES];
    let len = reader.read(&mut bytes)?;
    bytes.truncate(len);
    Ok(bytes)
}

#[test]
fn the_prompt_names_the_key_that_ends_input_here() {
    let prompt = Prompt { wanted: "puzzles", command: "verbal" }.to_string();
    assert_eq!(prompt.contains("Ctrl-Z"), std::env::consts::OS == "windows");
    assert_ne!(prompt.contains("Ctrl-Z"), prompt.contains("Ctrl-D"));
}
