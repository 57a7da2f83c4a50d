//! A puzzle's text and drawing with a slot for each variable, so that filling in digits needs no allocation.
//!
//! A *slot* is a character that stands for a variable, so that the `o` of a word is told from that of the keyword `or`.
//! Where there can be no keyword, in a grid or a plain text, an ASCII letter may instead stand for itself.

use core::{array, fmt, str};

/// The character of a rule line in a template.
pub const RULE: char = '─';
/// Slots are private-use characters, which no puzzle has.
const FIRST_SLOT: u32 = 0xF_0000;

/// The character that stands for a variable in a template.
pub const fn slot(variable: u16) -> char {
    match char::from_u32(FIRST_SLOT + variable as u32) {
        Some(slot) => slot,
        None => char::REPLACEMENT_CHARACTER,
    }
}

/// The variable that `c` is the slot of.
pub fn variable(c: char) -> Option<usize> {
    u32::from(c).checked_sub(FIRST_SLOT).map(|variable| variable as usize)
}

/// How a digit is printed, with `A` to `Z` above 9.
pub(crate) fn numeral(digit: u8) -> char {
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ".get(usize::from(digit)).map_or('?', |&numeral| numeral.into())
}

/// Writes `template` with what `show` gives for each slot, and the digits of the `letters` that stand for themselves.
pub(crate) fn fill(
    f: &mut fmt::Formatter<'_>,
    template: &str,
    letters: impl IntoIterator<Item = (char, u8)>,
    show: impl Fn(usize) -> char,
) -> fmt::Result {
    let mut ascii: [u8; 128] = array::from_fn(|byte| byte as u8);
    for (letter, digit) in letters {
        if let Some(byte) = ascii.get_mut(letter as usize) {
            *byte = numeral(digit) as u8;
        }
    }
    // A call to the formatter costs as much as some tens of characters, so they are gathered first.
    let mut buffer = [0; 256];
    let mut len = 0;
    let mut write = |bytes: &[u8]| f.write_str(str::from_utf8(bytes).map_err(|_| fmt::Error)?);
    for c in template.chars() {
        if len > buffer.len() - size_of::<char>() {
            write(&buffer[..len])?;
            len = 0;
        }
        if c.is_ascii() {
            buffer[len] = ascii[c as usize];
            len += 1;
        } else {
            let shown = if c == RULE { '-' } else { variable(c).map_or(c, &show) };
            len += shown.encode_utf8(&mut buffer[len..]).len();
        }
    }
    write(&buffer[..len])
}

/// All the ways in which a puzzle is shown.
#[derive(Clone, Copy, Debug)]
pub struct Templates<'a> {
    /// The text as read. It is empty if the engine [has a plain text](crate::Engine::has_plain_text).
    pub text: &'a str,
    /// The rows that are set in columns, one character to a cell.
    pub grid: &'a str,
    /// The other conditions, one to a line.
    pub lines: &'a str,
    /// How each variable is printed until it has a digit.
    pub signs: &'a [char],
}
