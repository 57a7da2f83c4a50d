//! Explains a puzzle, perhaps from digits that are already known.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use verbal_core::{Letter, Search, SearchError, Solution, Solver, Verdict};
use verbal_figure::{Figure, Goal, Part};

use crate::argue::line::{Ending, Line};
use crate::argue::reader::Reader;
use crate::argue::trim::{drop_targets, weigh};
use crate::argue::{opening, prove};
use crate::board::{Board, Clash, Variable};
use crate::difficulty::{Difficulty, Grade};
use crate::digits::Digits;
use crate::explanation::Explanation;
use crate::model::Model;
use crate::name::Candidates;
use crate::step::Step;
use crate::tell::scene::Scene;
use crate::tell::{Teller, clash_step, digits_of};

/// A puzzle with more solutions is only explained as far as it goes without cases.
const FEW_SOLUTIONS: usize = 24;
/// The most steps of one search by the solver.
const SEARCH_STEPS: u64 = 20_000_000;
/// The most open variables that a summary lists.
const LISTED_OPEN: usize = 16;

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
pub fn has_grade(figure: &Figure, solver: &dyn Solver, grade: Grade) -> bool {
    let model = Model::of(figure);
    let reader = &mut Reader::new(&model);
    let argument = explainer(figure, solver).argue(reader, &[]);
    argument.shortfall.is_none() && argument.difficulty(reader).grade() == grade
}

/// An argument, before it is put into words.
pub(crate) struct Argument {
    pub start: Result<Board, (Board, Clash)>,
    pub line: Line,
    pub solutions: Vec<Solution>,
    pub verdict: Option<Verdict>,
    pub shortfall: Option<Shortfall>,
}

/// Why an argument stops short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shortfall {
    ManySolutions,
    Goal(Goal),
    Work,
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
        let found: Vec<_> = self.search(givens).limit(FEW_SOLUTIONS as u64 + 1).solutions().collect();
        let is_whole = found.iter().all(Result::is_ok);
        let solutions: Vec<Solution> = found.into_iter().flatten().collect();
        let verdict = [Verdict::None, Verdict::Unique, Verdict::Many][solutions.len().min(2)];
        let verdict = Some(verdict).filter(|&verdict| is_whole || verdict == Verdict::Many);
        let (cast, mut board) = (&reader.model.cast, reader.model.start.clone());
        let given = givens.iter().map(|&(variable, digit)| (variable, Digits::only(digit)));
        if let Err(clash) = board.settle(cast).and_then(|()| board.narrow(cast, given)) {
            let (start, line) = (Err((board, clash)), Line::ending_in(Ending::Contradiction));
            return Argument { start, line, solutions, verdict: Some(Verdict::None), shortfall: None };
        }
        let best = self.figure.parts.iter().find_map(|part| match part {
            Part::Goal(goal @ (Goal::Maximize | Goal::Minimize), _) => Some(*goal),
            _ => None,
        });
        let digits: Vec<Vec<u8>> = solutions.iter().map(digits_of).collect();
        let proof = if solutions.len() > FEW_SOLUTIONS {
            Err(Shortfall::ManySolutions)
        } else {
            let proof = is_whole.then(|| prove(reader, &board, &digits)).flatten();
            proof.ok_or(best.map_or(Shortfall::Work, Shortfall::Goal))
        };
        let (line, shortfall) = proof.map_or_else(|why| (opening(reader, &board), Some(why)), |line| (line, None));
        let (verdict, shortfall) = if line.is_alive() { (verdict, shortfall) } else { (Some(Verdict::None), None) };
        Argument { start: Ok(board), line, solutions, verdict, shortfall }
    }

    fn explanation(&self) -> Explanation {
        let model = Model::of(self.figure);
        let reader = &mut Reader::new(&model);
        let mut argument = self.argue(reader, &self.givens);
        let difficulty = argument.difficulty(reader);
        let (steps, board) = argument.tell(reader);
        let open = (0..model.cast.places).filter(|&at| argument.shortfall.is_some() && board[at].is_open());
        let open: Vec<Variable> = open.collect();
        let mut summary = argument.summary(!self.givens.is_empty());
        if (1..=LISTED_OPEN).contains(&open.len()) {
            let scene = Scene { model: &model, board: &board };
            let each: Vec<String> = open.iter().map(|&at| scene.has(at, board[at], None)).collect();
            summary = format!("{summary} Still open: {}.", each.join("; "));
        } else if !open.is_empty() {
            summary = format!("{summary} {} digits are still open.", open.len());
        }
        let open = open.into_iter().map(|at| Candidates { name: model.cast.names[at], digits: board[at] }).collect();
        let Argument { verdict, shortfall, .. } = argument;
        Explanation { steps, summary, difficulty, verdict, is_complete: shortfall.is_none(), open }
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

impl Argument {
    /// Its steps, and the board that they leave.
    pub fn tell(&mut self, reader: &mut Reader<'_>) -> (Vec<Step>, Board) {
        match self.start.clone() {
            Ok(mut board) => {
                let mut steps = Vec::new();
                drop_targets(reader, &mut self.line, &board);
                Teller { reader, solutions: &self.solutions, has_turned: false }
                    .tell(&self.line, &mut board, &mut steps);
                (steps, board)
            }
            Err((board, clash)) => ([clash_step(Scene { model: reader.model, board: &board }, clash)].into(), board),
        }
    }

    pub fn difficulty(&self, reader: &mut Reader<'_>) -> Difficulty {
        let weight = self.start.clone().ok().and_then(|board| weigh(reader, &self.line, board)).unwrap_or_default();
        match self.shortfall {
            Some(Shortfall::Work | Shortfall::Goal(_)) => Difficulty::BEYOND_REACH,
            Some(Shortfall::ManySolutions) | None => Difficulty::new(weight.effort, weight.hardest, weight.depth),
        }
    }

    pub fn summary(&self, has_givens: bool) -> String {
        let (count, given) = (self.solutions.len(), if has_givens { " with the given digits" } else { "" });
        let found = match self.verdict {
            Some(Verdict::None) => format!("A search finds no solution{given}."),
            Some(Verdict::Unique) => format!("A search finds one solution{given}."),
            Some(Verdict::Many) => format!("A search finds more than one solution{given}."),
            None => "Even a search takes long.".into(),
        };
        match (self.shortfall, count) {
            (None, 0) => format!("So there is no solution{given}."),
            (None, 1) => format!("That is the only solution{given}."),
            (None, _) => format!("Those {count} are the only solutions{given}."),
            (Some(Shortfall::ManySolutions), _) => {
                format!("There are more than {FEW_SOLUTIONS} solutions{given}, too many to follow one by one.")
            }
            (Some(Shortfall::Goal(goal)), _) => {
                let best = if goal == Goal::Maximize { "largest" } else { "smallest" };
                format!("These steps use only the conditions: they cannot show which value is the {best}. {found}")
            }
            (Some(Shortfall::Work), _) => format!("From here it takes more cases than anyone would follow. {found}"),
        }
    }
}

impl fmt::Debug for Explainer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explainer").field("puzzle", &self.solver).finish_non_exhaustive()
    }
}
