//! The reason for a step that tries the last open letters of any other condition.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};
use core::ops::ControlFlow;

use verbal_core::DigitSet;
use verbal_figure::Figure;
use verbal_figure::requirements::Requirement;

use super::prose::Prose;
use super::reason::{LISTED, Reason, UNSHOWN};
use super::scene::Scene;
use crate::board::{Taken, Variable};
use crate::clue::AT_A_GLANCE;
use crate::clue::condition::Condition;
use crate::clue::trial::{each_way, known_digits, tries};
use crate::rule::Rule;
use crate::table::Table;

/// A condition with more words is only referred to, and a value with more characters is not shown.
const LONGEST_CONDITION: usize = 20;
const LONGEST_VALUE: usize = 12;

impl Scene<'_> {
    pub(super) fn condition(self, condition: &Condition<'_>) -> Reason {
        let variables = &self.evidence.variables;
        let fits = condition.fits(variables, self.board, &mut 0).unwrap_or_default();
        let tries = tries(self.board, &fits.open);
        let known = condition.reads.iter().copied().filter(|&at| !self.board[at].is_open());
        let place = self.title_of(condition);
        let mut reason = Reason {
            source: place.clone(),
            place,
            is_quick: tries <= AT_A_GLANCE / 2,
            ..Reason::in_words(Rule::Condition, "Which of the digits that are left can meet it?")
        };
        if (1..=LISTED).contains(&known.clone().count()) {
            reason.statement = Prose::from("so far ") + self.choices(known);
        }
        let way = |way: Vec<(Variable, u8)>| {
            let each: Vec<String> =
                way.into_iter().map(|(at, digit)| self.supposition(at, DigitSet::only(digit))).collect();
            Prose::from(each.join(" with "))
        };
        reason.failure = Some(format!("{} fails", reason.place));
        let choices = self.choices(fits.open.iter().copied());
        reason.argument = if fits.open.is_empty() {
            match self.values(condition, &known_digits(variables, self.board)).as_deref() {
                Some([left, right]) => format!("That fails, as its sides are {left} and {right}.").into(),
                _ => "That fails.".into(),
            }
        } else if tries > UNSHOWN || fits.count > LISTED {
            reason.table = Some(self.tries(condition, &fits.open));
            if fits.count == 0 { "No choice fits." } else { "Try each choice." }.into()
        } else if fits.count == 0 {
            Prose::from("But ") + choices + ": no choice fits."
        } else {
            self.among(fits.open.iter().copied(), fits.ways().map(way))
        };
        reason
    }

    pub fn title_of(self, condition: &Condition<'_>) -> String {
        let figure = self.evidence.figure;
        let parts = vec![figure.parts[condition.part].clone()];
        let alone = Figure { parts, letters: self.evidence.labels.letters.clone(), ..figure.clone() };
        match alone.text() {
            _ if alone.has_layout() => "the grid".into(),
            text if text.split_whitespace().count() <= LONGEST_CONDITION => format!("the condition {text}"),
            _ => format!("the long condition (part {} of the puzzle)", condition.part + 1),
        }
    }

    /// The values that it compares or tests, if they exist and are short.
    fn values(self, condition: &Condition<'_>, digits: &[u8]) -> Option<Vec<String>> {
        let variables = &self.evidence.variables;
        let is_simple = matches!(condition.requirement, Requirement::Compare(..) | Requirement::Is(..));
        (is_simple && variables.base == 10 && !condition.is_large(variables, digits)).then_some(())?;
        let value = |value| Some(condition.assignment(variables, digits).exact(value).ok()?.to_string());
        let values = condition.requirement.values().into_iter().map(value);
        values.map(|text| text.filter(|text| text.len() <= LONGEST_VALUE)).collect()
    }

    fn tries(self, condition: &Condition<'_>, open: &[Variable]) -> Table {
        let variables = &self.evidence.variables;
        let mut table = Table::new(open.iter().map(|&at| self.label(at)).chain(["Fits?".into()]).collect());
        _ = each_way(
            (variables, self.board),
            open,
            &mut known_digits(variables, self.board),
            Taken::default(),
            &mut |digits, _| {
                let verdict = if condition.assignment(variables, digits).meets(&condition.requirement) == Ok(true) {
                    "yes"
                } else {
                    "no"
                };
                let verdict = match self.values(condition, digits).as_deref() {
                    Some([left, right]) => format!("{verdict}: {left} against {right}"),
                    Some([value]) => format!("{verdict}: {value}"),
                    _ => verdict.into(),
                };
                table.push(open.iter().map(|&at| digits[at].to_string()).chain([verdict]).collect());
                ControlFlow::Continue(())
            },
        );
        table
    }
}
