//! What the user typed, and places in it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use verbal::{ParseError, Puzzle, PuzzleBuilder};
use wasm_bindgen::JsError;

/// A puzzle's text, with the rules that the page's controls set.
#[derive(Deserialize, Tsify)]
pub struct Source {
    /// The text, as typed.
    pub text: String,
    /// Each rule's name and value, as they are written in brackets.
    rules: Vec<(String, String)>,
}

/// A stretch of the text, which is counted in UTF-16 as the page counts it.
#[derive(Serialize, Tsify)]
pub struct Place {
    start: usize,
    end: usize,
}

impl Source {
    /// The puzzle that the page has sent.
    ///
    /// # Errors
    ///
    /// If it is not one.
    pub fn puzzle_of(source: &Ts<Self>) -> Result<Puzzle, JsError> {
        source.to_rust()?.parse().map_err(|error| JsError::new(error.message()))
    }

    /// The rules of the controls.
    ///
    /// # Errors
    ///
    /// If one of them makes no sense.
    pub fn builder(&self) -> Result<PuzzleBuilder, ParseError> {
        self.rules.iter().try_fold(Puzzle::builder(), |builder, (name, value)| builder.rule(name, value))
    }

    /// The text as one puzzle.
    ///
    /// # Errors
    ///
    /// If it is not one.
    pub fn parse(&self) -> Result<Puzzle, ParseError> {
        self.builder()?.parse(&self.text)
    }

    /// Where these bytes of the text stand.
    pub fn place(&self, bytes: Range<usize>) -> Place {
        let units = |end| self.text.get(..end).unwrap_or(&self.text).encode_utf16().count();
        Place { start: units(bytes.start), end: units(bytes.end) }
    }
}
