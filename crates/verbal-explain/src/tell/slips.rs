//! What is plainly wrong with some given digits, without looking ahead.

use alloc::{format, string::String, vec::Vec};

use verbal_figure::Part;

use super::outcome::{Conclusion, clash_step};
use super::reason::Reason;
use super::scene::Scene;
use super::words::capital;
use crate::board::{Board, Variable, variable_at};
use crate::clue::Clue;
use crate::clue::linear::Source;
use crate::evidence::Evidence;
use crate::rule::Rule;
use crate::step::Step;
use verbal_core::DigitSet;

pub(crate) fn all(evidence: &Evidence<'_>, givens: &[(Variable, u8)]) -> Vec<Step> {
    let mut board = Scene::new(evidence, &evidence.start).with(givens.iter().copied());
    let is_given = |variable: &Variable| givens.iter().any(|(given, _)| given == variable);
    let mut slips = broken_rules(evidence, givens);
    // The columns of each sum come from the right this way, so that their carries are known.
    for (clue, reads) in evidence.clues.iter().zip(&evidence.reads).rev() {
        let places: Vec<Variable> =
            match (clue, clue.linear().map(|linear| (&evidence.sums[linear.sum], linear.source))) {
                (Clue::ColumnTrial(_), Some((sum, Source::Column(column)))) => {
                    sum.above(column).chain(sum.below(column)).filter_map(variable_at).collect()
                }
                (Clue::ColumnTrial(_), Some((sum, _))) if sum.carries.is_empty() => reads.clone(),
                (Clue::ProductTrial(_, None) | Clue::Condition(_) | Clue::Shape(_), _) => reads.clone(),
                _ => continue,
            };
        match places.iter().all(is_given).then(|| clue.read(&evidence.variables, &board, &mut 0)).flatten() {
            Some(finding) if finding.is_contradiction() => slips.push(failure(evidence, &board, clue, &places)),
            Some(finding) => finding.leaves.into_iter().for_each(|(carry, digits)| board.0[carry] = digits),
            None => {}
        }
    }
    slips
}

/// The step that shows why the rules and the givens clash before any column is read.
pub(crate) fn false_start(evidence: &Evidence<'_>, givens: &[(Variable, u8)]) -> Step {
    let leaves: Vec<_> = givens.iter().map(|&(variable, digit)| (variable, DigitSet::only(digit))).collect();
    let clash = || clash_step(Scene::new(evidence, &evidence.start), &leaves);
    broken_rules(evidence, givens).into_iter().next().unwrap_or_else(clash)
}

fn failure(evidence: &Evidence<'_>, board: &Board, clue: &Clue<'_>, places: &[Variable]) -> Step {
    let scene = Scene::new(evidence, board).at(clue);
    let verdict = if matches!(clue, Clue::Shape(_)) { "That does not fit." } else { "" };
    scene.reason(clue, &[], &[]).step(scene, places, &Conclusion::contradiction(verdict.into()))
}

fn broken_rules(evidence: &Evidence<'_>, givens: &[(Variable, u8)]) -> Vec<Step> {
    let scene = Scene::new(evidence, &evidence.start);
    let mut slips = Vec::new();
    let mut add = |reads: &[Variable], text: String| {
        let reason = Reason::in_words(Rule::Taken, "Which digits do the rules allow?");
        slips.push(reason.step(scene, reads, &Conclusion::contradiction(capital(text))));
    };
    for (at, &(variable, digit)) in givens.iter().enumerate() {
        let name = scene.label(variable);
        if !evidence.start[variable].has(digit) {
            add(&[variable], format!("{name} cannot be {digit}, {}.", prohibition(evidence, digit)));
        }
        let clashes = |&&(other, its): &&(Variable, u8)| {
            if other == variable { its != digit } else { its == digit && evidence.variables.differ(variable, other) }
        };
        match givens[..at].iter().find(clashes) {
            Some(&(other, its)) if other == variable => {
                add(&[other], format!("{name} cannot be both {its} and {digit}."));
            }
            Some(&(other, _)) => {
                add(&[other, variable], format!("{} and {name} cannot both be {digit}.", scene.label(other)));
            }
            None => {}
        }
    }
    slips
}

/// Why some variable may not have this digit.
fn prohibition(evidence: &Evidence<'_>, digit: u8) -> &'static str {
    let is_worked = |part: &Part| matches!(part, Part::Multiplication(_) | Part::Division(_) | Part::Root(_));
    let rules = &evidence.figure.rules;
    match (digit == 0 && rules.digits & 1 == 1 && !rules.exclusive, evidence.figure.parts.iter().any(is_worked)) {
        (true, false) => "because it starts a number",
        (true, true) => "because it starts a number or has a row of its own",
        (false, _) => "by the rules of this puzzle",
    }
}
