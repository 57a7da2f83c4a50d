//! One pass of an engine over one region of a puzzle: where it may look, what it finds, and when it must stop.

use core::ops::ControlFlow;
use core::sync::atomic::{AtomicBool, Ordering};

use crate::error::SearchErrorKind;
use crate::holding::HeldSolutions;
use crate::lanes::InstructionSet;

/// Whether a search goes on.
pub type Flow<T = ()> = ControlFlow<(), T>;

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

/// Why a run ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// It has as many solutions as were asked for.
    Enough,
    /// The region should be searched in smaller parts.
    TooLarge,
    GaveUp(SearchErrorKind),
}

/// Steps between looks at the clock: well under a millisecond of a vector search.
const POLL_INTERVAL: u64 = 1 << 16;
/// The fewest steps for which solutions that are already found may be kept waiting.
const MIN_PATIENCE: u64 = 1 << 20;

/// The state that an engine's search reads its masks from and reports to.
pub struct Run<'a> {
    allowed: &'a [u64],
    held: Option<&'a mut HeldSolutions>,
    watch: &'a Watch<'a>,
    solutions: u64,
    limit: u64,
    steps: u64,
    reported_steps: u64,
    next_poll: u64,
    poll_interval: u64,
    max_steps: u64,
    patience: u64,
    stop: Option<Stop>,
}

impl<'a> Run<'a> {
    /// A run that counts up to `limit` solutions, with a mask of allowed digits for each level.
    #[inline]
    pub fn counting(allowed: &'a [u64], limit: u64) -> Self {
        Self {
            allowed,
            held: None,
            watch: &Watch::NOTHING,
            solutions: 0,
            limit,
            steps: 0,
            reported_steps: 0,
            next_poll: POLL_INTERVAL,
            poll_interval: POLL_INTERVAL,
            max_steps: u64::MAX,
            patience: u64::MAX,
            stop: None,
        }
    }

    /// Gives up after this many steps.
    #[must_use]
    #[inline]
    pub fn with_max_steps(self, max_steps: u64) -> Self {
        Self { max_steps, next_poll: self.next_poll.min(max_steps), ..self }
    }

    pub(crate) fn watching(self, watch: &'a Watch<'a>) -> Self {
        Self { watch, ..self }
    }

    pub(crate) fn collecting(self, held: &'a mut HeldSolutions) -> Self {
        Self { held: Some(held), ..self }
    }

    /// The digits that the variable at `level` may take, as a mask.
    #[inline]
    pub fn allowed(&self, level: usize) -> u64 {
        self.allowed[level]
    }

    /// Notes that `steps` partial assignments were tried.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Flow {
        self.steps += steps;
        if self.steps > self.next_poll { self.poll() } else { Flow::Continue(()) }
    }

    /// Notes a solution, given as the digit at each level.
    #[inline]
    pub fn found(&mut self, digits: &[u8]) -> Flow {
        if self.held.is_some() { self.keep(digits) } else { self.count(1) }
    }

    /// Has the clock checked more often, because one step costs about this many machine operations.
    pub fn set_step_cost(&mut self, cost: u64) {
        self.poll_interval = (POLL_INTERVAL * 16 / cost.max(1)).min(POLL_INTERVAL);
        self.next_poll = self.next_poll.min(self.poll_interval);
    }

    /// The solutions found so far, up to the limit.
    #[inline]
    pub fn solutions(&self) -> u64 {
        self.solutions.min(self.limit)
    }

    /// The partial assignments tried so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether the search gave up short of an answer.
    pub fn gave_up(&self) -> bool {
        matches!(self.stop, Some(Stop::GaveUp(_)))
    }

    #[inline]
    pub(crate) fn count(&mut self, solutions: u64) -> Flow {
        self.solutions += solutions;
        if self.solutions >= self.limit { self.halt(Stop::Enough) } else { Flow::Continue(()) }
    }

    #[inline]
    pub(crate) fn wants_digits(&self) -> bool {
        self.held.is_some()
    }

    /// Whether the first few solutions matter more than the time for all.
    #[inline]
    pub(crate) fn is_hasty(&self) -> bool {
        self.wants_digits() || self.limit != u64::MAX
    }

    #[inline]
    pub(crate) fn masks(&self) -> &[u64] {
        self.allowed
    }

    pub(crate) fn stop(&self) -> Option<Stop> {
        self.stop
    }

    #[inline]
    pub(crate) fn widest(&self) -> InstructionSet {
        self.watch.widest
    }

    fn keep(&mut self, digits: &[u8]) -> Flow {
        if self.patience == u64::MAX {
            self.patience = self.steps + self.steps.max(MIN_PATIENCE);
        }
        if self.held.as_mut().is_some_and(|held| held.push(digits)) {
            Flow::Continue(())
        } else {
            self.halt(Stop::TooLarge)
        }
    }

    #[cold]
    fn poll(&mut self) -> Flow {
        self.watch.report(self.steps - self.reported_steps, 0.0);
        self.reported_steps = self.steps;
        self.next_poll = (self.steps + self.poll_interval).min(self.max_steps);
        match self.watch.alarm() {
            Some(reason) => self.halt(Stop::GaveUp(reason)),
            None if self.steps > self.max_steps => self.halt(Stop::GaveUp(SearchErrorKind::StepLimit)),
            None if self.steps > self.patience => self.halt(Stop::TooLarge),
            None => Flow::Continue(()),
        }
    }

    #[inline]
    fn halt(&mut self, stop: Stop) -> Flow {
        self.stop.get_or_insert(stop);
        Flow::Break(())
    }
}
