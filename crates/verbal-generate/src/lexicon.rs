//! Prepares the words of one job: each once, with what pruning and solving need to know of it.
//!
//! In base 10, `TOOT` has two letters, lies between 1,000 and 9,999, and weighs `T` at 1,001 and `O` at 110.

use std::collections::HashMap;

use verbal_figure::{Rules, Zeros};
use verbal_syntax::{PlainWord, fold_case, printable};

use crate::error::{GenerateError, Result};
use crate::examiner::Examiner;
use crate::job::Job;
use crate::kind::Kind;
use crate::phrase::Phrase;
use crate::theme::Theme;
use crate::word_list::Entry;

/// A word's place in the lexicon, which keeps the order of the list.
pub(crate) type Id = u32;

pub(crate) struct Lexicon {
    pub words: Vec<Spelling>,
    pub rules: Rules,
    /// The same, except that the school method has no use for a word that starts with 0.
    pub word_rules: Rules,
    pub kind: Kind,
    pub repeat: bool,
    /// Whether a puzzle must also hold for the values of its words.
    pub by_value: bool,
    /// Whether only the simplest sums are wanted.
    pub wants_the_simplest: bool,
    /// The word that the terms must come to.
    pub whole: Option<Id>,
    /// The term that must come last. It is also among the included.
    pub last_term: Option<Id>,
    pub included: Vec<Id>,
    /// The bits of the secret's letters.
    pub secret: u64,
    /// How many words were left out, for a digit outside the base or for want of a value.
    pub unusable: usize,
}

pub(crate) struct Spelling {
    pub word: PlainWord,
    /// Its value as spoken, or 0 where that does not matter.
    pub value: u64,
    /// A bit for each letter. Letters may share one, so the bits never count too many.
    pub letters: u64,
    /// The bit of the letter that it starts with, if it starts with one.
    pub first_letter: u64,
    pub places: usize,
    pub range: Extent,
    /// Each letter's number and weight, unless the word is long or has a printed digit.
    pub weights: Option<Vec<(u32, i64)>>,
    /// Its first letter, which comes first in `weights`, may not be 0.
    pub bars_zero: bool,
}

/// The least and the most that a word, or several together, can stand for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub least: f64,
    pub most: f64,
}

/// Numbers the letters in the order in which they are met.
#[derive(Default)]
struct LetterNumbers(HashMap<char, u32>);

impl Lexicon {
    pub fn new(job: &Job, Examiner { rules, key, secret, .. }: &Examiner) -> Result<Self> {
        let result = named(&job.result)?;
        let included = named(&job.included)?;
        let excluded = named(&job.excluded)?;
        let is_in_key = |c: char| c.is_ascii_digit() || key.as_ref().is_none_or(|key| key.position(c).is_some());
        let suits = |entry: &&Entry| {
            job.allows_length(entry.word.as_str().chars().count()) && entry.word.as_str().chars().all(is_in_key)
        };
        let all = || job.words.entries.iter().filter(suits).chain(&result).chain(&included);
        let fold = |c: char| if rules.case_sensitive { c } else { fold_case(c) };
        let folded = |entry: &Entry| -> String { entry.word.as_str().chars().map(fold).collect() };
        // The two small sigmas are different letters, but `ΟΔΟΣ` and `οδος` are still one word.
        let name = |entry: &Entry| if rules.case_sensitive { folded(entry) } else { folded(entry).replace('ς', "σ") };
        // A puzzle shows each letter in one case, so a list in mixed case would come out as `AlphA + betA`.
        let is_all_capitals = !all().any(|entry| entry.word.as_str().chars().any(char::is_lowercase));

        let zeros = if rules.zeros == Zeros::Any && !job.kind.is_plain() { Zeros::Single } else { rules.zeros };
        let word_rules = Rules { zeros, ..rules.clone() };

        let mut values: HashMap<String, Option<u64>> = HashMap::new();
        for entry in all() {
            let known = values.entry(name(entry)).or_default();
            if let Some((a, b)) = known.zip(entry.value).filter(|(a, b)| a != b && job.doubly_true) {
                return Err(GenerateError(format!("`{}` is given two values, {a} and {b}", entry.word.as_str())));
            }
            *known = known.or(entry.value);
        }
        for entry in &excluded {
            values.remove(&name(entry));
        }

        let mut words = Vec::new();
        let mut ids = HashMap::new();
        let mut numbers = LetterNumbers::default();
        let mut unusable = 0;
        for entry in all() {
            let name = name(entry);
            let Some(value) = values.remove(&name) else { continue };
            let letters = folded(entry);
            let word = PlainWord::new(&letters).filter(|_| !is_all_capitals).unwrap_or_else(|| entry.word.clone());
            let value = if job.doubly_true { value } else { Some(0) };
            if let Some(spelling) =
                value.and_then(|value| Spelling::new(word, &letters, value, &word_rules, &mut numbers))
            {
                ids.insert(name, words.len() as Id);
                words.push(spelling);
            } else {
                unusable += 1;
            }
        }
        let id = |entry: &Entry| {
            let is_excluded = excluded.iter().any(|other| name(other) == name(entry));
            ids.get(&name(entry)).copied().ok_or_else(|| not_usable(entry, is_excluded, job.doubly_true))
        };
        let result = result.first().map(id).transpose()?;
        let (whole, last_term) = if job.kind.is_inverse() { (None, result) } else { (result, None) };
        let mut included = included.iter().map(id).chain(last_term.map(Ok)).collect::<Result<Vec<_>>>()?;
        included.sort_unstable();
        included.dedup();
        if words.is_empty() {
            return Err(no_words(job, unusable));
        }
        let secret = secret.iter().flat_map(Phrase::letters);
        let secret = secret.fold(0, |bits, letter| bits | bit(numbers.number(fold(letter))));
        Ok(Self {
            words,
            rules: rules.clone(),
            word_rules,
            kind: job.kind,
            repeat: job.repeat,
            by_value: job.doubly_true,
            wants_the_simplest: job.wants_the_simplest(),
            whole,
            last_term,
            included,
            secret,
            unusable,
        })
    }

