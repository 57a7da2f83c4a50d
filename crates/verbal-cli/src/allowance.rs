//! The time and the threads that one puzzle of a batch may use.

use std::io::{self, Write};

use verbal::{Progress, Puzzle, PuzzleBuilder, Search};

use crate::arguments::Effort;
use crate::console::Report;
use crate::deadline::Deadline;
use crate::input::{Fault, Item};
use crate::progress::Meter;

/// A puzzle that needs more steps than this is put off, and then has all the threads to itself.
const STEPS_IN_A_WAVE: u64 = 1 << 19;

/// What one puzzle may use, and where it shows its progress.
pub struct Allowance<'a> {
    /// Other puzzles are being solved beside it.
    pub is_in_a_wave: bool,
    pub deadline: Deadline,
    threads: usize,
    meter: Option<&'a Meter>,
    observer: Option<&'a (dyn Fn(Progress) + Sync)>,
}

impl<'a> Allowance<'a> {
    /// One that starts now, and has all the threads. `progress` is for a terminal.
    pub fn alone(effort: &Effort, progress: Option<(&'a Meter, &'a (dyn Fn(Progress) + Sync))>) -> Self {
        let (meter, observer) = progress.unzip();
        Self {
            is_in_a_wave: false,
            deadline: Deadline::after(effort.timeout),
            threads: effort.threads.most,
            meter,
            observer,
        }
    }

    /// One that starts now, beside others.
    pub fn in_a_wave(effort: &Effort) -> Self {
        Self { is_in_a_wave: true, ..Self::alone(effort, None) }
    }

    /// Reads and plans the puzzle, within the time.
    pub fn parse(
        &self,
        item: &Item<'_>,
        rules: &PuzzleBuilder,
        report: &mut dyn Report,
    ) -> io::Result<Result<Puzzle, Fault>> {
        item.parse_by(self.deadline, rules, report)
    }

    pub fn search(&self, puzzle: &Puzzle) -> Search<'a> {
        let search = self.deadline.limit(puzzle.search());
        match self.observer {
            _ if self.is_in_a_wave => search.max_steps(STEPS_IN_A_WAVE),
            Some(observer) => search.threads(self.threads).on_progress(observer),
            None => search.threads(self.threads),
        }
    }

    /// Takes the progress bar off the terminal, so that something can be written.
    pub fn make_way(&self) {
        self.meter.inspect(|meter| meter.hide());
    }

    /// `out`, for what is written while a search runs: it makes way before each write.
    pub fn making_way<'b>(&'b self, out: &'b mut dyn Write) -> impl Write {
        MakingWay { allowance: self, out }
    }
}

struct MakingWay<'a> {
    allowance: &'a Allowance<'a>,
    out: &'a mut dyn Write,
}

impl Write for MakingWay<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.allowance.make_way();
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
