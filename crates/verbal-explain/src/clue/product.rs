//! A comparison between sums of products, such as a row of a long multiplication or a bound on a remainder.
//!
//! No term is negative, so a side is least when each of its words is least, and likewise most.

use alloc::{string::String, vec::Vec};
use core::ops::{ControlFlow, Range};

use verbal_figure::Place;

use super::trial::{each_way, known_digits, tries};
use super::{FEW, Finding, Fits, LISTED, PLAIN, each_once};
use crate::board::{Board, Cast, Taken, Variable, variable_at};
use crate::digits::{Digits, End};

/// The most ways that one step may try, unless it only needs the times table.
const MOST_TRIES: u32 = 40;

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
    pub fn variables(&self, places: Option<usize>) -> Vec<Variable> {
        each_once(self.sides.iter().flat_map(|side| variables_of(side, places)))
    }

    /// The word that is the whole right side of an equation, and so can be read off from the left.
    pub fn result(&self) -> Option<&Number> {
        match (&self.sides[1][..], self.gap) {
            ([Product { coefficient: 1, factors }], None) if factors.len() == 1 => factors.first(),
            _ => None,
        }
    }

    pub fn excess(&self, cast: &Cast, board: &Board, supposed: Supposed) -> Option<Excess> {
        (0..if self.gap.is_some() { 1 } else { 2 }).find_map(|side| {
            let [least, most] = [(side, End::Least), (1 - side, End::Most)]
                .map(|(side, end)| value(&self.sides[side], |word| extreme(cast, board, word, supposed, end)));
            (least + self.gap.unwrap_or(0) > most).then_some(Excess { side, least, most })
        })
    }

    /// The digits at one end of a variable's range that make a side too large.
    pub fn too_extreme(&self, cast: &Cast, board: &Board, variable: Variable, end: End) -> Digits {
        let mut left = board[variable];
        while !left.is_empty() && self.excess(cast, board, Some((variable, left.end(end)))).is_some() {
            left = left - Digits::only(left.end(end));
        }
        board[variable] - left
    }

    pub fn by_size(&self, cast: &Cast, board: &Board) -> Option<Finding> {
        let effort = PLAIN + if self.gap.is_some() { 3 } else { 8 };
        // Only the first open place of each word is looked at, as a person would.
        let words = self.sides.iter().flatten().flat_map(|product| &product.factors);
        let leading = each_once(words.filter_map(|word| {
            word.iter().copied().filter_map(variable_at).find(|&variable| board[variable].is_open())
        }));
        if self.excess(cast, board, None).is_some() {
            return (!leading.is_empty() || self.gap.is_some()).then(|| Finding::contradiction(effort));
        }
        let possible = leading.into_iter().map(|variable| {
            let [low, high] = End::BOTH.map(|end| self.too_extreme(cast, board, variable, end));
            (variable, board[variable] - low - high)
        });
        Finding::of(board, effort, possible)
    }

    /// The open variables that a trial gives digits to. The result's others follow from them.
    pub fn tried(&self, board: &Board, places: Option<usize>) -> Vec<Variable> {
        let sides = &self.sides[..if self.result().is_some() { 1 } else { 2 }];
        each_once(sides.iter().flat_map(|side| variables_of(side, places)).filter(|&at| board[at].is_open()))
    }

    pub fn by_trial(&self, cast: &Cast, board: &Board, places: Option<usize>) -> Option<Finding> {
        // Once the factors are known, it is plainer to work out the whole product.
        if places.is_some() && self.tried(board, None).is_empty() {
            return None;
        }
        let tried = self.tried(board, places);
        let fits = self.fits(cast, board, places, &tried)?;
        let (ways, listed) = (tries(board, &tried), fits.count as u32);
        let effort = match places {
            Some(1) => ways / 8 + listed.min(LISTED as u32),
            Some(places) => 2 * places as u32 + ways + listed,
            None => 2 + 3 * ways / 2 + listed,
        };
        fits.finding(board, PLAIN + effort)
    }

    /// All the ways to fill so many last places, if there are few to try and to list.
    pub fn fits(&self, cast: &Cast, board: &Board, places: Option<usize>, tried: &[Variable]) -> Option<Fits> {
        let is_times_table = places == Some(1) && tried.len() < FEW;
        if tried.len() > FEW || !is_times_table && tries(board, tried) > MOST_TRIES {
            return None;
        }
        let open: Vec<Variable> = self.variables(places).into_iter().filter(|&at| board[at].is_open()).collect();
        let modulus = places.map(|places| u128::from(cast.base).pow(places as u32));
        let mut fits = Fits::new(open.clone());
        let mut visit = |digits: &mut [u8], taken| {
            let side = |at: usize, digits: &[u8]| {
                let whole = value(&self.sides[at], |word| read(cast, last(word, places), digits));
                modulus.map_or(whole, |modulus| whole % modulus)
            };
            let left = side(0, digits);
            let holds = match (self.result(), self.gap) {
                (Some(result), _) => spell((cast, board), last(result, places), left, tried, digits, taken),
                (None, Some(gap)) => left + gap <= side(1, digits),
                (None, None) => left == side(1, digits),
            };
            if holds {
                fits.push(open.iter().map(|&variable| digits[variable]));
            }
            if fits.count > LISTED + 2 && !is_times_table { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let flow = each_way((cast, board), tried, &mut known_digits(cast, board), Taken::default(), &mut visit);
        flow.is_continue().then_some(fits)
    }
}

pub(crate) fn value(side: &[Product], word: impl Fn(&[Place]) -> u128) -> u128 {
    let product = |product: &Product| product.factors.iter().fold(product.coefficient, |value, at| value * word(at));
    side.iter().map(product).sum()
}

pub(crate) fn last(word: &[Place], places: Option<usize>) -> &[Place] {
    &word[places.map_or(0, |places| word.len().saturating_sub(places))..]
}

pub(crate) fn read(cast: &Cast, word: &[Place], digits: &[u8]) -> u128 {
    word.iter().fold(0, |value, &place| {
        let digit = match place {
            Place::Digit(digit) => digit,
            Place::Variable(variable) => digits[usize::from(variable)],
        };
        value * u128::from(cast.base) + u128::from(digit)
    })
}

/// A bound on a word: from the left, each place has the best digit that those before it have left.
///
/// Where they have left none, no word starts like that, so any digit keeps the bound.
pub(crate) fn extreme(cast: &Cast, board: &Board, word: &[Place], supposed: Supposed, end: End) -> u128 {
    let mut taken = supposed.map_or_else(Taken::default, |(at, digit)| cast.take(Taken::default(), at, digit));
    let mut digits = [0; u128::BITS as usize];
    let mut value = 0;
    for (at, &place) in word.iter().enumerate() {
        digits[at] = match (variable_at(place), supposed) {
            (Some(variable), Some((fixed, digit))) if variable == fixed => digit,
            (Some(variable), _) if board[variable].is_open() => {
                let earlier = word[..at].iter().position(|&earlier| earlier == place).map(|at| digits[at]);
                let free = board[variable] - cast.barred(taken, variable);
                let digit = earlier.unwrap_or(if free.is_empty() { board[variable] } else { free }.end(end));
                taken = cast.take(taken, variable, digit);
                digit
            }
            _ => board.at(place).least(),
        };
        value = value * u128::from(cast.base) + u128::from(digits[at]);
    }
    value
}

/// Whether `word` can spell `value`, once the `tried` variables have their digits. It fills in the others.
fn spell(
    (cast, board): (&Cast, &Board),
    word: &[Place],
    mut value: u128,
    tried: &[Variable],
    digits: &mut [u8],
    mut taken: Taken,
) -> bool {
    let base = u128::from(cast.base);
    let fits = word.iter().enumerate().rev().all(|(at, &place)| {
        let digit = (value % base) as u8;
        value /= base;
        match variable_at(place).filter(|&variable| board[variable].is_open()) {
            Some(variable) if tried.contains(&variable) || word[at + 1..].contains(&place) => digits[variable] == digit,
            Some(variable) => {
                let is_free = (board[variable] - cast.barred(taken, variable)).has(digit);
                (digits[variable], taken) = (digit, cast.take(taken, variable, digit));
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
