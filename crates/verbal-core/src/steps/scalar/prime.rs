//! Primality, for integers of any size.

use super::modular::{Number, machine_power, machine_times, plus, power};

const SMALL_PRIMES: [u8; 18] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61];
/// No composite number below 2³² is a strong probable prime to all of these.
const WITNESSES: [u64; 3] = [2, 7, 61];

/// Whether `number` is prime. That is proven below 2⁶⁴. Above, it is the Baillie-PSW test, which no composite number
/// is known to pass.
pub fn is_prime<N: Number>(number: &N) -> bool {
    match number.clone().try_into() {
        Ok(number) => u32::try_from(number)
            .map_or_else(|_| baillie_psw(&number, |&a, &b| machine_times(a, b, number)), is_small_prime),
        Err(_) => *number > 0.into() && baillie_psw(number, |a, b| a.clone() * b.clone() % number.clone()),
    }
}

fn is_small_prime(number: u32) -> bool {
    if let Some(&factor) = SMALL_PRIMES.iter().find(|&&prime| number.is_multiple_of(prime.into())) {
        return number == factor.into();
    }
    if number < 67 * 67 {
        return number > 1;
    }
    let number = u64::from(number);
    let twos = (number - 1).trailing_zeros();
    WITNESSES.iter().all(|&witness| {
        let start = machine_power(witness.into(), (number >> twos).into(), number.into()) as u64;
        is_strong(start, twos, &number, |a, b| a * b % number)
    })
}

/// The test for a number past the small primes. `times` multiplies modulo it.
fn baillie_psw<N: Number>(number: &N, times: impl Fn(&N, &N) -> N) -> bool {
    if SMALL_PRIMES.iter().any(|&prime| number.clone() % prime.into() == 0.into()) {
        return false;
    }
    let (odd, twos) = without_twos(number.clone() - 1.into());
    is_strong(power(2.into(), odd, 1.into(), &times), twos, number, &times)
        && !is_square(number)
        && passes_lucas(number, &times)
}

/// The Miller-Rabin test, from a witness raised to the odd part of `number - 1`.
fn is_strong<N: Number>(start: N, twos: u32, number: &N, times: impl Fn(&N, &N) -> N) -> bool {
    let minus_one = number.clone() - 1.into();
    start == 1.into()
        || core::iter::successors(Some(start), |x| Some(times(x, x))).take(twos as usize).any(|x| x == minus_one)
}

/// The strong Lucas test with Selfridge's parameters, for an odd number that is no square and no multiple of 3.
fn passes_lucas<N: Number>(number: &N, times: impl Fn(&N, &N) -> N) -> bool {
    let (zero, sum) = (N::from(0), |a: &N, b: &N| plus(a, b, number));
    // D is the first of 5, -7, 9, -11, … with a Jacobi symbol of -1. By reciprocity that is the symbol modulo |D|.
    let mut size = N::from(5);
    loop {
        match jacobi(number.clone(), size.clone()) {
            0 => return false,
            1 => size = size + 2.into(),
            _ => break,
        }
    }
    let quarter = (size.clone() + 1.into()) / 4.into();
    let minus_q = if size % 4.into() == 1.into() { quarter } else { number.clone() - quarter };
    // Where x² = x - Q, the power xᵏ = a + bx has U = b and V = 2a + b.
    let product = |(a, b): &(N, N), (c, d): &(N, N)| {
        let squared = times(b, d);
        (sum(&times(a, c), &times(&squared, &minus_q)), sum(&sum(&times(a, d), &times(b, c)), &squared))
    };
    let (odd, twos) = without_twos(number.clone() + 1.into());
    let start = power((zero.clone(), 1.into()), odd, (1.into(), zero.clone()), product);
    start.1 == zero
        || core::iter::successors(Some(start), |x| Some(product(x, x)))
            .take(twos as usize)
            .any(|(a, b)| sum(&sum(&a, &a), &b) == zero)
}

fn jacobi<N: Number>(mut top: N, mut odd: N) -> i8 {
    let leaves = |number: &N, modulus: u8, rest: u8| number.clone() % modulus.into() == rest.into();
    let mut sign = 1;
    loop {
        top = top % odd.clone();
        if top == 0.into() {
            return if odd == 1.into() { sign } else { 0 };
        }
        let (rest, twos) = without_twos(top);
        let twos_flip = twos % 2 == 1 && (leaves(&odd, 8, 3) || leaves(&odd, 8, 5));
        if twos_flip != (leaves(&rest, 4, 3) && leaves(&odd, 4, 3)) {
            sign = -sign;
        }
        (top, odd) = (odd, rest);
    }
}

/// The odd part of a positive number, and how often 2 divides it.
fn without_twos<N: Number>(mut number: N) -> (N, u32) {
    let mut twos = 0;
    while number.clone() % 2.into() == 0.into() {
        (number, twos) = (number / 2.into(), twos + 1);
    }
    (number, twos)
}

fn is_square<N: Number>(number: &N) -> bool {
    let mut root = number.clone() / 2.into();
    loop {
        let better = (root.clone() + number.clone() / root.clone()) / 2.into();
        if better >= root {
            return root.clone() * root == *number;
        }
        root = better;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_division(number: u64) -> bool {
        number > 1 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
    }

    #[test]
    fn both_tests_agree_with_trial_division() {
        for number in (0..30_000).chain((1 << 32) - 300..(1 << 32) + 300) {
            assert_eq!(is_prime(&number), by_division(number), "{number}");
            assert!(
                number < 100
                    || baillie_psw(&u128::from(number), |a, b| a * b % u128::from(number)) == by_division(number)
            );
        }
    }

    #[test]
    fn strong_pseudoprimes_are_not_prime() {
        let composite: [i128; 6] =
            [1093 * 1093, 3_215_031_751, 4_759_123_141, 3_825_123_056_546_413_051, (1 << 67) - 1, (1 << 101) - 1];
        assert_eq!(composite.map(|number| is_prime(&number)), [false; 6]);
        assert_eq!([(1 << 61) - 1, (1 << 89) - 1, i128::MAX, -7].map(|n| is_prime(&n)), [true, true, true, false]);
    }
}
