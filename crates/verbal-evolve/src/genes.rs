//! Random assignments, their mutations, and the rules that they must keep.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use verbal_core::steps::Digits;
use verbal_figure::Figure;

/// A generator that gives the same numbers on every platform.
pub(super) type Random = Xoshiro256PlusPlus;

/// An assignment is a digit for each variable.
pub(super) struct Genes {
    pub len: usize,
    digits: Vec<u8>,
    /// The first so many variables differ from each other.
    distinct: usize,
    /// The variables that the rules deny some of `digits`, with those that they may take.
    restricted: Vec<(usize, u64)>,
    /// If unknown digits must differ from letters, the number of letters.
    exclusive: Option<usize>,
}

impl Genes {
    pub fn new(figure: &Figure) -> Self {
        let (rules, letters) = (&figure.rules, figure.letters.len());
        let domains = figure.domains.iter().copied().enumerate();
        Self {
            len: figure.domains.len(),
            digits: Digits::of(rules.digits).collect(),
            distinct: if rules.distinct { letters } else { 0 },
            restricted: domains.filter(|&(_, domain)| domain != rules.digits).collect(),
            exclusive: rules.exclusive.then_some(letters),
        }
    }

    pub fn randomize(&self, assignment: &mut [u8], random: &mut Random) {
        let (distinct, free) = assignment.split_at_mut(self.distinct);
        let mut digits = [0; 36];
        let digits = &mut digits[..self.digits.len()];
        digits.copy_from_slice(&self.digits);
        distinct.copy_from_slice(digits.partial_shuffle(random, self.distinct).0);
        free.fill_with(|| self.random_digit(random));
    }

    /// Gives one variable a random digit, swapping with the letter that held it.
    #[inline]
    pub fn mutate(&self, assignment: &mut [u8], random: &mut Random) {
        if self.len == 0 {
            return;
        }
        let (variable, digit) = (random.random_range(0..self.len as u32) as usize, self.random_digit(random));
        if variable < self.distinct {
            let old = assignment[variable];
            for held in &mut assignment[..self.distinct] {
                *held = if *held == digit { old } else { *held };
            }
        }
        assignment[variable] = digit;
    }

    #[inline]
    pub fn keeps_the_rules(&self, assignment: &[u8]) -> bool {
        let mask = |digits: &[u8]| digits.iter().fold(0_u64, |mask, digit| mask | 1 << digit);
        self.restricted.iter().all(|&(variable, domain)| domain >> assignment[variable] & 1 == 1)
            && self.exclusive.is_none_or(|letters| mask(&assignment[..letters]) & mask(&assignment[letters..]) == 0)
    }

    #[inline]
    fn random_digit(&self, random: &mut Random) -> u8 {
        self.digits[random.random_range(0..self.digits.len() as u32) as usize]
    }
}
