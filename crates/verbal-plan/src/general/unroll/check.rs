//! Checks one condition, at the levels where that may rule something out.
//!
//! Each check asks whether *some* value that is still possible meets the condition, so none can lose a solution and
//! any may be left out, but for the one on the exact value.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};
use verbal_core::steps::{Integer, gcd};

use super::knowledge::{Knowledge, NextDigit, Slope};
use super::known::Known;
use super::properties::{check_power_range, check_power_residue, check_prime};
use super::solve::{Progression, width};
use super::writer::Writer;
use crate::Big;
use crate::general::arithmetic::{Arithmetic, Test};
use crate::general::budget::Result;
use crate::general::graph::{Condition, Demand, NodeId, Predicate};
use crate::general::program::Operand;

pub(super) struct Check<'a> {
    condition: &'a Condition,
    /// The modulus by which the residue was last checked.
    checked_modulus: u64,
    /// Nothing more could make it fail.
    pub is_done: bool,
}

impl<'a> Check<'a> {
    /// Checks what is known before any digit.
    pub fn new(condition: &'a Condition, knowledge: &mut Knowledge, writer: &mut Writer) -> Result<Self> {
        let mut check = Self { condition, checked_modulus: 1, is_done: false };
        check.test(true, knowledge, writer)?;
        let value = knowledge.argument(condition.node);
        check.is_done |= condition.demand == Demand::Is(Predicate::NotNegative) && !value.floor.is_negative()
            || condition.demand == Demand::Is(Predicate::NotZero)
                && (value.floor.is_positive() || value.ceiling.is_negative());
        Ok(check)
    }

    /// Narrows the digits of the next loop, if the condition can be solved for that digit.
    pub fn solve(&mut self, by_range: bool, knowledge: &mut Knowledge, writer: &mut Writer) -> Result<bool> {
        let demand = &self.condition.demand;
        if !matches!(demand, Demand::Is(Predicate::Zero | Predicate::NotNegative) | Demand::Multiple { .. }) {
            return Ok(false);
        }
        let (rest, Slope::Straight(slope)) = knowledge.look(self.condition.node, NextDigit::Zero, writer)? else {
            return Ok(false);
        };
        let progression = Progression { rest, slope };
        let is_exact = rest.modulus == 0;
        let mut residue = 1;
        if let Demand::Multiple { modulus, slack } = demand {
            let Some(modulus) = exact(*modulus, knowledge, writer)? else { return Ok(false) };
            residue = common_modulus(rest, modulus, slack, writer);
            self.is_done = writer.value_of(modulus) == Some(&residue.into());
            if (by_range || is_exact) && !self.is_done {
                if slope.low != slope.high {
                    return Ok(false);
                }
                progression.spans_multiple(modulus, slack, writer)?;
            }
        } else if *demand == Demand::Is(Predicate::NotNegative) {
            if by_range || is_exact {
                progression.reaches_zero_from_above(writer)?;
            }
        } else if is_exact {
            progression.is_zero(writer)?;
        } else {
            residue = rest.modulus;
            if by_range {
                progression.reaches_zero_from_above(writer)?;
                progression.reaches_zero_from_below(writer)?;
            }
        }
        if let Some(checked) = self.raise_modulus(residue) {
            progression.is_multiple(residue, checked, writer)?;
        }
        self.is_done |= is_exact;
        Ok(true)
    }

    /// Checks what is known with the digits so far.
    pub fn test(&mut self, by_range: bool, knowledge: &mut Knowledge, writer: &mut Writer) -> Result<()> {
        let node = self.condition.node;
        let (known, _) = knowledge.look(node, NextDigit::Open, writer)?;
        let Known { low, high, value, modulus } = known;
        match self.condition.demand {
            Demand::Is(predicate) if modulus == 0 => writer.require(value, predicate.into()),
            Demand::Is(Predicate::Zero) => {
                self.test_multiple(value, modulus, writer);
                if by_range {
                    writer.require(low, Test::NotPositive);
                    writer.require(high, Test::NotNegative);
                }
            }
            Demand::Is(Predicate::NotNegative) if by_range => writer.require(high, Test::NotNegative),
            Demand::Among(ref table) if by_range || modulus == 0 => writer.look_up(table, low, high),
            Demand::Is(Predicate::NotZero | Predicate::NotNegative) | Demand::Among(_) => {}
            Demand::Is(Predicate::Prime) => {
                let checked = self.raise_modulus(modulus).unwrap_or(modulus);
                check_prime(&knowledge.argument(node), checked, writer);
            }
            Demand::Is(Predicate::Power { degree }) => {
                check_power_residue(known, degree, self.raise_modulus(modulus).unwrap_or(modulus), writer);
                if by_range {
                    check_power_range(&knowledge.argument(node), degree, writer)?;
                }
            }
            Demand::Multiple { modulus: divisor, ref slack } => {
                let Some(divisor) = exact(divisor, knowledge, writer)? else { return Ok(()) };
                self.test_multiple(value, common_modulus(known, divisor, slack, writer), writer);
                if by_range || modulus == 0 {
                    // The last multiple up to the top of the range must be within it.
                    let top = writer.shift(high, false, slack.clone())?;
                    let width = width(known, slack, writer)?;
                    let rest = writer.compute(Arithmetic::FloorRem, top, divisor)?;
                    let margin = writer.compute(Arithmetic::Sub, rest, width)?;
                    writer.require(margin, Test::NotPositive);
                }
            }
        }
        self.is_done |= modulus == 0;
        Ok(())
    }

    fn test_multiple(&mut self, value: Operand, modulus: u64, writer: &mut Writer) {
        if self.raise_modulus(modulus).is_some() {
            writer.require(value, Test::MultipleOf(modulus as u32));
        }
    }

    /// If the residue by `modulus` is news, notes it as checked, and gives the modulus that was.
    fn raise_modulus(&mut self, modulus: u64) -> Option<u64> {
        (!self.checked_modulus.is_multiple_of(modulus)).then(|| core::mem::replace(&mut self.checked_modulus, modulus))
    }
}

/// The value of `node`, if the digits so far settle it.
fn exact(node: NodeId, knowledge: &mut Knowledge, writer: &mut Writer) -> Result<Option<Operand>> {
    if !knowledge.digits.is_empty() && knowledge.exact_after[node] > knowledge.digits.len() {
        return Ok(None);
    }
    let (known, _) = knowledge.look(node, NextDigit::Open, writer)?;
    Ok((known.modulus == 0).then_some(known.value))
}

/// What a multiple of `divisor` must be a multiple of already, since the open digits only add multiples of it.
fn common_modulus(known: Known, divisor: Operand, slack: &BigInt, writer: &Writer) -> u64 {
    let divisor = writer.value_of(divisor).filter(|_| slack.is_zero() && known.modulus != 0);
    divisor.map_or(1, |divisor| gcd(Big(divisor.clone()).remainder(known.modulus), known.modulus))
}
