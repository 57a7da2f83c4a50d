//! Sets out puzzles and solutions for a person.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;
use verbal::{Puzzle, Solution};

use crate::style::{FAINT, STRONG};

/// Anything wider is set one above the other, and not side by side.
const PAGE_WIDTH: usize = 100;
const GAP: usize = 6;

/// A puzzle beside its only solution, in columns where that suits, and then the letters' digits.
pub fn write_only_solution(out: &mut dyn Write, puzzle: &Puzzle, solution: &Solution) -> io::Result<()> {
    let (text, is_layout) = (puzzle.text(), puzzle.text().contains('\n'));
    // Wide letters would not line up with the digits and the rule.
    let is_narrow = text.width() == text.chars().count();
    if !is_layout {
        writeln!(out, "{STRONG}{puzzle}{STRONG:#}")?;
    }
    if is_layout || is_narrow && puzzle.drawing().width() > 0 {
        out.write_all(if is_layout { b"" } else { b"\n" })?;
        write_side_by_side(out, &puzzle.drawing().to_string(), &solution.drawing().to_string())?;
        if let Some(rules) = puzzle.to_string().strip_prefix(text).filter(|rules| is_layout && !rules.is_empty()) {
            writeln!(out, "  {}", rules.trim())?;
        }
    } else {
        writeln!(out, "{solution}")?;
    }
    writeln!(out)?;
    let letters = Some(letters(solution)).filter(|letters| !letters.is_empty());
    letters.into_iter().chain(spellings(solution)).try_for_each(|line| writeln!(out, "{line}"))
}

/// One solution in a list of them.
pub fn write_listed_solution(out: &mut dyn Write, solution: &Solution) -> io::Result<()> {
    let text = solution.to_string();
    let letters = spellings(solution).fold(letters(solution), |letters, spelling| letters + "    " + &spelling);
    match (text.contains('\n'), letters.is_empty()) {
        (true, true) => writeln!(out, "\n{text}"),
        (true, false) => writeln!(out, "\n{text}\n{FAINT}{letters}{FAINT:#}"),
        (false, true) => writeln!(out, "{text}"),
        (false, false) => writeln!(out, "{text}    {FAINT}{letters}{FAINT:#}"),
    }
}

/// What the rules `key` and `decode` ask for.
fn spellings(solution: &Solution) -> impl Iterator<Item = String> + use<> {
    let key = solution.key().map(|key| format!("Key: {key}"));
    key.into_iter().chain(solution.decoded().map(|decoded| format!("Decoded: {decoded}")))
}

fn write_side_by_side(out: &mut dyn Write, left: &str, right: &str) -> io::Result<()> {
    let width = left.lines().map(UnicodeWidthStr::width).max().unwrap_or_default();
    if 2 * width + GAP > PAGE_WIDTH {
        return writeln!(out, "{left}\n\n{right}");
    }
    let mut rows = left.lines().zip(right.lines());
    rows.try_for_each(|(left, right)| writeln!(out, "  {left}{:gap$}{right}", "", gap = width - left.width() + GAP))
}

fn letters(solution: &Solution) -> String {
    solution.iter().map(|(letter, digit)| format!("{letter}={digit}")).collect::<Vec<_>>().join(" ")
}
