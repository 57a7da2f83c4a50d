//! Cuts a stream of text into puzzles, holding only those at hand.

mod entry;
mod grouping;
mod passage;
mod shape;

use alloc::string::String;
use core::mem;

use verbal_figure::limits;

use self::entry::append_within_limit;
pub use self::entry::{Entry, place_in_file};
use self::grouping::Grouping;
use crate::chars::is_line_end;

/// Takes a file's text in pieces of any size, and hands out its puzzles in order.
///
/// A puzzle is handed out once the next line shows that it is whole, since that line might continue it.
#[derive(Debug, Default)]
pub struct Splitter {
    line: String,
    lines_done: usize,
    /// The bytes that have been taken, and those before the unfinished line.
    taken: usize,
    line_start: usize,
    after_carriage_return: bool,
    grouping: Grouping,
}

impl Splitter {
    /// Takes the next piece of text.
    pub fn push(&mut self, mut text: &str, out: &mut impl Extend<Entry>) {
        self.taken = self.taken.wrapping_add(text.len());
        while !text.is_empty() {
            if mem::take(&mut self.after_carriage_return) {
                text = text.strip_prefix('\n').unwrap_or(text);
                self.line_start = self.taken.wrapping_sub(text.len());
            }
            let plain = printable_ascii(text.as_bytes());
            let end = text[plain..].find(is_line_end).map_or(text.len(), |at| plain + at);
            append_within_limit(&mut self.line, &text[..end]);
            let mut rest = text[end..].chars();
            if let Some(line_end) = rest.next() {
                self.after_carriage_return = line_end == '\r';
                self.end_line(out);
                self.line_start = self.taken.wrapping_sub(rest.as_str().len());
            }
            text = rest.as_str();
        }
    }

    /// Whether the unfinished puzzle is already past the limit on size. A stream that may never end should then be
    /// [finished](Self::finish), which hands that puzzle out to be refused.
    pub fn is_overflowing(&self) -> bool {
        self.line.len().max(self.grouping.longest()) > limits::TEXT_BYTES
    }

    /// Hands out the puzzles that only wait for a further line which might continue them.
    ///
    /// Call it when someone is waiting for an answer and no more text is at hand. A line that comes later cannot
    /// continue those puzzles, so calling it after every piece would make the result depend on the pieces.
    pub fn flush(&mut self, out: &mut impl Extend<Entry>) {
        self.grouping.flush(out);
    }

    /// Ends the file.
    pub fn finish(mut self, out: &mut impl Extend<Entry>) {
        self.end_line(out);
        self.grouping.finish(out);
    }

    fn end_line(&mut self, out: &mut impl Extend<Entry>) {
        self.lines_done += 1;
        self.grouping.take(Entry::new(self.lines_done, self.line_start, mem::take(&mut self.line)), out);
    }
}

/// How many of the first bytes are printable ASCII, and so end no line. Whole chunks are tested on vectors.
fn printable_ascii(bytes: &[u8]) -> usize {
    let is_printable = |byte: &u8| (b' '..=b'~').contains(byte);
    let chunks = bytes.as_chunks::<16>().0.iter();
    let whole = 16 * chunks.take_while(|chunk| chunk.iter().fold(true, |all, byte| all & is_printable(byte))).count();
    whole + bytes[whole..].iter().take_while(|byte| is_printable(byte)).count()
}
