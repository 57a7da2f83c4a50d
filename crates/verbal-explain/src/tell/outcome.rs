//! Says what a step comes to, and what that does to the other letters.

use alloc::{format, string::String, string::ToString, vec::Vec};

use verbal_core::DigitSet;
use verbal_figure::sort;

use super::prose::{Prose, state};
use super::reason::{Leaves, Reason};
use super::scene::Scene;
use super::words::{any_of, capital, word_count};
use crate::board::{Board, Variable, variable_at};
use crate::clue::each_once;
use crate::fact::{Ground, Predicate};
use crate::name::Candidates;
use crate::rule::Rule;
use crate::step::{Outcome, Step};

/// No step has more words and signs.
pub(crate) const LONGEST_STEP: usize = 60;
/// The most digits that are said to be left over, one after another.
const LEFT_OVER: usize = 4;

pub(crate) struct Conclusion {
    /// What is found, as "S = 9 and O = 0". It is empty if the reason ends in a contradiction.
    pub found: Prose,
    /// The same for a table: what is found, and its digits.
    pub cell: Option<[String; 2]>,
    /// What that does to the other letters, as a sentence. It may be empty.
    pub aftermath: String,
    pub outcome: Outcome,
}

impl Conclusion {
    pub fn contradiction(aftermath: String) -> Self {
        Self { found: Prose::default(), cell: None, aftermath, outcome: Outcome::Contradiction }
    }
}

impl Reason {
    /// The step that reads these variables. One that would be too long does without its statement, or its working.
    pub fn step(&self, scene: Scene<'_>, reads: &[Variable], conclusion: &Conclusion) -> Step {
        let blank = Prose::default();
        let forms =
            [[&self.statement, &self.argument], [&blank, &self.argument], [&self.statement, &blank], [&blank; 2]];
        let mut texts =
            forms.into_iter().map(|[statement, argument]| self.text(&statement.text, &argument.text, conclusion));
        let text = texts
            .clone()
            .find(|text| word_count(text) <= LONGEST_STEP)
            .or_else(|| texts.next_back())
            .unwrap_or_default();
        let parts = [&self.seen, &self.statement, &self.argument, &conclusion.found].map(|part| &part.facts);
        let facts = parts.into_iter().chain(self.table.iter().map(|table| &table.facts)).flatten();
        let statement = self.nudge.as_ref().unwrap_or(&self.statement);
        let nudge = Prose::from(self.place.as_str()).joined(": ", statement.text.as_str().into()).sentence();
        Step {
            text,
            facts: if scene.evidence.keeps_facts { facts.cloned().collect() } else { Vec::new() },
            place: self.place.clone(),
            nudge: nudge.then(self.question.into()).text,
            columns: self.columns.clone(),
            cells: self.cells.clone(),
            names: reads
                .iter()
                .filter(|&&at| !scene.evidence.variables.is_carry(at))
                .map(|&at| scene.name(at))
                .collect(),
            table: self.table.clone(),
            ..Step::new(self.rule, conclusion.outcome.clone())
        }
    }

    /// Its step for a reader who is to do the working: as a sentence, and as a heading and a cell of a table.
    pub fn in_brief(
        &self,
        scene: Scene<'_>,
        leaves: &Leaves,
        conclusion: &Conclusion,
    ) -> (Option<String>, Option<[String; 2]>) {
        let source = &self.source;
        let cell =
            |[found, digits]: [String; 2]| [format!("{}\n{source}", found.replace("the carry", "carry")), digits];
        if leaves.is_empty() {
            let sentence = self.failure.as_ref().map(|failure| capital(failure.clone()) + ".");
            return (sentence, self.failure_cell.clone().map(cell));
        }
        let found = &conclusion.found.text;
        if found.is_empty() {
            return (None, None);
        }
        let is_column = *source == self.place && scene.column.is_some();
        let sentence = match found.strip_prefix("carry out = ").filter(|_| leaves.len() == 1 && is_column) {
            Some(carried) => format!("{source} carries {carried}."),
            None if self.rule == Rule::Size => format!("{}: by size, {found}.", self.place),
            None if conclusion.cell.is_some() && !found.contains(" is ") => {
                format!("{source} gives {}.", found.replace(" and ", ", "))
            }
            None => format!("{source}: {found}."),
        };
        (
            Some(Prose::from(capital(sentence)).then(conclusion.aftermath.as_str().into()).text),
            conclusion.cell.clone().map(cell),
        )
    }

