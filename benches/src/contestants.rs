//! The engines for one puzzle, once they are known to agree.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use verbal::{Compiled, Puzzle, Solver, Strategy};

/// A puzzle to measure, as the generated table has it.
pub struct Subject {
    /// Its file, relative to the folder.
    pub file: &'static str,
    /// The line on which it starts.
    pub line: usize,
    /// The count that it states.
    pub expected: Option<u64>,
    /// Its `verbal!` call under `search = planned`.
    pub planned: Compiled,
    /// The same under `search = columns`.
    pub columns: Compiled,
    /// The same under `search = scalar`.
    pub scalar: Compiled,
}

pub(crate) struct Contestants {
    pub subject: &'static Subject,
    pub text: String,
    /// As parsing plans it, which is what `search = generic` runs.
    pub parsed: Puzzle,
    /// The interpreter, on the plan of `subject.planned`.
    pub planned: Puzzle,
    /// The interpreter, on the plan of `subject.columns`; none if that search is too slow to time.
    pub columns: Option<Puzzle>,
    pub solutions: u64,
}

impl Contestants {
    /// Has each engine count the solutions. The search by columns is given no longer than `patience`.
    pub fn check(subject: &'static Subject, patience: Duration) -> Result<Self> {
        let text = subject.planned.to_string();
        let parsed: Puzzle = text.parse()?;
        let planned = parsed.with_strategy(Strategy::Planned)?;
        let is_quick = |columns: &Puzzle| columns.search().deadline(Instant::now() + patience).count().is_ok();
        let columns = Some(parsed.with_strategy(Strategy::Columns)?).filter(is_quick);

        let mut engines: Vec<(_, &dyn Solver)> = vec![
            ("planned, compiled", &subject.planned),
            ("planned, interpreted", &planned),
            ("scalar", &subject.scalar),
            ("generic", &parsed),
        ];
        if let Some(columns) = &columns {
            engines.extend([("columns, compiled", &subject.columns as &dyn Solver), ("columns, interpreted", columns)]);
        }
        let counts: Vec<_> = engines.into_iter().map(|(name, engine)| (name, engine.count())).collect();
        let solutions = subject.expected.unwrap_or(counts[0].1);
        if counts.iter().any(|&(_, count)| count != solutions) {
            let stated = subject.expected.map_or("the engines disagree".into(), |n| format!("the stated count is {n}"));
            let found: Vec<_> = counts.iter().map(|(engine, count)| format!("{engine} {count}")).collect();
            bail!("{}:{}: {stated}; found: {}\n{text}", subject.file, subject.line, found.join("; "));
        }
        Ok(Self { subject, text, parsed, planned, columns, solutions })
    }

    /// One checked search for all the solutions.
    pub fn count(&self, engine: &(impl Solver + ?Sized)) {
        assert_eq!(engine.count(), self.solutions);
    }

    pub fn parse_and_count(&self) {
        assert_eq!(self.text.parse().map(|puzzle: Puzzle| puzzle.count()), Ok(self.solutions));
    }
}
