//! Replays an argument, and puts it into words.

mod bounds;
mod column;
mod equation;
mod product;
mod reason;
pub(crate) mod scene;
pub(crate) mod words;

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use verbal_core::Solution;

use self::scene::{Reason, Scene};
use self::words::{any_of, capital, list};
use crate::argue::line::{Ending, Line, Move, main_case};
use crate::argue::reader::Reader;
use crate::board::{Board, Clash, Variable};
use crate::clue::linear::Source;
use crate::clue::{Clue, trial::known_digits};
use crate::digits::Digits;
use crate::model::Model;
use crate::name::{Candidates, Name};
use crate::rule::Rule;
use crate::step::{Case, Outcome, Step};

/// What is said in one breath has at most so many parts, and so many characters.
const BREATH: (usize, usize) = (3, 250);
/// A longer solution is given letter by letter.
const LONGEST_SOLUTION: usize = 100;

pub(crate) struct Teller<'a, 'model> {
    pub reader: &'a mut Reader<'model>,
    pub solutions: &'a [Solution],
    /// It has been said that subtractions are read as sums.
    pub has_turned: bool,
}

/// The last step told, while more may be added to it.
struct Breath {
    sum: usize,
    parts: usize,
    /// It only finds carries, or only adds up a column.
    is_slight: bool,
}

impl Teller<'_, '_> {
    /// Adds the steps of `line`, and leaves `board` as it is after the last of them.
    pub fn tell(&mut self, line: &Line, board: &mut Board, steps: &mut Vec<Step>) {
        let (model, mut breath) = (self.reader.model, None);
        for step in &line.moves {
            if !self.make(step, board, steps, &mut breath) {
                return;
            }
        }
        match &line.end {
            Ending::Contradiction | Ending::Open(_) => {}
            Ending::Solution => steps.push(self.solution(Scene { model, board })),
            Ending::Split(variable, cases) => self.split(*variable, cases, board, steps),
        }
    }

    /// Whether the line goes on.
    fn make(&mut self, step: &Move, board: &mut Board, steps: &mut Vec<Step>, breath: &mut Option<Breath>) -> bool {
        let (model, before) = (self.reader.model, board.clone());
        let Some(finding) = self.reader.read(step.clue, board) else { return true };
        let leaves: Vec<_> = finding.leaves.iter().copied().filter(|(at, _)| step.targets.contains(at)).collect();
        if leaves.is_empty() && !finding.is_contradiction() {
            return true;
        }
        let (scene, clue) = (Scene { model, board: &before }, &model.clues[step.clue]);
        let column = match clue {
            Clue::ColumnSize(linear) | Clue::ColumnParity(linear) | Clue::ColumnTrial(linear) => Some(linear),
            _ => None,
        };
        let reason = scene.reason(clue, &leaves);
        let (conclusion, outcome) = conclude(scene, &leaves, board, column.map(|linear| linear.sum));
        let goes_on = outcome != Outcome::Contradiction;
        let is_slight = reason.rule == Rule::Column || leaves.iter().all(|&(at, _)| model.cast.is_carry(at));
        let mut told = step_of(model, &reason, &conclusion, &model.reads[step.clue], outcome);
        if let Some(sum) = column.map(|linear| &model.sums[linear.sum]).filter(|sum| sum.is_turned) {
            let preface = match (sum.title.is_empty(), model.sums.len()) {
                (true, _) => format!("Read it as the sum {}. ", model.written(&sum.addends, &sum.total)),
                (false, 1) => "Read the subtraction backwards, as a sum. ".into(),
                (false, _) => "Read each subtraction backwards, as a sum. ".into(),
            };
            told.nudge.insert_str(0, &preface);
            told.text.insert_str(0, if core::mem::replace(&mut self.has_turned, true) { "" } else { &preface });
        }
        let sum = column.filter(|linear| matches!(linear.source, Source::Column(_))).map(|linear| linear.sum);
        match (breath.as_mut(), steps.last_mut()) {
            (Some(breath), Some(last)) if Some(breath.sum) == sum && breath.takes(last, &told) => {
                merge(last, told, &reason, &conclusion);
                (breath.parts, breath.is_slight) = (breath.parts + 1, is_slight);
            }
            _ => {
                *breath = sum.map(|sum| Breath { sum, parts: 1, is_slight });
                steps.push(told);
            }
        }
        goes_on
    }

