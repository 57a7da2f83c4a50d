//! A table, which displays as plain text.

use std::fmt;

use unicode_width::UnicodeWidthStr;

pub struct Table {
    pub title: &'static str,
    pub note: &'static str,
    pub heads: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
    /// The geometric means; empty if there are none.
    pub means: Vec<String>,
    /// So many columns at the left hold text, and the rest numbers.
    pub text_columns: usize,
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heads: Vec<String> = self.heads.iter().map(ToString::to_string).collect();
        let lines = || [&heads].into_iter().chain(&self.rows).chain([&self.means]).filter(|line| !line.is_empty());
        let widths: Vec<usize> =
            (0..heads.len()).map(|column| lines().map(|line| line[column].width()).max().unwrap_or(0)).collect();
        writeln!(f, "{}\n{}\n", self.title, self.note)?;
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
