//! The builder of a job.

use std::ops::RangeInclusive;
use std::sync::Arc;

use verbal_explain::Grade;
use verbal_runtime::PuzzleBuilder;

use crate::error::GenerateError;
use crate::job::{Job, Shard};
use crate::kind::Kind;
use crate::puzzles::Puzzles;
use crate::repeats;
use crate::rota::Rota;
use crate::theme::Theme;
use crate::word_list::WordList;

/// Which puzzles to set.
///
/// By default: every sum of two different words that equals a third, and has exactly one solution.
#[derive(Clone, Debug)]
#[must_use = "nothing is generated until `puzzles` is called"]
pub struct Generator {
    job: Job,
    rota: Rota,
}

impl Generator {
    /// A generator with the default settings.
    ///
    /// The list may be empty with a [`theme`](Self::theme) or [`blanks`](Self::blanks). It may also be for a
    /// [grid](Kind::Grid) or with a [`key`](Self::key), and the puzzles are then random numbers in cipher.
    pub fn new(words: WordList) -> Self {
        Self { job: Job::new(words), rota: Rota::default() }
    }

    /// Adds the words of a theme to the list.
    pub fn theme(mut self, theme: Theme) -> Self {
        Arc::make_mut(&mut self.job.words).extend(theme.words());
        self.job.has_theme = true;
        self
    }

    /// Whether to keep only puzzles whose every step reads one column or one row, with no cases. They are also easy,
    /// unless another [`difficulty`](Self::difficulty) is asked for.
    ///
    /// Of the sums of a [`theme`](Self::theme) it takes only the simplest, and no two that share two words. If a theme
    /// gives too few puzzles, others in cipher make up the [`limit`](Self::limit), or a dozen if there is none.
    pub fn beginner(self, beginner: bool) -> Self {
        Self { job: Job { beginner, ..self.job }, ..self }
    }

    /// Whether digits are hidden instead of lettered, as in `?7 + 2? = 63`. Any words are then ignored.
    ///
    /// No further digit of such a puzzle can be hidden, without a second solution or a harder grade than was asked for.
    pub fn blanks(self, blanks: bool) -> Self {
        Self { job: Job { blanks, ..self.job }, ..self }
    }

    /// The rules under which a puzzle must have one solution.
    pub fn rules(self, rules: PuzzleBuilder) -> Self {
        Self { job: Job { rules, ..self.job }, ..self }
    }

    /// The figure to set. The words are its operands and its result, and its other rows are spelt in their letters.
    pub fn kind(self, kind: Kind) -> Self {
        self.kinds([kind])
    }

    /// Several figures, which take turns. One that runs out of puzzles drops out.
    pub fn kinds(mut self, kinds: impl IntoIterator<Item = Kind>) -> Self {
        self.rota.kinds = kinds.into_iter().collect();
        self
    }

    /// Whether the terms are multiplied, and not added: short for the [`kind`](Self::kind) `Product`, or else `Sum`.
    pub fn product(self, product: bool) -> Self {
        self.kind(if product { Kind::Product } else { Kind::Sum })
    }

    /// How many words there are on the left of a sum, a difference or a product, from 2 to 1,000.
    pub fn terms(self, terms: RangeInclusive<usize>) -> Self {
        Self { job: Job { terms, ..self.job }, ..self }
    }

    /// Takes only words of these lengths from the list. In cipher, the operands and the result have these lengths.
    pub fn length(self, lengths: RangeInclusive<usize>) -> Self {
        Self { job: Job { lengths: Some(lengths), ..self.job }, ..self }
    }

    /// The word on the right, or the quotient, or the root. It need not be in the list.
    pub fn result(self, word: &str) -> Self {
        Self { job: Job { result: Some(word.into()), ..self.job }, ..self }
    }

    /// Adds a word that every puzzle must have, on either side. It need not be in the list.
    pub fn include(mut self, word: &str) -> Self {
        self.job.included.push(word.into());
        self
    }

    /// Adds a word that no puzzle may have.
    pub fn exclude(mut self, word: &str) -> Self {
        self.job.excluded.push(word.into());
        self
    }

