//! The calls of the npm package, which each take their options as JSON and give the program's JSON.
//!
//! They are in this module because it already holds all that they need, so the package takes no build of its own.

pub mod generate;
mod json;
mod options;

use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use verbal::{Digits, Listing, ParseError, Puzzle, Tally, Verdict};
use wasm_bindgen::prelude::*;

use self::json::{Line, to_json};
use self::options::Options;

/// The line of `verbal solve --json`, where a timeout shows as `cancelled`.
#[wasm_bindgen]
pub fn solve_json(text: &str, options: &str) -> Result<String, JsError> {
    let mut options = Options::parse(options)?;
    let given: Digits = options.take("given")?.unwrap_or_default();
    let limit = options.take_limit()?.unwrap_or(u64::MAX);
    let only_counts = options.take("count")?.unwrap_or(false);
    let deadline = options.take_deadline()?;
    with_puzzle(text, options, |puzzle| {
        // WebAssembly has no clock of its own for a search's deadline, so the observer looks at the host's.
        let is_late = AtomicBool::new(false);
        let observer = |_| is_late.store(deadline.has_passed(), Ordering::Relaxed);
        let search = puzzle.search().givens(&given).limit(limit).on_progress(&observer).cancel_flag(&is_late);
        // This names a given that does not suit the puzzle.
        search.clone().limit(0).count()?;
        if only_counts {
            to_json(&Line::new(puzzle, Tally::answering(puzzle, &search)))
        } else {
            to_json(&Line::new(puzzle, Listing::new(puzzle, &search)))
        }
    })
}

/// The line of `verbal explain --json`.
#[wasm_bindgen]
pub fn explain_json(text: &str, options: &str) -> Result<String, JsError> {
    let mut options = Options::parse(options)?;
    let given: Digits = options.take("given")?.unwrap_or_default();
    with_puzzle(text, options, |puzzle| {
        let explanation = puzzle.explainer().givens(&given).explain()?;
        let verdict = match explanation.verdict() {
            Some(verdict) => verdict,
            None => match puzzle.search().givens(&given).limit(2).count()? {
                0 => Verdict::None,
                1 => Verdict::Unique,
                _ => Verdict::Many,
            },
        };
        to_json(&Line::new(puzzle, explanation.with_verdict(verdict)))
    })
}

/// The line of `verbal hint --json`.
#[wasm_bindgen]
pub fn hint_json(text: &str, options: &str) -> Result<String, JsError> {
    let mut options = Options::parse(options)?;
    let given: Digits = options.take("given")?.unwrap_or_default();
    with_puzzle(text, options, |puzzle| to_json(&Line::new(puzzle, puzzle.explainer().givens(&given).hint()?)))
}

/// The `answer` for a text under the rules that are left among the options, or else an object with its `error`.
fn with_puzzle(
    text: &str,
    options: Options,
    answer: impl FnOnce(&Puzzle) -> Result<String, JsError>,
) -> Result<String, JsError> {
    match options.into_rules()?.parse(text) {
        Ok(puzzle) => answer(&puzzle),
        Err(error) => to_json(&Refusal::of(&error)),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Refusal<'a> {
    Error { message: &'a str, line: usize, column: usize },
}

impl<'a> Refusal<'a> {
    fn of(error: &'a ParseError) -> Self {
        Self::Error { message: error.message(), line: error.line(), column: error.column() }
    }
}
