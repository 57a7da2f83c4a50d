//! Searches with givens and limits. Givens, lazy iteration and threads all come down to masks of allowed digits.

mod best;
mod check;
mod cursor;
mod givens;
mod iter;
#[cfg(feature = "parallel")]
mod parallel;
mod stand_in;

use core::{fmt, sync::atomic::AtomicBool};

pub use iter::SearchSolutions;
pub use stand_in::stand_in;

use self::givens::Given;
use crate::lanes::InstructionSet;
use crate::list::List;
use crate::run::{Stop, Watch};
use crate::{Handle, Progress, Run, SearchError, SearchErrorKind, Solution};

/// A search of one puzzle, with what is only known at run time: givens, limits and threads.
///
/// A wrong guess leaves no solution. A letter that the puzzle lacks, a digit outside its base, and giving up are
/// errors.
#[derive(Clone)]
#[must_use = "a search does nothing until `count`, `solve` or `solutions` is called"]
pub struct Search<'a> {
    engine: Handle,
    /// By variable.
    givens: List<Given>,
    mistake: Option<SearchErrorKind>,
    limit: u64,
    max_steps: u64,
    watch: Watch<'a>,
    #[cfg(feature = "parallel")]
    threads: usize,
}

/// What a whole search found, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measurement {
    solutions: u64,
    steps: u64,
}

impl Measurement {
    /// The number of solutions, up to the limit.
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// The partial assignments tried. That depends on the engine, and may change between releases.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}

/// How the count of one region ended.
#[derive(Clone, Copy, Default)]
struct Count {
    solutions: u64,
    steps: u64,
    failure: Option<SearchErrorKind>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(engine: Handle) -> Self {
        Self {
            givens: List::zeroed(engine.order().len()),
            engine,
            mistake: None,
            limit: u64::MAX,
            max_steps: u64::MAX,
            watch: Watch::NOTHING,
            #[cfg(feature = "parallel")]
            threads: 1,
        }
    }

    /// Stops after this many solutions. Reaching the limit is a success.
    pub fn limit(self, solutions: u64) -> Self {
        Self { limit: solutions, ..self }
    }

    /// Gives up once it has tried more than this many partial assignments. Such a search uses one thread.
    ///
    /// The number of steps that a puzzle needs depends on the engine, and may change between releases.
    pub fn max_steps(self, steps: u64) -> Self {
        Self { max_steps: steps, ..self }
    }

    /// Gives up at this moment. Needs the feature `std`.
    #[cfg(feature = "std")]
    pub fn deadline(mut self, deadline: std::time::Instant) -> Self {
        self.watch.deadline = Some(deadline);
        self
    }

    /// Gives up soon after `flag` becomes true.
    pub fn cancel_flag(mut self, flag: &'a AtomicBool) -> Self {
        self.watch.cancel = Some(flag);
        self
    }

    /// Has a long search call `observer` now and then, from any of its threads.
    pub fn on_progress(mut self, observer: &'a (dyn Fn(Progress) + Sync)) -> Self {
        self.watch.observer = Some(observer);
        self
    }

    /// Uses no wider vectors than these. The answers and their order stay the same.
    pub fn instruction_set(mut self, widest: InstructionSet) -> Self {
        self.watch.widest = widest;
        self
    }

    /// Shares a long search among this many threads, or one for each core if 0. Needs the feature `parallel`.
    ///
    /// The environment variable `RAYON_NUM_THREADS`, if it is set, takes the place of the number of cores.
    /// The answers and their order stay the same. A short search starts no thread, and one that is called from a
    /// rayon pool uses that pool.
    #[cfg(feature = "parallel")]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The number of solutions, up to the [`limit`](Self::limit).
    ///
    /// # Errors
    ///
    /// If a given was impossible to apply, or the search gave up.
    pub fn count(&self) -> Result<u64, SearchError> {
        self.measure().map(|measurement| measurement.solutions)
    }

    /// The number of solutions, as for [`count`](Self::count), with the work that it took.
    ///
    /// # Errors
    ///
    /// If a given was impossible to apply, or the search gave up.
    pub fn measure(&self) -> Result<Measurement, SearchError> {
        let Count { solutions, steps, failure } = self.count_all();
        failure.map_or(Ok(Measurement { solutions, steps }), |kind| Err(SearchError::new(kind, solutions)))
    }

    /// The first solution, if there is one.
    ///
    /// # Errors
    ///
    /// If a given was impossible to apply, or the search gave up before it found one.
    pub fn solve(&self) -> Result<Option<Solution>, SearchError> {
        if let Some((best, _)) = self.among_the_best() {
            return best.solve();
        }
        #[cfg(feature = "parallel")]
        if self.may_split() {
            return self.clone().limit(self.limit.min(1)).solutions().next().transpose();
        }
        // An iterator would take longer to set up than a small search takes.
        let first = match self.mistake {
            Some(mistake) => Err(mistake),
            None if self.limit == 0 => Ok(None),
            None => cursor::Cursor::new(&self.masks(), 1).next(self),
        };
        first.map_err(|kind| SearchError::new(kind, 0))
    }

    /// The solutions, found as they are asked for. If the search fails, its error is the last item.
    ///
    /// The best value of a puzzle's objective is found at once, since no solution is known before it.
    pub fn solutions(&self) -> SearchSolutions<'a> {
        SearchSolutions::new(self.among_the_best().map_or_else(|| self.clone(), |(best, _)| best))
    }

    fn count_all(&self) -> Count {
        if let Some((best, steps)) = self.among_the_best() {
            let count = best.count_all();
            return Count { steps: steps + count.steps, ..count };
        }
        if self.mistake.is_some() || self.limit == 0 {
            return Count { failure: self.mistake, ..Count::default() };
        }
        #[cfg(feature = "parallel")]
        if self.may_split() {
            return parallel::count(self);
        }
        self.count_region(&self.masks(), self.limit, self.max_steps)
    }

    fn count_region(&self, masks: &[u64], limit: u64, max_steps: u64) -> Count {
        self.count_by(&mut Run::counting(masks, limit).with_max_steps(max_steps).watching(&self.watch))
    }

    fn count_by(&self, run: &mut Run<'_>) -> Count {
        if let failure @ Some(_) = self.watch.alarm() {
            return Count { failure, ..Count::default() };
        }
        let _ = self.engine.search(run);
        let failure = if let Some(Stop::GaveUp(kind)) = run.stop() { Some(kind) } else { None };
        Count { solutions: run.solutions(), steps: run.steps(), failure }
    }

    /// Splitting serves threads, and also shows an observer how far the search has come.
    #[cfg(feature = "parallel")]
    fn may_split(&self) -> bool {
        (self.threads != 1 || self.watch.observer.is_some()) && self.max_steps == u64::MAX
    }
}

/// The most solutions that `search` gives.
pub fn limit_of(search: &Search<'_>) -> u64 {
    search.limit
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("puzzle", &self.engine.shape().text).finish_non_exhaustive()
    }
}
