//! What each table shows.

use super::table::Table;
use super::units::{geometric_mean, ratio, time, whole};
use super::{Report, Row};

const TOO_SLOW: &str = "too slow";

/// The most important first.
pub fn all(report: &Report) -> Vec<Table> {
    vec![means(report), times(report), families(report), steps(report), builds(report), first_solutions(report)]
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
        note,
        heads: ["file", "puzzle"].into_iter().chain(columns.iter().map(|column| column.head)).collect(),
        rows: rows.iter().map(line).collect(),
        means: [String::new(), "geometric mean".into()].into_iter().chain(columns.iter().map(mean)).collect(),
        text_columns: 2,
    }
}

fn means(report: &Report) -> Table {
    let line = |mean: &super::Mean| vec![mean.engine.into(), ratio(mean.ratio), mean.puzzles.to_string()];
    Table {
        title: "Against the compiled search",
        note: "How many times as long each engine takes: the geometric mean over the puzzles that it ran.",
        heads: vec!["engine", "ratio", "puzzles"],
        rows: report.geometric_means.iter().map(line).collect(),
        means: Vec::new(),
        text_columns: 1,
    }
}

fn times(report: &Report) -> Table {
    let mut columns = vec![Column::new("count", whole, |row| Some(row.record.solutions as f64)).without_mean()];
    for (name, seconds) in report.engines() {
        let head = name.split(' ').next().unwrap_or(name);
        columns.push(Column::new(head, time, seconds).or(if name == "textbook" { TOO_SLOW } else { "-" }));
        if !["compiled", "parsed"].contains(&head) {
            columns.push(Column::new("ratio", ratio, move |row| row.times_compiled(seconds(row))));
        }
    }
    let note = "Median times. \"Parsed\" also reads and plans each time. Each ratio is to the compiled search.";
    by_puzzle("All solutions", note, &Vec::from_iter(&report.puzzles), &columns)
}

fn families(report: &Report) -> Table {
    let line = |family: &super::FamilyRecord| {
        let gain = ratio(family.interpreted / family.compiled);
        let [compiled, interpreted, parsed] =
            [family.compiled, family.interpreted, family.parsed_and_interpreted].map(time);
        vec![family.file.clone(), family.puzzles.to_string(), compiled, interpreted, gain, parsed]
    };
    Table {
        title: "Taking turns",
        note: "The mean for a puzzle when those of a file take turns, so that none has the branch predictor to itself.",
        heads: vec!["file", "puzzles", "compiled", "interpreted", "ratio", "parsed"],
        rows: report.families.iter().map(line).collect(),
        means: Vec::new(),
        text_columns: 1,
    }
}

fn steps(report: &Report) -> Table {
    let columns = [
        Column::new("compiled", whole, |row| Some(row.record.compiled.partial_assignments as f64)),
        Column::new("interpreted", whole, |row| Some(row.record.interpreted.partial_assignments as f64)),
        Column::new("textbook", whole, |row| Some(row.record.textbook?.partial_assignments as f64)).or(TOO_SLOW),
    ];
    let note = "The digits that each search tries on its way to all the solutions.";
    by_puzzle("Partial assignments", note, &Vec::from_iter(&report.puzzles), &columns)
}

fn builds(report: &Report) -> Table {
    let columns = [
        Column::new("debug", time, |row| Some(row.build.debug_seconds)),
        Column::new("release", time, |row| Some(row.build.release_seconds)),
        Column::new("code bytes", whole, |row| Some(row.build.code_bytes as f64)),
        Column::new("pays after", whole, |row| row.break_even).or("never"),
    ];
    let note = "What the call adds to a build, and the solves after which the release build has saved that much time.";
    by_puzzle("Cost of compiling", note, &Vec::from_iter(&report.puzzles), &columns)
}

fn first_solutions(report: &Report) -> Table {
    let evolution = |row: &Row| row.record.first_solution.as_ref()?.evolution;
    let percent = |share: f64| format!("{:.0}%", 100.0 * share);
    let columns = [
        Column::new("compiled", time, |row| Some(row.record.first_solution.as_ref()?.compiled)),
        Column::new("interpreted", time, |row| Some(row.record.first_solution.as_ref()?.interpreted)),
        Column::new("evolution", time, |row| evolution(row)?.seconds),
        Column::new("success", percent, |row| evolution(row).map(|e| e.successes as f64 / e.runs as f64))
            .without_mean(),
        Column::new("runs", whole, |row| Some(evolution(row)?.runs as f64)).or(TOO_SLOW).without_mean(),
    ];
    let solvable: Vec<&Row> = report.puzzles.iter().filter(|row| row.record.solutions > 0).collect();
    let note = "Evolution has its default settings, and its time includes the runs that failed.";
    by_puzzle("A first solution", note, &solvable, &columns)
}
