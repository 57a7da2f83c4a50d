//! The tables that have a row for each puzzle.

use super::table::Table;
use super::units::{geometric_mean, ratio, time, whole};
use super::{Report, Row};
use crate::build_cost::SEARCHES;

const TOO_SLOW: &str = "too slow";

/// The most important first.
pub fn all(report: &Report) -> Vec<Table> {
    vec![times(report), others(report), steps(report), preparation(report), builds(report), first_solutions(report)]
}

type Value<'a> = Box<dyn Fn(&Row) -> Option<f64> + 'a>;

struct Column<'a> {
    head: &'static str,
    value: Value<'a>,
    format: fn(f64) -> String,
    /// What stands where there is no value.
    absent: &'static str,
    has_mean: bool,
}

impl<'a> Column<'a> {
    fn new(head: &'static str, format: fn(f64) -> String, value: impl Fn(&Row) -> Option<f64> + 'a) -> Self {
        Self { head, value: Box::new(value), format, absent: "-", has_mean: true }
    }

    fn or(self, absent: &'static str) -> Self {
        Self { absent, ..self }
    }

    fn without_mean(self) -> Self {
        Self { has_mean: false, ..self }
    }

    fn cell(&self, value: Option<f64>) -> String {
        value.map_or(self.absent.into(), self.format)
    }
}

fn by_puzzle(title: &'static str, note: &'static str, rows: &[&Row], columns: &[Column<'_>]) -> Table {
    let line = |row: &&Row| {
        let cells = columns.iter().map(|column| column.cell((column.value)(row)));
        [format!("{}:{}", row.record.file, row.record.line), row.title()].into_iter().chain(cells).collect()
    };
    let mean = |column: &Column<'_>| {
        let mean = geometric_mean(rows.iter().filter_map(|row| (column.value)(row))).filter(|_| column.has_mean);
        mean.map(column.format).unwrap_or_default()
    };
    Table {
        title,
        note: note.into(),
        heads: ["file", "puzzle"].into_iter().chain(columns.iter().map(|column| column.head)).collect(),
        rows: rows.iter().map(line).collect(),
        means: [String::new(), "geometric mean".into()].into_iter().chain(columns.iter().map(mean)).collect(),
        text_columns: 2,
    }
}

fn times(report: &Report) -> Table {
    let columns = [
        Column::new("count", whole, |row| Some(row.record.solutions as f64)).without_mean(),
        Column::new("planned", time, |row| Some(row.record.compiled.seconds)),
        Column::new("interpreted", time, |row| Some(row.record.planned_interpreted.seconds)),
        Column::new("ratio", ratio, |row| row.times_compiled(Some(row.record.planned_interpreted.seconds))),
        Column::new("columns", time, |row| Some(row.record.columns_compiled?.seconds)),
        Column::new("interpreted", time, |row| Some(row.record.columns_interpreted?.seconds)).or(TOO_SLOW),
        Column::new("ratio", ratio, |row| {
            Some(row.record.columns_interpreted?.seconds / row.record.columns_compiled?.seconds)
        }),
    ];
    let note = "Median times of each search compiled, and then of the interpreter on the same plan.";
    by_puzzle("All solutions", note, &Vec::from_iter(&report.puzzles), &columns)
}

fn others(report: &Report) -> Table {
    let mut columns = vec![
        Column::new("planned", time, |row| Some(row.record.compiled.seconds)),
        Column::new("scalar", time, |row| Some(row.record.scalar.seconds)),
        Column::new("generic", time, |row| Some(row.record.interpreted.seconds)),
        Column::new("parsed", time, |row| Some(row.record.parsed_and_interpreted)),
    ];
    if report.puzzles.iter().any(|row| row.crypt_seconds.is_some()) {
        columns.push(Column::new("Crypt", time, |row| row.crypt_seconds));
        columns.push(Column::new("ratio", ratio, |row| row.times_compiled(row.crypt_seconds)));
    }
    let note = "Median times to find all solutions. \"Parsed\" is the generic search, read and planned each time.";
    by_puzzle("The other engines", note, &Vec::from_iter(&report.puzzles), &columns)
}

fn steps(report: &Report) -> Table {
    let columns = [
        Column::new("planned", whole, |row| Some(row.record.compiled.partial_assignments as f64)),
        Column::new("generic", whole, |row| Some(row.record.interpreted.partial_assignments as f64)),
        Column::new("columns", whole, |row| Some(row.record.columns_interpreted?.partial_assignments as f64))
            .or(TOO_SLOW),
    ];
    let note = "The digits that each search tries on its way to all the solutions.";
    by_puzzle("Partial assignments", note, &Vec::from_iter(&report.puzzles), &columns)
}

fn preparation(report: &Report) -> Table {
    let columns = [
        Column::new("reading", time, |row| Some(row.record.reading)),
        Column::new("planned", time, |row| Some(row.record.planning.planned)),
        Column::new("columns", time, |row| Some(row.record.planning.columns)),
        Column::new("generic", time, |row| Some(row.record.planning.generic)),
        Column::new("explaining", time, |row| Some(row.record.explaining)),
    ];
    let note = "The time to read the text, and then to make each kind of plan. A macro does both during the build. \
        The last column is the time of explain().";
    by_puzzle("Reading, planning and explaining", note, &Vec::from_iter(&report.puzzles), &columns)
}

fn builds(report: &Report) -> Table {
    let release = |search| Column::new(search, time, move |row| Some(row.builds.as_ref()?[search].release_seconds));
    let mut columns = Vec::from(SEARCHES.map(release));
    columns.extend([
        Column::new("debug", time, |row| Some(row.build?.debug_seconds)),
        Column::new("code bytes", whole, |row| Some(row.build?.code_bytes as f64)),
        Column::new("pays after", whole, |row| row.break_even).or("never"),
    ]);
    let note = "What a call adds to a release build under each search. Then, for the planned search: its debug build, \
        its code, and the solves after which it has saved its release build's time, against the generic search.";
    let measured: Vec<&Row> = report.puzzles.iter().filter(|row| row.builds.is_some()).collect();
    by_puzzle("Cost of compiling", note, &measured, &columns)
}

fn first_solutions(report: &Report) -> Table {
    let evolution = |row: &Row| row.record.first_solution.as_ref()?.evolution;
    let percent = |share: f64| format!("{:.0}%", 100.0 * share);
    let columns = [
        Column::new("planned", time, |row| Some(row.record.first_solution.as_ref()?.compiled)),
        Column::new("generic", time, |row| Some(row.record.first_solution.as_ref()?.interpreted)),
        Column::new("evolution", time, |row| evolution(row)?.seconds),
        Column::new("success", percent, |row| evolution(row).map(|e| e.successes as f64 / e.runs as f64))
            .without_mean(),
        Column::new("runs", whole, |row| Some(evolution(row)?.runs as f64)).or(TOO_SLOW).without_mean(),
    ];
    let solvable: Vec<&Row> = report.puzzles.iter().filter(|row| row.record.solutions > 0).collect();
    let note = "Evolution has its default settings, and its time includes the runs that failed.";
    by_puzzle("A first solution", note, &solvable, &columns)
}
