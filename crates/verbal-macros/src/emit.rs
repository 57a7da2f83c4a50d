//! The expression for one puzzle.

use proc_macro2::TokenStream;
use quote::quote;
use verbal_codegen::{Comments, Expansion};
use verbal_figure::Figure;
use verbal_syntax::{ParseError, Warning, printable};

use crate::call::Call;
use crate::error::Error;

/// A `Compiled`. `place` starts any message about it.
pub(crate) fn compiled(call: &Call, figure: &Figure, place: &str) -> Result<TokenStream, ParseError> {
    let root = &call.root;
    Ok(match verbal_codegen::search(figure, call.strategy.unwrap_or_default(), root, Comments::Omitted)? {
        Expansion::Specialized(search) => search,
        Expansion::Fallback(reason) => {
            let message = format!(
                "{place}this puzzle needs the interpreter, because {reason}; enable the feature `alloc` of `verbal`"
            );
            let text = figure.to_string();
            let refusal = Error::new(call.span, message).into_tokens(root);
            quote!(#root::__fallback!(#text, #refusal))
        }
    })
}

/// `value`, with a compiler warning for each doubt. On stable Rust, only a deprecated item lets a macro give one.
pub(crate) fn doubted(call: &Call, value: TokenStream, warnings: &[Warning], place: &str) -> TokenStream {
    if warnings.is_empty() {
        return value;
    }
    let doubts = warnings.iter().map(|warning| {
        let reading: Vec<_> = warning.reading().lines().map(printable).collect();
        let note = format!("{place}{}\nThe likelier puzzle is:\n{}", warning.message(), reading.join("\n"));
        let name = proc_macro2::Ident::new("DOUBTFUL_PUZZLE", call.span);
        quote!(const _: () = { #[deprecated(note = #note)] const #name: () = (); #name };)
    });
    quote!({ #(#doubts)* #value })
}