    fn split(&mut self, variable: Variable, cases: &[(Digits, Line)], board: &mut Board, steps: &mut Vec<Step>) {
        let (model, before) = (self.reader.model, board.clone());
        let (scene, main) = (Scene { model, board: &before }, main_case(cases));
        let others = cases.iter().enumerate().filter(|&(at, _)| Some(at) != main).map(|(_, case)| case);
        let told = others.map(|(digits, line)| self.case(scene, variable, *digits, line)).collect();
        let choice = capital(&scene.has(variable, before[variable], None));
        let text = match main.map(|at| cases[at].0) {
            Some(left) => {
                let (conclusion, _) = conclude(scene, &[(variable, left)], board, None);
                let struck = before[variable] - left;
                let fail = if struck.is_open() { "fail" } else { "fails" };
                format!("{choice}. Trying them shows that {} {fail}. {conclusion}", list(struck, "and"))
            }
            None if cases.iter().any(|(_, line)| line.is_alive()) => format!("{choice}. The solutions part here."),
            None => format!("{choice}. Each of those fails."),
        };
        let place = scene.source_of(variable, None);
        let nudge = format!("{choice}. Suppose each in turn, and see which leads to trouble.");
        let (columns, names) = match scene.name(variable) {
            Name::Carry { sum, column } => (model.sums[sum].offset.map(|_| column).into_iter().collect(), Vec::new()),
            name @ (Name::Letter(_) | Name::Unknown(_)) => (Vec::new(), vec![name]),
        };
        steps.push(Step { rule: Rule::Cases, text, place, nudge, columns, names, outcome: Outcome::Cases(told) });
        if let Some(at) = main {
            self.tell(&cases[at].1, board, steps);
        }
    }

    fn case(&mut self, scene: Scene<'_>, variable: Variable, digits: Digits, line: &Line) -> Case {
        let (mut board, mut steps) = (scene.board.clone(), Vec::new());
        let mut text = format!("Suppose {}.", scene.has(variable, digits, None));
        match board.narrow(&scene.model.cast, [(variable, digits)]) {
            Ok(()) => {
                text += &leftovers(scene, &board, &[(variable, digits)]).0;
                self.tell(line, &mut board, &mut steps);
            }
            Err(clash) => steps.push(clash_step(Scene { board: &board, ..scene }, clash)),
        }
        Case { suppose: Candidates { name: scene.name(variable), digits }, text, steps }
    }

    fn solution(&self, scene: Scene<'_>) -> Step {
        let cast = &scene.model.cast;
        let digits = known_digits(cast, scene.board);
        let solution = self.solutions.iter().find(|solution| digits_of(solution) == digits).map(ToString::to_string);
        let text = match solution.filter(|text| !text.contains('\n') && text.len() <= LONGEST_SOLUTION) {
            Some(text) => format!("Every digit is known, and it all works out: {text}."),
            None => "Every digit is known, and it all works out.".into(),
        };
        let all = (0..cast.places).map(|at| Candidates { name: cast.names[at], digits: scene.board[at] });
        let (place, nudge, columns, names) = Default::default();
        Step { rule: Rule::Solution, text, place, nudge, columns, names, outcome: Outcome::Solution(all.collect()) }
    }
}

/// The digit of each variable.
pub(crate) fn digits_of(solution: &Solution) -> Vec<u8> {
    solution.iter().map(|(_, digit)| digit).chain(solution.unknowns().iter().copied()).collect()
}

/// The step that ends a line because a variable has no digit left.
pub(crate) fn clash_step(scene: Scene<'_>, clash: Clash) -> Step {
    let reason = reason::about_digits(Rule::Taken, String::new(), "Which digits are taken?", None);
    let reads: Vec<Variable> = [clash.loser].into_iter().chain(clash.taker).collect();
    step_of(scene.model, &reason, &clash_text(scene, clash), &reads, Outcome::Contradiction)
}

/// The step that notes the variables to which `board` leaves one digit, with no other reason.
pub(crate) fn leftover_step(scene: Scene<'_>, variables: &[Variable]) -> Step {
    let reason = reason::about_digits(Rule::Taken, String::new(), "Which digits are still free?", None);
    let left = variables.iter().map(|&at| format!("only {} is left for {}", any_of(scene.board[at]), scene.name(at)));
    let mut text = list(left, "and") + ".";
    text[..1].make_ascii_uppercase();
    let leaves = variables.iter().map(|&at| Candidates { name: scene.name(at), digits: scene.board[at] });
    step_of(scene.model, &reason, &text, variables, Outcome::Leaves(leaves.collect()))
}

