//! Lists the sets of words that are worth solving, pruned by their letters, their lengths and their values.

use std::ops::RangeInclusive;

use verbal_figure::Operator;

use super::Generator;
use super::lexicon::{Id, Lexicon, Spelling};

/// Covers the rounding of the ranges.
const SLACK: f64 = 1.0 + 1e-9;
/// The words to look at before pausing, so that a long barren stretch can still show progress.
const PATIENCE: usize = 1 << 22;

/// The result and then the terms of each of some candidates, which all have as many terms.
#[derive(Default)]
pub(super) struct CandidateList {
    pub words: Vec<Id>,
    pub terms: usize,
}

/// Some terms, taken together.
#[derive(Clone, Copy)]
struct Side {
    /// Theirs and the result's.
    letters: u64,
    range: (f64, f64),
    value: u128,
}

/// The words that may be the next term.
struct Choice {
    before: Side,
    words: Vec<Id>,
    next: usize,
}

pub(super) struct Candidates {
    /// The largest first, by value where that matters and otherwise by length.
    by_size: Vec<Id>,
    /// For each word, the least that it or any before it in that order can stand for.
    floors: Vec<f64>,
    /// The numbers of terms after the present one.
    later_terms: RangeInclusive<usize>,
    terms: usize,
    results: Vec<Id>,
    next_result: usize,
    /// The result, then the terms that every puzzle has, then one for each choice but the last.
    words: Vec<Id>,
    choices: Vec<Choice>,
    /// Whether any set of the present size might grow into a larger candidate.
    may_grow: bool,
    repeat: bool,
    by_value: bool,
    shard: (u64, u64),
    listed: u64,
    looks: usize,
}

impl Candidates {
    pub fn new(lexicon: &Lexicon, job: &Generator) -> Self {
        let all = 0..lexicon.words.len() as Id;
        let mut by_size: Vec<Id> = all.clone().collect();
        by_size.sort_by(|&a, &b| {
            let (a, b) = (lexicon.word(a), lexicon.word(b));
            b.value.cmp(&a.value).then(b.range.1.total_cmp(&a.range.1))
        });
        let (mut floors, mut floor) = (vec![0.0; by_size.len()], f64::INFINITY);
        for &id in &by_size {
            floor = floor.min(lexicon.word(id).range.0);
            floors[id as usize] = floor;
        }
        let results: Vec<Id> = lexicon.result.map_or_else(|| all.collect(), |result| vec![result]);
        Self {
            by_size,
            floors,
            later_terms: job.terms.clone(),
            terms: 0,
            next_result: results.len(),
            results,
            words: Vec::new(),
            choices: Vec::new(),
            may_grow: true,
            repeat: job.repeat,
            by_value: job.doubly_true,
            shard: job.shard,
            listed: 0,
            looks: 0,
        }
    }

    /// The number of terms at hand, and roughly the share of those candidates that has been listed.
    pub fn position(&self) -> (usize, f64) {
        let within = self.choices.first().map_or(1.0, |choice| choice.next as f64 / choice.words.len().max(1) as f64);
        (self.terms, ((self.next_result as f64 - 1.0 + within) / self.results.len() as f64).clamp(0.0, 1.0))
    }

    /// Up to `wanted` more candidates, and perhaps none for now. It is `None` at the end.
    pub fn next_batch(&mut self, lexicon: &Lexicon, wanted: usize) -> Option<CandidateList> {
        if self.choices.is_empty() && self.next_result == self.results.len() {
            let has_enough_words = |&terms: &usize| self.may_grow && (self.repeat || terms < self.by_size.len());
            self.terms = self.later_terms.next().filter(has_enough_words)?;
            (self.next_result, self.may_grow) = (0, self.terms < lexicon.included.len());
        }
        let mut batch = CandidateList { words: Vec::new(), terms: self.terms };
        self.looks = 0;
        while batch.words.len() < wanted * (self.terms + 1) && self.looks < PATIENCE {
            if !self.choices.is_empty() {
                self.choose(lexicon, &mut batch);
            } else if let Some(&result) = self.results.get(self.next_result) {
                self.next_result += 1;
                self.begin(lexicon, result, &mut batch);
            } else {
                break;
            }
        }
        Some(batch)
    }

