//! What ends a command early.

use std::io;

use crate::console::{Console, Report};
pub use crate::status::Status;

pub type Result<T = Status, E = Failure> = std::result::Result<T, E>;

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
