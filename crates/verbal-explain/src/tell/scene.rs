//! The puzzle as it stands at one step, and how to speak of its letters and carries.

use alloc::{format, string::String, string::ToString, vec::Vec};

use verbal_figure::Place;

use super::words::{any_of, at, list};
use crate::board::{Board, Variable, variable_at};
use crate::digits::{Digits, End};
use crate::model::Model;
use crate::name::Name;
use crate::rule::Rule;

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub model: &'a Model<'a>,
    pub board: &'a Board,
}

/// Why a step holds.
pub(crate) struct Reason {
    pub rule: Rule,
    /// Where to look, such as "column 4".
    pub place: String,
    /// What stands there, as a sentence. It may be empty.
    pub statement: String,
    /// What a hint asks about that.
    pub question: &'static str,
    /// What is noticed, in whole sentences. It may be empty.
    pub argument: String,
    pub columns: Vec<usize>,
}

impl Reason {
    /// One that reads no part of the puzzle, and has nothing to say yet.
    pub fn about_digits(rule: Rule, question: &'static str) -> Self {
        let (place, statement, argument, columns) = Default::default();
        Self { rule, place, statement, question, argument, columns }
    }
}

impl Scene<'_> {
    pub fn name(&self, variable: Variable) -> Name {
        self.model.cast.names[variable]
    }

    /// Its digit if that is known, or else its name.
    pub fn place(&self, place: Place) -> String {
        match (self.board.at(place).known(), variable_at(place)) {
            (None, Some(variable)) => self.name(variable).to_string(),
            _ => self.board.at(place).least().to_string(),
        }
    }

    /// A word with its known digits filled in. An unknown digit has its number only if it stands alone.
    pub fn word(&self, word: &[Place]) -> String {
        let sign = |&place: &Place| match self.board.at(place).known() {
            Some(digit) => numeral(digit.into()),
            None => self.model.spelling(&[place]),
        };
        if let [only] = word { self.place(*only) } else { word.iter().map(sign).collect() }
    }

    /// A number in the puzzle's base.
    pub fn number(&self, mut value: u128) -> String {
        let base = u128::from(self.model.cast.base);
        let mut text = numeral(value % base);
        while value >= base {
            value /= base;
            text.insert_str(0, &numeral(value % base));
        }
        text
    }

    /// The column that a carry comes out of, with its sum if that is not `within`.
    pub fn source_of(&self, carry: Variable, within: Option<usize>) -> String {
        match self.name(carry) {
            Name::Carry { sum, column } if within != Some(sum) && !self.model.sums[sum].title.is_empty() => {
                format!("column {column} of {}", self.model.sums[sum].title)
            }
            Name::Carry { column, .. } => format!("column {column}"),
            name @ (Name::Letter(_) | Name::Unknown(_)) => name.to_string(),
        }
    }

    /// That a variable has one of these digits, such as "S is 8 or 9".
    pub fn has(&self, variable: Variable, digits: Digits, within: Option<usize>) -> String {
        let subject = self.source_of(variable, within);
        match (self.model.cast.is_carry(variable), digits.known()) {
            (true, Some(0)) => format!("{subject} carries nothing"),
            (true, _) => format!("{subject} carries {}", any_of(digits)),
            (false, Some(digit)) => format!("{subject} = {digit}"),
            (false, None) => format!("{subject} is {}", any_of(digits)),
        }
    }

    /// The plainest way to say that a variable is down to these digits.
    pub fn narrows(&self, variable: Variable, left: Digits, within: Option<usize>) -> String {
        let (name, struck) = (self.name(variable), self.board[variable] - left);
        if self.model.cast.is_carry(variable) || left.len() <= 2 || left.len() == 3 && struck.len() > 1 {
            self.has(variable, left, within)
        } else if struck.len() == 1 {
            format!("{name} is not {}", struck.least())
        } else if left.is_within(Digits::EVEN) && (struck & Digits::EVEN).is_empty() {
            format!("{name} is even")
        } else if struck.is_within(Digits::EVEN) && (left & Digits::EVEN).is_empty() {
            format!("{name} is odd")
        } else if struck.least() > left.most() || struck.most() < left.least() {
            let end = if struck.least() > left.most() { End::Most } else { End::Least };
            format!("{name} is {} {}", at(end), left.end(end))
        } else if struck.len() == 2 {
            format!("{name} is not {}", any_of(struck))
        } else {
            self.has(variable, left, within)
        }
    }

    /// The digits left to each of these, such as "D is 2 to 7 and E is 5 or 6".
    pub fn choices(&self, variables: impl IntoIterator<Item = Variable>) -> String {
        list(variables.into_iter().map(|variable| self.has(variable, self.board[variable], None)), "and")
    }

    /// Why a letter cannot have these digits, such as "9 is taken".
    pub fn lacks(&self, variable: Variable, digits: Digits) -> String {
        let taken = digits & self.board.taken_from(&self.model.cast, variable);
        let barred = digits - taken - self.model.start[variable];
        let are = |digits: Digits, what| {
            format!("{} {} {what}", list(digits, "and"), if digits.is_open() { "are" } else { "is" })
        };
        let reasons = [
            (taken, are(taken, "taken")),
            (barred, format!("{} cannot be {}", self.name(variable), any_of(barred))),
            (digits - taken - barred, are(digits - taken - barred, "already ruled out")),
        ];
        list(reasons.into_iter().filter(|(digits, _)| !digits.is_empty()).map(|(_, reason)| reason), "and")
    }

    /// The board with these digits written in, and nothing taken from the others.
    pub fn with(&self, digits: impl IntoIterator<Item = (Variable, u8)>) -> Board {
        let mut board = self.board.clone();
        digits.into_iter().for_each(|(variable, digit)| board.0[variable] = Digits::only(digit));
        board
    }
}

/// One digit of a longer number. Letters would be mistaken for the puzzle's own.
fn numeral(digit: u128) -> String {
    if digit < 10 { digit.to_string() } else { format!("[{digit}]") }
}
