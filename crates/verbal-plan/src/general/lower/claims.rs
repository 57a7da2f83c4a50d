//! Lowers comparisons, properties and alternatives to demands on integers.

use alloc::vec::Vec;

use verbal_figure::requirements::Requirement;
use verbal_figure::{Place, Property, Relation};

use super::Lowering;
use super::value::{Fraction, FractionSum};
use crate::general::budget::Result;
use crate::general::graph::{Operation, Polynomial, Predicate};

impl Lowering<'_> {
    pub fn requirement(&mut self, requirement: &Requirement) -> Result<()> {
        match *requirement {
            Requirement::Compare(left, relation, right) => {
                let (left, right) = (self.expression(left)?, self.expression(right)?);
                self.compare(left, relation, right)
            }
            Requirement::Is(tested, property, holds) => {
                let value = self.expression(tested)?;
                let value = self.fraction(value)?;
                let outer = self.demands.len();
                if property == Property::Palindrome
                    && let Some(reversed) = self.expressions.reversed_word(tested, self.domains)
                {
                    self.mirror(&reversed)?;
                } else {
                    self.has_property(value, property)?;
                }
                if !holds {
                    let has_it = self.all_hold(outer)?;
                    self.demands.push((has_it, Predicate::Zero));
                }
                Ok(())
            }
            Requirement::Any(ref alternatives) => {
                let holding = self.how_many_hold(alternatives.iter().map(Vec::as_slice))?;
                self.demands.push((holding.minus(Polynomial::constant(1)), Predicate::NotNegative));
                Ok(())
            }
        }
    }

    /// The number of `lists` in which every requirement holds. It demands nothing.
    pub fn how_many_hold<'r>(&mut self, lists: impl Iterator<Item = &'r [Requirement]>) -> Result<Polynomial> {
        let outer = self.demands.len();
        let mut holding = Polynomial::default();
        for list in lists {
            list.iter().try_for_each(|requirement| self.requirement(requirement))?;
            holding.add(self.all_hold(outer)?);
        }
        Ok(holding)
    }

    /// Demands that each of `places` has the digit of the one opposite.
    fn mirror(&mut self, places: &[Place]) -> Result<()> {
        for (&near, &far) in places.iter().zip(places.iter().rev()).take(places.len() / 2) {
            let [near, far] = [near, far].map(|place| Polynomial::word(&[place], self.base, self.budget));
            self.demands.push((near?.minus(far?), Predicate::Zero));
        }
        Ok(())
    }

    /// Withdraws the demands after the first `outer`, and gives a value that is 1 if they all hold and otherwise 0.
    fn all_hold(&mut self, outer: usize) -> Result<Polynomial> {
        self.demands.split_off(outer).into_iter().try_fold(Polynomial::constant(1), |all, (value, test)| {
            let holds = self.graph.call(Operation::Passes(test), value, self.budget)?;
            self.multiply(all, holds)
        })
    }

    fn has_property(&mut self, value: Fraction, property: Property) -> Result<()> {
        let mut value = self.whole_number(value)?;
        let test = match property {
            Property::Prime => Predicate::Prime,
            Property::Square => Predicate::Power { degree: 2 },
            Property::Cube => Predicate::Power { degree: 3 },
            Property::Triangular => {
                value = self.multiply(value, Polynomial::constant(8))?;
                value.constant += 1;
                Predicate::Power { degree: 2 }
            }
            // A reverse is never negative, so no negative number passes.
            Property::Palindrome => {
                let reversed = self.graph.call(Operation::Reverse { base: self.base }, value.clone(), self.budget)?;
                value = value.minus(reversed);
                Predicate::Zero
            }
            Property::Odd | Property::Even => {
                value = self.graph.divide(Operation::FloorRem, value, Polynomial::constant(2), self.budget)?;
                value.constant -= u8::from(property == Property::Odd);
                Predicate::Zero
            }
        };
        self.demands.push((value, test));
        Ok(())
    }

    pub fn compare(&mut self, left: FractionSum, relation: Relation, right: FractionSum) -> Result<()> {
        let is_reversed = matches!(relation, Relation::Less | Relation::AtMost);
        let difference = if is_reversed { right.plus(left.negated()) } else { left.plus(right.negated()) };
        let (mut value, denominator) = self.fraction(difference)?;
        let test = match relation {
            Relation::Equal => Predicate::Zero,
            Relation::NotEqual => Predicate::NotZero,
            Relation::Less | Relation::AtMost | Relation::Greater | Relation::AtLeast => Predicate::NotNegative,
        };
        if test == Predicate::NotNegative && self.graph.size_of(&denominator).may_be_negative {
            value = self.multiply(value, denominator)?;
        }
        if matches!(relation, Relation::Less | Relation::Greater) {
            value.constant -= 1;
        }
        self.demands.push((value, test));
        Ok(())
    }
}
