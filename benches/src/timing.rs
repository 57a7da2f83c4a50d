//! What is timed for one puzzle, and for the puzzles of one file in turn.

use std::hint::black_box;
use std::time::Duration;

use anyhow::Result;
use verbal::{Puzzle, Solver, Strategy};

use crate::contestants::Contestants;
use crate::evolution;
use crate::record::{FamilyRecord, FirstSolution, Planning, PuzzleRecord, Search};
use crate::stopwatch::Stopwatch;

pub(crate) struct Timing<'a> {
    pub stopwatch: &'a mut Stopwatch,
    /// Criterion's name for the group of measurements.
    pub name: String,
}

impl Timing<'_> {
    /// Evolution is timed too, if it is given some `patience`.
    pub fn puzzle(&mut self, puzzle: &Contestants, patience: Option<Duration>) -> Result<PuzzleRecord> {
        let Contestants { subject, text, parsed, planned, columns, solutions } = puzzle;
        // A call that fell back runs another plan, and says nothing about this one.
        let columns_compiled = columns.as_ref().map(|_| &subject.columns).filter(|columns| columns.is_specialized());
        let builder = Puzzle::builder();
        Ok(PuzzleRecord {
            file: subject.file.into(),
            line: subject.line,
            puzzle: text.clone(),
            solutions: *solutions,
            specialized: subject.planned.is_specialized(),
            compiled: self.search("planned-compiled", puzzle, &subject.planned)?,
            planned_interpreted: self.search("planned-interpreted", puzzle, planned)?,
            columns_compiled: columns_compiled.map(|it| self.search("columns-compiled", puzzle, it)).transpose()?,
            columns_interpreted: columns
                .as_ref()
                .map(|it| self.search("columns-interpreted", puzzle, it))
                .transpose()?,
            scalar: self.search("scalar", puzzle, &subject.scalar)?,
            interpreted: self.search("generic", puzzle, parsed)?,
            parsed_and_interpreted: self.time("parsed", || puzzle.parse_and_count())?,
            reading: self.time("reading", || assert!(black_box(builder.normalize(text)).is_ok()))?,
            planning: Planning {
                planned: self.planning(parsed, Strategy::Planned)?,
                columns: self.planning(parsed, Strategy::Columns)?,
                generic: self.planning(parsed, Strategy::Generic)?,
            },
            explaining: self.time("explaining", || drop(black_box(parsed.explain())))?,
            first_solution: (*solutions > 0).then(|| self.first_solution(puzzle, patience)).transpose()?,
        })
    }

    pub fn family(&mut self, family: &[Contestants]) -> Result<FamilyRecord> {
        let mut time = |engine, task: fn(&Contestants)| {
            self.time(engine, || family.iter().for_each(task)).map(|seconds| seconds / family.len() as f64)
        };
        Ok(FamilyRecord {
            file: family[0].subject.file.into(),
            puzzles: family.len(),
            compiled: time("planned-compiled", |puzzle| puzzle.count(&puzzle.subject.planned))?,
            planned_interpreted: time("planned-interpreted", |puzzle| puzzle.count(&puzzle.planned))?,
            interpreted: time("generic", |puzzle| puzzle.count(&puzzle.parsed))?,
            parsed_and_interpreted: time("parsed", Contestants::parse_and_count)?,
        })
    }

    fn first_solution(&mut self, puzzle: &Contestants, patience: Option<Duration>) -> Result<FirstSolution> {
        Ok(FirstSolution {
            compiled: self.time("first-compiled", || assert!(puzzle.subject.planned.solve().is_some()))?,
            interpreted: self.time("first-generic", || assert!(puzzle.parsed.solve().is_some()))?,
            evolution: patience.map(|patience| evolution::measure(&puzzle.parsed, patience)).transpose()?.flatten(),
        })
    }

    fn search(&mut self, label: &str, puzzle: &Contestants, engine: &impl Solver) -> Result<Search> {
        let seconds = self.time(label, || puzzle.count(engine))?;
        Ok(Search { seconds, partial_assignments: engine.search().measure()?.steps() })
    }

    fn planning(&mut self, puzzle: &Puzzle, strategy: Strategy) -> Result<f64> {
        self.time(&format!("planning-{strategy}"), || assert!(black_box(puzzle.with_strategy(strategy)).is_ok()))
    }

    fn time(&mut self, label: &str, task: impl Fn()) -> Result<f64> {
        self.stopwatch.time(&self.name, label, task)
    }
}
