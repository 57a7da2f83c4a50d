//! The reasons for a verdict.

use serde::Serialize;
use tsify::{Ts, Tsify};
use verbal_web::Source;
use wasm_bindgen::prelude::*;

use crate::steps::{Line, Variables};

/// A whole explanation.
#[derive(Serialize, Tsify)]
pub struct Argument {
    lines: Vec<Line>,
    summary: String,
    /// An argument that stops short has none.
    grade: Option<&'static str>,
}

/// How a person would solve a puzzle.
#[wasm_bindgen]
pub fn explain(source: &Ts<Source>) -> Result<Ts<Argument>, JsError> {
    let puzzle = Source::puzzle_of(source)?;
    let explanation = puzzle.explain();
    let variables = Variables::of(&puzzle);
    let argument = Argument {
        lines: variables.lines(explanation.steps(), variables.unfilled()),
        summary: explanation.summary().into(),
        grade: explanation.is_complete().then(|| explanation.difficulty().grade().name()),
    };
    Ok(argument.into_ts()?)
}
