//! The puzzle as it stands at one step, and how to speak of its letters and carries.

use alloc::{format, string::String, string::ToString, vec::Vec};

use verbal_core::DigitSet;
use verbal_figure::Place;

use super::prose::{Prose, plain, state};
use super::words::numbers;
use crate::board::{Board, Variable, variable_at};
use crate::end::End;
use crate::evidence::Evidence;
use crate::fact::{Ground, Predicate, Quantity};
use crate::name::Name;

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub evidence: &'a Evidence<'a>,
    pub board: &'a Board,
    /// The index of a sum and of the one column of it that the step reads, whose carries are just "in" and "out".
    pub column: Option<(usize, usize)>,
}

impl<'a> Scene<'a> {
    pub fn new(evidence: &'a Evidence<'a>, board: &'a Board) -> Self {
        Self { evidence, board, column: None }
    }

    pub fn name(self, variable: Variable) -> Name {
        self.evidence.variables.names[variable]
    }

    pub fn named(self, digits: &[(Variable, u8)]) -> Vec<(Name, u8)> {
        digits.iter().map(|&(variable, digit)| (self.name(variable), digit)).collect()
    }

    /// What a variable is called in running text: "S", "the divisor's last digit" or "the carry in".
    pub fn label(self, variable: Variable) -> String {
        let Name::Carry { sum, column, .. } = self.name(variable) else {
            return self.evidence.labels.of_digit(variable);
        };
        let own = &self.evidence.sums[sum];
        match self.column.filter(|&(at, _)| at == sum) {
            Some((_, here)) if own.carry_out(here) == Some(variable) => "the carry out".into(),
            Some((_, here)) if own.carry_in(here) == Some(variable) => "the carry in".into(),
            _ if own.title.is_empty() => format!("the carry out of column {column}"),
            _ => format!("the carry out of column {column} of {}", own.title),
        }
    }

    /// A variable as the subject of a sentence.
    pub fn subject(self, variable: Variable) -> Quantity {
        Quantity::Variable(self.name(variable), self.label(variable))
    }

    /// A letter or an unknown digit as it stands in arithmetic, even if it is known.
    pub fn symbol(self, variable: Variable) -> Quantity {
        Quantity::Variable(self.name(variable), self.evidence.labels.letters.get(variable).unwrap_or(&'?').to_string())
    }

    /// Its digit if that is known, or else its symbol.
    pub fn place(self, place: Place) -> Quantity {
        match (self.board.at(place).known(), variable_at(place)) {
            (None, Some(variable)) => self.symbol(variable),
            _ => self.board.at(place).least().into(),
        }
    }

    /// A word with its known digits filled in.
    pub fn word(self, word: &[Place]) -> Quantity {
        Quantity::Word(self.evidence.variables.base, word.iter().map(|&place| self.place(place)).collect())
    }

    /// A word by its title, such as "the divisor", if it has one.
    pub fn titled(self, word: &[Place]) -> Quantity {
        self.evidence.labels.of_number(word).into_iter().fold(self.word(word), Quantity::called)
    }

    /// A number in the puzzle's base.
    pub fn numeral(self, value: u128) -> Quantity {
        Quantity::numeral(value, self.evidence.variables.base)
    }

    /// That a variable has one of these digits, such as "S is 8 or 9".
    pub fn has(self, ground: Ground, variable: Variable, digits: DigitSet) -> Prose {
        let label = self.label(variable);
        if let Some(column) = label.strip_prefix("the carry out of ") {
            return state(ground, self.subject(variable).called(column), Predicate::Carries(numbers(digits)));
        }
        if let (Some(digit), "the carry in" | "the carry out") = (digits.known(), label.as_str()) {
            return state(
                ground,
                self.subject(variable).called(&label["the ".len()..]),
                Predicate::Equals(digit.into()),
            );
        }
        let predicate = match digits.known() {
            Some(digit) if variable < self.evidence.variables.letters => Predicate::Equals(digit.into()),
            _ => Predicate::OneOf(numbers(digits)),
        };
        state(ground, self.subject(variable), predicate)
    }

    /// The words for something that is only supposed, and so is no fact: "S = 9".
    pub fn supposition(self, variable: Variable, digits: DigitSet) -> String {
        self.has(Ground::Plain, variable, digits).text
    }

    /// Says what holds if a variable has a digit: "With S = 9, …".
    pub fn with_digit(self, variable: Variable, digit: u8, consequence: Prose) -> Prose {
        let opening = if variable < self.evidence.variables.letters { "With" } else { "If" };
        Prose::from(format!("{opening} {}, ", self.supposition(variable, DigitSet::only(digit))))
            + consequence.supposing(self.name(variable), digit)
    }

    /// The plainest way to say that a variable is down to these digits.
    pub fn narrows(self, ground: Ground, variable: Variable, left: DigitSet) -> Prose {
        let struck = self.board[variable] - left;
        let predicate =
            if self.evidence.variables.is_carry(variable) || left.len() <= 2 || left.len() == 3 && struck.is_open() {
                return self.has(ground, variable, left);
            } else if struck.is_open() && left == self.board[variable] & DigitSet::EVEN {
                Predicate::Even
            } else if struck.is_open() && left == self.board[variable] - DigitSet::EVEN {
                Predicate::Odd
            } else if struck.least() > left.most() {
                Predicate::AtMost(left.most().into())
            } else if struck.most() < left.least() {
                Predicate::AtLeast(left.least().into())
            } else if struck.len() < left.len() {
                Predicate::NoneOf(numbers(struck))
            } else {
                Predicate::OneOf(numbers(left))
            };
        state(ground, self.subject(variable), predicate)
    }

    /// The digits left to each of these, such as "D is 2 to 7 and E is 5 or 6".
    pub fn choices(self, open: impl IntoIterator<Item = Variable>) -> Prose {
        Prose::list(open.into_iter().map(|variable| self.has(Ground::Plain, variable, self.board[variable])), "and")
    }

    /// Why a letter cannot have these digits, such as "9 is taken".
    pub fn lacks(self, variable: Variable, digits: DigitSet) -> Prose {
        let taken = digits & self.board.taken_from(&self.evidence.variables, variable);
        let others = digits - taken;
        let ruled_out = || match self.board[variable] {
            left if left.len() < others.len() => self.has(Ground::Plain, variable, left),
            _ => plain(self.subject(variable), Predicate::NoneOf(numbers(others))),
        };
        let taken = (!taken.is_empty()).then(|| plain(self.subject(variable), Predicate::Taken(numbers(taken))));
        Prose::list(taken.into_iter().chain((!others.is_empty()).then(ruled_out)), "and")
    }

    /// The board with these digits written in, and nothing taken from the others.
    pub fn with(self, digits: impl IntoIterator<Item = (Variable, u8)>) -> Board {
        let mut board = self.board.clone();
        digits.into_iter().for_each(|(variable, digit)| board.0[variable] = DigitSet::only(digit));
        board
    }
}

/// "is at least" or "is at most".
pub(crate) fn bounded(end: End, by: Quantity) -> Predicate {
    match end {
        End::Least => Predicate::AtLeast(by),
        End::Most => Predicate::AtMost(by),
    }
}
