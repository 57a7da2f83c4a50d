//! The checks that make a puzzle *sound*: its text raises no doubt, it has one solution, and it fits the key and the secret.

use verbal_core::{Measurement, Search};
use verbal_figure::{Figure, KeyOrder, Rules};
use verbal_runtime::{Puzzle, figure_of};

use crate::error::Result;
use crate::findings::Cost;
use crate::job::Job;
use crate::phrase::Phrase;

/// A figure that the generator made up is not worth more steps than this; it can make up another.
pub(crate) const MAX_STEPS: u64 = 1 << 26;
/// About as many steps as planning a figure takes.
pub(crate) const PLANNING: u64 = 20_000;

pub(crate) struct Examiner {
    pub rules: Rules,
    pub key: Option<Phrase>,
    pub secret: Option<Phrase>,
    /// Whether sound puzzles go on to be graded.
    pub is_graded: bool,
}

impl Examiner {
    pub fn new(job: &Job) -> Result<Self> {
        let mut rules = job.resolved_rules()?;
        let key = job.key.as_deref().map(|text| Phrase::key(text, &rules)).transpose()?;
        let secret = job.secret.as_deref().map(|text| Phrase::secret(text, &rules, key.as_ref())).transpose()?;
        if key.is_some() {
            rules.key = Some(KeyOrder::ZeroToNine);
        }
        Ok(Self { rules, key, secret, is_graded: job.grade.is_some() })
    }

    pub fn asks_only_for_uniqueness(&self) -> bool {
        self.key.is_none() && self.secret.is_none() && !self.is_graded
    }

    /// The puzzle of `figure`, if it passes everything within [`MAX_STEPS`].
    pub fn examine(&self, figure: &Figure, cost: &mut Cost) -> Option<Puzzle> {
        cost.work += PLANNING;
        // A solver might take a figure that needs this rule for another, and there are more to choose from.
        if figure.rules.literal {
            return None;
        }
        let puzzle = verbal_runtime::plan(figure.clone().into()).ok()?;
        if is_unique(puzzle.search().max_steps(MAX_STEPS), cost) { self.finish(puzzle) } else { None }
    }

    /// The rest of the examination, for a puzzle that reads back and has one solution.
    pub fn finish(&self, mut puzzle: Puzzle) -> Option<Puzzle> {
        if let Some(key) = &self.key
            && puzzle.solve()?.iter().any(|(letter, digit)| key.position(letter) != Some(digit.into()))
        {
            return None;
        }
        if let Some(secret) = &self.secret {
            let mut figure = figure_of(&puzzle).clone();
            figure.rules.decode = secret.encoded(&puzzle.solve()?)?;
            puzzle = verbal_runtime::plan(figure.into()).ok()?;
        }
        Some(puzzle)
    }
}

/// Whether `search` comes to its end with exactly one solution.
pub(crate) fn is_unique(search: Search<'_>, cost: &mut Cost) -> bool {
    let search = search.limit(2).measure();
    cost.work += search.as_ref().map_or(MAX_STEPS, Measurement::steps);
    search.is_ok_and(|search| search.solutions() == 1)
}
