//! Times the four searches on puzzles that differ in one respect, to show how the time grows with it.

use anyhow::{Result, bail};
use verbal::Solver;

use crate::contestants::Contestants;
use crate::record::GrowthRecord;
use crate::stopwatch::Stopwatch;

/// The puzzle is one of `benches/growth`, whose file's name says what varies.
pub(crate) fn measure(stopwatch: &mut Stopwatch, puzzle: &Contestants) -> Result<GrowthRecord> {
    let Contestants { subject, parsed, .. } = puzzle;
    let varies = subject.file.trim_end_matches(".txt");
    let size = match varies {
        "letters" => parsed.letters().count(),
        "base" => parsed.base() as usize,
        "length" => parsed.text().split(' ').map(str::len).max().unwrap_or_default(),
        _ => bail!("{} does not name what varies", subject.file),
    };
    let group = format!("growth-{varies}-{size}");
    let mut time = |search: &str, engine: &dyn Solver| stopwatch.time(&group, search, || puzzle.count(engine));
    Ok(GrowthRecord {
        varies: varies.into(),
        size,
        puzzle: puzzle.text.clone(),
        planned: time("planned", &subject.planned)?,
        columns: puzzle.columns.is_some().then(|| time("columns", &subject.columns)).transpose()?,
        scalar: time("scalar", &subject.scalar)?,
        generic: time("generic", parsed)?,
    })
}
