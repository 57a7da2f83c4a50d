//! A game for the terminal, with levels from a file, checking, hints and saved progress.
//!
//! `cargo run --package verbal --example game --features explain,serde`

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::io::{self, ErrorKind};

use verbal::explain::Strength;
use verbal::{Cell, Compiled, Digits, Name, Puzzle, include_puzzles};

static LEVELS: &[Compiled] = include_puzzles!("examples/levels.txt", search = scalar);

const SAVED_GAME: &str = "verbal-game.json";
const HELP: &str = "Type T=2 to set a digit, T= to clear it, `check`, `hint` (again for more) or `quit`.";

/// The player's digits by the text of each level, so that levels can be added or moved.
type Progress = BTreeMap<String, Digits>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let mut progress = load()?;
    println!("{HELP}");
    for &level in LEVELS {
        let mut digits = progress.get(&level.to_string()).cloned().unwrap_or_default();
        let mut hints = Strength::ALL.into_iter();
        println!("\n{}", level.title().unwrap_or("A level"));
        draw(level, &digits);
        while !level.check(&digits)?.is_solved() {
            let Some(line) = io::stdin().lines().next().transpose()? else { return Ok(()) };
            match line.trim().to_uppercase().as_str() {
                "QUIT" => return Ok(()),
                "CHECK" => check(level, &digits)?,
                "HINT" => hint(level, &digits, hints.next().unwrap_or(Strength::Digit))?,
                entry => match enter(level, &digits, entry) {
                    Ok(changed) => {
                        digits = changed;
                        draw(level, &digits);
                        hints = Strength::ALL.into_iter();
                        progress.insert(level.to_string(), digits.clone());
                        fs::write(SAVED_GAME, serde_json::to_string_pretty(&progress)?)?;
                    }
                    Err(error) => println!("Sorry, {error}.\n{HELP}"),
                },
            }
        }
        println!("Solved!");
    }
    println!("That was the last level. Delete {SAVED_GAME} to play again.");
    Ok(())
}

fn load() -> Result<Progress> {
    match fs::read_to_string(SAVED_GAME) {
        Ok(json) => serde_json::from_str(&json).map_err(|error| format!("{SAVED_GAME}: {error}").into()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Progress::new()),
        Err(error) => Err(error.into()),
    }
}

/// The digits after an entry such as `T=2` or `T=`.
fn enter(level: Compiled, digits: &Digits, entry: &str) -> Result<Digits> {
    let (name, digit) = entry.split_once('=').ok_or("that is not a command")?;
    let name: Name = name.trim().parse()?;
    let mut changed = digits.clone();
    match digit.trim() {
        "" => changed.remove(name),
        digit => changed.insert(name, digit.parse().map_err(|_| format!("`{digit}` is not a digit"))?),
    };
    // A wrong guess is the player's to find. Only a letter or a digit that the level lacks is an error.
    let _ = level.check(&changed)?;
    Ok(changed)
}

fn check(level: Compiled, digits: &Digits) -> Result<()> {
    match level.check(digits)?.reason() {
        Some(reason) => println!("{reason}"),
        None => println!("Right so far."),
    }
    Ok(())
}

fn hint(level: Compiled, digits: &Digits, strength: Strength) -> Result<()> {
    let hint = Puzzle::from(level).explainer().givens(digits).hint()?;
    println!("{}", hint.text(strength));
    Ok(())
}

/// Shows the level beside the player's work on it.
fn draw(level: Compiled, digits: &Digits) {
    let filled = |cell: &Cell| {
        let digit = match *cell {
            Cell::Letter { letter, .. } => digits.get(letter),
            Cell::Unknown { index, .. } => digits.get(Name::Unknown(index)),
            _ => None,
        };
        digit.map_or(*cell, Cell::Digit).to_string()
    };
    println!();
    let drawing = level.drawing();
    for row in drawing.rows().map(Vec::from_iter).chain(drawing.lines().map(Vec::from_iter)) {
        let asked: String = row.iter().map(Cell::to_string).collect();
        let answered: String = row.iter().map(filled).collect();
        println!("  {asked}    {answered}");
    }
    println!();
}
