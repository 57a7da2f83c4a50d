//! `verbal solve`

mod goals;
mod hint;
mod listing;

use std::io;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use clap::Args;
use verbal::{Puzzle, PuzzleBuilder, SearchErrorKind};

use self::goals::{Answers, Goals};
use self::hint::SystemClues;
use self::listing::Listing;
use crate::arguments::{Effort, RuleFlags};
use crate::console::{BAD, Console, GOOD, NOTABLE, Report, STRONG, counted};
use crate::failure::{Result, Status};
use crate::given::{self, Given};
use crate::input::{Fault, Item};
use crate::json::{self, Stop};
use crate::pipeline::{Allowance, Task};
use crate::puzzles::Puzzles;

/// Looking for a rule that is in the way costs several searches, so only the first puzzles of a batch get that.
const MAX_HINTS: u32 = 20;

const MORE_HELP: &str = "\
Examples:
  verbal solve \"SEND + MORE = MONEY\"
  verbal solve \"TWO + TWO = FOUR\" --given T=7
  verbal solve \"AB * C = ???; A < B\" --count
  verbal solve \"TWO + TWO = FOUR; FOUR is even\" --find TWO
  verbal solve --file puzzles.txt --json

Exit status, the first that applies: 2 bad input, 3 timed out, 1 some puzzle has no solution, else 0.";

#[derive(Args)]
#[command(after_help = MORE_HELP)]
pub struct Options {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Only count the solutions
    #[arg(long)]
    count: bool,
    /// Stop after this many solutions of a puzzle
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Fix a letter, as in S=9, a word, as in MONEY=10652, or the Nth unknown digit, as in ?2=7
    #[arg(long = "given", value_name = "NAME=VALUE", value_delimiter = ',')]
    givens: Vec<Given>,
    #[command(flatten)]
    goals: Goals,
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
    let solver =
        Solver { options, rules: options.rules.builder()?, hints: AtomicU32::new(0), clues: SystemClues::default() };
    let status = options.puzzles.run(&solver, &options.effort, console)?;
    if options.puzzles.are_one_file() && solver.clues.suggest_a_system() {
        console.remark(&format!(
            "{STRONG}note{STRONG:#}: each of these has several solutions; if they are one puzzle, add --system\n"
        ))?;
    }
    Ok(status)
}

struct Solver<'a> {
    options: &'a Options,
    rules: PuzzleBuilder,
    /// The hints that were looked for. It only changes between waves, so threads cannot change who gets one.
    hints: AtomicU32,
    clues: SystemClues,
}

impl Task for Solver<'_> {
    fn run(&self, item: Item<'_>, allowance: &Allowance<'_>, report: &mut impl Report) -> io::Result<Option<Status>> {
        let Options { json: as_json, count: only_count, limit, ref goals, ref givens, .. } = *self.options;
        let prepared = allowance.parse(&item, &self.rules, report)?.and_then(|puzzle| {
            let puzzle = goals.add_to(puzzle, allowance.deadline)?;
            Ok((given::apply(givens, &puzzle, allowance.search(&puzzle)).map_err(Fault::Option)?, puzzle))
        });
        let (search, puzzle) = match prepared {
            Ok((search, puzzle)) => (search.limit(limit.unwrap_or(u64::MAX)), puzzle),
            Err(error) if as_json => return json::fault(report, &item, &error).map(Some),
            Err(error) => return item.explain(&error, report).map(Some),
        };
        if as_json {
            json::open(report, &puzzle, Some(&item))?;
            json::warnings(report, &puzzle)?;
        }
        let mut listing = Listing { puzzle: &puzzle, search: &search, allowance, answers: Answers::new(&puzzle) };
        let (count, gave_up) = match (only_count, as_json) {
            (true, _) => listing.count(),
            (false, true) => listing.write_json(report),
            (false, false) => listing.write(report),
        }?;
        allowance.make_way();
        let (stop, status) = match gave_up {
            Some(SearchErrorKind::StepLimit) => return Ok(None),
            Some(_) => (Some(Stop::Timeout), Status::GaveUp),
            None if count == 0 => (None, Status::No),
            None => ((Some(count) == limit).then_some(Stop::Limit), Status::Success),
        };
        if as_json {
            listing.answers.write_json(report)?;
            json::count(report, count, stop)?;
            return json::close(report).map(|()| Some(status));
        }
        let wants_a_hint =
            status == Status::No && (self.hints.load(Relaxed) < MAX_HINTS || !puzzle.warnings().is_empty());
        if wants_a_hint && allowance.is_in_a_wave {
            return Ok(None);
        }
        let lead = if only_count { " " } else { "\n" };
        self.write_verdict(&puzzle, count, stop, report)?;
        if count > 0 {
            listing.answers.write(report, lead, stop.is_none())?;
        } else if let Some(hint) = wants_a_hint.then(|| self.hint(&puzzle, allowance)).flatten() {
            write!(report, "{lead}{hint}")?;
        }
        writeln!(report)?;
        self.clues.note(&puzzle, count);
        Ok(Some(status))
    }

    fn separator(&self) -> &'static str {
        if self.options.json || self.options.count { "" } else { "\n" }
    }
}

impl Solver<'_> {
    fn write_verdict(&self, puzzle: &Puzzle, count: u64, stop: Option<Stop>, out: &mut impl Report) -> io::Result<()> {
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
        write!(out, "{style}{verdict}{givens}.{style:#}")
    }

    fn hint(&self, puzzle: &Puzzle, allowance: &Allowance<'_>) -> Option<String> {
        self.hints.fetch_add(1, Relaxed);
        let (puzzle, givens) = (puzzle.clone(), self.options.givens.clone());
        allowance.deadline.meet(move || hint::find(&puzzle, &givens))?
    }
}
