//! Choices of words that are worth solving.
//!
//! A *candidate* is a whole and then the terms that come to it: a sum and its addends, a product and its factors, a
//! dividend with its divisor and quotient, or a number and its root. Where one term is the result or the multiplier,
//! it is the last. So `SEND + MORE = MONEY` comes of the candidate `MONEY, SEND, MORE`.

use crate::lexicon::{Id, Lexicon};

/// What a source of candidates is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    /// About how many.
    pub count: usize,
    /// Each that a shuffle draws is to be the smallest of this many. It is 1 for a fair draw.
    pub contenders: usize,
}

/// How far a source of candidates has come.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    /// The number of terms at hand, or the fewest while candidates are drawn at random.
    pub terms: usize,
    /// Roughly the share of those candidates that has been proposed, from 0 to 1.
    pub share: f64,
}

/// Candidates, in order.
#[derive(Default)]
pub(crate) struct Candidates {
    words: Vec<Id>,
    ends: Vec<usize>,
}

impl Candidates {
    #[inline]
    pub fn push(&mut self, candidate: &[Id]) {
        // A call to copy three words costs more than the words do.
        for &id in candidate {
            self.words.push(id);
        }
        self.ends.push(self.words.len());
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn get(&self, at: usize) -> &[Id] {
        &self.words[at.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[at]]
    }
}

/// `candidate` with the terms whose order does not matter in the order of the list.
pub(crate) fn in_list_order(lexicon: &Lexicon, candidate: &[Id]) -> Vec<Id> {
    let mut words = candidate.to_vec();
    words[1..candidate.len() - usize::from(lexicon.kind.singles_out_a_term())].sort_unstable();
    words
}

/// The different candidates that come of putting each term of `words` last.
pub(crate) fn arrangements(lexicon: &Lexicon, words: &[Id]) -> impl Iterator<Item = Vec<Id>> {
    let may_be_last = |&at: &usize| {
        !words[at + 1..].contains(&words[at]) && lexicon.last_term.is_none_or(|wanted| wanted == words[at])
    };
    (1..words.len()).rev().filter(may_be_last).map(|at| [&words[..at], &words[at + 1..], &words[at..=at]].concat())
}
