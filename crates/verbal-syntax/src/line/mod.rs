//! Puzzles on one line.

mod aca;
mod grammar;
mod spacing;
mod token;
mod wrapping;

pub(crate) use wrapping::unwrap;

use crate::builder::Builder;
use crate::chars::{is_invisible, relation};
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};

/// Whether a line has a comparison with something on both sides, ahead of any rules or comment.
pub(crate) fn is_equation(line: impl Iterator<Item = char>) -> bool {
    let code = line.map(glyph::narrow).take_while(|&c| c != '#' && c != '[');
    let mut signs = code.filter(|&c| !c.is_whitespace() && !is_invisible(c)).map(|c| relation(c).is_some());
    signs.any(|is_sign| !is_sign) && signs.any(|is_sign| is_sign) && signs.any(|is_sign| !is_sign)
}

/// Reads a line into `builder`.
pub(crate) fn read(line: &[Glyph], builder: &mut Builder) -> Result<()> {
    let mut lexed = token::lex(line).map_err(|fault| if looks_like_a_title(line) { title(line) } else { fault })?;
    if !lexed.states_a_condition() {
        return Err(title(line));
    }
    spacing::resolve(&mut lexed)?;
    spacing::refuse_hidden_times(&lexed)?;
    lexed.register(builder)?;
    if aca::read(&lexed.tokens, builder)? { Ok(()) } else { grammar::read(line, &lexed.tokens, builder) }
}

fn looks_like_a_title(line: &[Glyph]) -> bool {
    line.iter().all(|glyph| relation(glyph.char).is_none() && !matches!(glyph.char, '\0' | char::REPLACEMENT_CHARACTER))
}

fn title(line: &[Glyph]) -> Fault {
    Fault::new(glyph::span(line), "this is not an equation: it has no `=` sign; a title needs a leading `#`")
}
