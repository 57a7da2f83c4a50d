//! Times the generator on each kind of puzzle. One run is long, and the same every time, so it needs no statistics.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use verbal::Verdict;
use verbal::generate::{Generator, Kind, WordList};

use crate::record::GenerationRecord;

const WORDS: &str = include_str!("words.txt");
/// About a worksheet's worth.
const WANTED: usize = 12;

/// Makes puzzles until there are enough, or no more, or `patience` is used up.
pub(crate) fn measure(kind: Kind, patience: Duration) -> Result<GenerationRecord> {
    // The words of a grid are in cipher.
    let words = if kind == Kind::Grid { WordList::default() } else { WordList::parse(WORDS) };
    let start = Instant::now();
    let mut found = Vec::new();
    let mut puzzles = Generator::new(words).kind(kind).shuffle(1).puzzles()?;
    while found.len() < WANTED
        && start.elapsed() < patience
        && let Some(batch) = puzzles.next_batch()
    {
        found.extend(batch);
    }
    let seconds = start.elapsed().as_secs_f64();
    for puzzle in &found {
        ensure!(puzzle.verdict() == Verdict::Unique, "the generator is wrong about {puzzle}");
    }
    Ok(GenerationRecord { kind: kind.to_string(), puzzles: found.len(), candidates: puzzles.tried(), seconds })
}
