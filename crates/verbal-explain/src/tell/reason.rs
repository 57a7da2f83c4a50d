//! The reason for a step, whatever its clue.

use alloc::{format, string::String, vec, vec::Vec};

use verbal_figure::Figure;

use super::equation::Equation;
use super::product::Row;
use super::scene::{Reason, Scene};
use super::words::{any_of, list, only_ways};
use crate::board::Variable;
use crate::clue::condition::Condition;
use crate::clue::distinct::{crowd, only_place};
use crate::clue::shape::Shape;
use crate::clue::{Clue, Fits, LISTED};
use crate::digits::Digits;
use crate::rule::Rule;

impl Scene<'_> {
    /// Why a clue leaves only these digits; or none at all, if there are no leaves.
    pub fn reason(self, clue: &Clue<'_>, leaves: &[(Variable, Digits)]) -> Reason {
        match clue {
            Clue::ColumnSize(linear) => Equation { scene: self, linear }.by_size(leaves),
            Clue::ColumnParity(linear) => Equation { scene: self, linear }.by_parity(leaves),
            Clue::ColumnTrial(linear) => Equation { scene: self, linear }.by_trial(leaves),
            Clue::ProductSize(comparison) => Row { scene: self, comparison }.by_size(leaves),
            Clue::ProductTrial(comparison, places) => Row { scene: self, comparison }.by_trial(*places, leaves),
            Clue::Shape(shape) => self.shape(shape),
            Clue::Condition(condition) => self.condition(condition, leaves),
            Clue::OnlyPlace(group) => {
                let only = only_place(group, self.board).map(|only| (self.name(only.variable), only.digit));
                let argument = only.map(|(name, digit)| format!("Only {name} can still be {digit}."));
                let open = group.iter().map(|&variable| self.board[variable]).filter(|digits| digits.is_open());
                let (count, digits) = open.fold((0, Digits::NONE), |(count, all), digits| (count + 1, all | digits));
                let what = if group.iter().all(|&at| at < self.model.cast.letters) { "letters" } else { "unknowns" };
                let statement = format!("The {count} open {what} need all of {}.", list(digits, "and"));
                let reason = Reason::about_digits(Rule::OnlyPlace, "Which of those has only one place to go?");
                Reason { statement, argument: argument.unwrap_or_default(), ..reason }
            }
            Clue::Taken(group) => {
                let argument = crowd(group, self.board).map(|crowd| {
                    let names = list(crowd.members.iter().map(|&member| self.name(member)), "and");
                    let end = if leaves.is_empty() { "which is too few" } else { "so they use those up" };
                    format!("{names} have only {} between them, {end}.", list(crowd.digits, "and"))
                });
                let reason = Reason::about_digits(Rule::Taken, "Which letters have only a few digits between them?");
                Reason { argument: argument.unwrap_or_default(), ..reason }
            }
        }
    }

    fn shape(self, shape: &Shape) -> Reason {
        let row = |comparison, argument: &str| {
            let question = "Compare the row with the number that was multiplied.";
            Row { scene: self, comparison }.reason(Rule::RowShape, question, argument.into())
        };
        match shape {
            Shape::NoRow(digit) => {
                let statement = format!("{} has no row of its own.", self.name(*digit));
                Reason { statement, ..Reason::about_digits(Rule::RowShape, "Which digit needs no row?") }
            }
            Shape::Copy(comparison, _) => row(comparison, "The row is just the number that was multiplied."),
            Shape::NoCopy(comparison, _) => row(comparison, "The row differs from the number that was multiplied."),
            Shape::BroughtDown(places, column) => {
                let [from, to] = places.map(|place| self.place(place));
                let statement = format!("{from} is brought down as {to}.");
                let reason = Reason::about_digits(Rule::BroughtDown, "They are the same digit.");
                Reason { place: format!("column {column}"), statement, columns: vec![*column], ..reason }
            }
        }
    }

    fn condition(self, condition: &Condition<'_>, leaves: &[(Variable, Digits)]) -> Reason {
        let (cast, figure) = (&self.model.cast, self.model.figure);
        let fits = condition.fits(cast, self.board).unwrap_or_else(|| Fits::new(Vec::new()));
        let alone = Figure { parts: vec![figure.parts[condition.part].clone()], ..figure.clone() };
        let place = if alone.has_layout() { "the grid".into() } else { format!("the condition {}", alone.text()) };
        let digit = |(variable, digit)| self.has(variable, Digits::only(digit), None);
        let known = condition.variables.iter().filter_map(|&at| Some((at, self.board[at].known()?)));
        let known = list(known.map(digit), "and");
        let argument = match (fits.count, &fits.variables[..]) {
            (0, []) => "That makes it false.".into(),
            (0, open) => format!("But {}, and no choice of those works.", self.choices(open.iter().copied())),
            (_, &[only]) => {
                format!("Try each digit that is left for {}: {}.", self.name(only), any_of(self.board[only]))
            }
            (count, _) if count <= LISTED => only_ways(fits.ways().map(|way| list(way.map(digit), "and")).collect()),
            _ => {
                let struck = leaves.iter().map(|&(at, left)| self.has(at, self.board[at] - left, None));
                format!("No choice of the digits that are left works if {}.", list(struck, "or"))
            }
        };
        let statement = if known.is_empty() { String::new() } else { format!("so far {known}.") };
        let question = "Which of the digits that are left can meet it?";
        Reason { rule: Rule::Condition, place, statement, question, argument, columns: Vec::new() }
    }
}
