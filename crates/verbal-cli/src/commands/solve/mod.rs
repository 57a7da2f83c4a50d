//! `verbal solve`

mod goals;
mod listing;
mod stats;
mod system;

use std::cell::OnceCell;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use clap::Args;
use verbal::stats::{Stats, Tracer};
use verbal::{Listing, NearMiss, Puzzle, PuzzleBuilder, Search, SearchError, SearchErrorKind, Tally};

use self::goals::Goals;
use self::stats::SearchFlags;
use self::system::SystemClues;
use crate::allowance::Allowance;
use crate::arguments::{Effort, RuleFlags};
use crate::console::{Console, Report, counted};
use crate::failure::{Result, Status};
use crate::given::{self, Given};
use crate::input::{Fault, Item};
use crate::json::{self, Object};
use crate::puzzles::Puzzles;
use crate::style::{BAD, GOOD, NOTABLE, STRONG};
use crate::task::{Task, Unfinished};

/// Looking for a rule that is in the way costs several searches, so only the first puzzles of a batch get that.
const MAX_NEAR_MISSES: u32 = 20;
/// The library bounds the steps of each of those searches. Steps on huge numbers are slow, and are not worth waiting for.
const TIME_FOR_A_NEAR_MISS: Duration = Duration::from_millis(500);

const MORE_HELP: &str = "\
Examples:
  verbal solve \"SEND + MORE = MONEY\"
  verbal solve \"TWO + TWO = FOUR\" --given T=7
  verbal solve \"AB * C = ???; A < B\" --count
  verbal solve \"TWO + TWO = FOUR; FOUR is even\" --find TWO
  verbal solve \"SEND + MORE = MONEY\" --search columns --stats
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
    search: SearchFlags,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    let solver = Solver {
        options,
        rules: options.rules.builder()?,
        near_misses: AtomicU32::new(0),
        clues: SystemClues::default(),
    };
    let status = options.puzzles.run(&solver, &options.effort, console)?;
    if options.puzzles.are_one_file() && solver.clues.suggest_a_system() {
        let strong = STRONG.in_remarks();
        console.remark(&format!(
            "{strong}note{strong:#}: each of these has several solutions; if they are one puzzle, add --system\n"
        ))?;
    }
    Ok(status)
}

struct Solver<'a> {
    options: &'a Options,
    rules: PuzzleBuilder,
    /// The near misses that were looked for. It only changes between waves, so threads cannot change who gets one.
    near_misses: AtomicU32,
    clues: SystemClues,
}

impl Task for Solver<'_> {
    fn run(&self, item: Item<'_>, allowance: &Allowance<'_>, report: &mut dyn Report) -> Result<Status, Unfinished> {
        let Prepared { puzzle, search, tracer } = match self.prepare(&item, allowance, report)? {
            Ok(prepared) => prepared,
            Err(fault) if self.options.json => return Ok(json::fault(report, &item, &fault)?),
            Err(fault) => return Ok(item.explain(&fault, report)?),
        };
        let counts = OnceCell::new();
        let count_steps = || tracer.as_ref().map(|tracer| counts.get_or_init(|| tracer.stats(&search)));
        let tally = match (self.options.json, self.options.count) {
            (true, _) => self.write_json(&item, &puzzle, &search, count_steps, &mut allowance.making_way(report))?,
            (false, true) => Tally::answering(&puzzle, &search),
            (false, false) => listing::write(&puzzle, &search, allowance, report)?,
        };
        let status = match tally.failure().or_else(|| count_steps()?.as_ref().err().map(SearchError::kind)) {
            Some(SearchErrorKind::StepLimit) => return Err(Unfinished::PutOff),
            Some(_) => Status::GaveUp,
            None if tally.count() == 0 => Status::No,
            None => Status::Success,
        };
        if self.options.json {
            return Ok(status);
        }
        let wants_a_near_miss =
            status == Status::No && (self.near_misses.load(Relaxed) < MAX_NEAR_MISSES || !puzzle.warnings().is_empty());
        if wants_a_near_miss && allowance.is_in_a_wave {
            return Err(Unfinished::PutOff);
        }
        allowance.make_way();
        let lead = if self.options.count { " " } else { "\n" };
        self.write_verdict(&puzzle, &tally, report)?;
        if tally.count() > 0 {
            goals::write_answers(report, &puzzle, &tally, lead)?;
        } else if let Some(near_miss) = wants_a_near_miss.then(|| self.near_miss(&puzzle, allowance)).flatten() {
            write!(report, "{lead}{near_miss}")?;
        }
        writeln!(report)?;
        match counts.get() {
            Some(Ok(counts)) => stats::write(report, counts)?,
            Some(Err(_)) => writeln!(report, "{NOTABLE}Incomplete: timed out while counting the steps.{NOTABLE:#}")?,
            None => {}
        }
        self.clues.note(&puzzle, tally.count());
        Ok(status)
    }

    fn separator(&self) -> &'static str {
        if self.options.json || self.options.count { "" } else { "\n" }
    }
}

