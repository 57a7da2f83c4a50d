//! What a command does with each puzzle of a batch.

use std::io;

use crate::allowance::Allowance;
use crate::console::Report;
use crate::input::Item;
use crate::status::Status;

/// What is done with each puzzle.
pub trait Task: Sync {
    /// Reports on one puzzle.
    fn run(&self, item: Item<'_>, allowance: &Allowance<'_>, report: &mut dyn Report) -> Result<Status, Unfinished>;

    /// What goes between two reports.
    fn separator(&self) -> &'static str {
        ""
    }
}

/// Why a report was not finished.
pub enum Unfinished {
    /// The puzzle is in a wave, but cannot be done beside others. What was reported is dropped, and it is run alone.
    PutOff,
    /// The report could not be written.
    Output(io::Error),
}

impl From<io::Error> for Unfinished {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
