//! `verbal hint`

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use verbal::PuzzleBuilder;
use verbal::explain::{Hint, HintKind, Strength};

use super::explain::{LINE_WIDTH, Labels, Start, cite_columns};
use crate::allowance::Allowance;
use crate::console::{Console, Report};
use crate::failure::{Result, Status};
use crate::input::Item;
use crate::json::Object;
use crate::style::FAINT;
use crate::task::{Task, Unfinished};

const MORE_HELP: &str = "\
Examples:
  verbal hint \"SEND + MORE = MONEY\"
  verbal hint \"SEND + MORE = MONEY\" --given M=1,O=0 --strength notice
  verbal hint \"SEND + MORE = MONEY\" --given M=1,S=8 --strength digit

Exit status, the first that applies: 2 bad input, 3 timed out, 1 no solution has your digits, else 0.";

#[derive(Args)]
#[command(after_help = MORE_HELP)]
pub struct Options {
    #[command(flatten)]
    start: Start,
    /// How much to give away; also 1, 2 or 3. JSON has all three
    #[arg(long, value_enum, default_value = "look")]
    strength: Level,
}

#[derive(Clone, Copy, ValueEnum)]
enum Level {
    /// Where to look
    #[value(alias = "1")]
    Look,
    /// What to notice there
    #[value(alias = "2")]
    Notice,
    /// The digit, and why
    #[value(alias = "3")]
    Digit,
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    let task = Hinter { options, rules: options.start.rules()? };
    options.start.run(&task, console)
}

struct Hinter<'a> {
    options: &'a Options,
    rules: PuzzleBuilder,
}

impl Task for Hinter<'_> {
    fn run(&self, item: Item<'_>, allowance: &Allowance<'_>, report: &mut dyn Report) -> Result<Status, Unfinished> {
        let start = &self.options.start;
        let puzzle = match start.open(&item, allowance, &self.rules, report)? {
            Ok(puzzle) => puzzle,
            Err(status) => return Ok(status),
        };
        // The givens have been checked, so only the time can run out.
        let Ok(hint) = start.explainer(&puzzle, allowance).hint() else {
            return Ok(start.report_timeout(&item, &puzzle, report)?);
        };
        if start.json {
            let mut object = Object::of_puzzle(report, &puzzle, Some(&item))?;
            object.fields(&hint)?;
            object.close()?;
        } else {
            start.write_heading(report, &puzzle, "", Labels { columns: cite_columns(hint.steps()), unknowns: true })?;
            write(report, &hint, Strength::ALL[self.options.strength as usize])?;
        }
        let is_stuck = matches!(hint.kind(), HintKind::Mistake | HintKind::NoSolution);
        Ok(if is_stuck { Status::No } else { Status::Success })
    }

    fn separator(&self) -> &'static str {
        if self.options.start.json { "" } else { "\n" }
    }
}

/// Writes a paragraph, in lines as wide as those of the steps.
fn write_wrapped(out: &mut dyn Write, text: &str) -> io::Result<()> {
    let mut line = String::new();
    for word in text.split_inclusive(' ') {
        if !line.is_empty() && line.chars().count() + word.trim_end().chars().count() > LINE_WIDTH {
            writeln!(out, "{}", std::mem::take(&mut line).trim_end())?;
        }
        line.push_str(word);
    }
    writeln!(out, "{line}")
}

fn write(out: &mut dyn Write, hint: &Hint, strength: Strength) -> io::Result<()> {
    let stronger = match strength {
        Strength::Look => "notice",
        Strength::Notice => "digit",
        Strength::Digit => return write!(out, "{hint:LINE_WIDTH$}"),
    };
    write_wrapped(out, hint.text(strength))?;
    let has_more = hint.text(strength) != hint.text(Strength::Digit);
    if has_more { writeln!(out, "{FAINT}For more, add --strength {stronger}{FAINT:#}") } else { Ok(()) }
}
