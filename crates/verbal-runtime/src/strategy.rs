//! The ways in which a puzzle may be searched.

use alloc::string::ToString;
use core::fmt;
use core::str::FromStr;

use verbal_figure::Figure;
use verbal_figure::conditions::Conditions;
use verbal_plan::columns::ColumnPlan;
use verbal_plan::{Effort, Plan};
use verbal_syntax::{ParseError, ParseErrorKind, Reading, refusal};

use crate::puzzle::{Puzzle, figure_of, follow};
use crate::{columns, loaded};

/// How a puzzle is searched: the argument `search` of the macros. It never changes which solutions there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The fastest: an order that was chosen with care, on vectors where they pay.
    #[default]
    Planned,
    /// The school method: column by column from the right, with a carry for each.
    Columns,
    /// The planned order with no vectors, which is small and quick to build.
    Scalar,
    /// What parsing gives: the interpreter, on a plan that is cheap enough to make for one search.
    Generic,
}

impl Strategy {
    /// Each of them, with the default first.
    pub const ALL: &[Self] = &[Self::Planned, Self::Columns, Self::Scalar, Self::Generic];

    /// How it is written after `search =`.
    pub const fn name(self) -> &'static str {
        ["planned", "columns", "scalar", "generic"][self as usize]
    }

    /// The one with this [`name`](Self::name), in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|strategy| strategy.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = ParseStrategyError;

    fn from_str(name: &str) -> Result<Self, ParseStrategyError> {
        Self::named(name).ok_or(ParseStrategyError)
    }
}

/// Some text was not the name of a [`Strategy`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseStrategyError;

impl fmt::Display for ParseStrategyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected `planned`, `columns`, `scalar` or `generic`")
    }
}

impl core::error::Error for ParseStrategyError {}

/// What a strategy makes of a puzzle. The macros write it out, and the interpreter follows it.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum StrategyPlan {
    Planned(Plan),
    Columns(ColumnPlan),
}

impl StrategyPlan {
    /// Plans `figure`.
    ///
    /// # Errors
    ///
    /// If its arithmetic is past a limit.
    pub fn new(figure: &Figure, strategy: Strategy) -> Result<Self, ParseError> {
        let chosen = match strategy {
            Strategy::Planned => Plan::new(&Conditions::of(figure), Effort::Compiled).map(Self::Planned),
            Strategy::Columns => ColumnPlan::new(figure).map(Self::Columns),
            Strategy::Scalar => Plan::scalar(&Conditions::of(figure)).map(Plan::General).map(Self::Planned),
            Strategy::Generic => Plan::new(&Conditions::of(figure), Effort::OneShot).map(Self::Planned),
        };
        chosen.map_err(|limit| refusal(ParseErrorKind::Limit, &figure.text(), limit.to_string()))
    }
}

impl Puzzle {
    /// The same puzzle, interpreted on the very plan that `verbal!` would write out under `search = strategy`.
    ///
    /// Parsing plans in haste, for one search. [`Strategy::Planned`] takes longer over it, which pays if the puzzle
    /// is then searched many times.
    ///
    /// # Errors
    ///
    /// If that plan is past a limit on size.
    pub fn with_strategy(&self, strategy: Strategy) -> Result<Self, ParseError> {
        let figure = figure_of(self);
        let plan = match StrategyPlan::new(figure, strategy)? {
            StrategyPlan::Planned(plan) => loaded::load(plan),
            StrategyPlan::Columns(plan) => columns::load(plan),
        };
        Ok(follow(Reading { figure: figure.clone(), warnings: self.warnings().to_vec() }, plan).titled(self.title()))
    }
}
