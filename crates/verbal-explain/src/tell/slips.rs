//! What is plainly wrong with some given digits, without looking ahead.

use alloc::{format, string::String, vec::Vec};

use verbal_figure::Part;

use super::outcome::{Conclusion, clash_step};
use super::scene::{Reason, Scene};
use crate::board::{Board, Variable, variable_at};
use crate::clue::Clue;
use crate::clue::linear::Source;
use crate::digits::Digits;
use crate::model::Model;
use crate::rule::Rule;
use crate::step::Step;

pub(crate) fn all(model: &Model<'_>, givens: &[(Variable, u8)]) -> Vec<Step> {
    let mut board = Scene { model, board: &model.start }.with(givens.iter().copied());
    let is_given = |variable: &Variable| givens.iter().any(|(given, _)| given == variable);
    let mut slips = broken_rules(model, givens);
    // The columns of each sum come from the right this way, so that their carries are known.
    for (clue, reads) in model.clues.iter().zip(&model.reads).rev() {
        let places: Vec<Variable> = match (clue, clue.linear().map(|linear| (&model.sums[linear.sum], linear.source))) {
            (Clue::ColumnTrial(_), Some((sum, Source::Column(column)))) => {
                sum.above(column).chain(sum.below(column)).filter_map(variable_at).collect()
            }
            (Clue::ColumnTrial(_), Some((sum, _))) if sum.carries.is_empty() => reads.clone(),
            (Clue::ProductTrial(_, None) | Clue::Condition(_) | Clue::Shape(_), _) => reads.clone(),
            _ => continue,
        };
        match places.iter().all(is_given).then(|| clue.read(&model.cast, &board)).flatten() {
            Some(finding) if finding.is_contradiction() => slips.push(failure(model, &board, clue, &places)),
            Some(finding) => finding.leaves.into_iter().for_each(|(carry, digits)| board.0[carry] = digits),
            None => {}
        }
    }
    slips
}

/// The step that shows why the rules and the givens clash before any column is read.
pub(crate) fn false_start(model: &Model<'_>, givens: &[(Variable, u8)]) -> Step {
    let leaves: Vec<_> = givens.iter().map(|&(variable, digit)| (variable, Digits::only(digit))).collect();
    let clash = || clash_step(Scene { model, board: &model.start }, &leaves);
    broken_rules(model, givens).into_iter().next().unwrap_or_else(clash)
}

fn failure(model: &Model<'_>, board: &Board, clue: &Clue<'_>, places: &[Variable]) -> Step {
    let reason = Scene { model, board }.reason(clue, &[]);
    let conclusion = Conclusion::contradiction(if matches!(clue, Clue::Shape(_)) { "That does not fit." } else { "" });
    reason.step(model, places, &conclusion)
}

fn broken_rules(model: &Model<'_>, givens: &[(Variable, u8)]) -> Vec<Step> {
    let (names, mut slips) = (&model.cast.names, Vec::new());
    let mut add = |reads: &[Variable], text: String| {
        let reason = Reason::about_digits(Rule::Taken, "Which digits do the rules allow?");
        slips.push(reason.step(model, reads, &Conclusion::contradiction(text)));
    };
    for (at, &(variable, digit)) in givens.iter().enumerate() {
        let name = names[variable];
        if !model.start[variable].has(digit) {
            add(&[variable], format!("{name} cannot be {digit}, {}.", prohibition(model, digit)));
        }
        let clashes = |&&(other, its): &&(Variable, u8)| {
            if other == variable { its != digit } else { its == digit && model.cast.differ(variable, other) }
        };
        match givens[..at].iter().find(clashes) {
            Some(&(other, its)) if other == variable => {
                add(&[other], format!("{name} cannot be both {its} and {digit}."));
            }
            Some(&(other, _)) => {
                add(&[other, variable], format!("{} and {name} cannot both be {digit}.", names[other]));
            }
            None => {}
        }
    }
    slips
}

/// Why some variable may not have this digit.
fn prohibition(model: &Model<'_>, digit: u8) -> &'static str {
    let is_worked = |part: &Part| matches!(part, Part::Multiplication(_) | Part::Division(_) | Part::Root(_));
    let rules = &model.figure.rules;
    match (digit == 0 && rules.digits & 1 == 1 && !rules.exclusive, model.figure.parts.iter().any(is_worked)) {
        (true, false) => "because it starts a number",
        (true, true) => "because it starts a number or has a row of its own",
        (false, _) => "by the rules of this puzzle",
    }
}
