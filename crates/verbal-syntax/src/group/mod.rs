//! Gathers classified lines into blocks: a layout, a line of conditions, or a line of rules.
//!
//! ```text
//!   TO            ┐
//! + GO            │ a layout
//!  OUT            ┘
//! where T = 2       conditions, tied to the layout
//! A + B = C         conditions, apart from those above
//! ```
//!
//! Every text goes through this one grouper, a line at a time. A file then makes a puzzle of each run of blocks that
//! are [tied](Tie). Where one puzzle is expected, all the blocks are one system.

mod block;
mod outline;

use core::mem;

pub(crate) use self::block::{Block, Lines, Tie};
use self::block::{Grid, Shape};
use self::outline::Outline;
use crate::classify::{Class, LineKind, RowKind};

/// Hands out each block once the next is known, with the [`Tie`] between the two. The last has none.
#[derive(Debug)]
pub(crate) struct Grouper<L> {
    /// The last block, which later lines may yet add to.
    above: Option<Block<L>>,
    /// The block before `above`, if that is a goal: only what follows a goal shows whether it is lone.
    before_goal: Option<Block<L>>,
    /// The rows since the last line that was no row.
    rows: Option<Block<L>>,
    /// Comments straight above `rows`, which are rows too if `#` turns out to be a digit.
    hashes: Option<L>,
    /// The empty lines since the last that counted.
    gap: usize,
}

impl<L> Default for Grouper<L> {
    fn default() -> Self {
        Self { above: None, before_goal: None, rows: None, hashes: None, gap: 0 }
    }
}

impl<L: Lines> Grouper<L> {
    pub fn take(&mut self, line: L, class: Class, out: &mut impl FnMut(Block<L>, Option<Tie>)) {
        match (class.kind, &mut self.rows) {
            (LineKind::Comment | LineKind::Hashes, Some(rows)) => rows.lines.append(line),
            (LineKind::Comment, None) => self.hashes = None,
            (LineKind::Hashes, None) => match &mut self.hashes {
                Some(hashes) => hashes.append(line),
                None => self.hashes = Some(line),
            },
            (LineKind::Row(row), Some(rows)) => rows.add_row(line, row, class.ends_open),
            (LineKind::Row(row), None) => self.rows = Some(self.block(line, Shape::Rows(Outline::of(row)), class)),
            (LineKind::Empty, _) => self.skip(1, out),
            // A label starts something new, which one empty line need not.
            (LineKind::Label, _) => self.skip(2, out),
            (LineKind::Rules, _) => self.take_whole(line, Shape::Rules, class, out),
            (LineKind::Conditions(role), _) => self.take_whole(line, Shape::Conditions(role), class, out),
            (LineKind::Environment, _) => self.take_whole(line, Shape::Environment, class, out),
        }
    }

    /// The lines of the blocks that may still grow.
    pub fn unfinished(&self) -> impl Iterator<Item = &L> {
        [&self.before_goal, &self.above, &self.rows].into_iter().flatten().map(|block| &block.lines)
    }

    /// Hands out the last block, unless it is plain that more of it is to come.
    pub fn flush(&mut self, out: &mut impl FnMut(Block<L>, Option<Tie>)) {
        let lacks_rows = self.above.as_ref().is_some_and(Block::may_lack_rows);
        if self.rows.is_none()
            && (!lacks_rows || self.gap > 1)
            && let Some(mut last) = self.above.take()
        {
            self.tie_goal(&mut last, None, out);
            out(last, None);
        }
    }

    pub fn finish(mut self, out: &mut impl FnMut(Block<L>, Option<Tie>)) {
        self.end_rows(false, out);
        if let Some(mut last) = self.above.take() {
            self.tie_goal(&mut last, None, out);
            out(last, None);
        }
    }

    fn block(&mut self, lines: L, shape: Shape, class: Class) -> Block<L> {
        Block::new(lines, shape, class, mem::take(&mut self.gap))
    }

    fn skip(&mut self, empty_lines: usize, out: &mut impl FnMut(Block<L>, Option<Tie>)) {
        self.end_rows(false, out);
        self.gap = self.gap.saturating_add(empty_lines);
    }

    /// Takes a line that is a block by itself, unless it is an equation of a grid.
    fn take_whole(&mut self, line: L, shape: Shape, class: Class, out: &mut impl FnMut(Block<L>, Option<Tie>)) {
        let is_equation = shape.may_be_in_a_grid();
        self.end_rows(is_equation, out);
        let next = self.block(line, shape, class);
        if let Some(above) = &mut self.above
            && let Shape::Grid(grid) = &mut above.shape
            && is_equation
            && grid.equations < 3
            && next.gap <= grid.spacing
        {
            grid.equations += 1;
            return above.append(next);
        }
        self.start(next, out);
    }

    fn end_rows(&mut self, is_above_equation: bool, out: &mut impl FnMut(Block<L>, Option<Tie>)) {
        let hashes = self.hashes.take();
        let Some(mut rows) = self.rows.take() else { return };
        if let Some(hashes) = hashes.filter(|_| rows.outline().is_some_and(Outline::may_have_hashes)) {
            let below = mem::replace(&mut rows.lines, hashes);
            rows.lines.append(below);
        }
        if let (Some(above), Some(outline)) = (&mut self.above, rows.outline())
            && grow(&mut above.shape, outline, rows.gap, is_above_equation)
        {
            return above.append(rows);
        }
        self.start(rows, out);
    }

    /// Ends the block above, and puts `next` in its place.
    fn start(&mut self, mut next: Block<L>, out: &mut impl FnMut(Block<L>, Option<Tie>)) {
        if let Some(mut above) = self.above.take() {
            self.tie_goal(&mut above, Some(&next), out);
            if next.is_goal() {
                self.before_goal = Some(above);
            } else {
                let tie = next.tie_to(&above);
                out(above, Some(tie));
            }
        }
        self.above = Some(next);
    }

    /// Hands out any block that waited to see what is `below` the `goal` after it.
    fn tie_goal(&mut self, goal: &mut Block<L>, below: Option<&Block<L>>, out: &mut impl FnMut(Block<L>, Option<Tie>)) {
        let Some(before) = self.before_goal.take() else { return };
        if let Some(below) = below {
            goal.weigh_goal(below);
        }
        let tie = goal.tie_to(&before);
        out(before, Some(tie));
    }
}

/// Adds `rows` to `shape`, if they are more of it though they stand `gap` empty lines below it.
fn grow(shape: &mut Shape, rows: &Outline, gap: usize, is_above_equation: bool) -> bool {
    let starts_grid = match rows.only_row() {
        Some(RowKind::Operators) => gap <= 1 || is_above_equation,
        Some(RowKind::OperatorsOrPlaces) => gap <= 1 && is_above_equation,
        _ => false,
    };
    match shape {
        _ if starts_grid && shape.may_be_in_a_grid() => {
            *shape = Shape::Grid(Grid { equations: 1, spacing: gap.max(1) });
            true
        }
        Shape::Grid(Grid { equations: 2, spacing }) => {
            gap <= *spacing && (rows.only_row().is_some() || rows.is_all_rules())
        }
        Shape::Grid(Grid { equations: 3, .. }) => gap == 0 && rows.is_all_rules(),
        Shape::Rows(above) if gap == 1 && above.goes_on_with(rows) => {
            above.append(rows);
            true
        }
        _ => false,
    }
}
