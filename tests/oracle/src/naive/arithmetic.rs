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
        "abs" | "|" => Some(value.abs()),
        "reverse" if value.is_integer() && !value.is_negative() => {
            let digits = value.numer().to_radix_le(base.into()).1;
            let append = |so_far: BigRational, digit: u8| so_far * whole(base.into()) + whole(digit.into());
            Some(digits.into_iter().fold(whole(0), append))
        }
        "!" if value.is_integer() => Some((1..=value.numer().to_u64()?).map(whole).product()),
        _ => None,
    }
}

/// `min`, `max`, `gcd` or `lcm`.
pub(super) fn aggregate(function: &str, values: Vec<BigRational>) -> Option<BigRational> {
    let euclid = |mut a: BigRational, mut b: BigRational| {
        while let Some(rest) = apply(&a, "%", &b) {
            (a, b) = (b, rest);
        }
        a.abs()
    };
    let multiple = |a: BigRational, b: BigRational| apply(&(&a * &b).abs(), "/", &euclid(a, b)).unwrap_or_default();
    match function {
        "min" => values.into_iter().min(),
        "max" => values.into_iter().max(),
        _ if !values.iter().all(BigRational::is_integer) => None,
        "gcd" => values.into_iter().reduce(euclid),
        _ => values.into_iter().reduce(multiple),
    }
}

/// Whether `divisor` divides `value`, if that can be asked.
pub(super) fn divides(divisor: &BigRational, value: &BigRational) -> Option<bool> {
    Some(apply(value, "/", divisor)?.is_integer())
}

pub(super) fn has(value: &BigRational, property: &str, base: u8) -> bool {
    let small = || value.to_integer().to_i64().expect("random values to test by trial are small");
    value.is_integer()
        && match property {
            "prime" => small() > 1 && (2..=small().isqrt()).all(|factor| small() % factor != 0),
            "square" => call("sqrt", value, 10).is_some(),
            "cube" => call("cbrt", value, 10).is_some(),
            "triangular" => (0..=small()).map(|n| n * (n + 1) / 2).find(|&term| term >= small()) == Some(small()),
            "palindrome" => call("reverse", value, base).as_ref() == Some(value),
            "odd" => value.numer().bit(0),
            _ => !value.numer().bit(0),
        }
}
