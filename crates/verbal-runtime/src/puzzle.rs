//! A puzzle parsed at run time.

use alloc::{boxed::Box, string::ToString, sync::Arc};

use verbal_core::{Compiled, DigitSet, Engine, Handle, Sealed};
use verbal_figure::conditions::Conditions;
use verbal_figure::{Figure, Settings};
use verbal_plan::sum::{Sum, SumPlan};
use verbal_plan::{Effort, Plan};
use verbal_syntax::{ParseError, ParseErrorKind, PlainSum, Reading, Warning, refusal};

use crate::builder::PuzzleBuilder;
use crate::interpreted::Interpreted;
use crate::loaded::{LoadedPlan, load};
use crate::objective::Objective;
use crate::rulebook::Rulebook;

/// A puzzle that was parsed and planned at run time, and is searched by the generic interpreter.
///
/// Make one with [`str::parse`], or with a [`builder`](Self::builder) to set rules. Clones share one plan.
#[derive(Clone)]
pub struct Puzzle {
    engine: Arc<Interpreted>,
    title: Option<Arc<str>>,
}

impl Puzzle {
    /// The count that the rule `solutions` states, if it is set. Solving ignores it.
    pub fn expected_count(&self) -> Option<u64> {
        self.engine.rulebook.rules.solutions
    }

    /// The digits that the rules allow to at least one of its letters or unknown digits, from the lowest.
    pub fn allowed_digits(&self) -> impl Iterator<Item = u8> + use<> {
        let domains = &self.engine.figure().domains;
        DigitSet::of(domains.iter().fold(0, |all, domain| all | domain)).iter()
    }

    /// The doubts about whether it was read as it was meant. There are usually none.
    pub fn warnings(&self) -> &[Warning] {
        &self.engine.warnings
    }

    #[inline]
    fn new(engine: Interpreted) -> Self {
        Self { engine: Arc::new(engine), title: None }
    }

    #[inline]
    pub(crate) fn titled(self, title: Option<&str>) -> Self {
        Self { title: title.map(Arc::from), ..self }
    }

    #[inline]
    pub(crate) fn engine(&self) -> &Interpreted {
        &self.engine
    }
}

/// Plans a puzzle that has been read.
///
/// # Errors
///
/// If its arithmetic is past a limit.
pub fn plan(reading: Reading) -> Result<Puzzle, ParseError> {
    let objective = Objective::of(&reading.figure).map_or(Ok(()), |objective| objective.check());
    match objective.and_then(|()| Plan::new(&Conditions::of(&reading.figure), Effort::OneShot)) {
        Ok(plan) => Ok(Puzzle::new(Interpreted::new(reading, load(plan)))),
        Err(limit) => Err(refusal(ParseErrorKind::Limit, &reading.figure.text(), limit.to_string())),
    }
}

/// Plans a plain sum with no figure, if its search is short enough for that to matter.
pub(crate) fn plan_plain_sum(plain: &PlainSum<'_>, rulebook: &Arc<Rulebook>) -> Option<Puzzle> {
    let sum = Sum::new(plain.weights(), 0, plain.domains(), rulebook.rules.base).filter(Sum::is_short)?;
    let loaded = Box::new(SumPlan::new(&sum, Effort::OneShot));
    Some(Puzzle::new(Interpreted::of_plain_sum(plain, rulebook.clone(), Some(loaded))))
}

/// Reads a puzzle that will seldom be searched. If it is a plain sum, it is not planned before then.
///
/// # Errors
///
/// As for [`PuzzleBuilder::parse`].
pub fn parse_for_printing(builder: &PuzzleBuilder, text: &str) -> Result<Puzzle, ParseError> {
    match &builder.plain_sum(text) {
        Some((sum, rulebook)) => Ok(Puzzle::new(Interpreted::of_plain_sum(sum, Arc::clone(rulebook), None))),
        None => builder.parse(text),
    }
}

/// The puzzle that searches a figure by a plan that was made for it.
pub fn follow(reading: impl Into<Reading>, plan: Box<dyn LoadedPlan>) -> Puzzle {
    Puzzle::new(Interpreted::new(reading.into(), plan))
}

/// The figure that `puzzle` searches.
pub fn figure_of(puzzle: &Puzzle) -> &Figure {
    puzzle.engine.figure()
}

/// Reads the puzzle again, for what only a `Puzzle` offers, such as the [`values`](Puzzle::values) of its `find`.
impl From<Compiled> for Puzzle {
    fn from(compiled: Compiled) -> Self {
        verbal_syntax::read(&compiled.to_string(), &Settings::default())
            .and_then(plan)
            .expect("the macro has read this text")
            .titled(compiled.title())
    }
}

impl Sealed for Puzzle {
    #[inline]
    fn __engine(&self) -> &dyn Engine {
        &*self.engine
    }

    fn __handle(&self) -> Handle {
        Handle::Shared(self.engine.clone())
    }

    fn __title(&self) -> Option<&str> {
        self.title.as_deref()
    }
}

verbal_core::impl_solver!(Puzzle);
