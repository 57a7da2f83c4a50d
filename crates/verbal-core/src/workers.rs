//! The threads that a job runs on.

use std::{ops::Range, vec::Vec};

/// More threads than this only cost memory.
#[cfg(feature = "parallel")]
const MAX_THREADS: usize = 1024;
/// Plain WebAssembly has no threads. Knowing that when compiling keeps rayon out of a page's download.
#[cfg(feature = "parallel")]
const HAS_THREADS: bool = !cfg!(all(target_family = "wasm", not(target_feature = "atomics")));

/// One thread, the rayon pool that the caller is in, or a pool of its own.
#[derive(Debug)]
pub struct Workers {
    #[cfg(feature = "parallel")]
    pool: Option<rayon::ThreadPool>,
    threads: usize,
}

impl Workers {
    /// Starts this many threads, or one for each core if 0. Where that cannot be done, the caller does the work.
    #[cfg(feature = "parallel")]
    pub fn new(threads: usize) -> Self {
        if threads == 1 || !HAS_THREADS {
            return Self { pool: None, threads: 1 };
        }
        if rayon::current_thread_index().is_some() {
            return Self { pool: None, threads: rayon::current_num_threads() };
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.min(MAX_THREADS)).build().ok();
        Self { threads: pool.as_ref().map_or(1, rayon::ThreadPool::current_num_threads), pool }
    }

    /// Without the feature `parallel`, the caller does the work.
    #[cfg(not(feature = "parallel"))]
    pub fn new(_threads: usize) -> Self {
        Self { threads: 1 }
    }

    /// How many threads there are.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The result of `task` for each index, in order.
    pub fn map<T: Send>(&self, indices: Range<usize>, task: impl Fn(usize) -> T + Sync) -> Vec<T> {
        #[cfg(feature = "parallel")]
        if HAS_THREADS && self.threads > 1 {
            use rayon::prelude::*;
            // Tasks differ widely in cost, so runs of them must stay short enough to steal.
            let longest_run = indices.len() / (64 * self.threads) + 1;
            let map = || indices.into_par_iter().with_max_len(longest_run).map(&task).collect();
            return match &self.pool {
                Some(pool) => pool.install(map),
                None => map(),
            };
        }
        indices.map(task).collect()
    }
}
