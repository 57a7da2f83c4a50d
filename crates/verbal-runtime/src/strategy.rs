//! The ways in which a puzzle may be searched.

use core::fmt;

/// How a puzzle is searched: the argument `search` of the macros. It never changes which solutions there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The fastest: an order that was chosen with care, on vectors where they pay.
    #[default]
    Planned,
    /// The school method: column by column from the right, with a carry for each.
    Columns,
    /// The planned order with no vectors, which is small and quick to build.
    Scalar,
    /// What parsing gives: the interpreter, on a plan that is cheap enough to make for one search.
    Generic,
}

impl Strategy {
    /// Each of them, with the default first.
    pub const ALL: &[Self] = &[Self::Planned, Self::Columns, Self::Scalar, Self::Generic];

    /// How it is written after `search =`.
    pub const fn name(self) -> &'static str {
        ["planned", "columns", "scalar", "generic"][self as usize]
    }

    /// The one with this [`name`](Self::name), in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|strategy| strategy.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
