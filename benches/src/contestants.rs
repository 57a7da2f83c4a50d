//! The engines for one puzzle, once they are known to agree.

use anyhow::{Result, bail};
use verbal::{Compiled, Puzzle};

/// A puzzle to measure, as the generated table has it.
pub struct Subject {
    /// Its file, relative to the folder.
    pub file: &'static str,
    /// The line on which it starts.
    pub line: usize,
    /// The count that it states.
    pub expected: Option<u64>,
    /// Its `verbal!` call.
    pub compiled: Compiled,
}

pub(crate) struct Contestants {
    pub subject: &'static Subject,
    pub text: String,
    pub parsed: Puzzle,
    pub solutions: u64,
}

impl Contestants {
    /// Has each engine count the solutions.
    pub fn check(subject: &'static Subject) -> Result<Self> {
        let text = subject.compiled.to_string();
        let parsed: Puzzle = text.parse()?;
        let counts = [("compiled", subject.compiled.count()), ("interpreted", parsed.count())];
        let solutions = subject.expected.unwrap_or(counts[0].1);
        if counts.iter().any(|&(_, count)| count != solutions) {
            let stated = subject.expected.map_or("the engines disagree".into(), |n| format!("the stated count is {n}"));
            let found: Vec<_> = counts.iter().map(|(engine, count)| format!("{engine} {count}")).collect();
            bail!("{}:{}: {stated}; found: {}\n{text}", subject.file, subject.line, found.join(", "));
        }
        Ok(Self { subject, text, parsed, solutions })
    }

    pub fn count_compiled(&self) {
        assert_eq!(self.subject.compiled.count(), self.solutions);
    }

    pub fn count_interpreted(&self) {
        assert_eq!(self.parsed.count(), self.solutions);
    }

    pub fn parse_and_count(&self) {
        assert_eq!(self.text.parse().map(|puzzle: Puzzle| puzzle.count()), Ok(self.solutions));
    }
}
