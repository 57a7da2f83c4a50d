//! Checks all the puzzles, and then times each of them and each family.

use std::{env, path::PathBuf, process::ExitCode, time::Duration};

use anyhow::{Result, bail};
use verbal::InstructionSet;
use verbal::generate::Kind;

use crate::contestants::{Contestants, Subject};
use crate::record::{EVENT_MARK, Event, FOLDER_VARIABLE, QUICK_VARIABLE};
use crate::stopwatch::Stopwatch;
use crate::timing::Timing;
use crate::{generation, growth};

/// The whole of a harness's `main`. `growing` has the puzzles of `benches/growth`, if they are wanted.
pub fn main(subjects: &'static [Subject], growing: &'static [Subject]) -> ExitCode {
    let folder = env::var_os(FOLDER_VARIABLE).map(PathBuf::from);
    let is_quick = env::var_os(QUICK_VARIABLE).is_some();
    let mut harness = Harness {
        is_reporting: folder.is_some(),
        stopwatch: Stopwatch::new(folder, is_quick),
        patience: Duration::from_millis(if is_quick { 100 } else { 1000 }),
    };
    match harness.run(subjects, growing) {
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
    /// How long one search by columns, or one run of evolution, may take.
    patience: Duration,
}

impl Harness {
    fn run(&mut self, subjects: &'static [Subject], growing: &'static [Subject]) -> Result<()> {
        let mut puzzles = Vec::new();
        let mut mistakes = Vec::new();
        for subject in subjects {
            match Contestants::check(subject, self.patience) {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(mistake) => mistakes.push(mistake.to_string()),
            }
        }
        if !mistakes.is_empty() {
            bail!("{}", mistakes.join("\n"));
        }
        self.report(&Event::Started { instruction_set: InstructionSet::best().to_string() })?;
        let patience = self.is_reporting.then_some(self.patience);
        for (number, family) in puzzles.chunk_by(|a, b| a.subject.file == b.subject.file).enumerate() {
            // Criterion makes a folder of each name, so it must be plain, short and unique.
            let plain = family[0].subject.file.chars().take_while(|&c| c != '.').filter(char::is_ascii_alphanumeric);
            let name = format!("{number}-{}", plain.take(30).collect::<String>().to_lowercase());
            for puzzle in family {
                let record = self.timing(format!("{name}-line-{}", puzzle.subject.line)).puzzle(puzzle, patience)?;
                self.report(&Event::Puzzle(Box::new(record)))?;
            }
            let record = self.timing(format!("{name}-in-turn")).family(family)?;
            self.report(&Event::Family(record))?;
        }
        for subject in growing {
            let record = growth::measure(&mut self.stopwatch, &Contestants::check(subject, self.patience)?)?;
            self.report(&Event::Growth(record))?;
        }
        for &kind in Kind::ALL.iter().filter(|_| self.is_reporting) {
            self.report(&Event::Generation(generation::measure(kind, 5 * self.patience)?))?;
        }
        Ok(())
    }

    fn timing(&mut self, name: String) -> Timing<'_> {
        Timing { stopwatch: &mut self.stopwatch, name }
    }

    fn report(&self, event: &Event) -> Result<()> {
        if self.is_reporting {
            println!("{EVENT_MARK}{}", serde_json::to_string(event)?);
        }
        Ok(())
    }
}
