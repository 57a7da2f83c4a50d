//! One pass over LaTeX, with no recursion, that keeps the place of all that it shows.

use alloc::{format, vec::Vec};
use core::ops::Range;

use verbal_figure::{abridged, limits};

use super::array;
use super::commands::{Command, Group};
use crate::chars::{is_line_end, is_place};
use crate::error::{Fault, ParseErrorKind, Result};
use crate::glyph::Glyph;
use crate::rewritten::Rewritten;

/// Holds the place of a bracket that turned out not to be needed.
const NOTHING: char = '\u{200B}';

pub(super) struct Converter<'a> {
    source: &'a str,
    at: usize,
    shown: Vec<Glyph>,
    groups: Vec<Open<Group>>,
    /// The open environments, and whether each sets a single column to the right.
    arrays: Vec<Open<bool>>,
}

struct Open<T> {
    kind: T,
    /// Where its content starts among the glyphs shown.
    start: usize,
    span: Range<usize>,
}

impl<'a> Converter<'a> {
    pub fn convert(source: &'a str) -> Result<Rewritten> {
        let mut converter = Self { source, at: 0, shown: Vec::new(), groups: Vec::new(), arrays: Vec::new() };
        while converter.at < source.len() {
            converter.step()?;
        }
        let Self { shown, mut groups, mut arrays, .. } = converter;
        if let Some(span) = groups.pop().map(|open| open.span).or(arrays.pop().map(|open| open.span)) {
            return Err(Fault::new(span, "this is never closed"));
        }
        let mut plain = Rewritten::default();
        shown.iter().filter(|glyph| glyph.char != NOTHING).for_each(|glyph| plain.push(glyph.char, glyph.span()));
        Ok(plain)
    }

    fn step(&mut self) -> Result<()> {
        let start = self.at;
        let in_array = !self.arrays.is_empty();
        let c = self.rest().chars().next().unwrap_or_default();
        self.at += c.len_utf8();
        match c {
            '\\' => return self.command(start),
            '{' => return self.open(Group::Plain, start),
            '}' => return self.close(start),
            '^' if self.rest().trim_start().starts_with('{') => {
                self.show("^", start);
                return self.argument(Group::Operand, start);
            }
            '#' => {
                let end = self.rest().find(is_line_end).map_or(self.source.len(), |len| self.at + len);
                let comment = self.source[start..end].char_indices().filter(|_| !in_array);
                self.shown.extend(comment.map(|(at, c)| Glyph::new(c, start + at..start + at + c.len_utf8())));
                self.at = end;
            }
            '$' => {}
            '~' => self.show(" ", start),
            '&' if in_array => self.shown.push(Glyph::new(array::CELL, start..self.at)),
            _ if in_array && c.is_whitespace() => self.show(" ", start),
            _ => self.shown.push(Glyph::new(c, start..self.at)),
        }
        Ok(())
    }

    fn command(&mut self, start: usize) -> Result<()> {
        let letters = self.rest().bytes().take_while(u8::is_ascii_alphabetic).count();
        let len = if letters > 0 { letters } else { self.rest().chars().next().map_or(0, char::len_utf8) };
        let name = &self.rest()[..len];
        self.at += len;
        let Some(command) = Command::named(name) else {
            let message = format!("the LaTeX command `\\{}` has no meaning in a puzzle", abridged(name.chars()));
            return Err(Fault::new(start..self.at, message));
        };
        match command {
            Command::Shows(text) => self.show(text, start),
            Command::Hides(text) => {
                self.enclosed('{', '}');
                self.show(text, start);
            }
            Command::Opens(group) => self.argument(group, start)?,
            Command::Break => {
                // Only a length, and not the puzzle's rules.
                if self.rest().strip_prefix('[').is_some_and(|rest| !rest.starts_with(char::is_alphabetic)) {
                    self.enclosed('[', ']');
                }
                self.show("\n", start);
            }
            Command::Root => {
                let sign = match self.enclosed('[', ']').map(str::trim) {
                    None | Some("2") => "√",
                    Some("3") => "∛",
                    Some(_) => "∜",
                };
                self.show(sign, start);
                if self.rest().trim_start().starts_with('{') {
                    self.argument(Group::Operand, start)?;
                }
            }
            Command::Begin => {
                let has_columns = self.enclosed('{', '}').is_some_and(|name| matches!(name, "array" | "tabular"));
                let columns = has_columns.then(|| (self.enclosed('[', ']'), self.enclosed('{', '}')).1).flatten();
                let kind = columns.is_some_and(|columns| columns.contains('r'));
                self.arrays.push(Open { kind, start: self.shown.len(), span: start..self.at });
                self.check_depth(start)?;
            }
            Command::End => {
                self.enclosed('{', '}');
                let is_innermost =
                    |array: &mut Open<bool>| self.groups.last().is_none_or(|group| group.span.start < array.span.start);
                let array = self.arrays.pop_if(is_innermost).ok_or_else(|| never_opened(start..self.at))?;
                let rows = array::set_out(&self.shown.split_off(array.start), array.kind, self.shown.len());
                self.shown.extend(rows.ok_or_else(|| too_large(array.span))?);
            }
        }
        Ok(())
    }

