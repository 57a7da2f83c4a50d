//! `--search` and `--stats`: how a puzzle is searched, and a table of where the steps go.

use std::collections::BTreeSet;
use std::io::{self, Write};

use clap::Args;
use unicode_width::UnicodeWidthStr;
use verbal::stats::{Check, LevelStats, Stats, Tracer};
use verbal::{Puzzle, Strategy};

use crate::arguments::strategies;
use crate::deadline::Deadline;
use crate::input::Fault;
use crate::steps::{grouped, loop_name, summary};
use crate::style::{FAINT, STRONG};

/// The cells of the longest bar.
const BAR: u64 = 20;
const HEADINGS: [&str; 6] = ["Loop", "Tried", "Kept", "", "Cut", "Skipped"];
const KEY: &str = "\
Each digit that is tried is a step. It is kept (█) if the search goes on from it, or else cut (░).
A digit that is skipped is ruled out before it costs a step.";

#[derive(Args, Clone, Copy)]
pub struct SearchFlags {
    /// Search as verbal! would: `columns` is the school method, and `planned` is the fastest [default: generic]
    #[arg(long, value_name = "HOW", value_parser = strategies(), ignore_case = true)]
    search: Option<Strategy>,
    /// Also count, for each loop, the digits tried, those kept, and which check cut the rest. It is far slower
    #[arg(long, conflicts_with = "limit")]
    stats: bool,
}

impl SearchFlags {
    /// The puzzle with the plan that was asked for, and a tracer if its counts were.
    pub fn plan(self, puzzle: Puzzle, deadline: Deadline) -> Result<(Puzzle, Option<Box<Tracer>>), Fault> {
        if self.search.is_none() && !self.stats {
            return Ok((puzzle, None));
        }
        let strategy = self.search.unwrap_or(Strategy::Generic);
        let plan = move || {
            let tracer = self.stats.then(|| Tracer::new(&puzzle, strategy)).transpose()?;
            Ok((puzzle.with_strategy(strategy)?, tracer.map(Box::new)))
        };
        deadline.meet(plan).ok_or(Fault::Timeout)?.map_err(Fault::Text)
    }
}

/// Writes the table, and what its words mean.
pub fn write(out: &mut dyn Write, stats: &Stats) -> io::Result<()> {
    writeln!(out, "\n{STRONG}{}{STRONG:#}", summary(stats))?;
    let Some(most) = stats.levels().iter().map(LevelStats::tried).max() else { return Ok(()) };
    let rows: Vec<[String; 6]> =
        [HEADINGS.map(String::from)].into_iter().chain(stats.levels().iter().map(|level| row(level, most))).collect();
    let widths: [usize; 6] = std::array::from_fn(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0));
    for row in &rows {
        let cell = |at: usize| {
            let padding = " ".repeat(widths[at] - row[at].width());
            if matches!(HEADINGS[at], "Tried" | "Kept") { padding + &row[at] } else { row[at].clone() + &padding }
        };
        writeln!(out, "{}", (0..row.len()).map(cell).collect::<Vec<_>>().join("  ").trim_end())?;
    }
    writeln!(out, "\n{FAINT}{KEY}")?;
    let checks = stats.levels().iter().flat_map(|level| level.cut().chain(level.skipped()));
    for check in checks.map(|(check, _)| check).collect::<BTreeSet<_>>() {
        writeln!(out, "  {check}: {}", check.meaning())?;
    }
    if stats.levels().iter().any(|level| level.computed().next().is_some()) {
        writeln!(out, "  →: a column gives these digits, so they need no loop")?;
    }
    if !stats.levels().iter().all(LevelStats::is_loop) {
        writeln!(out, "  recheck: whole assignments are checked for the conditions that vectors cannot compute")?;
    }
    write!(out, "{FAINT:#}")
}

fn row(level: &LevelStats, most: u64) -> [String; 6] {
    let cells = |digits: u64| (u128::from(digits) * u128::from(BAR)).div_ceil(most.max(1).into()) as usize;
    // The steps of a recheck are work on whole assignments, and not digits that are cut.
    let kept = cells(if level.is_loop() { level.kept() } else { level.tried() });
    [
        loop_name(level),
        grouped(level.tried()),
        grouped(level.kept()),
        "█".repeat(kept) + &"░".repeat(cells(level.tried()).saturating_sub(kept)),
        by_check(level.cut()),
        by_check(level.skipped()),
    ]
}

fn by_check(counts: impl Iterator<Item = (Check, u64)>) -> String {
    counts.map(|(check, digits)| format!("{} {check}", grouped(digits))).collect::<Vec<_>>().join(", ")
}
