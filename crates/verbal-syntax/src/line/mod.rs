//! Puzzles on one line.

mod aca;
mod grammar;
mod spacing;
mod token;
mod wrapping;

use alloc::string::String;

pub(crate) use wrapping::unwrap;

use self::token::{Kind, Token};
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

/// Reads a line into `builder`, and gives its text as read.
pub(crate) fn read(line: &[Glyph], builder: &mut Builder) -> Result<String> {
    let mut lexed = token::lex(line).map_err(|fault| if looks_like_a_title(line) { title(line) } else { fault })?;
    if !lexed.tokens.iter().any(|token| matches!(token.kind, Kind::Relation(_))) {
        return Err(title(line));
    }
    spacing::resolve(&mut lexed)?;
    spacing::refuse_hidden_times(&lexed)?;
    for token in &mut lexed.tokens {
        let glyphs = &lexed.places[token.places.clone()];
        match token.kind {
            Kind::Word => token.places = builder.word(glyphs)?,
            Kind::Quoted => token.places = builder.decimal(glyphs)?,
            _ => {}
        }
    }
    let is_worked = aca::read(&lexed.tokens, builder)?;
    if !is_worked {
        grammar::read(&lexed.tokens, builder)?;
    }
    Ok(readable(print(&lexed.tokens, builder, is_worked, line.len()), builder))
}

/// Bringing letters to the case first seen may put a small `x` among capitals, which would not read back.
pub(crate) fn readable(text: String, builder: &mut Builder) -> String {
    if builder.rules().case_sensitive || !spacing::hides_times(&text) {
        return text;
    }
    builder.respell('x', 'X');
    text.replace('x', "X")
}

fn looks_like_a_title(line: &[Glyph]) -> bool {
    line.iter().all(|glyph| relation(glyph.char).is_none() && !matches!(glyph.char, '\0' | char::REPLACEMENT_CHARACTER))
}

fn title(line: &[Glyph]) -> Fault {
    Fault::new(glyph::span(line), "this is not an equation: it has no `=` sign; a title needs a leading `#`")
}

fn print(tokens: &[Token], builder: &Builder, is_worked: bool, size_hint: usize) -> String {
    let mut text = String::with_capacity(size_hint + 16);
    let mut after_operand = false;
    for token in tokens {
        let word = token.places.clone().map(|place| builder.shown(place));
        match token.kind {
            Kind::Word => text.extend(word),
            Kind::Quoted => text.extend(['\''].into_iter().chain(word).chain(['\''])),
            Kind::Operator(operator) if after_operand => text.extend([" ", operator.sign(), " "]),
            Kind::Operator(operator) => text.extend([operator.sign(), if is_worked { " " } else { "" }]),
            Kind::Relation(relation) => text.extend([" ", relation.sign(), " "]),
            Kind::Open => text.push('('),
            Kind::Close => text.push(')'),
            Kind::And => text.push_str("; "),
        }
        after_operand = token.ends_operand();
    }
    text
}