    /// Whether its step would have to leave something out.
    pub fn is_too_long(&self, conclusion: &Conclusion) -> bool {
        word_count(&self.text(&self.statement.text, &self.argument.text, conclusion)) > LONGEST_STEP
    }

    /// Its whole text in several parts, each short enough for a step, if its sentences allow that.
    pub fn in_parts(&self, conclusion: &Conclusion) -> Option<Vec<String>> {
        let mut parts: Vec<String> = Vec::new();
        // From the end, so that the conclusion keeps as much of its reason as it can.
        for sentence in self
            .text(&self.statement.text, &self.argument.text, conclusion)
            .split_inclusive(". ")
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
        {
            match parts.first_mut().filter(|later| word_count(sentence) + word_count(later) <= LONGEST_STEP) {
                Some(later) => later.insert_str(0, sentence),
                None => parts.insert(0, sentence.trim_end().into()),
            }
        }
        parts.iter().all(|part| word_count(part) <= LONGEST_STEP).then_some(parts)
    }

    fn text(&self, statement: &str, argument: &str, conclusion: &Conclusion) -> String {
        // A long name that has just been used is "it".
        let is_subject = |name| statement.strip_prefix(name).is_some_and(|rest: &str| rest.starts_with(' '));
        let found = match conclusion.found.text.split_once(" is ") {
            Some((name, rest)) if name.starts_with("the ") && is_subject(name) && argument.is_empty() => {
                format!("it is {rest}")
            }
            // The statement has come to that already.
            _ if argument.is_empty() && statement.rsplit(" give ").next() == Some(&conclusion.found.text) => {
                String::new()
            }
            _ => conclusion.found.text.clone(),
        };
        let found = found.as_str();
        let mut text = String::with_capacity(200);
        let mut add = |parts: &[&str]| {
            text.push_str(if text.is_empty() { "" } else { " " });
            text.extend(parts.iter().copied());
        };
        if !self.place.is_empty() {
            add(&[&self.place, ":"]);
        }
        if argument.is_empty() && !statement.is_empty() && !found.is_empty() && !statement.contains(", so ") {
            add(&[statement, ", so ", found, "."]);
        } else {
            let sentences = [["", statement, "."], ["", argument, ""], ["So ", found, "."]];
            sentences.iter().filter(|[_, body, _]| !body.is_empty()).for_each(|sentence| add(sentence));
        }
        if !conclusion.aftermath.is_empty() {
            add(&[&conclusion.aftermath]);
        } else if [statement, argument, found] == [""; 3] {
            add(&["It cannot be made to work."]);
        }
        capital(text)
    }
}

/// Narrows `board`, and says what has become of it. With no leaves, it is impossible.
pub(crate) fn conclude(scene: Scene<'_>, reason: &Reason, leaves: &Leaves, board: &mut Board) -> Conclusion {
    if leaves.is_empty() {
        return Conclusion::contradiction(String::new());
    }
    let variables = &scene.evidence.variables;
    let mut ordered = leaves.to_vec();
    sort::by_key(&mut ordered, |&(at, left)| (variables.is_carry(at), left.is_open()));
    let said: Vec<_> = ordered.iter().copied().filter(|&(at, _)| Some(at) != reason.evident).collect();
    let (mut found, cell) = findings(scene, &said);
    if !reason.is_typed {
        found.facts.clear();
    }
    let (aftermath, fixed) = aftermath(Scene::new(scene.evidence, board), leaves);
    let outcome = if board.narrow(variables, leaves.iter().copied()).is_ok() {
        let changed = each_once(ordered.into_iter().map(|(at, _)| at).chain(fixed));
        Outcome::Leaves(changed.into_iter().map(|at| Candidates { name: scene.name(at), digits: board[at] }).collect())
    } else {
        Outcome::Contradiction
    };
    Conclusion { found, cell: cell.filter(|_| aftermath.is_empty()), aftermath, outcome }
}

