//! Decides which lines of a file make one puzzle.

use alloc::{string::String, vec::Vec};
use core::mem;

use verbal_figure::limits;

use super::entry::Entry;
use super::passage::{Kind, Passage, Rows};
use super::shape::{self, Row, Shape};
use crate::glyph::Glyph;
use crate::{latex, line};

#[derive(Debug, Default)]
pub(super) struct Grouping {
    /// Puzzles that may all have been meant as one with `above`.
    chain: Vec<Entry>,
    chain_bytes: usize,
    /// The last puzzle, which later lines may yet add to.
    above: Option<Passage>,
    /// The rows since the last line that was no row.
    rows: Option<Passage>,
    /// Comments straight above `rows`, which are rows too if `#` turns out to be a digit.
    hashes: Option<Passage>,
    /// The LaTeX environments that are open in `rows`.
    depth: isize,
    /// The empty lines since the last that counted. Labels count as several, since they start something new.
    gap: usize,
}

impl Grouping {
    pub fn take(&mut self, line: Entry, out: &mut impl Extend<Entry>) {
        let shape = Shape::of(line.text());
        if let Some(rows) = self.rows.as_mut().filter(|_| self.depth > 0 && shape != Shape::Blank) {
            rows.add_line(&line);
            self.depth += latex::depth_change(line.text());
            if self.depth <= 0 {
                self.end_rows(false, out);
            }
            return;
        }
        match (shape, &mut self.rows) {
            (Shape::Comment | Shape::Hashes, Some(rows)) => rows.add_line(&line),
            (Shape::Comment, None) => self.hashes = None,
            (Shape::Hashes, None) => match &mut self.hashes {
                Some(hashes) => hashes.add_line(&line),
                None => self.hashes = Some(Passage::new(line, 0, Kind::Line)),
            },
            (Shape::Row(row), Some(rows)) => {
                rows.add_line(&line);
                if let Kind::Rows(outline) = &mut rows.kind {
                    *outline = outline.and(Rows::of(row));
                    outline.is_double_spaced = false;
                }
            }
            (Shape::Row(row), None) => {
                self.rows = Some(Passage::new(line, mem::take(&mut self.gap), Kind::Rows(Rows::of(row))));
            }
            (Shape::Begin, _) => {
                self.end_rows(false, out);
                self.depth = latex::depth_change(line.text());
                self.rows = Some(Passage::new(line, mem::take(&mut self.gap), Kind::Whole { is_layout: true }));
            }
            (Shape::Blank | Shape::Labels, _) => {
                self.end_rows(false, out);
                self.gap = self.gap.saturating_add(if shape == Shape::Blank { 1 } else { 2 });
            }
            (Shape::Brackets | Shape::Continuation | Shape::Condition, _) => {
                self.end_rows(shape == Shape::Condition, out);
                self.take_whole_line(line, shape, out);
            }
        }
    }

    /// The bytes of the longest puzzle that may still grow.
    pub fn longest(&self) -> usize {
        [&self.above, &self.rows].into_iter().flatten().map(|passage| passage.entry.text().len()).max().unwrap_or(0)
    }

    pub fn flush(&mut self, out: &mut impl Extend<Entry>) {
        let lacks_rows = self.above.as_ref().is_some_and(|above| match above.kind {
            Kind::Grid(equations) => equations < 3,
            Kind::Rows(rows) => rows.is_double_spaced,
            Kind::Line | Kind::Whole { .. } => false,
        });
        if self.rows.is_none() && (!lacks_rows || self.gap > 1) {
            self.start(None, out);
        }
    }

    pub fn finish(mut self, out: &mut impl Extend<Entry>) {
        self.end_rows(false, out);
        self.start(None, out);
    }

