//! Lines that belong together, and what is known of the figure that they make.

use super::entry::Entry;
use super::shape::Row;

#[derive(Debug)]
pub(super) struct Passage {
    pub entry: Entry,
    pub last_line: usize,
    /// The empty lines between it and what stands above it.
    pub gap: usize,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// One line of conditions.
    Line,
    /// A grid that has so many of its equations.
    Grid(u8),
    Rows(Rows),
    /// Something that only rules or a continuation can add to.
    Whole {
        is_layout: bool,
    },
}

/// An outline of some rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rows {
    pub first: Row,
    /// The last row but one, and the last.
    pub last: [Option<Row>; 2],
    rules: usize,
    /// Only one of these is kept: a bracket says more about the figure than a sign.
    telling: Option<Row>,
    /// Each row has an empty line after it.
    pub is_double_spaced: bool,
}

impl Passage {
    pub fn new(entry: Entry, gap: usize, kind: Kind) -> Self {
        Self { last_line: entry.line(), entry, gap, kind }
    }

    pub fn add_line(&mut self, line: &Entry) {
        self.entry.append(line.line() - self.last_line, line);
        self.last_line = line.line();
    }

    pub fn add(&mut self, later: &Self, kind: Kind) {
        self.add_line(&later.entry);
        (self.last_line, self.kind) = (later.last_line, kind);
    }

    pub fn is_layout(&self) -> bool {
        matches!(self.kind, Kind::Grid(_) | Kind::Rows(_) | Kind::Whole { is_layout: true })
    }

    /// Whether a line that is `gap` empty lines below it counts as straight below.
    pub fn reaches(&self, gap: usize) -> bool {
        gap == 0 || gap == 1 && matches!(self.kind, Kind::Rows(rows) if rows.is_double_spaced && !rows.is_single())
    }

    pub fn close(&mut self) {
        self.kind = Kind::Whole { is_layout: self.is_layout() };
    }

    /// What it becomes with `rows`, which start `gap` empty lines below it, if they belong to it.
    pub fn with_rows(&self, rows: Rows, gap: usize, before_condition: bool) -> Option<Kind> {
        match (self.kind, rows.first) {
            _ if gap > 1 => None,
            (Kind::Line, Row::Operators { are_stars }) if rows.is_single() && (before_condition || !are_stars) => {
                Some(Kind::Grid(1))
            }
            (Kind::Grid(2), _) if rows.is_single() => Some(self.kind),
            (Kind::Grid(3), Row::Rule) if rows.is_single() && gap == 0 => Some(self.kind),
            (Kind::Rows(above), _) if gap == 1 => above.goes_on_with(rows).then(|| Kind::Rows(above.and(rows))),
            _ => None,
        }
    }
}

impl Rows {
    pub fn of(row: Row) -> Self {
        let telling = matches!(row, Row::Added | Row::Adding | Row::Bracketed).then_some(row);
        Self {
            first: row,
            last: [None, Some(row)],
            rules: usize::from(row == Row::Rule),
            telling,
            is_double_spaced: true,
        }
    }

    pub fn is_single(self) -> bool {
        self.last[0].is_none()
    }

    /// These rows and `later` ones, with an empty line between them.
    pub fn and(self, later: Self) -> Self {
        Self {
            last: [later.last[0].or(self.last[1]), later.last[1]],
            rules: self.rules + later.rules,
            telling: if self.telling == Some(Row::Bracketed) { self.telling } else { later.telling.or(self.telling) },
            is_double_spaced: self.is_double_spaced && later.is_double_spaced,
            ..self
        }
    }

    /// Whether the empty line between these rows and `later` ones is inside one layout.
    fn goes_on_with(self, later: Self) -> bool {
        let cannot_start = matches!(later.first, Row::Added | Row::Signed | Row::Rule);
        let lacks_result = self.rules == 1 && matches!(self.last, [Some(Row::Added | Row::Signed), Some(Row::Rule)]);
        let lacks_rule = self.rules == 0 && later.first == Row::Rule && self.telling != Some(Row::Bracketed);
        let keeps_spacing = match (later.is_single(), self.has_result()) {
            (true, false) => true,
            (true, true) | (false, false) => cannot_start,
            (false, true) => false,
        };
        lacks_result || lacks_rule || self.is_double_spaced && keeps_spacing
    }

    /// Whether they end with what can only be a final result, unless a further step has an operator.
    fn has_result(self) -> bool {
        let is_finished = match self.telling {
            Some(Row::Bracketed) => false,
            Some(_) => true,
            None => self.rules > 1,
        };
        is_finished && self.last[0] == Some(Row::Rule)
    }
}
