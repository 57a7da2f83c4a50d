//! The words of one job, each once, with what pruning and solving need to know of them.

use std::collections::HashMap;

use verbal_figure::{Operator, Rules, Zeros};
use verbal_syntax::{PlainWord, fold_case, printable};

use super::word_list::Entry;
use super::{GenerateError, Generator};

type Result<T> = std::result::Result<T, GenerateError>;

/// A word's place in the lexicon, which keeps the order of the list.
pub(super) type Id = u32;

pub(super) struct Lexicon {
    pub words: Vec<Spelling>,
    pub rules: Rules,
    pub operator: Operator,
    pub result: Option<Id>,
    pub included: Vec<Id>,
    /// How many words were left out, for a digit outside the base or for want of a value.
    pub unusable: usize,
}

pub(super) struct Spelling {
    pub word: PlainWord,
    /// Its value as spoken, or 0 where that does not matter.
    pub value: u64,
    /// A bit for each letter. Letters may share one, so the bits never count too many.
    pub letters: u64,
    /// The least and the most that it can stand for.
    pub range: (f64, f64),
    /// Each letter's number and weight, unless the word is long or has a printed digit.
    pub weights: Option<Vec<(u32, i64)>>,
    /// Its first letter, which comes first in `weights`, may not be 0.
    pub bars_zero: bool,
}

impl Lexicon {
    pub fn new(job: &Generator) -> Result<Self> {
        let rules = verbal_runtime::settings_of(&job.rules).map_err(|error| error.message().into());
        let rules = rules.and_then(verbal_figure::Settings::resolve).map_err(GenerateError)?;
        let rules = Rules { solutions: None, ..rules };
        let (result, included, excluded) = (named(&job.result)?, named(&job.included)?, named(&job.excluded)?);
        let all = || job.words.entries.iter().chain(&result).chain(&included);
        let folded = |entry: &Entry| -> String {
            entry.word.as_str().chars().map(|c| if rules.case_sensitive { c } else { fold_case(c) }).collect()
        };
        // The two small sigmas are different letters, but `ΟΔΟΣ` and `οδος` are still one word.
        let key = |entry: &Entry| if rules.case_sensitive { folded(entry) } else { folded(entry).replace('ς', "σ") };
        // A puzzle shows each letter in one case, so a list in mixed case would come out as `AlphA + betA`.
        let is_all_capitals = !all().any(|entry| entry.word.as_str().chars().any(char::is_lowercase));

        let mut values: HashMap<String, Option<u64>> = HashMap::new();
        for entry in all() {
            let known = values.entry(key(entry)).or_default();
            if let Some((a, b)) = known.zip(entry.value).filter(|(a, b)| a != b && job.doubly_true) {
                return Err(GenerateError(format!("`{}` is given two values, {a} and {b}", entry.word.as_str())));
            }
            *known = known.or(entry.value);
        }
        for entry in &excluded {
            values.remove(&key(entry));
        }

        let mut lexicon = Self {
            words: Vec::new(),
            rules: rules.clone(),
            operator: job.operator,
            result: None,
            included: Vec::new(),
            unusable: 0,
        };
        let (mut ids, mut alphabet) = (HashMap::new(), HashMap::new());
        for entry in all() {
            let key = key(entry);
            let Some(value) = values.remove(&key) else { continue };
            let letters = folded(entry);
            let word = PlainWord::new(&letters).filter(|_| !is_all_capitals).unwrap_or_else(|| entry.word.clone());
            let value = if job.doubly_true { value } else { Some(0) };
            if let Some(spelling) = value.and_then(|value| Spelling::new(word, &letters, value, &rules, &mut alphabet))
            {
                ids.insert(key, lexicon.words.len() as Id);
                lexicon.words.push(spelling);
            } else {
                lexicon.unusable += 1;
            }
        }
        let id = |entry: &Entry| {
            let is_excluded = excluded.iter().any(|other| key(other) == key(entry));
            ids.get(&key(entry)).copied().ok_or_else(|| unusable(entry, is_excluded, job.doubly_true))
        };
        lexicon.result = result.first().map(id).transpose()?;
        lexicon.included = included.iter().map(id).collect::<Result<_>>()?;
        lexicon.included.sort_unstable();
        lexicon.included.dedup();
        match (lexicon.words.is_empty(), job.doubly_true) {
            (true, true) => Err(GenerateError("no word has a value; write them as in `trois=3`".into())),
            (true, false) => Err(GenerateError("there are no words to make puzzles from".into())),
            _ => Ok(lexicon),
        }
    }

    pub fn word(&self, id: Id) -> &Spelling {
        &self.words[id as usize]
    }
}

fn named<'a>(words: impl IntoIterator<Item = &'a String>) -> Result<Vec<Entry>> {
    let no_word = |text: &str| GenerateError(format!("`{}` is not a word", printable(text)));
    words.into_iter().map(|text| Entry::parse(text).ok_or_else(|| no_word(text))).collect()
}

fn unusable(entry: &Entry, is_excluded: bool, needs_value: bool) -> GenerateError {
    let word = entry.word.as_str();
    GenerateError(if is_excluded {
        format!("`{word}` is both asked for and excluded")
    } else if needs_value && entry.value.is_none() {
        format!("`{word}` has no value; give it one, as in `trois=3`")
    } else {
        format!("`{word}` has a digit outside the base")
    })
}

impl Spelling {
    /// `key` is the word with each letter in one case. It is `None` for a word with a digit outside the base.
    fn new(word: PlainWord, key: &str, value: u64, rules: &Rules, alphabet: &mut HashMap<char, u32>) -> Option<Self> {
        let places = key.chars().count();
        let is_barred = rules.zeros == Zeros::None || rules.zeros == Zeros::Single && places > 1;
        let bars_zero = is_barred && !key.starts_with(|c: char| c.is_ascii_digit());
        // Short enough that the most terms there can be will not overflow a weight.
        let is_short = u64::from(rules.base).checked_pow(places as u32).is_some_and(|limit| limit < 1 << 52);
        let mut spelling =
            Self { word, value, letters: 0, range: (0.0, 0.0), weights: is_short.then(Vec::new), bars_zero };
        let base = f64::from(rules.base);
        for (place, c) in key.chars().enumerate() {
            let (lowest, highest) = if let Some(digit) = c.to_digit(10) {
                spelling.weights = None;
                (digit < rules.base.into()).then_some((digit.into(), digit.into()))?
            } else {
                let next = alphabet.len() as u32;
                spelling.add_letter(*alphabet.entry(c).or_insert(next), rules.base);
                (f64::from(place == 0 && bars_zero), base - 1.0)
            };
            spelling.range = (spelling.range.0 * base + lowest, spelling.range.1 * base + highest);
        }
        Some(spelling)
    }

    fn add_letter(&mut self, letter: u32, base: u8) {
        self.letters |= 1 << (letter % 64);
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
