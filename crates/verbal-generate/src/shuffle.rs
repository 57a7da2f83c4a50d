//! Proposes every candidate once, starting with random ones from all over the list.
//!
//! It draws until it has no more memory for what it drew, or draws little that is new. Then it lists the rest.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use crate::bounds::Bounds;
use crate::candidates::{Candidates, Position, Request, arrangements, in_list_order};
use crate::job::Shard;
use crate::lexicon::{Id, Lexicon};
use crate::listing::Listing;
use crate::random::{self, Random, fingerprint};
use crate::steering;

/// The most words that the drawn candidates may have together. They take under 20 MB.
const MEMORY: usize = 600_000;
/// Drawing ends once it has given nothing new so many times in a row.
const MAX_MISSES: usize = 1 << 12;
/// The words that are tried for one place of a draw.
const TRIES: usize = 32;
/// The draws before pausing, so that a barren stretch can still show progress.
const DRAWS_BEFORE_A_PAUSE: usize = 1 << 14;

pub(crate) struct Shuffle {
    random: Random,
    terms: RangeInclusive<usize>,
    wholes: Vec<Id>,
    drawn: HashSet<Vec<Id>>,
    remembered: usize,
    misses: usize,
    rest: Listing,
    shard: Shard,
}

impl Shuffle {
    pub fn new(lexicon: &Lexicon, terms: RangeInclusive<usize>, mut wholes: Vec<Id>, shard: Shard, seed: u64) -> Self {
        let mut random = random::stream(seed, []);
        wholes.shuffle(&mut random);
        let rest = Listing::new(lexicon, terms.clone(), wholes.clone(), Shard::WHOLE);
        let (fewest, most) = terms.into_inner();
        let terms = fewest..=if lexicon.repeat { most } else { most.min(lexicon.words.len() - 1).max(fewest) };
        Self { random, terms, wholes, drawn: HashSet::new(), remembered: 0, misses: 0, rest, shard }
    }

    /// Nothing counts as done while it draws.
    pub fn position(&self) -> Position {
        if self.is_drawing() { Position { terms: *self.terms.start(), share: 0.0 } } else { self.rest.position() }
    }

    /// More candidates, and perhaps none for now. It is `None` at the end.
    pub fn next_batch(&mut self, lexicon: &Lexicon, request: Request) -> Option<Candidates> {
        let mut batch = Candidates::default();
        if !self.is_drawing() {
            let listed = self.rest.next_batch(lexicon, request.count)?;
            let listed = (0..listed.len()).map(|at| in_list_order(lexicon, listed.get(at)));
            listed
                .filter(|candidate| self.is_own(candidate) && !self.drawn.contains(candidate))
                .for_each(|new| batch.push(&new));
            return Some(batch);
        }
        for _ in 0..DRAWS_BEFORE_A_PAUSE / request.contenders {
            self.misses += request.contenders;
            if let Some(candidate) = self.draw_new(lexicon, request.contenders) {
                if self.is_own(&candidate) {
                    batch.push(&candidate);
                }
                self.misses = 0;
                self.remembered += candidate.len();
                self.drawn.insert(candidate);
            }
            if batch.len() == request.count || !self.is_drawing() {
                break;
            }
        }
        Some(batch)
    }

    fn is_drawing(&self) -> bool {
        self.misses < MAX_MISSES && self.remembered < MEMORY
    }

    /// The parts do not depend on the seed, so shards that were shuffled differently still fit together.
    fn is_own(&self, candidate: &[Id]) -> bool {
        self.shard.parts == 1 || self.shard.has(fingerprint(candidate.iter().copied()))
    }

    /// Of so many draws, the smallest new candidate.
    fn draw_new(&mut self, lexicon: &Lexicon, contenders: usize) -> Option<Vec<Id>> {
        let mut smallest: Option<(usize, Vec<Id>)> = None;
        for contender in 0..contenders {
            // A small product mostly has a term that starts as its whole does, which fair draws seldom give.
            let starts_alike = contender % 2 == 1;
            let Some(candidate) = self.draw(lexicon, starts_alike) else { continue };
            let size = steering::size(lexicon, &candidate);
            if smallest.as_ref().is_none_or(|(least, _)| size < *least) && !self.drawn.contains(&candidate) {
                smallest = Some((size, candidate));
            }
        }
        smallest.map(|(_, candidate)| candidate)
    }

    /// A random one of the candidates that a listing has, unless it comes to a dead end. With `starts_alike`, its
    /// first term starts with the same letter as its whole.
    fn draw(&mut self, lexicon: &Lexicon, starts_alike: bool) -> Option<Vec<Id>> {
        let whole = *self.wholes.choose(&mut self.random)?;
        let terms = self.random.random_range(self.terms.clone());
        let bounds = Bounds::new(lexicon, whole);
        let mut words: Vec<Id> = lexicon.opening(whole).collect();
        let mut so_far = bounds.of(&words[1..]);
        while words.len() <= terms {
            let first_letter = (starts_alike && words.len() == 1).then(|| lexicon.word(whole).first_letter);
            let has_the_letters = |&id: &Id| {
                let word = lexicon.word(id);
                first_letter.is_none_or(|letter| letter == word.first_letter)
                    && bounds.has_room_for_letters(so_far, word.letters)
            };
            let fits = |&id: &Id| {
                let so_far = bounds.with(so_far, id, 1);
                let is_free = id != whole && (lexicon.repeat || !words.contains(&id));
                bounds.has_room(so_far) && is_free && (words.len() < terms || bounds.is_candidate(so_far))
            };
            let id = (0..TRIES).map(|_| self.random.random_range(lexicon.ids())).filter(has_the_letters).find(fits)?;
            so_far = bounds.with(so_far, id, 1);
            words.push(id);
        }
        if words.len() != terms + 1 || !bounds.has_room(so_far) || !bounds.is_candidate(so_far) {
            return None;
        }
        if lexicon.kind.singles_out_a_term() {
            words = arrangements(lexicon, &words).choose(&mut self.random)?;
        }
        Some(in_list_order(lexicon, &words))
    }
}
