//! The small things that a step may look at, and what each can tell from a board.
//!
//! In `SEND + MORE = MONEY`, one clue is "how large can each side of column 4 be?". With `M = 1`, reading it finds that
//! `O` is 0. A clue that would have to try more than a few digits finds nothing, and cases do that work in the open.
//!
//! A reading depends only on the digits of the clue's own [variables](Clue::reads), so it can be remembered by them.

pub(crate) mod condition;
pub(crate) mod distinct;
pub(crate) mod factor;
pub(crate) mod linear;
pub(crate) mod nines;
pub(crate) mod product;
pub(crate) mod shape;
pub(crate) mod size;
pub(crate) mod trial;

use alloc::{rc::Rc, vec::Vec};

use verbal_core::DigitSet;

use self::condition::Condition;
use self::factor::Factor;
use self::linear::{Linear, Source};
use self::nines::Nines;
use self::product::Comparison;
use self::shape::Shape;
use crate::board::{Board, Variable, Variables};

/// The most open letters that one step may fill.
pub(crate) const FEW: usize = 3;
/// The most choices of digits that one step may try.
pub(crate) const MOST_TRIES: u32 = 10;
/// A reader can redo a step with so many tries, if told only where to look.
pub(crate) const AT_A_GLANCE: u32 = 6;
/// The effort of a step that notices one plain thing. Every effort is counted in tenths of it.
pub(crate) const PLAIN: u32 = 10;
/// The effort of a step that only works something out, with nothing to notice.
pub(crate) const ROUTINE: u32 = 4;

/// One way to look at one part of a puzzle.
pub(crate) enum Clue<'a> {
    /// How large each side of some columns can be.
    ColumnSize(Rc<Linear>),
    /// Whether each side is odd or even.
    ColumnParity(Rc<Linear>),
    /// Whether two letters that must differ would be the same.
    ColumnTwins(Rc<Linear>),
    /// The ways to fill them.
    ColumnTrial(Rc<Linear>),
    /// The remainders of a whole sum.
    Nines(Nines),
    /// How large each side of a product can be.
    ProductSize(Rc<Comparison>),
    /// The ways to fill so many of its last places, or all of them.
    ProductTrial(Rc<Comparison>, Option<usize>),
    /// How large a number can be that is a factor of several rows.
    Factor(Factor),
    /// What the layout of a worked sum shows.
    Shape(Shape),
    /// The ways to meet any other condition.
    Condition(Condition<'a>),
    /// A digit that only one of these variables, which differ, can have.
    OnlyPlace(Vec<Variable>),
    /// Digits that some of them use up.
    Taken(Vec<Variable>),
}

/// How soon a person looks at a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tier {
    /// It only takes working something out.
    Routine,
    /// It takes noticing something in one place.
    Noticed,
    /// It takes putting several things together.
    Subtle,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Routine, Self::Noticed, Self::Subtle];
}

/// What a clue tells.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub effort: u32,
    /// The variables that lose digits, with those that they keep. There are none if the board is impossible.
    pub leaves: Vec<(Variable, DigitSet)>,
}

impl Finding {
    pub fn contradiction(effort: u32) -> Self {
        Self { effort, leaves: Vec::new() }
    }

    /// What it means that only these digits are possible, if anything.
    pub fn of(board: &Board, effort: u32, possible: impl IntoIterator<Item = (Variable, DigitSet)>) -> Option<Self> {
        let mut leaves = Vec::new();
        for (variable, digits) in possible {
            match board[variable] & digits {
                DigitSet::NONE => return Some(Self::contradiction(effort)),
                left if left == board[variable] => {}
                left => leaves.push((variable, left)),
            }
        }
        (!leaves.is_empty()).then_some(Self { effort, leaves })
    }

    pub fn is_contradiction(&self) -> bool {
        self.leaves.is_empty()
    }
}

/// The ways to fill some variables.
#[derive(Default)]
pub(crate) struct Fits {
    pub open: Vec<Variable>,
    /// A digit for each variable, for one way after another.
    digits: Vec<u8>,
    pub count: usize,
}

