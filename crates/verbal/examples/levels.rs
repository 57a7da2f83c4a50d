//! Embeds a file of puzzles, and draws each one unsolved and solved.

use verbal::{Compiled, include_puzzles};

static LEVELS: &[Compiled] = include_puzzles!("examples/levels.txt", search = scalar);

fn main() {
    for (level, number) in LEVELS.iter().zip(1..) {
        println!("Level {number}\n\n{}\n", level.drawing());
        for solution in level.solutions() {
            println!("{}\n", solution.drawing());
        }
    }
}
