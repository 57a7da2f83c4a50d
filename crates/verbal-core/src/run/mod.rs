//! One pass of an engine over one region of a puzzle: where it may look, what it finds, and when it must stop.

mod watch;

use core::ops::ControlFlow;

pub use self::watch::Progress;
pub(crate) use self::watch::Watch;
use crate::error::SearchErrorKind;
use crate::holding::HeldSolutions;
use crate::lanes::InstructionSet;
use crate::lanes::filter::Filters;

/// Whether a search goes on.
pub type Flow<T = ()> = ControlFlow<(), T>;

/// Why a run ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// It has as many solutions as were asked for.
    Enough,
    /// The region has too many solutions, or takes too long, for one run.
    TooLarge,
    GaveUp(SearchErrorKind),
}

/// How a search comes by its solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// In lexicographic order by level, as from nested loops that each try their digits from the lowest. A search
    /// that does not say otherwise must keep to this.
    Ascending,
    /// In an order that depends on the lanes.
    Mixed,
    /// Mixed, and a part of the region would take as long as the whole.
    Indivisible,
}

/// How much one run should collect before its solutions are handed out.
#[derive(Clone, Copy)]
pub(crate) struct Batch {
    /// Solutions that come in order can be handed out at any time, and so many are enough.
    pub solutions: usize,
    /// Mixed ones must wait for the end of the run, which should come within so many steps.
    pub steps: u64,
}

impl Batch {
    pub const UNBOUNDED: Self = Self { solutions: usize::MAX, steps: u64::MAX };
}

/// Steps between looks at the clock: well under a millisecond of a vector search.
const POLL_INTERVAL: u64 = 1 << 16;
/// The fewest steps for which solutions that are already found may be kept waiting. A rough guess.
const MIN_PATIENCE: u64 = 1 << 20;

/// The most levels of a search with side conditions, which is always one on vectors.
const MAX_SIFTED_LEVELS: usize = 32;

/// A search that a run can call.
type Check<'a> = &'a dyn Fn(&mut Run<'_>) -> Flow;

/// The state that an engine's search reads its masks from and reports to.
pub struct Run<'a> {
    allowed: &'a [u64],
    held: Option<&'a mut HeldSolutions>,
    watch: &'a Watch<'a>,
    filters: Filters<'a>,
    check: Option<Check<'a>>,
    account: Account,
}

/// What a run has found and spent, and may still.
#[derive(Clone, Copy)]
struct Account {
    solutions: u64,
    limit: u64,
    steps: u64,
    reported_steps: u64,
    next_poll: u64,
    poll_interval: u64,
    max_steps: u64,
    /// The steps after which the region had better be split.
    patience: u64,
    batch: Batch,
    arrival: Arrival,
    stop: Option<Stop>,
}

impl<'a> Run<'a> {
    /// A run that counts up to `limit` solutions, with a mask of allowed digits for each level.
    #[inline]
    pub fn counting(allowed: &'a [u64], limit: u64) -> Self {
        let account = Account {
            solutions: 0,
            limit,
            steps: 0,
            reported_steps: 0,
            next_poll: POLL_INTERVAL,
            poll_interval: POLL_INTERVAL,
            max_steps: u64::MAX,
            patience: u64::MAX,
            batch: Batch::UNBOUNDED,
            arrival: Arrival::Ascending,
            stop: None,
        };
        Self { allowed, held: None, watch: &Watch::NOTHING, filters: Filters(&[]), check: None, account }
    }

    /// Gives up after this many steps.
    #[must_use]
    #[inline]
    pub fn with_max_steps(mut self, max_steps: u64) -> Self {
        (self.account.max_steps, self.account.next_poll) = (max_steps, self.account.next_poll.min(max_steps));
        self
    }

    /// Stops as too large after this many steps, unless the search is indivisible.
    pub(crate) fn with_patience(mut self, steps: u64) -> Self {
        (self.account.patience, self.account.next_poll) = (steps, self.account.next_poll.min(steps));
        self
    }

    pub(crate) fn watching(self, watch: &'a Watch<'a>) -> Self {
        Self { watch, ..self }
    }

    pub(crate) fn collecting(mut self, held: &'a mut HeldSolutions, batch: Batch) -> Self {
        self.account.batch = batch;
        Self { held: Some(held), ..self }
    }

    /// Runs a vector `search` for one equation, and keeps only the solutions that meet the side conditions.
    ///
    /// The search applies `filters` as it goes. Each assignment that is left must then pass `check`, which is a search
    /// in the same order, and is given one digit for each level.
    pub fn sift(&mut self, filters: Filters<'_>, check: Option<Check<'_>>, search: Check<'_>) -> Flow {
        let allowed = self.allowed;
        let watch = self.watch;
        let account = self.account;
        let mut sifted = Run { allowed, held: self.held.as_deref_mut(), watch, filters, check, account };
        let flow = search(&mut sifted);
        self.account = sifted.account;
        flow
    }

    /// The digits that the variable at `level` may take, as a mask.
    #[inline]
    pub fn allowed(&self, level: usize) -> u64 {
        self.allowed[level]
    }

