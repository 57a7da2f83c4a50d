//! Standard output and standard error: buffered, in order with each other, and in colour only on a terminal.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use verbal::text::printable;

use crate::status::Status;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// The first few results go out at once, since a long search may follow any of them.
const PROMPT_RESULTS: u32 = 4;
/// A longer report is abandoned, and made again when it can stream.
const MAX_DRAFT_BYTES: usize = 1 << 16;
const LONGEST_WAIT: Duration = Duration::from_millis(20);

/// Where the text about a puzzle goes. What is written to it is for standard output.
pub trait Report: Write {
    /// Says something on standard error.
    fn remark(&mut self, text: &str) -> io::Result<()>;

    /// Marks the end of something that a reader may be waiting for.
    fn pause(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn error(&mut self, message: &str) -> io::Result<()> {
        let lines: Vec<String> = message.lines().map(printable).collect();
        self.remark(&format!("{BAD}error{BAD:#}: {}\n", lines.join("\n")))
    }

    fn warning(&mut self, message: &str) -> io::Result<()> {
        self.remark(&format!("{NOTABLE}warning{NOTABLE:#}: {}\n", printable(message)))
    }
}

pub struct Console {
    /// What has been reported so far, which still stands if the reader goes away.
    pub status: Status,
    out: BufWriter<AutoStream<io::Stdout>>,
    is_terminal: bool,
    flushes: u32,
    flushed_at: Instant,
}

impl Console {
    pub fn new() -> Self {
        let out = BufWriter::with_capacity(1 << 16, anstream::stdout());
        Self {
            status: Status::Success,
            out,
            is_terminal: io::stdout().is_terminal(),
            flushes: 0,
            flushed_at: Instant::now(),
        }
    }

    /// Saves filtering output that will have no colour.
    pub fn promise_plain_text(&mut self) {
        *self.out.get_mut() = AutoStream::new(io::stdout(), ColorChoice::AlwaysAnsi);
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        (self.flushes, self.flushed_at) = (self.flushes.saturating_add(1), Instant::now());
        self.out.flush()
    }
}

impl Report for Console {
    fn remark(&mut self, text: &str) -> io::Result<()> {
        let flushed = self.flush();
        // With standard error closed there is nobody to tell, and the results still matter.
        let _ = anstream::stderr().write_all(text.as_bytes());
        flushed
    }

    fn pause(&mut self) -> io::Result<()> {
        let is_due = self.is_terminal || self.flushes < PROMPT_RESULTS || self.flushed_at.elapsed() > LONGEST_WAIT;
        if is_due { self.flush() } else { Ok(()) }
    }
}

/// A report that was made on another thread, and waits for its turn.
#[derive(Default)]
pub struct Draft {
    text: Vec<u8>,
    remarks: String,
}

impl Draft {
    pub fn publish(&self, console: &mut Console) -> io::Result<()> {
        if !self.remarks.is_empty() {
            console.remark(&self.remarks)?;
        }
        console.write_all(&self.text)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.text.len() > MAX_DRAFT_BYTES { Err(io::ErrorKind::StorageFull.into()) } else { self.text.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Report for Draft {
    fn remark(&mut self, text: &str) -> io::Result<()> {
        self.remarks.push_str(text);
        Ok(())
    }
}

/// `count` and then `noun`, with an `s` where it needs one.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
