//! What a player is told about their digits.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use verbal::explain::{Candidates, Hint, HintKind, Rule, Step, Strength};
use verbal::sheet::special_rules;
use verbal::{Puzzle, Reason};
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
    /// How its rules depart from the usual ones, in words.
    rules: String,
    /// The digits for the keypad.
    digits: Vec<u8>,
    /// Only the best value of something solves it.
    has_objective: bool,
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
    standing: Standing,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum Standing {
    Unfinished,
    Wrong,
    /// Everything holds, but the objective can do better.
    NotBest,
    Solved,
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
    focuses: Vec<Vec<Focus>>,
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
    let deal = Deal {
        reading: Reading::of(&puzzle),
        solutions,
        rules: special_rules(&puzzle),
        digits: puzzle.allowed_digits().collect(),
        has_objective: puzzle.objective().is_some(),
    };
    Ok(deal.into_ts()?)
}

/// The clashes and wrong columns of an attempt, and whether it is a solution.
#[wasm_bindgen]
pub fn review(attempt: &Ts<Attempt>) -> Result<Ts<Review>, JsError> {
    let (puzzle, digits) = Attempt::open(attempt)?;
    let variables = Variables::of(&puzzle);
    let slip = |step: &Step| Slip { text: step.text().into(), focus: variables.focus_of(step) };
    let slips: Vec<Slip> = puzzle.explainer().givens(variables.filled(&digits)).slips()?.iter().map(slip).collect();
    let standing = if digits.contains(&None) {
        Standing::Unfinished
    } else {
        match puzzle.search().givens(variables.filled(&digits)).check()?.reason() {
            None => Standing::Solved,
            Some(Reason::NotBest) => Standing::NotBest,
            Some(_) => Standing::Wrong,
        }
    };
    Ok(Review { slips, standing }.into_ts()?)
}

/// The next thing for the player to see.
#[wasm_bindgen]
pub fn advise(attempt: &Ts<Attempt>) -> Result<Ts<Advice>, JsError> {
    let (puzzle, digits) = Attempt::open(attempt)?;
    let variables = Variables::of(&puzzle);
    let hint = puzzle.explainer().givens(variables.filled(&digits)).hint()?;
    let advice = Advice {
        texts: Strength::ALL.map(|strength| hint.text(strength).into()).into(),
        focuses: Strength::ALL.map(|strength| focuses(&hint, strength, &variables)).into(),
        mistake: hint.kind() == HintKind::Mistake,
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

/// The places that the text of this strength speaks of.
fn focuses(hint: &Hint, strength: Strength, variables: &Variables) -> Vec<Focus> {
    let subjects = |columns| variables.focus(columns, hint.digits().iter().map(Candidates::name));
    let focus = |step: &Step| match (strength, step.rule()) {
        // Such a step has no place of its own, so the text names one where its letter stands.
        (Strength::Look, Rule::Taken | Rule::OnlyPlace) => subjects(hint.columns()),
        _ => variables.focus_of(step),
    };
    let cited: Vec<Focus> = hint.cited_steps(strength).map(focus).collect();
    if cited.is_empty() && strength > Strength::Look { vec![subjects(&[])] } else { cited }
}
