//! The benchmark harness: it checks every engine's count, and then times them with criterion.

#[cfg(feature = "harness")]
mod contestants;
#[cfg(feature = "harness")]
mod evolution;
#[cfg(feature = "harness")]
mod generation;
#[cfg(feature = "harness")]
mod growth;
#[cfg(feature = "harness")]
mod harness;
#[cfg(feature = "records")]
pub mod record;
#[cfg(feature = "harness")]
mod stopwatch;
#[cfg(feature = "harness")]
mod timing;

#[cfg(feature = "harness")]
pub use {contestants::Subject, harness::main};
