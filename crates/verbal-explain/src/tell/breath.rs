//! Merges the steps that a person would say in one breath.

use alloc::{format, vec::Vec};

use super::scene::Reason;
use crate::board::Variable;
use crate::clue::Clue;
use crate::clue::linear::Source;
use crate::digits::Digits;
use crate::model::Model;
use crate::rule::Rule;
use crate::step::{Outcome, Step};

/// A breath has at most so many parts, and so many bytes.
const MOST_PARTS: usize = 3;
const LONGEST: usize = 250;

/// The last step told, while more may be added to it.
pub(crate) struct Breath {
    /// The sum whose single columns it reads, or `None` if it reads the shape of a worked sum.
    sum: Option<usize>,
    parts: usize,
    /// It only finds carries, or only adds up a column.
    is_slight: bool,
}

impl Breath {
    /// It is `None` for a step that always stands alone.
    pub fn of(model: &Model<'_>, clue: &Clue<'_>, reason: &Reason, leaves: &[(Variable, Digits)]) -> Option<Self> {
        let sum = clue.linear().filter(|linear| matches!(linear.source, Source::Column(_))).map(|linear| linear.sum);
        let is_slight = reason.rule == Rule::Column || leaves.iter().all(|&(at, _)| model.cast.is_carry(at));
        (sum.is_some() || matches!(clue, Clue::Shape(_))).then_some(Self { sum, parts: 1, is_slight })
    }

    /// A breath stays with one column, or goes on from a slight step to the column beside it, or repeats one rule.
    pub fn takes(&self, last: &Step, next: Option<&Self>, step: &Step) -> bool {
        let is_near = match (self.sum, &last.columns[..], &step.columns[..]) {
            (None, ..) => last.rule == step.rule,
            (Some(_), [a], [b]) => a == b || self.is_slight && a.abs_diff(*b) == 1,
            (Some(_), both, [one]) => self.is_slight && both.contains(one),
            (Some(_), ..) => last.place == step.place,
        };
        let has_room = self.parts < MOST_PARTS && last.text.len() + step.text.len() <= LONGEST;
        is_near && has_room && next.is_some_and(|next| next.sum == self.sum)
    }

    /// Adds `step` to `last`. `continuation` is its text for when it stays in the same place.
    pub fn add(self, last: &mut Step, next: Option<&Self>, step: Step, continuation: &str) -> Self {
        let stays = self.sum.is_some() && last.place == step.place && last.columns.len() < 2;
        last.text = format!("{} {}", last.text, if stays { continuation } else { &step.text });
        if last.rule == Rule::Column {
            (last.rule, last.place, last.nudge) = (step.rule, step.place, step.nudge);
        }
        unite(&mut last.columns, step.columns);
        unite(&mut last.names, step.names);
        match (&mut last.outcome, step.outcome) {
            (Outcome::Leaves(leaves), Outcome::Leaves(more)) => {
                leaves.retain(|earlier| more.iter().all(|later| later.name != earlier.name));
                leaves.extend(more);
            }
            (outcome, end) => *outcome = end,
        }
        Self { parts: self.parts + 1, is_slight: next.is_some_and(|next| next.is_slight), ..self }
    }
}

fn unite<T: Ord>(all: &mut Vec<T>, more: Vec<T>) {
    all.extend(more);
    all.sort_unstable();
    all.dedup();
}
