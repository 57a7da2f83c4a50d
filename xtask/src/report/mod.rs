//! The results of a run, and the forms that they are published in.

mod chart;
mod page;
mod table;
mod tables;
mod units;

use std::io::{self, Write};
use std::{fs, path::Path};

use anyhow::{Context, Result};
use serde::Serialize;
use verbal_benches::record::{FamilyRecord, PuzzleRecord};

use crate::build_cost::BuildCost;

#[derive(Serialize)]
pub struct Report {
    instruction_set: String,
    compiler: String,
    quick: bool,
    /// How many times as long as the compiled search each other takes.
    geometric_means: Vec<Mean>,
    puzzles: Vec<Row>,
    families: Vec<FamilyRecord>,
}

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    record: PuzzleRecord,
    crypt_seconds: Option<f64>,
    build: BuildCost,
    /// The solves after which the release build has paid for itself, against parsing once and interpreting.
    break_even: Option<f64>,
}

#[derive(Serialize)]
struct Mean {
    engine: &'static str,
    ratio: f64,
    /// The puzzles that it ran.
    puzzles: usize,
}

/// The name of each engine, and the seconds that it takes to find all of a puzzle's solutions.
type Engine = (&'static str, fn(&Row) -> Option<f64>);

const ENGINES: [Engine; 5] = [
    ("compiled", |row| Some(row.record.compiled.seconds)),
    ("interpreted", |row| Some(row.record.interpreted.seconds)),
    ("parsed and interpreted", |row| Some(row.record.parsed_and_interpreted)),
    ("textbook", |row| row.record.textbook.map(|search| search.seconds)),
    ("Crypt", |row| row.crypt_seconds),
];

impl Row {
    pub fn new(record: PuzzleRecord, build: BuildCost, crypt_seconds: Option<f64>) -> Self {
        let saved = record.interpreted.seconds - record.compiled.seconds;
        let break_even = (record.specialized && saved > 0.0).then(|| (build.release_seconds / saved).ceil());
        Self { record, crypt_seconds, build, break_even }
    }

    /// The puzzle on one short line.
    fn title(&self) -> String {
        let rows = self.record.puzzle.lines().map(str::trim).filter(|row| !row.starts_with("--"));
        let title = units::abridged(&rows.collect::<Vec<_>>().join(" | "), 36);
        if self.record.specialized { title } else { title + " (fell back)" }
    }

    fn times_compiled(&self, seconds: Option<f64>) -> Option<f64> {
        seconds.map(|seconds| seconds / self.record.compiled.seconds)
    }
}

impl Report {
    pub fn new(
        instruction_set: String,
        compiler: String,
        quick: bool,
        puzzles: Vec<Row>,
        families: Vec<FamilyRecord>,
    ) -> Self {
        let mean = |&(engine, seconds): &Engine| {
            let ratios: Vec<f64> = puzzles.iter().filter_map(|row| row.times_compiled(seconds(row))).collect();
            Some(Mean { engine, puzzles: ratios.len(), ratio: units::geometric_mean(ratios)? })
        };
        let geometric_means = ENGINES[1..].iter().filter_map(mean).collect();
        Self { instruction_set, compiler, quick, geometric_means, puzzles, families }
    }

    /// Writes the files into `folder`, and prints the tables.
    pub fn publish(&self, folder: &Path) -> Result<()> {
        let tables = tables::all(self);
        let files = [
            ("results.json", serde_json::to_string_pretty(self)?),
            ("families.svg", chart::by_family(self)?),
            ("index.html", page::render(self, &tables)?),
        ];
        for (name, text) in files {
            fs::write(folder.join(name), text).with_context(|| format!("cannot write to {}", folder.display()))?;
        }
        let tables: Vec<String> = tables.iter().rev().map(ToString::to_string).collect();
        let page = folder.join("index.html");
        let printed = writeln!(io::stdout(), "\n{}\n{}\nSee {}", tables.join("\n"), self.setting(), page.display());
        Ok(printed.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })?)
    }

    fn setting(&self) -> String {
        let length = if self.quick { "short measurements" } else { "full measurements" };
        format!("Instruction set: {}; {}; {length}; every count checked.", self.instruction_set, self.compiler)
    }

    /// The engines that ran any puzzle.
    fn engines(&self) -> Vec<Engine> {
        let has_run =
            |&(name, seconds): &Engine| name != "Crypt" || self.puzzles.iter().any(|row| seconds(row).is_some());
        ENGINES.into_iter().filter(has_run).collect()
    }
}
