//! Integers of any size that cost little while they are small.
//!
//! Most numbers of a search fit a machine's integers even where a few do not: its digits, its words, its low columns.

use alloc::{borrow::Cow, rc::Rc};
use core::cmp::Ordering;
use core::ops::{Add, Mul, Sub};

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use verbal_core::steps::Integer;
use verbal_plan::Big;

/// The bits of a small number. They leave the room that the planner leaves in `i128`.
const SMALL_BITS: u32 = 124;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Elastic {
    Small(i128),
    /// It has more than [`SMALL_BITS`] bits, so each number has one form.
    Large(Rc<Big>),
}

use Elastic::{Large, Small};

impl From<u8> for Elastic {
    fn from(digit: u8) -> Self {
        Small(digit.into())
    }
}

impl From<i128> for Elastic {
    #[inline]
    fn from(number: i128) -> Self {
        if number.unsigned_abs() >> SMALL_BITS == 0 { Small(number) } else { BigInt::from(number).into() }
    }
}

impl From<BigInt> for Elastic {
    fn from(number: BigInt) -> Self {
        let small = (number.bits() <= SMALL_BITS.into()).then(|| number.to_i128()).flatten();
        small.map_or_else(|| Large(Rc::new(Big(number))), Small)
    }
}

impl From<Big> for Elastic {
    fn from(number: Big) -> Self {
        number.0.into()
    }
}

impl Elastic {
    fn big(&self) -> Cow<'_, Big> {
        match self {
            Small(number) => Cow::Owned(Big((*number).into())),
            Large(number) => Cow::Borrowed(number),
        }
    }
}

impl Ord for Elastic {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let sign = |large: &Big| if large.0.is_negative() { Ordering::Less } else { Ordering::Greater };
        match (self, other) {
            (Small(a), Small(b)) => a.cmp(b),
            (Large(a), Small(_)) => sign(a),
            (Small(_), Large(b)) => sign(b).reverse(),
            (Large(a), Large(b)) => a.cmp(b),
        }
    }
}

impl PartialOrd for Elastic {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

macro_rules! operators {
    ($($operator:ident::$method:ident, $checked:ident;)*) => {$(
        impl $operator for Elastic {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                #[inline(never)]
                fn large(a: &Elastic, b: &Elastic) -> Elastic {
                    match (a, b) {
                        (Large(a), Small(b)) => (&a.0).$method(*b),
                        (Small(a), Large(b)) => (*a).$method(&b.0),
                        _ => (&a.big().0).$method(&b.big().0),
                    }
                    .into()
                }
                let small = if let (Small(a), Small(b)) = (&self, &other) { a.$checked(*b) } else { None };
                small.map_or_else(|| large(&self, &other), Self::from)
            }
        }
    )*};
}
operators! {
    Add::add, checked_add;
    Sub::sub, checked_sub;
    Mul::mul, checked_mul;
}

/// Calls a method of [`Integer`] in `i128` if all its integers are small, and otherwise in [`Big`].
macro_rules! either {
    ($a:ident.$method:ident($($b:ident),*; $($plain:expr),*)) => {
        match ($a, $($b,)*) {
            (Small(a), $(Small($b),)*) => a.$method($($b,)* $($plain,)*).into(),
            _ => $a.big().$method($(&$b.big(),)* $($plain,)*).into(),
        }
    };
}

impl Integer for Elastic {
    fn floor_div(&self, divisor: &Self) -> Self {
        either!(self.floor_div(divisor;))
    }

    fn floor_rem(&self, divisor: &Self) -> Self {
        either!(self.floor_rem(divisor;))
    }

    fn capped_pow(&self, exponent: &Self, cap_bits: u32) -> Self {
        self.big().capped_pow(&exponent.big(), cap_bits).into()
    }

    fn capped_factorial(&self, cap_bits: u32) -> Self {
        self.big().capped_factorial(cap_bits).into()
    }

    fn pow_rem(&self, exponent: &Self, divisor: &Self) -> Self {
        either!(self.pow_rem(exponent, divisor;))
    }

    fn factorial_rem(&self, divisor: &Self) -> Self {
        either!(self.factorial_rem(divisor;))
    }

    fn floor_root(&self, degree: u32) -> Self {
        either!(self.floor_root(; degree))
    }

    fn digit_sum(&self, base: u8) -> Self {
        either!(self.digit_sum(; base))
    }

    fn reversed(&self, base: u8) -> Self {
        self.big().reversed(base).into()
    }

    fn common_divisor(&self, other: &Self) -> Self {
        either!(self.common_divisor(other;))
    }

    fn is_prime(&self) -> bool {
        either!(self.is_prime(;))
    }

    #[inline]
    fn saturated(&self) -> i64 {
        either!(self.saturated(;))
    }

    fn remainder(&self, modulus: u64) -> u64 {
        either!(self.remainder(; modulus))
    }

    fn ceiling_digit(&self, weight: &Self) -> u32 {
        either!(self.ceiling_digit(weight;))
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use verbal_plan::general::{Arithmetic, Test};

    use super::*;

    #[test]
    fn it_agrees_with_big_integers_where_it_changes_form() {
        use Arithmetic::{Add, DigitSum, FloorDiv, FloorRem, Gcd, Max, Mul, Passes, Pow, Reverse, Root, Sub};
        let powers = [0, 3, 62, 63, 64, 123, 124, 127, 128].map(|bits| BigInt::from(1) << bits);
        let near = powers.iter().flat_map(|power| [-1, 0, 1].map(|off| power + off));
        let numbers: Vec<_> = near.flat_map(|number: BigInt| [-&number, number]).map(Big).collect();
        let unary = [DigitSum { base: 10 }, Reverse { base: 36 }, Root { degree: 3 }, Passes(Test::MultipleOf(7))];
        for (a, b) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))) {
            let [x, y] = [a, b].map(|number| Elastic::from(number.clone()));
            for how in [Add, Sub, Mul, Max, FloorDiv, FloorRem, Gcd, Pow { cap_bits: 200 }].into_iter().chain(unary) {
                assert_eq!(how.apply(&x, &y), how.apply(a, b).into(), "{how:?} of {a:?} and {b:?}");
            }
            assert_eq!(x.saturated(), a.saturated());
            assert!(!b.0.is_positive() || x.ceiling_digit(&y) == a.ceiling_digit(b), "{a:?} and {b:?}");
        }
    }
}
