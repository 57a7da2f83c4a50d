//! A generator's settings, as they were given.

use std::ops::RangeInclusive;
use std::sync::Arc;

use verbal_explain::Grade;
use verbal_figure::{Classes, Rules, Settings};
use verbal_runtime::PuzzleBuilder;

use crate::error::{GenerateError, Result};
use crate::kind::Kind;
use crate::word_list::WordList;

const MAX_TERMS: usize = 1000;

/// The `kind`, `key` and `secret` are those of one `turn` of the rota.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is set on its own")]
pub(crate) struct Job {
    pub words: Arc<WordList>,
    pub has_theme: bool,
    /// The words have run out, and are to be ignored.
    pub in_cipher: bool,
    pub blanks: bool,
    pub beginner: bool,
    pub different_shapes: bool,
    /// If no two puzzles may have the same words, the fingerprints of the words of those that the user has already.
    pub known_words: Option<Vec<u64>>,
    pub limit: Option<u64>,
    pub turn: usize,
    pub rules: PuzzleBuilder,
    pub kind: Kind,
    pub terms: RangeInclusive<usize>,
    pub lengths: Option<RangeInclusive<usize>>,
    pub result: Option<String>,
    pub included: Vec<String>,
    pub excluded: Vec<String>,
    pub repeat: bool,
    pub doubly_true: bool,
    pub key: Option<String>,
    pub secret: Option<String>,
    pub grade: Option<Grade>,
    pub seed: Option<u64>,
    pub shard: Shard,
    pub threads: usize,
}

/// One part of a job, counting from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shard {
    pub part: u64,
    pub parts: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { part: 1, parts: 1 };

    /// Whether the candidate with this fingerprint falls to this part.
    pub fn has(self, fingerprint: u64) -> bool {
        fingerprint % self.parts == self.part - 1
    }
}

impl Job {
    pub fn new(words: WordList) -> Self {
        Self {
            words: words.into(),
            has_theme: false,
            in_cipher: false,
            blanks: false,
            beginner: false,
            different_shapes: false,
            known_words: None,
            limit: None,
            turn: 0,
            rules: PuzzleBuilder::default(),
            kind: Kind::Sum,
            terms: 2..=2,
            lengths: None,
            result: None,
            included: Vec::new(),
            excluded: Vec::new(),
            repeat: false,
            doubly_true: false,
            key: None,
            secret: None,
            grade: None,
            seed: None,
            shard: Shard::WHOLE,
            threads: 1,
        }
    }

    /// Refuses settings that make no sense.
    pub fn check(&self) -> Result<()> {
        let (fewest, most) = self.terms.clone().into_inner();
        let Shard { part, parts } = self.shard;
        let fault = if fewest < 2 || fewest > most || most > MAX_TERMS {
            format!("the terms must be a range within 2..{MAX_TERMS}, not {fewest}..{most}")
        } else if most > 2 && !self.kind.is_plain() {
            format!("only a sum, a difference or a product can have more terms, not a {}", self.kind.noun())
        } else if !(1..=parts).contains(&part) {
            format!("there is no shard {part}/{parts}; they run from 1/N to N/N")
        } else if let Some(lengths) = self.lengths.as_ref().filter(|range| range.is_empty() || *range.end() == 0) {
            format!("no word has a length in {}..{}; write a range such as 3..6", lengths.start(), lengths.end())
        } else if self.blanks && self.needs_words() {
            "a puzzle with blanks has no words, so it cannot include one, have one as its result, or be doubly true"
                .into()
        } else {
            return Ok(());
        };
        Err(GenerateError(fault))
    }

    /// The rules that each puzzle is printed with.
    pub fn resolved_rules(&self) -> Result<Rules> {
        let settings = verbal_runtime::settings_of(&self.rules).map_err(|error| error.message().into());
        let rules = settings.and_then(Settings::resolve).map_err(GenerateError)?;
        if rules.classes != Classes::default() {
            return Err(GenerateError("the words of a new puzzle are made of letters; drop the rule `classes`".into()));
        }
        if !rules.blank.is_empty() {
            return Err(GenerateError("the words of a new puzzle are made of letters; drop the rule `blank`".into()));
        }
        let spells = self.key.is_some() || self.secret.is_some() || rules.key.is_some() || !rules.decode.is_empty();
        if self.blanks && spells {
            return Err(GenerateError("a puzzle with blanks has no letters to spell a key or a secret".into()));
        }
        if self.blanks && rules.base > 10 {
            return Err(GenerateError("a puzzle with blanks prints its digits, so its base is at most 10".into()));
        }
        Ok(Rules { solutions: None, literal: false, ..rules })
    }

    /// Whether the puzzles are made of random numbers: they have blanks, or there are no words and they can do without.
    pub fn is_from_numbers(&self) -> bool {
        let can_do_without = !self.needs_words() && (self.kind == Kind::Grid || self.key.is_some());
        self.blanks || self.in_cipher || self.words.entries.is_empty() && can_do_without
    }

    /// Whether puzzles in cipher may make up the number, if its words give too few.
    pub fn may_pad(&self) -> bool {
        self.beginner && self.has_theme && !self.needs_words() && !self.is_from_numbers()
    }

    /// Whether it keeps only the simplest sums, as beginners' puzzles can where a theme has plenty to spare.
    pub fn wants_the_simplest(&self) -> bool {
        let asks_for_more = self.needs_words() || self.key.is_some() || self.secret.is_some() || self.is_above_easy();
        self.beginner && self.has_theme && matches!(self.kind, Kind::Sum | Kind::Difference) && !asks_for_more
    }

    /// Whether it asks for a harder grade than beginners get anyway.
    pub fn is_above_easy(&self) -> bool {
        self.grade > Some(Grade::Easy)
    }

    /// Whether the candidates come in random order.
    pub fn is_random(&self) -> bool {
        self.seed.is_some() || self.is_from_numbers()
    }

    /// Turns draw differently, or two keys would spell the same numbers.
    pub fn seed_of_its_turn(&self) -> u64 {
        self.seed.unwrap_or_default() ^ (self.turn as u64).reverse_bits()
    }

    fn needs_words(&self) -> bool {
        self.result.is_some() || !self.included.is_empty() || self.doubly_true
    }

    /// How many terms a candidate has, beside its whole.
    pub fn term_counts(&self) -> RangeInclusive<usize> {
        if self.kind == Kind::Root { 1..=1 } else { self.terms.clone() }
    }

    pub fn allows_length(&self, length: usize) -> bool {
        self.lengths.as_ref().is_none_or(|lengths| lengths.contains(&length))
    }
}
