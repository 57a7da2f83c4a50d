//! Rules in square brackets.

use alloc::{format, string::String};
use core::ops::Range;

use verbal_figure::Settings;

use crate::chars::{is_letter, is_sign};
use crate::error::{Fault, ParseErrorKind, Result};
use crate::glyph::{self, Glyph};

/// Reads what stands between the square brackets, which are the first and last of `glyphs`.
pub(crate) fn read(glyphs: &[Glyph]) -> Result<Settings> {
    let mut settings = Settings::default();
    for item in items(&glyphs[1..glyphs.len() - 1]).filter(|item| !item.is_empty()) {
        let one = read_item(item)?;
        refuse_signs_as_blanks(&one, glyph::span(item))?;
        if let Some(name) = one.conflicts(&settings).first() {
            return Err(fault(item, format!("the rule `{name}` is given two different values")));
        }
        settings = settings.over(&one);
    }
    Ok(settings)
}

/// Reads one `name = value`.
pub(crate) fn read_item(item: &[Glyph]) -> Result<Settings> {
    let text = glyph::text(item);
    let Some((name, value)) = text.split_once('=') else {
        return Err(fault(item, format!("a rule is written `name = value`; the rules are {}", Settings::NAMES)));
    };
    let mut one = Settings::default();
    one.set(name.trim(), value.trim()).map_err(|message| fault(item, message))?;
    Ok(one)
}

/// Checks the rule `blank`, which stands at `span`.
pub(crate) fn refuse_signs_as_blanks(settings: &Settings, span: Range<usize>) -> Result<()> {
    let Some(sign) = settings.blank().chars().find(|&c| is_sign(c) && !is_letter(c)) else { return Ok(()) };
    let message = format!("`{sign}` has a meaning of its own, so the rule `blank` cannot take it");
    Err(Fault::of(ParseErrorKind::Rule, span, message))
}

fn fault(item: &[Glyph], message: String) -> Fault {
    Fault::of(ParseErrorKind::Rule, glyph::span(item), message)
}

/// What the commas separate. One within double quotes belongs to a value, unless a quote is left open.
pub(crate) fn items(inside: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    let is_quote = |glyph: &Glyph| matches!(glyph.char, '"' | '“' | '”');
    let are_paired = inside.iter().filter(|glyph| is_quote(glyph)).count() % 2 == 0;
    let mut is_quoted = false;
    let separates = move |glyph: &Glyph| {
        is_quoted ^= are_paired && is_quote(glyph);
        glyph.char == ',' && !is_quoted
    };
    inside.split(separates).map(glyph::trim)
}
