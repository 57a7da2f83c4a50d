//! A module for each command.

pub mod check;
pub mod evolve;
pub mod expand;
pub mod explain;
pub mod generate;
pub mod hint;
pub mod sheet;
pub mod solve;
pub mod trace;
pub mod words;
