//! New puzzles, and the worksheet of those that were picked.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use verbal::Puzzle;
use verbal::generate::{Generator, Kind, WordList};
use verbal::sheet::Sheet;
use verbal_web::{Meter, Progress, tell};
use wasm_bindgen::prelude::*;

/// Which puzzles to set.
#[derive(Deserialize, Tsify)]
pub struct Order {
    words: String,
    kind: String,
    grade: Option<String>,
    /// The most words on the left, for the kinds that may have more than two.
    terms: usize,
    seed: u32,
    count: usize,
    /// The texts of puzzles that the user has already.
    known: Vec<String>,
}

/// A new puzzle.
#[derive(Serialize, Tsify)]
struct Made {
    text: String,
    drawing: String,
    grade: &'static str,
}

/// What the page hears while puzzles are being set.
#[derive(Serialize, Tsify)]
#[serde(tag = "note", rename_all = "lowercase")]
enum SetNote {
    Skipped { entries: Vec<String> },
    Made { puzzle: Made },
    Progress { progress: Progress },
}

/// How a worksheet is made up.
#[derive(Deserialize, Tsify)]
pub struct Worksheet {
    puzzles: Vec<String>,
    title: String,
    reveal: usize,
    explain: bool,
}

/// Sets puzzles until there are enough or no more. If there were none, it returns the cause, where that is plain.
#[wasm_bindgen]
pub fn generate(order: &Ts<Order>) -> Result<Option<String>, JsError> {
    let order = order.to_rust()?;
    let words = WordList::parse(&order.words);
    let kind = order.kind.parse()?;
    tell(&SetNote::Skipped { entries: words.skipped().map(String::from).collect() });
    let terms = if matches!(kind, Kind::Sum | Kind::Difference) { order.terms } else { 2 };
    let mut generator = Generator::new(words).kind(kind).terms(2..=terms).shuffle(order.seed.into());
    if let Some(grade) = &order.grade {
        generator = generator.difficulty(grade.parse()?);
    }
    let mut puzzles = generator.puzzles()?;
    let mut wanted = order.count;
    let meter = Meter::new(|progress| tell(&SetNote::Progress { progress }));
    while wanted > 0
        && let Some(batch) = puzzles.next_batch()
    {
        for puzzle in batch.iter().filter(|puzzle| !order.known.contains(&puzzle.to_string())).take(wanted) {
            let grade = puzzle.difficulty().grade().name();
            let puzzle = Made { text: puzzle.to_string(), drawing: puzzle.drawing().to_string(), grade };
            tell(&SetNote::Made { puzzle });
            wanted -= 1;
        }
        meter.update(|progress| progress.tried = puzzles.tried() as f64);
    }
    Ok(puzzles.why_none())
}

/// The worksheet with its key, as a document of HTML.
#[wasm_bindgen]
pub fn worksheet(worksheet: &Ts<Worksheet>) -> Result<String, JsError> {
    let Worksheet { puzzles, title, reveal, explain } = worksheet.to_rust()?;
    let mut sheet = Sheet::new().reveal(reveal).explain(explain);
    if !title.trim().is_empty() {
        sheet = sheet.title(&title);
    }
    for text in puzzles {
        sheet.add(&text.parse::<Puzzle>()?)?;
    }
    Ok(sheet.to_string())
}
