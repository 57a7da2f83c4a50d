//! Hands out the puzzles of each turn in order, up to the limit, and none twice.

use std::{fmt, iter::FusedIterator, vec};

use verbal_core::Workers;
use verbal_runtime::Puzzle;

use crate::candidates::Position;
use crate::error::Result;
use crate::job::Job;
use crate::repeats::Repeats;
use crate::rota::Rota;
use crate::stream::Stream;
use crate::turn::Turn;

/// A job that is over within this much work starts no thread.
const SMALL_JOB: u64 = 3_000_000;
/// With no limit, a beginner's theme is padded to this many puzzles.
const DOZEN: u64 = 12;

/// The puzzles of a [`Generator`](crate::Generator), found as they are asked for, in memory proportional to its list.
#[must_use = "iterators are lazy"]
pub struct Puzzles {
    job: Job,
    rota: Rota,
    /// Those that have begun, which are the first few of `turn_count`.
    turns: Vec<Turn>,
    turn_count: usize,
    /// The index of the turn that the next puzzle should come from.
    due: usize,
    given: u64,
    repeats: Repeats,
    ready: vec::IntoIter<Puzzle>,
    words_in_use: usize,
    words_left_out: usize,
    workers: Workers,
    /// The threads that have yet to be started.
    threads: Option<usize>,
}

impl Puzzles {
    pub(crate) fn new(job: &Job, rota: &Rota) -> Result<Self> {
        rota.check(job)?;
        let first = Turn::new(rota.job(job, 0));
        let (words_in_use, words_left_out) = match &first.stream {
            Ok(stream) => (stream.words_in_use(), stream.words_left_out()),
            Err(_) if job.may_pad() => (0, 0),
            Err(error) => return Err(error.clone()),
        };
        Ok(Self {
            job: job.clone(),
            rota: rota.clone(),
            turns: vec![first],
            turn_count: rota.turns(),
            due: 0,
            given: 0,
            repeats: Repeats::new(job, rota.turns() > 1),
            ready: Vec::new().into_iter(),
            words_in_use,
            words_left_out,
            workers: Workers::new(1),
            threads: Some(job.threads),
        })
    }

    /// How many candidates have been solved so far.
    pub fn tried(&self) -> u64 {
        self.turns.iter().map(|turn| turn.cost().candidates).sum()
    }

    /// How many different words are in use. It is 0 if the puzzles are in cipher or have blanks.
    pub fn words_in_use(&self) -> usize {
        self.words_in_use
    }

    /// How many words the settings leave out, for a digit outside the base or for want of a value.
    pub fn words_left_out(&self) -> usize {
        self.words_left_out
    }

    /// The number of terms in the candidates at hand, or the fewest while they are drawn at random.
    pub fn terms(&self) -> usize {
        self.position().terms
    }

    /// Roughly the share of the candidates with that many terms that have been tried, from 0 to 1.
    pub fn share_done(&self) -> f64 {
        self.position().share
    }

    /// Why no puzzle has been found, if none has, and what may help. A job that has run to its end always has a cause.
    ///
    /// It is one line, and its wording may change.
    pub fn why_none(&self) -> Option<String> {
        if self.given > 0 {
            return None;
        }
        let Some((turn, cause)) = self.turns.iter().find_map(|turn| Some((turn, turn.why_none()?))) else {
            let were_all_repeats = self.turns.iter().all(Turn::has_ended);
            return were_all_repeats
                .then(|| "each puzzle found is one that you have; try more words or another kind".into());
        };
        Some(if self.turn_count > 1 { format!("for {}: {cause}", self.rota.describe(&turn.job)) } else { cause })
    }

    /// How the puzzles so far fall short of what was asked for, if there are some: they include puzzles in cipher, or
    /// a kind, key or secret has lost its turn. Each note is one line, and its wording may change.
    pub fn notes(&self) -> Vec<String> {
        let in_cipher = match self.turns.iter().map(|turn| turn.given_in_cipher).sum() {
            0_u64 => None,
            1 => Some("the words gave too few puzzles, so 1 is in cipher".into()),
            count => Some(format!("the words gave too few puzzles, so {count} are in cipher")),
        };
        let lost_turn = |turn: &Turn| {
            let subject = self.rota.describe(&turn.job);
            match (turn.given, turn.why_none()) {
                (0, Some(cause)) => format!("there is no puzzle for {subject}: {cause}"),
                (count, _) => format!("the puzzles for {subject} ran out after {count}"),
            }
        };
        let most = self.turns.iter().map(|turn| turn.given).max().unwrap_or_default();
        let lost = self.turns.iter().filter(|turn| turn.has_ended() && turn.given < most);
        in_cipher.into_iter().chain(lost.map(lost_turn)).collect()
    }

    /// The next puzzles, as many as a moment's work finds, which may be none. It is `None` at the end.
    ///
    /// Unlike `next`, this soon returns however barren the list is, so a caller can show progress or stop.
    pub fn next_batch(&mut self) -> Option<Vec<Puzzle>> {
        if self.ready.len() > 0 {
            return Some(self.ready.by_ref().collect());
        }
        let due = self.turn_due()?;
        if self.turns[due].waiting.is_empty() {
            self.start_threads_if_worthwhile();
            let is_short = self.is_short();
            self.turns[due].search(&self.workers, is_short);
        }
        let mut batch = Vec::new();
        while let Some(due) = self.turn_due()
            && let Some(puzzle) = self.turns[due].waiting.pop_front()
        {
            if self.repeats.admit(&puzzle, &self.turns[due].job) {
                batch.push(puzzle);
                self.turns[due].count_one();
                self.given += 1;
                self.due = (due + 1) % self.turn_count;
            }
        }
        Some(batch)
    }

    /// The index of the turn that is due, past any that are over. It is `None` at the end.
    fn turn_due(&mut self) -> Option<usize> {
        if self.job.limit.is_some_and(|limit| self.given >= limit) {
            return None;
        }
        for _ in 0..self.turn_count {
            if self.due == self.turns.len() {
                self.turns.push(Turn::new(self.rota.job(&self.job, self.due)));
            }
            if !self.turns[self.due].is_over(self.is_short()) {
                return Some(self.due);
            }
            self.due = (self.due + 1) % self.turn_count;
        }
        None
    }

    fn is_short(&self) -> bool {
        self.given < self.job.limit.unwrap_or(DOZEN)
    }

    fn start_threads_if_worthwhile(&mut self) {
        let work = || self.turns.iter().map(|turn| turn.cost().work).fold(0, u64::saturating_add);
        if let Some(threads) = self.threads.take_if(|_| work() > SMALL_JOB) {
            self.workers = Workers::new(threads);
        }
    }

    fn position(&self) -> Position {
        let at_the_start = Position { terms: *self.job.terms.start(), share: 0.0 };
        let stream = self.turns.get(self.due).and_then(|turn| turn.stream.as_ref().ok());
        stream.map_or(at_the_start, Stream::position)
    }
}

impl Iterator for Puzzles {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        while self.ready.len() == 0 {
            self.ready = self.next_batch()?.into_iter();
        }
        self.ready.next()
    }
}

impl FusedIterator for Puzzles {}

impl fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles").field("tried", &self.tried()).finish_non_exhaustive()
    }
}
