//! The tables that sum up a run, led by the answer to "what does compiling buy?".

use super::table::Table;
use super::units::{geometric_mean, ratio, time, whole};
use super::{Report, Row};
use crate::build_cost::{BuildCost, SEARCHES};

/// Mean seconds for one kind of plan.
#[derive(Clone, Copy)]
struct Costs {
    compiled: f64,
    interpreted: f64,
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
        let mean = |seconds: fn(&Row) -> Option<f64>| geometric_mean(rows.iter().copied().filter_map(seconds));
        Some(Self {
            puzzles: rows.len(),
            reading: mean(|row| Some(row.record.reading))?,
            columns: Costs {
                compiled: mean(|row| Some(row.record.columns_compiled?.seconds))?,
                interpreted: mean(|row| Some(row.record.columns_interpreted?.seconds))?,
                planning: mean(|row| Some(row.record.planning.columns))?,
            },
            planned: Costs {
                compiled: mean(|row| Some(row.record.compiled.seconds))?,
                interpreted: mean(|row| Some(row.record.planned_interpreted.seconds))?,
                planning: mean(|row| Some(row.record.planning.planned))?,
            },
        })
    }

    /// What the table means.
    pub fn sentence(&self) -> String {
        let Self { reading, columns, planned, .. } = self;
        format!(
            "On the same plan, compiled code is {} as the interpreter for the planned search and {} for columns, \
             while the planned search is {} as columns; compiling also moves {} of reading and planning into the build.",
            as_fast(planned.interpreted / planned.compiled),
            as_fast(columns.interpreted / columns.compiled),
            as_fast(columns.compiled / planned.compiled),
            time(reading + planned.planning),
        )
    }

    pub fn table(&self) -> Table {
        let line = |(name, Costs { compiled, interpreted, planning }): (&str, Costs)| {
            let gain = ratio(interpreted / compiled);
            vec![name.into(), time(compiled), time(interpreted), gain, time(self.reading), time(planning)]
        };
        let note = format!(
            "The time to find all solutions, with the interpreter on the same plan, made beforehand. Reading and \
             planning are paid once, and only by the interpreter. Geometric means over the {} on which all four ran.",
            if self.puzzles == 1 { "1 puzzle".into() } else { format!("{} puzzles", self.puzzles) }
        );
        let heads = vec!["search", "compiled", "interpreted", "ratio", "reading", "planning"];
        let rows = [("columns", self.columns), ("planned", self.planned)].map(line).into();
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
    let (rows, built) =
        (compared(report), report.puzzles.iter().filter_map(|row| row.builds.as_ref()).collect::<Vec<_>>());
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
fn the_sentence_follows_the_figures() {
    let columns = Costs { compiled: 40e-6, interpreted: 120e-6, planning: 5e-6 };
    let planned = Costs { compiled: 1e-6, interpreted: 1.05e-6, planning: 299e-6 };
    let sentence = TwoByTwo { puzzles: 2, reading: 1e-6, columns, planned }.sentence();
    let parts = ["about as fast as the interpreter", "3.00× as fast for columns", "40.0× as fast as columns", "300 µs"];
    assert!(parts.iter().all(|part| sentence.contains(part)), "{sentence}");
    assert_eq!(as_fast(0.5), "only 0.50× as fast");
}
