//! Turns side conditions into filters that a vector search applies as soon as their letters have digits.

use alloc::{vec, vec::Vec};

use verbal_core::steps::Operation;
use verbal_figure::algebra::{Factor, Product};
use verbal_figure::conditions::{Conditions, Factored, Linear};
use verbal_figure::requirements::Requirement;
use verbal_figure::{Property, Relation, sort};

/// A longer condition is cheaper to check once for each solution than once for each vector of partial assignments.
const MAX_OPERATIONS: usize = 96;
/// No value may be larger, which leaves room to round a quotient up.
const MAX_VALUE: i128 = 1 << 30;

/// The side conditions of a search.
pub(crate) struct Side<'a> {
    /// The operations of those that lanes can check, with their levels.
    pub filters: Vec<(usize, Operation)>,
    /// The others.
    pub rest: Conditions<'a>,
}

impl<'a> Side<'a> {
    /// Sorts out `conditions` for a search whose levels have the letters in this `order`.
    pub fn new(conditions: &Conditions<'a>, order: &[u16]) -> Self {
        let writer = Writer { conditions, order };
        let mut rest = conditions.clone();
        let mut filters = Vec::new();
        let mut is_left = |filter: Option<(LaneValue, Operation)>| {
            let filter = filter.and_then(|(value, test)| writer.filter(value, test));
            filter.map(|filter| filters.extend(filter)).is_none()
        };
        rest.linear.retain(|linear| is_left(Some((linear.clone().into(), Operation::IsZero))));
        rest.products.retain(|sides| is_left(writer.product(sides)));
        rest.residue.list.retain(|requirement| is_left(writer.requirement(requirement)));
        sort::by_key(&mut filters, |&(level, _)| level);
        Self { filters, rest }
    }
}

/// A linear form, plus whatever some operations push.
struct LaneValue {
    linear: Linear,
    operations: Vec<Operation>,
    /// No assignment makes the magnitude of what they push larger than this.
    size: i128,
}

impl From<Linear> for LaneValue {
    fn from(linear: Linear) -> Self {
        Self { linear, operations: Vec::new(), size: 0 }
    }
}

impl LaneValue {
    fn as_constant(&self) -> Option<i64> {
        self.linear.as_constant().filter(|_| self.operations.is_empty())
    }
}

/// Each method gives `None` for what lanes cannot compute exactly.
struct Writer<'a> {
    conditions: &'a Conditions<'a>,
    order: &'a [u16],
}

