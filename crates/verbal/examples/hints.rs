//! Judges a player's guesses, which are only known at run time: `cargo run --package verbal --example hints`

use verbal::{SearchError, verbal};

fn main() -> Result<(), SearchError> {
    let puzzle = verbal!("TWO + TWO = FOUR");
    println!("{puzzle} has {} solutions", puzzle.count());
    let mut accepted = puzzle.search();
    for (letter, digit) in [('T', 5), ('T', 8), ('O', 7)] {
        let guessed = accepted.clone().given(letter, digit);
        match guessed.count()? {
            0 => println!("{letter} cannot be {digit}"),
            left => {
                println!("{letter} = {digit} leaves {left}");
                accepted = guessed;
            }
        }
    }
    accepted.solve()?.inspect(|solution| println!("{solution}"));
    Ok(())
}
