//! Times the genetic search. Its runs differ too widely, and fail too often, for criterion's statistics.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use verbal::evolve::Evolution;
use verbal::{Puzzle, Solution};

use crate::record::EvolutionRecord;

const MAX_RUNS: u64 = 100;
/// A two-hundredth of the generations of a run that fails.
const TRIAL_GENERATIONS: u64 = 10;

/// Runs with the default settings until `patience` is used up. There is nothing if one run might take longer, or
/// the puzzle has an objective, which evolution does not take.
pub(crate) fn measure(puzzle: &Puzzle, patience: Duration) -> Result<Option<EvolutionRecord>> {
    if puzzle.objective().is_some() {
        return Ok(None);
    }
    let evolution = Evolution::new(puzzle).runs(1);
    let start = Instant::now();
    evolution.clone().generations(TRIAL_GENERATIONS).run()?;
    if start.elapsed() * 200 > patience {
        return Ok(None);
    }
    let mut runs = 0;
    let mut successes = 0;
    let mut spent = Duration::ZERO;
    while runs < MAX_RUNS && spent < patience {
        let start = Instant::now();
        let outcome = evolution.clone().seed(runs).run()?;
        spent += start.elapsed();
        ensure!(outcome.found().all(|(found, _)| solves(puzzle, found)), "evolution is wrong about {puzzle}");
        (runs, successes) = (runs + 1, successes + 1 - outcome.failures());
    }
    let seconds = (successes > 0).then(|| spent.as_secs_f64() / successes as f64);
    Ok(Some(EvolutionRecord { runs, successes, seconds }))
}

fn solves(puzzle: &Puzzle, solution: &Solution) -> bool {
    let search = solution.iter().fold(puzzle.search(), |search, (letter, digit)| search.given(letter, digit));
    let unknowns = solution.unknowns().iter().enumerate();
    unknowns.fold(search, |search, (index, &digit)| search.given_unknown(index, digit)).count() == Ok(1)
}
