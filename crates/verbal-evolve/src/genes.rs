//! Random assignments, their mutations, and the rules that they must keep.

use std::ops::Range;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use verbal_core::DigitSet;
use verbal_figure::Figure;

/// A generator that gives the same numbers on every platform.
pub(super) type Random = Xoshiro256PlusPlus;

/// An assignment is a digit for each variable.
pub(super) struct Genes {
    pub len: usize,
    digits: Vec<u8>,
    letters: Group,
    unknowns: Group,
    /// More unknown digits must differ than there are digits.
    is_hopeless: bool,
    /// The variables that the rules deny some of `digits`, with those that they may take.
    restricted: Vec<(usize, u64)>,
    /// Unknown digits must differ from letters.
    is_exclusive: bool,
}

/// The variables of one kind.
struct Group {
    variables: Range<usize>,
    /// Whether mutations keep their digits apart.
    must_differ: bool,
}

impl Genes {
    pub fn new(figure: &Figure) -> Self {
        let rules = &figure.rules;
        let letters = figure.letters.len();
        let domains = figure.domains.iter().copied().enumerate();
        let is_hopeless = rules.distinct_unknowns && figure.unknowns.len() > rules.digits.count_ones() as usize;
        Self {
            len: figure.domains.len(),
            digits: DigitSet::of(rules.digits).iter().collect(),
            letters: Group { variables: 0..letters, must_differ: rules.distinct },
            unknowns: Group {
                variables: letters..figure.domains.len(),
                must_differ: rules.distinct_unknowns && !is_hopeless,
            },
            is_hopeless,
            restricted: domains.filter(|&(_, domain)| domain != rules.digits).collect(),
            is_exclusive: rules.exclusive,
        }
    }

    pub fn randomize(&self, assignment: &mut [u8], random: &mut Random) {
        for Group { variables, must_differ } in [&self.letters, &self.unknowns] {
            let chosen = &mut assignment[variables.clone()];
            if *must_differ {
                let mut digits = [0; 36];
                let digits = &mut digits[..self.digits.len()];
                digits.copy_from_slice(&self.digits);
                chosen.copy_from_slice(digits.partial_shuffle(random, chosen.len()).0);
            } else {
                chosen.fill_with(|| self.random_digit(random));
            }
        }
    }

    /// Gives one variable a random digit, swapping with the one that held it if the two must differ.
    #[inline]
    pub fn mutate(&self, assignment: &mut [u8], random: &mut Random) {
        if self.len == 0 {
            return;
        }
        let variable = random.random_range(0..self.len as u32) as usize;
        let digit = self.random_digit(random);
        let group = if self.letters.variables.contains(&variable) { &self.letters } else { &self.unknowns };
        if group.must_differ {
            let old = assignment[variable];
            for held in &mut assignment[group.variables.clone()] {
                *held = if *held == digit { old } else { *held };
            }
        }
        assignment[variable] = digit;
    }

    #[inline]
    pub fn keeps_the_rules(&self, assignment: &[u8]) -> bool {
        let mask = |digits: &[u8]| digits.iter().fold(0_u64, |mask, digit| mask | 1 << digit);
        let (letters, unknowns) = assignment.split_at(self.letters.variables.end);
        !self.is_hopeless
            && self.restricted.iter().all(|&(variable, domain)| domain >> assignment[variable] & 1 == 1)
            && (!self.is_exclusive || mask(letters) & mask(unknowns) == 0)
    }

    #[inline]
    fn random_digit(&self, random: &mut Random) -> u8 {
        self.digits[random.random_range(0..self.digits.len() as u32) as usize]
    }
}
