//! Goes through a puzzle's solutions.

use std::io;

use verbal::{Puzzle, Search, SearchError, SearchErrorKind, Solution};

use super::goals::Answers;
use crate::console::{Report, STRONG};
use crate::pipeline::Allowance;
use crate::{display, json};

/// How many solutions a search found, and whether it gave up.
pub type Found = (u64, Option<SearchErrorKind>);

pub struct Listing<'a> {
    pub puzzle: &'a Puzzle,
    pub search: &'a Search<'a>,
    pub allowance: &'a Allowance<'a>,
    pub answers: Answers<'a>,
}

impl Listing<'_> {
    /// Only the values of `find` need each solution to be looked at.
    pub fn count(&mut self) -> io::Result<Found> {
        if self.puzzle.sought().is_some() {
            return self.for_each(self.search.solutions(), |_, _| Ok(()));
        }
        let found = self.search.count().map_or_else(|error| (error.found(), Some(error.kind())), |count| (count, None));
        if self.puzzle.objective().is_none() || found.1.is_some() {
            return Ok(found);
        }
        // Any solution has the best value. Whether there is room to look for one must not depend on the threads.
        let (_, gave_up) = self.for_each(self.search.solutions().take(1), |_, _| Ok(()))?;
        Ok((found.0, gave_up))
    }

    pub fn write_json(&mut self, report: &mut impl Report) -> io::Result<Found> {
        report.write_all(b", \"solutions\": [")?;
        let allowance = self.allowance;
        let found = self.for_each(self.search.solutions(), |solution, earlier| {
            allowance.make_way();
            json::solution(report, solution, earlier)
        })?;
        report.write_all(b"]").map(|()| found)
    }

    /// The first solution waits for the second, because a solution that stands alone is set out in full.
    pub fn write(&mut self, report: &mut impl Report) -> io::Result<Found> {
        let Self { puzzle, search, allowance, .. } = *self;
        let mut solutions = search.solutions();
        let start: Vec<_> = solutions.by_ref().take(2).collect();
        allowance.make_way();
        if let [Ok(only), rest @ ..] = &start[..]
            && !matches!(rest, [Ok(_)])
        {
            display::write_only_solution(report, puzzle, only)?;
            return self.for_each(start.into_iter(), |_, _| Ok(()));
        }
        writeln!(report, "{STRONG}{puzzle}{STRONG:#}")?;
        self.for_each(start.into_iter().chain(solutions), |solution, _| {
            allowance.make_way();
            display::write_listed_solution(report, solution)?;
            report.pause()
        })
    }

    fn for_each(
        &mut self,
        solutions: impl Iterator<Item = Result<Solution, SearchError>>,
        mut write: impl FnMut(&Solution, u64) -> io::Result<()>,
    ) -> io::Result<Found> {
        let mut count = 0;
        for solution in solutions {
            match solution {
                Ok(solution) => {
                    self.answers.note(&solution);
                    write(&solution, count)?;
                }
                Err(error) => return Ok((count, Some(error.kind()))),
            }
            count += 1;
        }
        Ok((count, None))
    }
}
