//! The module that explains, gives hints and sets puzzles. All three stand on the same arguments.
//!
//! It is also the engine of the npm package.
#![expect(clippy::missing_errors_doc, reason = "the page calls these")]

pub mod explain;
pub mod package;
pub mod play;
pub mod set;
mod steps;
pub mod worksheet;

fn main() {}
