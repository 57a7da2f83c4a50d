//! Lists of words that come with the library.

use std::{fmt, str::FromStr};

use verbal_syntax::printable;

use crate::error::GenerateError;

/// A list of about 200 English words that suit children. It displays and parses as its [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// From `ANT` to `ZEBRA`.
    Animals,
    /// From `APPLE` to `YOGURT`.
    Food,
    /// From `ALIEN` to `ZODIAC`.
    Space,
    /// From `ADD` to `ZERO`.
    School,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[Self::Animals, Self::Food, Self::Space, Self::School];

    /// Its name on the command line, such as `animals`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Animals => "animals",
            Self::Food => "food",
            Self::Space => "space",
            Self::School => "school",
        }
    }

    /// Its words, in capitals. They may change between releases.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let text = match self {
            Self::Animals => include_str!("../themes/animals.txt"),
            Self::Food => include_str!("../themes/food.txt"),
            Self::Space => include_str!("../themes/space.txt"),
            Self::School => include_str!("../themes/school.txt"),
        };
        text.split_ascii_whitespace()
    }

    /// All the names, for a message.
    pub(crate) fn names() -> String {
        Self::ALL.iter().map(|theme| theme.name()).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Theme {
    type Err = GenerateError;

    fn from_str(name: &str) -> Result<Self, GenerateError> {
        let theme = Self::ALL.iter().copied().find(|theme| theme.name().eq_ignore_ascii_case(name));
        theme.ok_or_else(|| {
            GenerateError(format!("there is no theme `{}`; the themes are {}", printable(name), Self::names()))
        })
    }
}
