//! Where the steps of a search go.

use serde::Serialize;
use tsify::{Ts, Tsify};
use verbal::stats::{LevelStats, Tracer};
use verbal::{Puzzle, Strategy};
use verbal_web::Source;
use wasm_bindgen::prelude::*;

/// A longer search is not followed to its end. This many steps take about a second.
const MAX_STEPS: u64 = 3_000_000;

/// The counts of the searches that the page compares.
#[derive(Serialize, Tsify)]
pub struct Comparison {
    searches: Vec<Counts>,
}

/// The counts of one search.
#[derive(Serialize, Tsify)]
pub struct Counts {
    search: String,
    levels: Vec<Level>,
    /// Why it has none.
    obstacle: Option<String>,
}

/// The counts of one loop.
#[derive(Serialize, Tsify)]
pub struct Level {
    name: String,
    /// The letters that are computed within it.
    computed: Vec<String>,
    is_loop: bool,
    tried: f64,
    kept: f64,
    cut: Vec<Cut>,
}

/// The digits that one kind of check cut.
#[derive(Serialize, Tsify)]
pub struct Cut {
    check: String,
    meaning: String,
    digits: f64,
}

/// The counts of the search by columns, and of the planned one.
#[wasm_bindgen]
pub fn compare(source: &Ts<Source>) -> Result<Ts<Comparison>, JsError> {
    let puzzle = Source::puzzle_of(source)?;
    let counts = |strategy: Strategy| {
        let levels = levels(&puzzle, strategy);
        Counts {
            search: strategy.to_string(),
            obstacle: levels.as_ref().err().cloned(),
            levels: levels.unwrap_or_default(),
        }
    };
    Ok(Comparison { searches: [Strategy::Columns, Strategy::Planned].map(counts).into() }.into_ts()?)
}

fn levels(puzzle: &Puzzle, strategy: Strategy) -> Result<Vec<Level>, String> {
    let tracer = Tracer::new(puzzle, strategy).map_err(|error| error.message().to_owned())?;
    let too_long =
        |_| format!("it takes over {} million steps, which are too many to count here", MAX_STEPS / 1_000_000);
    let stats = tracer.stats(&puzzle.search().max_steps(MAX_STEPS)).map_err(too_long)?;
    Ok(stats.levels().iter().map(level).collect())
}

fn level(level: &LevelStats) -> Level {
    let cut = level.cut().map(|(check, digits)| Cut {
        check: check.to_string(),
        meaning: check.meaning().into(),
        digits: digits as f64,
    });
    Level {
        name: level.name().into(),
        computed: level.computed().map(String::from).collect(),
        is_loop: level.is_loop(),
        tried: level.tried() as f64,
        kept: level.kept() as f64,
        cut: cut.collect(),
    }
}
