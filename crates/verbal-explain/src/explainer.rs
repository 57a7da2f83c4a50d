//! Explains a puzzle, perhaps from digits that are already known.

use alloc::vec::Vec;
use core::fmt;

use verbal_core::{Letter, Search, SearchError, Solver};
use verbal_figure::Figure;

use crate::argue::reader::Reader;
use crate::argument::Argument;
use crate::board::Variable;
use crate::clue::PLAIN;
use crate::difficulty::{Difficulty, Grade};
use crate::explanation::Explanation;
use crate::model::Model;

/// A longer argument is only a search written down.
const MOST_EFFORT: u32 = 15_000 * PLAIN;
/// The most steps of one search by the solver.
const SEARCH_STEPS: u64 = 20_000_000;

/// Explains a puzzle, grades it, or gives a hint, from any digits that a player already has.
#[derive(Clone)]
#[must_use = "an explainer does nothing until `explain`, `difficulty` or `hint` is called"]
pub struct Explainer<'a> {
    pub(crate) figure: &'a Figure,
    solver: &'a dyn Solver,
    pub(crate) givens: Vec<(Variable, u8)>,
    error: Option<SearchError>,
}

/// The explainer of a figure, which `solver` must solve.
pub fn explainer<'a>(figure: &'a Figure, solver: &'a dyn Solver) -> Explainer<'a> {
    Explainer { figure, solver, givens: Vec::new(), error: None }
}

/// The explanation of a figure, which `solver` must solve.
pub fn explain(figure: &Figure, solver: &dyn Solver) -> Explanation {
    explainer(figure, solver).explanation()
}

/// Whether the explanation of a figure, which `solver` must solve, is complete and has this grade.
///
/// It stops at an argument twice too long for the grade, and so may overlook one that polishing would halve.
pub fn has_grade(figure: &Figure, solver: &dyn Solver, grade: Grade) -> bool {
    let model = Model::of(figure);
    let reader = &mut Reader::new(&model);
    let most = grade.ceiling().map_or(MOST_EFFORT, |score| 2 * score * PLAIN * 4 / model.clutter());
    let argument = Argument::find(reader, &explainer(figure, solver).search(&[]), &[], most);
    argument.shortfall.is_none() && argument.difficulty(reader).grade() == grade
}

impl Explainer<'_> {
    /// Starts from `letter` being `digit`.
    pub fn given(self, letter: char, digit: u8) -> Self {
        let variable = Letter::find(self.solver.__engine().shape().letters, letter);
        let search = self.solver.search().given(letter, digit);
        self.with(variable, digit, search)
    }

    /// Starts from an unknown digit (`?`) being `digit`. `index` counts from 0 in reading order.
    pub fn given_unknown(self, index: usize, digit: u8) -> Self {
        let (variable, search) = (self.figure.letters.len().checked_add(index), self.solver.search());
        self.with(variable, digit, search.given_unknown(index, digit))
    }

    /// The argument from the given digits. If they are wrong, it shows that no solution has them.
    ///
    /// # Errors
    ///
    /// If a given names a letter, an unknown digit or a digit that the puzzle lacks.
    pub fn explain(&self) -> Result<Explanation, SearchError> {
        self.check().map(|()| self.explanation())
    }

    /// The difficulty that [`explain`](Self::explain) would give, without the work of wording the steps.
    ///
    /// # Errors
    ///
    /// If a given names a letter, an unknown digit or a digit that the puzzle lacks.
    pub fn difficulty(&self) -> Result<Difficulty, SearchError> {
        self.check()?;
        let model = Model::of(self.figure);
        let reader = &mut Reader::new(&model);
        Ok(self.argue(reader, &self.givens).difficulty(reader))
    }

    pub(crate) fn check(&self) -> Result<(), SearchError> {
        self.error.clone().map_or(Ok(()), Err)
    }

    /// A bounded search with these digits given.
    pub(crate) fn search(&self, givens: &[(Variable, u8)]) -> Search<'static> {
        let letters = &self.figure.letters;
        givens.iter().fold(self.solver.search().max_steps(SEARCH_STEPS), |search, &(variable, digit)| {
            match letters.get(variable) {
                Some(&letter) => search.given(letter, digit),
                None => search.given_unknown(variable - letters.len(), digit),
            }
        })
    }

    pub(crate) fn argue(&self, reader: &mut Reader<'_>, givens: &[(Variable, u8)]) -> Argument {
        Argument::find(reader, &self.search(givens), givens, MOST_EFFORT)
    }

    fn explanation(&self) -> Explanation {
        let model = Model::of(self.figure);
        let reader = &mut Reader::new(&model);
        self.argue(reader, &self.givens).explanation(reader)
    }

    /// `search` has the same given, and so finds any fault in it.
    fn with(mut self, variable: Option<Variable>, digit: u8, search: Search<'_>) -> Self {
        match search.limit(0).count() {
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
