//! The methods that compiled and interpreted puzzles share.

use core::{fmt, iter::FusedIterator};

use crate::run::Watch;
use crate::{
    Check, Digits, Drawing, Engine, Handle, Letters, Run, Sampler, Search, SearchError, SearchSolutions, Solution,
};

/// Keeps [`Solver`] to the types of this project, so that it can grow.
pub trait Sealed {
    #[doc(hidden)]
    fn __engine(&self) -> &dyn Engine;
    #[doc(hidden)]
    fn __handle(&self) -> Handle;
    #[doc(hidden)]
    fn __title(&self) -> Option<&str>;
}

/// A puzzle that can be searched, for code that takes a `Compiled` or a `Puzzle` alike.
///
/// Both types also have each method in their own right, so most programs need not import this.
pub trait Solver: Sealed + fmt::Display + fmt::Debug {
    /// The first solution, if there is one.
    fn solve(&self) -> Option<Solution> {
        // With no givens and no limits, there is nothing to fail.
        self.search().solve().ok()?
    }

    /// The number of solutions.
    fn count(&self) -> u64 {
        count_up_to(self.__engine(), u64::MAX)
    }

    /// Whether there are no solutions, one or many. It stops at the second.
    fn verdict(&self) -> Verdict {
        [Verdict::None, Verdict::Unique, Verdict::Many][count_up_to(self.__engine(), 2) as usize]
    }

    /// The solutions, found as they are asked for.
    fn solutions(&self) -> Solutions {
        Solutions(self.search().solutions())
    }

    /// A search that takes givens and limits.
    fn search<'a>(&self) -> Search<'a> {
        Search::new(self.__handle())
    }

    /// Whether `digits` are right and complete, and why they are wrong. To limit the work, use [`Search::check`].
    ///
    /// # Errors
    ///
    /// If they name a letter, an unknown digit or a digit that the puzzle lacks.
    fn check(&self, digits: &Digits) -> Result<Check, SearchError> {
        self.search().givens(digits).check()
    }

    /// What its file calls it: the comment straight above it, or else its label, such as `2)`.
    fn title(&self) -> Option<&str> {
        self.__title()
    }

    /// The puzzle as it was read, without its rules.
    fn text(&self) -> &str {
        self.__engine().shape().text
    }

    /// The puzzle set out as on paper, unsolved.
    fn drawing(&self) -> Drawing<'_> {
        Drawing::new(self.__engine().templates(), self.__engine().shape().letters.len(), &[])
    }

    /// The letters, in order of first appearance.
    fn letters(&self) -> Letters<'_> {
        Letters(self.__engine().shape().letters.iter())
    }

    /// The number of unknown digits (`?`).
    fn unknown_count(&self) -> usize {
        self.__engine().shape().unknowns
    }

    /// The base, from 2 to 36.
    fn base(&self) -> u32 {
        self.__engine().shape().base.into()
    }

    /// Whether the search is code written for this very puzzle, rather than the generic one.
    fn is_specialized(&self) -> bool {
        self.__engine().is_specialized()
    }
}

#[inline]
fn count_up_to(engine: &dyn Engine, limit: u64) -> u64 {
    // With no limits, there is nothing to fail.
    let best = engine.best(&mut Sampler::new(&Watch::NOTHING, u64::MAX)).ok().flatten();
    let engine = best.as_deref().unwrap_or(engine);
    let mut run = Run::counting(engine.domains(), limit);
    let _ = engine.search(&mut run);
    run.solutions()
}

/// Gives a [`Sealed`] type the trait [`Solver`], the same methods as inherent ones, `Display` and `Debug`.
#[macro_export]
#[doc(hidden)]
macro_rules! impl_solver {
    ($type:ident) => {
        impl $crate::Solver for $type {}

        impl $type {
            /// Whether `digits` are right and complete, and why they are wrong. To limit the work, use `Search::check`.
            ///
            /// # Errors
            ///
            /// If they name a letter, an unknown digit or a digit that the puzzle lacks.
            pub fn check(&self, digits: &$crate::Digits) -> Result<$crate::Check, $crate::SearchError> {
                $crate::Solver::check(self, digits)
            }
        }

        $crate::impl_solver! { $type:
            /// The first solution, if there is one.
            fn solve() -> Option<$crate::Solution>;
            /// The number of solutions.
            fn count() -> u64;
            /// Whether there are no solutions, one or many. It stops at the second.
            fn verdict() -> $crate::Verdict;
            /// The solutions, found as they are asked for. Their order is unspecified, but repeatable.
            fn solutions() -> $crate::Solutions;
            /// A search that takes givens and limits.
            fn search<'a>() -> $crate::Search<'a>;
            /// What its file calls it: the comment straight above it, or else its label, such as `2)`.
            fn title() -> Option<&str>;
            /// The puzzle as it was read, without its rules.
            fn text() -> &str;
            /// The puzzle set out as on paper, unsolved.
            fn drawing() -> $crate::Drawing<'_>;
            /// The letters, in order of first appearance.
            fn letters() -> $crate::Letters<'_>;
            /// The number of unknown digits (`?`).
            fn unknown_count() -> usize;
            /// The base, from 2 to 36.
            fn base() -> u32;
            /// Whether the search is code written for this very puzzle, rather than the generic one.
            fn is_specialized() -> bool;
        }

        /// The puzzle as it was read, with any rules that are not the defaults. It parses to the same puzzle.
        impl ::core::fmt::Display for $type {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&$crate::Sealed::__engine(self).shape(), f)
            }
        }

        impl ::core::fmt::Debug for $type {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                write!(f, "{}({self})", stringify!($type))
            }
        }
    };
    ($type:ident: $($(#[$doc:meta])* fn $name:ident $(<$lifetime:lifetime>)? () -> $result:ty;)*) => {
        impl $type {$(
            $(#[$doc])*
            #[inline]
            pub fn $name $(<$lifetime>)? (&self) -> $result {
                $crate::Solver::$name(self)
            }
        )*}
    };
}

/// How many solutions a puzzle has, as far as a setter cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// There is no solution.
    None,
    /// There is exactly one.
    Unique,
    /// There are two or more.
    Many,
}

/// All the solutions of a puzzle, found as they are asked for, in constant memory.
#[derive(Debug)]
#[must_use = "iterators are lazy"]
pub struct Solutions(SearchSolutions<'static>);

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        // With no givens and no limits, there is nothing to fail.
        self.0.next()?.ok()
    }
}

impl FusedIterator for Solutions {}