impl Fits {
    pub fn new(open: Vec<Variable>) -> Self {
        Self { open, ..Self::default() }
    }

    /// Adds the way that `digits` has, which holds a digit for every variable.
    pub fn push(&mut self, digits: &[u8]) {
        self.digits.extend(self.open.iter().map(|&variable| digits[variable]));
        self.count += 1;
    }

    pub fn ways(&self) -> impl ExactSizeIterator<Item = Vec<(Variable, u8)>> {
        let way = |at| self.open.iter().copied().zip(self.digits[at * self.open.len()..].iter().copied()).collect();
        (0..self.count).map(way)
    }

    pub fn finding(&self, board: &Board, effort: u32) -> Option<Finding> {
        if self.count == 0 {
            return Some(Finding::contradiction(effort));
        }
        let digits = |at| self.digits.iter().copied().skip(at).step_by(self.open.len()).collect();
        Finding::of(board, effort, self.open.iter().enumerate().map(|(at, &variable)| (variable, digits(at))))
    }
}

impl Clue<'_> {
    /// What it tells, if that is something new and takes only a small step. Any unusual cost is added to `work`.
    pub fn read(&self, variables: &Variables, board: &Board, work: &mut u64) -> Option<Finding> {
        match self {
            Self::ColumnSize(linear) => linear.by_size(variables, board),
            Self::ColumnParity(linear) => linear.by_parity(variables, board),
            Self::ColumnTwins(linear) => linear.by_twins(variables, board),
            Self::ColumnTrial(linear) => linear.by_trial(variables, board),
            Self::Nines(nines) => nines.read(variables, board),
            Self::ProductSize(comparison) => comparison.by_size(variables, board),
            Self::ProductTrial(comparison, places) => comparison.by_trial(variables, board, *places),
            Self::Factor(factor) => factor.read(variables, board),
            Self::Shape(shape) => shape.read(board),
            Self::Condition(condition) => condition.by_trial(variables, board, work),
            Self::OnlyPlace(group) => distinct::only_place(group, board).and_then(|only| only.finding(board)),
            Self::Taken(group) => distinct::crowd(group, board).and_then(|crowd| crowd.finding(group, board)),
        }
    }

    /// The variables that it reads, each once.
    pub fn reads(&self) -> Vec<Variable> {
        match self {
            Self::ColumnSize(linear)
            | Self::ColumnParity(linear)
            | Self::ColumnTwins(linear)
            | Self::ColumnTrial(linear) => {
                linear.terms.iter().map(|term| term.variable).chain(linear.cancelled.iter().copied()).collect()
            }
            Self::Nines(nines) => nines.letters.clone(),
            Self::ProductSize(comparison) => comparison.reads(None),
            Self::ProductTrial(comparison, places) => comparison.reads(*places),
            Self::Factor(factor) => factor.reads(),
            Self::Shape(shape) => shape.reads(),
            Self::Condition(condition) => condition.reads.clone(),
            Self::OnlyPlace(group) | Self::Taken(group) => group.clone(),
        }
    }

    /// The equation between digits that it reads, if it reads columns.
    pub fn linear(&self) -> Option<&Linear> {
        match self {
            Self::ColumnSize(linear)
            | Self::ColumnParity(linear)
            | Self::ColumnTwins(linear)
            | Self::ColumnTrial(linear) => Some(linear),
            _ => None,
        }
    }

    pub fn tier(&self) -> Tier {
        match self {
            _ if self.linear().is_some_and(|linear| matches!(linear.source, Source::Pair(..))) => Tier::Subtle,
            Self::ColumnTrial(_) | Self::ProductTrial(_, None | Some(1)) | Self::Shape(_) => Tier::Routine,
            Self::ProductTrial(..) | Self::Taken(_) => Tier::Subtle,
            _ => Tier::Noticed,
        }
    }
}

/// The variables in order of first appearance, each once.
pub(crate) fn each_once(all: impl IntoIterator<Item = Variable>) -> Vec<Variable> {
    all.into_iter().fold(Vec::new(), |mut seen, variable| {
        if !seen.contains(&variable) {
            seen.push(variable);
        }
        seen
    })
}
