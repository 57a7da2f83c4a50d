//! Gives each letter of a linear equation one weight: its place values added up, negated on the right-hand side.

use alloc::vec::Vec;

use verbal_syntax::{Op, Operator, Place, Relation, Statement};

const MAX_LETTERS: usize = 32;
/// Taking one weight off all the others at most multiplies a sum's reach by 33, which must still fit an `i64`.
const MAX_REACH: u64 = 1 << 57;

/// `constant + Σ weight × digit`, for up to 32 variables.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub struct Linear {
    pub constant: i64,
    pub weights: [i64; MAX_LETTERS],
}

impl Linear {
    /// The left side less the right, if `statement` is one linear equation that an `i64` holds with room to spare.
    pub fn of(statement: &Statement) -> Option<Self> {
        let [condition] = &statement.conditions[..] else { return None };
        if condition.relation != Relation::Equal || statement.domains.len() > MAX_LETTERS {
            return None;
        }
        let mut linear = Self::default();
        linear.add(statement, &statement.ops[condition.left.clone()], 1)?;
        linear.add(statement, &statement.ops[condition.right.clone()], -1)?;
        linear.is_in_reach(statement.domains.len(), statement.rules.base).then_some(linear)
    }

    /// Adds `factor` times a word, unless that overflows.
    pub(crate) fn add_word(&mut self, places: &[Place], base: u8, factor: i64) -> Option<()> {
        let mut value = Some(factor);
        for &place in places.iter().rev() {
            let (slot, times) = match place {
                Place::Digit(digit) => (&mut self.constant, digit),
                Place::Variable(letter) => (&mut self.weights[usize::from(letter)], 1),
            };
            *slot = slot.checked_add(value?.checked_mul(times.into())?)?;
            value = value?.checked_mul(base.into());
        }
        Some(())
    }

    /// Reads postfix backwards, which meets each operator before its operands and so knows their factors.
    fn add(&mut self, statement: &Statement, ops: &[Op], mut factor: i64) -> Option<()> {
        let mut waiting = Vec::new();
        let mut ops = ops;
        while let Some((op, before)) = ops.split_last() {
            ops = before;
            match (op, before) {
                (Op::Negate, _) => factor = factor.checked_neg()?,
                (Op::Apply(operator @ (Operator::Add | Operator::Sub)), _) => {
                    let signed = if *operator == Operator::Add { factor } else { factor.checked_neg()? };
                    if let [before @ .., Op::Word(word)] = before {
                        self.add_word(&statement.places[word.clone()], statement.rules.base, signed)?;
                        ops = before;
                    } else {
                        waiting.push(factor);
                        factor = signed;
                    }
                }
                (Op::Apply(Operator::Mul), [before @ .., right]) if constant(statement, right).is_some() => {
                    factor = factor.checked_mul(constant(statement, right)?)?;
                    ops = before;
                }
                (Op::Apply(Operator::Mul), [before @ .., left, right]) => {
                    let (places, base) = leaf(statement, right)?;
                    self.add_word(places, base, factor.checked_mul(constant(statement, left)?)?)?;
                    (ops, factor) = (before, waiting.pop().unwrap_or_default());
                }
                _ => {
                    let (places, base) = leaf(statement, op)?;
                    self.add_word(places, base, factor)?;
                    factor = waiting.pop().unwrap_or_default();
                }
            }
        }
        Some(())
    }

    fn is_in_reach(&self, letters: usize, base: u8) -> bool {
        let weights: u128 = self.weights[..letters].iter().map(|weight| u128::from(weight.unsigned_abs())).sum();
        weights * u128::from(base) + u128::from(self.constant.unsigned_abs()) < MAX_REACH.into()
    }
}

/// The places and base of a word or a quoted number.
pub(crate) fn leaf<'a>(statement: &'a Statement, op: &Op) -> Option<(&'a [Place], u8)> {
    match op {
        Op::Word(places) => Some((&statement.places[places.clone()], statement.rules.base)),
        Op::Decimal(places) => Some((&statement.places[places.clone()], 10)),
        Op::Negate | Op::Apply(_) => None,
    }
}

fn constant(statement: &Statement, op: &Op) -> Option<i64> {
    let (places, base) = leaf(statement, op)?;
    places.iter().try_fold(0_i64, |value, place| match *place {
        Place::Digit(digit) => value.checked_mul(base.into())?.checked_add(digit.into()),
        Place::Variable(_) => None,
    })
}

/// A linear equation in 1 to 32 distinct letters, in a base of up to 32.
#[derive(Clone, Copy, Debug)]
pub struct Sum<'a> {
    pub(super) linear: Linear,
    pub(super) domains: &'a [u64],
}

impl<'a> Sum<'a> {
    /// The equation `linear = 0`, with a mask of digits for each letter, if vectors can search it.
    pub fn new(linear: Linear, domains: &'a [u64], base: u8) -> Option<Self> {
        let fits = base <= crate::MAX_LANE_BASE && (1..=usize::from(base)).contains(&domains.len());
        (fits && linear.is_in_reach(domains.len(), base)).then_some(Self { linear, domains })
    }

    /// The digits that any letter may take.
    pub(super) fn digits(&self) -> u64 {
        self.domains.iter().fold(0, |all, domain| all | domain)
    }

    /// The weights, if the letters use up the digits. Their sum is then known, so any number can be taken off them all.
    pub(super) fn shifts(&self) -> impl Iterator<Item = i64> {
        let uses_every_digit = self.digits().count_ones() as usize == self.domains.len();
        self.linear.weights[..if uses_every_digit { self.domains.len() } else { 0 }].iter().copied()
    }

    pub(crate) fn of(statement: &'a Statement) -> Option<Self> {
        Some(Self { linear: Linear::of(statement)?, domains: &statement.domains })
    }
}
