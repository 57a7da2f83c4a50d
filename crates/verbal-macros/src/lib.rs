//! The procedural macros behind `verbal!` and `solution!`, which pass `$crate` ahead of the user's arguments.
//!
//! This crate is internal to [`verbal`](https://docs.rs/verbal) and has no stable interface.
#![forbid(unsafe_code)]

mod call;

use proc_macro::TokenStream;
use quote::{quote, quote_spanned};
use verbal_codegen::{Comments, Expansion, Strategy};

use self::call::Call;

#[doc(hidden)]
#[proc_macro]
pub fn verbal(input: TokenStream) -> TokenStream {
    expand(input, |Call { root, figure, span }| {
        Ok(match verbal_codegen::search(figure, Strategy::Planned, root, Comments::Omitted)? {
            Expansion::Specialized(search) => search,
            Expansion::Fallback(reason) => {
                let message = format!(
                    "this puzzle needs the interpreter, because {reason}; enable the feature `alloc` of `verbal`"
                );
                let (text, refusal) = (figure.to_string(), quote_spanned!(*span=> ::core::compile_error!(#message)));
                quote!(#root::__fallback!(#text, #refusal))
            }
        })
    })
}

#[doc(hidden)]
#[proc_macro]
pub fn solution(input: TokenStream) -> TokenStream {
    expand(input, |call| verbal_codegen::solution(&call.figure, &call.root))
}

fn expand(
    input: TokenStream,
    emit: impl Fn(&Call) -> Result<proc_macro2::TokenStream, verbal_syntax::ParseError>,
) -> TokenStream {
    let tokens =
        syn::parse(input).and_then(|call: Call| emit(&call).map_err(|error| syn::Error::new(call.span, error)));
    tokens.unwrap_or_else(syn::Error::into_compile_error).into()
}
