//! The tables that sum up a run, led by the answer to "what does compiling buy?".

use verbal_benches::record::{PuzzleRecord, Search};

use super::table::Table;
use super::units::{geometric_mean, ratio, time, whole};
use super::{Report, Row};
use crate::build_cost::{BuildCost, SEARCHES};

/// The mean cost of one engine's search.
#[derive(Clone, Copy)]
struct Effort {
    seconds: f64,
    steps: f64,
}

impl Effort {
    fn mean(rows: &[&Row], search: fn(&PuzzleRecord) -> Option<Search>) -> Option<Self> {
        let searches = || rows.iter().filter_map(|row| search(&row.record));
        Some(Self {
            seconds: geometric_mean(searches().map(|search| search.seconds))?,
            // A puzzle that is settled before any digit is tried still counts, so that both means have the same puzzles.
            steps: geometric_mean(searches().map(|search| search.partial_assignments.max(1) as f64))?,
        })
    }

    /// How many times as fast as `other` it is, and the two factors of that: fewer steps, and cheaper steps.
    fn lead_over(self, other: Self) -> [f64; 3] {
        let lead = other.seconds / self.seconds;
        let fewer = other.steps / self.steps;
        [lead, fewer, lead / fewer]
    }
}

/// The means for one kind of plan.
#[derive(Clone, Copy)]
struct Costs {
    compiled: Effort,
    interpreted: Effort,
    planning: f64,
}

/// Columns or planned, compiled or interpreted, as geometric means over the puzzles on which all four ran.
pub struct TwoByTwo {
    puzzles: usize,
    reading: f64,
    columns: Costs,
    planned: Costs,
}

impl TwoByTwo {
    pub fn of(report: &Report) -> Option<Self> {
        let rows = compared(report);
        let mean = |seconds: fn(&PuzzleRecord) -> f64| geometric_mean(rows.iter().map(|row| seconds(&row.record)));
        Some(Self {
            puzzles: rows.len(),
            reading: mean(|record| record.reading)?,
            columns: Costs {
                compiled: Effort::mean(&rows, |record| record.columns_compiled)?,
                interpreted: Effort::mean(&rows, |record| record.columns_interpreted)?,
                planning: mean(|record| record.planning.columns)?,
            },
            planned: Costs {
                compiled: Effort::mean(&rows, |record| Some(record.compiled))?,
                interpreted: Effort::mean(&rows, |record| Some(record.planned_interpreted))?,
                planning: mean(|record| record.planning.planned)?,
            },
        })
    }

    /// What the table means.
    pub fn sentence(&self) -> String {
        let Self { reading, columns, planned, .. } = self;
        format!(
            "On the same plan, compiled code is {} as the interpreter for the planned search and {} for columns, \
             while the planned search is {} as columns; compiling also moves {} of reading and planning into the build.",
            as_fast(planned.interpreted.seconds / planned.compiled.seconds),
            as_fast(columns.interpreted.seconds / columns.compiled.seconds),
            as_fast(columns.compiled.seconds / planned.compiled.seconds),
            time(reading + planned.planning),
        )
    }

    pub fn table(&self) -> Table {
        const PARTS: [&str; 3] = ["lead", "= fewer steps", "× cheaper steps"];
        let heads = [&["search", "compiled", "interpreted"][..], &PARTS, &["reading", "planning"]].concat();
        let mut rows = Vec::new();
        for (name, Costs { compiled, interpreted, planning }) in [("columns", self.columns), ("planned", self.planned)]
        {
            let mut row = vec![name.into(), time(compiled.seconds), time(interpreted.seconds)];
            row.extend(compiled.lead_over(interpreted).map(ratio));
            row.extend([self.reading, planning].map(time));
            rows.push(row);
        }
        let compiled = self.planned.compiled.lead_over(self.columns.compiled);
        let interpreted = self.planned.interpreted.lead_over(self.columns.interpreted);
        for (at, part) in PARTS.into_iter().enumerate() {
            let mut row = vec![part.into(), ratio(compiled[at]), ratio(interpreted[at])];
            row.resize(heads.len(), String::new());
            rows.push(row);
        }
        let note = format!(
            "The time to find all solutions, with the interpreter on the same plan, made beforehand. To the right is \
             the lead of compiling, and below that of planning. A step is one digit tried; under 1×, the steps are \
             dearer. Reading and planning are paid once, and only by the interpreter. Geometric means over the {} on \
             which all four ran.",
            if self.puzzles == 1 { "1 puzzle".into() } else { format!("{} puzzles", self.puzzles) }
        );
        Table::labelled("What does compiling buy?", note, heads, rows)
    }
}

fn compared(report: &Report) -> Vec<&Row> {
    report.puzzles.iter().filter(|row| row.record.specialized && row.record.columns_compiled.is_some()).collect()
}

