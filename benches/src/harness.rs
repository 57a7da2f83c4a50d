//! Checks all the puzzles, and then times each of them and each family.

use std::{env, path::PathBuf, process::ExitCode, time::Duration};

use anyhow::{Result, bail};
use verbal::InstructionSet;
use verbal::Solver;

use crate::contestants::{Contestants, Subject};
use crate::evolution;
use crate::record::{
    EVENT_MARK, Event, FOLDER_VARIABLE, FamilyRecord, FirstSolution, PuzzleRecord, QUICK_VARIABLE, Search,
};
use crate::stopwatch::Stopwatch;

/// The whole of a harness's `main`.
pub fn main(subjects: &'static [Subject]) -> ExitCode {
    let (folder, is_quick) = (env::var_os(FOLDER_VARIABLE).map(PathBuf::from), env::var_os(QUICK_VARIABLE).is_some());
    let mut harness = Harness {
        is_reporting: folder.is_some(),
        stopwatch: Stopwatch::new(folder, is_quick),
        patience: Duration::from_millis(if is_quick { 100 } else { 1000 }),
    };
    match harness.run(subjects) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

struct Harness {
    stopwatch: Stopwatch,
    is_reporting: bool,
    /// How long one search of a baseline may take.
    patience: Duration,
}

impl Harness {
    fn run(&mut self, subjects: &'static [Subject]) -> Result<()> {
        let (mut puzzles, mut mistakes) = (Vec::new(), Vec::new());
        for subject in subjects {
            match Contestants::check(subject) {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(mistake) => mistakes.push(mistake.to_string()),
            }
        }
        if !mistakes.is_empty() {
            bail!("{}", mistakes.join("\n"));
        }
        self.report(&Event::Started { instruction_set: InstructionSet::best().to_string() })?;
        for (number, family) in puzzles.chunk_by(|a, b| a.subject.file == b.subject.file).enumerate() {
            // Criterion makes a folder of each name, so it must be plain, short and unique.
            let plain = family[0].subject.file.chars().take_while(|&c| c != '.').filter(char::is_ascii_alphanumeric);
            let name = format!("{number}-{}", plain.take(30).collect::<String>().to_lowercase());
            for puzzle in family {
                let record = self.time_puzzle(&format!("{name}-line-{}", puzzle.subject.line), puzzle)?;
                self.report(&Event::Puzzle(Box::new(record)))?;
            }
            let record = self.time_family(&format!("{name}-in-turn"), family)?;
            self.report(&Event::Family(record))?;
        }
        Ok(())
    }

    fn time_puzzle(&mut self, name: &str, puzzle: &Contestants) -> Result<PuzzleRecord> {
        let Contestants { subject, parsed, solutions, .. } = puzzle;
        let mut time = |engine, task: &dyn Fn()| self.stopwatch.time(name, engine, task);
        let search = |seconds, solver: &dyn Solver| Search {
            seconds,
            partial_assignments: solver.search().measure().map_or(0, |measured| measured.steps()),
        };
        let compiled = search(time("compiled", &|| puzzle.count_compiled())?, &subject.compiled);
        let interpreted = search(time("interpreted", &|| puzzle.count_interpreted())?, parsed);
        let parsed_and_interpreted = time("parsed", &|| puzzle.parse_and_count())?;
        let mut first_solution = None;
        if *solutions > 0 {
            first_solution = Some(FirstSolution {
                compiled: time("first-compiled", &|| assert!(subject.compiled.solve().is_some()))?,
                interpreted: time("first-interpreted", &|| assert!(parsed.solve().is_some()))?,
                evolution: if self.is_reporting { evolution::measure(parsed, self.patience)? } else { None },
            });
        }
        Ok(PuzzleRecord {
            file: subject.file.into(),
            line: subject.line,
            puzzle: puzzle.text.clone(),
            solutions: *solutions,
            specialized: subject.compiled.is_specialized(),
            compiled,
            interpreted,
            parsed_and_interpreted,
            textbook: None,
            first_solution,
        })
    }

    fn time_family(&mut self, name: &str, family: &[Contestants]) -> Result<FamilyRecord> {
        let mut time = |engine, task: fn(&Contestants)| {
            let seconds = self.stopwatch.time(name, engine, || family.iter().for_each(task));
            seconds.map(|seconds| seconds / family.len() as f64)
        };
        Ok(FamilyRecord {
            file: family[0].subject.file.into(),
            puzzles: family.len(),
            compiled: time("compiled", Contestants::count_compiled)?,
            interpreted: time("interpreted", Contestants::count_interpreted)?,
            parsed_and_interpreted: time("parsed", Contestants::parse_and_count)?,
        })
    }

    fn report(&self, event: &Event) -> Result<()> {
        if self.is_reporting {
            println!("{EVENT_MARK}{}", serde_json::to_string(event)?);
        }
        Ok(())
    }
}
