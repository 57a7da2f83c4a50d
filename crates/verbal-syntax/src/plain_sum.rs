//! The short way for the commonest text.

use verbal_figure::{Figure, Settings};

/// The figure of a text that is a plain sum and leaves no doubt; `None` for any other.
pub(crate) fn read(_text: &str, _outer: &Settings) -> Option<Figure> {
    None
}
