//! `--find`, `--maximize` and `--minimize`, and the values that they ask for.

use std::collections::BTreeSet;
use std::io::{self, Write};

use clap::Args;
use verbal::{Puzzle, Solution, Value};

use crate::console::STRONG;
use crate::deadline::Deadline;
use crate::input::Fault;
use crate::json;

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

/// What the solutions so far say about the puzzle's goals.
pub struct Answers<'a> {
    puzzle: &'a Puzzle,
    best: Option<Value>,
    values: BTreeSet<Value>,
}

impl<'a> Answers<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, best: None, values: BTreeSet::new() }
    }

    pub fn note(&mut self, solution: &Solution) {
        self.best = self.best.take().or_else(|| self.puzzle.objective()?.value_in(solution));
        self.values.extend(self.puzzle.sought().and_then(|sought| sought.value_in(solution)));
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        self.best.iter().try_for_each(|best| json::text_field(out, "best", best))?;
        if self.puzzle.sought().is_none() {
            return Ok(());
        }
        out.write_all(b", \"values\": [")?;
        json::list(out, &self.values, |out, value| write!(out, "\"{value}\""))?;
        out.write_all(b"]")
    }

    /// Writes `lead` and a sentence for each goal. `is_complete` says whether all the solutions were noted.
    pub fn write(&self, out: &mut impl Write, lead: &str, is_complete: bool) -> io::Result<()> {
        let base = if self.puzzle.base() == 10 { "" } else { ", in decimal" };
        if let Some((objective, best)) = self.puzzle.objective().zip(self.best.as_ref()) {
            write!(out, "{lead}At best, {STRONG}{objective} = {best}{STRONG:#}{base}.")?;
        }
        let Some(sought) = self.puzzle.sought() else { return Ok(()) };
        let shown: Vec<String> = self.values.iter().take(MAX_VALUES_SHOWN).map(Value::to_string).collect();
        let (so_far, shown) = (if is_complete { "" } else { "So far, " }, shown.join(", "));
        write!(out, "{lead}{so_far}")?;
        match self.values.len() {
            0 => write!(out, "{sought} has no value."),
            1 => write!(out, "{STRONG}{sought} = {shown}{STRONG:#}{base}."),
            count @ ..=MAX_VALUES_SHOWN => write!(out, "{sought} has {count} values{base}: {shown}."),
            count => write!(out, "{sought} has {count} values{base}: {shown}, and more that --json lists."),
        }
    }
}
