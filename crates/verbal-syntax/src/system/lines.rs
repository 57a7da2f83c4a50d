//! Sorts a puzzle's lines by what they are.

use alloc::vec::Vec;

use super::decoration::{is_row, remove_lone_labels, remove_margin, without_row_label};
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};
use crate::{layout, line, prefix};

#[derive(Default)]
pub(super) struct Lines<'a> {
    pub layout: Vec<&'a [Glyph]>,
    pub conditions: Vec<&'a [Glyph]>,
    /// The first line that is neither a condition nor beside other rows. It is read alone, for the fault in it.
    pub stray: Option<&'a [Glyph]>,
    /// Rules, with their square brackets.
    pub brackets: Vec<&'a [Glyph]>,
}

impl<'a> Lines<'a> {
    /// Sorts `lines`, which are trimmed and not empty.
    pub fn sort(mut lines: Vec<&'a [Glyph]>) -> Result<Self> {
        remove_margin(&mut lines);
        remove_lone_labels(&mut lines);
        refuse_a_missing_start(lines.first().copied())?;
        let (mut sorted, mut rest) = (Self::default(), &lines[..]);
        while let [first, later @ ..] = rest {
            let rows = if later.is_empty() { 0 } else { layout_len(rest) };
            if rows > 1 {
                if !sorted.layout.is_empty() {
                    let message = "one puzzle is expected, but this starts a second layout; solve a file of them";
                    return Err(Fault::new(glyph::span(first), message));
                }
                sorted.layout = without_row_label(&rest[..rows]);
            } else if line::is_brackets(first) {
                sorted.brackets.push(first);
            } else {
                sorted.add_condition(first, rows == 1 || later.is_empty() && lines.len() > 1 && is_row(first));
            }
            rest = &rest[rows.max(1)..];
        }
        if sorted.layout.is_empty() && sorted.conditions.is_empty() {
            return Err(no_puzzle());
        }
        sorted.refuse_a_final_question_mark()?;
        Ok(sorted)
    }

    fn add_condition(&mut self, typed: &'a [Glyph], is_row: bool) {
        let (condition, brackets) = line::unwrap(prefix::after_joint(typed).unwrap_or(typed));
        self.brackets.extend(brackets);
        if line::is_brackets(condition) {
            self.brackets.push(condition);
        } else if !condition.is_empty() {
            self.conditions.push(condition);
        }
        // A long multiplication on several lines has some that only add a row.
        if is_row && typed[0].char != '+' {
            self.stray.get_or_insert(condition);
        }
    }

    fn refuse_a_final_question_mark(&self) -> Result<()> {
        let last_row = self.layout.iter().rfind(|row| !layout::is_rule(row));
        let marked = self.conditions.iter().filter(|line| line.last().is_some_and(|last| last.char == '?'));
        let unasked = marked.filter(|line| !line::ends_in_a_question(line));
        let mut ends = last_row.into_iter().chain(unasked).filter_map(|line| line.last());
        let Some(mark) = ends.find(|last| last.char == '?') else { return Ok(()) };
        let glyphs = self.layout.iter().chain(&self.conditions).copied().flatten();
        if glyphs.filter(|glyph| glyph.char == '?').count() == 1 { Err(mark.punctuation_or_digit()) } else { Ok(()) }
    }
}

/// How many of `lines`, from the first, are the rows of a layout.
fn layout_len(lines: &[&[Glyph]]) -> usize {
    let rows = |from: usize| lines[from..].iter().take_while(|line| is_row(line)).count();
    if !layout::starts_grid(lines) {
        return rows(0);
    }
    let third = 3 + rows(3);
    let is_whole = third > 3 && lines.get(third).is_some_and(|line| line::is_condition(line));
    if is_whole { third + 1 + rows(third + 1) } else { third }
}

fn refuse_a_missing_start(first: Option<&[Glyph]>) -> Result<()> {
    let Some(first) = first else { return Err(no_puzzle()) };
    let message = if line::is_brackets(first) {
        "these rules apply to no puzzle; put them at the end of its line, or directly below its last row"
    } else if prefix::after_joint(first).is_some() {
        "this line continues a puzzle, but there is none above it"
    } else {
        return Ok(());
    };
    Err(Fault::new(glyph::span(first), message))
}

fn no_puzzle() -> Fault {
    Fault::new(0..0, "there is no puzzle; write one like SEND + MORE = MONEY")
}
