//! Lines that are read together, and whether they belong to the puzzle above them.

use super::outline::Outline;
use crate::classify::{Class, Role, RowClass, RowKind};

/// One or more lines, in whatever form the caller keeps them.
pub(crate) trait Lines {
    fn append(&mut self, later: Self);
}

/// Whether two blocks of a file are one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tie {
    Apart,
    /// They are two puzzles, but may have been meant as one.
    Doubtful,
    Together,
}

#[derive(Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a clue of its own to what it is tied to")]
pub(crate) struct Block<L> {
    pub lines: L,
    pub(super) shape: Shape,
    /// The empty lines between it and the block above.
    pub(super) gap: usize,
    ends_open: bool,
    may_be_step: bool,
    /// The puzzle that it is in has a layout, here or further up.
    has_layout: bool,
    /// The puzzle that it is in may have been meant as part of an earlier one.
    is_in_doubt: bool,
    /// The puzzle that it is in is no more than a goal.
    is_lone_goal: bool,
}

#[derive(Debug)]
pub(super) enum Shape {
    Conditions(Role),
    Rules,
    Rows(Outline),
    Grid(Grid),
    Environment,
}

#[derive(Debug)]
pub(super) struct Grid {
    /// How many of the three it has so far.
    pub equations: u8,
    /// The most empty lines that may stand between two of its lines.
    pub spacing: usize,
}

impl Shape {
    pub fn may_be_in_a_grid(&self) -> bool {
        matches!(self, Self::Conditions(Role::Independent | Role::Values))
    }
}

impl<L: Lines> Block<L> {
    pub(super) fn new(lines: L, shape: Shape, class: Class, gap: usize) -> Self {
        Self {
            lines,
            gap,
            ends_open: class.ends_open,
            may_be_step: class.may_be_step,
            has_layout: matches!(shape, Shape::Rows(_) | Shape::Environment),
            is_in_doubt: false,
            is_lone_goal: matches!(shape, Shape::Conditions(Role::Goal | Role::GoalWithRules)),
            shape,
        }
    }

    pub fn is_rules(&self) -> bool {
        matches!(self.shape, Shape::Rules)
    }

    pub(super) fn is_goal(&self) -> bool {
        matches!(self.shape, Shape::Conditions(Role::Goal))
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.shape, Shape::Grid(_))
    }

    pub fn is_rows(&self) -> bool {
        self.outline().is_some()
    }

    /// Whether it is a lone `12.`, which is a label if anything follows it.
    pub fn may_be_label(&self) -> bool {
        self.outline().and_then(Outline::only_row) == Some(RowKind::Numbered)
    }

    pub(super) fn outline(&self) -> Option<&Outline> {
        if let Shape::Rows(outline) = &self.shape { Some(outline) } else { None }
    }

    pub(super) fn may_lack_rows(&self) -> bool {
        match &self.shape {
            Shape::Grid(grid) => grid.equations < 3,
            Shape::Rows(outline) => outline.is_double_spaced(),
            Shape::Conditions(_) | Shape::Rules | Shape::Environment => false,
        }
    }

    /// Adds a row that stands straight below its last.
    pub(super) fn add_row(&mut self, line: L, row: RowClass, ends_open: bool) {
        self.lines.append(line);
        self.ends_open = ends_open;
        if let Shape::Rows(outline) = &mut self.shape {
            outline.add_row(row);
        }
    }

    /// Adds the lines of `later`, which is more of the same layout.
    pub(super) fn append(&mut self, later: Self) {
        self.lines.append(later.lines);
        self.ends_open = later.ends_open;
        self.has_layout = true;
    }

    /// A goal may be a whole puzzle if the block `below` gives it conditions or rules of its own.
    pub(super) fn weigh_goal(&mut self, below: &Self) {
        if !below.is_goal() && below.continues(self) {
            self.shape = Shape::Conditions(Role::GoalWithRules);
        }
    }

    /// Settles how it is tied to the block `above`.
    pub(super) fn tie_to(&mut self, above: &Self) -> Tie {
        let tie = if self.continues(above) {
            Tie::Together
        } else if self.may_continue(above) {
            Tie::Doubtful
        } else {
            Tie::Apart
        };
        self.is_in_doubt = tie == Tie::Doubtful;
        if tie == Tie::Together {
            self.has_layout = above.has_layout;
            self.is_in_doubt = above.is_in_doubt;
            self.is_lone_goal = above.is_lone_goal && self.is_rules();
        }
        tie
    }

    fn continues(&self, above: &Self) -> bool {
        match (&above.shape, &self.shape) {
            (_, Shape::Conditions(Role::Continuation | Role::Joint)) => true,
            (_, Shape::Conditions(Role::Goal)) => !above.is_lone_goal && !above.may_be_label(),
            (_, Shape::Rules) => self.is_straight_below(above),
            (Shape::Conditions(Role::Joint), _) if above.has_layout => above.gap == 0 && self.gap == 0,
            _ => self.may_be_step && self.gap == 0 && above.ends_open && !above.has_layout,
        }
    }

    fn may_continue(&self, above: &Self) -> bool {
        let invites_it = match self.shape {
            Shape::Conditions(Role::Values) => above.has_layout || above.is_in_doubt,
            Shape::Conditions(Role::GoalWithRules) => true,
            _ => false,
        };
        (above.ends_open || invites_it) && self.is_straight_below(above)
    }

    /// One empty line parts nothing from a layout that has one after every row.
    fn is_straight_below(&self, above: &Self) -> bool {
        let is_double_spaced = |rows: &Outline| rows.is_double_spaced() && rows.only_row().is_none();
        self.gap == 0 || self.gap == 1 && above.outline().is_some_and(is_double_spaced)
    }
}
