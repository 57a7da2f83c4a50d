//! Compares a run with an earlier `results.json`, and names what moved by more than the noise.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::table::Table;
use super::units::{geometric_mean, one_line, ratio, time, whole};

/// Between two runs of the same code on a shared machine, one time can change by up to this factor.
const NOISE_OF_A_TIME: f64 = 1.35;
/// The same for a mean over many puzzles.
const NOISE_OF_A_MEAN: f64 = 1.1;
/// A mean over fewer puzzles is little steadier than one time.
const MANY_PUZZLES: usize = 10;

/// The name of each search, and its field in a puzzle's record.
const SEARCHES: [(&str, &str); 6] = [
    ("planned, compiled", "compiled"),
    ("planned, interpreted", "planned_interpreted"),
    ("columns, compiled", "columns_compiled"),
    ("columns, interpreted", "columns_interpreted"),
    ("scalar", "scalar"),
    ("generic", "interpreted"),
];
/// The name of each other time, and its place in the record.
const OTHER_TIMES: [(&str, &str); 5] = [
    ("parsed each time", "/parsed_and_interpreted"),
    ("reading", "/reading"),
    ("planning", "/planning/planned"),
    ("first solution", "/first_solution/compiled"),
    ("explaining", "/explaining"),
];

/// The results of an earlier run. Fields are looked up one by one, so that those of any release can be read.
pub struct Baseline(Value);

/// One figure of one puzzle, in both runs.
struct Pair<'a> {
    puzzle: &'a str,
    before: f64,
    now: f64,
}

impl Baseline {
    pub fn read(path: &Path) -> Result<Self> {
        let json = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let not_results = || format!("{} is not the results.json of a benchmark", path.display());
        let results: Value = serde_json::from_slice(&json).with_context(not_results)?;
        ensure!(results["puzzles"].is_array(), not_results());
        Ok(Self(results))
    }

    /// What moved on the way to the results `now`.
    pub fn compare(&self, now: &Value) -> Table {
        let searches = SEARCHES.map(|(name, field)| (name, format!("/{field}/seconds")));
        let mut means = Vec::new();
        let mut singles = Vec::new();
        for (name, pointer) in searches.into_iter().chain(OTHER_TIMES.map(|(name, pointer)| (name, pointer.into()))) {
            let pairs = self.pairs(now, &pointer);
            let mean = mean(&pairs).filter(|mean| pairs.len() >= MANY_PUZZLES && mean.exceeds(NOISE_OF_A_MEAN));
            means.extend(mean.map(|mean| mean.row(name, time, ["faster", "slower"])));
            let moved = pairs.iter().filter(|pair| pair.exceeds(NOISE_OF_A_TIME));
            singles.extend(moved.map(|pair| pair.row(name, time, ["faster", "slower"])));
        }
        for (name, field) in SEARCHES {
            let pairs = self.pairs(now, &format!("/{field}/partial_assignments"));
            let moved = pairs.iter().filter(|pair| pair.exceeds(1.0));
            singles.extend(moved.map(|pair| pair.row(&format!("steps: {name}"), whole, ["fewer", "more"])));
        }
        let rows = [means, singles].concat();
        let heads = if rows.is_empty() { Vec::new() } else { vec!["measurement", "puzzle", "before", "now", "change"] };
        Table {
            text_columns: 2,
            ..Table::labelled("Against the baseline", self.note(now, rows.is_empty()), heads, rows)
        }
    }

    fn note(&self, now: &Value, is_still: bool) -> String {
        let shared = self.pairs(now, "/compiled/seconds").len();
        if shared == 0 {
            return "The two runs have no puzzle in common.".into();
        }
        let settings = ["processor", "instruction_set", "compiler", "quick"].into_iter();
        let changed: Vec<_> = settings.filter(|&setting| self.0[setting] != now[setting]).collect();
        format!(
            "Puzzles in both runs: {shared}. {} by more than the noise, which is {} for one time, {} for a mean over at \
             least {MANY_PUZZLES} puzzles, and nothing for a count of steps.{}",
            if is_still { "Nothing moved" } else { "These moved" },
            ratio(NOISE_OF_A_TIME),
            ratio(NOISE_OF_A_MEAN),
            if changed.is_empty() { String::new() } else { format!(" The runs differ in: {}.", changed.join(", ")) },
        )
    }

    /// The figure at `pointer` of each puzzle that has it in both runs. Puzzles are matched by their text.
    fn pairs<'a>(&self, now: &'a Value, pointer: &str) -> Vec<Pair<'a>> {
        let pair = |record: &'a Value| {
            let earlier = records(&self.0).find(|earlier| earlier["puzzle"] == record["puzzle"])?;
            let before = earlier.pointer(pointer)?.as_f64()?;
            Some(Pair { puzzle: record["puzzle"].as_str()?, before, now: record.pointer(pointer)?.as_f64()? })
        };
        records(now).filter_map(pair).collect()
    }
}

fn records(results: &Value) -> impl Iterator<Item = &Value> {
    results["puzzles"].as_array().into_iter().flatten()
}

fn mean(pairs: &[Pair<'_>]) -> Option<Pair<'static>> {
    let before = geometric_mean(pairs.iter().map(|pair| pair.before))?;
    Some(Pair { puzzle: "geometric mean", before, now: geometric_mean(pairs.iter().map(|pair| pair.now))? })
}

impl Pair<'_> {
    fn factor(&self) -> f64 {
        self.now.max(self.before) / self.now.min(self.before)
    }

    fn exceeds(&self, noise: f64) -> bool {
        self.factor() > noise
    }

    fn row(&self, name: &str, format: fn(f64) -> String, [fell, rose]: [&str; 2]) -> Vec<String> {
        let way = if self.now < self.before { fell } else { rose };
        let change = if self.factor().is_finite() { format!("{} {way}", ratio(self.factor())) } else { way.into() };
        vec![name.into(), one_line(self.puzzle), format(self.before), format(self.now), change]
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The results of puzzles that are numbered from 0, and have these seconds and steps.
    fn results(figures: impl IntoIterator<Item = (f64, u64)>) -> Value {
        let record = |(at, (seconds, steps))| json!({"puzzle": format!("A = {at}"), "compiled": {"seconds": seconds, "partial_assignments": steps}});
        json!({"puzzles": figures.into_iter().enumerate().map(record).collect::<Vec<_>>()})
    }

    #[test]
    fn only_what_is_past_the_noise_is_named() {
        let baseline = Baseline(results([(1e-6, 5); 3]));
        let rows = baseline.compare(&results([(1.3e-6, 5), (0.5e-6, 5), (1e-6, 6), (9.0, 9)])).rows;
        let expected = [
            ["planned, compiled", "A = 1", "1.00 µs", "500 ns", "2.00× faster"],
            ["steps: planned, compiled", "A = 2", "5", "6", "1.20× more"],
        ];
        assert_eq!(rows, expected);
        assert!(baseline.compare(&baseline.0).note.contains("Nothing moved"));
    }

    #[test]
    fn a_small_change_in_many_puzzles_shows_in_their_mean() {
        let rows = Baseline(results([(1e-6, 5); 10])).compare(&results([(1.2e-6, 5); 10])).rows;
        assert_eq!(rows, [["planned, compiled", "geometric mean", "1.00 µs", "1.20 µs", "1.20× slower"]]);
    }
}
