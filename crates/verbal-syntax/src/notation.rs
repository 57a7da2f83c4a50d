//! Respells the marks that the rest of the reader would take for something else, before it sees them.
//!
//! Under `blank = "_"` an underscore is no rule line, and in a Dutch division a backslash is no LaTeX.

use alloc::{string::String, vec::Vec};

use verbal_figure::Settings;

use crate::brackets;
use crate::chars::{is_invisible, is_letter, is_place};
use crate::error::Result;
use crate::glyph::{self, Glyph};
use crate::rewritten::{Edit, Rewritten};

/// `text` with `□` for each symbol of the rule `blank`, and the rules to read that under, if there is such a symbol.
///
/// The rule's letters are left for the builder, since keywords have them too.
pub(crate) fn without_blanks(text: &str, outer: &Settings) -> Result<Option<(Rewritten, Settings)>> {
    let own = own_rule(text);
    let settings = own.as_ref().map(|(_, own)| own.over(outer));
    let settings = settings.as_ref().unwrap_or(outer);
    brackets::refuse_signs_as_blanks(settings, own.as_ref().map_or(0..0, |((span, _), _)| span.clone()))?;
    let symbols: Vec<char> = settings.blank().chars().filter(|&c| !is_letter(c)).collect();
    if symbols.is_empty() {
        return Ok(None);
    }
    let mut edits = Vec::from_iter(own.map(|(removal, _)| removal));
    for (offset, line) in glyph::lines(text) {
        let code = line.char_indices().take_while(|&(_, c)| glyph::narrow(c) != '[');
        let blanks = code.filter(|&(_, c)| symbols.contains(&glyph::narrow(c)));
        edits.extend(blanks.map(|(at, c)| (offset + at..offset + at + c.len_utf8(), "□".into())));
    }
    Ok(Some((Rewritten::edited(text, edits), settings.clone())))
}

/// The rule `blank` in the text's own brackets, and the edit that takes it out of them.
fn own_rule(text: &str) -> Option<(Edit, Settings)> {
    if text.is_ascii() && !text.contains('[') {
        return None;
    }
    glyph::lines(text).find_map(|(offset, line)| {
        let open = line.rfind(['[', '［'])?;
        let glyphs = glyph::with_comment(&line[open..], offset + open);
        let close = glyphs.iter().position(|glyph| glyph.char == ']')?;
        let is_blank = |item: &&[Glyph]| item.get(..5).is_some_and(|name| glyph::spells(name, "blank"));
        let item = brackets::items(&glyphs[1..close]).find(is_blank)?;
        let rule = brackets::read_item(item).ok()?;
        let is_comment = line[..open].contains(['#', '＃']) && !rule.blank().contains('#');
        (!is_comment).then(|| ((glyph::span(item), String::new()), rule))
    })
}

/// `text` with each Dutch division, `DIVISOR / DIVIDEND \ QUOTIENT`, as `DIVISOR ) DIVIDEND ( QUOTIENT`.
pub(crate) fn without_dutch_brackets(text: &str) -> Option<Rewritten> {
    let is_word = |word: &str| {
        !word.trim().is_empty() && word.trim().chars().all(|c| is_place(c) || is_invisible(c) || " *.@~".contains(c))
    };
    let brackets = |(offset, line): (usize, &str)| {
        let (divisor, rest) = line.split_once('/')?;
        let (dividend, quotient) = rest.split('#').next()?.split_once('\\')?;
        let is_command = quotient.starts_with(|c: char| c.is_ascii_lowercase());
        let slash = offset + divisor.len();
        let backslash = slash + 1 + dividend.len();
        ([divisor, dividend, quotient].into_iter().all(is_word) && !is_command)
            .then(|| [(slash..slash + 1, ")".into()), (backslash..backslash + 1, "(".into())])
    };
    let edits: Vec<Edit> = text.contains('\\').then(|| glyph::lines(text).filter_map(brackets).flatten().collect())?;
    (!edits.is_empty()).then(|| Rewritten::edited(text, edits))
}
