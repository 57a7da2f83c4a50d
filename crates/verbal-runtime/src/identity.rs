//! When two puzzles are the same, and how one is stored.
