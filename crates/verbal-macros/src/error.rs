//! Compile errors.

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// A message, and the token of the call that it is about.
pub(crate) struct Error {
    span: Span,
    message: String,
}

impl Error {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into() }
    }

    /// An expression that fails the build. `root` is the path of the crate `verbal`.
    pub fn into_tokens(self, root: &TokenStream) -> TokenStream {
        let Self { span, message } = self;
        // These tokens have the caller's span, and so its edition and its names. In edition 2015, `::core` is not one.
        let name = quote_spanned!(span=> verbal_compile_error);
        let failure = quote_spanned!(span=> #name! { #message });
        quote!({ use #root::__private::compile_error as #name; #failure })
    }
}
