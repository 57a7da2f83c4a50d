//! A sum as columns and carries, and the clues in them.

use alloc::{format, rc::Rc, string::String, vec::Vec};

use verbal_figure::{Place, Word};

use crate::board::{Board, Variable, Variables, variable_at};
use crate::clue::Clue;
use crate::clue::linear::{Linear, Source, Weighted};
use crate::clue::nines::Nines;
use crate::clue::product::Number;
use verbal_core::DigitSet;
use verbal_core::carry_name;

/// A sum with more columns is not searched for distant pairs.
const SHORT: usize = 10;
/// The weights of a sum that is read whole stay below this, so that no total overflows.
const HEAVIEST: i64 = 1 << 40;

pub(crate) struct Sum {
    /// Each with the number of columns to its right.
    pub addends: Vec<(Number, usize)>,
    pub total: Number,
    /// The addends and the total as they stand in the figure, each with the number of the sum's columns to its right.
    pub words: Vec<(Word, usize)>,
    /// The carry out of each column but the last. There are none if they could pass 63.
    pub carries: Vec<Variable>,
    /// What a person calls it. It is empty if it is the whole puzzle.
    pub title: String,
    /// The number of columns to its right in the drawing, if it is drawn in columns.
    pub offset: Option<usize>,
    /// It was written as a subtraction.
    pub is_turned: bool,
}

impl Sum {
    pub fn new(addends: Vec<(Number, usize)>, total: Number, title: String, offset: Option<usize>) -> Self {
        Self { addends, total, words: Vec::new(), carries: Vec::new(), title, offset, is_turned: false }
    }

    pub fn width(&self) -> usize {
        self.addends.iter().map(|(word, shift)| word.len() + shift).fold(self.total.len(), usize::max)
    }

    /// How a person numbers the column with this index.
    pub fn number(&self, column: usize) -> usize {
        self.offset.unwrap_or(0) + column + 1
    }

    /// What a person calls the columns with these numbers, such as "column 4" or "columns 2 and 3 of subtraction 1".
    pub fn place(&self, numbers: &[usize]) -> String {
        let columns = match numbers {
            [only] => format!("column {only}"),
            [first, second] => format!("columns {first} and {second}"),
            [first, .., last] => format!("columns {first} to {last}"),
            [] => "no column".into(),
        };
        if self.title.is_empty() { columns } else { format!("{columns} of {}", self.title) }
    }

    pub fn above(&self, column: usize) -> impl Iterator<Item = Place> {
        self.addends.iter().filter_map(move |(word, shift)| place(word, column.checked_sub(*shift)?))
    }

    pub fn below(&self, column: usize) -> Option<Place> {
        place(&self.total, column)
    }

    pub fn carry_in(&self, column: usize) -> Option<Variable> {
        self.carry_out(column.checked_sub(1)?)
    }

    pub fn carry_out(&self, column: usize) -> Option<Variable> {
        self.carries.get(column).copied()
    }

    /// Adds its carries to the variables and the board, as the sum with this index.
    pub fn add_carries(&mut self, index: usize, variables: &mut Variables, board: &mut Board) {
        let base = usize::from(variables.base);
        let most = (0..self.width() - 1).scan(0, |carry, column| {
            *carry = (*carry + (base - 1) * self.above(column).count()) / base;
            Some(*carry)
        });
        let most: Vec<usize> = most.collect();
        if most.iter().all(|&most| most < 64) {
            for (column, most) in most.into_iter().enumerate() {
                self.carries.push(variables.names.len());
                variables.names.push(carry_name(index, self.number(column)));
                board.0.push(DigitSet::up_to(most as i64));
            }
        }
    }

