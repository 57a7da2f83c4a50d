//! Shows a column, or two put together, with the digits known so far.
//!
//! While its carry out is open, a column only "ends in" a digit: `D + E ends in Y`. After that it is an equation,
//! `D + E = Y + 10`. One with just two open letters and known carries is a *relation*, such as `N = E + 1`.

mod bounds;
mod trial;

use alloc::{format, string::String, vec, vec::Vec};
use core::cell::Cell;
use core::iter::once;

use verbal_core::DigitSet;
use verbal_figure::Place;

use super::prose::{Prose, follows, plain, read};
use super::reason::Reason;
use super::scene::Scene;
use crate::board::{Variable, variable_at};
use crate::clue::linear::{Linear, Source, Weighted};
use crate::evidence::sum::Sum;
use crate::fact::{Ground, Predicate, Quantity};
use crate::rule::Rule;

/// A column with more addends is shown with like ones collected.
const SPELLED_OUT: usize = 5;

#[derive(Clone, Copy)]
pub(crate) struct ColumnView<'a> {
    pub scene: Scene<'a>,
    pub linear: &'a Linear,
    /// The relation that this column has already been said to be.
    pub kept: Option<&'a Relation>,
    /// The step speaks of the carry out, so the other must be called the carry "in".
    pub names_both_carries: bool,
    /// The digits that the step has said its bounds skip, as they are taken.
    pub skipped: &'a Cell<DigitSet>,
}

/// A column that has come down to an equation between two letters.
#[derive(Clone)]
pub(crate) struct Relation {
    /// The index of its sum, and of the column.
    pub column: (usize, usize),
    letters: [Variable; 2],
    sides: [Quantity; 2],
}

impl Relation {
    pub fn stated(&self) -> Prose {
        let [left, right] = self.sides.clone();
        follows(left, Predicate::Equals(right))
    }
}

impl<'a> ColumnView<'a> {
    pub fn new(scene: Scene<'a>, linear: &'a Linear, skipped: &'a Cell<DigitSet>) -> Self {
        let column = if let Source::Column(column) = linear.source { Some((linear.sum, column)) } else { None };
        Self { scene: Scene { column, ..scene }, linear, kept: None, names_both_carries: false, skipped }
    }

    /// It is `None` unless just two letters are open, each with a weight of 1, and no carry is.
    pub fn relation(self) -> Option<Relation> {
        let open: Vec<Weighted> = self.linear.open(self.scene.board).collect();
        let [a, b] = open[..] else { return None };
        let is_plain = |term: Weighted| term.weight.abs() == 1 && term.variable < self.scene.evidence.variables.letters;
        let column = self.scene.column.filter(|_| is_plain(a) && is_plain(b))?;
        Some(Relation { column, letters: [a.variable, b.variable], sides: simplest_first(self.bare_sides()) })
    }

    pub fn by_twins(self, is_contradiction: bool) -> Reason {
        let twins = self.linear.twins(&self.scene.evidence.variables, self.scene.board);
        let argument = twins.map_or_else(Prose::default, |twins| {
            let [a, b] = twins.map(|twin| self.scene.subject(twin));
            let opening = if is_contradiction { "But " } else { "" };
            Prose::from(format!("{opening}{a} and {b} must differ.")) + plain(a, Predicate::Not(b)).unsaid()
        });
        let reason = self.reason(Rule::LettersDiffer, "Can those two letters be the same digit?", argument);
        let labels = twins.map(|twins| twins.map(|twin| self.scene.label(twin)));
        Reason {
            is_quick: true,
            failure: labels.map(|[a, b]| format!("{} would make {a} = {b}", reason.source)),
            ..reason
        }
    }

    fn reason(self, rule: Rule, question: &'static str, argument: Prose) -> Reason {
        let sum = self.sum();
        let numbers: Vec<usize> =
            (0..sum.width()).filter(|&at| self.linear.source.has(at)).map(|at| sum.number(at)).collect();
        let place = sum.place(&numbers);
        Reason {
            source: self.kept.map_or_else(|| place.clone(), |kept| kept.stated().text),
            place,
            seen: if self.scene.evidence.keeps_facts { self.seen() } else { Prose::default() },
            statement: self.statement(),
            reminder: matches!(self.linear.source, Source::Pair(..)).then(|| self.bare()),
            argument,
            columns: if sum.offset.is_some() { numbers } else { Vec::new() },
            ..Reason::new(
                if matches!(self.linear.source, Source::Pair(..)) { Rule::TwoColumns } else { rule },
                question,
            )
        }
    }

