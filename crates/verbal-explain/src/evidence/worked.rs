//! The clues in the rows of a long multiplication, a long division or a worked root.

use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use core::iter::{repeat, repeat_n};

use verbal_figure::{Division, Multiplication, Place, Root, Subtraction, Word};

use super::Evidence;
use super::labels::nth_product;
use super::sum::Sum;
use crate::board::variable_at;
use crate::clue::Clue;
use crate::clue::factor::{Factor, Multiple};
use crate::clue::product::{Comparison, Number, Product};
use crate::clue::shape::Shape;
use verbal_core::DigitSet;

impl Evidence<'_> {
    pub(super) fn multiplication(
        &mut self,
        Multiplication { multiplicand, multiplier, rows, total, .. }: &Multiplication,
    ) {
        self.missing_rows(*multiplier, &rows.iter().map(|row| row.shift).collect::<Vec<_>>());
        for (row, number) in rows.iter().zip(1..) {
            self.row(*multiplicand, multiplier.digit(row.shift), row.word, row.shift, number);
        }
        let addends = rows.iter().map(|row| (self.number(row.word), row.shift)).collect();
        let words = rows.iter().map(|row| (row.word, row.shift)).chain([(*total, 0)]).collect();
        self.add_sum(Sum { words, ..Sum::new(addends, self.number(*total), "the addition".into(), Some(0)) });
        let product = Product::of([self.number(*multiplicand), self.number(*multiplier)]);
        self.headline =
            self.equate(vec![product], &[*multiplicand, *multiplier], *total, 0, "the whole product".into());
        let multiples = rows.iter().map(|row| (multiplier.digit(row.shift), row.word));
        self.factor(*multiplicand, multiples.chain([(*multiplier, *total)]));
    }

    pub(super) fn division(&mut self, Division { dividend, divisor, quotient, steps, .. }: &Division) {
        self.missing_rows(*quotient, &steps.iter().map(|step| step.shift).collect::<Vec<_>>());
        for (step, number) in steps.iter().zip(1..) {
            self.row(*divisor, quotient.digit(step.shift), step.product, step.shift, number);
        }
        for (remainder, shift, title) in self.subtractions(*dividend, steps, 1) {
            self.bound(remainder, vec![Product::of([self.number(*divisor)])], *divisor, 1, shift, title);
        }
        let product = Product::of([self.number(*divisor), self.number(*quotient)]);
        self.whole(product, &[*divisor, *quotient], steps, *dividend, "the whole division");
        let multiples = steps.iter().map(|step| (quotient.digit(step.shift), step.product));
        let is_exact = steps.last().is_some_and(|step| step.rest.is_none());
        self.factor(*divisor, multiples.chain(is_exact.then_some((*quotient, *dividend))));
    }

    /// Bounds `word` as a whole number, if it has unknown digits. Each multiple is how many times, and what that makes.
    fn factor(&mut self, word: Word, multiples: impl Iterator<Item = (Word, Word)>) {
        let word = self.number(word);
        let multiples = multiples.map(|(times, row)| Multiple { times: self.number(times), row: self.number(row) });
        let multiples: Vec<Multiple> = multiples.collect();
        let longest = multiples.iter().map(|multiple| multiple.row.len().max(word.len() + multiple.times.len())).max();
        let fits = u128::from(self.variables.base).checked_pow(longest.unwrap_or(0) as u32).is_some();
        if fits && word.iter().copied().filter_map(variable_at).any(|variable| variable >= self.variables.letters) {
            self.clues.push(Clue::Factor(Factor { word, multiples }));
        }
    }

    /// With `r` for the root so far and `d` for its next digit, a row is `(r × base + d)ⁿ - (r × base)ⁿ`.
    pub(super) fn root(&mut self, Root { degree, radicand, root, steps, .. }: &Root) {
        let degree = *degree as usize;
        let base = u128::from(self.variables.base);
        let whole = self.number(*root);
        let term = |choose_from: usize, before: &[Place], befores: usize, scale: u128, digit: &[Place]| Product {
            coefficient: if befores == 0 { 1 } else { choose_from as u128 * scale.pow(befores as u32) },
            factors: (repeat_n(before.to_vec(), befores).chain(repeat_n(digit.to_vec(), degree - befores)))
                .filter(|factor| !factor.is_empty())
                .collect(),
        };
        self.missing_rows(*root, &steps.iter().map(|step| step.shift).collect::<Vec<_>>());
        for (step, number) in steps.iter().zip(1..) {
            let (before, digit) = whole[..whole.len() - step.shift].split_at(whole.len() - step.shift - 1);
            let powers = (0..if before.is_empty() { 1 } else { degree }).rev();
            let terms = powers.map(|power| term(degree, before, power, base, digit)).collect();
            self.equate(
                terms,
                leading(*root, step.shift).as_slice(),
                step.product,
                step.shift * degree,
                nth_product(number),
            );
        }
        for (remainder, shift, title) in self.subtractions(*radicand, steps, degree) {
            // With any more, the root so far would be larger by one.
            let so_far = &whole[..whole.len() - shift / degree];
            let room = (1..degree).rev().map(|power| term(degree, so_far, power, 1, &[])).collect();
            self.bound(remainder, room, leading(*root, shift / degree).unwrap_or(*root), 0, shift, title);
        }
        self.whole(Product::of(vec![whole; degree]), &[*root], steps, *radicand, "the whole root");
    }

    /// Lets a step say why a digit with no row is 0, where the figure has taken that for granted.
    fn missing_rows(&mut self, word: Word, shifts: &[usize]) {
        let places = self.number(word).into_iter().rev().enumerate();
        for variable in places.filter(|(at, _)| !shifts.contains(at)).filter_map(|(_, place)| variable_at(place)) {
            if self.start[variable] == DigitSet::only(0) {
                self.start.0[variable] = DigitSet::of(self.figure.rules.digits);
                self.clues.push(Clue::Shape(Shape::NoRow(variable)));
            }
        }
    }

    fn row(&mut self, factor: Word, digit: Word, row: Word, shift: usize, number: usize) {
        let operands = [factor, digit];
        let [factor, digit, places] = [factor, digit, row].map(|word| self.number(word));
        let differ = |(&a, &b): (&Place, &Place)| match (variable_at(a), variable_at(b)) {
            (Some(a), Some(b)) => a != b && self.variables.differ(a, b),
            (None, None) => a != b,
            (Some(_), None) | (None, Some(_)) => false,
        };
        let has_no_leading_zero = |word: &Number| !self.start.at(word[0]).has(0);
        let is_copy = factor == places && has_no_leading_zero(&factor);
        let is_no_copy = factor.iter().rev().zip(places.iter().rev()).any(differ)
            || places.len() > factor.len() && has_no_leading_zero(&places);
        let variable = variable_at(digit[0]);
        let comparison = self.equate(vec![Product::of([factor, digit])], &operands, row, shift, nth_product(number));
        if let (Some(comparison), Some(variable), true) = (comparison, variable, is_copy || is_no_copy) {
            self.clues.push(Clue::Shape(if is_copy { Shape::Copy } else { Shape::NoCopy }(comparison, variable)));
        }
    }

    /// Adds each subtraction and the digits that it brings down, `group` to a step.
    ///
    /// It gives each remainder that was too small for a further row, with its shift in columns and its title.
    fn subtractions(&mut self, top: Word, steps: &[Subtraction], group: usize) -> Vec<(Word, usize, String)> {
        let mut minuend = steps.first().and_then(|step| leading(top, step.shift * group));
        let top = self.number(top);
        let mut remainders = Vec::new();
        let down_to = |shift: usize| top.len().saturating_sub(shift * group);
        let mut above = top[..steps.first().map_or(0, |step| down_to(step.shift))].to_vec();
        for (at, step) in steps.iter().enumerate() {
            let next = steps.get(at + 1).map(|next| next.shift);
            let brought = &top[down_to(step.shift)..down_to(next.unwrap_or(0))];
            let end = next.unwrap_or(0) * group;
            let rest = step.rest.map(|word| self.number(word)).unwrap_or_default();
            let landed = rest.iter().rev().copied().chain(repeat(Place::Digit(0)));
            for ((&from, to), column) in brought.iter().rev().zip(landed).zip(end + 1..) {
                if from != to {
                    self.clues.push(Clue::Shape(Shape::BroughtDown([from, to], column)));
                }
            }
            let difference = rest[..rest.len().saturating_sub(brought.len())].to_vec();
            let addends = [self.number(step.product), difference].into_iter().filter(|word| !word.is_empty());
            let title = format!("subtraction {}", at + 1);
            let sum = Sum::new(addends.map(|word| (word, 0)).collect(), above, title, Some(step.shift * group));
            let left = step.rest.and_then(|rest| leading(rest, brought.len()));
            let words = [minuend, Some(step.product), left].into_iter().flatten().map(|word| (word, 0)).collect();
            self.add_sum(Sum { words, is_turned: true, ..sum });
            let unused = if next.is_some() { group } else { 0 };
            if let Some(remainder) = step.rest.and_then(|rest| leading(rest, unused)) {
                let title = format!("what subtraction {} leaves", at + 1);
                remainders.push((remainder, end + unused, title));
            }
            above = rest;
            minuend = step.rest;
        }
        remainders
    }

    fn whole(&mut self, product: Product, operands: &[Word], steps: &[Subtraction], top: Word, title: &str) {
        let rest = steps.last().and_then(|step| step.rest);
        let remainder = rest.map(|word| Product::of([self.number(word)]));
        let operands = [operands, rest.as_slice()].concat();
        self.headline = self.equate([product].into_iter().chain(remainder).collect(), &operands, top, 0, title.into());
    }

    /// The `room` is worked out from the word `limit`.
    fn bound(&mut self, remainder: Word, room: Vec<Product>, limit: Word, gap: u128, shift: usize, title: String) {
        let columns = shift + 1..shift + 1 + remainder.len();
        self.add_comparison(Comparison {
            sides: [vec![Product::of([self.number(remainder)])], room],
            gap: Some(gap),
            title,
            columns,
            words: vec![remainder, limit],
        });
    }

    /// The `left` side is worked out from the `operands`.
    fn equate(
        &mut self,
        left: Vec<Product>,
        operands: &[Word],
        row: Word,
        shift: usize,
        title: String,
    ) -> Option<Rc<Comparison>> {
        let right = vec![Product::of([self.number(row)])];
        let columns = shift + 1..shift + 1 + row.len();
        self.add_comparison(Comparison {
            sides: [left, right],
            gap: None,
            title,
            columns,
            words: [operands, &[row]].concat(),
        })
    }
}

/// `word` without so many of its last places, unless that leaves none.
fn leading(word: Word, dropped: usize) -> Option<Word> {
    (dropped < word.len()).then(|| Word::at(word.range().start..word.range().end - dropped))
}
