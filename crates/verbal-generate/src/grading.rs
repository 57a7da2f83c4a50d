//! Keeps the puzzles that have the wanted grade, and grades them only as they are asked for.
//!
//! Sound puzzles wait here, and are graded in *rounds*. Without `steering`, a round is all that wait, in their order.
//! With it, a round is the few likeliest, and a set number of candidates is tried before each. What a round holds never
//! depends on how the work was cut into batches, so neither do the puzzles that come out.

use std::cmp::Ordering;
use std::iter;

use verbal_core::Workers;
use verbal_explain::Grade;
use verbal_runtime::Puzzle;

use crate::advice;
use crate::candidates::Request;
use crate::examiner::Examiner;
use crate::findings::{Cost, Findings, Found};
use crate::job::Job;
use crate::steering::{self, Steering};

/// About as many steps as grading a puzzle takes.
pub(crate) const GRADING: u64 = 2_000_000;
/// A job in random order ends if it has graded this many puzzles, and none had the grade.
const OUT_OF_REACH: usize = 500;
/// The same with blanks, where each puzzle was graded once for each of its digits.
const OUT_OF_REACH_WITH_BLANKS: usize = 100;
/// No more candidates are tried while this many puzzles wait, which bounds their memory.
const MAX_WAITING: usize = 2048;

pub(crate) struct Grading {
    grade: Grade,
    job: Job,
    steering: Option<Steering>,
    /// With steering, each has its steps and those with the fewest come first.
    waiting: Vec<(u64, Found)>,
    /// What is left of the round at hand.
    round: Vec<Found>,
    /// With steering, the candidates to try before the next round.
    candidates_due: usize,
    tally: Tally,
}

/// The puzzles that have been graded.
#[derive(Default)]
struct Tally {
    too_easy: usize,
    right: usize,
    too_hard: usize,
}

/// What came of grading one find.
#[derive(Default)]
struct Graded {
    /// For its puzzle and any spares, how the grade compared with the wanted one.
    outcomes: Vec<Ordering>,
    puzzle: Option<Puzzle>,
}

impl Grading {
    /// It is `None` if the job asks for no grade.
    pub fn of(job: &Job) -> Option<Self> {
        let mut grading = Self {
            grade: job.grade?,
            job: job.clone(),
            steering: Steering::of(job),
            waiting: Vec::new(),
            round: Vec::new(),
            candidates_due: 0,
            tally: Tally::default(),
        };
        grading.order_candidates();
        Some(grading)
    }

    /// The candidates to try before the next grading, up to `most`, if any.
    pub fn request(&self, most: usize) -> Option<Request> {
        match &self.steering {
            _ if !self.round.is_empty() => None,
            Some(steering) => (self.candidates_due > 0)
                .then(|| Request { count: self.candidates_due.min(most), contenders: steering.contenders() }),
            None => self.waiting.is_empty().then_some(Request { count: most, contenders: 1 }),
        }
    }

    /// Has the puzzles of a batch wait their turn.
    pub fn add(&mut self, Findings { found, cost }: Findings, workers: &Workers) {
        if self.steering.is_none() {
            self.waiting.extend(found.into_iter().map(|found| (0, found)));
            return;
        }
        let steps = workers.map(0..found.len(), |at| steering::steps(&found[at].puzzle));
        self.waiting.extend(iter::zip(steps, found));
        self.waiting.sort_by_key(|&(steps, _)| steps);
        self.candidates_due = self.candidates_due.saturating_sub(cost.candidates as usize);
        if self.candidates_due == 0 && self.waiting.is_empty() {
            self.order_candidates();
        }
    }

