//! Cuts an equation into columns.

use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};

use verbal_figure::Place;
use verbal_figure::sort;

use super::equation::{Addend, ColumnSum};

/// The most that the terms of a column may come to, without their signs. A carry is at most half of its column's
/// total, so by induction no carry is larger than this either, and no total leaves an `i32`.
const MAX_COLUMN: i64 = 1 << 29;

/// One column: its terms and the carry into it add up to the base times the carry out of it.
#[derive(Clone, Debug)]
pub struct Column {
    /// The equation that it belongs to.
    pub equation: usize,
    /// Its place, from 0 for the units. Only the units have no carry into them.
    pub position: usize,
    /// Like terms are gathered. Those with a negative factor stand below the line.
    pub terms: Vec<Summand>,
    /// The variables that stand as often above the line as below it, and so are not among the terms.
    pub cancelled: Vec<u16>,
    /// Whether the carry into it may be negative, as it can be with several words below the line.
    pub may_borrow: bool,
    /// Nothing is carried out of the last column.
    pub is_last: bool,
}

/// A number times some digits.
#[derive(Clone, Debug)]
pub struct Summand {
    /// It is not 0.
    pub factor: i32,
    /// There are none in a printed number, and several where words are multiplied.
    pub variables: Vec<u16>,
}

impl Column {
    /// 1 or -1, if `variable` is added or taken away once and has no other part in the column.
    pub fn sign_of(&self, variable: u16) -> Option<i32> {
        let mut terms = self.terms.iter().filter(|term| term.variables.contains(&variable));
        let only = terms.next().filter(|term| term.variables.len() == 1 && term.factor.abs() == 1)?;
        terms.next().is_none().then_some(only.factor)
    }

    /// The terms that `variable` has no part in.
    pub fn without(&self, variable: u16) -> impl Iterator<Item = &Summand> + Clone {
        self.terms.iter().filter(move |term| !term.variables.contains(&variable))
    }
}

/// The columns of `equation` from the right, unless one could overflow.
pub(super) fn cut(equation: &ColumnSum, number: usize, base: u8) -> Option<Vec<Column>> {
    let mut written: Vec<Vec<Summand>> = Vec::new();
    // Those above the line first, which is the order in which their digits are tried.
    for is_below in [false, true] {
        for product in equation.products.iter().filter(|product| (product.factor < 0) == is_below) {
            for (position, term) in digit_products(product)? {
                written.resize(written.len().max(position + 1), Vec::new());
                written[position].push(term);
            }
        }
    }
    let columns = written.len();
    let mut least_carry = 0;
    let column = |(position, written)| {
        let (terms, cancelled) = gather(written)?;
        let (below, _) = reach(&terms, base).filter(|(below, above)| above - below <= MAX_COLUMN)?;
        let may_borrow = least_carry < 0;
        // A carry is a whole number, so the least may be rounded up, which division does for a negative one.
        least_carry = (least_carry + below) / i64::from(base);
        Some(Column { equation: number, position, terms, cancelled, may_borrow, is_last: position + 1 == columns })
    };
    written.into_iter().enumerate().map(column).collect()
}

/// Each way to take one digit from every word, with the column that their product falls in.
fn digit_products(product: &Addend) -> Option<Vec<(usize, Summand)>> {
    let start = vec![(0, Summand { factor: product.factor, variables: Vec::new() })];
    product.words.iter().try_fold(start, |so_far, word| {
        let places = word.iter().rev().enumerate();
        let pairs = places.flat_map(|place| so_far.iter().map(move |term| (term, place)));
        let times = |((position, term), (shift, place)): (&(usize, Summand), (usize, &Place))| {
            let mut term = term.clone();
            match *place {
                Place::Digit(digit) => term.factor = term.factor.checked_mul(digit.into())?,
                Place::Variable(variable) => term.variables.push(variable),
            }
            Some((position + shift, term))
        };
        pairs.map(times).collect()
    })
}

/// Adds up like terms, each where it first stands. Also gives the lone variables that come to nothing.
fn gather(written: Vec<Summand>) -> Option<(Vec<Summand>, Vec<u16>)> {
    let mut terms = Vec::<Summand>::new();
    let mut index = BTreeMap::new();
    for term in written.into_iter().filter(|term| term.factor != 0) {
        let mut key = term.variables.clone();
        sort::by(&mut key, Ord::cmp);
        let at = *index.entry(key).or_insert(terms.len());
        match terms.get_mut(at) {
            Some(like) => like.factor = like.factor.checked_add(term.factor)?,
            None => terms.push(term),
        }
    }
    let (terms, nothing): (Vec<_>, Vec<_>) = terms.into_iter().partition(|term| term.factor != 0);
    Some((terms, nothing.iter().filter(|term| term.variables.len() == 1).map(|term| term.variables[0]).collect()))
}

/// The least that the terms below the line come to, and the most that those above it do.
fn reach(terms: &[Summand], base: u8) -> Option<(i64, i64)> {
    terms.iter().try_fold((0, 0), |(below, above), term| {
        let digits = i32::from(base - 1).checked_pow(term.variables.len().try_into().ok()?)?;
        let most = i64::from(term.factor.checked_mul(digits)?);
        Some((below + most.min(0), above + most.max(0)))
    })
}
