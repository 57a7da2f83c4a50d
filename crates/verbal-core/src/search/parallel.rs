//! Splits one long search into regions, by fixing its first few variables, and shares them among threads.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{boxed::Box, vec::Vec};

use super::cursor::Cursor;
use super::{Count, Search};
use crate::list::List;
use crate::run::{Stop, Watch};
use crate::{DigitSet, Run, SearchErrorKind, Solution, Workers};

/// A search of up to this many steps is over before threads would repay their start. A rough guess, not fitted.
pub(super) const SHORT_SEARCH: u64 = 1 << 18;
/// Enough regions to even out their very different sizes.
const MIN_REGIONS: usize = 250;
/// The solutions that a region may find ahead of their turn.
const READ_AHEAD: u64 = 256;

pub(super) fn count(search: &Search<'_>) -> Count {
    let masks = search.masks();
    let mut run = Run::counting(&masks, search.limit).with_patience(SHORT_SEARCH).watching(&search.watch);
    let probe = search.count_by(&mut run);
    if run.stop() != Some(Stop::TooLarge) {
        return probe;
    }
    let regions = Regions::of(&masks);
    let found = AtomicU64::new(0);
    let counts = Workers::new(search.threads).map(0..regions.len, |index| {
        let wanted = if search.limit == u64::MAX { u64::MAX } else { search.limit.saturating_sub(found.load(Relaxed)) };
        if wanted == 0 {
            return Count::default();
        }
        let watch = Watch { found_before: Some(found.load(Relaxed)), ..search.watch };
        let count = search.count_by(&mut Run::counting(&regions.masks(&masks, index), wanted).watching(&watch));
        found.fetch_add(count.solutions, Relaxed);
        watch.report(0, regions.share(), count.solutions);
        count
    });
    // If it gave up early, the probe may have found more.
    let solutions = found.into_inner().max(probe.solutions).min(search.limit);
    let failure = counts.iter().find_map(|count| count.failure).filter(|_| solutions < search.limit);
    Count { solutions, steps: probe.steps + counts.iter().map(|count| count.steps).sum::<u64>(), failure }
}

/// Every way to fix the first `depth` levels, numbered in lexicographic order.
struct Regions {
    depth: usize,
    len: usize,
}

impl Regions {
    fn of(masks: &[u64]) -> Self {
        let mut regions = Self { depth: 0, len: 1 };
        while regions.len < MIN_REGIONS && regions.depth < masks.len() {
            regions.len *= masks[regions.depth].count_ones() as usize;
            regions.depth += 1;
        }
        regions
    }

    fn masks(&self, whole: &[u64], mut index: usize) -> List<u64> {
        let mut masks = List::copy_of(whole);
        for mask in masks[..self.depth].iter_mut().rev() {
            let choices = mask.count_ones() as usize;
            *mask = DigitSet::of(*mask).iter().nth(index % choices).map_or(0, |digit| 1 << digit);
            index /= choices;
        }
        masks
    }

    fn share(&self) -> f64 {
        1.0 / self.len as f64
    }
}

/// Solutions in order, from regions that are searched a wave at a time.
pub(super) struct Waves {
    workers: Workers,
    regions: Regions,
    started: usize,
    wave: VecDeque<(VecDeque<Solution>, Box<Cursor>)>,
    failure: Option<SearchErrorKind>,
}

impl Waves {
    pub fn new(search: &Search<'_>) -> Self {
        let workers = Workers::new(search.threads);
        let regions = Regions::of(&search.masks());
        Self { workers, regions, started: 0, wave: VecDeque::new(), failure: None }
    }

    pub fn next(&mut self, search: &Search<'_>, wanted: u64) -> Result<Option<Solution>, SearchErrorKind> {
        loop {
            while let Some((found, cursor)) = self.wave.front_mut() {
                match found.pop_front().map_or_else(|| cursor.next(search), |solution| Ok(Some(solution))) {
                    Ok(None) => {}
                    Err(reason) => self.failure = Some(reason),
                    solution => return solution,
                }
                self.wave.pop_front();
            }
            if self.failure.is_some() || self.started == self.regions.len {
                return self.failure.map_or(Ok(None), Err);
            }
            self.search_wave(search, wanted);
        }
    }

    fn search_wave(&mut self, search: &Search<'_>, wanted: u64) {
        // Waves grow, so that an early solution is not kept waiting and later threads seldom idle.
        let size = self.started.clamp(self.workers.threads(), 32 * self.workers.threads());
        let indices = self.started..self.regions.len.min(self.started + size);
        self.started = indices.end;
        let wave: Vec<_> = self.workers.map(indices, |index| {
            let mut cursor = Box::new(Cursor::new(&self.regions.masks(&search.masks(), index), wanted));
            let found = (0..wanted.min(READ_AHEAD)).map_while(|_| cursor.next(search).ok()?).collect();
            search.watch.report(0, self.regions.share(), 0);
            (found, cursor)
        });
        self.wave = wave.into();
    }
}
