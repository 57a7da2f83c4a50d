//! `verbal check`

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use clap::Args;
use verbal::{PuzzleBuilder, SearchErrorKind, Tally};

use crate::allowance::Allowance;
use crate::arguments::{Effort, RuleFlags};
use crate::console::{Console, Report, counted};
use crate::failure::{Result, Status};
use crate::input::{Item, Source};
use crate::json::{self, Object};
use crate::pipeline::Pipeline;
use crate::style::{BAD, GOOD};
use crate::task::{Task, Unfinished};

/// A wrong count is reported exactly if it is within this of the expected one.
const OVERSHOOT: u64 = 10_000;

const MORE_HELP: &str = "\
A puzzle states its count in brackets: TWO + TWO = FOUR [solutions = 7]

Exit status, the first that applies: 2 bad input, 3 timed out, 1 a wrong count, else 0.";

#[derive(Args)]
#[command(after_help = MORE_HELP)]
pub struct Options {
    /// Files of puzzles; - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Read all the lines of a file as one puzzle
    #[arg(long)]
    system: bool,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    let checker = Checker { as_json: options.json, rules: options.rules.builder()?, by_status: Default::default() };
    let mut pipeline = Pipeline::new(&checker, &options.effort, console);
    let read = if options.system { Pipeline::read_system } else { Pipeline::read };
    options.files.iter().try_for_each(|path| read(&mut pipeline, Source::at(path)))?;
    let status = pipeline.status();
    if !options.json {
        let tally = checker.by_status.map(AtomicU64::into_inner);
        let kinds = tally
            .iter()
            .zip(["right", "wrong", "timed out", "faulty"])
            .filter(|&(&count, kind)| count > 0 || kind == "right");
        let kinds: Vec<String> = kinds.map(|(count, kind)| format!("{count} {kind}")).collect();
        let style = if status == Status::Success { GOOD } else { BAD };
        writeln!(console, "{style}{}: {}.{style:#}", counted(tally.iter().sum::<u64>(), "puzzle"), kinds.join(", "))?;
    }
    Ok(status)
}

struct Checker {
    as_json: bool,
    rules: PuzzleBuilder,
    /// The puzzles with each status.
    by_status: [AtomicU64; 4],
}

impl Task for Checker {
    fn run(&self, item: Item<'_>, allowance: &Allowance<'_>, report: &mut dyn Report) -> Result<Status, Unfinished> {
        let status = self.check(item, allowance, report)?;
        self.by_status[status as usize].fetch_add(1, Relaxed);
        Ok(status)
    }
}

impl Checker {
    fn check(&self, item: Item<'_>, allowance: &Allowance<'_>, report: &mut dyn Report) -> Result<Status, Unfinished> {
        let puzzle = match allowance.parse(&item, &self.rules, report)? {
            Ok(puzzle) => puzzle,
            Err(error) if self.as_json => return Ok(json::fault(report, &item, &error)?),
            Err(error) => return Ok(item.explain(&error, report)?),
        };
        let expected = puzzle.expected_count().unwrap_or(1);
        let tally = Tally::counting(&allowance.search(&puzzle).limit(expected.saturating_add(OVERSHOOT)));
        let count = tally.count();
        allowance.make_way();
        let (status, found) = match tally.failure() {
            Some(SearchErrorKind::StepLimit) => return Err(Unfinished::PutOff),
            Some(_) => (Status::GaveUp, "timed out after finding"),
            None if !tally.is_complete() => (Status::No, "found at least"),
            None if count == expected => (Status::Success, ""),
            None => (Status::No, "found"),
        };
        if self.as_json {
            let mut object = Object::of_puzzle(report, &puzzle, Some(&item))?;
            object.fields(&tally)?;
            object.field("expected", &expected)?;
            object.field("ok", &(status == Status::Success))?;
            object.close()?;
        } else if status != Status::Success {
            let expected = counted(expected, "solution");
            let text = puzzle.to_string().replace('\n', "\n    ");
            writeln!(report, "{}: {BAD}expected {expected}, {found} {count}{BAD:#}\n    {text}", item.place())?;
        }
        Ok(status)
    }
}
