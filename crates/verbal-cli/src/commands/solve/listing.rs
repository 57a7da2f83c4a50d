//! Lists a puzzle's solutions for a person.

use std::io;

use verbal::{Puzzle, Search, Solution, Tally};

use crate::allowance::Allowance;
use crate::console::Report;
use crate::display;
use crate::style::STRONG;

/// The first solution waits for the second, because a solution that stands alone is set out in full.
enum Seen {
    Nothing,
    One(Solution),
    Several,
}

/// Writes the puzzle, and its solutions as they are found.
pub fn write(
    puzzle: &Puzzle,
    search: &Search<'_>,
    allowance: &Allowance<'_>,
    report: &mut dyn Report,
) -> io::Result<Tally> {
    let mut seen = Seen::Nothing;
    let tally = Tally::visiting(puzzle, search, |solution| {
        if matches!(seen, Seen::Nothing) {
            seen = Seen::One(solution);
            return Ok(());
        }
        allowance.make_way();
        if let Seen::One(first) = std::mem::replace(&mut seen, Seen::Several) {
            writeln!(report, "{STRONG}{puzzle}{STRONG:#}")?;
            display::write_listed_solution(report, &first)?;
        }
        display::write_listed_solution(report, &solution)?;
        report.pause()
    })?;
    allowance.make_way();
    match seen {
        Seen::Nothing => writeln!(report, "{STRONG}{puzzle}{STRONG:#}")?,
        Seen::One(only) => display::write_only_solution(report, puzzle, &only)?,
        Seen::Several => {}
    }
    Ok(tally)
}