    /// Roughly the share of all the assignments within `domains` that the masks allow.
    pub fn share_of(&self, domains: &[u64]) -> f64 {
        let narrowed = self.allowed.iter().zip(domains).filter(|(mask, domain)| mask != domain);
        narrowed.map(|(mask, domain)| f64::from(mask.count_ones()) / f64::from(domain.count_ones())).product()
    }

    /// Notes that `steps` partial assignments were tried.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Flow {
        self.account.steps += steps;
        if self.account.steps > self.account.next_poll { self.poll() } else { Flow::Continue(()) }
    }

    /// Notes a solution, given as the digit at each level. They must come in lexicographic order, unless the search is
    /// made of the vector [`steps`](crate::steps).
    #[inline]
    pub fn found(&mut self, digits: &[u8]) -> Flow {
        if self.wants_digits() { self.examine(digits) } else { self.count(1) }
    }

    /// Has the clock checked more often, because one step costs about this many machine operations.
    pub fn set_step_cost(&mut self, cost: u64) {
        self.account.poll_interval = (POLL_INTERVAL * 16 / cost.max(1)).min(POLL_INTERVAL);
        self.account.next_poll = self.account.next_poll.min(self.account.poll_interval);
    }

    /// The solutions found so far, up to the limit.
    #[inline]
    pub fn solutions(&self) -> u64 {
        self.account.solutions.min(self.account.limit)
    }

    /// The partial assignments tried so far.
    pub fn steps(&self) -> u64 {
        self.account.steps
    }

    /// Whether the search gave up short of an answer.
    pub fn gave_up(&self) -> bool {
        matches!(self.account.stop, Some(Stop::GaveUp(_)))
    }

    #[inline]
    pub(crate) fn count(&mut self, solutions: u64) -> Flow {
        self.account.solutions += solutions;
        if self.account.solutions >= self.account.limit { self.halt(Stop::Enough) } else { Flow::Continue(()) }
    }

    /// Notes how the search at hand will come by its solutions.
    #[inline]
    pub(crate) fn set_arrival(&mut self, arrival: Arrival) {
        self.account.arrival = arrival;
        // Another run would start from nothing, so this one collects all that there is room for.
        if arrival == Arrival::Indivisible && self.held.is_some() {
            self.account.limit = u64::MAX;
        }
    }

    pub(crate) fn arrival(&self) -> Arrival {
        self.account.arrival
    }

    #[inline]
    pub(crate) fn wants_digits(&self) -> bool {
        self.held.is_some() || self.check.is_some()
    }

    /// Whether the first few solutions matter more than the time for all.
    #[inline]
    pub(crate) fn is_hasty(&self) -> bool {
        self.account.limit != u64::MAX
    }

    #[inline]
    pub(crate) fn masks(&self) -> &'a [u64] {
        self.allowed
    }

    #[inline]
    pub(crate) fn filters(&self) -> Filters<'a> {
        self.filters
    }

    pub(crate) fn stop(&self) -> Option<Stop> {
        self.account.stop
    }

    #[inline]
    pub(crate) fn widest(&self) -> InstructionSet {
        self.watch.widest
    }

    fn examine(&mut self, digits: &[u8]) -> Flow {
        if let Some(check) = self.check
            && !self.passes(check, digits)?
        {
            return Flow::Continue(());
        }
        let Some(held) = &mut self.held else { return self.count(1) };
        let Account { patience, steps, batch, arrival, .. } = &mut self.account;
        *patience = (*patience).min(*steps + (*steps).max(MIN_PATIENCE));
        if !held.push(digits) {
            return self.halt(Stop::TooLarge);
        }
        debug_assert!(*arrival != Arrival::Ascending || held.ends_ascending());
        if *arrival == Arrival::Ascending && held.len() >= batch.solutions {
            return self.halt(Stop::TooLarge);
        }
        self.count(1)
    }

    fn passes(&mut self, check: Check<'_>, digits: &[u8]) -> Flow<bool> {
        let mut masks = [0; MAX_SIFTED_LEVELS];
        masks.iter_mut().zip(digits).for_each(|(mask, digit)| *mask = 1 << digit);
        let mut run = Run::counting(&masks[..digits.len()], 1);
        let _ = check(&mut run);
        // A check is dear in the measure that it polls early.
        self.spend(run.steps() * (POLL_INTERVAL / run.account.poll_interval.max(1)))?;
        Flow::Continue(run.solutions() == 1)
    }

    #[cold]
    fn poll(&mut self) -> Flow {
        let account = &mut self.account;
        self.watch.report(account.steps - account.reported_steps, 0.0, account.solutions);
        account.reported_steps = account.steps;
        account.next_poll = (account.steps + account.poll_interval).min(account.max_steps);
        let patience = match account.arrival {
            Arrival::Ascending => account.patience,
            Arrival::Mixed => account.patience.min(account.batch.steps),
            Arrival::Indivisible => u64::MAX,
        };
        match self.watch.alarm() {
            Some(reason) => self.halt(Stop::GaveUp(reason)),
            None if account.steps > account.max_steps => self.halt(Stop::GaveUp(SearchErrorKind::StepLimit)),
            None if account.steps > patience => self.halt(Stop::TooLarge),
            None => Flow::Continue(()),
        }
    }

    #[inline]
    fn halt(&mut self, stop: Stop) -> Flow {
        self.account.stop.get_or_insert(stop);
        Flow::Break(())
    }
}