impl Writer<'_> {
    fn filter(&self, value: LaneValue, test: Operation) -> Option<Vec<(usize, Operation)>> {
        let (operations, _) = self.push(value)?;
        let mut level = 0;
        let mut depth = 0;
        for operation in &operations {
            match *operation {
                Operation::AddDigit(at, _) => level = at.max(level),
                Operation::Push(_) => depth = Some(depth + 1).filter(|&depth| depth <= Operation::STACK)?,
                Operation::Add | Operation::Multiply => depth -= 1,
                Operation::Remainder(_) | Operation::IsZero | Operation::IsNotZero | Operation::IsNotNegative => {}
            }
        }
        Some(operations.into_iter().chain([test]).map(|operation| (level, operation)).collect())
    }

    fn requirement(&self, requirement: &Requirement) -> Option<(LaneValue, Operation)> {
        let expander = self.conditions.expander();
        match *requirement {
            Requirement::Compare(left, relation, right) => {
                let (greater, lesser) =
                    if matches!(relation, Relation::AtMost | Relation::Less) { (right, left) } else { (left, right) };
                let (margin, test) = match relation {
                    Relation::Equal => (0, Operation::IsZero),
                    Relation::NotEqual => (0, Operation::IsNotZero),
                    Relation::AtLeast | Relation::AtMost => (0, Operation::IsNotNegative),
                    Relation::Greater | Relation::Less => (-1, Operation::IsNotNegative),
                };
                // With no divisors, the denominator is positive, and the numerator has the sign of the whole.
                let gap = expander.difference(greater, lesser).filter(|gap| gap.divisors.is_empty())?;
                Some((Self::add(self.sum(&gap.numerator)?, self.constant(margin))?, test))
            }
            Requirement::Is(value, parity @ (Property::Odd | Property::Even), holds) => {
                let test = if (parity == Property::Even) == holds { Operation::IsZero } else { Operation::IsNotZero };
                Some((self.remainder(self.sum(&expander.value(value)?.into_whole()?)?, 2)?, test))
            }
            Requirement::Is(..) | Requirement::Any(_) => None,
        }
    }

    fn product(&self, [left, right]: &[Factored; 2]) -> Option<(LaneValue, Operation)> {
        let term = |term: &Factored| {
            let mut factors = term.factors.iter().cloned().map(LaneValue::from);
            factors.try_fold(self.constant(term.coefficient), |product, factor| self.multiply(product, factor))
        };
        Some((Self::add(term(left)?, self.scale(term(right)?, -1)?)?, Operation::IsZero))
    }

    fn sum(&self, sum: &[Product<'_>]) -> Option<LaneValue> {
        sum.iter().try_fold(self.constant(0), |total, Product { coefficient, factors }| {
            let product = factors
                .iter()
                .try_fold(self.constant(1), |product, next| self.multiply(product, self.factor(next)?))?;
            Self::add(total, self.scale(product, (*coefficient).try_into().ok()?)?)
        })
    }

    fn factor(&self, factor: &Factor<'_>) -> Option<LaneValue> {
        match factor {
            Factor::Word(places) => {
                let mut value = self.constant(0);
                value.linear.add_word(places, self.conditions.variables.base, 1).map(|()| value)
            }
            Factor::Bracket(sum) => self.sum(sum),
            Factor::Remainder(sum, modulus) => self.remainder(self.sum(sum)?, (*modulus).try_into().ok()?),
        }
    }

    fn constant(&self, constant: i64) -> LaneValue {
        Linear { constant, ..Linear::zero(self.order.len()) }.into()
    }

    fn add(mut a: LaneValue, b: LaneValue) -> Option<LaneValue> {
        a.linear.add_scaled(&b.linear, 1)?;
        let joint = (!a.operations.is_empty() && !b.operations.is_empty()).then_some(Operation::Add);
        a.operations.extend(b.operations.into_iter().chain(joint));
        a.size += b.size;
        (a.size <= MAX_VALUE && a.operations.len() <= MAX_OPERATIONS).then_some(a)
    }

    fn scale(&self, mut value: LaneValue, factor: i64) -> Option<LaneValue> {
        let mut scaled = self.constant(0);
        scaled.linear.add_scaled(&value.linear, factor)?;
        if !value.operations.is_empty() && factor != 1 {
            value.operations.extend([Operation::Push(factor.try_into().ok()?), Operation::Multiply]);
        }
        Self::add(
            scaled,
            LaneValue { operations: value.operations, size: value.size * i128::from(factor).abs(), ..self.constant(0) },
        )
    }

    fn multiply(&self, a: LaneValue, b: LaneValue) -> Option<LaneValue> {
        match (a.as_constant(), b.as_constant()) {
            (Some(factor), _) => self.scale(b, factor),
            (_, Some(factor)) => self.scale(a, factor),
            (None, None) => {
                let ((a, a_size), (b, b_size)) = (self.push(a)?, self.push(b)?);
                let operations = [a, b, vec![Operation::Multiply]].concat();
                Self::add(self.constant(0), LaneValue { operations, size: a_size * b_size, ..self.constant(0) })
            }
        }
    }

    fn remainder(&self, mut value: LaneValue, modulus: i64) -> Option<LaneValue> {
        let small = i32::try_from(modulus).ok().filter(|&modulus| modulus > 0)?;
        value.linear.weights.iter_mut().chain([&mut value.linear.constant]).for_each(|number| *number %= modulus);
        let (mut operations, size) = self.push(value)?;
        operations.push(Operation::Remainder(small));
        let is_exact = size / i128::from(modulus) < Operation::MAX_QUOTIENT.into() && i128::from(modulus) <= MAX_VALUE;
        is_exact.then(|| LaneValue { operations, size: modulus.into(), ..self.constant(0) })
    }

    /// The operations that push the whole of `value`, and a bound on its magnitude.
    fn push(&self, LaneValue { linear, mut operations, size }: LaneValue) -> Option<(Vec<Operation>, i128)> {
        let (least, most) = linear.range(self.conditions.variables.domains);
        if operations.is_empty() {
            operations.push(Operation::Push(linear.constant as i32));
        } else if linear.constant != 0 {
            operations.extend([Operation::Push(linear.constant as i32), Operation::Add]);
        }
        // Numbers and partial sums may wrap: the whole is right modulo 2³², and small.
        let weights = self.order.iter().map(|&letter| linear.weights[usize::from(letter)]).enumerate();
        operations.extend(
            weights.filter(|&(_, weight)| weight != 0).map(|(at, weight)| Operation::AddDigit(at, weight as i32)),
        );
        let size = size + least.abs().max(most.abs());
        (size <= MAX_VALUE).then_some((operations, size))
    }
}
