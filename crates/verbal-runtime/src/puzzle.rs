//! A puzzle parsed at run time.

use alloc::{string::ToString, sync::Arc};
use core::str::FromStr;

use verbal_core::{Engine, Handle, Sealed};
use verbal_plan::{Effort, Plan};
use verbal_syntax::{ParseError, Statement};

use crate::PuzzleBuilder;
use crate::interpreted::Interpreted;

/// A puzzle that was parsed and planned at run time, and is searched by the generic interpreter.
///
/// Make one with [`str::parse`], or with a [`builder`](Self::builder) to set rules. Clones share one plan.
#[derive(Clone)]
pub struct Puzzle(Arc<Interpreted>);

impl Puzzle {
    /// A builder with the default rules.
    pub fn builder() -> PuzzleBuilder {
        PuzzleBuilder::default()
    }

    /// The count that the rule `solutions` states, if it is set. Solving ignores it.
    pub fn expected_count(&self) -> Option<u64> {
        self.0.statement.rules.solutions
    }

    #[doc(hidden)]
    pub fn __plan(statement: Statement) -> Result<Self, ParseError> {
        match Plan::new(&statement, Effort::OneShot) {
            Ok(plan) => Ok(Self::__follow(statement, plan)),
            Err(limit) => Err(ParseError::__whole(&statement.text, limit.to_string())),
        }
    }

    #[doc(hidden)]
    pub fn __follow(statement: Statement, plan: Plan) -> Self {
        Self(Arc::new(Interpreted::new(statement, plan)))
    }

    #[doc(hidden)]
    pub fn __statement(&self) -> &Statement {
        &self.0.statement
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::builder().parse(text)
    }
}

impl Sealed for Puzzle {
    #[inline]
    fn __engine(&self) -> &dyn Engine {
        &*self.0
    }

    fn __handle(&self) -> Handle {
        Handle::Shared(self.0.clone())
    }
}

verbal_core::impl_solver!(Puzzle);
