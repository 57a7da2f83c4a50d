//! A table that belongs to a step.

use alloc::{string::String, vec::Vec};

use crate::fact::Fact;

/// The cases of a [`Step`](crate::Step), or the digits that it tries, with one to a row.
///
/// The last column has words, and the others have digits or short working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    /// What its working says.
    pub(crate) facts: Vec<Fact>,
}

impl Table {
    /// The heading of each column. One may have two lines: what is found, and where it comes from.
    pub fn headings(&self) -> &[String] {
        &self.headings
    }

    /// Each row has a cell for each heading. A cell may be empty.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[String]> {
        self.rows.iter().map(Vec::as_slice)
    }

    pub(crate) fn new(headings: Vec<String>) -> Self {
        Self { headings, rows: Vec::new(), facts: Vec::new() }
    }

    pub(crate) fn push(&mut self, row: Vec<String>) {
        self.rows.push(row);
    }
}
