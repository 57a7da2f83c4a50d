//! The checks that make a puzzle *sound*: its text raises no doubt, it has one solution, it fits the key and the
//! secret, and it suits beginners if it is for them.

use verbal_core::{Measurement, Search};
use verbal_explain::Grade;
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
/// About as many as it takes to see whether a figure may suit beginners, and to make sure.
const GLANCING: u64 = 20_000;
const ARGUING: u64 = 500_000;
/// The most that a beginner's equation may score where there are plenty to choose from, which keeps about the easier half.
const BRIEF: u32 = 10;
/// The same for a figure with further rows, where each step scores more.
const BRIEF_WITH_ROWS: u32 = 15;

pub(crate) struct Examiner {
    pub rules: Rules,
    pub key: Option<Phrase>,
    pub secret: Option<Phrase>,
    /// Whether sound puzzles go on to be graded.
    pub is_graded: bool,
    pub is_for_beginners: bool,
    ceiling: Ceiling,
}

/// How hard a beginner's puzzle may be.
#[derive(Clone, Copy)]
enum Ceiling {
    Score(u32),
    Easy,
    /// A harder grade was asked for, which `grading` sees to.
    None,
}

impl Examiner {
    pub fn new(job: &Job) -> Result<Self> {
        let mut rules = job.resolved_rules()?;
        let key = job.key.as_deref().map(|text| Phrase::key(text, &rules)).transpose()?;
        let secret = job.secret.as_deref().map(|text| Phrase::secret(text, &rules, key.as_ref())).transpose()?;
        if key.is_some() {
            rules.key = Some(KeyOrder::ZeroToNine);
        }
        let ceiling = if job.is_above_easy() {
            Ceiling::None
        } else if job.blanks || job.wants_the_simplest() {
            Ceiling::Score(if job.kind.is_plain() { BRIEF } else { BRIEF_WITH_ROWS })
        } else {
            Ceiling::Easy
        };
        Ok(Self { rules, key, secret, is_graded: job.grade.is_some(), is_for_beginners: job.beginner, ceiling })
    }

    pub fn asks_only_for_uniqueness(&self) -> bool {
        self.key.is_none() && self.secret.is_none() && !self.is_graded
    }

    /// Whether `figure` passes the checks that need no solver.
    pub fn is_worth_solving(&self, figure: &Figure, cost: &mut Cost) -> bool {
        if self.is_for_beginners {
            cost.work += GLANCING;
            return verbal_explain::may_suit_beginners(figure);
        }
        true
    }

    /// The puzzle of `figure`, if it passes everything within [`MAX_STEPS`].
    pub fn examine(&self, figure: &Figure, cost: &mut Cost) -> Option<Puzzle> {
        // A solver might take a figure that needs this rule for another, and there are more to choose from.
        if figure.rules.literal || !self.is_worth_solving(figure, cost) {
            return None;
        }
        cost.work += PLANNING;
        let puzzle = verbal_runtime::plan(figure.clone().into()).ok()?;
        let is_sound = is_unique(puzzle.search().max_steps(MAX_STEPS), cost) && self.suits_its_reader(&puzzle, cost);
        if is_sound { self.finish(puzzle) } else { None }
    }

    fn suits_its_reader(&self, puzzle: &Puzzle, cost: &mut Cost) -> bool {
        if !self.is_for_beginners {
            return true;
        }
        cost.work += ARGUING;
        let difficulty = verbal_explain::difficulty_for_beginners(figure_of(puzzle), puzzle);
        difficulty.is_some_and(|difficulty| match self.ceiling {
            Ceiling::Score(most) => difficulty.score() <= most,
            Ceiling::Easy => difficulty.grade() == Grade::Easy,
            Ceiling::None => true,
        })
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
