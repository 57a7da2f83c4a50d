//! Cleans a line of what does not count, remembering where each character came from.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use unicode_normalization::char::canonical_combining_class;
use unicode_normalization::{IsNormalized, is_nfc_quick};

use crate::chars::{is_emoji_part, is_invisible, is_line_end, is_pictograph, is_superscript_letter, starts_comment};
use crate::error::{Fault, Result};
use crate::nfc;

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

    /// The same place in the text, read as `char`.
    pub fn read_as(self, char: char) -> Self {
        Self { char, ..self }
    }

    /// The fault of a character that has no meaning where it stands.
    pub fn unexpected(self) -> Fault {
        let message = match self.char {
            char::REPLACEMENT_CHARACTER => "these bytes are not UTF-8 or UTF-16; save the text as UTF-8".into(),
            '\0' => "the text has NUL bytes, as UTF-16 without a byte-order mark does; save it as UTF-8".into(),
            '√' | '∛' => "in columns, a root sign goes before the second row, below the root's digits".into(),
            '\u{1B}' => "the text has a terminal's colour codes; copy it without them".into(),
            '∜' => "only square and cube roots are supported; raise the other side to a power instead".into(),
            '[' | ']' | '{' | '}' => "only round brackets group; rules go in square brackets at the very end".into(),
            ',' => "a comma in a row only groups thousands, with three places after it".into(),
            '_' | '@' => {
                format!("`{0}` is not a letter; if it is an unknown digit, add `[blank = \"{0}\"]`", self.char)
            }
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

/// Whether the glyphs are `word`, which is in small letters, in any ASCII case.
pub(crate) fn spells(glyphs: &[Glyph], word: &str) -> bool {
    glyphs.iter().map(|glyph| glyph.char.to_ascii_lowercase()).eq(word.chars())
}

/// What white space separates.
pub(crate) fn pieces(glyphs: &[Glyph]) -> impl DoubleEndedIterator<Item = &[Glyph]> + Clone {
    glyphs.split(|glyph| glyph.is_space()).filter(|piece| !piece.is_empty())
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

/// Each line of `text` with its end, after the byte at which it starts.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive(is_line_end).scan(0, |next, line| Some((core::mem::replace(next, *next + line.len()), line)))
}

/// The characters of `line` that show, comment and all.
pub(crate) fn marks(line: &str) -> Vec<Glyph> {
    with_comment(line, 0)
}

/// The same for a line that starts at byte `offset`.
pub(crate) fn with_comment(line: &str, offset: usize) -> Vec<Glyph> {
    let shown = line.char_indices().filter(|&(_, c)| !is_invisible(c));
    shown.map(|(at, c)| Glyph::new(narrow(c), offset + at..offset + at + c.len_utf8())).collect()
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
            c if starts_comment(c) => break,
            _ if is_emoji_part(c) => return Err(glyph.unexpected()),
            JOINER if glyphs.last().is_some_and(|last| is_pictograph(last.char)) => joiner = Some(glyph),
            _ if is_invisible(c) => {}
            _ => match joiner.take() {
                Some(joiner) if is_pictograph(c) => return Err(joiner.unexpected()),
                _ => glyphs.push(glyph),
            },
        }
    }
    if glyphs.iter().all(|glyph| is_settled(glyph.char)) {
        return Ok(glyphs);
    }
    Ok(glyphs.chunk_by(|_, next| !is_settled(next.char)).flat_map(compose).collect())
}

/// Whether `c` is in NFC and never joins what stands before it.
pub(crate) fn is_settled(c: char) -> bool {
    c.is_ascii() || canonical_combining_class(c) == 0 && is_nfc_quick([c].into_iter()) == IsNormalized::Yes
}

/// Brings a character and its marks to NFC. The first glyph takes the bytes of those that are merged.
fn compose(run: &[Glyph]) -> impl Iterator<Item = Glyph> {
    let composed = nfc::composed(run.iter().map(|glyph| glyph.char));
    let merged = run.len().saturating_sub(composed.len());
    composed.into_iter().enumerate().map(move |(at, char)| match at {
        0 => Glyph { char, start: run[0].start, end: run[merged].end },
        _ => run[(merged + at).min(run.len() - 1)].read_as(char),
    })
}
