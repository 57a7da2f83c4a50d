//! Cuts a stream of text into puzzles, holding only the one at hand.

use alloc::string::String;
use core::mem;

use verbal_figure::limits;

use crate::chars::{is_invisible, is_line_end};
use crate::{glyph, layout, line};

/// The text of one puzzle of a file. It has not been read yet, and may be faulty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    line: usize,
    text: String,
}

impl Entry {
    /// The line on which it starts, counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Its lines, joined by `\n`. One past the limit on size is cut off, but stays past it.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Takes a file's text in pieces of any size, and hands out its puzzles as soon as each is whole.
#[derive(Debug, Default)]
pub struct Splitter {
    line: String,
    lines_done: usize,
    after_carriage_return: bool,
    /// The lines since the last puzzle or empty line, which may turn out to be a layout.
    block: String,
    block_start: usize,
    block_has_rule: bool,
}

impl Splitter {
    /// Takes the next piece of text.
    pub fn push(&mut self, mut text: &str, out: &mut impl Extend<Entry>) {
        while !text.is_empty() {
            if mem::take(&mut self.after_carriage_return) {
                text = text.strip_prefix('\n').unwrap_or(text);
            }
            let plain = text.bytes().position(|byte| !(b' '..=b'~').contains(&byte)).unwrap_or(text.len());
            let end = text[plain..].find(is_line_end).map_or(text.len(), |at| plain + at);
            append_within_limit(&mut self.line, &text[..end]);
            let mut rest = text[end..].chars();
            if let Some(line_end) = rest.next() {
                self.after_carriage_return = line_end == '\r';
                self.end_line(out);
            }
            text = rest.as_str();
        }
    }

    /// Whether the unfinished line is already past the limit on a puzzle's size. A stream that may never end should
    /// then be [finished](Self::finish), which hands that line out to be refused.
    pub fn is_overflowing(&self) -> bool {
        self.line.len() > limits::TEXT_BYTES
    }

    /// Hands out the puzzles that only wait for a further line which might continue them.
    pub fn flush(&mut self, _out: &mut impl Extend<Entry>) {}

    /// Ends the file.
    pub fn finish(mut self, out: &mut impl Extend<Entry>) {
        self.end_line(out);
        self.end_block(out);
    }

    fn end_line(&mut self, out: &mut impl Extend<Entry>) {
        let line = mem::take(&mut self.line);
        self.lines_done += 1;
        let is_rule = layout::is_rule(code(&line));
        if marks(&line).next().is_none() {
            self.end_block(out);
        } else if !is_rule && line::is_equation(line.chars()) {
            self.end_block(out);
            out.extend([Entry { line: self.lines_done, text: line }]);
        } else if !self.block.is_empty() || code(&line).next().is_some() {
            if self.block.is_empty() {
                self.block_start = self.lines_done;
            }
            append_within_limit(&mut self.block, &line);
            append_within_limit(&mut self.block, "\n");
            self.block_has_rule |= is_rule;
            let is_rules = code(&line).next() == Some('[');
            if is_rules || !self.block_has_rule && self.block.len() > limits::TEXT_BYTES {
                self.end_block(out);
            }
        }
    }

    fn end_block(&mut self, out: &mut impl Extend<Entry>) {
        let block = mem::take(&mut self.block);
        if mem::take(&mut self.block_has_rule) {
            out.extend([Entry { line: self.block_start, text: block }]);
        } else {
            let lines = block.split('\n').zip(self.block_start..).filter(|(text, _)| code(text).next().is_some());
            out.extend(lines.map(|(text, line)| Entry { line, text: text.into() }));
        }
    }
}

/// The characters of a line that show.
fn marks(line: &str) -> impl Iterator<Item = char> {
    line.chars().map(glyph::narrow).filter(|&c| !c.is_whitespace() && !is_invisible(c))
}

/// Those before any comment.
fn code(line: &str) -> impl Iterator<Item = char> {
    marks(line).take_while(|&c| c != '#')
}

fn append_within_limit(text: &mut String, more: &str) {
    let room = (limits::TEXT_BYTES + 1).saturating_sub(text.len());
    let end = (room..more.len()).find(|&at| more.is_char_boundary(at)).unwrap_or(more.len());
    text.push_str(&more[..end]);
}
