//! Shows how far a stage has come: as a bar on a terminal, and in a few lines in a log.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// How often a log shows that a wait goes on.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

pub struct Stage(ProgressBar);

impl Stage {
    pub fn new(name: &'static str, puzzles: usize) -> Self {
        Self(bar(name, puzzles, "{msg} {bar:30} {pos}/{len}, {eta} left"))
    }

    pub fn advance(&self) {
        self.0.inc(1);
        let done = self.0.position();
        let all = self.0.length().unwrap_or_default();
        if self.0.is_hidden() && (done.is_multiple_of(10) || done == all) {
            eprintln!("{} {done}/{all}", self.0.message());
        }
    }
}

/// Does a build, whose length is not known, and shows the time and the crates so far. It calls back for each crate.
pub fn building<T>(name: &str, build: impl FnOnce(&dyn Fn()) -> T) -> T {
    eprintln!("{name}");
    let bar = &bar("", 0, "{spinner} {pos} crates done, {elapsed}");
    bar.enable_steady_tick(Duration::from_millis(200));
    thread::scope(|scope| {
        let (_until_done, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            while bar.is_hidden() && done.recv_timeout(LOG_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                eprintln!("  {} crates done, {} s", bar.position(), bar.elapsed().as_secs());
            }
        });
        build(&|| bar.inc(1))
    })
}

fn bar(name: &'static str, length: usize, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    ProgressBar::new(length as u64).with_style(style).with_message(name).with_finish(ProgressFinish::AndClear)
}
