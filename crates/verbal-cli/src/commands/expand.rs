//! `verbal expand`

use std::io::Write;

use clap::Args;
use verbal::Strategy;

use crate::arguments::{RuleFlags, strategies};
use crate::console::Console;
use crate::failure::{Result, Status};
use crate::input::{Fault, Item};

#[derive(Args)]
pub struct Options {
    /// The puzzle, in quotes
    puzzle: String,
    /// How it is searched: `columns` is the school method, and `scalar` is the planned order with no vectors
    #[arg(long, value_name = "HOW", default_value_t, value_parser = strategies(), ignore_case = true)]
    search: Strategy,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    let item = Item::argument(&options.puzzle);
    let puzzle = item.parse(&options.rules.builder()?, console)?;
    match puzzle.and_then(|puzzle| verbal_codegen::listing(&puzzle, options.search).map_err(Fault::Text)) {
        Ok(listing) => write!(console, "{listing}")?,
        Err(error) => return Ok(item.explain(&error, console)?),
    }
    Ok(Status::Success)
}
