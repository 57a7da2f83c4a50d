//! Explains a puzzle as a person would solve it.
#![forbid(unsafe_code)]
