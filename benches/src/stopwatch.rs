//! Times a task with criterion, and reads back its estimate.

use std::{fs, path::PathBuf, time::Duration, time::Instant};

use anyhow::{Context, Result};
use criterion::Criterion;

pub(crate) struct Stopwatch {
    criterion: Criterion,
    /// Where criterion's files go, if its estimates are wanted.
    folder: Option<PathBuf>,
    /// A task that always takes longer than this is timed three times, where criterion would insist on ten.
    long: Duration,
}

impl Stopwatch {
    pub fn new(folder: Option<PathBuf>, is_quick: bool) -> Self {
        let (samples, milliseconds) = if is_quick { (10, 25) } else { (30, 500) };
        let time = Duration::from_millis(milliseconds);
        let criterion =
            Criterion::default().sample_size(samples).warm_up_time(time / 4).measurement_time(time).nresamples(1001);
        let criterion = match &folder {
            Some(folder) => criterion.output_directory(folder),
            None => criterion.configure_from_args(),
        };
        Self { criterion, folder, long: time / 2 }
    }

    /// The median seconds that `task` takes; not a number if there is no folder to read that from.
    pub fn time(&mut self, group: &str, engine: &str, task: impl Fn()) -> Result<f64> {
        let once = |_| {
            let start = Instant::now();
            task();
            Some(start.elapsed()).filter(|&time| time > self.long)
        };
        if self.folder.is_some()
            && let Some(mut times) = (0..3).map(once).collect::<Option<Vec<_>>>()
        {
            times.sort_unstable();
            return Ok(times[1].as_secs_f64());
        }
        let mut benchmarks = self.criterion.benchmark_group(group);
        benchmarks.bench_function(engine, |bencher| bencher.iter(&task));
        benchmarks.finish();
        let Some(folder) = &self.folder else { return Ok(f64::NAN) };
        let path = folder.join(group).join(engine).join("new/estimates.json");
        let estimates: serde_json::Value = serde_json::from_slice(&fs::read(&path)?)?;
        let nanoseconds = estimates["median"]["point_estimate"].as_f64();
        Ok(nanoseconds.with_context(|| format!("{} has no median", path.display()))? / 1e9)
    }
}
