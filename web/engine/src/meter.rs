//! What a call tells the page while it runs.

use std::sync::Mutex;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The page hears of progress no more often than this.
const INTERVAL_MS: f64 = 100.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(note: JsValue);

    /// The host's clock.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn now_ms() -> f64;
}

/// Sends a note from the worker to the page.
pub fn tell(note: &(impl Serialize + Tsify)) {
    post_message(note.into_ts().unwrap_throw().into());
}

/// How far a long call has come.
#[derive(Clone, Copy, Default, Serialize, Tsify)]
pub struct Progress {
    /// How many things it has tried.
    pub tried: f64,
    /// From 0 to 1. It is 0 where that is not known.
    pub share: f64,
    /// How many solutions a search has come to.
    pub found: f64,
}

/// Keeps the progress of one call, and passes it on now and then.
pub struct Meter {
    report: fn(Progress),
    /// The progress, and when it was last passed on.
    state: Mutex<(Progress, f64)>,
}

impl Meter {
    /// A meter that stands at nothing.
    pub fn new(report: fn(Progress)) -> Self {
        Self { report, state: Mutex::new((Progress::default(), now_ms())) }
    }

    /// Changes the progress.
    pub fn update(&self, change: impl FnOnce(&mut Progress)) {
        let (progress, reported_ms) = &mut *self.state.lock().unwrap_throw();
        change(progress);
        if now_ms() - *reported_ms >= INTERVAL_MS {
            *reported_ms = now_ms();
            (self.report)(*progress);
        }
    }
}
