//! The builder of a job.

use std::ops::RangeInclusive;

use verbal_explain::Grade;
use verbal_runtime::PuzzleBuilder;

use crate::error::GenerateError;
use crate::job::{Job, Shard};
use crate::kind::Kind;
use crate::stream::Puzzles;
use crate::word_list::WordList;

/// Which puzzles to set.
///
/// By default: every sum of two different words that equals a third, and has exactly one solution.
#[derive(Clone, Debug)]
#[must_use = "nothing is generated until `puzzles` is called"]
pub struct Generator(Job);

impl Generator {
    /// A generator with the default settings.
    ///
    /// The list may be empty for a [grid](Kind::Grid), or with a [`key`](Self::key). The puzzles are then random
    /// numbers in cipher.
    pub fn new(words: WordList) -> Self {
        Self(Job::new(words))
    }

    /// The rules under which a puzzle must have one solution.
    pub fn rules(self, rules: PuzzleBuilder) -> Self {
        Self(Job { rules, ..self.0 })
    }

    /// The figure to set. The words are its operands and its result, and its other rows are spelt in their letters.
    pub fn kind(self, kind: Kind) -> Self {
        Self(Job { kind, ..self.0 })
    }

    /// Whether the terms are multiplied, and not added: short for the [`kind`](Self::kind) `Product`, or else `Sum`.
    pub fn product(self, product: bool) -> Self {
        self.kind(if product { Kind::Product } else { Kind::Sum })
    }

    /// How many words there are on the left of a sum, a difference or a product, from 2 to 1,000.
    pub fn terms(self, terms: RangeInclusive<usize>) -> Self {
        Self(Job { terms, ..self.0 })
    }

    /// Takes only words of these lengths from the list. In cipher, the operands and the result have these lengths.
    pub fn length(self, lengths: RangeInclusive<usize>) -> Self {
        Self(Job { lengths: Some(lengths), ..self.0 })
    }

    /// The word on the right, or the quotient, or the root. It need not be in the list.
    pub fn result(self, word: &str) -> Self {
        Self(Job { result: Some(word.into()), ..self.0 })
    }

    /// Adds a word that every puzzle must have, on either side. It need not be in the list.
    pub fn include(mut self, word: &str) -> Self {
        self.0.included.push(word.into());
        self
    }

    /// Adds a word that no puzzle may have.
    pub fn exclude(mut self, word: &str) -> Self {
        self.0.excluded.push(word.into());
        self
    }

    /// Whether a term may recur.
    pub fn repeat(self, repeat: bool) -> Self {
        Self(Job { repeat, ..self.0 })
    }

    /// Whether a puzzle must also hold for the values of its words. Words without one are then left out.
    pub fn doubly_true(self, doubly_true: bool) -> Self {
        Self(Job { doubly_true, ..self.0 })
    }

    /// Has the digits, from 0 up, spell `phrase`, which has a different letter for each. Spaces and punctuation do not
    /// count. Each puzzle carries the rule `key`.
    pub fn key(self, phrase: &str) -> Self {
        Self(Job { key: Some(phrase.into()), ..self.0 })
    }

    /// Has each puzzle hold all the letters of `word`, and carry their digits in the rule `decode`.
    pub fn secret(self, word: &str) -> Self {
        Self(Job { secret: Some(word.into()), ..self.0 })
    }

    /// Keeps only the puzzles whose explanation has this grade.
    ///
    /// If the puzzles are [shuffled](Self::shuffle) or in cipher, those that are likeliest to have it come first. Such
    /// a job ends if none of the first 500 has it, and [`why_none`](Puzzles::why_none) then says what may help.
    pub fn difficulty(self, grade: Grade) -> Self {
        Self(Job { grade: Some(grade), ..self.0 })
    }

    /// Draws the words at random from all over the list, so that the first few puzzles are varied.
    ///
    /// The same seed gives the same puzzles. Left to run, it makes each choice of words once, as it does unshuffled.
    pub fn shuffle(self, seed: u64) -> Self {
        Self(Job { seed: Some(seed), ..self.0 })
    }

    /// Does only one `part`, counting from 1, of the job split into `parts`. The parts are even and disjoint.
    pub fn shard(self, part: u64, parts: u64) -> Self {
        Self(Job { shard: Shard { part, parts }, ..self.0 })
    }

    /// Shares the work among this many threads, or one for each core if 0. The puzzles and their order stay the same.
    /// Needs the feature `parallel`.
    #[cfg(feature = "parallel")]
    pub fn threads(self, threads: usize) -> Self {
        Self(Job { threads, ..self.0 })
    }

    /// The puzzles, found as they are asked for. Unless they are shuffled, those with fewer terms come first.
    ///
    /// # Errors
    ///
    /// If the settings make no sense, or the list has no word to use.
    pub fn puzzles(&self) -> Result<Puzzles, GenerateError> {
        self.0.check()?;
        Puzzles::new(&self.0)
    }
}
