//! What people put around a layout and beside its rows, as in `LEE (+)  <-- second row`.

use alloc::vec::Vec;

use crate::chars::{is_cross, operator};
use crate::glyph::{self, Glyph};

/// Starts a note. Unlike `←`, it may also be "is less than minus minus", so only a row loses it without a doubt.
pub(crate) const NOTE_ARROW: &str = "<--";

/// Whether a line opens or closes a block of code in Markdown, perhaps naming its language.
pub(super) fn is_fence(line: &[Glyph]) -> bool {
    let marks = line.iter().take_while(|glyph| matches!(glyph.char, '`' | '~')).count();
    marks >= 3 && glyph::trim(&line[marks..]).iter().all(|glyph| glyph.char.is_ascii_alphanumeric())
}

pub(super) fn without_note(line: &[Glyph]) -> &[Glyph] {
    let arrow = line.windows(NOTE_ARROW.len()).position(|run| glyph::spells(run, NOTE_ARROW));
    arrow.map_or(line, |at| glyph::trim(&line[..at]))
}

/// A row without its note, `【 】`, a final `。`, and the round brackets of an operator.
pub(super) fn bare_row(line: &[Glyph]) -> Vec<Glyph> {
    let mut row = without_note(line);
    while let [Glyph { char: '【', .. }, rest @ ..] | [rest @ .., Glyph { char: '】' | '。', .. }] = row {
        row = glyph::trim(rest);
    }
    let operator_in = |brackets: &[Glyph]| match *brackets {
        [Glyph { char: '(', .. }, sign, Glyph { char: ')', .. }] => operator(sign.char).map(|_| sign),
        _ => None,
    };
    if let Some((word, [open, sign, close])) = row.split_last_chunk() {
        // Before a row, `(x)` would be a label.
        let sign = if is_cross(sign.char) && !word.is_empty() { sign.read_as('×') } else { *sign };
        if let Some(sign) = operator_in(&[*open, sign, *close]) {
            return [word, &[open.read_as(' '), sign][usize::from(word.is_empty())..]].concat();
        }
    }
    match row.split_first_chunk::<3>().and_then(|(brackets, word)| Some((operator_in(brackets)?, word))) {
        Some((sign, word)) => [&[sign], word].concat(),
        None => row.to_vec(),
    }
}
