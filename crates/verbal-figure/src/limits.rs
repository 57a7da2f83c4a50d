//! The sizes past which a puzzle is refused. They may grow between releases, but never shrink.

/// The bytes in one puzzle.
pub const TEXT_BYTES: usize = 4 << 20;
/// How deep brackets, negations and powers may nest.
pub const NESTING: usize = 256;
/// The conditions that one list or congruence stands for: `A and B are divisible by 2 and 3` has four. Each of them
/// works out the divisor again.
pub const LISTED_CONDITIONS: usize = 64;
/// The letters and unknown digits in one puzzle, together.
pub const VARIABLES: usize = 4096;
/// The bits in any value that has to be computed exactly.
pub const VALUE_BITS: u32 = 1 << 17;
/// The bits in a value to maximize, minimize or find. It leaves room to compare two such fractions.
pub const GOAL_BITS: u32 = VALUE_BITS / 8;
