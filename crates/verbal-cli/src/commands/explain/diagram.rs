//! A puzzle's drawing with the names that steps use: numbers for its columns and its unknown digits.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;
use verbal::explain::Name;
use verbal::{Cell, Puzzle};

use crate::style::FAINT;

/// Writes it, and an empty line. With `ruler`, the columns have their numbers above them.
pub fn write(out: &mut dyn Write, puzzle: &Puzzle, ruler: bool) -> io::Result<()> {
    let drawing = puzzle.drawing();
    let rows: Vec<Vec<Cell>> = drawing.rows().map(Iterator::collect).collect();
    let is_place = |cell: &Cell| matches!(cell, Cell::Digit(_) | Cell::Letter { .. } | Cell::Unknown { .. });
    let leftmost = rows.iter().filter_map(|row| row.iter().position(is_place)).min();
    let columns = leftmost.filter(|_| ruler).map_or(0, |leftmost| drawing.width() - leftmost);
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
    let is_spaced =
        |cell: Cell| if matches!(cell, Cell::Unknown { .. }) { format!("[{}]", label(cell)) } else { label(cell) };
    let has_lines = puzzle.text().contains('\n') || puzzle.unknown_count() > 0;
    for line in drawing.lines().filter(|_| has_lines) {
        writeln!(out, "   {}", line.map(is_spaced).collect::<String>())?;
    }
    if has_lines || !rows.is_empty() { writeln!(out) } else { Ok(()) }
}

fn label(cell: Cell) -> String {
    if let Cell::Unknown { index, .. } = cell { Name::Unknown(index).to_string() } else { cell.to_string() }
}
