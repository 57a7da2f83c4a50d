//! The random puzzles that are compiled. `build.rs` writes their calls, and the tests solve them with the oracle.

use verbal_oracle::{Case, random};

pub fn cases() -> Vec<Case> {
    let kinds = [
        random::sample(&random::any_kind(), 70),
        random::sample(&random::conditions(), 20),
        random::sample(&random::objectives(), 4),
    ];
    kinds.into_iter().flatten().collect()
}