    /// Opens the group that must come next.
    fn argument(&mut self, group: Group, start: usize) -> Result<()> {
        let Some(inside) = self.rest().trim_start().strip_prefix('{') else {
            return Err(Fault::new(start..self.at, "this needs its arguments in braces"));
        };
        self.at = self.source.len() - inside.len();
        self.open(group, start)
    }

    fn open(&mut self, kind: Group, start: usize) -> Result<()> {
        self.show(kind.opening(), start);
        self.groups.push(Open { kind, start: self.shown.len(), span: start..self.at });
        self.check_depth(start)
    }

    fn close(&mut self, start: usize) -> Result<()> {
        let is_innermost =
            |group: &mut Open<Group>| self.arrays.last().is_none_or(|array| array.span.start < group.span.start);
        let group = self.groups.pop_if(is_innermost).ok_or_else(|| never_opened(start..self.at))?;
        let is_part_of_word = |c: char| is_place(c) || matches!(c, NOTHING | '\'');
        let is_word = self.shown[group.start..].iter().all(|glyph| is_part_of_word(glyph.char));
        match group.kind {
            Group::Plain => {}
            Group::Modulus => self.show(")", start),
            Group::Phantom => self.shown[group.start..].iter_mut().for_each(|glyph| glyph.char = array::PHANTOM),
            Group::Operand | Group::Numerator | Group::Denominator => {
                // In `A^{2}B` the brackets keep two words apart.
                let runs_on =
                    self.rest().trim_start().starts_with(|c| is_place(c) || c == '{') && group.kind == Group::Operand;
                if is_word && !runs_on {
                    self.shown[group.start - 1].char = NOTHING;
                } else {
                    self.show(")", start);
                }
            }
        }
        match group.kind {
            Group::Numerator => {
                self.show("/", start);
                self.argument(Group::Denominator, group.span.start)?;
            }
            Group::Denominator => self.show(")", start),
            Group::Plain | Group::Phantom | Group::Operand | Group::Modulus => {}
        }
        Ok(())
    }

    /// Steps over an argument that is not shown, if one comes next, and gives it.
    fn enclosed(&mut self, open: char, close: char) -> Option<&'a str> {
        let inside = self.rest().trim_start_matches(' ').strip_prefix(open)?;
        let mut depth = 1;
        let len = inside.find(|c| {
            depth += i32::from(c == open) - i32::from(c == close);
            depth == 0
        });
        // One that is never closed takes the rest, so that no text is searched twice.
        self.at = self.source.len() - len.map_or(0, |len| inside.len() - len - 1);
        Some(&inside[..len?])
    }

    fn check_depth(&self, start: usize) -> Result<()> {
        if self.groups.len() + self.arrays.len() <= limits::NESTING {
            return Ok(());
        }
        let message = format!("braces and environments nest past the limit of {}", limits::NESTING);
        Err(Fault::of(ParseErrorKind::Limit, start..self.at, message))
    }

    /// Shows `text` for what has been read since `start`.
    fn show(&mut self, text: &str, start: usize) {
        self.shown.extend(text.chars().map(|c| Glyph::new(c, start..self.at)));
    }

    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }
}

fn never_opened(span: Range<usize>) -> Fault {
    Fault::new(span, "this closes something that was never opened")
}

fn too_large(span: Range<usize>) -> Fault {
    let message = format!("with its rows aligned, this array is past the limit of {} MiB", limits::TEXT_BYTES >> 20);
    Fault::of(ParseErrorKind::Limit, span, message)
}
