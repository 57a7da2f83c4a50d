//! A comparison between sums of products, such as a row of a long multiplication or a bound on a remainder.
//!
//! `ABC × D = EFG` is read by its size, by its last digits, and by trying the last few open digits.
//! No term is negative, so a side is least when each of its words is least, and likewise most.

use alloc::{string::String, vec::Vec};
use core::ops::{ControlFlow, Range};

use verbal_figure::{Place, Word};

use super::trial::{each_way, known_digits, tries};
use super::{FEW, Finding, Fits, MOST_TRIES, PLAIN, ROUTINE, each_once};
use crate::board::{Board, Taken, Variable, Variables, variable_at};
use crate::end::End;
use verbal_core::DigitSet;

/// The most ways that a step may find in the times tables, for two digits whose product has a known last digit.
const FROM_THE_TABLES: usize = 4;

/// The places of a word, from the left.
pub(crate) type Number = Vec<Place>;

#[derive(Clone, Debug)]
pub(crate) struct Product {
    pub coefficient: u128,
    pub factors: Vec<Number>,
}

/// `sides[0]` equals `sides[1]`, or is less by at least the gap. Every value fits a `u128`.
#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub sides: [Vec<Product>; 2],
    pub gap: Option<u128>,
    /// What a person calls it, such as "row 2". It may be empty.
    pub title: String,
    /// The columns of the drawing that it lies in.
    pub columns: Range<usize>,
    /// Its numbers, as they stand in the figure.
    pub words: Vec<Word>,
}

/// That one side is at least `least`, and so too large for the other, which is at most `most`.
pub(crate) struct Excess {
    pub side: usize,
    pub least: u128,
    pub most: u128,
}

/// A variable and a digit that it is supposed to have.
pub(crate) type Supposed = Option<(Variable, u8)>;

impl Comparison {
    /// The variables in so many last places of its words, or in all.
    pub fn reads(&self, places: Option<usize>) -> Vec<Variable> {
        each_once(self.sides.iter().flat_map(|side| variables_of(side, places)))
    }

    /// The word that is the whole right side of an equation, and so can be read off from the left.
    pub fn result(&self) -> Option<&Number> {
        match (&self.sides[1][..], self.gap) {
            ([Product { coefficient: 1, factors }], None) if factors.len() == 1 => factors.first(),
            _ => None,
        }
    }

    pub fn excess(&self, variables: &Variables, board: &Board, supposed: Supposed) -> Option<Excess> {
        (0..if self.gap.is_some() { 1 } else { 2 }).find_map(|side| {
            let [least, most] = [(side, End::Least), (1 - side, End::Most)]
                .map(|(side, end)| value(&self.sides[side], |word| extreme(variables, board, word, supposed, end)));
            (least + self.gap.unwrap_or(0) > most).then_some(Excess { side, least, most })
        })
    }

    /// The digits at one end of a variable's range that all make the same side too large.
    pub fn too_extreme(&self, variables: &Variables, board: &Board, variable: Variable, end: End) -> DigitSet {
        let too_large = |digit| self.excess(variables, board, Some((variable, digit))).map(|excess| excess.side);
        let mut left = board[variable];
        let Some(side) = too_large(end.of(left)) else { return DigitSet::NONE };
        left = left.without(end.of(left));
        while !left.is_empty() && too_large(end.of(left)) == Some(side) {
            left = left.without(end.of(left));
        }
        board[variable] - left
    }

    pub fn by_size(&self, variables: &Variables, board: &Board) -> Option<Finding> {
        let effort = PLAIN + 3 + self.multiplications(None).min(2 * PLAIN);
        // Only the first open place of each word is looked at, as a person would.
        let words = self.sides.iter().flatten().flat_map(|product| &product.factors);
        let leading = each_once(words.filter_map(|word| {
            word.iter().copied().filter_map(variable_at).find(|&variable| board[variable].is_open())
        }));
        if self.excess(variables, board, None).is_some() {
            return (!leading.is_empty() || self.gap.is_some()).then(|| Finding::contradiction(effort));
        }
        let possible = leading.into_iter().map(|variable| {
            let [low, high] = End::BOTH.map(|end| self.too_extreme(variables, board, variable, end));
            (variable, board[variable] - low - high)
        });
        Finding::of(board, effort, possible)
    }

    /// The open variables that a trial gives digits to. The result's others follow from them.
    pub fn tried(&self, board: &Board, places: Option<usize>) -> Vec<Variable> {
        let sides = &self.sides[..if self.result().is_some() { 1 } else { 2 }];
        each_once(sides.iter().flat_map(|side| variables_of(side, places)).filter(|&at| board[at].is_open()))
    }

    pub fn by_trial(&self, variables: &Variables, board: &Board, places: Option<usize>) -> Option<Finding> {
        let tried = self.tried(board, places);
        let fits = self.fits(variables, board, places, &tried)?;
        let choices = tries(board, &tried);
        let effort = match places {
            Some(1) => 2 * choices.min(MOST_TRIES + 2),
            _ => choices * (2 + self.multiplications(places)),
        };
        fits.finding(board, if choices > 1 { PLAIN } else { ROUTINE } + effort + (fits.count as u32).saturating_sub(1))
    }

