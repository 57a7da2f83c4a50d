//! Prints rows in columns, one character to a place.

use alloc::{format, string::String, vec::Vec};
use core::iter::repeat_n;

use crate::builder::{Builder, Places};
use crate::{Op, Operator, Relation, Statement, limits};

/// More rows than this read better on one line.
const MAX_STACKED_ROWS: usize = 20;

enum Line {
    /// An operator in the margin, and text that ends so many places from the right.
    Row(Option<Operator>, String, usize),
    Rule,
}

#[derive(Default)]
pub(super) struct Sheet(Vec<Line>);

impl Sheet {
    pub fn row(&mut self, operator: Option<Operator>, builder: &Builder, word: &Places, shift: usize) {
        self.0.push(Line::Row(operator, word.clone().map(|place| builder.shown(place)).collect(), shift));
    }

    /// Rows with an operator before each but the first, and a rule beneath.
    pub fn step(&mut self, builder: &Builder, words: &[Places], operators: &[Operator]) {
        let operators = [None].into_iter().chain(operators.iter().copied().map(Some));
        words.iter().zip(operators).for_each(|(word, operator)| self.row(operator, builder, word, 0));
        self.rule();
    }

    pub fn bracket(&mut self, builder: &Builder, divisor: &Places, dividend: &Places) {
        let shown = |word: &Places| word.clone().map(|place| builder.shown(place));
        self.0.push(Line::Row(None, shown(divisor).chain([')']).chain(shown(dividend)).collect(), 0));
    }

    pub fn rule(&mut self) {
        self.0.push(Line::Rule);
    }

    pub fn short_rule(&mut self, len: usize, shift: usize) {
        self.0.push(Line::Row(None, "-".repeat(len.max(2)), shift));
    }

    /// The text, unless padding would make it longer than a puzzle may be.
    pub fn print(&self) -> Option<String> {
        let extent = |line: &Line| match line {
            Line::Row(operator, text, shift) => text.chars().count() + shift + if operator.is_some() { 2 } else { 0 },
            Line::Rule => 2,
        };
        let width = self.0.iter().map(extent).max()?;
        if (width + 1).saturating_mul(self.0.len()) > limits::TEXT_BYTES {
            return None;
        }
        let print = |line: &Line| match line {
            Line::Rule => "-".repeat(width),
            Line::Row(operator, text, _) => {
                let margin = operator.map(|operator| {
                    if operator == Operator::Mul { "× ".into() } else { format!("{} ", operator.sign()) }
                });
                margin
                    .unwrap_or_default()
                    .chars()
                    .chain(repeat_n(' ', width - extent(line)))
                    .chain(text.chars())
                    .collect()
            }
        };
        Some(self.0.iter().map(print).collect::<Vec<String>>().join("\n"))
    }

    pub fn too_large() -> String {
        format!("with its rows aligned, this layout is past the limit of {} MiB", limits::TEXT_BYTES >> 20)
    }
}

/// A one-line puzzle set out in columns, if it is a plain sum, difference or product with one word as its result.
pub fn stacked(statement: &Statement) -> Option<String> {
    let [condition] = &statement.conditions[..] else { return None };
    let is_plain = condition.relation == Relation::Equal && !statement.text.contains(['\n', '(', '\'']);
    let ([Op::Word(_), later @ ..], [Op::Word(_)]) =
        (&statement.ops[condition.left.clone()], &statement.ops[condition.right.clone()])
    else {
        return None;
    };
    let operator = |pair: &[Op]| match pair {
        [Op::Word(_), Op::Apply(operator @ (Operator::Add | Operator::Sub))] => Some(Some(*operator)),
        [Op::Word(_), Op::Apply(Operator::Mul)] if later.len() == 2 => Some(Some(Operator::Mul)),
        _ => None,
    };
    let operators: Vec<Option<Operator>> = later.chunks(2).map(operator).collect::<Option<_>>()?;
    if !is_plain || !(1..MAX_STACKED_ROWS).contains(&operators.len()) {
        return None;
    }
    let mut words = statement.text.split(' ').step_by(2);
    let rows = [None].into_iter().chain(operators).zip(&mut words);
    let mut sheet = Sheet(rows.map(|(operator, word)| Line::Row(operator, word.into(), 0)).collect());
    sheet.0.extend([Line::Rule, Line::Row(None, words.next()?.into(), 0)]);
    sheet.print()
}
