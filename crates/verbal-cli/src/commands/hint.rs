//! `verbal hint`

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use verbal::PuzzleBuilder;
use verbal::explain::{Hint, HintKind, Strength};

use super::explain::{LINE_WIDTH, Start, steps};
use crate::allowance::Allowance;
use crate::console::{Console, FAINT, Report};
use crate::failure::{Result, Status};
use crate::input::Item;
use crate::json;
use crate::pipeline::Task;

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
    fn run(&self, item: Item<'_>, allowance: &Allowance<'_>, report: &mut impl Report) -> io::Result<Option<Status>> {
        let start = &self.options.start;
        let puzzle = match start.open(&item, (allowance, &self.rules), report)? {
            Ok(puzzle) => puzzle,
            Err(status) => return Ok(Some(status)),
        };
        let hint = start.explainer(&puzzle).hint().map_err(io::Error::other)?;
        if start.json {
            write_json(report, &hint)?;
        } else {
            start.write_heading(report, &puzzle, "", steps::cite_columns(hint.steps()))?;
            write(report, &hint, Strength::ALL[self.options.strength as usize])?;
        }
        let is_stuck = matches!(hint.kind(), HintKind::Mistake | HintKind::NoSolution);
        Ok(Some(if is_stuck { Status::No } else { Status::Success }))
    }

    fn separator(&self) -> &'static str {
        if self.options.start.json { "" } else { "\n" }
    }
}

fn write(out: &mut impl Write, hint: &Hint, strength: Strength) -> io::Result<()> {
    let stronger = match strength {
        Strength::Look => "notice",
        Strength::Notice => "digit",
        Strength::Digit => return write!(out, "{hint:LINE_WIDTH$}"),
    };
    writeln!(out, "{}", hint.text(strength))?;
    let has_more = hint.text(strength) != hint.text(Strength::Digit);
    if has_more { writeln!(out, "{FAINT}For more, add --strength {stronger}{FAINT:#}") } else { Ok(()) }
}

fn write_json(out: &mut impl Write, hint: &Hint) -> io::Result<()> {
    json::text_field(out, "kind", &hint.kind())?;
    for (field, strength) in ["look", "notice", "digit"].into_iter().zip(Strength::ALL) {
        json::text_field(out, field, &hint.text(strength))?;
    }
    write!(out, ", \"columns\": {:?}", hint.columns())?;
    steps::digits(out, "digits", hint.digits())?;
    steps::write(out, hint.steps())?;
    json::close(out)
}
