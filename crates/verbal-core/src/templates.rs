//! A puzzle's text and drawing with a slot for each variable, so that filling in digits needs no allocation.

/// The character of a rule line in a template.
pub const RULE: char = '─';
/// Slots are private-use characters, which no puzzle has.
const FIRST_SLOT: u32 = 0xF_0000;

/// The character that stands for a variable in a template.
pub fn slot(variable: u16) -> char {
    char::from_u32(FIRST_SLOT + u32::from(variable)).unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// The variable that `c` is the slot of.
pub(crate) fn variable(c: char) -> Option<usize> {
    u32::from(c).checked_sub(FIRST_SLOT).map(|variable| variable as usize)
}

/// How a digit is printed, with `A` to `Z` above 9.
pub(crate) fn numeral(digit: u8) -> char {
    char::from_digit(digit.into(), 36).unwrap_or('?').to_ascii_uppercase()
}

/// All the ways in which a puzzle is shown.
#[derive(Clone, Copy, Debug)]
pub struct Templates<'a> {
    /// The text as read.
    pub text: &'a str,
    /// The rows that are set in columns, one character to a cell.
    pub grid: &'a str,
    /// The other conditions, one to a line.
    pub lines: &'a str,
    /// How each variable is printed until it has a digit.
    pub signs: &'a [char],
}
