//! Sums and products of long words in many letters, and a plain column search for their solutions.

use std::collections::{BTreeMap, BTreeSet};

use super::{LETTERS, Planter};

/// The letters that are left for the column search to find.
const OPEN_LETTERS: usize = 8;

/// Words that are added or multiplied to give the last, with some letters given.
#[derive(Debug)]
pub struct WordPuzzle {
    words: Vec<Vec<char>>,
    is_product: bool,
    base: u8,
    pub givens: Vec<(char, u8)>,
}

impl Planter {
    /// A sum of 8 to 16 letters whose result is about the edge of some width.
    pub fn word_sum(&mut self) -> WordPuzzle {
        let bits = self.one_of(&[20, 24, 30, 31, 32, 33, 50, 51, 56, 57, 58, 63, 64, 90]);
        let terms = 2 + self.below(3);
        self.word_puzzle(&vec![bits; terms as usize], false)
    }

    /// A product of 8 to 16 letters with a factor or a result about the edge of some width.
    pub fn word_product(&mut self) -> WordPuzzle {
        let bits = self.one_of(&[[8, 16], [12, 12], [15, 15], [15, 16], [16, 16], [8, 23], [30, 30], [31, 32]]);
        self.word_puzzle(&bits, true)
    }

    fn word_puzzle(&mut self, bits: &[u32], is_product: bool) -> WordPuzzle {
        loop {
            let base = 8 + self.below(9) as u8;
            let mut numbers: Vec<u128> = bits
                .iter()
                .map(|bits| {
                    (u128::from(self.below(1 << 31) + (1 << 31)) << 96 | u128::from(self.below(u64::MAX)) << 32)
                        >> (128 - bits)
                })
                .collect();
            numbers.push(if is_product { numbers.iter().product() } else { numbers.iter().sum() });
            let letters: Vec<char> = LETTERS.chars().collect();
            let spell = |number: &u128| {
                let places =
                    std::iter::successors(Some(*number), |rest| Some(rest / u128::from(base)).filter(|&rest| rest > 0));
                places.map(|rest| letters[(rest % u128::from(base)) as usize]).collect::<Vec<_>>()
            };
            let words: Vec<Vec<char>> = numbers.iter().map(spell).collect();
            let used: Vec<(char, u8)> =
                LETTERS.chars().zip(0..).filter(|(letter, _)| words.concat().contains(letter)).collect();
            if used.len() >= OPEN_LETTERS {
                return WordPuzzle { words, is_product, base, givens: used[OPEN_LETTERS..].to_vec() };
            }
        }
    }
}

impl WordPuzzle {
    pub fn text(&self) -> String {
        let mut words: Vec<String> = self.words.iter().map(|word| word.iter().rev().collect()).collect();
        let result = words.pop().unwrap_or_default();
        format!("{} = {result} [base = {}]", words.join(if self.is_product { " * " } else { " + " }), self.base)
    }

    /// The solutions that have the givens.
    pub fn solutions(&self) -> BTreeSet<BTreeMap<char, u8>> {
        let mut solutions = BTreeSet::new();
        self.fill(0, &mut self.givens.iter().copied().collect(), &mut solutions);
        solutions
    }

    /// Tries digits for the letters of `column`, counted from the right, and goes on if the columns so far agree.
    fn fill(&self, column: usize, digits: &mut BTreeMap<char, u8>, solutions: &mut BTreeSet<BTreeMap<char, u8>>) {
        let mut letters = self.words.iter().filter_map(|word| word.get(column).copied());
        if let Some(letter) = letters.find(|letter| !digits.contains_key(letter)) {
            for digit in 0..self.base {
                if !digits.values().any(|&taken| taken == digit) {
                    digits.insert(letter, digit);
                    self.fill(column, digits, solutions);
                    digits.remove(&letter);
                }
            }
            return;
        }
        let base = u128::from(self.base);
        let value =
            |word: &Vec<char>| word.iter().take(column + 1).rfold(0, |high, c| high * base + u128::from(digits[c]));
        let mut values = self.words.iter().map(value);
        let is_whole = self.words.iter().all(|word| word.len() <= column + 1);
        let result = values.next_back().unwrap_or_default();
        let left: u128 = if self.is_product { values.product() } else { values.sum() };
        if !is_whole && left % base.pow(column as u32 + 1) == result {
            self.fill(column + 1, digits, solutions);
        } else if is_whole && left == result && self.words.iter().all(|word| digits[&word[word.len() - 1]] != 0) {
            solutions.insert(digits.clone());
        }
    }
}
