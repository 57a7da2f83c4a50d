//! How the program ends.

use std::{io, process::ExitCode};

use crate::console::{Console, Report};

pub type Result<T = Status> = std::result::Result<T, Failure>;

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

/// What ends a command early.
#[derive(Debug)]
pub enum Failure {
    Input(String),
    Output(io::Error),
}

impl Failure {
    pub fn input(cause: impl std::fmt::Display) -> Self {
        Self::Input(cause.to_string())
    }

    pub fn report(self, console: &mut Console) -> Status {
        let message = match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return console.status,
            Self::Output(error) => format!("cannot write the output: {error}"),
            Self::Input(message) => message,
        };
        let _ = console.error(&message);
        Status::BadInput
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
