//! Lists a puzzle's first solutions, and counts them all.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::{Serialize, Serializer};
use tsify::Tsify;
use verbal::{Puzzle, Quantity, SearchError, Solution, Value};
use verbal_web::{Meter, Progress};

const MAX_LISTED: u64 = 12;
const MAX_VALUES: usize = 50;

#[derive(Serialize, Tsify)]
pub struct Answer {
    /// As the program's JSON has it.
    #[serde(serialize_with = "in_full")]
    #[tsify(
        type = "{ text: string; digits: Map<string, number>; key?: string; decoded?: string; unknowns?: number[] }"
    )]
    solution: Solution,
    drawing: String,
}

#[derive(Serialize, Tsify)]
pub struct Tally {
    /// In decimal, since it may be past what a number of the page holds.
    count: String,
    best: Option<Finding>,
    sought: Option<Finding>,
}

/// The lowest values that an expression takes.
#[derive(Serialize, Tsify)]
struct Finding {
    expression: String,
    values: Vec<String>,
    more: bool,
}

pub fn run(puzzle: &Puzzle, found: fn(Answer), report: fn(Progress)) -> Result<Tally, SearchError> {
    let meter = Meter::new(report);
    let listed = AtomicU64::new(0);
    let observer = |more: verbal::Progress| {
        meter.update(|progress| {
            progress.tried += more.steps() as f64;
            progress.share += more.share();
            progress.found = progress.found.max(more.found().max(listed.load(Relaxed)) as f64);
        });
    };
    let search = puzzle.search().on_progress(&observer);
    let [mut best, mut sought] = [puzzle.objective(), puzzle.sought()].map(|quantity| quantity.map(Values::new));
    // Only the values of `find` need each solution to be looked at. Counting is far quicker.
    let limit = if sought.is_some() { u64::MAX } else { MAX_LISTED + 1 };
    let mut count = 0;
    for solution in search.clone().limit(limit).solutions() {
        let solution = solution?;
        count += 1;
        listed.store(count, Relaxed);
        if count <= MAX_LISTED {
            found(Answer { solution: solution.clone(), drawing: solution.drawing().to_string() });
        }
        best.iter_mut().chain(&mut sought).for_each(|values| values.note(&solution));
    }
    if count == limit {
        meter.update(|progress| progress.share = 0.0);
        count = search.count()?;
    }
    Ok(Tally { count: count.to_string(), best: best.map(Values::finding), sought: sought.map(Values::finding) })
}

fn in_full<S: Serializer>(solution: &Solution, serializer: S) -> Result<S::Ok, S::Error> {
    solution.in_full().serialize(serializer)
}

struct Values<'a> {
    quantity: Quantity<'a>,
    lowest: BTreeSet<Value>,
    more: bool,
}

impl<'a> Values<'a> {
    fn new(quantity: Quantity<'a>) -> Self {
        Self { quantity, lowest: BTreeSet::new(), more: false }
    }

    fn note(&mut self, solution: &Solution) {
        self.lowest.extend(self.quantity.value_in(solution));
        if self.lowest.len() > MAX_VALUES {
            self.lowest.pop_last();
            self.more = true;
        }
    }

    fn finding(self) -> Finding {
        let values = self.lowest.iter().map(|value| format!("{value:#}")).collect();
        Finding { expression: self.quantity.to_string(), values, more: self.more }
    }
}
