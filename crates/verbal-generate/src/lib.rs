//! Makes puzzles with exactly one solution from a list of words.
//!
//! This crate is internal to [`verbal`](https://docs.rs/verbal), which has it as `verbal::generate`.
#![forbid(unsafe_code)]

mod candidates;
mod english;
mod judge;
mod lexicon;
mod stream;
mod word_list;

use std::ops::RangeInclusive;
use std::{error, fmt};

pub use stream::Puzzles;
use verbal_figure::Operator;
use verbal_runtime::PuzzleBuilder;
pub use word_list::WordList;

use self::lexicon::Lexicon;

const MAX_TERMS: usize = 1000;

/// Which puzzles to make from a list of words.
///
/// By default: every sum of two different words that equals a third, and has exactly one solution.
#[derive(Clone, Debug)]
#[must_use = "nothing is generated until `puzzles` is called"]
pub struct Generator {
    words: WordList,
    rules: PuzzleBuilder,
    terms: RangeInclusive<usize>,
    result: Option<String>,
    included: Vec<String>,
    excluded: Vec<String>,
    repeat: bool,
    operator: Operator,
    doubly_true: bool,
    shard: (u64, u64),
    threads: usize,
}

impl Generator {
    /// A generator with the default settings.
    pub fn new(words: WordList) -> Self {
        Self {
            words,
            rules: PuzzleBuilder::default(),
            terms: 2..=2,
            result: None,
            included: Vec::new(),
            excluded: Vec::new(),
            repeat: false,
            operator: Operator::Add,
            doubly_true: false,
            shard: (1, 1),
            threads: 1,
        }
    }

    /// The rules under which a puzzle must have one solution.
    pub fn rules(self, rules: PuzzleBuilder) -> Self {
        Self { rules, ..self }
    }

    /// How many words there are on the left, from 2 to 1,000.
    pub fn terms(self, terms: RangeInclusive<usize>) -> Self {
        Self { terms, ..self }
    }

    /// The word on the right. It need not be in the list.
    pub fn result(self, word: &str) -> Self {
        Self { result: Some(word.into()), ..self }
    }

    /// Adds a word that every puzzle must have, on either side. It need not be in the list.
    pub fn include(mut self, word: &str) -> Self {
        self.included.push(word.into());
        self
    }

    /// Adds a word that no puzzle may have.
    pub fn exclude(mut self, word: &str) -> Self {
        self.excluded.push(word.into());
        self
    }

    /// Whether a term may recur.
    pub fn repeat(self, repeat: bool) -> Self {
        Self { repeat, ..self }
    }

    /// Whether the terms are multiplied, and not added.
    pub fn product(self, product: bool) -> Self {
        Self { operator: if product { Operator::Mul } else { Operator::Add }, ..self }
    }

    /// Whether a puzzle must also hold for the values of its words. Words without one are then left out.
    pub fn doubly_true(self, doubly_true: bool) -> Self {
        Self { doubly_true, ..self }
    }

    /// Does only one `part`, counting from 1, of the job split into `parts`. The parts are even and disjoint.
    pub fn shard(self, part: u64, parts: u64) -> Self {
        Self { shard: (part, parts), ..self }
    }

    /// Shares the work among this many threads, or one for each core if 0. The puzzles and their order stay the same.
    /// Needs the feature `parallel`.
    #[cfg(feature = "parallel")]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The puzzles, found as they are asked for. Those with fewer terms come first.
    ///
    /// # Errors
    ///
    /// If the settings make no sense, or the list has no word to use.
    pub fn puzzles(&self) -> Result<Puzzles, GenerateError> {
        let ((fewest, most), (part, parts)) = (self.terms.clone().into_inner(), self.shard);
        if fewest < 2 || fewest > most || most > MAX_TERMS {
            return Err(GenerateError(format!(
                "the terms must be a range within 2..{MAX_TERMS}, not {fewest}..{most}"
            )));
        }
        if !(1..=parts).contains(&part) {
            return Err(GenerateError(format!("there is no shard {part}/{parts}; they run from 1/N to N/N")));
        }
        Ok(Puzzles::new(Lexicon::new(self)?, self))
    }
}

/// Settings that make no sense, or a list with no word to use. It displays the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenerateError(String);

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for GenerateError {}
