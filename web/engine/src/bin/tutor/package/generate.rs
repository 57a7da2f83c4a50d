//! New puzzles for the npm package, with the options of `verbal generate`.

use serde::Serialize;
use verbal::explain::Difficulty;
use verbal::generate::{Generator, Kind, WordList};
use verbal::{Listing, Puzzle, Search};
use wasm_bindgen::prelude::*;

use super::json::{Line, to_json};
use super::options::Options;

/// All the puzzles are given at once, and some jobs have no end.
const DEFAULT_LIMIT: u64 = 12;

#[derive(Serialize)]
struct Harvest<'a> {
    puzzles: Vec<Line<'a, Graded<'a>>>,
    /// What the program would warn of.
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Graded<'a> {
    #[serde(flatten)]
    listing: Listing<'a>,
    difficulty: Difficulty,
}

/// An object with the lines of `verbal generate --json` as its `puzzles`, and with `warnings`.
#[wasm_bindgen]
pub fn generate_json(words: &str, options: &str) -> Result<String, JsError> {
    let mut options = Options::parse(options)?;
    let deadline = options.take_deadline()?;
    let words = WordList::parse(words);
    let mut warnings: Vec<String> =
        words.skipped().map(|entry| format!("skipped `{entry}`, which is not a word")).collect();
    let mut job = generator(words, options)?.puzzles()?;
    let mut puzzles: Vec<Puzzle> = Vec::new();
    while let Some(batch) = job.next_batch() {
        puzzles.extend(batch);
        if deadline.has_passed() {
            warnings.push("timed out".into());
            break;
        }
    }
    warnings.extend(job.why_none().into_iter().chain(job.notes()));
    let searches: Vec<Search<'_>> = puzzles.iter().map(Puzzle::search).collect();
    let lines = puzzles.iter().zip(&searches).map(|(puzzle, search)| {
        Line::new(puzzle, Graded { listing: Listing::new(puzzle, search), difficulty: puzzle.difficulty() })
    });
    to_json(&Harvest { puzzles: lines.collect(), warnings })
}

fn generator(words: WordList, mut options: Options) -> Result<Generator, JsError> {
    let mut generator = Generator::new(words)
        .limit(options.take_limit()?.unwrap_or(DEFAULT_LIMIT))
        .beginner(options.take("beginner")?.unwrap_or(false))
        .blanks(options.take("blanks")?.unwrap_or(false))
        .repeat(options.take("repeat")?.unwrap_or(false))
        .doubly_true(options.take("doubly_true")?.unwrap_or(false))
        .different_shapes(options.take("different_shapes")?.unwrap_or(false))
        .keys(options.take_list("key")?)
        .secrets(options.take_list("secret")?);
    let kinds = options.take_list("kind")?.iter().map(|name| name.parse()).collect::<Result<Vec<Kind>, _>>()?;
    if !kinds.is_empty() {
        generator = generator.kinds(kinds);
    }
    for theme in options.take_list("theme")? {
        generator = generator.theme(theme.parse()?);
    }
    if let Some(grade) = options.take::<String>("difficulty")? {
        generator = generator.difficulty(grade.parse()?);
    }
    if let Some(seed) = options.take("seed")? {
        generator = generator.shuffle(seed);
    }
    if let Some(terms) = options.take_range("terms")? {
        generator = generator.terms(terms);
    }
    if let Some(lengths) = options.take_range("length")? {
        generator = generator.length(lengths);
    }
    if let Some(result) = options.take::<String>("result")? {
        generator = generator.result(&result);
    }
    for word in options.take_list("include")? {
        generator = generator.include(&word);
    }
    for word in options.take_list("exclude")? {
        generator = generator.exclude(&word);
    }
    Ok(generator.rules(options.into_rules()?))
}
