//! Cuts a stream of text into puzzles, holding only those at hand.

mod entry;
mod puzzles;
mod title;

use alloc::string::String;
use core::mem;

use verbal_figure::limits;

use self::entry::append_within_limit;
pub use self::entry::{Entry, place_in_file, place_warnings_in_file};
use self::puzzles::Puzzles;
use self::title::Heading;
pub use self::title::title_of;
use crate::chars::is_line_end;
use crate::classify::{self, Class, LineKind};
use crate::group::{Grouper, Lines};
use crate::latex;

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
    environment: Option<Environment>,
    heading: Heading,
    grouper: Grouper<Entry>,
    puzzles: Puzzles,
}

/// The lines so far of a LaTeX environment. They mean nothing one by one, so the grouper gets them as one.
#[derive(Debug)]
struct Environment {
    lines: Entry,
    /// How many environments are open.
    depth: isize,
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
        let environment = self.environment.as_ref().map(|environment| &environment.lines);
        let unfinished = self.grouper.unfinished().chain(self.puzzles.unfinished()).chain(environment);
        unfinished.map(Entry::text).chain([self.line.as_str()]).any(|text| text.len() > limits::TEXT_BYTES)
    }

    /// Hands out the puzzles that only wait for a further line which might continue them.
    ///
    /// Call it when someone is waiting for an answer and no more text is at hand. A line that comes later cannot
    /// continue those puzzles, so calling it after every piece would make the result depend on the pieces.
    pub fn flush(&mut self, out: &mut impl Extend<Entry>) {
        self.grouper.flush(&mut |block, tie| self.puzzles.take(block, tie, out));
    }

    /// Ends the file.
    pub fn finish(mut self, out: &mut impl Extend<Entry>) {
        self.end_line(out);
        self.end_environment(out);
        self.grouper.finish(&mut |block, tie| self.puzzles.take(block, tie, out));
    }

    fn end_line(&mut self, out: &mut impl Extend<Entry>) {
        self.lines_done += 1;
        let mut line = Entry::new(self.lines_done, self.line_start, mem::take(&mut self.line));
        let class = classify::line_of_a_file(line.text());
        line.heading = self.heading.next_line(line.text(), class.kind);
        match &mut self.environment {
            Some(environment) if class.kind != LineKind::Empty => {
                environment.depth += latex::depth_change(line.text());
                environment.lines.append(line);
                if environment.depth <= 0 {
                    self.end_environment(out);
                }
            }
            None if class.kind == LineKind::Environment => {
                self.environment = Some(Environment { depth: latex::depth_change(line.text()), lines: line });
            }
            _ => {
                self.end_environment(out);
                self.group(line, class, out);
            }
        }
    }

    fn end_environment(&mut self, out: &mut impl Extend<Entry>) {
        if let Some(environment) = self.environment.take() {
            self.group(environment.lines, LineKind::Environment.into(), out);
        }
    }

    fn group(&mut self, lines: Entry, class: Class, out: &mut impl Extend<Entry>) {
        self.grouper.take(lines, class, &mut |block, tie| self.puzzles.take(block, tie, out));
    }
}

/// How many of the first bytes are printable ASCII, and so end no line. Whole chunks are tested on vectors.
fn printable_ascii(bytes: &[u8]) -> usize {
    let is_printable = |byte: &u8| (b' '..=b'~').contains(byte);
    let chunks = bytes.as_chunks::<16>().0.iter();
    let whole = 16 * chunks.take_while(|chunk| chunk.iter().fold(true, |all, byte| all & is_printable(byte))).count();
    whole + bytes[whole..].iter().take_while(|byte| is_printable(byte)).count()
}
