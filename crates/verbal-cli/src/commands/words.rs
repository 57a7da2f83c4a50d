//! `verbal words`, which takes the arguments of Jesse Merriman's solver for Ruby Quiz 128.

use std::io::Write;
use std::time::Duration;

use clap::Args;
use verbal::{ParseErrorKind, Puzzle, Zeros};

use crate::arguments::seconds;
use crate::console::{Console, Report};
use crate::deadline::Deadline;
use crate::failure::{Failure, Result, Status};

const MORE_HELP: &str = "\
No word may be 0 or start with 0, and case matters. A digit stands for itself.

Examples:
  verbal words 'send more' + money
  verbal words 'foo bar' - zag
  verbal words 'fo ba' '*' wag";

#[derive(Args)]
#[command(after_help = MORE_HELP)]
pub struct Options {
    /// The words on the left, in quotes and separated by spaces
    words: String,
    /// +, - or *
    #[arg(value_name = "OP", allow_hyphen_values = true)]
    operator: String,
    /// The word on the right
    result: String,
    /// The base, from 2 to 36
    #[arg(default_value = "10")]
    base: String,
    /// Give up after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    let Ok(operator @ ('+' | '-' | '*')) = options.operator.parse() else {
        console.error(&format!("unknown operator `{}`; use +, - or '*'", options.operator))?;
        return Ok(Status::No);
    };
    if options.words.trim().is_empty() {
        return Err(Failure::input("there are no words; write them as in: verbal words 'send more' + money"));
    }
    let deadline = Deadline::after(options.timeout);
    let rules = Puzzle::builder()
        .zeros(Zeros::None)
        .case_sensitive(true)
        .rule("base", &options.base)
        .map_err(Failure::input)?;
    let words = options.words.clone();
    let result = options.result.trim().to_owned();
    let planned =
        deadline.meet(move || rules.equation(&words.split_whitespace().collect::<Vec<_>>(), operator, &result));
    let solution = match planned {
        Some(Ok(puzzle)) => match deadline.limit(puzzle.search()).solve() {
            Ok(solution) => solution,
            Err(_) => return time_out(console),
        },
        Some(Err(error)) if error.kind() == ParseErrorKind::TooManyLetters => None,
        Some(Err(error)) => return Err(Failure::input(error)),
        None => return time_out(console),
    };
    if let Some(solution) = solution {
        writeln!(console, "Found mapping:")?;
        solution.iter().try_for_each(|(letter, digit)| writeln!(console, "  {letter}: {digit}"))?;
    } else {
        writeln!(console, "No mapping could be found.")?;
    }
    Ok(Status::Success)
}

fn time_out(console: &mut Console) -> Result {
    writeln!(console, "Timed out before finding a mapping.")?;
    Ok(Status::GaveUp)
}
