//! Sorts the blocks of one puzzle into its layouts, its conditions and its rules.

use alloc::vec::Vec;

use super::labels;
use crate::classify::{ClassedLine, LineKind, Role};
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};
use crate::group::{Block, Grouper, Lines};
use crate::{layout, line, prefix};

/// The lines of a layout, from the top.
pub(super) type Layout<'a> = Vec<&'a [Glyph]>;

#[derive(Default)]
pub(super) struct Sorted<'a> {
    /// For each layout or run of layouts, its blocks: empty lines have parted those, perhaps wrongly.
    pub runs: Vec<Vec<Layout<'a>>>,
    pub conditions: Vec<&'a [Glyph]>,
    /// The first line that is neither a condition nor beside other rows. It is read alone, for the fault in it.
    pub stray: Option<&'a [Glyph]>,
    /// Rules, with their square brackets.
    pub brackets: Vec<&'a [Glyph]>,
}

impl Lines for Vec<&ClassedLine> {
    fn append(&mut self, later: Self) {
        self.extend(later);
    }
}

impl<'a> Sorted<'a> {
    pub fn new(lines: &'a [ClassedLine]) -> Result<Self> {
        let blocks = blocks(lines);
        refuse_a_missing_start(blocks.first().map(|block| block.lines[0]))?;
        // `%` or `//` is a margin if every row has it. Rules and conditions may have been added without.
        let is_row = |line: &&ClassedLine| matches!(line.class.kind, LineKind::Row(_));
        let has_margin = lines.iter().filter(is_row).all(ClassedLine::has_margin);
        let bare = |line: &'a ClassedLine| if line.has_margin() && !has_margin { line.typed() } else { line.bare() };
        let layout = |block: &Block<Vec<&'a ClassedLine>>| {
            block.lines.iter().copied().map(bare).filter(|row| !row.is_empty()).collect::<Layout<'a>>()
        };

        let mut sorted = Self::default();
        let runs = blocks.chunk_by(|above, below| above.is_rows() && below.is_rows());
        let count = runs.clone().count();
        for (at, run) in runs.enumerate() {
            match run {
                [block] if block.may_be_label() && at + 1 < count => {}
                [block] if block.is_rules() => sorted.brackets.push(bare(block.lines[0])),
                [block] if !block.is_grid() && layout(block).len() == 1 => {
                    let line = block.lines[0];
                    if layout::is_layout_on_one_line(bare(line)) {
                        sorted.runs.push(Vec::from([layout(block)]));
                    } else {
                        // Alone, what looked like the decoration of a row may be part of a condition.
                        let typed = if has_margin { line.without_margin() } else { line.typed() };
                        sorted.add_condition(typed, block.is_rows() && count > 1);
                    }
                }
                _ => sorted.runs.push(run.iter().map(layout).collect()),
            }
        }
        if sorted.runs.is_empty() && sorted.conditions.is_empty() {
            return Err(no_puzzle());
        }
        Ok(sorted)
    }

    /// The layouts. The blocks of a run are one, unless the last `is_whole` without those above it.
    pub fn layouts(&self, is_whole: impl Fn(&[&'a [Glyph]]) -> bool) -> Result<Vec<Layout<'a>>> {
        let mut layouts = Vec::new();
        for run in &self.runs {
            let are_apart = match &run[..] {
                [] | [_] => false,
                // Any rows from the foot of a layout look like bare words.
                [.., last] if layout::is_bare_words(last) => run.iter().all(|block| layout::is_bare_words(block)),
                [.., last] => is_whole(labels::without_number(last)),
            };
            if !are_apart {
                layouts.push(labels::without_number(&run.concat()).to_vec());
                continue;
            }
            for block in run {
                match labels::without_number(block) {
                    [] => {}
                    [only] if !layout::is_layout_on_one_line(only) => return Err(parted_row(only)),
                    rows => layouts.push(rows.to_vec()),
                }
            }
        }
        Ok(layouts)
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
        if is_row && typed.first().is_some_and(|first| first.char != '+') && !line::is_condition(typed) {
            self.stray.get_or_insert(condition);
        }
    }
}

fn blocks(lines: &[ClassedLine]) -> Vec<Block<Vec<&ClassedLine>>> {
    let mut blocks = Vec::new();
    let mut keep = |block, _| blocks.push(block);
    let mut grouper = Grouper::default();
    for line in lines {
        grouper.take(Vec::from([line]), line.class, &mut keep);
    }
    grouper.finish(&mut keep);
    blocks
}

fn refuse_a_missing_start(first: Option<&ClassedLine>) -> Result<()> {
    let Some(first) = first else { return Err(no_puzzle()) };
    let message = match first.class.kind {
        LineKind::Rules => {
            "these rules apply to no puzzle; put them at the end of its line, or directly below its last row"
        }
        LineKind::Conditions(Role::Continuation | Role::Joint) => {
            "this line continues a puzzle, but there is none above it"
        }
        _ => return Ok(()),
    };
    Err(Fault::new(glyph::span(first.without_margin()), message))
}

fn parted_row(row: &[Glyph]) -> Fault {
    let advice = line::title_advice(row);
    Fault::ambiguous(glyph::span(row), alloc::format!("an empty line parts this from a whole puzzle below{advice}"))
}

pub(super) fn no_puzzle() -> Fault {
    Fault::new(0..0, "there is no puzzle; write one like SEND + MORE = MONEY")
}
