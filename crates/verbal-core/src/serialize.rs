//! A solution as its digits.
