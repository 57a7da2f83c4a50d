//! Explains a puzzle, perhaps from digits that are already known.

use alloc::vec::Vec;
use core::fmt;

use verbal_core::{Name, Search, SearchError, Solver};
use verbal_figure::{Figure, Goal};

use crate::argue::reader::Reader;
use crate::argument::Argument;
use crate::board::Variable;
use crate::difficulty::{Difficulty, Grade};
use crate::evidence::Evidence;
use crate::explanation::Explanation;
use crate::tell::digits_of;

/// The most steps of one search by the solver; and of one whose values need big integers, which are far slower.
const SEARCH_STEPS: u64 = 20_000_000;
const LARGE_SEARCH_STEPS: u64 = 20_000;

/// Explains a puzzle, grades it, or gives a hint, from any digits that a player already has.
#[derive(Clone)]
#[must_use = "an explainer does nothing until `explain`, `difficulty` or `hint` is called"]
pub struct Explainer<'a> {
    pub(crate) figure: &'a Figure,
    solver: &'a dyn Solver,
    pub(crate) givens: Vec<(Variable, u8)>,
    error: Option<SearchError>,
    keeps_facts: bool,
    #[cfg(feature = "std")]
    deadline: Option<std::time::Instant>,
}

/// The explainer of a figure, which `solver` must solve.
pub fn explainer<'a>(figure: &'a Figure, solver: &'a dyn Solver) -> Explainer<'a> {
    Explainer {
        figure,
        solver,
        givens: Vec::new(),
        error: None,
        keeps_facts: false,
        #[cfg(feature = "std")]
        deadline: None,
    }
}

/// The explanation of a figure, which `solver` must solve.
pub fn explain(figure: &Figure, solver: &dyn Solver) -> Explanation {
    explainer(figure, solver).explanation()
}

/// The difficulty of a figure, which `solver` must solve, with no wording and only as much work as `grade` calls for.
///
/// One of that grade is the explanation's own, and an easier one may be too high. It is `None` if the argument is
/// incomplete, or is given up as far too long for the grade; that may overlook one which a longer look would shorten.
pub fn difficulty_up_to(figure: &Figure, solver: &dyn Solver, grade: Grade) -> Option<Difficulty> {
    let explainer = explainer(figure, solver);
    explainer.reading(|reader| {
        let argument = Argument::find(reader, &explainer.search(reader.evidence, &[]), &[], Some(grade));
        argument.shortfall.is_none().then(|| argument.difficulty(reader))
    })
}

impl Explainer<'_> {
    /// Starts from `letter` being `digit`.
    pub fn given(self, letter: char, digit: u8) -> Self {
        self.with(Name::Letter(letter), digit)
    }

    /// Starts from an unknown digit (`?`) being `digit`. `index` counts from 0 in reading order.
    pub fn given_unknown(self, index: usize, digit: u8) -> Self {
        self.with(Name::Unknown(index), digit)
    }

    /// Starts from all these digits, which are usually a player's [`&Digits`](verbal_core::Digits).
    pub fn givens(self, digits: impl IntoIterator<Item = (Name, u8)>) -> Self {
        digits.into_iter().fold(self, |explainer, (name, digit)| explainer.with(name, digit))
    }

    /// Gives up at this moment, with an error. Needs the feature `std`.
    #[cfg(feature = "std")]
    pub fn deadline(self, deadline: std::time::Instant) -> Self {
        Self { deadline: Some(deadline), ..self }
    }

    /// Has each step keep the facts that it states.
    #[doc(hidden)]
    pub fn __with_facts(self) -> Self {
        Self { keeps_facts: true, ..self }
    }

    /// The argument from the given digits. If they are wrong, it shows that no solution has them.
    ///
    /// # Errors
    ///
    /// If a given names a letter, an unknown digit or a digit that the puzzle lacks, or the deadline passes.
    pub fn explain(&self) -> Result<Explanation, SearchError> {
        self.in_time(|| self.explanation())
    }

    /// The difficulty that [`explain`](Self::explain) would give, without the work of wording the steps.
    ///
    /// # Errors
    ///
    /// If a given names a letter, an unknown digit or a digit that the puzzle lacks, or the deadline passes.
    pub fn difficulty(&self) -> Result<Difficulty, SearchError> {
        self.in_time(|| self.reading(|reader| self.argue(reader, &self.givens).difficulty(reader)))
    }

    /// What `job` gives, unless a given is at fault or the deadline has cut it short.
    pub(crate) fn in_time<T>(&self, job: impl FnOnce() -> T) -> Result<T, SearchError> {
        self.error.clone().map_or(Ok(()), Err)?;
        let result = job();
        if self.is_late() {
            // A search that starts too late fails at once, with the error to give.
            self.timed(self.solver.search()).limit(1).count()?;
        }
        Ok(result)
    }

    /// Gives `job` a reader of the puzzle's clues.
    pub(crate) fn reading<T>(&self, job: impl FnOnce(&mut Reader<'_>) -> T) -> T {
        let mut evidence = Evidence::of(self.figure, None);
        let has_objective = [Goal::Maximize, Goal::Minimize].into_iter().any(|goal| self.figure.goal(goal).is_some());
        if let Some(Ok(Some(best))) = has_objective.then(|| self.search(&evidence, &[]).solve()) {
            evidence = Evidence::of(self.figure, Some(&digits_of(&best)));
        }
        evidence.keeps_facts = self.keeps_facts;
        job(&mut Reader::new(&evidence, &|| self.is_late()))
    }

    /// A bounded search with these digits given.
    pub(crate) fn search(&self, evidence: &Evidence<'_>, givens: &[(Variable, u8)]) -> Search<'static> {
        let letters = &self.figure.letters;
        let steps = if evidence.has_large_values() { LARGE_SEARCH_STEPS } else { SEARCH_STEPS };
        givens.iter().fold(
            self.timed(self.solver.search()).max_steps(steps),
            |search, &(variable, digit)| match letters.get(variable) {
                Some(&letter) => search.given(letter, digit),
                None => search.given_unknown(variable - letters.len(), digit),
            },
        )
    }

    pub(crate) fn argue(&self, reader: &mut Reader<'_>, givens: &[(Variable, u8)]) -> Argument {
        Argument::find(reader, &self.search(reader.evidence, givens), givens, None)
    }

    fn explanation(&self) -> Explanation {
        self.reading(|reader| self.argue(reader, &self.givens).explanation(reader))
    }

    #[cfg_attr(not(feature = "std"), expect(clippy::unused_self, reason = "there is no clock"))]
    fn is_late(&self) -> bool {
        #[cfg(feature = "std")]
        if let Some(deadline) = self.deadline {
            return std::time::Instant::now() >= deadline;
        }
        false
    }

    #[cfg_attr(not(feature = "std"), expect(clippy::unused_self, reason = "there is no clock"))]
    fn timed(&self, search: Search<'static>) -> Search<'static> {
        #[cfg(feature = "std")]
        if let Some(deadline) = self.deadline {
            return search.deadline(deadline);
        }
        search
    }

    fn with(mut self, name: Name, digit: u8) -> Self {
        let variable = self.solver.__engine().shape().variable(name);
        // A search with the same given finds any fault in it.
        match self.solver.search().givens([(name, digit)]).limit(0).count() {
            Ok(_) => self.givens.extend(variable.map(|variable| (variable, digit))),
            Err(error) => _ = self.error.get_or_insert(error),
        }
        self
    }
}

impl fmt::Debug for Explainer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explainer").field("puzzle", &self.solver).finish_non_exhaustive()
    }
}