    /// Its clues, from the left. They are none if its carries and its weights are both too large.
    pub fn clues<'a>(&self, index: usize, variables: &Variables) -> Vec<Clue<'a>> {
        let width = self.width();
        let base = i64::from(variables.base);
        let mut equations = Vec::new();
        if self.carries.len() + 1 < width {
            let weight = |column| Some((column, base.checked_pow(column as u32).filter(|&weight| weight < HEAVIEST)?));
            let weights: Option<Vec<_>> = (0..width).map(weight).collect();
            equations.extend(weights.map(|weights| self.equation(index, Source::Whole, &weights, base)));
        } else {
            let alone = |column| self.equation(index, Source::Column(column), &[(column, 1)], base);
            equations.extend((0..width).rev().map(alone));
            equations.extend(self.pairs(index, variables, &equations));
        }
        let mut clues = Vec::new();
        for linear in equations.into_iter().map(Rc::new) {
            clues.extend([Clue::ColumnTrial(Rc::clone(&linear)), Clue::ColumnSize(Rc::clone(&linear))]);
            if matches!(linear.source, Source::Column(_)) {
                let has_double = linear.terms.iter().any(|term| term.weight > 0 && term.weight % 2 == 0);
                clues.extend(has_double.then(|| Clue::ColumnParity(Rc::clone(&linear))));
                clues.push(Clue::ColumnTwins(linear));
            }
        }
        if !clues.is_empty() {
            clues.extend(self.nines(index).map(Clue::Nines));
        }
        clues
    }

    /// The sums and differences of two columns in which a letter cancels, and few are left.
    fn pairs(&self, index: usize, variables: &Variables, columns_from_the_left: &[Linear]) -> Vec<Linear> {
        let letters = |linear: &Linear| linear.terms.iter().filter(|term| !variables.is_carry(term.variable)).count();
        let width = self.width();
        let reach = if width <= SHORT { width } else { 2 };
        let pairs = (0..width).flat_map(|a| (a + 1..width.min(a + reach)).flat_map(move |b| [(a, b, 1), (a, b, -1)]));
        let useful = pairs.filter_map(|(a, b, sign)| {
            let [first, second] = [a, b].map(|column| &columns_from_the_left[width - 1 - column]);
            let cancels = |term: &&Weighted| {
                second.terms.iter().any(|other| other.variable == term.variable && other.weight * sign == -term.weight)
            };
            let cancelled: Vec<_> = first.terms.iter().filter(cancels).map(|term| term.variable).collect();
            if cancelled.is_empty() {
                return None;
            }
            let both = self.equation(index, Source::Pair(a, b), &[(a, 1), (b, sign)], variables.base.into());
            (letters(&both) <= letters(first).max(letters(second)) + 1).then_some(Linear { cancelled, ..both })
        });
        useful.collect()
    }

    /// It is `None` unless every letter counts alike in the total of the digits.
    fn nines(&self, index: usize) -> Option<Nines> {
        let ones: Vec<_> = (0..self.width()).map(|column| (column, 1)).collect();
        // With a base of 1, each carry out cancels the next carry in.
        let Linear { terms, constant, .. } = self.equation(index, Source::Whole, &ones, 1);
        let surplus = terms.first().map_or(0, |term| term.weight);
        let letters = terms.iter().map(|term| term.variable).collect();
        let is_alike = terms.iter().all(|term| term.weight == surplus);
        (is_alike && self.addends.iter().any(|(word, _)| word.len() > 1)).then_some(Nines {
            sum: index,
            surplus,
            letters,
            printed: constant,
        })
    }

    /// The total of these columns, each times its weight.
    fn equation(&self, index: usize, source: Source, weights: &[(usize, i64)], base: i64) -> Linear {
        let mut terms = Vec::new();
        let mut constant = 0;
        for &(column, weight) in weights {
            let places = self.above(column).map(|place| (place, weight));
            for (place, weight) in places.chain(self.below(column).map(|place| (place, -weight))) {
                terms.extend(variable_at(place).map(|variable| Weighted { variable, weight }));
                if let Place::Digit(digit) = place {
                    constant += weight * i64::from(digit);
                }
            }
            terms.extend(self.carry_in(column).map(|variable| Weighted { variable, weight }));
            terms.extend(self.carry_out(column).map(|variable| Weighted { variable, weight: -base * weight }));
        }
        Linear::new(index, source, terms, constant)
    }
}

fn place(word: &[Place], column: usize) -> Option<Place> {
    word.iter().rev().nth(column).copied()
}
