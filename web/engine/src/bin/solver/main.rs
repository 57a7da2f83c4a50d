//! The module that gives the first verdict, and so holds nothing else.
#![expect(clippy::missing_errors_doc, reason = "the page calls these")]

mod doubts;
mod search;

use serde::Serialize;
use tsify::{Ts, Tsify};
use verbal::{Puzzle, PuzzleBuilder};
use verbal_web::{Place, Progress, Reading, Source, tell};
use wasm_bindgen::prelude::*;

use self::doubts::{Doubt, NearMiss};
use self::search::{Answer, Tally};

/// What the page hears before the search is over.
#[derive(Serialize, Tsify)]
#[serde(tag = "note", rename_all = "lowercase")]
enum SolveNote {
    Collection { puzzles: Vec<String> },
    Refused { message: String, place: Place },
    Read { reading: Reading, doubts: Vec<Doubt>, overruled: Vec<&'static str>, zeros: Option<&'static str> },
    Found { answer: Answer },
    Progress { progress: Progress },
}

/// Tells how a text is read.
#[wasm_bindgen]
pub fn read(source: &Ts<Source>) -> Result<(), JsError> {
    read_aloud(&source.to_rust()?).map(drop)
}

/// Tells how a text is read and its first solutions, and counts them all. There is no tally if it is not a puzzle.
#[wasm_bindgen]
pub fn solve(source: &Ts<Source>) -> Result<Option<Ts<Tally>>, JsError> {
    let Some(puzzle) = read_aloud(&source.to_rust()?)? else { return Ok(None) };
    let found = |answer| tell(&SolveNote::Found { answer });
    Ok(Some(search::run(&puzzle, found, |progress| tell(&SolveNote::Progress { progress }))?.into_ts()?))
}

/// Looks briefly for what may have been meant by a puzzle that has no solution.
#[wasm_bindgen]
pub fn near_miss(source: &Ts<Source>) -> Result<Option<Ts<NearMiss>>, JsError> {
    let Some(miss) = NearMiss::of(&Source::puzzle_of(source)?) else { return Ok(None) };
    Ok(Some(miss.into_ts()?))
}

fn read_aloud(source: &Source) -> Result<Option<Puzzle>, JsError> {
    tell(&SolveNote::Collection { puzzles: doubts::collection(source) });
    let parsed = source.parse();
    tell(&match &parsed {
        Ok(puzzle) => SolveNote::Read {
            reading: Reading::of(puzzle),
            doubts: doubts::of(puzzle, source),
            overruled: source.builder()?.overruled_by(puzzle).collect(),
            zeros: zeros_of(puzzle),
        },
        Err(error) => SolveNote::Refused { message: error.message().into(), place: source.place(error.span()) },
    });
    Ok(parsed.ok())
}

/// The value that a puzzle has for the rule `zeros`: the one that it does not overrule.
fn zeros_of(puzzle: &Puzzle) -> Option<&'static str> {
    let agrees = |builder: PuzzleBuilder| builder.overruled_by(puzzle).next().is_none();
    ["single", "none", "any"].into_iter().find(|value| Puzzle::builder().rule("zeros", value).is_ok_and(agrees))
}

fn main() {}
