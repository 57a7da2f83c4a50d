//! A sum as columns and carries, and the clues in them.

use alloc::{rc::Rc, string::String, vec::Vec};

use verbal_figure::Place;

use crate::board::{Board, Cast, Variable, variable_at};
use crate::clue::Clue;
use crate::clue::linear::{Linear, Source, Term};
use crate::clue::product::Number;
use crate::digits::Digits;
use crate::name::Name;

/// A sum with more columns is not searched for distant pairs, nor read in longer runs.
const SHORT: usize = 10;
/// The weights of a run of columns stay below this, so that no total overflows.
const HEAVIEST: i64 = 1 << 40;

pub(crate) struct Sum {
    /// Each with the number of columns to its right.
    pub addends: Vec<(Number, usize)>,
    pub total: Number,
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
        Self { addends, total, carries: Vec::new(), title, offset, is_turned: false }
    }

    pub fn width(&self) -> usize {
        self.addends.iter().map(|(word, shift)| word.len() + shift).fold(self.total.len(), usize::max)
    }

    /// How a person numbers the column with this index.
    pub fn number(&self, column: usize) -> usize {
        self.offset.unwrap_or(0) + column + 1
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

    /// Adds its carries to the cast and the board, as the sum with this index.
    pub fn add_carries(&mut self, index: usize, cast: &mut Cast, board: &mut Board) {
        let base = usize::from(cast.base);
        let most = (0..self.width() - 1).scan(0, |carry, column| {
            *carry = (*carry + (base - 1) * self.above(column).count()) / base;
            Some(*carry)
        });
        let most: Vec<usize> = most.collect();
        if most.iter().all(|&most| most < 64) {
            for (column, most) in most.into_iter().enumerate() {
                self.carries.push(cast.names.len());
                cast.names.push(Name::Carry { sum: index, column: self.number(column) });
                board.0.push(Digits::up_to(most as i64));
            }
        }
    }

    /// Its clues, from the left. They are none if its carries and its weights are both too large.
    pub fn clues<'a>(&self, index: usize, cast: &Cast) -> Vec<Clue<'a>> {
        let (width, base) = (self.width(), i64::from(cast.base));
        let run = |first: usize, last: usize| {
            let weights = (first..=last).map(|column| Some((column, base.checked_pow((column - first) as u32)?)));
            let weights: Vec<_> = weights.collect::<Option<_>>()?;
            let source = if first == last { Source::Column(first) } else { Source::Run(first, last) };
            weights.iter().all(|&(_, weight)| weight < HEAVIEST).then(|| self.equation(index, source, &weights, base))
        };
        let mut equations = Vec::new();
        if self.carries.len() + 1 < width {
            equations.extend(run(0, width - 1));
        } else {
            equations.extend((0..width).rev().filter_map(|column| run(column, column)));
            equations.extend(self.pairs(index, cast, &equations));
            equations.extend((1..width).rev().filter_map(|last| run(last - 1, last)));
            equations.extend((3..=width.min(SHORT)).filter_map(|len| run(width - len, width - 1)));
        }
        let clues = equations.into_iter().map(Rc::new).flat_map(|linear| {
            let is_column = matches!(linear.source, Source::Column(_));
            let parity = is_column.then(|| Clue::ColumnParity(Rc::clone(&linear)));
            [Clue::ColumnTrial(Rc::clone(&linear)), Clue::ColumnSize(linear)].into_iter().chain(parity)
        });
        clues.collect()
    }

    /// The sums and differences of two columns that have no more letters than the larger of them.
    fn pairs(&self, index: usize, cast: &Cast, columns_from_the_left: &[Linear]) -> Vec<Linear> {
        let letters = |linear: &Linear| linear.terms.iter().filter(|term| !cast.is_carry(term.variable)).count();
        let (width, base) = (self.width(), i64::from(cast.base));
        let reach = if width <= SHORT { width } else { 2 };
        let pairs = (0..width).flat_map(|a| (a + 1..width.min(a + reach)).flat_map(move |b| [(a, b, 1), (a, b, -1)]));
        let useful = pairs.filter_map(|(a, b, sign)| {
            let both = self.equation(index, Source::Pair(a, b, sign > 0), &[(a, 1), (b, sign)], base);
            let [a, b] = [a, b].map(|column| &columns_from_the_left[width - 1 - column]);
            let is_gone = |term: &Term| both.terms.iter().all(|kept| kept.variable != term.variable);
            (a.terms.iter().any(is_gone) && letters(&both) <= letters(a).max(letters(b)) + 1).then_some(both)
        });
        useful.collect()
    }

    /// The total of these columns, each times its weight.
    fn equation(&self, index: usize, source: Source, weights: &[(usize, i64)], base: i64) -> Linear {
        let (mut terms, mut constant) = (Vec::new(), 0);
        for &(column, weight) in weights {
            let places = self.above(column).map(|place| (place, weight));
            for (place, weight) in places.chain(self.below(column).map(|place| (place, -weight))) {
                terms.extend(variable_at(place).map(|variable| Term { variable, weight }));
                if let Place::Digit(digit) = place {
                    constant += weight * i64::from(digit);
                }
            }
            terms.extend(self.carry_in(column).map(|variable| Term { variable, weight }));
            terms.extend(self.carry_out(column).map(|variable| Term { variable, weight: -base * weight }));
        }
        Linear::new(index, source, terms, constant)
    }
}

fn place(word: &[Place], column: usize) -> Option<Place> {
    word.iter().rev().nth(column).copied()
}
