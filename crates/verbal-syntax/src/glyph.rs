//! Cleans a line of what does not count, remembering where each character came from.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::chars::{is_emoji_part, is_invisible, is_pictograph, is_superscript_letter};
use crate::error::{Fault, Result};

/// A character that counts, with the bytes of the text that it came from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    pub char: char,
    start: u32,
    end: u32,
}

impl Glyph {
    pub fn new(char: char, span: Range<usize>) -> Self {
        Self { char, start: span.start as u32, end: span.end as u32 }
    }

    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn bytes(self) -> Range<u32> {
        self.start..self.end
    }

    pub fn is_space(self) -> bool {
        self.char.is_whitespace()
    }

    /// The fault of a character that has no meaning where it stands.
    pub fn unexpected(self) -> Fault {
        let message = match self.char {
            char::REPLACEMENT_CHARACTER => "these bytes are not UTF-8 or UTF-16; save the text as UTF-8".into(),
            '\0' => "the text has NUL bytes, as UTF-16 without a byte-order mark does; save it as UTF-8".into(),
            '√' | '∛' | '∜' => "roots are not supported; raise the other side to a power instead".into(),
            '[' | ']' | '{' | '}' => "only round brackets group; rules go in square brackets at the very end".into(),
            ',' => "a comma has no meaning here; separate conditions with `;`, and write numbers without commas".into(),
            c if is_superscript_letter(c) => "superscript letters are not supported; write the power with `^`".into(),
            c if is_emoji_part(c) || c == JOINER => "an emoji of several code points cannot be a letter".into(),
            c if c.is_control() => format!("the control character U+{:04X} has no meaning in a puzzle", u32::from(c)),
            c => format!("`{c}` is not a letter, a digit or a known sign"),
        };
        Fault::new(self.span(), message)
    }
}

const JOINER: char = '\u{200D}';

/// The bytes from the first glyph to the last.
pub(crate) fn span(glyphs: &[Glyph]) -> Range<usize> {
    glyphs.first().zip(glyphs.last()).map_or(0..0, |(first, last)| first.span().start..last.span().end)
}

pub(crate) fn text(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.char).collect()
}

pub(crate) fn trim(glyphs: &[Glyph]) -> &[Glyph] {
    let start = glyphs.iter().position(|glyph| !glyph.is_space()).unwrap_or(glyphs.len());
    let end = glyphs.iter().rposition(|glyph| !glyph.is_space()).map_or(start, |last| last + 1);
    &glyphs[start..end]
}

/// The ASCII character of which `c` is the full-width form, or else `c`.
pub(crate) fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { char::from((u32::from(c) - 0xFEE0) as u8) } else { c }
}

/// The glyphs of `line`, which starts at byte `offset`: no comment, nothing invisible, no wide forms, and in NFC.
pub(crate) fn clean(line: &str, offset: usize) -> Result<Vec<Glyph>> {
    if line.is_ascii() {
        let code = line.split('#').next().unwrap_or_default();
        return Ok(code.bytes().zip(offset..).map(|(byte, at)| Glyph::new(byte.into(), at..at + 1)).collect());
    }
    let mut glyphs: Vec<Glyph> = Vec::new();
    let mut joiner = None;
    for (at, c) in line.char_indices() {
        let glyph = Glyph::new(narrow(c), offset + at..offset + at + c.len_utf8());
        match glyph.char {
            '#' => break,
            _ if is_emoji_part(c) => return Err(glyph.unexpected()),
            JOINER if glyphs.last().is_some_and(|last| is_pictograph(last.char)) => joiner = Some(glyph),
            _ if is_invisible(c) => {}
            _ => match joiner.take() {
                Some(joiner) if is_pictograph(c) => return Err(joiner.unexpected()),
                _ => glyphs.push(glyph),
            },
        }
    }
    // Nothing composes with a following ASCII character, so each run keeps its own place in the text.
    let runs = glyphs.chunk_by(|_, next| !next.char.is_ascii());
    Ok(runs.flat_map(compose).collect())
}

fn compose(run: &[Glyph]) -> impl Iterator<Item = Glyph> {
    let composed = run.iter().map(|glyph| glyph.char).nfc().enumerate();
    composed.map(|(at, char)| Glyph { char, ..run[at.min(run.len() - 1)] })
}
