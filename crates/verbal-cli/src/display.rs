//! Sets out puzzles and solutions for a person.

use std::fmt::{self, Write as _};
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;
use verbal::{Puzzle, Solution};

use crate::style::{FAINT, STRONG};

/// Anything wider is set one above the other, and not side by side.
const PAGE_WIDTH: usize = 100;
const GAP: usize = 6;

/// A puzzle beside its only solution, in columns where that suits, and then the letters' digits.
pub fn write_only_solution(out: &mut dyn Write, puzzle: &Puzzle, solution: &Solution) -> io::Result<()> {
    let text = puzzle.text();
    if text.contains('\n') {
        write_side_by_side(out, puzzle, solution)?;
        if let Some(rules) = puzzle.to_string().strip_prefix(text).filter(|rules| !rules.is_empty()) {
            writeln!(out, "  {}", rules.trim())?;
        }
    } else if columns(text.as_bytes()) == text.chars().count() && puzzle.drawing().width() > 0 {
        writeln!(out, "{STRONG}{puzzle}{STRONG:#}\n")?;
        write_side_by_side(out, puzzle, solution)?;
    } else {
        // It has no columns, or has wide letters, which would not line up with the digits and the rule.
        writeln!(out, "{STRONG}{puzzle}{STRONG:#}\n{solution}")?;
    }
    let legend = legend(solution, "\n");
    writeln!(out, "{}{legend}", if legend.is_empty() { "" } else { "\n" })
}

/// One solution in a list of them.
pub fn write_listed_solution(out: &mut dyn Write, solution: &Solution) -> io::Result<()> {
    let text = solution.to_string();
    let legend = legend(solution, "    ");
    match (text.contains('\n'), legend.is_empty()) {
        (true, true) => writeln!(out, "\n{text}"),
        (true, false) => writeln!(out, "\n{text}\n{FAINT}{legend}{FAINT:#}"),
        (false, true) => writeln!(out, "{text}"),
        (false, false) => writeln!(out, "{text}    {FAINT}{legend}{FAINT:#}"),
    }
}

/// Such as `T=2 O=1`, and then what the rules `key` and `decode` ask for, each after `separator`.
fn legend(solution: &Solution, separator: &str) -> String {
    let mut legend = String::with_capacity("T=10 ".len() * solution.iter().len());
    for (letter, digit) in solution {
        legend.push(letter);
        legend.push('=');
        if digit >= 10 {
            legend.push(char::from(b'0' + digit / 10));
        }
        legend.push(char::from(b'0' + digit % 10));
        legend.push(' ');
    }
    legend.pop();
    let mut add = |label: &str, spelling: &dyn fmt::Display| {
        let separator = if legend.is_empty() { "" } else { separator };
        let _ = write!(legend, "{separator}{label}: {spelling}");
    };
    solution.key().inspect(|key| add("Key", key));
    solution.decoded().inspect(|decoded| add("Decoded", decoded));
    legend
}

fn write_side_by_side(out: &mut dyn Write, puzzle: &Puzzle, solution: &Solution) -> io::Result<()> {
    let left = puzzle.drawing().to_string();
    let right = solution.drawing().to_string();
    let width = lines(&left).map(columns).max().unwrap_or_default();
    if 2 * width + GAP > PAGE_WIDTH {
        return writeln!(out, "{left}\n\n{right}");
    }
    let mut page = Vec::with_capacity(4 * left.len());
    for (left, right) in lines(&left).zip(lines(&right)) {
        page.extend_from_slice(b"  ");
        page.extend_from_slice(left);
        page.resize(page.len() + width - columns(left) + GAP, b' ');
        page.extend_from_slice(right);
        page.push(b'\n');
    }
    out.write_all(&page)
}

/// The rows of a drawing are a few bytes each, where `str::lines` takes longer to start its search than this to finish.
fn lines(drawing: &str) -> impl Iterator<Item = &[u8]> {
    drawing.as_bytes().split(|&byte| byte == b'\n')
}

/// The columns that a line takes on a terminal.
fn columns(line: &[u8]) -> usize {
    if line.is_ascii() { line.len() } else { String::from_utf8_lossy(line).width() }
}
