//! Side conditions as short programs for a stack of vectors.

use super::Lanes;

/// One operation of a filter. The planner has shown that no value leaves the range of an `i32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Pushes a number.
    Push(i32),
    /// Adds a weight times the digit of a level to the top.
    AddDigit(usize, i32),
    /// Replaces the top two by their sum.
    Add,
    /// Replaces the top two by their product.
    Multiply,
    /// Replaces the top by its remainder. Its quotient must be below [`MAX_QUOTIENT`](Self::MAX_QUOTIENT).
    Remainder(i32),
    /// Pops a value, which must be 0.
    IsZero,
    /// Pops a value, which must not be 0.
    IsNotZero,
    /// Pops a value, which must be 0 or more.
    IsNotNegative,
}

impl Operation {
    /// How many values the stack holds.
    pub const STACK: usize = 4;
    /// Three roundings of 2⁻²⁴ move a quotient this small by under ½, so the nearest whole one is off by under 1.
    pub const MAX_QUOTIENT: i32 = 1 << 21;
}

/// Operations, each with the level at which its condition has all its digits. They are in the order of the levels.
#[derive(Clone, Copy, Debug)]
pub struct Filters<'a>(pub &'a [(usize, Operation)]);

impl Filters<'_> {
    /// Those of one level.
    #[inline]
    pub(crate) fn at(self, level: usize) -> Self {
        Self(&self.0[self.0.partition_point(|&(at, _)| at < level)..self.0.partition_point(|&(at, _)| at <= level)])
    }

    /// The set of levels whose digits they read.
    #[inline]
    pub(crate) fn levels_read(self) -> u32 {
        let read =
            |&(_, operation): &(_, _)| if let Operation::AddDigit(level, _) = operation { 1 << level } else { 0 };
        self.0.iter().map(read).fold(0, |all, one| all | one)
    }

    /// All ones in the lanes that pass, given the digits of each level.
    #[inline(always)]
    pub(crate) fn passed<L: Lanes>(self, lanes: L, digits: &impl DigitsByLevel<L>) -> L::Ints {
        let mut passed = lanes.int(-1);
        let mut top = lanes.int(0);
        let mut beneath = [top; Operation::STACK];
        let mut depth = 0;
        for &(_, operation) in self.0 {
            match operation {
                Operation::Push(number) => (beneath[depth], top, depth) = (top, lanes.int(number), depth + 1),
                Operation::AddDigit(level, weight) => {
                    top = lanes.add(top, lanes.mul(digits.at(lanes, level), lanes.int(weight)));
                }
                Operation::Add => (top, depth) = (lanes.add(top, beneath[depth - 1]), depth - 1),
                Operation::Multiply => (top, depth) = (lanes.mul(top, beneath[depth - 1]), depth - 1),
                Operation::Remainder(modulus) => {
                    let quotient = lanes.round(lanes.real_mul(lanes.to_real(top), lanes.real(1.0 / modulus as f32)));
                    top = lanes.sub(top, lanes.mul(quotient, lanes.int(modulus)));
                    top = lanes.add(top, lanes.without(lanes.int(modulus), is_not_negative(lanes, top)));
                }
                Operation::IsZero => (passed, depth) = (lanes.and(passed, lanes.is_zero(top)), 0),
                Operation::IsNotZero => (passed, depth) = (lanes.without(passed, lanes.is_zero(top)), 0),
                Operation::IsNotNegative => (passed, depth) = (lanes.and(passed, is_not_negative(lanes, top)), 0),
            }
        }
        passed
    }
}

/// The digits of a vector of assignments.
pub(crate) trait DigitsByLevel<L: Lanes> {
    fn at(&self, lanes: L, level: usize) -> L::Ints;
}

#[inline(always)]
fn is_not_negative<L: Lanes>(lanes: L, a: L::Ints) -> L::Ints {
    lanes.is_zero(lanes.and(a, lanes.int(i32::MIN)))
}
