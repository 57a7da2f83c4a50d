//! Large puzzles with a planted solution, at the edge of each bound.
