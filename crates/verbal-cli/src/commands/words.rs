//! `verbal words`, which takes the arguments of Jesse Merriman's solver for Ruby Quiz 128.

use std::io::Write;

use clap::Args;
use verbal::{ParseErrorKind, Puzzle, Zeros};

use crate::console::{Console, Report};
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
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    let Ok(operator @ ('+' | '-' | '*')) = options.operator.parse() else {
        console.error(&format!("unknown operator `{}`; use +, - or '*'", options.operator))?;
        return Ok(Status::No);
    };
    let terms: Vec<&str> = options.words.split_whitespace().collect();
    if terms.is_empty() {
        return Err(Failure::input("there are no words; write them as in: verbal words 'send more' + money"));
    }
    let rules = Puzzle::builder().zeros(Zeros::None).case_sensitive(true).rule("base", &options.base);
    let solution = match rules.and_then(|rules| rules.equation(&terms, operator, options.result.trim())) {
        Ok(puzzle) => puzzle.solve(),
        Err(error) if error.kind() == ParseErrorKind::TooManyLetters => None,
        Err(error) => return Err(Failure::input(error)),
    };
    if let Some(solution) = solution {
        writeln!(console, "Found mapping:")?;
        solution.iter().try_for_each(|(letter, digit)| writeln!(console, "  {letter}: {digit}"))?;
    } else {
        writeln!(console, "No mapping could be found.")?;
    }
    Ok(Status::Success)
}
