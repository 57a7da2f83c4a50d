//! Random numbers that are the same on every platform.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(crate) type Random = Xoshiro256PlusPlus;

/// The stream of `seed` that belongs to one candidate, so that no other candidate or thread can change it.
pub(crate) fn stream(seed: u64, candidate: impl IntoIterator<Item = u32>) -> Random {
    let mix = |mut random: Random, part: u32| Random::seed_from_u64(random.random::<u64>() ^ u64::from(part));
    candidate.into_iter().fold(Random::seed_from_u64(seed), mix)
}

/// A number that depends only on the candidate.
pub(crate) fn fingerprint(candidate: impl IntoIterator<Item = u32>) -> u64 {
    stream(0, candidate).random()
}

/// A number of exactly `length` digits, which must fit.
pub(crate) fn number(random: &mut Random, base: u8, length: usize) -> u128 {
    let least = u128::from(base).pow(length as u32 - 1);
    random.random_range(least..least * u128::from(base))
}
