//! What a running search keeps an eye on, and what it reports.

use core::sync::atomic::{AtomicBool, Ordering};

use crate::error::SearchErrorKind;
use crate::lanes::InstructionSet;

/// The work that a search has done since its last report.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    steps: u64,
    share: f64,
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
}

/// What a search keeps an eye on.
#[derive(Clone, Copy)]
pub(crate) struct Watch<'a> {
    pub cancel: Option<&'a AtomicBool>,
    #[cfg(feature = "std")]
    pub deadline: Option<std::time::Instant>,
    pub observer: Option<&'a (dyn Fn(Progress) + Sync)>,
    pub widest: InstructionSet,
}

impl Watch<'_> {
    pub const NOTHING: Self = Self {
        cancel: None,
        #[cfg(feature = "std")]
        deadline: None,
        observer: None,
        widest: InstructionSet::Avx512,
    };

    pub fn alarm(&self) -> Option<SearchErrorKind> {
        #[cfg(feature = "std")]
        if self.deadline.is_some_and(|deadline| std::time::Instant::now() >= deadline) {
            return Some(SearchErrorKind::Deadline);
        }
        self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)).then_some(SearchErrorKind::Cancelled)
    }

    pub fn report(&self, steps: u64, share: f64) {
        if let Some(observer) = self.observer {
            observer(Progress { steps, share });
        }
    }
}
