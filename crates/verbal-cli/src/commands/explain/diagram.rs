//! A puzzle's drawing with numbers for its columns, and perhaps for its unknown digits.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;
use verbal::explain::Name;
use verbal::{Cell, Puzzle};

use crate::style::FAINT;

/// What a diagram numbers.
#[derive(Clone, Copy, Default)]
pub struct Labels {
    /// The columns, which steps refer to.
    pub columns: bool,
    /// The unknown digits, which `--given` refers to.
    pub unknowns: bool,
}

/// Writes it, and an empty line.
pub fn write(out: &mut dyn Write, puzzle: &Puzzle, labels: Labels) -> io::Result<()> {
    let label = |cell: Cell| match cell {
        Cell::Unknown { index, .. } if labels.unknowns => Name::Unknown(index).to_string(),
        _ => cell.to_string(),
    };
    let drawing = puzzle.drawing();
    let rows: Vec<Vec<Cell>> = drawing.rows().map(Iterator::collect).collect();
    let is_place = |cell: &Cell| matches!(cell, Cell::Digit(_) | Cell::Letter { .. } | Cell::Unknown { .. });
    let leftmost = rows.iter().filter_map(|row| row.iter().position(is_place)).min();
    let columns = leftmost.filter(|_| labels.columns).map_or(0, |leftmost| drawing.width() - leftmost);
    let widest = rows.iter().flatten().map(|&cell| label(cell).width()).fold(columns.to_string().len(), usize::max);
    let cell = |text: &str| format!("{:room$}{text}", "", room = widest + 1 - text.width());
    if columns > 0 {
        let number = |column: usize| cell(&if column <= columns { column.to_string() } else { String::new() });
        writeln!(out, "  {FAINT}{}{FAINT:#}", (1..=drawing.width()).rev().map(number).collect::<String>())?;
    }
    for row in &rows {
        let cells = row.iter().map(|&at| if at == Cell::Rule { "-".repeat(widest + 1) } else { cell(&label(at)) });
        writeln!(out, "  {}", cells.collect::<String>().trim_end())?;
    }
    let is_spaced = |cell: Cell| {
        if labels.unknowns && matches!(cell, Cell::Unknown { .. }) { format!("[{}]", label(cell)) } else { label(cell) }
    };
    let has_lines = puzzle.text().contains('\n') || labels.unknowns && puzzle.unknown_count() > 0;
    for line in drawing.lines().filter(|_| has_lines) {
        writeln!(out, "   {}", line.map(is_spaced).collect::<String>())?;
    }
    if has_lines || !rows.is_empty() { writeln!(out) } else { Ok(()) }
}
