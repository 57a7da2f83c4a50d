//! What the harness measures. Times are medians, in seconds.
#![allow(missing_docs)]

use serde::{Deserialize, Serialize};

/// Names the folder that the harness keeps criterion's files in, and has it report each [`Event`].
pub const FOLDER_VARIABLE: &str = "VERBAL_BENCH_FOLDER";
/// Set for short measurements.
pub const QUICK_VARIABLE: &str = "VERBAL_BENCH_QUICK";
/// Starts each line of standard output that is an [`Event`] in JSON. The other lines are criterion's.
pub const EVENT_MARK: &str = "verbal-bench: ";

#[derive(Debug, Serialize, Deserialize)]
pub enum Event {
    Started { instruction_set: String },
    Puzzle(Box<PuzzleRecord>),
    Family(FamilyRecord),
    Generation(GenerationRecord),
    Growth(GrowthRecord),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct PuzzleRecord {
    pub file: String,
    pub line: usize,
    pub puzzle: String,
    pub solutions: u64,
    /// It is false if `verbal!` fell back to the interpreter.
    pub specialized: bool,
    /// The planned search.
    pub compiled: Search,
    pub planned_interpreted: Search,
    /// There is none if it was too slow, or fell back.
    pub columns_compiled: Option<Search>,
    /// There is none if it was too slow.
    pub columns_interpreted: Option<Search>,
    pub scalar: Search,
    /// The generic search: the interpreter, on the plan that parsing makes.
    pub interpreted: Search,
    pub parsed_and_interpreted: f64,
    pub reading: f64,
    pub planning: Planning,
    pub explaining: f64,
    /// There is none if the puzzle has no solution.
    pub first_solution: Option<FirstSolution>,
}

/// The time to make each kind of plan, for a puzzle that has been read.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Planning {
    pub planned: f64,
    pub columns: f64,
    pub generic: f64,
}

/// A search for all the solutions.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Search {
    pub seconds: f64,
    pub partial_assignments: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FirstSolution {
    pub compiled: f64,
    pub interpreted: f64,
    /// There is none if it was too slow.
    pub evolution: Option<EvolutionRecord>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct EvolutionRecord {
    pub runs: u64,
    pub successes: u64,
    /// The time of all the runs, over the successes.
    pub seconds: Option<f64>,
}

/// The mean for a puzzle when those of one file take turns, so that none has the branch predictor to itself.
#[derive(Debug, Serialize, Deserialize)]
pub struct FamilyRecord {
    pub file: String,
    pub puzzles: usize,
    pub compiled: f64,
    pub planned_interpreted: f64,
    pub interpreted: f64,
    pub parsed_and_interpreted: f64,
}

/// One run of the generator, for one kind of puzzle.
#[derive(Debug, Serialize, Deserialize)]
pub struct GenerationRecord {
    pub kind: String,
    pub puzzles: usize,
    pub candidates: u64,
    pub seconds: f64,
}

/// The time of each search to find all solutions of one puzzle, in a series of growing size.
#[derive(Debug, Serialize, Deserialize)]
pub struct GrowthRecord {
    /// `letters`, `base` or `length`.
    pub varies: String,
    pub size: usize,
    pub puzzle: String,
    pub planned: f64,
    /// There is none if it was too slow.
    pub columns: Option<f64>,
    pub scalar: f64,
    pub generic: f64,
}
