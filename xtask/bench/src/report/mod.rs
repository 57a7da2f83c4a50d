//! The results of a run, and the forms that they are published in.

mod baseline;
mod chart;
mod growth;
mod page;
mod summary;
mod table;
mod tables;
mod units;

use std::io::{self, Write};
use std::{fs, path::Path};

use anyhow::{Context, Result};
use serde::Serialize;
use verbal_benches::record::{FamilyRecord, GenerationRecord, GrowthRecord, PuzzleRecord};

pub use self::baseline::Baseline;
use self::summary::TwoByTwo;
use self::table::Table;
use crate::build_cost::{BuildCost, BuildCosts};
use crate::harness::Measured;

const NO_COMPARISON: &str = "No puzzle here was both compiled and quick enough by columns, so there is no two-by-two.";

#[derive(Serialize)]
pub struct Report {
    processor: Option<String>,
    instruction_set: String,
    compiler: String,
    quick: bool,
    /// How many times as long as the planned search, compiled, each other takes.
    geometric_means: Vec<Mean>,
    puzzles: Vec<Row>,
    families: Vec<FamilyRecord>,
    generation: Vec<GenerationRecord>,
    growth: Vec<GrowthRecord>,
}

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    record: PuzzleRecord,
    crypt_seconds: Option<f64>,
    /// That of the planned search. A quick run measures only some puzzles.
    build: Option<BuildCost>,
    builds: Option<BuildCosts>,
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

const ENGINES: [Engine; 8] = [
    ("planned, compiled", |row| Some(row.record.compiled.seconds)),
    ("planned, interpreted", |row| Some(row.record.planned_interpreted.seconds)),
    ("columns, compiled", |row| Some(row.record.columns_compiled?.seconds)),
    ("columns, interpreted", |row| Some(row.record.columns_interpreted?.seconds)),
    ("parsed each time", |row| Some(row.record.parsed_and_interpreted)),
    ("Crypt", |row| row.crypt_seconds),
    ("scalar", |row| Some(row.record.scalar.seconds)),
    ("generic", |row| Some(row.record.interpreted.seconds)),
];

impl Row {
    pub fn new(record: PuzzleRecord, builds: Option<BuildCosts>, crypt_seconds: Option<f64>) -> Self {
        let build = builds.as_ref().map(|builds| builds["planned"]);
        let saved = record.interpreted.seconds - record.compiled.seconds;
        let break_even =
            build.filter(|_| record.specialized && saved > 0.0).map(|it| (it.release_seconds / saved).ceil());
        Self { record, crypt_seconds, build, builds, break_even }
    }

    /// The puzzle on one short line.
    fn title(&self) -> String {
        let title = units::one_line(&self.record.puzzle);
        if self.record.specialized { title } else { title + " (fell back)" }
    }

    fn times_compiled(&self, seconds: Option<f64>) -> Option<f64> {
        seconds.map(|seconds| seconds / self.record.compiled.seconds)
    }
}

impl Report {
    /// `puzzles` stand for those of `measured`, with what the harness cannot measure added.
    pub fn new(measured: Measured, puzzles: Vec<Row>, compiler: String, quick: bool) -> Self {
        let Measured { instruction_set, families, generation, growth, .. } = measured;
        let mean = |&(engine, seconds): &Engine| {
            let ratios: Vec<f64> = puzzles.iter().filter_map(|row| row.times_compiled(seconds(row))).collect();
            Some(Mean { engine, puzzles: ratios.len(), ratio: units::geometric_mean(ratios)? })
        };
        let geometric_means = ENGINES[1..].iter().filter_map(mean).collect();
        Self {
            processor: processor(),
            instruction_set,
            compiler,
            quick,
            geometric_means,
            puzzles,
            families,
            generation,
            growth,
        }
    }

    /// Writes the files into `folder`, and prints the tables.
    pub fn publish(&self, folder: &Path, baseline: Option<&Baseline>) -> Result<()> {
        let lead = TwoByTwo::of(self);
        let sentence = lead.as_ref().map_or(NO_COMPARISON.into(), TwoByTwo::sentence);
        let lead = lead.as_ref().map(TwoByTwo::table);
        let summaries =
            [summary::searches(self), summary::means(self), summary::families(self), summary::generation(self)];
        let results = serde_json::to_value(self)?;
        let changes = baseline.map(|baseline| baseline.compare(&results));
        let details: Vec<Table> = tables::all(self).into_iter().chain(changes).collect();
        let files = [
            ("results.json", serde_json::to_string_pretty(self)?),
            ("families.svg", chart::by_family(self)?),
            ("index.html", page::render(self, lead.as_ref(), &sentence, &summaries, &details)?),
        ];
        let growth = self.growth_chart()?.map(|svg| ("growth.svg", svg));
        for (name, text) in files.into_iter().chain(growth) {
            fs::write(folder.join(name), text).with_context(|| format!("cannot write to {}", folder.display()))?;
        }
        // The sentence also ends the output, because the tables scroll its start away.
        let sentence = textwrap::fill(&sentence, table::TEXT_WIDTH) + "\n";
        let rest = summaries.iter().chain(&details).map(Table::to_string);
        let parts = lead.iter().map(Table::to_string).chain([sentence.clone()]).chain(rest).chain([sentence]);
        let parts = parts.collect::<Vec<_>>().join("\n");
        let page = folder.join("index.html");
        let printed = writeln!(io::stdout(), "\n{parts}\n{}\nSee {}", self.setting(), page.display());
        Ok(printed.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })?)
    }

    fn growth_chart(&self) -> Result<Option<String>> {
        (!self.growth.is_empty()).then(|| growth::draw(&self.growth)).transpose()
    }

    fn setting(&self) -> String {
        let length = if self.quick { "short measurements" } else { "full measurements" };
        let Self { processor, instruction_set, compiler, .. } = self;
        let processor = processor.as_deref().unwrap_or(std::env::consts::ARCH);
        format!("{processor}; instruction set: {instruction_set}; {compiler}; {length}; every count checked.")
    }
}

/// Its name, where the system tells it as Linux does.
fn processor() -> Option<String> {
    let facts = fs::read_to_string("/proc/cpuinfo").ok()?;
    Some(facts.lines().find_map(|line| line.strip_prefix("model name"))?.trim_start_matches(['\t', ' ', ':']).into())
}
