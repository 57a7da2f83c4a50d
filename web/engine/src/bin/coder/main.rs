//! The module that writes a puzzle's search as Rust, and counts its steps.

mod counts;

use serde::Serialize;
use tsify::{Ts, Tsify};
use verbal_codegen::Strategy;
use verbal_web::Source;
use wasm_bindgen::prelude::*;

/// A call of the macro, and what it expands to.
#[derive(Serialize, Tsify)]
pub struct Listing {
    call: String,
    code: String,
    /// For each loop, its first line and the one after its last, counting from 0.
    loops: Vec<(usize, usize)>,
}

/// The code for a puzzle. `search` is as for the macro.
#[wasm_bindgen]
#[expect(clippy::missing_errors_doc, reason = "the page calls it")]
pub fn expand(source: &Ts<Source>, search: &str) -> Result<Ts<Listing>, JsError> {
    let puzzle = Source::puzzle_of(source)?;
    let strategy = Strategy::named(search).ok_or_else(|| JsError::new("there is no such search"))?;
    let code = verbal_codegen::listing(&puzzle, strategy).map_err(|error| JsError::new(error.message()))?;
    let loops = verbal_codegen::loop_lines(&code).into_iter().map(|lines| (lines.start, lines.end)).collect();
    Ok(Listing { call: format!("verbal!({:?}, search = {strategy})", puzzle.to_string()), code, loops }.into_ts()?)
}

fn main() {}
