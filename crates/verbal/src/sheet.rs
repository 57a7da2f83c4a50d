//! Prints puzzles as a worksheet. Needs the feature `sheet`.