    fn take_whole_line(&mut self, line: Entry, shape: Shape, out: &mut impl Extend<Entry>) {
        let gap = mem::take(&mut self.gap);
        if let Some(above) = &mut self.above {
            let equations = match above.kind {
                Kind::Grid(equations @ ..3) if shape == Shape::Condition && gap < 2 => Some(equations + 1),
                _ => None,
            };
            let goes_on = match shape {
                Shape::Brackets => above.reaches(gap),
                Shape::Condition => gap == 0 && is_next_step(above, &line),
                _ => true,
            };
            if goes_on || equations.is_some() {
                above.add_line(&line);
                match equations {
                    Some(equations) => above.kind = Kind::Grid(equations),
                    None => above.close(),
                }
                return;
            }
        }
        self.start(Some(Passage::new(line, gap, Kind::Line)), out);
    }

    fn end_rows(&mut self, before_condition: bool, out: &mut impl Extend<Entry>) {
        let (hashes, Some(mut rows)) = (self.hashes.take(), self.rows.take()) else { return };
        self.depth = 0;
        if let Some(mut hashes) = hashes
            .filter(|_| rows.entry.text().split_whitespace().any(|word| word.contains('#') && !word.starts_with('#')))
        {
            hashes.add(&rows, rows.kind);
            rows = Passage { gap: rows.gap, ..hashes };
        }
        if let (Some(above), Kind::Rows(outline)) = (&mut self.above, rows.kind) {
            let is_step = rows.gap == 0 && is_next_step(above, &rows.entry);
            let kind = above.with_rows(outline, rows.gap, before_condition);
            if let Some(kind) = kind.or(is_step.then_some(Kind::Whole { is_layout: false })) {
                return above.add(&rows, kind);
            }
        }
        self.start(Some(rows), out);
    }

    /// Ends the puzzle above, and puts `next` in its place.
    fn start(&mut self, next: Option<Passage>, out: &mut impl Extend<Entry>) {
        let Some(done) = mem::replace(&mut self.above, next) else { return };
        let is_linked = self.above.as_ref().is_some_and(|next| may_go_on(&done, next, !self.chain.is_empty()));
        let is_label = matches!(done.kind, Kind::Rows(rows) if rows.is_single() && rows.first == Row::Numbered);
        if self.chain.is_empty() && !is_linked {
            return out.extend((!is_label || self.above.is_none()).then_some(done.entry));
        }
        self.chain_bytes += done.entry.text().len();
        self.chain.push(done.entry);
        if !is_linked || self.chain_bytes > limits::TEXT_BYTES {
            if let [first, later @ ..] = &mut self.chain[..]
                && !later.is_empty()
            {
                first.set_sequel(later.iter().flat_map(|entry| [entry.text(), "\n"]).collect::<String>());
            }
            self.chain_bytes = 0;
            out.extend(self.chain.drain(..));
        }
    }
}

/// Whether `line` adds or takes away a row of the worked sum `above`. As a puzzle of its own it has no solution.
fn is_next_step(above: &Passage, line: &Entry) -> bool {
    let is_step = |line: &[Glyph]| {
        let mut signs = line.iter().map(|glyph| glyph.char).filter(|&c| !c.is_alphanumeric() && !" ?;.".contains(c));
        line.first().is_some_and(|first| first.char == '+')
            || line.first().is_some_and(|first| first.char == '-')
                && signs.by_ref().take(2).eq(['-', '='])
                && signs.next().is_none_or(|next| next == '[')
    };
    !above.is_layout()
        && line.text().trim_start().starts_with(['+', '-'])
        && shape::ends_in_semicolon(above.entry.text())
        && shape::holds(line.text(), is_step)
}

/// Whether `next` may have been meant as part of `done`, which may itself have been meant as part of another.
fn may_go_on(done: &Passage, next: &Passage, is_in_a_chain: bool) -> bool {
    let text = next.entry.text();
    let may_be_goal = || matches!(text.trim_start().as_bytes(), [b'f' | b'F' | b'm' | b'M', ..]) && !text.contains('=');
    done.reaches(next.gap)
        && (shape::ends_in_semicolon(done.entry.text())
            || (done.is_layout() || is_in_a_chain) && shape::holds(text, line::only_gives_values)
            || may_be_goal() && shape::holds(text, line::is_goal))
}
