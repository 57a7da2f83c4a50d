//! What a running search keeps an eye on, and what it reports.

use core::sync::atomic::{AtomicBool, Ordering};

use crate::error::SearchErrorKind;
use crate::lanes::InstructionSet;

/// The work that a search has done since its last report.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    steps: u64,
    share: f64,
    found: u64,
}

impl Progress {
    /// The partial assignments tried.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Roughly the share of the whole search that was finished, from 0 to 1. It is 0 where that is not known.
    pub fn share(&self) -> f64 {
        self.share
    }

    /// How many solutions the puzzle is known to have, from all the work so far. A later report may know of fewer, so
    /// keep the greatest.
    pub fn found(&self) -> u64 {
        self.found
    }
}

/// What a search keeps an eye on.
#[derive(Clone, Copy)]
pub(crate) struct Watch<'a> {
    pub cancel: Option<&'a AtomicBool>,
    #[cfg(feature = "std")]
    pub deadline: Option<std::time::Instant>,
    pub observer: Option<&'a (dyn Fn(Progress) + Sync)>,
    /// The solutions of the regions that were counted before this one. It is `None` if the solutions at hand are not
    /// the puzzle's own.
    pub found_before: Option<u64>,
    pub widest: InstructionSet,
}

impl Watch<'_> {
    pub const NOTHING: Self = Self {
        cancel: None,
        #[cfg(feature = "std")]
        deadline: None,
        observer: None,
        found_before: Some(0),
        widest: InstructionSet::Avx512,
    };

    pub fn alarm(&self) -> Option<SearchErrorKind> {
        #[cfg(feature = "std")]
        if self.deadline.is_some_and(|deadline| std::time::Instant::now() >= deadline) {
            return Some(SearchErrorKind::Deadline);
        }
        self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)).then_some(SearchErrorKind::Cancelled)
    }

    pub fn report(&self, steps: u64, share: f64, solutions: u64) {
        if let Some(observer) = self.observer {
            let found = self.found_before.map_or(0, |before| before + solutions);
            observer(Progress { steps, share, found });
        }
    }
}
