//! Tells an empty line that ends a layout from one that is inside it.
//!
//! Pasted text often has an empty line after every row. Such a layout is *double-spaced*, and only the shape of its
//! rows shows where it ends.

use alloc::{vec, vec::Vec};

use crate::classify::{RowClass, RowKind};

/// No more rows than this stand above a division's working or a long multiplication's first rule line.
const HEAD: usize = 6;

/// The classes of some rows, of which there is at least one.
#[derive(Debug)]
pub(super) struct Outline {
    rows: Vec<RowClass>,
    rule_lines: usize,
    adds: bool,
    has_bracket: bool,
    is_double_spaced: bool,
}

impl Outline {
    pub fn of(row: RowClass) -> Self {
        let mut outline = Self { rows: vec![], rule_lines: 0, adds: false, has_bracket: false, is_double_spaced: true };
        outline.push(row);
        outline
    }

    /// Adds a row that stands straight below the last.
    pub fn add_row(&mut self, row: RowClass) {
        self.push(row);
        self.is_double_spaced = false;
    }

    /// Adds rows that stand below an empty line.
    pub fn append(&mut self, later: &Self) {
        later.rows.iter().for_each(|&row| self.push(row));
        self.is_double_spaced &= later.is_double_spaced;
    }

    pub fn only_row(&self) -> Option<RowKind> {
        if let [only] = self.rows[..] { Some(only.kind) } else { None }
    }

    pub fn is_all_rules(&self) -> bool {
        self.rule_lines == self.rows.len()
    }

    pub fn is_double_spaced(&self) -> bool {
        self.is_double_spaced
    }

    pub fn may_have_hashes(&self) -> bool {
        self.rows.iter().any(|row| row.may_have_hashes)
    }

    /// Whether the empty line between these rows and `later` ones is inside one layout.
    pub fn goes_on_with(&self, later: &Self) -> bool {
        use RowKind::{Added, Result, Rule, Signed};
        let next = later.rows[0].kind;
        let ends_at_rule =
            matches!(self.rows[..], [.., RowClass { kind: Added | Signed, .. }, RowClass { kind: Rule, .. }]);
        let lacks_result = self.rule_lines == 1 && ends_at_rule;
        let lacks_rule = self.rule_lines == 0 && next == Rule && !self.has_bracket;
        let cannot_start = matches!(next, Added | Signed | Result | Rule);
        let keeps_spacing = match (later.only_row().is_some(), self.is_finished()) {
            (true, false) => true,
            (true, true) | (false, false) => cannot_start,
            (false, true) => false,
        };
        lacks_result || lacks_rule || self.is_double_spaced && keeps_spacing
    }

    fn push(&mut self, row: RowClass) {
        // A division has working below its bracket. With a word above and the first rule below, `x) AB` is a factor.
        if let [_, last] = &mut self.rows[..]
            && last.kind == RowKind::Bracketed
            && row.kind == RowKind::Rule
            && self.rule_lines == 0
        {
            last.kind = RowKind::Signed;
            self.has_bracket = false;
        }
        self.rows.push(row);
        self.rule_lines += usize::from(row.kind == RowKind::Rule);
        self.adds |= row.ends_in_plus || matches!(row.kind, RowKind::Added | RowKind::Adding);
        self.has_bracket |= row.kind == RowKind::Bracketed;
    }

    /// Whether they end with what can only be a final result, unless a further step has an operator.
    fn is_finished(&self) -> bool {
        if self.has_bracket {
            return self.has_all_its_working();
        }
        let is_rule = |row: &RowClass| row.kind == RowKind::Rule;
        let is_underlined = self.rows.last().is_some_and(is_rule);
        match self.rows[..self.rows.len() - usize::from(is_underlined)] {
            [.., rule, result] if is_rule(&rule) && !is_rule(&result) => {
                self.adds || self.rule_lines > 1 + usize::from(is_underlined) || !self.may_be_partial_product(result)
            }
            [.., last] => last.kind == RowKind::Result && last.places > 0 && self.adds,
            [] => false,
        }
    }

    /// A division or a root has at most two rows for each digit of the answer at its top.
    fn has_all_its_working(&self) -> bool {
        let mut words = self.rows.iter().take(HEAD).filter(|row| row.kind != RowKind::Rule);
        match (words.next(), words.next()) {
            (Some(answer), Some(second)) if answer.kind == RowKind::Word && second.kind == RowKind::Bracketed => {
                self.rows.len() - self.rule_lines >= 2 + 2 * answer.places
            }
            _ => false,
        }
    }

    /// Whether the `row` below the first rule line may start the working of a long multiplication.
    fn may_be_partial_product(&self, row: RowClass) -> bool {
        let head = self.rows.iter().take(HEAD).skip_while(|row| row.kind != RowKind::Word);
        let factors = head.take_while(|row| row.kind != RowKind::Rule).filter(|row| row.places > 0);
        match factors.collect::<Vec<_>>()[..] {
            [multiplicand, multiplier] => {
                row.kind != RowKind::Result
                    && multiplier.places > 1
                    && (row.places <= multiplicand.places + 1 || row.may_be_padded)
            }
            [] | [_] => true,
            _ => false,
        }
    }
}
