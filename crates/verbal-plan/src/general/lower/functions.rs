//! Lowers the named functions, such as `digitsum(E)` and `gcd(E, F)`.

use verbal_figure::{Aggregate, Expression, Function, Node};

use super::Lowering;
use super::value::{Fraction, FractionSum};
use crate::general::budget::Result;
use crate::general::graph::{Operation, Polynomial, Predicate, UNCAPPED};

impl Lowering<'_> {
    /// The value of `call`, given that of its argument.
    pub fn call(&mut self, function: Function, argument: FractionSum, call: Expression) -> Result<FractionSum> {
        if let Some(sum) = self.call_on_word(call) {
            return sum.map(FractionSum::from);
        }
        let argument = self.fraction(argument)?;
        let (how, argument) = match function {
            Function::Abs => {
                let magnitudes = (self.magnitude(argument.0)?, self.magnitude(argument.1)?);
                return self.value_of(magnitudes);
            }
            Function::DigitSum => (Operation::DigitSum { base: self.base }, self.whole_number(argument)?),
            Function::Factorial => (Operation::Factorial { cap_bits: UNCAPPED }, self.natural_number(argument)?),
            Function::Reverse => (Operation::Reverse { base: self.base }, self.natural_number(argument)?),
        };
        self.graph.call(how, argument, self.budget).map(FractionSum::from)
    }

    /// The digit sum or the reverse of a plain word, as a weighted sum of its digits, which prunes far sooner.
    fn call_on_word(&mut self, call: Expression) -> Option<Result<Polynomial>> {
        let Node::Call(function, argument) = self.expressions.node(call) else { return None };
        match (function, self.expressions.node(argument)) {
            (Function::DigitSum, Node::Word(word)) => {
                Some(Polynomial::word(self.expressions.places(word), 1, self.budget))
            }
            (Function::Reverse, _) => {
                Some(Polynomial::word(&self.expressions.reversed_word(argument, self.domains)?, self.base, self.budget))
            }
            _ => None,
        }
    }

    pub fn aggregate(&mut self, left: FractionSum, aggregate: Aggregate, right: FractionSum) -> Result<FractionSum> {
        let [left, right] = [self.fraction(left)?, self.fraction(right)?];
        match aggregate {
            Aggregate::Min => self.extreme(Operation::Min, left, right),
            Aggregate::Max => self.extreme(Operation::Max, left, right),
            Aggregate::Gcd | Aggregate::Lcm => {
                let [a, b] = [self.whole_number(left)?, self.whole_number(right)?];
                let common = self.graph.join(Operation::Gcd, a.clone(), b.clone(), self.budget)?;
                if aggregate == Aggregate::Gcd {
                    return Ok(common.into());
                }
                // If both are 0, the graph's division by 0 gives 0, which is right.
                let [a, b] = [self.magnitude(a)?, self.magnitude(b)?];
                let rest = self.graph.divide(Operation::FloorDiv, a, common, self.budget)?;
                self.multiply(rest, b).map(FractionSum::from)
            }
        }
    }

    /// Over one positive denominator, fractions compare as their numerators do.
    fn extreme(&mut self, how: Operation, left: Fraction, right: Fraction) -> Result<FractionSum> {
        let [(a, b), (c, d)] = [self.over_positive(left)?, self.over_positive(right)?];
        let [left, right] = [self.multiply(a, d.clone())?, self.multiply(c, b.clone())?];
        let extreme = (self.graph.join(how, left, right, self.budget)?, self.multiply(b, d)?);
        self.value_of(extreme)
    }

    /// The same fraction, with a denominator that is not negative.
    fn over_positive(&mut self, (numerator, denominator): Fraction) -> Result<Fraction> {
        if self.graph.size_of(&denominator).may_be_negative {
            self.product((numerator, denominator.clone()), (denominator.clone(), denominator))
        } else {
            Ok((numerator, denominator))
        }
    }

    /// `max(x, -x, 0)`. The 0 tells sizes and ranges that it is never negative.
    fn magnitude(&mut self, value: Polynomial) -> Result<Polynomial> {
        if !self.graph.size_of(&value).may_be_negative {
            return Ok(value);
        }
        let value = self.shared(value)?;
        let larger = self.graph.join(Operation::Max, value.clone(), Polynomial::default().minus(value), self.budget)?;
        self.graph.join(Operation::Max, larger, Polynomial::default(), self.budget)
    }

    /// Demands that `value` is a whole number that is not negative.
    pub fn natural_number(&mut self, value: Fraction) -> Result<Polynomial> {
        let value = self.whole_number(value)?;
        if self.graph.size_of(&value).may_be_negative {
            self.demands.push((value.clone(), Predicate::NotNegative));
        }
        Ok(value)
    }
}
