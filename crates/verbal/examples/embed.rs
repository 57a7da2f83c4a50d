//! Puzzles that are compiled into the program: `cargo run --package verbal --example embed`

use verbal::{Compiled, verbal};

static LEVELS: &[Compiled] = &[
    verbal!("TO + GO = OUT", solutions = 1),
    verbal!("SEND + MORE = MONEY", solutions = 1),
    verbal!("FARES = FEE * FEE", base = 6, solutions = 1),
    verbal!("TWO * TWO = SQUARE", solutions = 3),
];

fn main() {
    for puzzle in LEVELS {
        println!("{puzzle}");
        for solution in puzzle.solutions() {
            println!("    {solution}");
        }
    }
}
