//! Counts the solutions of many puzzles at once.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::prelude::*;
use verbal::PuzzleBuilder;

use crate::errors::{parse_error, search_error};
use crate::puzzle::Puzzle;
use crate::rules::{Rules, doubts};
use crate::worker::{self, Deadline};

/// More threads than this only cost memory.
const MAX_THREADS: usize = 1024;

#[derive(FromPyObject)]
pub enum Item {
    Text(String),
    Puzzle(Py<Puzzle>),
}

struct Counted {
    solutions: u64,
    doubts: Vec<String>,
}

/// The counts, and the doubts about any of the texts.
#[pyfunction]
pub fn count_all(
    py: Python<'_>,
    items: Vec<Item>,
    rules: &Rules,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<(Vec<u64>, Vec<String>)> {
    let builder = rules.0.clone();
    let counted = worker::run(py, Deadline::after(timeout)?, move |is_unwanted| {
        // Rayon's shared pool would not survive a fork, which is how `multiprocessing` often starts.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.min(MAX_THREADS)).build();
        let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
        pool.install(|| count_each(&items, &builder, is_unwanted))
    })?;
    let counts = counted.iter().map(|one| one.solutions).collect();
    Ok((counts, counted.into_iter().flat_map(|one| one.doubts).collect()))
}

/// Of several faults it gives the first, whichever thread meets one soonest.
fn count_each(items: &[Item], builder: &PuzzleBuilder, is_unwanted: &AtomicBool) -> PyResult<Vec<Counted>> {
    let wanted = AtomicUsize::new(items.len());
    let count_if_wanted = |(index, item)| {
        let is_wanted = index < wanted.load(Relaxed);
        is_wanted
            .then(|| count(index, item, builder, is_unwanted).inspect_err(|_| _ = wanted.fetch_min(index, Relaxed)))
    };
    // Puzzles differ widely in cost, so runs of them must stay short enough to steal.
    let results: Vec<_> = items.par_iter().enumerate().with_max_len(16).map(count_if_wanted).collect();
    results.into_iter().flatten().collect()
}

fn count(index: usize, item: &Item, builder: &PuzzleBuilder, is_unwanted: &AtomicBool) -> PyResult<Counted> {
    let place = || format!("texts[{index}]: ");
    let count =
        |puzzle: &verbal::Puzzle| puzzle.search().threads(0).cancel_flag(is_unwanted).count().map_err(search_error);
    match item {
        Item::Puzzle(puzzle) => Ok(Counted { solutions: count(&puzzle.get().0)?, doubts: Vec::new() }),
        Item::Text(text) => {
            let puzzle = builder.parse(text).map_err(|error| parse_error(&place(), &error))?;
            let doubts = doubts(builder, &puzzle).iter().map(|doubt| place() + doubt).collect();
            Ok(Counted { solutions: count(&puzzle)?, doubts })
        }
    }
}
