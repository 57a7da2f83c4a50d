//! The exit statuses.

use std::process::ExitCode;

/// Of several, the greatest is the one to exit with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success,
    /// A puzzle has no solution, or the wrong count.
    No,
    /// A search ended without an answer.
    GaveUp,
    BadInput,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Success => 0,
            Status::No => 1,
            Status::BadInput => 2,
            Status::GaveUp => 3,
        })
    }
}