    fn begin(&mut self, lexicon: &Lexicon, result: Id, batch: &mut CandidateList) {
        let neutral = u8::from(lexicon.operator == Operator::Mul);
        let empty = Side {
            letters: lexicon.word(result).letters,
            range: (neutral.into(), neutral.into()),
            value: neutral.into(),
        };
        self.words = [result].into_iter().chain(lexicon.included.iter().copied().filter(|&id| id != result)).collect();
        let side = self.words[1..].iter().fold(empty, |side, &id| side.with(lexicon.word(id), 1, lexicon.operator));
        if self.words.len() > self.terms + 1 || !self.has_room(lexicon, side) {
            return;
        }
        if self.words.len() == self.terms + 1 {
            self.may_grow = true;
            return self.offer(lexicon, side, batch);
        }
        let is_free = |id: &Id| *id != result && (self.repeat || !self.words.contains(id));
        let words = self.fitting(lexicon, side, self.by_size.iter().copied().filter(is_free));
        self.looks += self.by_size.len();
        self.choices.push(Choice { before: side, words, next: 0 });
    }

    /// Takes the next word of the innermost choice.
    fn choose(&mut self, lexicon: &Lexicon, batch: &mut CandidateList) {
        let Some(choice) = self.choices.last_mut() else { return };
        let (before, at, open) = (choice.before, choice.next, self.terms + 1 - self.words.len());
        choice.next += 1;
        self.looks += 1;
        let next = choice.words.get(at).copied().filter(|_| self.repeat || at + open <= choice.words.len());
        // Later words are no larger, so if this one cannot reach the result then none can.
        let reaches = |&id: &Id| self.reaches(lexicon, before.with(lexicon.word(id), open, lexicon.operator));
        let Some(id) = next.filter(reaches) else {
            self.may_grow |= next.is_some();
            self.choices.pop();
            self.words.pop();
            return;
        };
        let side = before.with(lexicon.word(id), 1, lexicon.operator);
        self.words.push(id);
        if open == 1 {
            self.may_grow = true;
            self.offer(lexicon, side, batch);
            self.words.pop();
        } else {
            let later = &self.choices[self.choices.len() - 1].words[at + usize::from(!self.repeat)..];
            let least_with = |id: Id| match lexicon.operator {
                Operator::Add => side.range.0 + self.floors[id as usize],
                _ => side.range.0 * self.floors[id as usize],
            };
            let later = &later[later.partition_point(|&id| self.is_too_long(lexicon, least_with(id)))..];
            self.looks += later.len();
            self.choices.push(Choice {
                before: side,
                words: self.fitting(lexicon, side, later.iter().copied()),
                next: 0,
            });
        }
    }

    fn fitting(&self, lexicon: &Lexicon, side: Side, words: impl Iterator<Item = Id>) -> Vec<Id> {
        words.filter(|&id| self.has_room(lexicon, side.with(lexicon.word(id), 1, lexicon.operator))).collect()
    }

    /// Whether `side` has few enough letters and is small enough, as it must be whatever terms follow.
    #[inline]
    fn has_room(&self, lexicon: &Lexicon, side: Side) -> bool {
        let (result, rules) = (lexicon.word(self.words[0]), &lexicon.rules);
        let is_sum = lexicon.operator == Operator::Add;
        let is_too_long = self.is_too_long(lexicon, side.range.0);
        let is_too_much = side.value > result.value.into() && (is_sum || result.value > 0);
        !(is_too_long || is_too_much || rules.distinct && side.letters.count_ones() > rules.digits.count_ones())
    }

    #[inline]
    fn is_too_long(&self, lexicon: &Lexicon, least: f64) -> bool {
        let result = lexicon.word(self.words[0]);
        // A product that may be 0 can be brought down by a later factor.
        least > result.range.1 * SLACK && (lexicon.operator == Operator::Add || result.range.0 > 0.0)
    }

    fn reaches(&self, lexicon: &Lexicon, side: Side) -> bool {
        let result = lexicon.word(self.words[0]);
        if self.by_value { side.value >= result.value.into() } else { side.may_be_as_long_as(result) }
    }

    fn offer(&mut self, lexicon: &Lexicon, side: Side, batch: &mut CandidateList) {
        let result = lexicon.word(self.words[0]);
        if side.value == result.value.into() && side.may_be_as_long_as(result) {
            if self.listed % self.shard.1 == self.shard.0 - 1 {
                batch.words.extend(&self.words);
            }
            self.listed += 1;
        }
    }
}

impl Side {
    /// With `word` taken `times` more times.
    #[inline]
    fn with(self, word: &Spelling, times: usize, operator: Operator) -> Self {
        let (letters, (least, most), value) = (self.letters | word.letters, word.range, u128::from(word.value));
        if operator == Operator::Add {
            let range = (self.range.0 + least * times as f64, self.range.1 + most * times as f64);
            Self { letters, range, value: self.value + value * times as u128 }
        } else {
            let range = (self.range.0 * least.powi(times as i32), self.range.1 * most.powi(times as i32));
            Self { letters, range, value: self.value.saturating_mul(value.saturating_pow(times as u32)) }
        }
    }

    fn may_be_as_long_as(self, result: &Spelling) -> bool {
        self.range.1 * SLACK >= result.range.0
    }
}
