//! Reads a puzzle at run time: `cargo run --package verbal --example verdict -- "SEND + MORE = MONEY"`

use std::process::ExitCode;

use verbal::{Puzzle, Verdict};

fn main() -> ExitCode {
    let text = std::env::args().nth(1).unwrap_or_else(|| "SEND + MORE = MONEY".into());
    let puzzle: Puzzle = match text.parse() {
        Ok(puzzle) => puzzle,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };
    let verdict = match puzzle.verdict() {
        Verdict::None => "no solution",
        Verdict::Unique => "one solution",
        Verdict::Many => "several solutions",
    };
    println!("{puzzle} has {verdict}");
    ExitCode::SUCCESS
}
