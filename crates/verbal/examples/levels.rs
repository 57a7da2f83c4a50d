//! Embeds a file of puzzles, and draws each one unsolved and solved.

use verbal::{Compiled, include_puzzles};

static LEVELS: &[Compiled] = include_puzzles!("examples/levels.txt", search = scalar);

fn main() {
    for level in LEVELS {
        println!("{}\n\n{}\n", level.title().unwrap_or("A level"), level.drawing());
        for solution in level.solutions() {
            println!("{}\n", solution.drawing());
        }
    }
}
