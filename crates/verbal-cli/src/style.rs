//! Colour. `{GOOD}text{GOOD:#}` is coloured if standard output wants that, and is just the text if it does not.

use std::sync::LazyLock;
use std::{fmt, io};

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;

pub const GOOD: Style = Style(AnsiColor::Green.on_default().bold());
pub const BAD: Style = Style(AnsiColor::Red.on_default().bold());
pub const NOTABLE: Style = Style(AnsiColor::Yellow.on_default().bold());
pub const STRONG: Style = Style(anstyle::Style::new().bold());
pub const FAINT: Style = Style(anstyle::Style::new().dimmed());

/// It displays as the code that turns it on, or with `#` off, on standard output.
#[derive(Clone, Copy)]
pub struct Style(anstyle::Style);

impl Style {
    /// The same for standard error. That has little text, so it always gets the codes and drops them if it must.
    pub const fn in_remarks(self) -> anstyle::Style {
        self.0
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if output_has_colour() { self.0.fmt(f) } else { Ok(()) }
    }
}

/// Whether standard output is a terminal that shows colour, or the environment asks for colour anyway.
pub fn output_has_colour() -> bool {
    static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| AutoStream::choice(&io::stdout()) != ColorChoice::Never);
    *HAS_COLOUR
}
