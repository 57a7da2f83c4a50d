//! What `verbal!` emits for a puzzle past its budget.

use alloc::boxed::Box;
use core::panic::AssertUnwindSafe;

use once_cell::race::OnceBox;
use verbal_core::templates::Templates;
use verbal_core::{Engine, Flow, Handle, Restrictions, Run, Sampler, Sealed, SearchErrorKind, Shape};

use crate::Puzzle;

/// A puzzle that was checked during the build, and is parsed again when first used.
pub struct Fallback {
    text: &'static str,
    // The cell is either empty or whole, so a panic cannot leave it broken.
    puzzle: AssertUnwindSafe<OnceBox<Puzzle>>,
}

impl Fallback {
    /// `text` must be a puzzle.
    pub const fn new(text: &'static str) -> Self {
        Self { text, puzzle: AssertUnwindSafe(OnceBox::new()) }
    }

    fn engine(&self) -> &dyn Engine {
        self.puzzle.get_or_init(|| Box::new(self.text.parse().expect("the macro has parsed this text"))).__engine()
    }
}

impl Engine for Fallback {
    fn shape(&self) -> Shape<'_> {
        self.engine().shape()
    }

    fn templates(&self) -> Templates<'_> {
        self.engine().templates()
    }

    fn has_plain_text(&self) -> bool {
        self.engine().has_plain_text()
    }

    fn order(&self) -> &[u16] {
        self.engine().order()
    }

    fn domains(&self) -> &[u64] {
        self.engine().domains()
    }

    fn restrictions(&self) -> Restrictions {
        self.engine().restrictions()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        self.engine().search(run)
    }

    fn best(&self, sampler: &mut Sampler<'_>) -> Result<Option<Handle>, SearchErrorKind> {
        self.engine().best(sampler)
    }

    fn is_specialized(&self) -> bool {
        false
    }
}