impl Breath {
    /// A breath stays with one column, or goes on to one more from a slight step.
    fn takes(&self, last: &Step, next: &Step) -> bool {
        let is_near = last.place == next.place && last.columns.len() == 1
            || self.is_slight && last.columns.iter().filter(|column| !next.columns.contains(column)).count() == 1;
        is_near && self.parts < BREATH.0 && last.text.len() + next.text.len() <= BREATH.1
    }
}

fn merge(last: &mut Step, next: Step, reason: &Reason, conclusion: &str) {
    let text = if last.columns == next.columns {
        sentences([&format!("Now {}", reason.statement), &reason.argument, conclusion])
    } else {
        next.text
    };
    last.text = format!("{} {text}", last.text);
    if matches!(last.rule, Rule::Column) {
        (last.rule, last.place, last.nudge) = (next.rule, next.place, next.nudge);
    }
    last.columns.extend(next.columns);
    last.names.extend(next.names);
    last.columns.sort_unstable();
    last.columns.dedup();
    last.names.sort_unstable();
    last.names.dedup();
    match (&mut last.outcome, next.outcome) {
        (Outcome::Leaves(leaves), Outcome::Leaves(more)) => {
            leaves.retain(|earlier| more.iter().all(|later| later.name != earlier.name));
            leaves.extend(more);
        }
        (outcome, end) => *outcome = end,
    }
}

fn step_of(model: &Model<'_>, reason: &Reason, conclusion: &str, reads: &[Variable], outcome: Outcome) -> Step {
    let Reason { rule, place, statement, question, argument, columns } = reason;
    let opening = match (place.is_empty(), statement.is_empty()) {
        (true, _) => statement.clone(),
        (false, true) => format!("Look at {place}."),
        (false, false) => format!("{}: {statement}", capital(place)),
    };
    let names = reads.iter().filter(|&&at| !model.cast.is_carry(at)).map(|&at| model.cast.names[at]).collect();
    let (text, nudge) = (sentences([&opening, argument, conclusion]), sentences([&opening, question, ""]));
    Step { rule: *rule, text, place: place.clone(), nudge, columns: columns.clone(), names, outcome }
}

fn sentences(parts: [&str; 3]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Narrows `board`, and says what has become of it. With no leaves, it is impossible.
fn conclude(
    scene: Scene<'_>,
    leaves: &[(Variable, Digits)],
    board: &mut Board,
    within: Option<usize>,
) -> (String, Outcome) {
    if leaves.is_empty() {
        return ("Impossible.".into(), Outcome::Contradiction);
    }
    let mut ordered = leaves.to_vec();
    ordered.sort_by_key(|&(at, left)| (scene.model.cast.is_carry(at), left.is_open()));
    let facts = format!("So {}.", list(ordered.iter().map(|&(at, left)| scene.narrows(at, left, within)), "and"));
    if let Err(clash) = board.narrow(&scene.model.cast, leaves.iter().copied()) {
        return (format!("{facts} {}", clash_text(Scene { board, ..scene }, clash)), Outcome::Contradiction);
    }
    let (more, fixed) = leftovers(scene, board, leaves);
    let changed = crate::clue::each_once(ordered.into_iter().map(|(at, _)| at).chain(fixed));
    let leaves = changed.into_iter().map(|at| Candidates { name: scene.name(at), digits: board[at] });
    (facts + &more, Outcome::Leaves(leaves.collect()))
}

/// The variables that have one digit left only because others have been taken, and a sentence that says so.
fn leftovers(before: Scene<'_>, after: &Board, leaves: &[(Variable, Digits)]) -> (String, Vec<Variable>) {
    let is_new =
        |&at: &Variable| before.board[at].is_open() && !after[at].is_open() && !leaves.contains(&(at, after[at]));
    let fixed: Vec<Variable> = (0..before.model.cast.places).filter(is_new).collect();
    let digits = list(fixed.iter().map(|&at| format!("{} for {}", after[at].least(), before.name(at))), "and");
    (if fixed.is_empty() { String::new() } else { format!(" That leaves only {digits}.") }, fixed)
}

fn clash_text(scene: Scene<'_>, Clash { loser, taker }: Clash) -> String {
    let name = scene.name(loser);
    match taker {
        Some(taker) => {
            let (other, digit) = (scene.name(taker), scene.board[taker].least());
            format!("Then {name} and {other} would both have to be {digit}. Impossible.")
        }
        None => format!("No digit is left for {name}. Impossible."),
    }
}
