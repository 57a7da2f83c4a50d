//! Standard output and standard error: buffered, in order with each other, and in colour only on a terminal.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::{Duration, Instant};

use verbal::text::printable;

use crate::status::Status;
use crate::style::{self, BAD, NOTABLE};

const BUFFER_BYTES: usize = 1 << 16;
/// The first few results go out at once, since a long search may follow any of them.
const PROMPT_RESULTS: u32 = 4;
/// A longer report is abandoned, and made again when it can stream.
const MAX_DRAFT_BYTES: usize = 1 << 16;
/// About a screenful. A file with more faults than this is seldom one of puzzles.
const MAX_FAULTS_SHOWN: u64 = 10;
const LONGEST_WAIT: Duration = Duration::from_millis(20);

/// Where the text about a puzzle goes. What is written to it is for standard output.
pub trait Report: Write {
    /// Says something on standard error.
    fn remark(&mut self, text: &str) -> io::Result<()>;

    /// Says the same of a faulty puzzle, unless there have been too many.
    fn fault(&mut self, text: String) -> io::Result<()> {
        self.remark(&text)
    }

    /// Marks the end of something that a reader may be waiting for.
    fn pause(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn error(&mut self, message: &str) -> io::Result<()> {
        self.remark(&error_text(message))
    }

    fn warning(&mut self, message: &str) -> io::Result<()> {
        let notable = NOTABLE.in_remarks();
        self.remark(&format!("{notable}warning{notable:#}: {}\n", printable(message)))
    }
}

pub fn error_text(message: &str) -> String {
    let lines: Vec<String> = message.lines().map(printable).collect();
    let bad = BAD.in_remarks();
    format!("{bad}error{bad:#}: {}\n", lines.join("\n"))
}

pub struct Console {
    /// What has been reported so far, which still stands if the reader goes away.
    pub status: Status,
    out: BufWriter<Box<dyn Write>>,
    is_terminal: bool,
    faults: u64,
    flushes: u32,
    flushed_at: Instant,
}

impl Console {
    pub fn new() -> Self {
        // An old Windows console needs the codes of colours turned into calls.
        let out: Box<dyn Write> =
            if style::output_has_colour() { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        let out = BufWriter::with_capacity(BUFFER_BYTES, out);
        Self {
            status: Status::Success,
            out,
            is_terminal: io::stdout().is_terminal(),
            faults: 0,
            flushes: 0,
            flushed_at: Instant::now(),
        }
    }

    /// The faulty puzzles that were counted but not shown.
    pub fn hidden_faults(&self) -> u64 {
        self.faults.saturating_sub(MAX_FAULTS_SHOWN)
    }

    /// Writes all that is still owed.
    pub fn finish(&mut self) -> io::Result<()> {
        match self.hidden_faults() {
            0 => self.flush(),
            hidden => {
                self.error(&format!("and {}, not shown; --json lists them all", counted(hidden, "more faulty puzzle")))
            }
        }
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
        self.flushes = self.flushes.saturating_add(1);
        self.flushed_at = Instant::now();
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

    fn fault(&mut self, text: String) -> io::Result<()> {
        self.faults += 1;
        if self.hidden_faults() == 0 { self.remark(&text) } else { Ok(()) }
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
    faults: Vec<String>,
}

impl Draft {
    pub fn publish(self, console: &mut Console) -> io::Result<()> {
        if !self.remarks.is_empty() {
            console.remark(&self.remarks)?;
        }
        self.faults.into_iter().try_for_each(|fault| console.fault(fault))?;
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

    fn fault(&mut self, text: String) -> io::Result<()> {
        self.faults.push(text);
        Ok(())
    }
}

/// `count` and then `noun`, with an `s` where it needs one.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