    fn sum(self) -> &'a Sum {
        &self.scene.evidence.sums[self.linear.sum]
    }

    fn base(self) -> u128 {
        self.scene.evidence.variables.base.into()
    }

    /// The index of its column, if it has just one.
    fn column(self) -> Option<usize> {
        self.scene.column.map(|(_, column)| column)
    }

    fn open_letters(self) -> Vec<Variable> {
        let open = self.linear.open(self.scene.board).map(|term| term.variable);
        open.filter(|&variable| !self.scene.evidence.variables.is_carry(variable)).collect()
    }

    /// The carry out of its one column, while that is open.
    fn open_carry_out(self) -> Option<Variable> {
        self.sum().carry_out(self.column()?).filter(|&carry| self.scene.board[carry].is_open())
    }

    /// The open letter that stands both above and below the line of its one column.
    fn repeated(self) -> Option<Place> {
        let column = self.column()?;
        let below = self.sum().below(column).filter(|&place| self.scene.board.at(place).is_open());
        below.filter(|&below| self.sum().above(column).any(|place| place == below))
    }

    /// Its columns as they stand in the figure, each with its carries.
    fn seen(self) -> Prose {
        let sum = self.sum();
        let scene = self.scene;
        if self.linear.source == Source::Whole {
            let shifted = |(word, shift): &(Vec<Place>, usize)| {
                scene.word(&[word.clone(), vec![Place::Digit(0); *shift]].concat())
            };
            return read(
                Quantity::Sum(sum.addends.iter().map(shifted).collect()),
                Predicate::Equals(scene.word(&sum.total)),
            )
            .unsaid();
        }
        let variable = |variable| Quantity::Variable(scene.name(variable), String::new());
        let exact = |column| {
            let above = sum.above(column).map(|place| scene.place(place)).chain(sum.carry_in(column).map(variable));
            let tens = sum
                .carry_out(column)
                .map(|carry| Quantity::Product(vec![Quantity::Number(self.base()), variable(carry)]));
            let below = sum.below(column).map(|place| scene.place(place)).into_iter().chain(tens);
            read(Quantity::Sum(above.collect()), Predicate::Equals(Quantity::Sum(below.collect()))).unsaid()
        };
        Prose::list((0..sum.width()).filter(|&column| self.linear.source.has(column)).map(exact), "")
    }

    /// What it says, without a full stop.
    fn statement(self) -> Prose {
        let [left, right] = self.sides();
        match (self.linear.source, self.kept) {
            (_, Some(kept)) => {
                let known = kept.letters.into_iter().filter(|&letter| !self.scene.board[letter].is_open());
                Prose::list(
                    once(kept.stated()).chain(known.map(|at| self.scene.has(Ground::Plain, at, self.scene.board[at]))),
                    "and",
                )
            }
            (Source::Column(column), _) if self.repeated().is_none() || left.value().is_some() => self.says(column),
            (Source::Column(column), _) => {
                let rest = match self.open_carry_out().map(|carry| self.scene.board[carry]) {
                    None => Predicate::Equals(right),
                    Some(carries) if carries.len() > 2 || !left.is_compound() => Predicate::EndsIn(right, self.base()),
                    Some(carries) => {
                        Predicate::OneOf(carries.iter().map(|carry| u128::from(carry) * self.base()).collect())
                    }
                };
                self.says(column) + ", so " + follows(left, rest)
            }
            (Source::Pair(first, second), _) => self.both_say(first, second) + " give " + self.bare(),
            (Source::Whole, _) => self.bare(),
        }
    }

    /// Such as "D + E = Y + 10 and N = E + 1".
    fn both_say(self, first: usize, second: usize) -> Prose {
        let alone = |column| {
            self.scene.evidence.column(self.linear.sum, column).map(|it| Self::new(self.scene, it, self.skipped))
        };
        let says = |column| alone(column).and_then(Self::relation).map_or_else(|| self.says(column), |it| it.stated());
        says(first) + " and " + says(second)
    }

    /// Its equation, with all that is known collected.
    fn bare(self) -> Prose {
        let [left, right] = simplest_first(self.bare_sides());
        follows(left, Predicate::Equals(right))
    }

    /// Such as "D + E ends in Y", or "D + E = Y + 10".
    fn says(self, column: usize) -> Prose {
        let is_open = self.sum().carry_out(column).is_some_and(|carry| self.scene.board[carry].is_open());
        let below = self.below(column, None);
        follows(
            self.above(column, None),
            if is_open { Predicate::EndsIn(below, self.base()) } else { Predicate::Equals(below) },
        )
    }

    /// The two sides that its reasoning speaks of. The right one leaves out a carry out that is open.
    fn sides(self) -> [Quantity; 2] {
        match self.column().filter(|_| self.kept.is_none()) {
            Some(column) => [self.above(column, self.repeated()), self.below(column, self.repeated())],
            None => self.bare_sides(),
        }
    }

    /// Its open terms, with all that is known as one number on the side where that is positive.
    fn bare_sides(self) -> [Quantity; 2] {
        let known = self.linear.known(self.scene.board);
        let sides = self.linear.sides(&self.scene.evidence.variables, self.scene.board);
        sides.map(|side| self.total_of(side.terms(), (if side.is_left { known } else { -known }).max(0) as u128))
    }

    /// Such as `2 × E + carry + 3`.
    fn total_of(self, terms: impl Iterator<Item = Weighted>, constant: u128) -> Quantity {
        let term = |Weighted { variable, weight }| match weight {
            1 => self.symbol(variable),
            _ => Quantity::Product(vec![Quantity::Number(weight as u128), self.symbol(variable)]),
        };
        Quantity::Sum(terms.map(term).chain((constant > 0).then_some(Quantity::Number(constant))).collect())
    }

    fn symbol(self, variable: Variable) -> Quantity {
        if self.scene.evidence.variables.is_carry(variable) {
            Quantity::Variable(
                self.scene.name(variable),
                if self.names_both_carries { "carry in" } else { "carry" }.into(),
            )
        } else {
            self.scene.symbol(variable)
        }
    }

    /// What a column adds, perhaps without one place.
    fn above(self, column: usize, without: Option<Place>) -> Quantity {
        let board = self.scene.board;
        let mut places: Vec<Place> = self.sum().above(column).collect();
        if let Some(at) = places.iter().position(|&place| Some(place) == without) {
            places.remove(at);
        }
        let mut parts: Vec<Quantity> = places.iter().map(|&place| self.scene.place(place)).collect();
        if parts.len() > SPELLED_OUT {
            let ones = places.into_iter().filter_map(variable_at).map(|variable| Weighted { variable, weight: 1 });
            let collected = Linear::new(self.linear.sum, self.linear.source, ones, 0);
            let known = parts.iter().filter_map(Quantity::value).sum();
            if collected.open(board).next().is_some() || parts.len() > 2 * SPELLED_OUT {
                parts = vec![self.total_of(collected.open(board), known)];
            }
        }
        parts.extend(self.sum().carry_in(column).and_then(|carry| match board[carry].known() {
            Some(0) => None,
            Some(digit) => Some(Quantity::from(digit).called(format!("carry {digit}"))),
            None => Some(self.symbol(carry)),
        }));
        Quantity::Sum(parts)
    }

    /// The digit below a column, unless that is `without`, with the tens that it is known to carry.
    fn below(self, column: usize, without: Option<Place>) -> Quantity {
        let carried = self.sum().carry_out(column).and_then(|carry| self.scene.board[carry].known());
        let tens = self.base() * u128::from(carried.unwrap_or(0));
        let place = self.sum().below(column).filter(|&place| Some(place) != without).unwrap_or(Place::Digit(0));
        match self.scene.board.at(place).known() {
            Some(digit) => Quantity::Number(tens + u128::from(digit)),
            None if tens == 0 => self.scene.place(place),
            None => Quantity::Sum(vec![self.scene.place(place), Quantity::Number(tens)]),
        }
    }
}

/// The sides of an equation as a person orders them: `N = E + 1`, but `D + E = 12`.
fn simplest_first([left, right]: [Quantity; 2]) -> [Quantity; 2] {
    let is_lone_letter = |side: &Quantity| !side.is_compound() && side.value().is_none();
    if left.value().is_some() || is_lone_letter(&right) && left.is_compound() { [right, left] } else { [left, right] }
}
