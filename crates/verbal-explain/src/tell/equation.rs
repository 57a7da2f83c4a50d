//! Shows a column, or several put together, with the digits known so far.

use alloc::{format, string::String, string::ToString, vec::Vec};

use verbal_figure::Place;

use super::scene::Scene;
use super::words::{columns, list};
use crate::board::{Variable, variable_at};
use crate::clue::each_once;
use crate::clue::linear::{Linear, Source, Term};
use crate::digits::End;
use crate::model::sum::Sum;
use crate::name::Name;

/// A column with more addends is shown with like ones collected.
const SPELLED_OUT: usize = 5;

#[derive(Clone, Copy)]
pub(crate) struct Equation<'a> {
    pub scene: Scene<'a>,
    pub linear: &'a Linear,
}

impl<'a> Equation<'a> {
    pub fn sum(&self) -> &'a Sum {
        &self.scene.model.sums[self.linear.sum]
    }

    /// The index of its column, if it has just one.
    pub fn column(&self) -> Option<usize> {
        if let Source::Column(column) = self.linear.source { Some(column) } else { None }
    }

    pub fn numbers(&self) -> Vec<usize> {
        self.linear.source.columns().into_iter().map(|column| self.sum().number(column)).collect()
    }

    pub fn place(&self) -> String {
        let (columns, title) = (columns(&self.numbers()), &self.sum().title);
        if title.is_empty() { columns } else { format!("{columns} of {title}") }
    }

    /// The letter that stands both above and below the line of its one column.
    pub fn repeated(&self) -> Option<Place> {
        let column = self.column()?;
        let below = self.sum().below(column).filter(|&place| self.scene.board.at(place).is_open());
        below.filter(|&below| self.sum().above(column).any(|place| place == below))
    }

    /// The carry out of its one column, while that is open.
    pub fn open_carry_out(&self) -> Option<Variable> {
        self.sum().carry_out(self.column()?).filter(|&carry| self.scene.board[carry].is_open())
    }

    /// What it says, without a full stop.
    pub fn statement(&self) -> String {
        let [left, right] = self.sides();
        match self.linear.source {
            Source::Column(column) => match (self.repeated(), self.open_carry_out()) {
                (None, _) => self.says(column),
                (Some(_), None) => format!("{}, so {left} = {right}", self.says(column)),
                (Some(_), Some(carry)) => {
                    let tens = self.scene.board[carry].into_iter().map(|carry| i64::from(carry) * self.base());
                    let (cast, board) = (&self.scene.model.cast, self.scene.board);
                    let most = self.linear.sides(board).extreme(cast, board, 0, None, End::Most) + self.offset();
                    let mut tens: Vec<i64> = tens.collect();
                    tens.truncate(tens.partition_point(|&total| total <= most).max(2));
                    let rest = if tens.len() > 3 { "ends in 0".into() } else { format!("makes {}", list(tens, "or")) };
                    format!("{}, so {left} {rest}", self.says(column))
                }
            },
            Source::Run(first, last) => format!("{}, which comes to {left} = {right}", self.run(first, last)),
            Source::Pair(a, b, is_sum) => {
                let [first, second] = [a, b].map(|column| self.exactly(column));
                let is_kept = |variable| self.linear.terms.iter().any(|term| term.variable == variable);
                let places = self.sum().above(a).chain(self.sum().below(a)).filter_map(variable_at);
                let gone = places.filter(|&variable| !is_kept(variable) && self.scene.board[variable].is_open());
                let gone = each_once(gone);
                let action = if is_sum { "Add the two" } else { "Take one from the other" };
                let names = list(gone.iter().map(|&variable| self.scene.name(variable)), "and");
                let purpose = if gone.is_empty() { String::new() } else { format!(" to get rid of {names}") };
                format!("{first}, and {second}. {action}{purpose}: {left} = {right}")
            }
        }
    }

    /// A sentence that says what the carries with numbers are, if there are any.
    pub fn legend(&self) -> String {
        let carries = self.open_carries();
        match carries.first() {
            Some(&first) if carries.len() > 1 && self.column().is_none() => {
                let source = self.scene.source_of(first, Some(self.linear.sum));
                format!(" ({} is what {source} carries)", self.name(first))
            }
            _ => String::new(),
        }
    }

    /// The two sides, less any letter that is on both.
    pub fn sides(&self) -> [String; 2] {
        let Some(column) = self.column() else {
            let sides = self.linear.sides(self.scene.board);
            return [0, 1].map(|side| self.terms(&sides.sides[side], sides.constant_of(side)));
        };
        let right =
            if self.open_carry_out().is_some() { "the total".into() } else { self.below(column, self.repeated()) };
        [self.above(column, self.repeated()), right]
    }

    /// What the sides as shown exceed those of the bare equation by.
    pub fn offset(&self) -> i64 {
        let Some(column) = self.column() else { return (-self.linear.reduced(self.scene.board).1).max(0) };
        let known = |place| i64::from(self.scene.board.at(place).known().unwrap_or(0));
        self.sum().below(column).map_or(0, known) + self.base() * self.known_carry(self.sum().carry_out(column))
    }

    /// Such as `2×E + carry + 3`.
    pub fn terms(&self, terms: &[Term], constant: i64) -> String {
        shown(terms, constant, |variable| self.name(variable))
    }

    /// A carry has the number of its column only where another could be meant.
    pub fn name(&self, variable: Variable) -> String {
        match self.scene.name(variable) {
            Name::Carry { .. } if Some(variable) == self.open_carry_out() => "carry out".into(),
            Name::Carry { column, .. } if self.column().is_none() && self.open_carries().len() > 1 => {
                let low = |c: char| char::from_u32(u32::from(c) - u32::from('0') + u32::from('₀'));
                "carry".chars().chain(column.to_string().chars().filter_map(low)).collect()
            }
            Name::Carry { .. } => "carry".into(),
            name @ (Name::Letter(_) | Name::Unknown(_)) => name.to_string(),
        }
    }

    /// The places above the line in a column, perhaps without one.
    pub fn addends(&self, column: usize, without: Option<Place>) -> Vec<Place> {
        let mut places: Vec<Place> = self.sum().above(column).collect();
        if let Some(at) = places.iter().position(|&place| Some(place) == without) {
            places.remove(at);
        }
        places
    }

    /// What a column adds, perhaps without one place.
    pub fn above(&self, column: usize, without: Option<Place>) -> String {
        let places = self.addends(column, without);
        let mut parts: Vec<String> = places.iter().map(|&place| self.scene.place(place)).collect();
        if parts.len() > SPELLED_OUT {
            let known = places.iter().filter_map(|&place| self.scene.board.at(place).known()).map(i64::from).sum();
            let ones = places.into_iter().filter_map(variable_at).map(|variable| Term { variable, weight: 1 });
            let (open, _) = Linear::new(self.linear.sum, self.linear.source, ones, 0).reduced(self.scene.board);
            parts = [self.terms(&open, known)].into();
        }
        parts.extend(self.carry(self.sum().carry_in(column)));
        if parts.is_empty() { "0".into() } else { parts.join(" + ") }
    }

    pub fn base(&self) -> i64 {
        self.scene.model.cast.base.into()
    }

    /// Such as "D + E ends in Y", or "D + E = Y + 10".
    fn says(&self, column: usize) -> String {
        let above = self.above(column, None);
        match self.sum().carry_out(column).filter(|&carry| self.scene.board[carry].is_open()) {
            Some(_) => {
                format!("{above} ends in {}", self.scene.place(self.sum().below(column).unwrap_or(Place::Digit(0))))
            }
            None => format!("{above} = {}", self.below(column, None)),
        }
    }

    /// A column as an equation, even while its carry out is open.
    fn exactly(&self, column: usize) -> String {
        format!("{} = {}{}", self.above(column, None), self.below(column, None), self.open_tens(column, 1))
    }

    /// Some columns as a sum of numbers.
    fn run(&self, first: usize, last: usize) -> String {
        let part = |word: &[Place], shift: usize| {
            let places = word.iter().copied().chain(core::iter::repeat_n(Place::Digit(0), shift));
            let mut places: Vec<Place> = places.rev().take(last + 1).skip(first).collect();
            places.reverse();
            (!places.is_empty()).then(|| self.scene.word(&places))
        };
        let addends = self.sum().addends.iter().filter_map(|(word, shift)| part(word, *shift));
        let addends: Vec<String> = addends.chain(self.carry(self.sum().carry_in(first))).collect();
        let left = match addends.len() {
            0 => "0".into(),
            len if len > SPELLED_OUT + 1 => "their total".into(),
            _ => addends.join(" + "),
        };
        let (len, total) = ((last + 1 - first) as u32, part(&self.sum().total, 0).unwrap_or_else(|| "0".into()));
        match self.known_carry(self.sum().carry_out(last)) {
            0 => format!("{left} = {total}{}", self.open_tens(last, len)),
            carry => format!("{left} = {total} + {}", carry * self.base().pow(len)),
        }
    }

    /// The digit below a column, with the tens that it is known to carry.
    fn below(&self, column: usize, without: Option<Place>) -> String {
        let tens = self.base() * self.known_carry(self.sum().carry_out(column));
        let place = self.sum().below(column).filter(|&place| Some(place) != without).unwrap_or(Place::Digit(0));
        match self.scene.board.at(place).known() {
            Some(digit) => (tens + i64::from(digit)).to_string(),
            None if tens == 0 => self.scene.place(place),
            None => format!("{} + {tens}", self.scene.place(place)),
        }
    }

    fn open_tens(&self, column: usize, places: u32) -> String {
        let carry = self.sum().carry_out(column).filter(|&carry| self.scene.board[carry].is_open());
        carry.map_or_else(String::new, |carry| format!(" + {}×{}", self.base().pow(places), self.name(carry)))
    }

    fn carry(&self, carry: Option<Variable>) -> Option<String> {
        match self.scene.board[carry?].known() {
            Some(0) => None,
            Some(digit) => Some(format!("carry {digit}")),
            None => Some(self.name(carry?)),
        }
    }

    fn known_carry(&self, carry: Option<Variable>) -> i64 {
        carry.and_then(|carry| self.scene.board[carry].known()).unwrap_or(0).into()
    }

    fn open_carries(&self) -> Vec<Variable> {
        let ends = match self.linear.source {
            Source::Column(column) => [(column, column); 2],
            Source::Run(first, last) => [(first, last); 2],
            Source::Pair(a, b, _) => [(a, a), (b, b)],
        };
        let carries =
            ends.into_iter().flat_map(|(first, last)| [self.sum().carry_in(first), self.sum().carry_out(last)]);
        each_once(carries.flatten().filter(|&carry| self.scene.board[carry].is_open()))
    }
}

/// Terms and a constant as a sum, with each variable as `name` has it.
pub(crate) fn shown(terms: &[Term], constant: i64, name: impl Fn(Variable) -> String) -> String {
    let term = |&Term { variable, weight }: &Term| match weight {
        1 => name(variable),
        _ => format!("{weight}×{}", name(variable)),
    };
    let constant = (constant != 0 || terms.is_empty()).then(|| constant.to_string());
    terms.iter().map(term).chain(constant).collect::<Vec<_>>().join(" + ")
}
