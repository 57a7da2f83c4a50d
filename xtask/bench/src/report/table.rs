//! A table, which displays as plain text.

use std::fmt;

use unicode_width::UnicodeWidthStr;

/// The characters in a line of prose.
pub const TEXT_WIDTH: usize = 100;

pub struct Table {
    pub title: &'static str,
    pub note: String,
    pub heads: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
    /// The geometric means; empty if there are none.
    pub means: Vec<String>,
    /// So many columns at the left hold text, and the rest numbers.
    pub text_columns: usize,
}

impl Table {
    /// A table with a label at the start of each row, and no means.
    pub fn labelled(
        title: &'static str,
        note: impl Into<String>,
        heads: Vec<&'static str>,
        rows: Vec<Vec<String>>,
    ) -> Self {
        Self { title, note: note.into(), heads, rows, means: Vec::new(), text_columns: 1 }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heads: Vec<String> = self.heads.iter().map(ToString::to_string).collect();
        let lines = || [&heads].into_iter().chain(&self.rows).chain([&self.means]).filter(|line| !line.is_empty());
        let widths: Vec<usize> =
            (0..heads.len()).map(|column| lines().map(|line| line[column].width()).max().unwrap_or(0)).collect();
        writeln!(f, "{}\n{}\n", self.title, textwrap::fill(&self.note, TEXT_WIDTH))?;
        for line in lines() {
            let cell = |(column, text): (usize, &String)| {
                let padding = " ".repeat(widths[column] - text.width());
                if column < self.text_columns { format!("{text}{padding}") } else { padding + text }
            };
            writeln!(f, "{}", line.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}
