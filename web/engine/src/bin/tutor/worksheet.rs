//! The worksheet of the puzzles that were picked.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use verbal::Puzzle;
use verbal::sheet::Sheet;
use wasm_bindgen::prelude::*;

/// How a worksheet is made up.
#[derive(Deserialize, Tsify)]
pub struct Worksheet {
    puzzles: Vec<String>,
    title: String,
    instructions: String,
    reveal: usize,
    explain: bool,
    /// Whether the answers are a document of their own.
    apart: bool,
}

/// What there is to print.
#[derive(Serialize, Tsify)]
pub struct Papers {
    papers: Vec<Paper>,
}

/// A whole document.
#[derive(Serialize, Tsify)]
struct Paper {
    name: &'static str,
    html: String,
}

/// The worksheet with its key. A title or instructions that are left empty are the library's.
#[wasm_bindgen]
pub fn worksheet(worksheet: &Ts<Worksheet>) -> Result<Ts<Papers>, JsError> {
    let Worksheet { puzzles, title, instructions, reveal, explain, apart } = worksheet.to_rust()?;
    let mut sheet = Sheet::new().reveal(reveal).explain(explain);
    if !title.trim().is_empty() {
        sheet = sheet.title(&title);
    }
    if !instructions.trim().is_empty() {
        sheet = sheet.instructions(&instructions);
    }
    for text in puzzles {
        sheet.add(&text.parse::<Puzzle>()?)?;
    }
    let papers = if apart {
        vec![Paper { name: "Puzzles", html: sheet.questions() }, Paper { name: "Answers", html: sheet.answers() }]
    } else {
        vec![Paper { name: "Worksheet", html: sheet.to_string() }]
    };
    Ok(Papers { papers }.into_ts()?)
}
