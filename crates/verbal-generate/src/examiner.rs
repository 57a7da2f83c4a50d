//! What every puzzle must pass: it reads back, has one solution, fits the key and the secret, and has the grade.

use verbal_explain::Grade;
use verbal_figure::{Figure, KeyOrder, Rules};
use verbal_runtime::{Puzzle, figure_of};

use crate::error::Result;
use crate::harvest::Cost;
use crate::job::Job;
use crate::phrase::Phrase;
use crate::read_back::read_back;

/// A figure that the generator made up is not worth more steps than this; it can make up another.
pub(crate) const PATIENCE: u64 = 1 << 26;
/// About as many steps as planning a figure takes, and as explaining one does.
pub(crate) const PLANNING: u64 = 20_000;
const EXPLAINING: u64 = 2_000_000;

pub(crate) struct Examiner {
    pub rules: Rules,
    pub key: Option<Phrase>,
    pub secret: Option<Phrase>,
    pub grade: Option<Grade>,
}

impl Examiner {
    pub fn new(job: &Job) -> Result<Self> {
        let mut rules = job.resolved_rules()?;
        let key = job.key.as_deref().map(|text| Phrase::key(text, &rules)).transpose()?;
        let secret = job.secret.as_deref().map(|text| Phrase::secret(text, &rules, key.as_ref())).transpose()?;
        if key.is_some() {
            rules.key = Some(KeyOrder::ZeroToNine);
        }
        Ok(Self { rules, key, secret, grade: job.grade })
    }

    pub fn asks_only_for_uniqueness(&self) -> bool {
        self.key.is_none() && self.secret.is_none() && self.grade.is_none()
    }

    /// The puzzle of `figure`, if it passes everything. A search gives up after `max_steps`.
    pub fn examine(&self, figure: &Figure, max_steps: u64, cost: &mut Cost) -> Option<Puzzle> {
        cost.work += PLANNING;
        let puzzle = verbal_runtime::plan(read_back(figure)?).ok()?;
        is_unique(&puzzle, max_steps, cost).then(|| self.finish(puzzle, cost))?
    }

    /// The rest of the examination, for a puzzle that reads back and has one solution.
    pub fn finish(&self, mut puzzle: Puzzle, cost: &mut Cost) -> Option<Puzzle> {
        if let Some(key) = &self.key {
            puzzle.solve()?.iter().all(|(letter, digit)| key.position(letter) == Some(digit.into())).then_some(())?;
        }
        if let Some(secret) = &self.secret {
            let mut figure = figure_of(&puzzle).clone();
            figure.rules.decode = secret.encoded(&puzzle.solve()?)?;
            puzzle = verbal_runtime::plan(read_back(&figure)?).ok()?;
        }
        if let Some(grade) = self.grade {
            cost.work += EXPLAINING;
            if !verbal_explain::has_grade(figure_of(&puzzle), &puzzle, grade) {
                cost.misgraded += 1;
                return None;
            }
        }
        Some(puzzle)
    }
}

pub(crate) fn is_unique(puzzle: &Puzzle, max_steps: u64, cost: &mut Cost) -> bool {
    let search = puzzle.search().limit(2).max_steps(max_steps).measure();
    cost.work += search.as_ref().map_or(PATIENCE, verbal_core::Measurement::steps);
    search.is_ok_and(|search| search.solutions() == 1)
}
