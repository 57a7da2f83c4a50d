//! Has the README's Rust run as a test.
#![cfg_attr(doctest, doc = include_str!("../../../README.md"))]
