//! Shows how far a stage has come: as a bar on a terminal, and in a few lines in a log.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub struct Stage(ProgressBar);

impl Stage {
    pub fn new(name: &'static str, puzzles: usize) -> Self {
        let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len}, {eta} left").expect("a valid template");
        Self(
            ProgressBar::new(puzzles as u64).with_style(style).with_message(name).with_finish(ProgressFinish::AndClear),
        )
    }

    pub fn advance(&self) {
        self.0.inc(1);
        let (done, all) = (self.0.position(), self.0.length().unwrap_or_default());
        if self.0.is_hidden() && (done.is_multiple_of(10) || done == all) {
            eprintln!("{} {done}/{all}", self.0.message());
        }
    }
}
