//! What a puzzle's letters, numbers and unknown digits are called in a sentence.
//!
//! An unknown digit is named by its place, as "the divisor's last digit".

use alloc::{format, string::String, string::ToString, vec::Vec};

use verbal_figure::requirements::{Requirement, Requirements};
use verbal_figure::{Figure, Node, Part, Place, Subtraction, Word, sort};

use crate::board::{Variable, variable_at};
use crate::clue::product::Number;

/// A number of the puzzle.
pub(crate) struct Titled {
    /// Such as "the divisor".
    pub title: String,
    pub places: Number,
}

pub(crate) struct Labels {
    /// Each letter as a capital, so that `l`, `o` and `a` are not read as 1, 0 and a word.
    pub letters: Vec<char>,
    /// There are none unless the puzzle has unknown digits.
    pub numbers: Vec<Titled>,
}

impl Labels {
    pub fn of(figure: &Figure) -> Self {
        let titled = |(title, word)| Titled { title, places: figure.expressions.places(word).to_vec() };
        Self {
            letters: capitals(&figure.letters),
            numbers: if figure.unknowns.is_empty() { Vec::new() } else { titles(figure).map(titled).collect() },
        }
    }

    /// A letter, or the place of an unknown digit.
    pub fn of_digit(&self, variable: Variable) -> String {
        if let Some(letter) = self.letters.get(variable) {
            return letter.to_string();
        }
        let by_place = |Titled { title, places }: &Titled| {
            Some(match places.iter().position(|&place| variable_at(place) == Some(variable))? {
                _ if places.len() == 1 => title.clone(),
                0 => format!("{title}'s first digit"),
                at if at + 1 == places.len() => format!("{title}'s last digit"),
                at => format!("{title}'s {} digit", ordinal(at + 1)),
            })
        };
        let by_order = || format!("the {} unknown digit", ordinal(variable - self.letters.len() + 1));
        self.numbers.iter().find_map(by_place).unwrap_or_else(by_order)
    }

    pub fn of_number(&self, places: &[Place]) -> Option<&str> {
        self.numbers.iter().find(|number| number.places == places).map(|number| number.title.as_str())
    }
}

/// Each letter as a capital, where it has one. If two would then look the same, all stay as they are.
pub fn capitals(letters: &[char]) -> Vec<char> {
    let capital = |&letter: &char| {
        let mut capitals = letter.to_uppercase();
        capitals.next().filter(|_| capitals.next().is_none()).unwrap_or(letter)
    };
    let capitals: Vec<char> = letters.iter().map(capital).collect();
    let is_ambiguous = capitals.iter().enumerate().any(|(at, capital)| capitals[..at].contains(capital));
    if is_ambiguous { letters.to_vec() } else { capitals }
}

/// A working row that is a product, counting from 1 at the top.
pub(crate) fn nth_product(number: usize) -> String {
    format!("the {} product", ordinal(number))
}

fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// The words of the first worked figure or grid by their roles, and all others by their order.
fn titles(figure: &Figure) -> impl Iterator<Item = (String, Word)> {
    let by_role = figure.parts.iter().enumerate().find_map(|(at, part)| Some((at, roles(part)?)));
    let others = (0..figure.parts.len()).filter(|&at| by_role.as_ref().is_none_or(|(titled, _)| *titled != at));
    let Requirements { expressions, list } = Requirements::of(&figure.expressions, others.map(|at| &figure.parts[at]));
    let mut words = Vec::new();
    for value in list.iter().flat_map(Requirement::values) {
        let Ok(()) = expressions.fold(value, |node, _| {
            words.extend(if let Node::Word(word) | Node::Decimal(word) = node { Some(word) } else { None });
            Ok::<_, core::convert::Infallible>(())
        });
    }
    // A part of a word, and one that the requirements made up, is no number of the puzzle's.
    words.retain(|word| word.range().end <= figure.expressions.places.len());
    sort::by_key(&mut words, |word| (word.range().start, core::cmp::Reverse(word.len())));
    words.dedup_by(|later, earlier| later.range().start < earlier.range().end);
    let kind = if by_role.is_some() { "other number" } else { "number" };
    let by_order = words.into_iter().zip(1..).map(move |(word, at)| (format!("the {} {kind}", ordinal(at)), word));
    by_role.into_iter().flat_map(|(_, roles)| roles).chain(by_order)
}

fn roles(part: &Part) -> Option<Vec<(String, Word)>> {
    let (main, working) = match part {
        Part::Multiplication(it) => {
            let main =
                [("the top number", it.multiplicand), ("the multiplier", it.multiplier), ("the total", it.total)];
            (main.to_vec(), it.rows.iter().zip(1..).map(|(row, at)| (nth_product(at), row.word)).collect())
        }
        Part::Division(it) => {
            let main = [("the divisor", it.divisor), ("the quotient", it.quotient), ("the dividend", it.dividend)];
            (main.to_vec(), subtractions(&it.steps))
        }
        Part::Root(it) => ([("the root", it.root), ("the top number", it.radicand)].to_vec(), subtractions(&it.steps)),
        Part::Grid(grid) => {
            let titles = ["top left", "top middle", "top right", "middle left", "centre", "middle right"];
            let titles = titles.into_iter().chain(["bottom left", "bottom middle", "bottom right"]);
            let cells = titles.zip(grid.cells.as_flattened());
            (Vec::new(), cells.map(|(title, &word)| (format!("the {title} number"), word)).collect())
        }
        Part::Calculation(_) | Part::Claim(_) | Part::Goal(..) => return None,
    };
    Some(main.into_iter().map(|(title, word)| (title.into(), word)).chain(working).collect())
}

fn subtractions(steps: &[Subtraction]) -> Vec<(String, Word)> {
    let rows = steps.iter().zip(1..).flat_map(|(step, at)| {
        let rest = step.rest.map(|rest| (format!("the {} remainder", ordinal(at)), rest));
        [(nth_product(at), step.product)].into_iter().chain(rest)
    });
    rows.collect()
}
