//! The value of a `verbal!` call.

use core::hash::{Hash, Hasher};

use crate::templates::Templates;
use crate::{Engine, Flow, Handle, Restrictions, Run, Sealed, Shape};

/// A puzzle whose search was written at compile time by `verbal!`.
///
/// It is a reference to static data: free to copy, and at home in a `static` or a `const`.
#[derive(Clone, Copy)]
pub struct Compiled {
    engine: &'static dyn Engine,
    title: Option<&'static str>,
}

impl Compiled {
    #[doc(hidden)]
    pub const fn __new(engine: &'static dyn Engine) -> Self {
        Self { engine, title: None }
    }

    #[doc(hidden)]
    #[must_use]
    pub const fn __titled(self, title: &'static str) -> Self {
        Self { title: Some(title), ..self }
    }

    fn identity(&self) -> (&str, &str) {
        let shape = self.engine.shape();
        (shape.text, shape.rules)
    }
}

impl Sealed for Compiled {
    #[inline]
    fn __engine(&self) -> &dyn Engine {
        self.engine
    }

    #[inline]
    fn __handle(&self) -> Handle {
        Handle::Static(self.engine)
    }

    fn __title(&self) -> Option<&str> {
        self.title
    }
}

crate::impl_solver!(Compiled);

/// Puzzles are equal when they display alike, however they are searched: the same text as read, and the same rules.
impl PartialEq for Compiled {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Compiled {}

impl Hash for Compiled {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// The engine that `verbal!` emits. The fields are the methods of [`Engine`].
#[allow(missing_docs)]
pub struct Specialized {
    pub shape: Shape<'static>,
    pub templates: Templates<'static>,
    pub order: &'static [u16],
    pub domains: &'static [u64],
    pub restrictions: Restrictions,
    pub search: fn(&mut Run<'_>) -> Flow,
}

impl Engine for Specialized {
    fn shape(&self) -> Shape<'_> {
        self.shape
    }

    fn templates(&self) -> Templates<'_> {
        self.templates
    }

    fn has_plain_text(&self) -> bool {
        false
    }

    fn order(&self) -> &[u16] {
        self.order
    }

    fn domains(&self) -> &[u64] {
        self.domains
    }

    fn restrictions(&self) -> Restrictions {
        self.restrictions
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        (self.search)(run)
    }

    fn is_specialized(&self) -> bool {
        true
    }
}
