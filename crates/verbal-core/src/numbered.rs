//! Templates as a listing writes them, with `{0}` for the slot of variable 0, since slots themselves do not print.

use crate::templates::slot;

/// The template that a literal such as `"{0}{1} + {2}"` spells, as a constant. `{{` is a brace.
#[macro_export]
#[doc(hidden)]
macro_rules! __slots {
    ($text:literal) => {{
        // The shortest number in braces has three bytes, and a slot has four.
        const TEMPLATE: &$crate::Numbered<{ 2 * $text.len() }> = &$crate::Numbered::new($text);
        TEMPLATE.as_str()
    }};
}

/// A template of up to `ROOM` bytes that was made during a build.
pub struct Numbered<const ROOM: usize> {
    bytes: [u8; ROOM],
    len: usize,
}

impl<const ROOM: usize> Numbered<ROOM> {
    /// Puts a slot for each number in braces.
    pub const fn new(text: &str) -> Self {
        let mut template = Self { bytes: [0; ROOM], len: 0 };
        let mut text = text.as_bytes();
        let mut variable = None;
        while let [byte, rest @ ..] = text {
            text = rest;
            variable = match (variable, *byte) {
                (None, b'{') => Some(0),
                (Some(number), digit @ b'0'..=b'9') => Some(10 * number + (digit - b'0') as u16),
                (Some(number), b'}') => {
                    template.len += slot(number).encode_utf8(template.bytes.split_at_mut(template.len).1).len();
                    None
                }
                (_, byte) => {
                    template.bytes[template.len] = byte;
                    template.len += 1;
                    None
                }
            };
        }
        template
    }

    /// The template.
    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(template) => template,
            Err(_) => unreachable!(),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_in_braces_become_slots() {
        assert_eq!(__slots!("{0}{12} ─ 3{{"), "\u{f0000}\u{f000c} ─ 3{");
    }
}