    /// Whether a term may recur.
    pub fn repeat(self, repeat: bool) -> Self {
        Self { job: Job { repeat, ..self.job }, ..self }
    }

    /// Whether a puzzle must also hold for the values of its words. Words without one are then left out.
    pub fn doubly_true(self, doubly_true: bool) -> Self {
        Self { job: Job { doubly_true, ..self.job }, ..self }
    }

    /// Has the digits, from 0 up, spell `phrase`, which has a different letter for each. Spaces and punctuation do not
    /// count. Each puzzle carries the rule `key`.
    pub fn key(self, phrase: &str) -> Self {
        self.keys([phrase])
    }

    /// A [`key`](Self::key) for each puzzle in turn, so that solving one does not answer the next.
    pub fn keys(mut self, phrases: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.rota.keys = phrases.into_iter().map(|phrase| phrase.as_ref().into()).collect();
        self
    }

    /// Has each puzzle hold all the letters of `word`, and carry their digits in the rule `decode`.
    pub fn secret(self, word: &str) -> Self {
        self.secrets([word])
    }

    /// A [`secret`](Self::secret) for each puzzle in turn.
    pub fn secrets(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.rota.secrets = words.into_iter().map(|word| word.as_ref().into()).collect();
        self
    }

    /// Keeps only the puzzles whose explanation has this grade.
    ///
    /// If the puzzles are [shuffled](Self::shuffle) or in cipher, those that are likeliest to have it come first. Such
    /// a job ends if none of the first 500 has it, and [`why_none`](Puzzles::why_none) then says what may help.
    pub fn difficulty(self, grade: Grade) -> Self {
        Self { job: Job { grade: Some(grade), ..self.job }, ..self }
    }

    /// Draws the words at random from all over the list, so that the first few puzzles are varied.
    ///
    /// The same seed gives the same puzzles. Left to run, it makes each choice of words once, as it does unshuffled.
    pub fn shuffle(self, seed: u64) -> Self {
        Self { job: Job { seed: Some(seed), ..self.job }, ..self }
    }

    /// Whether to leave out a puzzle that is an earlier one but for its letters' names and its terms' order.
    ///
    /// That holds across [shards](Self::shard) too, if all of them ask for it. It takes up to 32 bytes for each puzzle,
    /// and twice that in cipher or with blanks.
    pub fn different_shapes(self, different_shapes: bool) -> Self {
        Self { job: Job { different_shapes, ..self.job }, ..self }
    }

    /// Leaves out a puzzle that has the same words as one of these, which are given as they print, or as an earlier one
    /// of its own. Order, case and signs do not count: `SIX - TWO = ONE` is no news after `one + two = six`.
    pub fn unlike(self, puzzles: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let known_words = puzzles.into_iter().map(|text| repeats::of_words(text.as_ref())).collect();
        Self { job: Job { known_words: Some(known_words), ..self.job }, ..self }
    }

    /// Stops after this many puzzles.
    pub fn limit(self, puzzles: u64) -> Self {
        Self { job: Job { limit: Some(puzzles), ..self.job }, ..self }
    }

    /// Does only one `part`, counting from 1, of the job split into `parts`. The parts are even and disjoint.
    pub fn shard(self, part: u64, parts: u64) -> Self {
        Self { job: Job { shard: Shard { part, parts }, ..self.job }, ..self }
    }

    /// Shares the work among this many threads, or one for each core if 0. The puzzles and their order stay the same.
    /// Needs the feature `parallel`.
    #[cfg(feature = "parallel")]
    pub fn threads(self, threads: usize) -> Self {
        Self { job: Job { threads, ..self.job }, ..self }
    }

    /// The puzzles, found as they are asked for. Unless they are shuffled, those with fewer terms come first.
    ///
    /// # Errors
    ///
    /// If the settings make no sense, or the list has no word to use.
    pub fn puzzles(&self) -> Result<Puzzles, GenerateError> {
        Puzzles::new(&self.job, &self.rota)
    }
}