    /// Grades a few more puzzles, and gives those that have the grade. It is `None` if none waits, or it has given up.
    pub fn grade_some(&mut self, examiner: &Examiner, workers: &Workers, cost: &mut Cost) -> Option<Vec<Puzzle>> {
        if self.round.is_empty() {
            self.start_a_round();
        }
        if self.round.is_empty() || self.has_given_up() {
            return None;
        }
        // A long job takes several for each thread, so that threads seldom wait for a slow one.
        let for_each_thread = (self.tally.total() / 32).clamp(1, 8);
        let count = self.round.len().min(for_each_thread * workers.threads());
        let finds: Vec<Found> = self.round.drain(..count).collect();
        let mut puzzles = Vec::new();
        for Graded { outcomes, puzzle } in workers.map(0..count, |at| self.grade_one(&finds[at], examiner)) {
            if self.has_given_up() {
                break;
            }
            cost.work += GRADING * outcomes.len() as u64;
            for outcome in outcomes {
                self.note(outcome);
            }
            puzzles.extend(puzzle);
        }
        if self.round.is_empty() {
            self.order_candidates();
        }
        Some(puzzles)
    }

    pub fn has_given_up(&self) -> bool {
        let patience = if self.job.blanks { OUT_OF_REACH_WITH_BLANKS } else { OUT_OF_REACH };
        self.job.is_random() && self.tally.right == 0 && self.tally.total() >= patience
    }

    /// What the puzzles so far had in place of the grade, and what may help. It is `None` before any was graded.
    pub fn why_none(&self) -> Option<String> {
        let grade = self.grade;
        let (comparison, advice) = match self.tally {
            Tally { too_easy: 0, too_hard: 0, .. } => return None,
            Tally { too_hard: 0, .. } => ("easier", advice::for_harder_puzzles(&self.job)),
            Tally { too_easy: 0, .. } => ("harder", advice::for_easier_puzzles(&self.job)),
            _ => ("easier or harder", advice::for_more_puzzles(&self.job)),
        };
        let cause = match self.tally.total() {
            1 => format!("no puzzle is {grade}: the only one was {comparison}"),
            count if self.has_given_up() => {
                format!("{grade} seems out of reach: {count} puzzles in a row were {comparison}")
            }
            count => format!("no puzzle is {grade}: all {count} were {comparison}"),
        };
        Some(format!("{cause}; try {advice}"))
    }

    /// Rounds grow with the job, so that a short one learns soon and a long one keeps many threads busy.
    fn round_size(&self) -> usize {
        (self.tally.total() / 4).clamp(4, 64)
    }

    fn order_candidates(&mut self) {
        if let Some(steering) = self.steering.as_ref().filter(|_| self.waiting.len() < MAX_WAITING) {
            self.candidates_due = self.round_size() * steering.candidates_per_grading;
        }
    }

    fn start_a_round(&mut self) {
        let Some(steering) = &self.steering else {
            self.round.extend(self.waiting.drain(..).map(|(_, found)| found));
            return;
        };
        for _ in 0..self.round_size().min(self.waiting.len()) {
            let (_, found) = self.waiting.remove(steering.place(self.waiting.len()));
            self.round.push(found);
        }
    }

    /// Grades the puzzle of a find, and then its spares until one has the grade.
    fn grade_one(&self, Found { puzzle, spares }: &Found, examiner: &Examiner) -> Graded {
        let spares = spares.iter().filter_map(|figure| examiner.examine(figure, &mut Cost::default()));
        let mut graded = Graded::default();
        for puzzle in iter::once(puzzle.clone()).chain(spares) {
            let outcome = verbal_runtime::compare_with_grade(&puzzle, self.grade);
            graded.outcomes.push(outcome);
            if outcome.is_eq() {
                graded.puzzle = Some(puzzle);
                break;
            }
        }
        graded
    }

    fn note(&mut self, outcome: Ordering) {
        match outcome {
            Ordering::Less => self.tally.too_easy += 1,
            Ordering::Equal => self.tally.right += 1,
            Ordering::Greater => self.tally.too_hard += 1,
        }
        if let Some(steering) = &mut self.steering {
            steering.learn(outcome);
        }
    }
}

impl Tally {
    fn total(&self) -> usize {
        self.too_easy + self.right + self.too_hard
    }
}
