//! The words for a search's steps, which `solve --stats` and `trace` share.

use verbal::stats::{LevelStats, Stats};

/// As in `The columns search takes 1,226 steps, and finds 1 solution.`
pub fn summary(stats: &Stats) -> String {
    let steps = amount(stats.steps(), "step");
    let solutions = amount(stats.solutions(), "solution");
    format!("The {} search takes {steps}, and finds {solutions}.", stats.strategy())
}

/// A loop's letter, and those that are computed within it: `N → R O`.
pub fn loop_name(level: &LevelStats) -> String {
    let computed: Vec<&str> = level.computed().collect();
    if computed.is_empty() { level.name().into() } else { format!("{} → {}", level.name(), computed.join(" ")) }
}

/// `count` and then `noun`, with an `s` where it needs one.
pub fn amount(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `number`, with its figures in threes.
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
