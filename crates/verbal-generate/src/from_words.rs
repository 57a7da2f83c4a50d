//! The source of puzzles that are made of words.

use verbal_core::Workers;

use crate::error::Result;
use crate::examiner::Examiner;
use crate::harvest::Harvest;
use crate::job::Job;
use crate::judge::Judge;
use crate::lexicon::Lexicon;
use crate::listing::Listing;
use crate::shuffle::Shuffle;

/// The tasks that a batch is cut into for each thread, if there are several.
const TASKS: usize = 16;

pub(crate) struct FromWords {
    pub judge: Judge,
    order: Order,
}

enum Order {
    Listed(Box<Listing>),
    Shuffled(Box<Shuffle>),
}

impl FromWords {
    pub fn new(job: &Job, examiner: Examiner) -> Result<Self> {
        let lexicon = Lexicon::new(job, &examiner)?;
        let wholes = lexicon.whole.map_or_else(|| lexicon.ids().collect(), |whole| vec![whole]);
        let order = match job.seed {
            None => Order::Listed(Listing::new(&lexicon, job.term_counts(), wholes, job.shard).into()),
            Some(seed) => Order::Shuffled(Shuffle::new(&lexicon, job.term_counts(), wholes, job.shard, seed).into()),
        };
        Ok(Self { judge: Judge::new(lexicon, examiner, job.seed.unwrap_or_default()), order })
    }

    /// The number of terms at hand, and roughly the share of those candidates that has been tried.
    pub fn position(&self) -> (usize, f64) {
        match &self.order {
            Order::Listed(listing) => listing.position(),
            Order::Shuffled(shuffle) => shuffle.position(),
        }
    }

    /// The puzzles among about `wanted` more candidates. It is `None` at the end.
    pub fn harvest(&mut self, wanted: usize, workers: &Workers) -> Option<Harvest> {
        let batch = match &mut self.order {
            Order::Listed(listing) => listing.next_batch(&self.judge.lexicon, wanted),
            Order::Shuffled(shuffle) => shuffle.next_batch(&self.judge.lexicon, wanted),
        }?;
        let tasks = if workers.threads() == 1 { 1 } else { TASKS * workers.threads() };
        let share = batch.len() / tasks + 1;
        let task =
            |task| self.judge.harvest((task * share..batch.len().min((task + 1) * share)).map(|at| batch.get(at)));
        Some(workers.map(0..batch.len().div_ceil(share), task).into_iter().collect())
    }
}
