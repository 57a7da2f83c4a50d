//! `verbal solve`

mod given;
mod hint;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, Subcommand};
use verbal::PuzzleBuilder;
use verbal::{Puzzle, Search, SearchError, SearchErrorKind, Solution};

use self::given::Given;
use crate::arguments::{Effort, RuleFlags, refuse_file};
use crate::console::{BAD, Console, GOOD, NOTABLE, Report, STRONG, counted};
use crate::display;
use crate::failure::{Failure, Result, Status};
use crate::input::{Fault, Item, Source};
use crate::json::{self, Stop};
use crate::pipeline::{Pipeline, Task, Turn};

const MORE_HELP: &str = "\
Examples:
  verbal solve \"SEND + MORE = MONEY\"
  verbal solve \"TWO + TWO = FOUR\" --given T=7
  verbal solve \"AB * C = ???; A < B\" --count
  verbal solve --file puzzles.txt --json

Exit status, the first that applies: 2 bad input, 3 timed out, 1 some puzzle has no solution, else 0.";

#[derive(Args)]
#[command(after_help = MORE_HELP)]
pub struct Options {
    /// Puzzles, each in quotes. With no puzzle and no file, standard input is read
    #[arg(value_name = "PUZZLE")]
    puzzles: Vec<String>,
    /// A file of puzzles; - for standard input
    #[arg(short, long = "file", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only count the solutions
    #[arg(long)]
    count: bool,
    /// Stop after this many solutions of a puzzle
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Fix a letter, as in S=9, or the Nth unknown digit, as in ?2=7
    #[arg(long = "given", value_name = "LETTER=DIGIT", value_delimiter = ',')]
    givens: Vec<Given>,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    refuse_slips(&options.puzzles)?;
    if options.json {
        console.promise_plain_text();
    }
    let solver = Solver { options, rules: options.rules.builder()? };
    let mut pipeline = Pipeline::new(&solver, &options.effort, console);
    pipeline.take(&options.puzzles.iter().map(|puzzle| Item::argument(puzzle)).collect::<Vec<_>>())?;
    options.files.iter().try_for_each(|path| pipeline.read(Source::at(path)))?;
    if options.puzzles.is_empty() && options.files.is_empty() {
        pipeline.read(Source::StandardInput)?;
    }
    Ok(pipeline.status())
}

fn refuse_slips(puzzles: &[String]) -> Result<()> {
    if puzzles.len() > 1 && puzzles.iter().any(|argument| argument == "=") {
        return Err(Failure::input("put the puzzle in quotes, as in: verbal \"SEND + MORE = MONEY\""));
    }
    if let Some(command) = puzzles.iter().find(|argument| crate::Command::has_subcommand(argument)) {
        return Err(Failure::Input(format!("the command goes before any option, as in: verbal {command} --base 6 …")));
    }
    puzzles.iter().filter(|argument| !argument.contains('=')).try_for_each(|argument| refuse_file(argument, "a puzzle"))
}

struct Solver<'a> {
    options: &'a Options,
    rules: PuzzleBuilder,
}

/// How many solutions a search found, and whether it gave up.
type Found = (u64, Option<SearchErrorKind>);

