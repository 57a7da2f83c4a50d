use verbal::{Compiled, Puzzle, verbal};

static LEVELS: &[Compiled] = verbal::include_puzzles!("levels.txt", search = scalar);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let searches = [
        verbal!("SEND + MORE = MONEY", search = planned),
        verbal!("SEND + MORE = MONEY", search = columns),
        verbal!("SEND + MORE = MONEY", search = scalar),
        verbal!("SEND + MORE = MONEY", search = generic),
    ];
    assert!(searches.iter().chain(LEVELS).all(|puzzle| puzzle.count() == 1));

    let text = std::fs::read_to_string("levels.txt")?;
    for puzzle in Puzzle::parse_all(&text) {
        let puzzle = puzzle?;
        println!("{}", puzzle.drawing());
        println!("{}", puzzle.explain());
    }
    Ok(())
}
