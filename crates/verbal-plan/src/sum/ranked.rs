//! A sum with its letters ranked from the heaviest, and the range of what any set of them can add.

use super::Sum;
use crate::{extremes, members};

#[derive(Clone, Copy)]
pub(super) struct Ranked {
    pub len: usize,
    /// The letter of each rank.
    pub letters: [u8; 32],
    /// The weight of each rank.
    pub weights: [i64; 32],
    pub constant: i64,
    pub shift: i64,
    /// The digits that any letter may take.
    pub digits: u64,
    lowest: i64,
    highest: i64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub least: i64,
    pub most: i64,
}

impl Span {
    pub fn reach(self) -> u64 {
        self.least.unsigned_abs().max(self.most.unsigned_abs())
    }
}

/// The positive weights of some letters added up, and their negative ones.
#[derive(Clone, Copy, Default)]
pub(super) struct Lighter {
    positive: i64,
    negative: i64,
}

impl Lighter {
    pub fn add(&mut self, weight: i64) {
        self.positive += weight.max(0);
        self.negative += weight.min(0);
    }
}

impl Ranked {
    /// If the letters use up the digits, takes the lightest weight off them all. That narrows the last few ranges.
    pub fn lightened(sum: &Sum) -> Self {
        Self::new(sum, sum.shifts().min_by_key(|weight| weight.unsigned_abs()).unwrap_or(0))
    }

    /// Ranks the letters after taking `shift` off each weight. That must be 0 unless the letters use up the digits.
    pub fn new(sum: &Sum, shift: i64) -> Self {
        let len = sum.domains.len();
        let digits = sum.digits();
        let digit_sum = if shift == 0 { 0 } else { members(digits as u32).sum::<usize>() as i64 };
        let (lowest, highest) = extremes(digits);
        let mut ranked = Self {
            len,
            letters: [0; 32],
            weights: [0; 32],
            constant: sum.constant + shift * digit_sum,
            shift,
            digits,
            lowest: lowest.into(),
            highest: highest.into(),
        };
        // Counting the heavier letters is a sort with no branch to mispredict.
        let mut keys = [0; 32];
        for (letter, key) in keys[..len].iter_mut().enumerate() {
            *key = (sum.weights[letter] - shift).unsigned_abs() << 5 | (31 - letter as u64);
        }
        for (letter, key) in keys[..len].iter().enumerate() {
            let rank = keys[..len].iter().filter(|&other| other > key).count();
            ranked.letters[rank] = letter as u8;
            ranked.weights[rank] = sum.weights[letter] - shift;
        }
        ranked
    }

    /// No assignment, partial or whole, has a total larger than this.
    pub fn reach(&self) -> u64 {
        let weights: u64 = self.weights[..self.len].iter().map(|weight| weight.unsigned_abs()).sum();
        weights * self.highest.max(1) as u64 + self.constant.unsigned_abs()
    }

    /// The [`bounds`](Self::bounds) of some `lighter` letters and one with this `weight`, given those without it.
    /// It pushes each letter of its own sign one digit further from the end.
    pub fn with_heaviest(&self, without: Span, lighter: Lighter, weight: i64) -> Span {
        let low = weight * self.lowest;
        let high = weight * self.highest;
        let pushed = if weight > 0 { lighter.positive } else { -lighter.negative } * i64::from(weight != 0);
        Span { least: without.least + low.min(high) + pushed, most: without.most + low.max(high) - pushed }
    }

    /// What the letters of these ranks can add. Their digits differ, so of those with one sign only the heaviest can
    /// have the highest digit, the next the one below, and so on.
    pub fn bounds(&self, ranks: u32) -> Span {
        let mut bounds = Span::default();
        let mut positive = 0;
        let mut negative = 0;
        for rank in members(ranks) {
            let weight = self.weights[rank];
            let heavier = if weight > 0 { positive } else { negative };
            let low = weight * (self.lowest + heavier).min(self.highest);
            let high = weight * (self.highest - heavier).max(self.lowest);
            bounds.least += if weight > 0 { low } else { high };
            bounds.most += if weight > 0 { high } else { low };
            positive += i64::from(weight > 0);
            negative += i64::from(weight <= 0);
        }
        bounds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The least and the most that these weights add with different digits.
    fn by_trial(weights: &[i64], digits: u32) -> (i64, i64) {
        let Some((weight, others)) = weights.split_first() else { return (0, 0) };
        members(digits).fold((i64::MAX, i64::MIN), |(least, most), digit| {
            let own = weight * digit as i64;
            let (low, high) = by_trial(others, digits & !(1 << digit));
            (least.min(own + low), most.max(own + high))
        })
    }

    #[test]
    fn the_range_of_any_letters_is_just_what_they_can_add() {
        for digits in [0b111_1111_u32, 0b1_1111_1100] {
            let domains = [digits.into(); 6];
            let ranked = Ranked::new(&Sum::new(&[-90, 1000, 0, 11, -3, 40], 5, &domains, 10).unwrap(), 0);
            for ranks in 1..64 {
                let weights: alloc::vec::Vec<_> = members(ranks).map(|rank| ranked.weights[rank]).collect();
                let mut lighter = Lighter::default();
                weights[1..].iter().for_each(|&weight| lighter.add(weight));
                let stepwise = ranked.with_heaviest(ranked.bounds(ranks & (ranks - 1)), lighter, weights[0]);
                for Span { least, most } in [ranked.bounds(ranks), stepwise] {
                    assert_eq!((least, most), by_trial(&weights, digits), "{weights:?}");
                    assert!(Span { least: least + 5, most: most + 5 }.reach() <= ranked.reach());
                }
            }
        }
    }
}
