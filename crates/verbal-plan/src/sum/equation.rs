//! The linear equations that vectors can search.

/// Taking one weight off all the others at most multiplies a sum's reach by 33, which must still fit an `i64`.
const MAX_REACH: u64 = 1 << 57;
/// A search with no more ways to choose digits than ten letters have in base 10 is short in any order. The line is
/// drawn there so that no sum in base 10 waits for planning.
const FEW_ASSIGNMENTS: u64 = 10_u64.pow(10);

/// A linear equation in 1 to 32 distinct letters, in a base of up to 32.
#[derive(Clone, Copy, Debug)]
pub struct Sum<'a> {
    pub(super) weights: &'a [i64],
    pub(super) constant: i64,
    pub(super) domains: &'a [u64],
}

impl<'a> Sum<'a> {
    /// The equation with a weight and a mask of digits for each letter, if vectors can search it.
    pub fn new(weights: &'a [i64], constant: i64, domains: &'a [u64], base: u8) -> Option<Self> {
        let fits = base <= crate::MAX_LANE_BASE && (1..=usize::from(base)).contains(&domains.len());
        let total: u128 = weights.iter().map(|weight| u128::from(weight.unsigned_abs())).sum();
        let reach = total * u128::from(base) + u128::from(constant.unsigned_abs());
        (fits && reach < MAX_REACH.into()).then_some(Self { weights, constant, domains })
    }

    /// Whether it is quicker to search than to think about.
    pub fn is_short(&self) -> bool {
        u64::from(self.digits().count_ones()).saturating_pow(self.domains.len() as u32) <= FEW_ASSIGNMENTS
    }

    /// The digits that any letter may take.
    pub(super) fn digits(&self) -> u64 {
        self.domains.iter().fold(0, |all, domain| all | domain)
    }

    /// The weights, if the letters use up the digits. Their sum is then known, so any number can be taken off them all.
    pub(super) fn shifts(&self) -> impl Iterator<Item = i64> {
        let uses_every_digit = self.digits().count_ones() as usize == self.domains.len();
        self.weights[..if uses_every_digit { self.domains.len() } else { 0 }].iter().copied()
    }
}
