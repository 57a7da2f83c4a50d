//! The module that explains, gives hints and sets puzzles. All three stand on the same arguments.
#![expect(clippy::missing_errors_doc, reason = "the page calls these")]

pub mod explain;
pub mod play;
pub mod set;
mod steps;

fn main() {}
