//! What a player is told about their digits.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use verbal::Puzzle;
use verbal::explain::{Candidates, Explainer, HintKind, Step, Strength};
use verbal_web::{Reading, Source};
use wasm_bindgen::prelude::*;

use crate::steps::{Digits, Focus, Line, Variables};

/// The game starts sooner than a long search would end.
const MAX_STEPS: u64 = 1 << 21;

/// A puzzle to play.
#[derive(Serialize, Tsify)]
pub struct Deal {
    reading: Reading,
    /// The solutions up to two, unless it would take long to count them.
    solutions: Option<u64>,
}

/// A puzzle with a player's digits.
#[derive(Deserialize, Tsify)]
pub struct Attempt {
    source: Source,
    digits: Vec<Option<u8>>,
}

/// What can be seen from a player's digits without looking ahead.
#[derive(Serialize, Tsify)]
pub struct Review {
    slips: Vec<Slip>,
    solved: bool,
}

#[derive(Serialize, Tsify)]
struct Slip {
    text: String,
    focus: Focus,
}

/// A hint in all its strengths.
#[derive(Serialize, Tsify)]
pub struct Advice {
    texts: Vec<String>,
    /// What to light at each strength.
    focuses: Vec<Focus>,
    mistake: bool,
    /// The argument for the strongest.
    lines: Vec<Line>,
    /// The player's digits once they have taken the hint.
    digits: Vec<Option<u8>>,
}

/// Reads a puzzle for a game.
#[wasm_bindgen]
pub fn deal(source: &Ts<Source>) -> Result<Ts<Deal>, JsError> {
    let puzzle = Source::puzzle_of(source)?;
    let solutions = puzzle.search().limit(2).max_steps(MAX_STEPS).count().ok();
    Ok(Deal { reading: Reading::of(&puzzle), solutions }.into_ts()?)
}

/// The clashes and wrong columns of an attempt, and whether it is a solution.
#[wasm_bindgen]
pub fn review(attempt: &Ts<Attempt>) -> Result<Ts<Review>, JsError> {
    let (puzzle, digits) = Attempt::open(attempt)?;
    let explainer = explainer(&puzzle, &digits);
    let variables = Variables::of(&puzzle);
    let slip = |step: &Step| Slip { text: step.text().into(), focus: variables.focus_of(step) };
    let slips: Vec<Slip> = explainer.slips()?.iter().map(slip).collect();
    let is_full = slips.is_empty() && digits.iter().all(Option::is_some);
    Ok(Review { slips, solved: is_full && explainer.hint()?.kind() == HintKind::Solved }.into_ts()?)
}

/// The next thing for the player to see.
#[wasm_bindgen]
pub fn advise(attempt: &Ts<Attempt>) -> Result<Ts<Advice>, JsError> {
    let (puzzle, digits) = Attempt::open(attempt)?;
    let hint = explainer(&puzzle, &digits).hint()?;
    let variables = Variables::of(&puzzle);
    let mistake = hint.kind() == HintKind::Mistake;
    let subjects = || hint.digits().iter().map(Candidates::name);
    let focus = |strength| match strength {
        Strength::Look if mistake => variables.focus(&[], []),
        Strength::Look | Strength::Notice if !mistake => variables.focus(hint.columns(), hint.names().iter().copied()),
        Strength::Look | Strength::Notice | Strength::Digit => variables.focus(&[], subjects()),
    };
    let advice = Advice {
        texts: Strength::ALL.map(|strength| hint.text(strength).into()).into(),
        focuses: Strength::ALL.map(focus).into(),
        mistake,
        lines: variables.lines(hint.steps(), digits.clone()),
        digits: variables.fill(digits, hint.digits()),
    };
    Ok(advice.into_ts()?)
}

impl Attempt {
    fn open(attempt: &Ts<Self>) -> Result<(Puzzle, Digits), JsError> {
        let Self { source, mut digits } = attempt.to_rust()?;
        let puzzle = source.parse()?;
        digits.resize(puzzle.letters().len() + puzzle.unknown_count(), None);
        Ok((puzzle, digits))
    }
}

fn explainer<'a>(puzzle: &'a Puzzle, digits: &[Option<u8>]) -> Explainer<'a> {
    let letters: Vec<char> = puzzle.letters().collect();
    let filled = digits.iter().enumerate().filter_map(|(variable, &digit)| Some((variable, digit?)));
    filled.fold(puzzle.explainer(), |explainer, (variable, digit)| match letters.get(variable) {
        Some(&letter) => explainer.given(letter, digit),
        None => explainer.given_unknown(variable - letters.len(), digit),
    })
}
