//! The language's definition, followed to the letter.

use std::collections::BTreeSet;
use std::slice;

use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use crate::{Case, Expression};

impl Case {
    /// Each solution as the letters' digits and then the unknown digits.
    pub fn solutions(&self) -> BTreeSet<Vec<u8>> {
        let (letters, (lowest, highest)) = (self.letters(), self.rules.digits);
        let mut assignments = vec![vec![]];
        for variable in 0..letters.len() + self.unknowns() {
            let must_differ = self.rules.distinct && variable < letters.len();
            let longer = |start: Vec<u8>| {
                let digits = (lowest..=highest).filter(|digit| !(must_differ && start.contains(digit)));
                digits.map(|digit| [&start[..], &[digit]].concat()).collect::<Vec<_>>()
            };
            assignments = assignments.into_iter().flat_map(longer).collect();
        }
        assignments.into_iter().filter(|digits| self.holds(&letters, digits) == Some(true)).collect()
    }

    /// It is `None` where a word breaks a rule or a value does not exist.
    fn holds(&self, letters: &[char], digits: &[u8]) -> Option<bool> {
        let (of_letters, unknowns) = digits.split_at(letters.len());
        if self.rules.exclusive {
            let mixed = self.words().into_iter().filter(|word| !word.chars().all(|place| place.is_ascii_digit()));
            let mut printed = mixed.flat_map(str::chars).filter_map(|place| place.to_digit(10));
            if printed.any(|digit| digits.contains(&(digit as u8))) || unknowns.iter().any(|u| of_letters.contains(u)) {
                return None;
            }
        }
        let mut reader = Reader { case: self, letters, digits, unknowns: unknowns.iter() };
        for chain in &self.chains {
            let mut left = reader.value(&chain.first)?;
            for (relation, side) in &chain.links {
                let right = reader.value(side)?;
                let holds = match *relation {
                    "=" => left == right,
                    "!=" => left != right,
                    "<" => left < right,
                    "<=" => left <= right,
                    ">" => left > right,
                    _ => left >= right,
                };
                left = holds.then_some(right)?;
            }
        }
        Some(true)
    }
}

pub(crate) struct Reader<'a> {
    pub case: &'a Case,
    pub letters: &'a [char],
    pub digits: &'a [u8],
    pub unknowns: slice::Iter<'a, u8>,
}

impl Reader<'_> {
    pub fn value(&mut self, expression: &Expression) -> Option<BigRational> {
        match expression {
            Expression::Word(word) => self.word(word),
            Expression::Quoted(digits) => digits.parse().ok(),
            Expression::Negated(inner) => Some(-self.value(inner)?),
            Expression::Applied(left, operator, right) => apply(&self.value(left)?, operator, &self.value(right)?),
        }
    }

    fn word(&mut self, word: &str) -> Option<BigRational> {
        let rules = &self.case.rules;
        let may_start_with_zero = rules.zeros == "any" || rules.zeros == "single" && word.len() == 1;
        let mut value = BigRational::zero().to_integer();
        for (at, place) in word.chars().enumerate() {
            let digit = match place {
                '0'..='9' => place as u8 - b'0',
                '?' => *self.unknowns.next()?,
                _ => self.digits[self.letters.iter().position(|&letter| letter == place)?],
            };
            if at == 0 && digit == 0 && place != '0' && !may_start_with_zero {
                return None;
            }
            value = value * rules.base + digit;
        }
        Some(value.into())
    }
}

fn apply(a: &BigRational, operator: &str, b: &BigRational) -> Option<BigRational> {
    // Whole numbers are spared the cost of reducing a fraction.
    let are_whole = a.is_integer() && b.is_integer();
    Some(match operator {
        "+" if are_whole => (a.numer() + b.numer()).into(),
        "-" if are_whole => (a.numer() - b.numer()).into(),
        "*" if are_whole => (a.numer() * b.numer()).into(),
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "^" if b.is_zero() => BigRational::one(),
        "^" if !b.is_integer() || a.is_zero() && *b < BigRational::zero() => return None,
        "^" => a.pow(b.to_i32().expect("random exponents are small")),
        _ if b.is_zero() => return None,
        "/" => a / b,
        "//" => (a / b).floor(),
        _ => a - b * (a / b).floor(),
    })
}
