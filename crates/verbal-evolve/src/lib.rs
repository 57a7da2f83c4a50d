//! Douglas Bagnall's genetic search with cataclysms.
//!
//! A *run* starts from a pool of random assignments of digits (`genes`). Each is given an error, which for a sum
//! is how far the two sides are apart (`score`). The best survive, and their mutants fill the next generation. Now
//! and then a *cataclysm* mutates them all, to shake the pool out of a dead end (`population`). A run ends at an error
//! of 0, and the runs are tallied (`outcome`).
//!
//! This crate is internal to `verbal`, which has it as `verbal::evolve`.
#![forbid(unsafe_code)]

mod genes;
mod outcome;
mod population;
mod score;

use std::{error, fmt, time::Instant};

pub use outcome::Outcome;
use verbal_core::Workers;
use verbal_runtime::{Puzzle, figure_of};

use self::genes::Genes;
use self::population::{Parameters, Population};
use self::score::Scorer;

/// The most digits that a pool may hold in all.
const MAX_POOL_DIGITS: usize = 1 << 26;
const MAX_POOL: usize = 1_000_000;
/// Runs are tallied in waves of this many, so that memory does not grow with their number.
const WAVE: u64 = 1024;
/// Fewer runs than this are over before threads would repay their start.
const FEW_RUNS: u64 = 8;

/// The settings of a genetic search.
#[derive(Clone, Debug)]
#[must_use = "nothing evolves until `run` is called"]
pub struct Evolution {
    puzzle: Puzzle,
    parameters: Parameters,
    runs: u64,
    seed: u64,
    threads: usize,
}

impl Evolution {
    /// A search of `puzzle` with the default settings.
    pub fn new(puzzle: &Puzzle) -> Self {
        let parameters = Parameters { generations: 2000, pool: 100, cutoff: 34, cataclysm: 400, deadline: None };
        Self { puzzle: puzzle.clone(), parameters, runs: 100, seed: 0, threads: 1 }
    }

    /// How many times to start from nothing. The default is 100.
    pub fn runs(self, runs: u64) -> Self {
        Self { runs, ..self }
    }

    /// The generations after which a run has failed. The default is 2,000.
    pub fn generations(mut self, generations: u64) -> Self {
        self.parameters.generations = generations;
        self
    }

    /// The candidates in each generation. The default is 100.
    pub fn pool(mut self, size: usize) -> Self {
        self.parameters.pool = size;
        self
    }

    /// The rank, from 0, of the survivor whose score the next generation must match. The default is 34.
    pub fn cutoff(mut self, rank: usize) -> Self {
        self.parameters.cutoff = rank;
        self
    }

    /// The generations from one cataclysm to the next, or 0 for none. The default is 400.
    pub fn cataclysm(mut self, period: u64) -> Self {
        self.parameters.cataclysm = period;
        self
    }

    /// The seed of the random numbers. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Stops at this moment, with the runs that have ended by then.
    pub fn deadline(mut self, deadline: Instant) -> Self {
        self.parameters.deadline = Some(deadline);
        self
    }

    /// Shares the runs among this many threads, or as for a search if 0. The outcome stays the same.
    /// Needs the feature `parallel`.
    #[cfg(feature = "parallel")]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Does the runs, and tallies them.
    ///
    /// # Errors
    ///
    /// If the settings make no sense, or the puzzle has an objective.
    pub fn run(&self) -> Result<Outcome, EvolveError> {
        self.run_reporting(|| ())
    }

    /// Like [`run`](Self::run), and calls `after_each_run` from whichever thread did the run.
    ///
    /// # Errors
    ///
    /// If the settings make no sense, or the puzzle has an objective.
    pub fn run_reporting(&self, after_each_run: impl Fn() + Sync) -> Result<Outcome, EvolveError> {
        self.validate()?;
        let genes = Genes::new(figure_of(&self.puzzle));
        let scorer = Scorer::new(&self.puzzle);
        let workers = Workers::new(if self.runs < FEW_RUNS { 1 } else { self.threads });
        let mut outcome = Outcome::default();
        for first in (0..self.runs).step_by(WAVE as usize) {
            let ends = workers.map(0..WAVE.min(self.runs - first) as usize, |run| {
                self.parameters.check_deadline()?;
                let end =
                    Population::new(&genes, &scorer, self.parameters, self.seed, first + run as u64).evolve(|_| ());
                after_each_run();
                end
            });
            for end in ends {
                outcome.add(&self.puzzle, end);
            }
            if outcome.timed_out() {
                break;
            }
        }
        Ok(outcome)
    }

    /// Replays one of the runs, counting from 0, and gives `observe` the best error of each generation in turn.
    /// That is infinite where no candidate keeps the rules.
    ///
    /// # Errors
    ///
    /// If the settings make no sense, or the puzzle has an objective.
    pub fn replay(&self, run: u64, observe: impl FnMut(f64)) -> Result<(), EvolveError> {
        self.validate()?;
        let genes = Genes::new(figure_of(&self.puzzle));
        let scorer = Scorer::new(&self.puzzle);
        // What was observed before any deadline is all that a replay gives.
        _ = Population::new(&genes, &scorer, self.parameters, self.seed, run).evolve(observe);
        Ok(())
    }

    fn validate(&self) -> Result<(), EvolveError> {
        let Parameters { generations, pool, cutoff, cataclysm, .. } = self.parameters;
        let largest = MAX_POOL.min(MAX_POOL_DIGITS / figure_of(&self.puzzle).domains.len().max(1));
        let message = if self.runs == 0 || generations == 0 {
            "there must be at least one run and one generation".into()
        } else if !(2..=largest).contains(&pool) {
            format!("the pool must hold from 2 to {largest} candidates, not {pool}")
        } else if cutoff >= pool - 1 {
            format!(
                "a cutoff rank of {cutoff} leaves no room for mutants in a pool of {pool}; set the cutoff to {} or less",
                pool - 2
            )
        } else if cataclysm == 1 {
            "a cataclysm in every generation leaves nothing to evolve; use 0 for never".into()
        } else if self.puzzle.objective().is_some() {
            "evolution can never show that a value is the best, so it takes no `maximize` or `minimize`".into()
        } else {
            return Ok(());
        };
        Err(EvolveError(message))
    }
}

/// Settings that make no sense. It displays the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EvolveError(String);

impl fmt::Display for EvolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for EvolveError {}
