//! `verbal evolve`

mod plot;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use verbal::evolve::{Evolution, Outcome};
use verbal::{Cell, Puzzle, Solution};

use crate::arguments::{RuleFlags, Threads, seconds};
use crate::console::{Console, counted};
use crate::deadline::Deadline;
use crate::failure::{Failure, Result, Status};
use crate::input::Item;
use crate::json::{self, Object};
use crate::output::{Format, OutputFile};
use crate::progress::Meter;

const SETTINGS: [(&str, u64); 5] =
    [("runs", 100), ("generations", 2000), ("pool", 100), ("cutoff", 34), ("cataclysm", 400)];

const MORE_HELP: &str = "\
Evolution can find solutions, but never shows that there are none, or no more. Use `verbal solve` for that.

Exit status: 2 bad input, 3 timed out or every run failed, else 0.";

#[derive(Args)]
#[command(after_help = MORE_HELP)]
pub struct Options {
    /// The puzzle, in quotes
    #[arg(default_value = "SEND + MORE = MONEY")]
    puzzle: String,
    /// Runs, generations, pool, cutoff and cataclysm, in that order; 0 means the default
    #[arg(value_name = "NUMBER", num_args = 0..=5)]
    numbers: Vec<u64>,
    /// How many times to start from nothing [default: 100]
    #[arg(long, value_name = "N")]
    runs: Option<u64>,
    /// The generations after which a run has failed [default: 2000]
    #[arg(long, value_name = "N")]
    generations: Option<u64>,
    /// The candidates in each generation [default: 100]
    #[arg(long, value_name = "N")]
    pool: Option<u64>,
    /// The rank, from 0, of the survivor whose score the next generation must match [default: 34]
    #[arg(long, value_name = "RANK")]
    cutoff: Option<u64>,
    /// The generations between cataclysms; 0 for never [default: 400]
    #[arg(long, value_name = "N")]
    cataclysm: Option<u64>,
    /// Makes the output repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Draw the best error by generation, for the first few runs
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Stop after this long, and tally the runs that have ended
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Print the tally as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Options {
    fn settings(&self) -> Result<[u64; 5]> {
        let flags = [self.runs, self.generations, self.pool, self.cutoff, self.cataclysm];
        let mut settings = [0; 5];
        for (at, (name, default)) in SETTINGS.into_iter().enumerate() {
            settings[at] = match (flags[at], self.numbers.get(at).copied().filter(|&number| number != 0)) {
                (Some(flag), Some(number)) if flag != number => {
                    return Err(Failure::Input(format!(
                        "--{name} is {flag}, but its plain argument is {number}; keep only one"
                    )));
                }
                (flag, number) => flag.or(number).unwrap_or(default),
            };
        }
        Ok(settings)
    }
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    let item = Item::argument(&options.puzzle);
    let deadline = Deadline::after(options.timeout);
    let plot_file = options.plot.as_deref().map(|path| OutputFile::new(path, Format::Svg)).transpose()?;
    let puzzle = match item.parse_by(deadline, &options.rules.builder()?, console)? {
        Ok(puzzle) => puzzle,
        Err(error) if options.json => return Ok(json::fault(console, &item, &error)?),
        Err(error) => return Ok(item.explain(&error, console)?),
    };
    let [runs, generations, pool, cutoff, cataclysm] = options.settings()?;
    // A seed of our own choosing is kept short enough for any reader of JSON.
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 32);
    let size = |number| usize::try_from(number).unwrap_or(usize::MAX);
    let evolution = Evolution::new(&puzzle).runs(runs).generations(generations).pool(size(pool)).cutoff(size(cutoff));
    let evolution = evolution.cataclysm(cataclysm).seed(seed).threads(options.threads.most);
    let until = |deadline: Deadline| deadline.0.into_iter().fold(evolution.clone(), Evolution::deadline);

    let meter = Meter::new();
    let outcome =
        until(deadline).run_reporting(|| meter.advance(1.0 / runs as f64, String::new)).map_err(Failure::input)?;
    meter.hide();
    if options.json {
        write_json(console, &puzzle, &outcome, seed, runs)?;
    } else {
        write_tally(console, &outcome, generations)?;
    }
    if let Some(file) = plot_file {
        // The plot replays runs, and gets the same time again for that.
        let svg =
            plot::draw(&puzzle, &until(Deadline::after(options.timeout)), runs, cataclysm).map_err(Failure::input)?;
        // The file may be standard output, where the tally comes first.
        console.flush()?;
        file.write(&svg)?;
    }
    Ok(if outcome.timed_out() || outcome.failures() == runs { Status::GaveUp } else { Status::Success })
}

fn write_tally(out: &mut dyn Write, outcome: &Outcome, generations: u64) -> io::Result<()> {
    for (solution, times) in outcome.found() {
        let text = solution.to_string();
        let rows: Vec<&str> = text.lines().map(str::trim).collect();
        writeln!(out, "found '{}'{}, {times} times", rows.join(" | "), mapping(solution))?;
    }
    if outcome.failures() > 0 {
        writeln!(out, "No solution found after {generations} iterations! ({})", counted(outcome.failures(), "run"))?;
    }
    let ended = outcome.failures() + outcome.found().map(|(_, times)| times).sum::<u64>();
    if outcome.timed_out() { writeln!(out, "Incomplete: timed out after {}.", counted(ended, "run")) } else { Ok(()) }
}

/// Such as ` (SENDMORY => 95671082)`.
fn mapping(solution: &Solution) -> String {
    let letters: String = solution.iter().map(|(letter, _)| letter).collect();
    let digits: String = solution.iter().map(|(_, digit)| Cell::Digit(digit).to_string()).collect();
    if letters.is_empty() { letters } else { format!(" ({letters} => {digits})") }
}

fn write_json(out: &mut dyn Write, puzzle: &Puzzle, outcome: &Outcome, seed: u64, runs: u64) -> io::Result<()> {
    let mut object = Object::of_puzzle(out, puzzle, None)?;
    object.field("seed", &seed)?;
    object.field("runs", &runs)?;
    object.list("solutions", outcome.found(), |found, (solution, times)| {
        found.fields(&solution.in_full())?;
        found.field("times", &times)
    })?;
    object.field("failures", &outcome.failures())?;
    object.field("generations", &outcome.generations())?;
    if outcome.timed_out() {
        object.field("stopped", "timeout")?;
    }
    object.close()
}
