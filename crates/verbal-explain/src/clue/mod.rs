//! The small things that a step may look at, and what each can tell from a board.
//!
//! No clue tries more than [`FEW`] open letters, and none reads anything but the digits of its own variables.

pub(crate) mod condition;
pub(crate) mod distinct;
pub(crate) mod linear;
pub(crate) mod product;
pub(crate) mod shape;
pub(crate) mod size;
pub(crate) mod trial;

use alloc::{rc::Rc, vec::Vec};

use self::condition::Condition;
use self::linear::Linear;
use self::product::Comparison;
use self::shape::Shape;
use crate::board::{Board, Cast, Variable};
use crate::digits::Digits;

/// The most open letters that one step may try.
pub(crate) const FEW: usize = 3;
/// The most ways of filling them that one step may list.
pub(crate) const LISTED: usize = 8;
/// The effort of the plainest step. All efforts are in this unit's tenths.
pub(crate) const PLAIN: u32 = 10;

/// One way to look at one part of a puzzle.
pub(crate) enum Clue<'a> {
    /// How large each side of some columns can be.
    ColumnSize(Rc<Linear>),
    /// Whether each side is odd or even.
    ColumnParity(Rc<Linear>),
    /// The ways to fill them.
    ColumnTrial(Rc<Linear>),
    /// How large each side of a product can be.
    ProductSize(Rc<Comparison>),
    /// The ways to fill so many of its last places, or all of them.
    ProductTrial(Rc<Comparison>, Option<usize>),
    /// What the layout of a worked sum shows.
    Shape(Shape),
    /// The ways to meet any other condition.
    Condition(Condition<'a>),
    /// A digit that only one of these variables, which differ, can have.
    OnlyPlace(Vec<Variable>),
    /// Digits that some of them use up.
    Taken(Vec<Variable>),
}

/// What a clue tells.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub effort: u32,
    /// The variables that lose digits, with those that they keep. There are none if the board is impossible.
    pub leaves: Vec<(Variable, Digits)>,
}

impl Finding {
    pub fn contradiction(effort: u32) -> Self {
        Self { effort, leaves: Vec::new() }
    }

    /// What it means that only these digits are possible, if anything.
    pub fn of(board: &Board, effort: u32, possible: impl IntoIterator<Item = (Variable, Digits)>) -> Option<Self> {
        let mut leaves = Vec::new();
        for (variable, digits) in possible {
            match board[variable] & digits {
                Digits::NONE => return Some(Self::contradiction(effort)),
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
pub(crate) struct Fits {
    pub variables: Vec<Variable>,
    /// A digit for each variable, for one way after another.
    pub digits: Vec<u8>,
    pub count: usize,
}

impl Fits {
    pub fn new(variables: Vec<Variable>) -> Self {
        Self { variables, digits: Vec::new(), count: 0 }
    }

    pub fn push(&mut self, digits: impl IntoIterator<Item = u8>) {
        self.digits.extend(digits);
        self.count += 1;
    }

    pub fn ways(&self) -> impl Iterator<Item = impl Iterator<Item = (Variable, u8)>> {
        let width = self.variables.len();
        (0..self.count).map(move |at| self.variables.iter().copied().zip(self.digits[at * width..].iter().copied()))
    }

    /// The digits that each variable has in some way.
    pub fn possible(&self) -> impl Iterator<Item = (Variable, Digits)> {
        let digits = |at| self.digits.iter().copied().skip(at).step_by(self.variables.len()).collect();
        self.variables.iter().enumerate().map(move |(at, &variable)| (variable, digits(at)))
    }

    pub fn finding(&self, board: &Board, effort: u32) -> Option<Finding> {
        if self.count == 0 { Some(Finding::contradiction(effort)) } else { Finding::of(board, effort, self.possible()) }
    }
}

impl Clue<'_> {
    /// What it tells, if that is something new and takes only a small step.
    pub fn read(&self, cast: &Cast, board: &Board) -> Option<Finding> {
        match self {
            Self::ColumnSize(linear) => linear.by_size(cast, board),
            Self::ColumnParity(linear) => linear.by_parity(cast, board),
            Self::ColumnTrial(linear) => linear.by_trial(cast, board),
            Self::ProductSize(comparison) => comparison.by_size(cast, board),
            Self::ProductTrial(comparison, places) => comparison.by_trial(cast, board, *places),
            Self::Shape(shape) => shape.read(board),
            Self::Condition(condition) => condition.by_trial(cast, board),
            Self::OnlyPlace(group) => distinct::only_place(group, board).and_then(|only| only.finding(board)),
            Self::Taken(group) => distinct::crowd(group, board).and_then(|crowd| crowd.finding(group, board)),
        }
    }

    /// The variables that it reads, each once.
    pub fn variables(&self) -> Vec<Variable> {
        match self {
            Self::ColumnSize(linear) | Self::ColumnParity(linear) | Self::ColumnTrial(linear) => {
                linear.terms.iter().map(|term| term.variable).collect()
            }
            Self::ProductSize(comparison) => comparison.variables(None),
            Self::ProductTrial(comparison, places) => comparison.variables(*places),
            Self::Shape(shape) => shape.variables(),
            Self::Condition(condition) => condition.variables.clone(),
            Self::OnlyPlace(group) | Self::Taken(group) => group.clone(),
        }
    }

    /// The equation between digits that it reads, if it reads columns.
    pub fn linear(&self) -> Option<&Linear> {
        match self {
            Self::ColumnSize(linear) | Self::ColumnParity(linear) | Self::ColumnTrial(linear) => Some(linear),
            Self::ProductSize(_)
            | Self::ProductTrial(..)
            | Self::Shape(_)
            | Self::Condition(_)
            | Self::OnlyPlace(_)
            | Self::Taken(_) => None,
        }
    }

    /// Whether a person would look here first.
    pub fn is_obvious(&self) -> bool {
        match self {
            Self::ColumnSize(linear) | Self::ColumnParity(linear) | Self::ColumnTrial(linear) => {
                linear.source.effort() == 0
            }
            Self::ProductTrial(_, places) => places.is_none_or(|places| places == 1),
            Self::ProductSize(_) | Self::Shape(_) | Self::Condition(_) | Self::OnlyPlace(_) => true,
            Self::Taken(_) => false,
        }
    }
}

/// The variables in order of first appearance, each once.
pub(crate) fn each_once(variables: impl IntoIterator<Item = Variable>) -> Vec<Variable> {
    variables.into_iter().fold(Vec::new(), |mut seen, variable| {
        if !seen.contains(&variable) {
            seen.push(variable);
        }
        seen
    })
}
