//! Proposes every candidate, in a fixed order and in memory proportional to the list.
//!
//! For each whole in turn, it chooses the terms from the largest down, so each set of them is met once. That is a
//! search with one loop for each term. The loops are kept as a stack of choices, so that it can stop after any batch
//! and go on.

use std::ops::RangeInclusive;

use verbal_core::with_bit_instructions;

use crate::bounds::{Bounds, TermsSoFar};
use crate::candidates::{Candidates, Position, arrangements};
use crate::job::Shard;
use crate::lexicon::{Id, Lexicon};

/// The words to look at before pausing, so that a long barren stretch can still show progress.
const LOOKS_BEFORE_A_PAUSE: usize = 1 << 21;

/// The words that may be the next term, in the order of `by_size`.
struct Choice {
    before: TermsSoFar,
    words: Vec<Id>,
    next: usize,
}

pub(crate) struct Listing {
    /// The largest first, by value where that matters and otherwise by the most that it can stand for.
    by_size: Vec<Id>,
    /// For each word, the least that it or any before it in that order can stand for. These never rise along it.
    floors: Vec<f64>,
    /// Each word's letters, side by side for the sake of the cache.
    letters: Vec<u64>,
    /// The numbers of terms after the present one.
    later_terms: RangeInclusive<usize>,
    terms: usize,
    wholes: Vec<Id>,
    next_whole: usize,
    /// The whole, then the terms that every puzzle has, then one for each choice but the last.
    words: Vec<Id>,
    choices: Vec<Choice>,
    /// Whether some set of the present size may have room. If none has, no larger set has either.
    may_grow: bool,
    shard: Shard,
    /// The candidates of other shards before the next of this one's.
    to_skip: u64,
    /// The words that have been looked at for this batch.
    looks: usize,
}

impl Listing {
    /// Lists the candidates for each of `wholes` in turn. The shards take turns at them.
    pub fn new(lexicon: &Lexicon, terms: RangeInclusive<usize>, wholes: Vec<Id>, shard: Shard) -> Self {
        let mut by_size: Vec<Id> = lexicon.ids().collect();
        by_size.sort_by(|&a, &b| {
            let (a, b) = (lexicon.word(a), lexicon.word(b));
            b.value.cmp(&a.value).then(b.range.most.total_cmp(&a.range.most))
        });
        let mut floors = vec![0.0; by_size.len()];
        let mut floor = f64::INFINITY;
        for &id in &by_size {
            floor = floor.min(lexicon.word(id).range.least);
            floors[id as usize] = floor;
        }
        Self {
            by_size,
            floors,
            letters: lexicon.words.iter().map(|word| word.letters).collect(),
            later_terms: terms,
            terms: 0,
            next_whole: wholes.len(),
            wholes,
            words: Vec::new(),
            choices: Vec::new(),
            may_grow: true,
            shard,
            to_skip: shard.part - 1,
            looks: 0,
        }
    }

    pub fn position(&self) -> Position {
        let within = self.choices.first().map_or(1.0, |choice| choice.next as f64 / choice.words.len().max(1) as f64);
        let share = (self.next_whole as f64 - 1.0 + within) / self.wholes.len() as f64;
        Position { terms: self.terms, share: share.clamp(0.0, 1.0) }
    }

    /// About `wanted` more candidates, and perhaps none for now. It is `None` at the end.
    pub fn next_batch(&mut self, lexicon: &Lexicon, wanted: usize) -> Option<Candidates> {
        if self.choices.is_empty() && self.next_whole == self.wholes.len() {
            let has_enough_words = |&terms: &usize| self.may_grow && (lexicon.repeat || terms < self.by_size.len());
            self.terms = self.later_terms.next().filter(has_enough_words)?;
            self.next_whole = 0;
            self.may_grow = self.terms < lexicon.included.len();
        }
        let mut batch = Candidates::default();
        self.looks = 0;
        while batch.len() < wanted && self.looks < LOOKS_BEFORE_A_PAUSE {
            if self.choices.is_empty() {
                let Some(&whole) = self.wholes.get(self.next_whole) else { break };
                self.next_whole += 1;
                self.begin(lexicon, whole, &mut batch);
            } else if self.words.len() == self.terms {
                self.choose_last(lexicon, wanted, &mut batch);
            } else {
                self.choose(lexicon);
            }
        }
        Some(batch)
    }

