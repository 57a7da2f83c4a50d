//! Says what a step comes to, and what that does to the other letters.

use alloc::{format, string::String, vec::Vec};

use super::scene::{Reason, Scene};
use super::words::{capital, list};
use crate::board::{Board, Variable};
use crate::clue::each_once;
use crate::digits::Digits;
use crate::model::Model;
use crate::name::Candidates;
use crate::rule::Rule;
use crate::step::{Outcome, Step};

const IMPOSSIBLE: &str = "That is impossible.";

pub(crate) struct Conclusion {
    pub text: String,
    pub outcome: Outcome,
}

impl Reason {
    /// The step that reads these variables.
    pub fn step(&self, model: &Model<'_>, reads: &[Variable], conclusion: &Conclusion) -> Step {
        let Self { rule, place, statement, question, argument, columns } = self;
        let opening = match (place.is_empty(), statement.is_empty()) {
            (true, _) => statement.clone(),
            (false, true) => format!("Look at {place}."),
            (false, false) => format!("{}: {statement}", capital(place)),
        };
        let is_said = conclusion.text.strip_prefix("So ") == Some(statement);
        Step {
            rule: *rule,
            text: sentences(&[&opening, argument, if is_said { "" } else { &conclusion.text }]),
            place: place.clone(),
            nudge: sentences(&[&opening, question]),
            columns: columns.clone(),
            names: reads.iter().filter(|&&at| !model.cast.is_carry(at)).map(|&at| model.cast.names[at]).collect(),
            outcome: conclusion.outcome.clone(),
        }
    }

    /// The text of its step, after another about the same place.
    pub fn continuation(&self, conclusion: &Conclusion) -> String {
        sentences(&["Now", &self.statement, &self.argument, &conclusion.text])
    }
}

impl Conclusion {
    pub fn contradiction(text: impl Into<String>) -> Self {
        Self { text: text.into(), outcome: Outcome::Contradiction }
    }
}

/// Narrows `board`, and says what has become of it. With no leaves, it is impossible.
pub(crate) fn conclude(
    scene: Scene<'_>,
    leaves: &[(Variable, Digits)],
    board: &mut Board,
    within: Option<usize>,
) -> Conclusion {
    if leaves.is_empty() {
        return Conclusion::contradiction(IMPOSSIBLE);
    }
    let mut ordered = leaves.to_vec();
    ordered.sort_by_key(|&(at, left)| (scene.model.cast.is_carry(at), left.is_open()));
    let facts = format!("So {}.", list(ordered.iter().map(|&(at, left)| scene.narrows(at, left, within)), "and"));
    let (more, fixed) = aftermath(scene, leaves);
    let text = sentences(&[&facts, &more.unwrap_or_default()]);
    if board.narrow(&scene.model.cast, leaves.iter().copied()).is_err() {
        return Conclusion::contradiction(sentences(&[&text, IMPOSSIBLE]));
    }
    let changed = each_once(ordered.into_iter().map(|(at, _)| at).chain(fixed));
    let leaves = changed.into_iter().map(|at| Candidates { name: scene.name(at), digits: board[at] });
    Conclusion { text, outcome: Outcome::Leaves(leaves.collect()) }
}

/// What follows from `leaves` only because digits are taken, in the order that it follows; and whom it concerns.
pub(crate) fn aftermath(scene: Scene<'_>, leaves: &[(Variable, Digits)]) -> (Option<String>, Vec<Variable>) {
    let (cast, mut board) = (&scene.model.cast, scene.board.clone());
    for &(at, digits) in leaves {
        board.0[at] = board[at] & digits;
    }
    let (mut left, mut concerned) = (Vec::new(), Vec::new());
    let is_twin = |a: Variable, b: Variable| board[a].known().is_some() && board[a] == board[b] && cast.differ(a, b);
    if let Some((a, b)) = (0..cast.places).find_map(|b| (0..b).find(|&a| is_twin(a, b)).map(|a| (a, b))) {
        let text = format!("Then {} and {} would both be {}.", scene.name(a), scene.name(b), board[a].least());
        return (Some(text), [a, b].into());
    }
    loop {
        let unsettled = (0..cast.places).filter(|&at| board[at].known().is_none());
        let free = unsettled.map(|at| (at, board[at] - board.taken_from(cast, at)));
        let Some((at, free)) = free.filter(|(_, free)| !free.is_open()).min_by_key(|(_, free)| free.len()) else {
            break;
        };
        concerned.push(at);
        let Some(digit) = free.known() else {
            left.push(format!("no digit for {}", scene.name(at)));
            break;
        };
        left.push(format!("only {digit} for {}", scene.name(at)));
        board.0[at] = free;
    }
    ((!left.is_empty()).then(|| format!("That leaves {}.", list(left, "and then"))), concerned)
}

/// The step that ends a line because `leaves` leave some variable no digit.
pub(crate) fn clash_step(scene: Scene<'_>, leaves: &[(Variable, Digits)]) -> Step {
    let (text, concerned) = aftermath(scene, leaves);
    let conclusion = Conclusion::contradiction(sentences(&[&text.unwrap_or_default(), IMPOSSIBLE]));
    Reason::about_digits(Rule::Taken, "Which digits are taken?").step(scene.model, &concerned, &conclusion)
}

/// The step that notes a variable to which the others have left one digit.
pub(crate) fn leftover_step(scene: Scene<'_>, variable: Variable) -> Step {
    let (name, digits) = (scene.name(variable), scene.board[variable]);
    let text = format!("Only {} is left for {name}.", digits.least());
    let conclusion = Conclusion { text, outcome: Outcome::Leaves([Candidates { name, digits }].into()) };
    Reason::about_digits(Rule::Taken, "Which digits are still free?").step(scene.model, &[variable], &conclusion)
}

fn sentences(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
