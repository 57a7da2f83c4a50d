//! Writes steps as plain text, in lines no wider than the formatter's width, if it has one.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use crate::step::Step;
use crate::table::Table;

/// A paragraph keeps this many characters to a line, however far it is indented.
const NARROWEST: usize = 24;

/// Writes numbered steps, with their tables and cases below them.
pub(crate) fn write_outline(f: &mut fmt::Formatter<'_>, steps: &[Step], indent: usize) -> fmt::Result {
    let figures = steps.len().max(1).ilog10() as usize + 1;
    let within = indent + figures + 2;
    for (step, number) in steps.iter().zip(1..) {
        write_paragraph(f, indent, &format!("{number:figures$}. "), step.text())?;
        if let Some(table) = step.table() {
            write_table(f, table, within)?;
        }
        for case in step.cases() {
            if let Some(lead) = case.lead() {
                write_paragraph(f, within, "- ", lead)?;
                write_outline(f, case.rest(), within + 2)?;
            }
        }
    }
    Ok(())
}

/// Writes `text` after `marker`, and a line break. Later lines hang below the first word.
pub(crate) fn write_paragraph(f: &mut fmt::Formatter<'_>, indent: usize, marker: &str, text: &str) -> fmt::Result {
    let hang = indent + marker.chars().count();
    let room = f.width().map_or(usize::MAX, |width| width.saturating_sub(hang).max(NARROWEST));
    write!(f, "{:indent$}{marker}", "")?;
    let mut used = 0;
    for phrase in phrases(text, room) {
        let len = phrase.trim_end().chars().count();
        if used > 0 && used + 1 + len > room {
            write!(f, "\n{:hang$}", "")?;
            used = 0;
        }
        write!(f, "{}{}", if used > 0 { " " } else { "" }, phrase.trim_end())?;
        used += len + usize::from(used > 0);
    }
    writeln!(f)
}

/// The columns line up, and the last one wraps.
fn write_table(f: &mut fmt::Formatter<'_>, table: &Table, indent: usize) -> fmt::Result {
    // A long name, such as "the divisor's last digit", is broken in two.
    let headings: Vec<String> = table.headings().iter().map(|heading| heading.replace("'s ", "'s\n")).collect();
    let height = headings.iter().map(|heading| heading.lines().count()).max().unwrap_or(0);
    let line = |at| headings.iter().map(|heading| heading.lines().nth(at).unwrap_or_default()).collect();
    let body = table.rows().map(|row| row.iter().map(String::as_str).collect());
    let mut rows: Vec<Vec<&str>> = (0..height).map(line).chain(body).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..headings.len().saturating_sub(1)).map(width).collect();
    let rules: Vec<String> = widths.iter().chain([&5]).map(|&width| "-".repeat(width)).collect();
    rows.insert(height, rules.iter().map(String::as_str).collect());
    for row in rows {
        let cells: Vec<String> = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  ")).collect();
        let cells = cells.concat();
        match row.last().filter(|last| !last.is_empty()) {
            Some(last) => write_paragraph(f, indent, &cells, last)?,
            None => writeln!(f, "{:indent$}{}", "", cells.trim_end())?,
        }
    }
    Ok(())
}

/// Words, but with arithmetic such as `S + 1 = 10` kept in one piece while it is shorter than `room`.
fn phrases(text: &str, room: usize) -> Vec<String> {
    let is_sign = |word: &str| matches!(word.trim_end(), "+" | "-" | "×" | "=" | "≤" | "≥");
    // A lone "1." at the start of a line would pass for the number of a step.
    let is_stub = |word: &str| word.trim_end().strip_suffix('.').is_some_and(|stub| stub.chars().count() <= 2);
    let mut phrases: Vec<String> = Vec::new();
    let mut is_glued = false;
    for word in text.split_inclusive(' ') {
        match phrases.last_mut() {
            Some(last) if (is_glued || is_sign(word) || is_stub(word)) && last.len() + word.len() < room / 2 => {
                last.push_str(word);
            }
            _ => phrases.push(word.into()),
        }
        is_glued = is_sign(word);
    }
    phrases
}
