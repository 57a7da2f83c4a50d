//! The `verbal` program.
#![forbid(unsafe_code)]

mod allowance;
mod arguments;
mod chunks;
mod commands;
mod console;
mod deadline;
mod display;
mod failure;
mod given;
mod input;
mod json;
mod output;
mod pipeline;
mod progress;
mod puzzles;
mod source;
mod status;
mod steps;
mod style;
mod task;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::commands::{check, evolve, expand, explain, generate, hint, sheet, solve, trace, words};
use self::console::Console;
use self::failure::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  verbal \"SEND + MORE = MONEY\"            short for `verbal solve`
  verbal --count \"TWO + TWO = FOUR\"
  verbal --base 6 \"FARES = FEE * FEE\"
  verbal \"SEND + MOST = MONEY; maximize MONEY\"
  verbal check puzzles/classics.txt
  verbal generate send more money please";

/// Solves, checks and generates verbal arithmetic: puzzles such as SEND + MORE = MONEY
#[derive(Parser)]
#[command(name = "verbal", version, after_help = EXAMPLES, override_usage = "verbal [COMMAND] [OPTIONS] [PUZZLE]...")]
struct Program {
    #[command(subcommand)]
    command: Command,
}

// Only the chosen command's options are built, which spares a short run much of its start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Solve puzzles (the default command)
    Solve(solve::Options),
    /// Show, step by step, how a person would solve a puzzle
    Explain(explain::Options),
    /// Give the next step from the digits that you have, or find your mistake
    Hint(hint::Options),
    /// Check that each puzzle has its stated count of solutions, or else exactly one
    Check(check::Options),
    /// Print the Rust that verbal! emits for a puzzle
    Expand(expand::Options),
    /// Draw the search tree of a small puzzle, with the check that ends each branch
    Trace(trace::Options),
    /// Solve a list of words, with the arguments of Ruby Quiz 128
    Words(words::Options),
    /// Look for solutions by genetic search
    Evolve(evolve::Options),
    /// Make puzzles with exactly one solution from a list of words
    Generate(generate::Options),
    /// Print puzzles as a worksheet in HTML, with an answer key
    Sheet(sheet::Options),
}

fn main() -> ExitCode {
    let mut console = Console::new();
    let command = match Program::try_parse_from(arguments::from_the_shell(Command::has_subcommand)) {
        Ok(program) => program.command,
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        // Left to itself, clap would not notice that its help was never written.
        Err(help) => return finish(help.print().map(|()| Status::Success).map_err(Failure::from), &mut console),
    };
    let outcome = match command {
        Command::Solve(options) => solve::run(&options, &mut console),
        Command::Explain(options) => explain::run(&options, &mut console),
        Command::Hint(options) => hint::run(&options, &mut console),
        Command::Sheet(options) => sheet::run(&options, &mut console),
        Command::Check(options) => check::run(&options, &mut console),
        Command::Expand(options) => expand::run(&options, &mut console),
        Command::Trace(options) => trace::run(&options, &mut console),
        Command::Words(options) => words::run(&options, &mut console),
        Command::Evolve(options) => evolve::run(&options, &mut console),
        Command::Generate(options) => generate::run(&options, &mut console),
    };
    finish(outcome, &mut console)
}

fn finish(outcome: failure::Result, console: &mut Console) -> ExitCode {
    let flushed = outcome.and_then(|status| {
        console.status = status;
        Ok(console.finish().map(|()| status)?)
    });
    flushed.unwrap_or_else(|failure: Failure| failure.report(console)).into()
}