    /// All the ways to fill so many last places, if there are few to try, or the times tables give them.
    pub fn fits(
        &self,
        variables: &Variables,
        board: &Board,
        places: Option<usize>,
        tried: &[Variable],
    ) -> Option<Fits> {
        let has_few_tries = tried.len() <= FEW && tries(board, tried) <= MOST_TRIES;
        let is_in_the_tables = || {
            let ending = self.result().and_then(|result| result.last());
            let is_one_product = matches!(&self.sides[0][..], [product] if product.factors.len() == 2);
            places == Some(1) && is_one_product && ending.is_some_and(|&place| !board.at(place).is_open())
        };
        if !has_few_tries && !is_in_the_tables() {
            return None;
        }
        let modulus = places.map(|places| u128::from(variables.base).pow(places as u32));
        let mut fits = Fits::new(self.reads(places).into_iter().filter(|&at| board[at].is_open()).collect());
        let mut visit = |digits: &mut [u8], taken| {
            let side = |at: usize, digits: &[u8]| {
                let whole = value(&self.sides[at], |word| read(variables, last(word, places), digits));
                modulus.map_or(whole, |modulus| divide(whole, modulus).1)
            };
            let left = side(0, digits);
            let holds = match (self.result(), self.gap) {
                (Some(result), _) => spell((variables, board), last(result, places), left, tried, digits, taken),
                (None, Some(gap)) => left + gap <= side(1, digits),
                (None, None) => left == side(1, digits),
            };
            if holds {
                fits.push(digits);
            }
            if has_few_tries || fits.count <= FROM_THE_TABLES {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let flow =
            each_way((variables, board), tried, &mut known_digits(variables, board), Taken::default(), &mut visit);
        flow.is_continue().then_some(fits)
    }

    /// How many times a person multiplies one digit by another, to work out so many last places of both sides.
    pub fn multiplications(&self, places: Option<usize>) -> u32 {
        let within = |product: &Product| {
            let mut lengths = product.factors.iter().map(|word| last(word, places).len());
            let first = lengths.next().unwrap_or(0);
            lengths.fold((first, 0), |(so_far, count), len| (so_far + len, count + so_far * len)).1
        };
        self.sides.iter().flatten().map(within).sum::<usize>().min(1000) as u32
    }
}

/// The quotient and the remainder. Most values fit 64 bits, which divide several times as fast.
fn divide(value: u128, by: u128) -> (u128, u128) {
    match (u64::try_from(value), u64::try_from(by)) {
        (Ok(value), Ok(by)) => ((value / by).into(), (value % by).into()),
        _ => (value / by, value % by),
    }
}

pub(crate) fn value(side: &[Product], word: impl Fn(&[Place]) -> u128) -> u128 {
    let product = |product: &Product| product.factors.iter().fold(product.coefficient, |value, at| value * word(at));
    side.iter().map(product).sum()
}

pub(crate) fn last(word: &[Place], places: Option<usize>) -> &[Place] {
    &word[places.map_or(0, |places| word.len().saturating_sub(places))..]
}

pub(crate) fn read(variables: &Variables, word: &[Place], digits: &[u8]) -> u128 {
    word.iter().fold(0, |value, &place| {
        let digit = match place {
            Place::Digit(digit) => digit,
            Place::Variable(variable) => digits[usize::from(variable)],
        };
        value * u128::from(variables.base) + u128::from(digit)
    })
}

/// A bound on a word: from the left, each place has the best digit that those before it have left.
///
/// Where they have left none, no word starts like that, so any digit keeps the bound.
pub(crate) fn extreme(variables: &Variables, board: &Board, word: &[Place], supposed: Supposed, end: End) -> u128 {
    let mut taken = supposed.map_or_else(Taken::default, |(at, digit)| variables.take(Taken::default(), at, digit));
    let mut digits = [0; u128::BITS as usize];
    let mut value = 0;
    for (at, &place) in word.iter().enumerate() {
        digits[at] = match (variable_at(place), supposed) {
            (Some(variable), Some((fixed, digit))) if variable == fixed => digit,
            (Some(variable), _) if board[variable].is_open() => {
                let earlier = word[..at].iter().position(|&earlier| earlier == place).map(|at| digits[at]);
                let free = board[variable] - variables.barred(taken, variable);
                let digit = earlier.unwrap_or(end.of(if free.is_empty() { board[variable] } else { free }));
                taken = variables.take(taken, variable, digit);
                digit
            }
            _ => board.at(place).least(),
        };
        value = value * u128::from(variables.base) + u128::from(digits[at]);
    }
    value
}

/// Whether `word` can spell `value`, once the `tried` variables have their digits. It fills in the others.
fn spell(
    (variables, board): (&Variables, &Board),
    word: &[Place],
    mut value: u128,
    tried: &[Variable],
    digits: &mut [u8],
    mut taken: Taken,
) -> bool {
    let base = u128::from(variables.base);
    let fits = word.iter().enumerate().rev().all(|(at, &place)| {
        let (higher, digit) = divide(value, base);
        let digit = digit as u8;
        value = higher;
        match variable_at(place).filter(|&variable| board[variable].is_open()) {
            Some(variable) if tried.contains(&variable) || word[at + 1..].contains(&place) => digits[variable] == digit,
            Some(variable) => {
                let is_free = (board[variable] - variables.barred(taken, variable)).has(digit);
                (digits[variable], taken) = (digit, variables.take(taken, variable, digit));
                is_free
            }
            None => board.at(place).has(digit),
        }
    });
    fits && value == 0
}

fn variables_of(side: &[Product], places: Option<usize>) -> impl Iterator<Item = Variable> {
    let words = side.iter().flat_map(|product| &product.factors);
    words.flat_map(move |word| last(word, places)).copied().filter_map(variable_at)
}
