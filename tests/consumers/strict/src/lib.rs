//! One puzzle for each kind of emitted code.
#![forbid(unsafe_code, unused, missing_docs, unreachable_pub, clippy::all, clippy::pedantic)]

use verbal::{Compiled, Solution, solution, verbal};

/// Searches.
pub static PUZZLES: &[Compiled] = &[
    verbal!("SEND + MORE = MONEY"),
    verbal!("DONALD + GERALD = ROBERT"),
    verbal!("TWO * TWO = SQUARE"),
    verbal!("PI * R ^ 2 = AREA"),
    verbal!("AB // C = ?; AB % C != D; A / B < 1"),
    verbal!("КОКА + КОЛА = ВОДА"),
    verbal!("A + 2 ^ 200 = 2 ^ 200 + 3"),
    verbal!("1 + 1 = 3"),
    verbal!("SEND + MORE = MONEY", search = columns),
    verbal!("AB - C? = D * E; A < E; AB is prime", search = columns, exclusive = true),
    verbal!("1 + 1 = 3", search = columns),
    verbal!("SEND + MORE = MONEY", search = scalar),
    verbal!("SEND + MORE = MONEY", search = generic),
];

/// A file.
pub static LEVELS: &[Compiled] = verbal::include_puzzles!("../game/levels.txt", search = scalar);

/// A constant.
pub const ANSWER: Solution = solution!("SEND + MORE = MONEY");
