//! A module for each command.

pub mod check;
pub mod evolve;
pub mod expand;
pub mod generate;
pub mod solve;
pub mod words;
