//! New puzzles.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use verbal::generate::{GenerateError, Generator, Kind, Puzzles, Theme, WordList};
use verbal_web::{Meter, Progress, now_ms, tell};
use wasm_bindgen::prelude::*;

/// Some kinds seldom reach some grades, and would keep the user waiting for minutes.
const PATIENCE_SECONDS: u32 = 15;

/// Which puzzles to set.
#[derive(Deserialize, Tsify)]
pub struct Order {
    material: Material,
    kinds: Vec<String>,
    grade: Option<String>,
    beginner: bool,
    keys: Vec<String>,
    secrets: Vec<String>,
    seed: u32,
    count: u32,
    /// The texts of puzzles that the user has already.
    known: Vec<String>,
}

/// What puzzles are made from.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Material {
    Words(String),
    Theme(String),
    EveryTheme,
    Blanks,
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

/// Why a round of puzzles ended.
#[derive(Clone, Copy)]
enum End {
    Enough,
    NoMore,
    TooSlow,
}

/// The names of the built-in lists of words.
#[wasm_bindgen]
pub fn themes() -> Vec<String> {
    Theme::ALL.iter().map(Theme::to_string).collect()
}

/// Sets puzzles until there are enough or no more. It returns what the user should know of them, such as why there are
/// too few.
#[wasm_bindgen]
pub fn generate(order: &Ts<Order>) -> Result<Vec<String>, JsError> {
    let order = order.to_rust()?;
    let mut puzzles = generator(&order)?.puzzles()?;
    let mut made = 0;
    let meter = Meter::new(|progress| tell(&SetNote::Progress { progress }));
    let deadline = now_ms() + f64::from(PATIENCE_SECONDS) * 1000.0;
    let end = loop {
        let Some(batch) = puzzles.next_batch() else { break End::NoMore };
        for puzzle in batch {
            let grade = puzzle.difficulty().grade().name();
            let puzzle = Made { text: puzzle.to_string(), drawing: puzzle.drawing().to_string(), grade };
            tell(&SetNote::Made { puzzle });
            made += 1;
        }
        meter.update(|progress| progress.tried = puzzles.tried() as f64);
        if made == order.count {
            break End::Enough;
        } else if now_ms() > deadline {
            break End::TooSlow;
        }
    };
    Ok(remarks(&puzzles, end))
}

fn generator(order: &Order) -> Result<Generator, JsError> {
    let wordless = Generator::new(WordList::default());
    let generator = match &order.material {
        Material::Words(text) => {
            let words = WordList::parse(text);
            tell(&SetNote::Skipped { entries: words.skipped().map(String::from).collect() });
            Generator::new(words)
        }
        Material::Theme(name) => wordless.theme(name.parse()?),
        Material::EveryTheme => Theme::ALL.iter().copied().fold(wordless, Generator::theme),
        Material::Blanks => wordless.blanks(true),
    };
    let kinds: Vec<Kind> = order.kinds.iter().map(|name| name.parse()).collect::<Result<_, GenerateError>>()?;
    let generator = generator
        .terms(2..=most_terms(order, &kinds))
        .kinds(kinds)
        .beginner(order.beginner)
        .keys(&order.keys)
        .secrets(&order.secrets)
        .shuffle(order.seed.into())
        .unlike(&order.known)
        .limit(order.count.into());
    Ok(match &order.grade {
        Some(grade) => generator.difficulty(grade.parse()?),
        None => generator,
    })
}

/// A short list has few sums of two words, and many of three. Pupils get two where there are enough of those.
fn most_terms(order: &Order, kinds: &[Kind]) -> usize {
    let adds = kinds.contains(&Kind::Sum) || kinds.contains(&Kind::Difference);
    let are_two_enough = match order.material {
        Material::Words(_) => false,
        Material::Theme(_) | Material::EveryTheme => order.beginner,
        Material::Blanks => true,
    };
    if adds && !kinds.contains(&Kind::Product) && !are_two_enough { 3 } else { 2 }
}

fn remarks(puzzles: &Puzzles, end: End) -> Vec<String> {
    let cause = puzzles.why_none();
    let stopped = format!("the search stopped after {PATIENCE_SECONDS} seconds");
    // A cause comes with its own advice.
    let ending = match (end, &cause) {
        (End::Enough, _) | (End::NoMore, Some(_)) => None,
        (End::NoMore, None) => Some("no others turned up, so try other words or another kind".into()),
        (End::TooSlow, Some(_)) => Some(stopped),
        (End::TooSlow, None) => Some(format!("{stopped}; try again, or try another kind")),
    };
    ending.into_iter().chain(cause).chain(puzzles.notes()).collect()
}
