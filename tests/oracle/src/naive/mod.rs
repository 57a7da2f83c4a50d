//! The language's definition, followed to the letter.

mod arithmetic;

use std::collections::BTreeSet;
use std::slice;

use num_rational::BigRational;
use num_traits::Zero;

use self::arithmetic::{aggregate, apply, call, divides, has};
use crate::model::{CLASS, joined};
use crate::{Case, Chain, Claim, Expression, Rules};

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
        let mut solutions: BTreeSet<_> =
            assignments.into_iter().filter(|digits| self.holds(&letters, digits)).collect();
        if let Some((goal @ ("maximize" | "minimize"), _)) = self.goal {
            let values = solutions.iter().filter_map(|digits| self.goal_value(digits));
            let best = if goal == "maximize" { values.max() } else { values.min() };
            solutions.retain(|digits| best.is_some() && self.goal_value(digits) == best);
        }
        solutions
    }

    /// The values of the goal's expression over all the solutions, from the lowest.
    pub fn values(&self) -> Vec<String> {
        let values: BTreeSet<_> = self.solutions().iter().filter_map(|digits| self.goal_value(digits)).collect();
        values.iter().map(|items| joined(items, ", ")).collect()
    }

    fn goal_value(&self, digits: &[u8]) -> Option<Vec<BigRational>> {
        let (_, value) = self.goal.as_ref()?;
        let own_unknowns = value.words().concat().matches(|place| self.is_unknown(place)).count();
        let unknowns = digits[digits.len() - own_unknowns..].iter();
        let items = if let Expression::Listed("", items) = value { items } else { slice::from_ref(value) };
        Reader { case: self, letters: &self.letters(), digits, unknowns }.values(items)
    }

    pub(crate) fn holds(&self, letters: &[char], digits: &[u8]) -> bool {
        let reader = || Reader { case: self, letters, digits, unknowns: digits[letters.len()..].iter() };
        let mut conditions = reader();
        self.keeps_the_rules(reader())
            && self.chains.iter().all(|chain| conditions.chain(chain) == Some(true))
            && self.claims.iter().all(|claim| conditions.claim(claim))
    }

    fn keeps_the_rules(&self, mut reader: Reader<'_>) -> bool {
        let digits = reader.digits;
        let words = self.words();
        let (of_letters, unknowns) = digits.split_at(reader.letters.len());
        if self.rules.exclusive {
            let mixed = words.iter().filter(|word| !word.chars().all(|place| place.is_ascii_digit()));
            let mut printed = mixed.flat_map(|word| word.chars()).filter_map(|place| place.to_digit(10));
            if printed.any(|digit| digits.contains(&(digit as u8))) || unknowns.iter().any(|u| of_letters.contains(u)) {
                return false;
            }
        }
        if self.rules.distinct_unknowns && BTreeSet::from_iter(unknowns).len() < unknowns.len() {
            return false;
        }
        words.iter().all(|word| {
            let may_start_with_zero = self.rules.zeros == "any" || self.rules.zeros == "single" && word.len() == 1;
            word.chars().enumerate().all(|(at, place)| {
                let digit = reader.digit(place);
                let class = self.rules.class.filter(|_| place == CLASS);
                class.is_none_or(|(lowest, highest)| (lowest..=highest).contains(&digit))
                    && (at > 0 || digit != 0 || place == '0' || may_start_with_zero)
            })
        })
    }
}

impl Expression {
    /// Its value with these digits for these letters. It has no unknown digit.
    pub(crate) fn value(&self, letters: &[char], digits: &[u8], base: u8) -> Option<BigRational> {
        Reader { case: &Case::new(Vec::new(), Rules::in_base(base)), letters, digits, unknowns: [].iter() }.value(self)
    }
}

struct Reader<'a> {
    case: &'a Case,
    letters: &'a [char],
    digits: &'a [u8],
    unknowns: slice::Iter<'a, u8>,
}

impl Reader<'_> {
    /// A condition that needs a value that does not exist is false.
    fn claim(&mut self, claim: &Claim) -> bool {
        let own_unknowns = claim.words().concat().matches(|place| self.case.is_unknown(place)).count();
        let later_unknowns = self.unknowns.as_slice()[own_unknowns..].iter();
        let base = self.case.rules.base;
        let holds = match claim {
            Claim::Chain(chain) => self.chain(chain) == Some(true),
            Claim::Is { value, property, holds, .. } => {
                self.value(value).is_some_and(|value| has(&value, property, base) == *holds)
            }
            Claim::Are { values, property, holds } => {
                self.values(values).is_some_and(|all| all.iter().all(|value| has(value, property, base) == *holds))
            }
            Claim::Divisible { values, divisor, holds, .. } => self
                .values(values)
                .zip(self.value(divisor))
                .is_some_and(|(all, divisor)| all.iter().all(|value| divides(&divisor, value) == Some(*holds))),
            Claim::Congruent { operands, holds } => {
                self.values(&operands[..]).is_some_and(|all| divides(&all[2], &(&all[0] - &all[1])) == Some(*holds))
            }
            Claim::Joined("or", claims) => claims.iter().any(|claim| self.claim(claim)),
            Claim::Joined(_, claims) => claims.iter().all(|claim| self.claim(claim)),
        };
        self.unknowns = later_unknowns;
        holds
    }

    fn chain(&mut self, chain: &Chain) -> Option<bool> {
        let mut left = self.value(&chain.first)?;
        for (relation, side) in &chain.links {
            let right = self.value(side)?;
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
        Some(true)
    }

    fn value(&mut self, expression: &Expression) -> Option<BigRational> {
        match expression {
            Expression::Word(word) => Some(self.word(word)),
            Expression::Called(function, inner) => call(function, &self.value(inner)?, self.case.rules.base),
            Expression::Quoted(digits) => digits.parse().ok(),
            Expression::Point(digits) => {
                let (whole, decimals) = digits.split_once('.')?;
                format!("{whole}{decimals}/1{}", "0".repeat(decimals.len())).parse().ok()
            }
            Expression::Listed(function, items) => aggregate(function, self.values(items)?),
            Expression::Count(claims) => {
                Some(BigRational::from_integer(claims.iter().filter(|claim| self.claim(claim)).count().into()))
            }
            Expression::Negated(inner) => Some(-self.value(inner)?),
            Expression::Applied(left, operator, right) => apply(&self.value(left)?, operator, &self.value(right)?),
        }
    }

    fn values(&mut self, expressions: &[Expression]) -> Option<Vec<BigRational>> {
        expressions.iter().map(|expression| self.value(expression)).collect()
    }

    fn word(&mut self, word: &str) -> BigRational {
        let zero = BigRational::zero().to_integer();
        word.chars().fold(zero, |value, place| value * self.case.rules.base + self.digit(place)).into()
    }

    fn digit(&mut self, place: char) -> u8 {
        let letter = || self.letters.iter().position(|&letter| letter == place).expect("a letter of the puzzle");
        match place {
            '0'..='9' => place as u8 - b'0',
            _ if self.case.is_unknown(place) => *self.unknowns.next().expect("a digit for each unknown"),
            _ => self.digits[letter()],
        }
    }
}