/// A puzzle with the goals and the plan of the options, and its search with their givens and limit.
struct Prepared<'a> {
    puzzle: Puzzle,
    search: Search<'a>,
    /// For `--stats`.
    tracer: Option<Box<Tracer>>,
}

impl Solver<'_> {
    fn prepare<'a>(
        &self,
        item: &Item<'_>,
        allowance: &Allowance<'a>,
        report: &mut dyn Report,
    ) -> io::Result<Result<Prepared<'a>, Fault>> {
        let Options { goals, givens, limit, .. } = self.options;
        Ok(allowance.parse(item, &self.rules, report)?.and_then(|puzzle| {
            let puzzle = goals.add_to(puzzle, allowance.deadline)?;
            let (puzzle, tracer) = self.options.search.plan(puzzle, allowance.deadline)?;
            let search = given::apply(givens, &puzzle, allowance.search(&puzzle)).map_err(Fault::Option)?;
            Ok(Prepared { puzzle, search: search.limit(limit.unwrap_or(u64::MAX)), tracer })
        }))
    }

    /// Searches, and writes the puzzle's line.
    fn write_json<'a>(
        &self,
        item: &Item<'_>,
        puzzle: &Puzzle,
        search: &Search<'_>,
        count_steps: impl Fn() -> Option<&'a Result<Stats, SearchError>>,
        out: &mut dyn Write,
    ) -> io::Result<Tally> {
        let mut object = Object::of_puzzle(out, puzzle, Some(item))?;
        let tally = if self.options.count {
            let tally = Tally::answering(puzzle, search);
            object.fields(&tally)?;
            tally
        } else {
            let listing = Listing::new(puzzle, search);
            object.fields(&listing)?;
            listing.into_tally()
        };
        if let Some(stats) = count_steps() {
            object.field("stats", &stats.as_ref().ok())?;
        }
        object.close().map(|()| tally)
    }

    fn write_verdict(&self, puzzle: &Puzzle, tally: &Tally, out: &mut dyn Write) -> io::Result<()> {
        let solutions = || counted(tally.count(), "solution");
        let (style, verdict) = match tally.count() {
            _ if tally.failure().is_some() => (NOTABLE, format!("Incomplete: timed out after finding {}", solutions())),
            _ if !tally.is_complete() => (NOTABLE, format!("At least {}: stopped at the limit", solutions())),
            0 => (BAD, "No solution".into()),
            1 => (GOOD, "Unique solution".into()),
            _ => (NOTABLE, solutions()),
        };
        if self.options.count {
            let text = puzzle.to_string();
            write!(out, "{text}{}", if text.contains('\n') { "\n" } else { "    " })?;
        }
        let givens: Vec<String> = self.options.givens.iter().map(Given::to_string).collect();
        let givens = if givens.is_empty() { String::new() } else { format!(" with {}", givens.join(", ")) };
        write!(out, "{style}{verdict}{givens}.{style:#}")
    }

    fn near_miss(&self, puzzle: &Puzzle, allowance: &Allowance<'_>) -> Option<NearMiss> {
        self.near_misses.fetch_add(1, Relaxed);
        let puzzle = puzzle.clone();
        let givens = self.options.givens.clone();
        let narrow = move |search| given::add(&givens, search).deadline(Instant::now() + TIME_FOR_A_NEAR_MISS);
        allowance.deadline.meet(move || puzzle.near_miss_with(narrow))?
    }
}
