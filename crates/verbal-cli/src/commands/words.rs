//! `verbal words`, which takes the arguments of Jesse Merriman's solver for Ruby Quiz 128.

use std::collections::BTreeSet;
use std::io::Write;

use clap::Args;
use verbal::Puzzle;
use verbal_syntax::{Operator, Settings, Statement, Word};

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
    let Some(operator) =
        [Operator::Add, Operator::Sub, Operator::Mul].into_iter().find(|op| op.sign() == options.operator)
    else {
        console.error(&format!("unknown operator `{}`; use +, - or '*'", options.operator))?;
        return Ok(Status::No);
    };
    let word = |text: &str| {
        Word::new(text)
            .ok_or_else(|| Failure::Input(format!("`{text}` is not a word; a word has only letters and digits")))
    };
    let terms: Vec<Word> = options.words.split_whitespace().map(word).collect::<Result<_>>()?;
    let result = word(options.result.trim())?;
    if terms.is_empty() {
        return Err(Failure::input("there are no words; write them as in: verbal words 'send more' + money"));
    }
    let mut settings = Settings::default();
    let rules = [("base", options.base.as_str()), ("zeros", "none"), ("case_sensitive", "true")];
    let rules = rules.iter().try_for_each(|(rule, value)| settings.set(rule, value)).and_then(|()| settings.resolve());
    let rules = rules.map_err(Failure::Input)?;

    let places = terms.iter().chain([&result]).flat_map(|word| word.as_str().chars());
    let letters: BTreeSet<char> = places.filter(|place| !place.is_ascii_digit()).collect();
    let mut solution = None;
    if letters.len() <= rules.base.into() {
        let statement = Statement::equation(&terms.iter().collect::<Vec<_>>(), operator, &result, rules);
        solution = statement.and_then(Puzzle::__plan).map_err(Failure::input)?.solve();
    }
    if let Some(solution) = solution {
        writeln!(console, "Found mapping:")?;
        solution.iter().try_for_each(|(letter, digit)| writeln!(console, "  {letter}: {digit}"))?;
    } else {
        writeln!(console, "No mapping could be found.")?;
    }
    Ok(Status::Success)
}
