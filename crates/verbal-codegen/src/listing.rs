//! Emitted code as a reader sees it.

use quote::quote;
use verbal_runtime::{Puzzle, figure_of};
use verbal_syntax::ParseError;

use crate::{Comments, Expansion, Strategy, search};

/// The Rust that `verbal!` emits for `puzzle`, laid out and with comments. Each line ends in `\n`.
///
/// # Errors
///
/// As for [`search`].
#[expect(clippy::missing_panics_doc, reason = "emitted code is valid Rust")]
pub fn listing(puzzle: &Puzzle, strategy: Strategy) -> Result<String, ParseError> {
    let text = puzzle.to_string();
    let (block, note) = match search(figure_of(puzzle), strategy, &quote!(verbal), Comments::AsDocAttributes)? {
        Expansion::Specialized(block) => (block, String::new()),
        Expansion::Fallback(reason) => (
            quote!({
                static ENGINE: verbal::__private::Fallback = verbal::__private::Fallback::new(#text);
                verbal::Compiled::__new(&ENGINE)
            }),
            format!("\n\nThis puzzle is left to the interpreter, because {reason}."),
        ),
    };
    let file = syn::parse2(quote!(static PUZZLE: verbal::Compiled = #block;)).expect("the macro emits valid Rust");
    let heading = text + &note;
    let code = prettyplease::unparse(&file);
    let heading = heading.lines().map(|line| format!("// {line}"));
    let code = code.lines().map(|line| line.replacen("///", "//", line.trim_start().starts_with("///").into()));
    Ok(heading.chain(code).map(|line| line.trim_end().to_owned() + "\n").collect())
}
