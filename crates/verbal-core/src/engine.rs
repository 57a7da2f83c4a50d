//! What the search driver needs from a puzzle, compiled or interpreted.

#[cfg(feature = "alloc")]
use alloc::sync::Arc;
use core::{ops::Deref, panic::RefUnwindSafe};

use crate::templates::Templates;
use crate::{Flow, Restrictions, Run, Sampler, SearchErrorKind, Shape};

/// A planned puzzle. A *level* is a position in the order in which it assigns its variables.
pub trait Engine: Send + Sync + RefUnwindSafe {
    /// The text and variables.
    fn shape(&self) -> Shape<'_>;
    /// How it is shown with digits in it.
    fn templates(&self) -> Templates<'_>;
    /// Whether its text has only signs and ASCII letters, each of which is a variable. Such a text is its own template.
    fn has_plain_text(&self) -> bool;
    /// The variable at each level.
    fn order(&self) -> &[u16];
    /// The digits that the rules allow at each level, as masks.
    fn domains(&self) -> &[u64];
    /// The rules that a check can name.
    fn restrictions(&self) -> Restrictions;
    /// Reports to `run` every solution within its masks, which lie within the domains.
    ///
    /// It pays no heed to an objective.
    fn search(&self, run: &mut Run<'_>) -> Flow;
    /// If the puzzle has an objective, an engine for the same puzzle that finds only the best assignments.
    ///
    /// # Errors
    ///
    /// If the sampler gave up.
    fn best(&self, _sampler: &mut Sampler<'_>) -> Result<Option<Handle>, SearchErrorKind> {
        Ok(None)
    }
    /// Whether the search is code emitted for this puzzle.
    fn is_specialized(&self) -> bool;
}

/// A reference to an engine that borrows nothing.
#[derive(Clone)]
pub enum Handle {
    /// One made by the macro.
    Static(&'static dyn Engine),
    /// One made at run time.
    #[cfg(feature = "alloc")]
    Shared(Arc<dyn Engine>),
}

impl Deref for Handle {
    type Target = dyn Engine;

    #[inline]
    fn deref(&self) -> &Self::Target {
        match self {
            Self::Static(engine) => *engine,
            #[cfg(feature = "alloc")]
            Self::Shared(engine) => &**engine,
        }
    }
}
