//! Judges the commonest candidates, sums of two short words in a base of up to 10, with no weighing or planning.
//!
//! Four in five fall to their twins or the `sieve`. The rest get a `search` by columns.

mod completions;
mod order;
mod search;
mod short_word;
mod sieve;
mod state;
mod window;

use verbal_figure::Rules;

use self::completions::Completions;
use self::order::Order;
use self::search::Level;
use self::short_word::{ByLetter, ShortSum, ShortWord};
use self::sieve::Sieve;
use crate::lexicon::{Id, Lexicon};

/// What all the threads of a job share.
pub(crate) struct TwoTerms {
    words: Vec<Option<ShortWord>>,
    sieve: Sieve,
    completions: Completions,
}

/// One thread's memory.
pub(crate) struct Solver<'a> {
    shared: &'a TwoTerms,
    domains: ByLetter,
    levels: Vec<Level>,
    /// The last whole, longer term and length of the shorter, and whether the columns above the shorter were possible.
    head: Option<((Id, Id, u8), bool)>,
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

    pub fn solver(&self) -> Solver<'_> {
        Solver { shared: self, domains: ByLetter::default(), levels: search::levels(), head: None }
    }
}

impl Solver<'_> {
    /// Whether the terms of `candidate`, which has no more letters than digits, add up to its whole in exactly one way.
    /// It is `None` if this is no short sum.
    #[inline]
    pub fn is_unique(&mut self, candidate: &[Id]) -> Option<bool> {
        let TwoTerms { words, sieve, completions } = self.shared;
        let &[whole, first, second] = candidate else { return None };
        let word = |id: Id| words[id as usize].as_ref();
        let [longer, shorter] = if word(first)?.len < word(second)?.len { [second, first] } else { [first, second] };
        let sum = ShortSum { whole: word(whole)?, longer: word(longer)?, shorter: word(shorter)? };
        (sum.whole.len > 1 && sum.whole.len.wrapping_sub(sum.longer.len) <= 1).then_some(())?;

        // Neighbouring candidates differ only in the shorter term, so they share the columns above it.
        let head = (whole, longer, sum.shorter.len);
        let known = self.head.filter(|&(last, _)| last == head).map(|(_, is_possible)| is_possible);
        let is_possible = known.unwrap_or_else(|| sieve.narrow(sum, sum.shorter.len.into(), &mut self.domains));
        self.head = Some((head, is_possible));
        if !is_possible || sum.has_twins() || !sieve.narrow(sum, 0, &mut self.domains) {
            return Some(false);
        }
        Some(search::count(completions, Order::new(sum, &self.domains), &mut self.levels) == 1)
    }
}
