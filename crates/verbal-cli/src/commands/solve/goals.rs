//! `--find`, `--maximize` and `--minimize`, and the values that they ask for.

use std::io::{self, Write};

use clap::Args;
use verbal::{Puzzle, Tally};

use crate::deadline::Deadline;
use crate::input::Fault;
use crate::style::STRONG;

/// More values than this are left to JSON.
const MAX_VALUES_SHOWN: usize = 100;

#[derive(Args, Clone)]
pub struct Goals {
    /// Also print the values that this word or expression takes
    #[arg(long, value_name = "EXPRESSION", allow_hyphen_values = true)]
    find: Option<String>,
    /// Keep only the solutions in which this is greatest
    #[arg(long, alias = "maximise", value_name = "EXPRESSION", allow_hyphen_values = true)]
    maximize: Option<String>,
    /// Keep only the solutions in which this is least
    #[arg(
        long,
        alias = "minimise",
        value_name = "EXPRESSION",
        allow_hyphen_values = true,
        conflicts_with = "maximize"
    )]
    minimize: Option<String>,
}

impl Goals {
    pub fn add_to(&self, puzzle: Puzzle, deadline: Deadline) -> Result<Puzzle, Fault> {
        if let Self { find: None, maximize: None, minimize: None } = self {
            return Ok(puzzle);
        }
        let goals = self.clone();
        deadline.meet(move || goals.plan(puzzle)).unwrap_or(Err(Fault::Timeout))
    }

    fn plan(&self, mut puzzle: Puzzle) -> Result<Puzzle, Fault> {
        let flags = [("maximize", &self.maximize), ("minimize", &self.minimize), ("find", &self.find)];
        for ((flag, value), add) in flags.into_iter().zip([Puzzle::maximizing, Puzzle::minimizing, Puzzle::finding]) {
            if let Some(value) = value {
                let unsuitable =
                    |error: verbal::ParseError| Fault::Option(format!("--{flag} {value}: {}", error.message()));
                puzzle = add(&puzzle, value).map_err(unsuitable)?;
            }
        }
        Ok(puzzle)
    }
}

/// Writes `lead` and a sentence for each goal of a puzzle that has a solution.
pub fn write_answers(out: &mut dyn Write, puzzle: &Puzzle, tally: &Tally, lead: &str) -> io::Result<()> {
    let base = if puzzle.base() == 10 { "" } else { ", in decimal" };
    if let Some((objective, best)) = puzzle.objective().zip(tally.best()) {
        write!(out, "{lead}At best, {STRONG}{objective} = {best}{STRONG:#}{base}.")?;
    }
    let Some((sought, values)) = puzzle.sought().zip(tally.values()) else { return Ok(()) };
    let count = values.len();
    let shown = values.take(MAX_VALUES_SHOWN).map(|value| format!("{value:#}")).collect::<Vec<_>>().join(", ");
    write!(out, "{lead}{}", if tally.is_complete() { "" } else { "So far, " })?;
    match count {
        0 => write!(out, "{sought} has no value."),
        1 => write!(out, "{STRONG}{sought} = {shown}{STRONG:#}{base}."),
        2..=MAX_VALUES_SHOWN => write!(out, "{sought} has {count} values{base}: {shown}."),
        _ => write!(out, "{sought} has {count} values{base}: {shown}, and more that --json lists."),
    }
}
