//! Streams puzzles through a task, in order, and shares them among threads once that is worth it.
//!
//! Threads take the puzzles a *wave* at a time. Each report is drafted in memory, and the drafts are written in order.
//! A puzzle whose search or report proves long is *put off*: when its turn comes it is run again, alone, with all the
//! threads, and streams its report.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use verbal::Progress;
use verbal::text::{Entry, Splitter};

use crate::allowance::Allowance;
use crate::arguments::Effort;
use crate::console::{Console, Draft, Report};
use crate::failure::{Failure, Result, Status};
use crate::input::Item;
use crate::progress::Meter;
use crate::source::{Arrival, ENDLESS_BYTES, Prompt, Source};
use crate::task::{Task, Unfinished};

/// A batch that is over in this time starts no thread.
const SMALL_JOB: Duration = Duration::from_millis(2);
/// More threads than this only cost memory.
const MAX_THREADS: usize = 1024;
/// The puzzles that threads take on before their reports are written.
const WAVE: usize = 256;
const PROMPT: Prompt = Prompt { wanted: "puzzles", command: "verbal" };

pub struct Pipeline<'a> {
    task: &'a dyn Task,
    effort: &'a Effort,
    console: &'a mut Console,
    puzzles: u64,
    /// Those puzzles that the console had hidden when the last one began.
    hidden: u64,
    busy: Duration,
    workers: Option<ThreadPool>,
    has_terminal: bool,
}

impl<'a> Pipeline<'a> {
    pub fn new(task: &'a dyn Task, effort: &'a Effort, console: &'a mut Console) -> Self {
        let has_terminal = Meter::is_possible();
        Self { task, effort, console, puzzles: 0, hidden: 0, busy: Duration::ZERO, workers: None, has_terminal }
    }

    /// Runs the task on each puzzle of `source`. One that cannot be read is reported, and the batch goes on.
    pub fn read(&mut self, source: Source<'_>) -> Result<()> {
        let mut splitter = Splitter::default();
        let mut entries = Vec::new();
        let before = self.puzzles;
        let mut overflow = 0;
        let read = source.listen(PROMPT, |arrival| {
            match arrival {
                Arrival::Text(text) => {
                    splitter.push(text, &mut entries);
                    overflow = if splitter.is_overflowing() && entries.is_empty() { overflow + text.len() } else { 0 };
                }
                Arrival::Pause => splitter.flush(&mut entries),
            }
            self.take_entries(source, &std::mem::take(&mut entries))?;
            refuse_endless(source, overflow)
        });
        if read.is_ok() || overflow > ENDLESS_BYTES {
            splitter.finish(&mut entries);
            if entries.is_empty() && self.puzzles == before {
                self.take(&[Item::whole(source, "")])?;
            }
            self.take_entries(source, &entries)?;
        }
        self.survive(read)
    }

    /// Runs the task on all of `source` as one puzzle.
    pub fn read_system(&mut self, source: Source<'_>) -> Result<()> {
        let mut text = String::new();
        let read = source.read(PROMPT, |more| {
            text.push_str(more);
            refuse_endless(source, text.len())
        });
        if read.is_ok() || text.len() > ENDLESS_BYTES {
            self.take(&[Item::whole(source, &text)])?;
        }
        self.survive(read)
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
                let start = (self.workers.is_none() && threads != 1).then(Instant::now);
                self.run_alone(*item)?;
                self.busy += start.map_or(Duration::ZERO, |start| start.elapsed());
                items = later;
            }
        }
        Ok(self.console.flush()?)
    }

    pub fn status(&self) -> Status {
        self.console.status
    }

    /// Reports a source that could not be read, which does not end the batch.
    fn survive(&mut self, read: Result<()>) -> Result<()> {
        let Err(failure @ Failure::Input(_)) = read else { return read };
        self.console.status = failure.report(self.console);
        Ok(())
    }

    fn take_entries(&mut self, source: Source<'_>, entries: &[Entry]) -> Result<()> {
        self.take(&entries.iter().map(|entry| Item::entry(source, entry)).collect::<Vec<_>>())
    }

    fn run_alone(&mut self, item: Item<'_>) -> io::Result<()> {
        self.separate()?;
        let meter = self.has_terminal.then(Meter::new);
        let steps = AtomicU64::new(0);
        let observer = |progress: Progress| {
            let steps = steps.fetch_add(progress.steps(), Relaxed) + progress.steps();
            meter
                .as_ref()
                .inspect(|meter| meter.advance(progress.share(), || format!("{} million tried", steps / 1_000_000)));
        };
        let allowance = Allowance::alone(self.effort, meter.as_ref().map(|meter| (meter, &observer as _)));
        let status = match self.task.run(item, &allowance, self.console) {
            Ok(status) => status,
            Err(Unfinished::Output(error)) => return Err(error),
            Err(Unfinished::PutOff) => unreachable!("only a puzzle in a wave is put off"),
        };
        self.console.status = self.console.status.max(status);
        self.console.pause()
    }

    fn share(&mut self, items: &[Item<'_>]) -> io::Result<()> {
        let Self { task, effort, .. } = *self;
        let draft = |&item: &Item<'_>| {
            let mut draft = Draft::default();
            Some((task.run(item, &Allowance::in_a_wave(effort), &mut draft).ok()?, draft))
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
        let was_shown = self.hidden == self.console.hidden_faults();
        self.hidden = self.console.hidden_faults();
        if self.puzzles > 1 && was_shown { self.console.write_all(self.task.separator().as_bytes()) } else { Ok(()) }
    }
}

fn refuse_endless(source: Source<'_>, bytes: usize) -> Result<()> {
    let message = || format!("the rest of {} was not read, since its puzzle shows no sign of ending", source.name());
    if bytes > ENDLESS_BYTES { Err(Failure::Input(message())) } else { Ok(()) }
}
