//! The procedural macros behind `verbal!`, `solution!` and `include_puzzles!`, which pass `$crate` ahead of the
//! user's arguments.
//!
//! This crate is internal to `verbal` and has no stable interface.
#![forbid(unsafe_code)]

mod call;
mod emit;
mod error;
mod file;
mod value;

use proc_macro::TokenStream;
use verbal_figure::Figure;
use verbal_syntax::ParseError;

use self::call::Call;
use self::error::{Error, Result};

#[doc(hidden)]
#[proc_macro]
pub fn verbal(input: TokenStream) -> TokenStream {
    expand_puzzle(input, |call, figure| emit::compiled(call, figure, ""))
}

#[doc(hidden)]
#[proc_macro]
pub fn solution(input: TokenStream) -> TokenStream {
    expand_puzzle(input, |call, figure| verbal_codegen::solution(figure, &call.root))
}

#[doc(hidden)]
#[proc_macro]
pub fn include_puzzles(input: TokenStream) -> TokenStream {
    expand(input, "the path of a file in a string literal, such as \"levels.txt\"", file::include)
}

fn expand_puzzle(
    input: TokenStream,
    emit: impl Fn(&Call, &Figure) -> std::result::Result<proc_macro2::TokenStream, ParseError>,
) -> TokenStream {
    expand(input, "a puzzle in a string literal, such as \"SEND + MORE = MONEY\"", |call| {
        let refuse = |error: ParseError| Error::new(call.span, error.to_string());
        let reading = verbal_syntax::read(&call.text, &call.settings).map_err(refuse)?;
        if let Some((span, message)) = call.conflict(&reading.figure) {
            return Err(Error::new(span, message));
        }
        Ok(emit::doubted(call, emit(call, &reading.figure).map_err(refuse)?, &reading.warnings, ""))
    })
}

fn expand(input: TokenStream, wanted: &str, emit: impl Fn(&Call) -> Result<proc_macro2::TokenStream>) -> TokenStream {
    let mut tokens = proc_macro2::TokenStream::from(input).into_iter();
    let root: proc_macro2::TokenStream = tokens.next().into_iter().collect();
    let call = Call::parse(root.clone(), tokens.collect(), wanted);
    call.and_then(|call| emit(&call)).unwrap_or_else(|error| error.into_tokens(&root)).into()
}
