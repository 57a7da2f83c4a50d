//! Streams puzzles through a task, in order, and shares them among threads once that is worth it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use verbal::text::{Entry, Splitter};
use verbal::{Progress, Puzzle, Search};

use crate::arguments::Effort;
use crate::console::{Console, Draft, Report};
use crate::failure::{Failure, Result, Status};
use crate::input::{Item, Source};
use crate::progress::Meter;

/// A batch that is over in this time starts no thread.
const SMALL_JOB: Duration = Duration::from_millis(2);
/// More threads than this only cost memory.
const MAX_THREADS: usize = 1024;
/// The puzzles that threads take on before their reports are written.
const WAVE: usize = 256;
/// A puzzle that needs more steps than this is put off, and then has all the threads to itself.
const STEPS_IN_A_WAVE: u64 = 1 << 19;

/// What is done with each puzzle.
pub trait Task: Sync {
    /// Reports on one puzzle. In a wave it gives `None` if the puzzle should be put off.
    fn run(&self, item: Item<'_>, turn: &Turn<'_>, report: &mut impl Report) -> io::Result<Option<Status>>;

    /// What goes between two reports.
    fn separator(&self) -> &'static str {
        ""
    }
}

/// The means that a puzzle has.
pub struct Turn<'a> {
    effort: &'a Effort,
    /// Other puzzles are being solved beside it.
    pub is_in_a_wave: bool,
    meter: Option<&'a Meter>,
    observer: Option<&'a (dyn Fn(Progress) + Sync)>,
}

impl<'a> Turn<'a> {
    pub fn search(&self, puzzle: &Puzzle) -> Search<'a> {
        let mut search = puzzle.search();
        if let Some(deadline) = self.effort.timeout.and_then(|timeout| Instant::now().checked_add(timeout)) {
            search = search.deadline(deadline);
        }
        match self.observer {
            _ if self.is_in_a_wave => search.max_steps(STEPS_IN_A_WAVE),
            Some(observer) => search.threads(self.effort.threads.most).on_progress(observer),
            None => search.threads(self.effort.threads.most),
        }
    }

    /// Takes the progress bar off the terminal, so that something can be written.
    pub fn make_way(&self) {
        self.meter.inspect(|meter| meter.hide());
    }
}

pub struct Pipeline<'a, T> {
    task: &'a T,
    effort: &'a Effort,
    console: &'a mut Console,
    puzzles: u64,
    busy: Duration,
    workers: Option<ThreadPool>,
    has_terminal: bool,
}

impl<'a, T: Task> Pipeline<'a, T> {
    pub fn new(task: &'a T, effort: &'a Effort, console: &'a mut Console) -> Self {
        let has_terminal = Meter::is_possible();
        Self { task, effort, console, puzzles: 0, busy: Duration::ZERO, workers: None, has_terminal }
    }

    /// Runs the task on each puzzle of `source`. One that cannot be read is reported, and the batch goes on.
    pub fn read(&mut self, source: Source<'_>) -> Result<()> {
        let (mut splitter, mut entries, before) = (Splitter::default(), Vec::new(), self.puzzles);
        let read = source.read("Type or paste puzzles; Ctrl-D ends. `verbal --help` says more.", |text| {
            splitter.push(text, &mut entries);
            self.take_entries(source, &std::mem::take(&mut entries))
        });
        if let Err(failure @ Failure::Input(_)) = read {
            self.console.status = failure.report(self.console);
            return Ok(());
        }
        read?;
        splitter.finish(&mut entries);
        if entries.is_empty() && self.puzzles == before {
            return self.take(&[Item { source, line: 1, text: "" }]);
        }
        self.take_entries(source, &entries)
    }

    pub fn take(&mut self, mut items: &[Item<'_>]) -> Result<()> {
        while let [item, later @ ..] = items {
            let threads = self.effort.threads.most.min(MAX_THREADS);
            if self.workers.is_none() && threads != 1 && self.busy > SMALL_JOB && later.len() > 2 {
                self.workers = ThreadPoolBuilder::new().num_threads(threads).build().ok();
            }
            if self.workers.as_ref().is_some_and(|workers| workers.current_num_threads() > 1) && !later.is_empty() {
                self.share(items.split_off(..WAVE.min(items.len())).unwrap_or_default())?;
            } else {
                self.run_alone(*item)?;
                items = later;
            }
        }
        Ok(self.console.flush()?)
    }

    pub fn status(&self) -> Status {
        self.console.status
    }

    fn take_entries(&mut self, source: Source<'_>, entries: &[Entry]) -> Result<()> {
        self.take(&entries.iter().map(|entry| Item::entry(source, entry)).collect::<Vec<_>>())
    }

    fn run_alone(&mut self, item: Item<'_>) -> io::Result<()> {
        self.separate()?;
        let (start, meter) = (Instant::now(), self.has_terminal.then(Meter::new));
        let steps = AtomicU64::new(0);
        let observer = |progress: Progress| {
            let steps = steps.fetch_add(progress.steps(), Relaxed) + progress.steps();
            meter
                .as_ref()
                .inspect(|meter| meter.advance(progress.share(), || format!("{} million tried", steps / 1_000_000)));
        };
        let observer = self.has_terminal.then_some(&observer as &(dyn Fn(Progress) + Sync));
        let turn = Turn { effort: self.effort, is_in_a_wave: false, meter: meter.as_ref(), observer };
        let status = self.task.run(item, &turn, self.console)?.unwrap_or_default();
        self.console.status = self.console.status.max(status);
        self.busy += start.elapsed();
        self.console.pause()
    }

    fn share(&mut self, items: &[Item<'_>]) -> io::Result<()> {
        let (task, turn) = (self.task, Turn { effort: self.effort, is_in_a_wave: true, meter: None, observer: None });
        let draft = |&item: &Item<'_>| {
            let mut draft = Draft::default();
            Some((task.run(item, &turn, &mut draft).ok()??, draft))
        };
        // Puzzles differ widely in cost, so runs of them must stay short enough to steal.
        let drafts = || items.par_iter().with_max_len(2).map(draft).collect();
        let drafts: Vec<_> = self.workers.as_ref().map(|workers| workers.install(drafts)).unwrap_or_default();
        for (item, draft) in items.iter().zip(drafts) {
            if let Some((status, draft)) = draft {
                self.separate()?;
                draft.publish(self.console)?;
                self.console.status = self.console.status.max(status);
            } else {
                self.console.flush()?;
                self.run_alone(*item)?;
            }
        }
        self.console.pause()
    }

    fn separate(&mut self) -> io::Result<()> {
        self.puzzles += 1;
        self.console.write_all(if self.puzzles > 1 { self.task.separator().as_bytes() } else { b"" })
    }
}
