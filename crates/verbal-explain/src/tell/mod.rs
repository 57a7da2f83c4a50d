//! Replays an argument, and puts it into words.

mod bounds;
mod breath;
mod column;
mod equation;
pub(crate) mod outcome;
mod product;
mod reason;
pub(crate) mod scene;
pub(crate) mod slips;
pub(crate) mod words;

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use verbal_core::Solution;

use self::breath::Breath;
use self::outcome::{Conclusion, aftermath, clash_step, conclude};
use self::scene::Scene;
use self::words::{capital, list};
use crate::argue::line::{Ending, Line, Move, main_case};
use crate::argue::reader::Reader;
use crate::board::{Board, Variable};
use crate::clue::trial::known_digits;
use crate::digits::Digits;
use crate::name::{Candidates, Name};
use crate::rule::Rule;
use crate::step::{Case, Outcome, Step};

/// A longer solution is given letter by letter.
const LONGEST_SOLUTION: usize = 100;

pub(crate) struct Teller<'a, 'model> {
    pub reader: &'a mut Reader<'model>,
    pub solutions: &'a [Solution],
    /// The prefaces that need no repeating.
    pub said: Vec<String>,
    /// Steps that are said in one breath are merged. A hint does without, to point at just one place.
    pub merges: bool,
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
        let (reason, sum) = (scene.reason(clue, &leaves), clue.linear().map(|linear| linear.sum));
        let conclusion = conclude(scene, &leaves, board, sum);
        let mut told = reason.step(model, &model.reads[step.clue], &conclusion);
        let preface = sum.map(|sum| self.preface(sum)).unwrap_or_default();
        told.nudge.insert_str(0, &preface.concat());
        for sentence in preface.into_iter().rev() {
            if !self.said.contains(&sentence) {
                told.text.insert_str(0, &sentence);
                self.said.push(sentence);
            }
        }
        let next = Breath::of(model, clue, &reason, &leaves).filter(|_| self.merges);
        *breath = match (breath.take(), steps.last_mut()) {
            (Some(breath), Some(last)) if breath.takes(last, next.as_ref(), &told) => {
                Some(breath.add(last, next.as_ref(), told, &reason.continuation(&conclusion)))
            }
            _ => {
                steps.push(told);
                next
            }
        };
        conclusion.outcome != Outcome::Contradiction
    }

    /// What must be said before the columns of a sum make sense.
    fn preface(&self, sum: usize) -> Vec<String> {
        let model = self.reader.model;
        let (sum, base) = (&model.sums[sum], model.cast.base);
        let turning = sum.is_turned.then(|| match (sum.title.is_empty(), model.sums.len()) {
            (true, _) => format!("Read it as the sum {}. ", model.written(&sum.addends, &sum.total)),
            (false, 1) => "Read the subtraction backwards, as a sum. ".into(),
            (false, _) => "Read each subtraction backwards, as a sum. ".into(),
        });
        let counting = format!("A column carries 1 for each {base} in its total, and ends in what is left. ");
        turning.into_iter().chain((base != 10).then_some(counting)).collect()
    }

    fn split(&mut self, variable: Variable, cases: &[(Digits, Line)], board: &mut Board, steps: &mut Vec<Step>) {
        let (model, before) = (self.reader.model, board.clone());
        let (scene, main) = (Scene { model, board: &before }, main_case(cases));
        let others = cases.iter().enumerate().filter(|&(at, _)| Some(at) != main).map(|(_, case)| case);
        let told = others.map(|(digits, line)| self.case(scene, variable, *digits, line)).collect();
        let choice = capital(&scene.has(variable, before[variable], None));
        let text = match main.map(|at| cases[at].0) {
            Some(left) => {
                let Conclusion { text, .. } = conclude(scene, &[(variable, left)], board, None);
                let struck = before[variable] - left;
                let fail = match struck.len() {
                    1 => format!(", but {} leads", struck.least()),
                    2 | 3 => format!(", but {} lead", list(struck, "and")),
                    _ => format!(". All but {} lead", list(left, "and")),
                };
                format!("{choice}{fail} to a contradiction, as shown below. {text}")
            }
            None if cases.iter().any(|(_, line)| line.is_alive()) => {
                format!("{choice}. The solutions part here, so follow each case.")
            }
            None => format!("{choice}, and each case leads to a contradiction."),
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
        let supposed = [(variable, digits)];
        if board.narrow(&scene.model.cast, supposed).is_ok() {
            text.extend(aftermath(scene, &supposed).0.into_iter().map(|sentence| format!(" {sentence}")));
            self.tell(line, &mut board, &mut steps);
        } else {
            steps.push(clash_step(scene, &supposed));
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
