//! Large puzzles with a planted solution.