/// What is found, for a sentence and for a table. Several unknown digits of one number are given as that number.
fn findings(scene: Scene<'_>, leaves: &Leaves) -> (Prose, Option<[String; 2]>) {
    let mut leaves = leaves.to_vec();
    let after = scene.with(leaves.iter().filter_map(|&(at, left)| Some((at, left.known()?))));
    let mut facts = Vec::new();
    let mut cells: Vec<[String; 2]> = Vec::new();
    for number in &scene.evidence.labels.numbers {
        let is_in_it = |&(at, left): &(Variable, DigitSet)| {
            at >= scene.evidence.variables.letters
                && !left.is_open()
                && number.places.iter().any(|&it| variable_at(it) == Some(at))
        };
        let filled = Scene::new(scene.evidence, &after).word(&number.places);
        if leaves.iter().filter(|leaf| is_in_it(leaf)).count() >= if filled.value().is_some() { 1 } else { 2 } {
            leaves.retain(|leaf| !is_in_it(leaf));
            cells.push([number.title.clone(), filled.to_string()]);
            facts.push(state(Ground::Follows, scene.titled(&number.places), Predicate::Is(filled)));
        }
    }
    facts.extend(leaves.iter().map(|&(at, left)| scene.narrows(Ground::Follows, at, left)));
    cells.extend(leaves.iter().map(|&(at, left)| [scene.label(at), any_of(left)]));
    let is_short = leaves.iter().all(|(_, left)| !left.is_open())
        || cells.len() == 1 && leaves.iter().all(|(_, left)| left.len() <= 2);
    let cell = [0, 1].map(|part| cells.iter().map(|cell| cell[part].as_str()).collect::<Vec<_>>().join(", "));
    (Prose::list(facts, "and"), is_short.then_some(cell))
}

/// What follows from `leaves` only because digits are taken, in the order that it follows; and whom it concerns.
pub(crate) fn aftermath(scene: Scene<'_>, leaves: &Leaves) -> (String, Vec<Variable>) {
    let variables = &scene.evidence.variables;
    let mut board = scene.board.clone();
    for &(at, digits) in leaves {
        board.0[at] = board[at] & digits;
    }
    let is_twin =
        |a: Variable, b: Variable| board[a].known().is_some() && board[a] == board[b] && variables.differ(a, b);
    if let Some((a, b)) = (0..variables.places).find_map(|b| (0..b).find(|&a| is_twin(a, b)).map(|a| (a, b))) {
        let text = format!("But then {} and {} are both {}.", scene.label(a), scene.label(b), board[a].least());
        return (text, [a, b].into());
    }
    let mut left = Vec::new();
    let mut concerned = Vec::new();
    loop {
        let unsettled = (0..variables.places).filter(|&at| board[at].known().is_none());
        let free = unsettled.map(|at| (at, board[at] - board.taken_from(variables, at)));
        let Some((at, free)) = free.filter(|(_, free)| !free.is_open()).min_by_key(|(_, free)| free.len()) else {
            break;
        };
        concerned.push(at);
        let Some(digit) = free.known() else {
            left.push(format!("no digit for {}", scene.label(at)));
            break;
        };
        left.push(if at < variables.letters {
            format!("{} = {digit}", scene.label(at))
        } else {
            format!("{digit} for {}", scene.label(at))
        });
        board.0[at] = free;
    }
    if left.len() > LEFT_OVER {
        left.splice(LEFT_OVER - 2..left.len() - 1, ["more".into()]);
    }
    (if left.is_empty() { String::new() } else { format!("That leaves {}.", left.join(", then ")) }, concerned)
}

/// The step that ends a line because `leaves` leave some variable no digit.
pub(crate) fn clash_step(scene: Scene<'_>, leaves: &Leaves) -> Step {
    let (text, concerned) = aftermath(scene, leaves);
    Reason::in_words(Rule::Taken, "Which digits are taken?").step(scene, &concerned, &Conclusion::contradiction(text))
}

/// The step that notes a variable to which the others have left one digit.
pub(crate) fn leftover_step(scene: Scene<'_>, variable: Variable) -> Step {
    let digits = scene.board[variable];
    let conclusion = Conclusion {
        outcome: Outcome::Leaves([Candidates { name: scene.name(variable), digits }].into()),
        ..Conclusion::contradiction(format!("Only {} is left for {}.", digits.least(), scene.label(variable)))
    };
    Reason::in_words(Rule::Taken, "Which digits are still free?").step(scene, &[variable], &conclusion)
}
