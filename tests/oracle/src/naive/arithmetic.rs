//! The operators, functions and properties.

use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

pub(super) fn apply(a: &BigRational, operator: &str, b: &BigRational) -> Option<BigRational> {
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

/// A root that is irrational equals no fraction, so it may as well not exist.
pub(super) fn call(function: &str, value: &BigRational, base: u8) -> Option<BigRational> {
    let root = |degree: u32| {
        let root = BigRational::new(value.numer().nth_root(degree), value.denom().nth_root(degree));
        (root.pow(degree as i32) == *value).then_some(root)
    };
    let whole = |number: u64| BigRational::from_integer(number.into());
    match function {
        "cbrt" => root(3),
        "sqrt" if !value.is_negative() => root(2),
        "digitsum" if value.is_integer() => {
            Some(whole(value.numer().to_radix_be(base.into()).1.into_iter().map(u64::from).sum()))
        }
        "!" if value.is_integer() => Some((1..=value.numer().to_u64()?).map(whole).product()),
        _ => None,
    }
}

pub(super) fn has(value: &BigRational, property: &str) -> bool {
    let small = || value.to_integer().to_i64().expect("random values to test by trial are small");
    value.is_integer()
        && match property {
            "prime" => small() > 1 && (2..=small().isqrt()).all(|factor| small() % factor != 0),
            "square" => call("sqrt", value, 10).is_some(),
            "cube" => call("cbrt", value, 10).is_some(),
            "triangular" => (0..=small()).map(|n| n * (n + 1) / 2).find(|&term| term >= small()) == Some(small()),
            "odd" => value.numer().bit(0),
            _ => !value.numer().bit(0),
        }
}
