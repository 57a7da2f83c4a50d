//! A progress bar that only appears on a terminal, and only once there has been a wait.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const SILENCE: Duration = Duration::from_millis(400);
const TICKS: u64 = 10_000;

pub struct Meter(Mutex<State>);

struct State {
    started: Instant,
    quiet_since: Instant,
    share: f64,
    bar: Option<ProgressBar>,
}

impl Meter {
    pub fn is_possible() -> bool {
        io::stderr().is_terminal()
    }

    pub fn new() -> Self {
        let now = Instant::now();
        Self(Mutex::new(State { started: now, quiet_since: now, share: 0.0, bar: None }))
    }

    /// Notes that a further share of the job is done.
    pub fn advance(&self, share: f64, message: impl FnOnce() -> String) {
        let mut state = self.state();
        state.share += share;
        state.draw(message);
    }

    /// Notes the share of the job that is done in all.
    pub fn set(&self, share: f64, message: impl FnOnce() -> String) {
        let mut state = self.state();
        state.share = share;
        state.draw(message);
    }

    /// Clears the bar. It comes back after another wait.
    pub fn hide(&self) {
        let mut state = self.state();
        state.bar.take().inspect(ProgressBar::finish_and_clear);
        state.quiet_since = Instant::now();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn draw(&mut self, message: impl FnOnce() -> String) {
        if self.quiet_since.elapsed() > SILENCE {
            let bar = self.bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {bar:24} {percent:>3}%  {msg}");
                let style = style.expect("the template is well formed");
                ProgressBar::new(TICKS).with_style(style).with_elapsed(self.started.elapsed())
            });
            bar.set_position((self.share * TICKS as f64) as u64);
            bar.set_message(message());
        }
    }
}