    #[inline]
    pub fn word(&self, id: Id) -> &Spelling {
        &self.words[id as usize]
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.words.len() as Id
    }

    /// `whole`, and then the terms that every puzzle with it has.
    pub fn opening(&self, whole: Id) -> impl Iterator<Item = Id> {
        [whole].into_iter().chain(self.included.iter().copied().filter(move |&id| id != whole))
    }
}

/// Refuses the faults in a job's words that are plain without preparing them.
pub(crate) fn check(job: &Job) -> Result<()> {
    let asked_for = named(job.result.iter().chain(&job.included))?;
    named(&job.excluded)?;
    if asked_for.is_empty() && job.words.entries.is_empty() { Err(no_words(job, 0)) } else { Ok(()) }
}

fn named<'a>(words: impl IntoIterator<Item = &'a String>) -> Result<Vec<Entry>> {
    let no_word = |text: &str| GenerateError(format!("`{}` is not a word", printable(text)));
    words.into_iter().map(|text| Entry::parse(text).ok_or_else(|| no_word(text))).collect()
}

fn not_usable(entry: &Entry, is_excluded: bool, needs_value: bool) -> GenerateError {
    let word = entry.word.as_str();
    GenerateError(if is_excluded {
        format!("`{word}` is both asked for and excluded")
    } else if needs_value && entry.value.is_none() {
        format!("`{word}` has no value; give it one, as in `trois=3`")
    } else {
        format!("`{word}` has a digit outside the base")
    })
}

fn no_words(job: &Job, unusable: usize) -> GenerateError {
    let were_sifted = unusable == 0 && !job.words.entries.is_empty();
    GenerateError(match &job.lengths {
        _ if were_sifted && job.key.is_some() => {
            "no word is spelt with the key's letters; without a list, the puzzles are in cipher".into()
        }
        Some(lengths) if were_sifted => format!("no word has a length in {}..{}", lengths.start(), lengths.end()),
        _ if job.doubly_true => "no word has a value; write them as in `trois=3`".into(),
        _ => format!("there are no words to make puzzles from; give some, or choose a theme: {}", Theme::names()),
    })
}

fn bit(letter: u32) -> u64 {
    1 << (letter % 64)
}

impl LetterNumbers {
    fn number(&mut self, letter: char) -> u32 {
        let next = self.0.len() as u32;
        *self.0.entry(letter).or_insert(next)
    }
}

impl Spelling {
    /// `folded` is the word with each letter in one case. It is `None` for a word with a digit outside the base.
    fn new(word: PlainWord, folded: &str, value: u64, rules: &Rules, numbers: &mut LetterNumbers) -> Option<Self> {
        let places = folded.chars().count();
        let is_barred = rules.bars_zero(places);
        let bars_zero = is_barred && !folded.starts_with(|c: char| c.is_ascii_digit());
        // Short enough that the most terms there can be will not overflow a weight.
        let is_short = u64::from(rules.base).checked_pow(places as u32).is_some_and(|limit| limit < 1 << 52);
        let mut spelling = Self {
            word,
            value,
            letters: 0,
            first_letter: 0,
            places,
            range: Extent::default(),
            weights: is_short.then(Vec::new),
            bars_zero,
        };
        let base = f64::from(rules.base);
        for (place, c) in folded.chars().enumerate() {
            let (lowest, highest) = if let Some(digit) = c.to_digit(10) {
                spelling.weights = None;
                (digit < rules.base.into()).then_some((digit.into(), digit.into()))?
            } else {
                spelling.add_letter(numbers.number(c), rules.base);
                (f64::from(place == 0 && bars_zero), base - 1.0)
            };
            if place == 0 {
                spelling.first_letter = spelling.letters;
            }
            spelling.range.least = spelling.range.least * base + lowest;
            spelling.range.most = spelling.range.most * base + highest;
        }
        Some(spelling)
    }

    pub fn text(&self) -> &str {
        self.word.as_str()
    }

    fn add_letter(&mut self, letter: u32, base: u8) {
        self.letters |= bit(letter);
        let Some(weights) = &mut self.weights else { return };
        for (_, weight) in weights.iter_mut() {
            *weight *= i64::from(base);
        }
        match weights.iter_mut().find(|(known, _)| *known == letter) {
            Some((_, weight)) => *weight += 1,
            None => weights.push((letter, 1)),
        }
    }
}