impl Task for Solver<'_> {
    fn run(&self, item: Item<'_>, turn: &Turn<'_>, report: &mut impl Report) -> io::Result<Option<Status>> {
        let Options { json: as_json, count: only_count, limit, .. } = *self.options;
        let prepared = item.parse(&self.rules, report)?.and_then(|puzzle| {
            let search = given::apply(&self.options.givens, &puzzle, turn.search(&puzzle));
            Ok((search.map_err(Fault::Option)?, puzzle))
        });
        let (search, puzzle) = match prepared {
            Ok((search, puzzle)) => (search.limit(limit.unwrap_or(u64::MAX)), puzzle),
            Err(error) if as_json => return json::fault(report, &item, &error).map(Some),
            Err(error) => return item.explain(&error, report).map(Some),
        };
        if as_json {
            json::open(report, &puzzle.to_string(), Some(&item))?;
        }
        let (count, gave_up) = match (only_count, as_json) {
            (true, _) => search.count().map_or_else(|error| (error.found(), Some(error.kind())), |count| (count, None)),
            (false, true) => list_as_json(&search, turn, report)?,
            (false, false) => list(&puzzle, &search, turn, report)?,
        };
        turn.make_way();
        let (stop, status) = match gave_up {
            Some(SearchErrorKind::StepLimit) => return Ok(None),
            Some(_) => (Some(Stop::Timeout), Status::GaveUp),
            None if count == 0 => (None, Status::No),
            None => ((Some(count) == limit).then_some(Stop::Limit), Status::Success),
        };
        if as_json {
            json::count(report, count, stop)?;
            json::close(report)?;
        } else {
            self.conclude(&puzzle, count, stop, report)?;
        }
        Ok(Some(status))
    }

    fn separator(&self) -> &'static str {
        if self.options.json || self.options.count { "" } else { "\n" }
    }
}

impl Solver<'_> {
    fn conclude(&self, puzzle: &Puzzle, count: u64, stop: Option<Stop>, out: &mut impl Write) -> io::Result<()> {
        let solutions = counted(count, "solution");
        let (style, verdict) = match (count, stop) {
            (_, Some(Stop::Timeout)) => (NOTABLE, format!("Incomplete: timed out after finding {solutions}")),
            (_, Some(Stop::Limit)) => (NOTABLE, format!("At least {solutions}: stopped at the limit")),
            (0, None) => (BAD, "No solution".into()),
            (1, None) => (GOOD, "Unique solution".into()),
            (_, None) => (NOTABLE, solutions),
        };
        if self.options.count {
            let text = puzzle.to_string();
            write!(out, "{text}{}", if text.contains('\n') { "\n" } else { "    " })?;
        }
        let givens: Vec<String> = self.options.givens.iter().map(Given::to_string).collect();
        let givens = if givens.is_empty() { String::new() } else { format!(" with {}", givens.join(", ")) };
        write!(out, "{style}{verdict}{givens}.{style:#}")?;
        if let Some(hint) = (count == 0 && stop.is_none()).then(|| hint::find(puzzle, &self.options.givens)).flatten() {
            write!(out, "{}{hint}", if self.options.count { " " } else { "\n" })?;
        }
        writeln!(out)
    }
}

fn list_as_json(search: &Search<'_>, turn: &Turn<'_>, report: &mut impl Report) -> io::Result<Found> {
    report.write_all(b", \"solutions\": [")?;
    let found = for_each(search.solutions(), |solution, earlier| {
        turn.make_way();
        json::solution(report, solution, earlier)
    })?;
    report.write_all(b"]").map(|()| found)
}

/// The first solution waits for the second, because a solution that stands alone is set out in full.
fn list(puzzle: &Puzzle, search: &Search<'_>, turn: &Turn<'_>, report: &mut impl Report) -> io::Result<Found> {
    let mut solutions = search.solutions();
    let start: Vec<_> = solutions.by_ref().take(2).collect();
    turn.make_way();
    if let [Ok(only), rest @ ..] = &start[..]
        && !matches!(rest, [Ok(_)])
    {
        display::write_only_solution(report, puzzle, only)?;
        return for_each(start.into_iter(), |_, _| Ok(()));
    }
    writeln!(report, "{STRONG}{puzzle}{STRONG:#}")?;
    for_each(start.into_iter().chain(solutions), |solution, _| {
        turn.make_way();
        display::write_listed_solution(report, solution)?;
        report.pause()
    })
}

fn for_each(
    solutions: impl Iterator<Item = std::result::Result<Solution, SearchError>>,
    mut write: impl FnMut(&Solution, u64) -> io::Result<()>,
) -> io::Result<Found> {
    let mut count = 0;
    for solution in solutions {
        match solution {
            Ok(solution) => write(&solution, count)?,
            Err(error) => return Ok((count, Some(error.kind()))),
        }
        count += 1;
    }
    Ok((count, None))
}