    /// Starts on the candidates that come to `whole`.
    fn begin(&mut self, lexicon: &Lexicon, whole: Id, batch: &mut Candidates) {
        self.words = lexicon.opening(whole).collect();
        let bounds = Bounds::new(lexicon, whole);
        let so_far = bounds.of(&self.words[1..]);
        if self.words.len() > self.terms + 1 || !bounds.has_room(so_far) {
            return;
        }
        if self.words.len() <= self.terms {
            let is_free = |id: &Id| *id != whole && (lexicon.repeat || !self.words.contains(id));
            let free: Vec<Id> = self.by_size.iter().copied().filter(is_free).collect();
            self.looks += self.by_size.len();
            self.choices.push(self.fitting(&bounds, so_far, &free));
            return;
        }
        self.may_grow = true;
        if bounds.is_candidate(so_far) {
            self.offer(lexicon, batch);
        }
    }

    /// Takes the next word of the innermost choice, which more terms follow.
    fn choose(&mut self, lexicon: &Lexicon) {
        let Some(choice) = self.choices.last_mut() else { return };
        let Choice { before, next: at, .. } = *choice;
        let open = self.terms + 1 - self.words.len();
        let bounds = Bounds::new(lexicon, self.words[0]);
        choice.next += 1;
        self.looks += 1;
        let next = choice.words.get(at).copied().filter(|_| lexicon.repeat || at + open <= choice.words.len());
        // Later words are no larger, so if this one in every open place falls short then so does any choice from here.
        let Some(id) = next.filter(|&id| bounds.reaches(bounds.with(before, id, open))) else {
            self.may_grow |= next.is_some();
            self.choices.pop();
            self.words.pop();
            return;
        };
        let so_far = bounds.with(before, id, 1);
        self.words.push(id);
        // A word that had no room before has none now, so only this choice's words can follow.
        let later = &self.choices[self.choices.len() - 1].words[at + usize::from(!lexicon.repeat)..];
        // No word is less than its floor, and the floors fall, so those that are too long by them all come first.
        let later = &later[later.partition_point(|&id| bounds.is_too_long_with(so_far, self.floors[id as usize]))..];
        self.looks += later.len();
        self.choices.push(self.fitting(&bounds, so_far, later));
    }

    /// Completes candidates with the words of the innermost choice, until the batch is full.
    fn choose_last(&mut self, lexicon: &Lexicon, wanted: usize, batch: &mut Candidates) {
        let Some(mut choice) = self.choices.pop() else { return };
        let bounds = Bounds::new(lexicon, self.words[0]);
        self.may_grow |= !choice.words.is_empty();
        while let Some(&id) = choice.words.get(choice.next) {
            let so_far = bounds.with(choice.before, id, 1);
            if !bounds.reaches(so_far) {
                break;
            } else if batch.len() >= wanted {
                self.choices.push(choice);
                return;
            }
            choice.next += 1;
            if bounds.is_candidate(so_far) {
                self.words.push(id);
                self.offer(lexicon, batch);
                self.words.pop();
            }
        }
        self.looks += 1;
        self.words.pop();
    }

    /// The choice among those of `words` that have room after the terms `before`.
    fn fitting(&self, bounds: &Bounds<'_>, before: TermsSoFar, words: &[Id]) -> Choice {
        // Whether a word's letters fit is too hard to predict for a branch.
        let mut fitting = vec![0; words.len()];
        let len = with_bit_instructions(
            #[inline(always)]
            || {
                words.iter().fold(0, |len, &id| {
                    fitting[len] = id;
                    len + usize::from(bounds.has_room_for_letters(before, self.letters[id as usize]))
                })
            },
        );
        fitting.truncate(len);
        fitting.retain(|&id| bounds.is_small_enough(bounds.with(before, id, 1)));
        Choice { before, words: fitting, next: 0 }
    }

    /// Adds the words at hand to the batch, if it is this shard's turn.
    #[inline]
    fn offer(&mut self, lexicon: &Lexicon, batch: &mut Candidates) {
        if self.to_skip > 0 {
            self.to_skip -= 1;
            return;
        }
        self.to_skip = self.shard.parts - 1;
        if lexicon.kind.singles_out_a_term() {
            arrangements(lexicon, &self.words).for_each(|candidate| batch.push(&candidate));
        } else {
            batch.push(&self.words);
        }
    }
}