/// Short measurements cannot tell apart times that are within a tenth.
fn as_fast(times: f64) -> String {
    match times {
        ..0.9 => format!("only {} as fast", ratio(times)),
        0.9..1.1 => "about as fast".into(),
        _ => format!("{} as fast", ratio(times)),
    }
}

pub fn searches(report: &Report) -> Table {
    let seconds: [fn(&Row) -> Option<f64>; 4] = [
        |row| Some(row.record.compiled.seconds),
        |row| Some(row.record.columns_compiled?.seconds),
        |row| Some(row.record.scalar.seconds),
        |row| Some(row.record.interpreted.seconds),
    ];
    let rows = compared(report);
    let built: Vec<_> = report.puzzles.iter().filter_map(|row| row.builds.as_ref()).collect();
    let line = |(search, seconds): (&str, fn(&Row) -> Option<f64>)| {
        let mean =
            |cost: fn(&BuildCost) -> f64| built.iter().map(|it| cost(&it[search])).sum::<f64>() / built.len() as f64;
        let solving = geometric_mean(rows.iter().copied().filter_map(seconds)).map_or("-".into(), time);
        let [debug, release] = [mean(|cost| cost.debug_seconds), mean(|cost| cost.release_seconds)].map(time);
        vec![search.into(), solving, debug, release, whole(mean(|cost| cost.code_bytes as f64))]
    };
    let note = format!(
        "What each value of \"search\" gives, over the same puzzles, and what one call adds to a build, as the plain \
         mean of {}. \"Generic\" interprets a plan that is made in haste, as parsing does.",
        built.len()
    );
    let heads = vec!["search", "all solutions", "debug build", "release build", "code bytes"];
    Table::labelled("The four searches", note, heads, SEARCHES.into_iter().zip(seconds).map(line).collect())
}

pub fn means(report: &Report) -> Table {
    let line = |mean: &super::Mean| vec![mean.engine.into(), ratio(mean.ratio), mean.puzzles.to_string()];
    let note = "How many times as long each engine takes: the geometric mean over the puzzles that it ran.";
    let rows = report.geometric_means.iter().map(line).collect();
    Table::labelled("Against the planned search, compiled", note, vec!["engine", "ratio", "puzzles"], rows)
}

pub fn families(report: &Report) -> Table {
    let line = |family: &super::FamilyRecord| {
        let gain = ratio(family.planned_interpreted / family.compiled);
        let [compiled, interpreted, generic, parsed] =
            [family.compiled, family.planned_interpreted, family.interpreted, family.parsed_and_interpreted].map(time);
        vec![family.file.clone(), family.puzzles.to_string(), compiled, interpreted, gain, generic, parsed]
    };
    let note = "The planned search's mean for a puzzle when those of a file take turns, so that none has the branch \
        predictor to itself.";
    let heads = vec!["file", "puzzles", "compiled", "interpreted", "ratio", "generic", "parsed"];
    Table::labelled("Taking turns", note, heads, report.families.iter().map(line).collect())
}

pub fn generation(report: &Report) -> Table {
    let line = |record: &super::GenerationRecord| {
        let each = if record.puzzles == 0 { "-".into() } else { time(record.seconds / record.puzzles as f64) };
        let [puzzles, candidates] = [record.puzzles as f64, record.candidates as f64].map(whole);
        vec![record.kind.clone(), puzzles, candidates, time(record.seconds), each]
    };
    let note = "One shuffled run on about a hundred animals and plants, until it has a dozen puzzles, or no more, or no \
        time left. Grids are in cipher.";
    let heads = vec!["kind", "puzzles", "candidates", "time", "for each"];
    Table::labelled("Generating", note, heads, report.generation.iter().map(line).collect())
}

#[test]
fn the_sentence_and_the_leads_follow_the_figures() {
    let effort = |seconds, steps| Effort { seconds, steps };
    let columns = Costs { compiled: effort(40e-6, 800.0), interpreted: effort(120e-6, 800.0), planning: 5e-6 };
    let planned = Costs { compiled: effort(1e-6, 10.0), interpreted: effort(1.05e-6, 10.0), planning: 299e-6 };
    let two_by_two = TwoByTwo { puzzles: 2, reading: 1e-6, columns, planned };
    let rows = two_by_two.table().rows;
    assert_eq!(rows[0][3..6], ["3.00×", "1.00×", "3.00×"]);
    assert_eq!([&rows[2][1], &rows[3][1], &rows[4][1]], ["40.0×", "80.0×", "0.50×"]);
    let sentence = two_by_two.sentence();
    let parts = ["about as fast as the interpreter", "3.00× as fast for columns", "40.0× as fast as columns", "300 µs"];
    assert!(parts.iter().all(|part| sentence.contains(part)), "{sentence}");
    assert_eq!(as_fast(0.5), "only 0.50× as fast");
}
