//! Makes puzzles of words: it takes a batch of candidates, and shares them out among the threads.

use verbal_core::Workers;

use crate::candidates::{Position, Request};
use crate::error::Result;
use crate::examiner::Examiner;
use crate::findings::Findings;
use crate::job::{Job, Shard};
use crate::lexicon::Lexicon;
use crate::listing::Listing;
use crate::maker::PuzzleMaker;
use crate::shuffle::Shuffle;

/// The tasks that a batch is cut into for each thread, if there are several.
const TASKS: usize = 16;

pub(crate) struct FromWords {
    pub maker: PuzzleMaker,
    proposer: Proposer,
}

/// Where the candidates come from.
enum Proposer {
    Listed(Box<Listing>),
    Shuffled(Box<Shuffle>),
}

impl FromWords {
    pub fn new(job: &Job, examiner: Examiner) -> Result<Self> {
        let lexicon = Lexicon::new(job, &examiner)?;
        let wholes = lexicon.whole.map_or_else(|| lexicon.ids().collect(), |whole| vec![whole]);
        // Shapes are shared out by the maker, so that all the candidates of one shape meet in one shard.
        let shard = if job.different_shapes { Shard::WHOLE } else { job.shard };
        let terms = job.term_counts();
        let proposer = if job.seed.is_some() {
            Proposer::Shuffled(Shuffle::new(&lexicon, terms, wholes, shard, job.seed_of_its_turn()).into())
        } else {
            Proposer::Listed(Listing::new(&lexicon, terms, wholes, shard).into())
        };
        Ok(Self { maker: PuzzleMaker::new(job, lexicon, examiner), proposer })
    }

    pub fn position(&self) -> Position {
        match &self.proposer {
            Proposer::Listed(listing) => listing.position(),
            Proposer::Shuffled(shuffle) => shuffle.position(),
        }
    }

    /// The puzzles among more candidates. It is `None` at the end.
    pub fn next_findings(&mut self, request: Request, workers: &Workers) -> Option<Findings> {
        let batch = match &mut self.proposer {
            Proposer::Listed(listing) => listing.next_batch(&self.maker.lexicon, request.count),
            Proposer::Shuffled(shuffle) => shuffle.next_batch(&self.maker.lexicon, request),
        }?;
        let tasks = if workers.threads() == 1 { 1 } else { TASKS * workers.threads() };
        let share = batch.len() / tasks + 1;
        let task = |task| {
            self.maker.puzzles_among((task * share..batch.len().min((task + 1) * share)).map(|at| batch.get(at)))
        };
        Some(workers.map(0..batch.len().div_ceil(share), task).into_iter().collect())
    }
}
