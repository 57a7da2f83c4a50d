//! A goal that is added to a puzzle from outside its text.

use alloc::format;

use verbal_figure::{Figure, Goal, Part};

use crate::builder::Builder;
use crate::chars::is_place;
use crate::error::{Fault, ParseError};
use crate::{glyph, line};

/// `figure` with one more part: `goal`, for the expression in `text`.
///
/// # Errors
///
/// If `text` is anything but what the goal takes, in the figure's letters, or the figure has such a goal already.
pub fn with_goal(figure: Figure, goal: Goal, text: &str) -> Result<Figure, ParseError> {
    let condition = format!("{} {text}", goal.name());
    let parts = figure.parts.len();
    let spans = figure.spans.clone();
    let read = || {
        let glyphs = glyph::clean(&condition, 0)?;
        let mut builder = Builder::resume(figure);
        let no_value = || Fault::new(0..condition.len(), "one value is expected, such as MONEY or A + B");
        if !glyphs[goal.name().len()..].iter().any(|glyph| is_place(glyph.char)) {
            return Err(no_value());
        }
        line::read(glyph::trim(&glyphs), &mut builder)?;
        let figure = builder.finish()?;
        // The new places came from another text, so they have no spans.
        if matches!(figure.parts[parts..], [Part::Goal(..)]) { Ok(Figure { spans, ..figure }) } else { Err(no_value()) }
    };
    let in_text = |at: usize| at.saturating_sub(condition.len() - text.len()).min(text.len());
    read().map_err(|fault| fault.moved(|span| in_text(span.start)..in_text(span.end)).locate(text))
}
