//! A second solver, for the commonest candidates alone: sums of two short words in a base of up to 10.
//!
//! A dictionary has millions of such sums, and the general solver would weigh and plan each one. That is the whole
//! reason for this module: without it, listing the sums of 200 English words takes 3.5 times as many instructions (on
//! x86-64 with AVX2). Nothing else depends on it, and any candidate that it cannot take goes to `sums`.
//!
//! A candidate goes through three tests, from the cheapest, and four in five fall to the first two:
//!
//! 1. It has no twins, which are letters that can trade digits (`short_word`).
//! 2. Each pair of neighbouring columns can be solved on its own (`sieve`, `window`).
//! 3. A `search` by columns finds one solution and no second. Its `planner` chooses the order, a `state` is a partial
//!    solution, and `completions` has the ways to finish a column.
//!
//! What is marked `inline(always)` is so that it is compiled with the processor's instructions for bits.

mod completions;
mod planner;
mod search;
mod short_word;
mod sieve;
mod state;
mod window;

use verbal_core::with_bit_instructions;
use verbal_figure::Rules;

use self::completions::Completions;
use self::planner::Planner;
use self::search::Levels;
use self::short_word::{ByLetter, ShortSum, ShortWord};
use self::sieve::Sieve;
use crate::lexicon::{Id, Lexicon};

/// What is known of a candidate that has not been ruled out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Uniqueness {
    /// It has exactly one solution.
    Proved,
    Unknown,
}

/// The tables that all the threads of a job share.
pub(crate) struct TwoTerms {
    words: Vec<Option<ShortWord>>,
    sieve: Sieve,
    completions: Completions,
}

/// The columns of a sum to the left of its shorter term, which neighbouring candidates often share.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Head {
    whole: Id,
    longer: Id,
    shorter_len: u8,
}

impl TwoTerms {
    /// It is `None` if the rules do not suit.
    pub fn new(lexicon: &Lexicon) -> Option<Self> {
        let Rules { base, digits, distinct, .. } = lexicon.rules;
        (distinct && base <= state::MAX_BASE).then(|| Self {
            words: ShortWord::all(lexicon),
            sieve: Sieve::new(base, digits as u16),
            completions: Completions::new(base),
        })
    }

    /// `candidates` without the short sums that have no solution or several. None may have more letters than digits.
    pub fn screen<'a>(&self, candidates: impl Iterator<Item = &'a [Id]>) -> Vec<(&'a [Id], Uniqueness)> {
        with_bit_instructions(
            #[inline(always)]
            || {
                let mut kept = Vec::new();
                let mut levels = Levels::new();
                let mut domains = ByLetter::default();
                let mut last_head = None;
                let mut head_is_possible = false;
                for candidate in candidates {
                    let Some((sum, head)) = self.short_sum(candidate) else {
                        kept.push((candidate, Uniqueness::Unknown));
                        continue;
                    };
                    if last_head != Some(head) {
                        last_head = Some(head);
                        head_is_possible = self.sieve.narrow(sum, head.shorter_len.into(), &mut domains);
                    }
                    if head_is_possible
                        && !sum.has_twins()
                        && self.sieve.narrow(sum, 0, &mut domains)
                        && levels.is_unique(&self.completions, Planner::new(sum, &domains))
                    {
                        kept.push((candidate, Uniqueness::Proved));
                    }
                }
                kept
            },
        )
    }

    #[inline(always)]
    fn short_sum(&self, candidate: &[Id]) -> Option<(ShortSum<'_>, Head)> {
        let &[whole, first, second] = candidate else { return None };
        let word = |id: Id| self.words[id as usize].as_ref();
        let [longer, shorter] = if word(first)?.len < word(second)?.len { [second, first] } else { [first, second] };
        let sum = ShortSum { whole: word(whole)?, longer: word(longer)?, shorter: word(shorter)? };
        let lengths_suit = sum.whole.len > 1 && (sum.longer.len..=sum.longer.len + 1).contains(&sum.whole.len);
        lengths_suit.then_some((sum, Head { whole, longer, shorter_len: sum.shorter.len }))
    }
}
