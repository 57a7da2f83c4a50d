//! One run: generations of selection and mutation, with a cataclysm now and then.

use std::time::Instant;

use rand::{RngExt, SeedableRng};

use super::genes::{Genes, Random};
use super::score::Scorer;

const CATACLYSM_MUTATIONS: usize = 3;
/// The candidates between looks at the clock.
const POLL_INTERVAL: usize = 128;

#[derive(Clone, Copy, Debug)]
pub(super) struct Parameters {
    pub generations: u64,
    pub pool: usize,
    pub cutoff: usize,
    pub cataclysm: u64,
    pub deadline: Option<Instant>,
}

/// The deadline has passed.
pub(super) struct TimedOut;

impl Parameters {
    pub fn check_deadline(&self) -> Result<(), TimedOut> {
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) { Err(TimedOut) } else { Ok(()) }
    }

    /// The same, but it looks at the clock for only some of a generation's candidates.
    fn poll_deadline(&self, candidate: usize) -> Result<(), TimedOut> {
        if candidate.is_multiple_of(POLL_INTERVAL) { self.check_deadline() } else { Ok(()) }
    }
}

/// How a run ended.
pub(super) struct End {
    pub solution: Option<Vec<u8>>,
    pub generations: u64,
}

/// A candidate that has survived.
#[derive(Clone, Copy)]
struct Survivor {
    error: f64,
    slot: usize,
}

pub(super) struct Population<'a> {
    genes: &'a Genes,
    scorer: &'a Scorer<'a>,
    parameters: Parameters,
    random: Random,
    /// The best first, and no two alike.
    survivors: Vec<Survivor>,
    /// The survivors' assignments, each in a slot.
    slots: Vec<u8>,
    free_slots: Vec<usize>,
    /// A copy of each survivor, which the passes of a refill mutate further and further.
    mutants: Vec<u8>,
    /// The largest error that survives.
    cutoff: f64,
    /// The best error of this generation, whether or not its candidate survived.
    best: f64,
}

impl<'a> Population<'a> {
    /// Each run has its own stream of random numbers, so threads cannot change what it does.
    pub fn new(genes: &'a Genes, scorer: &'a Scorer, parameters: Parameters, seed: u64, run: u64) -> Self {
        let random = Random::seed_from_u64(Random::seed_from_u64(seed).random::<u64>() ^ run);
        let room = vec![0; parameters.pool * genes.len];
        Self {
            genes,
            scorer,
            parameters,
            random,
            survivors: Vec::new(),
            slots: room.clone(),
            free_slots: (0..parameters.pool).collect(),
            mutants: room,
            cutoff: f64::INFINITY,
            best: f64::INFINITY,
        }
    }

    /// Gives `observe` the best error of each generation.
    pub fn evolve(mut self, mut observe: impl FnMut(f64)) -> Result<End, TimedOut> {
        let Parameters { generations, cutoff, cataclysm, .. } = self.parameters;
        for generation in 0..generations {
            if self.survivors.is_empty() {
                self.start_afresh()?;
            } else {
                self.refill(cataclysm != 0 && generation.is_multiple_of(cataclysm))?;
            }
            observe(self.best);
            if self.best == 0.0 {
                return Ok(End {
                    solution: Some(self.assignment(self.survivors[0]).to_vec()),
                    generations: generation + 1,
                });
            }
            self.cutoff = self.survivors.get(cutoff).map_or(f64::INFINITY, |survivor| survivor.error);
        }
        Ok(End { solution: None, generations })
    }

    fn start_afresh(&mut self) -> Result<(), TimedOut> {
        self.best = f64::INFINITY;
        for candidate in 0..self.parameters.pool {
            self.parameters.poll_deadline(candidate)?;
            self.genes.randomize(&mut self.mutants[..self.genes.len], &mut self.random);
            self.judge(0);
        }
        Ok(())
    }

    /// Makes the next pool and judges it. The survivors' errors are known, so only the mutants are scored.
    fn refill(&mut self, is_cataclysm: bool) -> Result<(), TimedOut> {
        let parents = self.survivors.len();
        let len = self.genes.len;
        let attempts = self.parameters.pool - if is_cataclysm { 0 } else { parents };
        for (parent, survivor) in self.survivors.iter().enumerate().take(attempts) {
            self.mutants[parent * len..][..len].copy_from_slice(&self.slots[survivor.slot * len..][..len]);
        }
        let kept = if is_cataclysm { 0 } else { self.survivors.partition_point(|old| old.error <= self.cutoff) };
        self.free_slots.extend(self.survivors.drain(kept..).map(|dropped| dropped.slot));
        self.best = self.survivors.first().map_or(f64::INFINITY, |survivor| survivor.error);
        for (candidate, parent) in (0..attempts).zip((0..parents).cycle()) {
            self.parameters.poll_deadline(candidate)?;
            for _ in 0..if is_cataclysm { CATACLYSM_MUTATIONS } else { 1 } {
                self.genes.mutate(&mut self.mutants[parent * len..][..len], &mut self.random);
            }
            self.judge(parent);
        }
        Ok(())
    }

    /// Adds a mutant to the survivors, if it keeps the rules, makes the cutoff and is new.
    #[inline]
    fn judge(&mut self, mutant: usize) {
        let len = self.genes.len;
        let assignment = &self.mutants[mutant * len..][..len];
        let Some(error) = self.genes.keeps_the_rules(assignment).then(|| self.scorer.error(assignment)).flatten()
        else {
            return;
        };
        self.best = self.best.min(error);
        if error > self.cutoff {
            return;
        }
        let rank = self.survivors.partition_point(|survivor| survivor.error < error);
        let mut equals = self.survivors[rank..].iter().take_while(|survivor| survivor.error <= error);
        if !equals.any(|&survivor| self.assignment(survivor) == assignment)
            && let Some(slot) = self.free_slots.pop()
        {
            self.slots[slot * len..][..len].copy_from_slice(assignment);
            self.survivors.insert(rank, Survivor { error, slot });
        }
    }

    fn assignment(&self, survivor: Survivor) -> &[u8] {
        &self.slots[survivor.slot * self.genes.len..][..self.genes.len]
    }
}
