//! `verbal check`

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use clap::Args;
use verbal::PuzzleBuilder;
use verbal::SearchErrorKind;

use crate::arguments::{Effort, RuleFlags};
use crate::console::{BAD, Console, GOOD, Report, counted};
use crate::failure::{Result, Status};
use crate::input::{Item, Source};
use crate::json::{self, Stop};
use crate::pipeline::{Allowance, Pipeline, Task};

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
    if options.json {
        console.promise_plain_text();
    }
    let checker = Checker { as_json: options.json, rules: options.rules.builder()?, tally: Default::default() };
    let mut pipeline = Pipeline::new(&checker, &options.effort, console);
    let read = if options.system { Pipeline::read_system } else { Pipeline::read };
    options.files.iter().try_for_each(|path| read(&mut pipeline, Source::at(path)))?;
    let status = pipeline.status();
    if !options.json {
        let tally = checker.tally.map(AtomicU64::into_inner);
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
    tally: [AtomicU64; 4],
}

impl Task for Checker {
    fn run(&self, item: Item<'_>, allowance: &Allowance<'_>, report: &mut impl Report) -> io::Result<Option<Status>> {
        let status = self.check(item, allowance, report)?;
        Ok(status.inspect(|&status| _ = self.tally[status as usize].fetch_add(1, Relaxed)))
    }
}

impl Checker {
    fn check(&self, item: Item<'_>, allowance: &Allowance<'_>, report: &mut impl Report) -> io::Result<Option<Status>> {
        let puzzle = match allowance.parse(&item, &self.rules, report)? {
            Ok(puzzle) => puzzle,
            Err(error) if self.as_json => return json::fault(report, &item, &error).map(Some),
            Err(error) => return item.explain(&error, report).map(Some),
        };
        let expected = puzzle.expected_count().unwrap_or(1);
        let limit = expected.saturating_add(OVERSHOOT);
        let (count, stop) = match allowance.search(&puzzle).limit(limit).count() {
            Ok(count) => (count, (count == limit).then_some(Stop::Limit)),
            Err(error) if error.kind() == SearchErrorKind::StepLimit => return Ok(None),
            Err(error) => (error.found(), Some(Stop::Timeout)),
        };
        allowance.make_way();
        let (status, found) = match stop {
            None if count == expected => (Status::Success, ""),
            None => (Status::No, "found"),
            Some(Stop::Limit) => (Status::No, "found at least"),
            Some(Stop::Timeout) => (Status::GaveUp, "timed out after finding"),
        };
        if self.as_json {
            json::open(report, &puzzle, Some(&item))?;
            json::warnings(report, &puzzle)?;
            json::count(report, count, stop)?;
            write!(report, ", \"expected\": {expected}, \"ok\": {}", status == Status::Success)?;
            json::close(report)?;
        } else if status != Status::Success {
            let (expected, text) = (counted(expected, "solution"), puzzle.to_string().replace('\n', "\n    "));
            writeln!(report, "{}: {BAD}expected {expected}, {found} {count}{BAD:#}\n    {text}", item.place())?;
        }
        Ok(Some(status))
    }
}
