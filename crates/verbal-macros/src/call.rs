//! The arguments of a macro call.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use syn::parse::ParseStream;
use syn::{Error, LitStr, Result, Token};
use verbal_codegen::Strategy;
use verbal_figure::{Figure, Settings, abridged};

use crate::value;

/// `$crate "TEXT", name = value, …`
pub(crate) struct Call {
    pub root: TokenStream,
    /// The puzzle, or the path of a file.
    pub text: LitStr,
    pub settings: Settings,
    pub strategy: Option<Strategy>,
    names: Vec<Ident>,
}

impl Call {
    /// `wanted` says what the literal is to hold.
    pub fn parse(input: ParseStream, wanted: &str) -> Result<Self> {
        let root = input.parse::<TokenTree>()?.into();
        let text: LitStr = input.parse().map_err(|error| Error::new(error.span(), format!("expected {wanted}")))?;
        if !text.suffix().is_empty() {
            return Err(Error::new(text.span(), format!("`{}` follows the closing quote", text.suffix())));
        }
        let mut call = Self { root, text, settings: Settings::default(), strategy: None, names: Vec::new() };
        while !input.is_empty() {
            input.parse::<Token![,]>()?;
            if !input.is_empty() {
                call.parse_argument(input)?;
            }
        }
        Ok(call)
    }

    /// The first argument that the brackets of `figure` contradict: where it stands, and a message.
    pub fn conflict(&self, figure: &Figure) -> Option<(Span, String)> {
        let rule = *self.settings.conflicts_with(&figure.rules).first()?;
        let span = self.names.iter().find(|name| *name == rule).map_or(self.text.span(), Ident::span);
        Some((span, format!("the puzzle's brackets give `{rule}` another value; keep only one")))
    }

    fn parse_argument(&mut self, input: ParseStream) -> Result<()> {
        let expected = "expected a rule, such as `base = 6`; a value with commas needs quotes";
        let name: Ident = input.parse().map_err(|error| Error::new(error.span(), expected))?;
        input.parse::<Token![=]>()?;
        let mut tokens = TokenStream::new();
        while !input.is_empty() && !input.peek(Token![,]) {
            tokens.extend([input.parse::<TokenTree>()?]);
        }
        let key = name.to_string().to_ascii_lowercase();
        let is_contradiction = value::read(&key, tokens).and_then(|value| self.set(&key, &value));
        if is_contradiction.map_err(|message| Error::new(name.span(), message))? {
            return Err(Error::new(name.span(), format!("`{name}` is given twice, with different values")));
        }
        self.names.push(name);
        Ok(())
    }

    /// Gives whether the argument already had another value.
    fn set(&mut self, name: &str, value: &str) -> std::result::Result<bool, String> {
        if name == "search" {
            let strategy = Strategy::named(value).ok_or_else(|| {
                format!("`search` takes `planned`, `columns`, `scalar` or `generic`, not `{}`", abridged(value.chars()))
            })?;
            return Ok(self.strategy.replace(strategy).is_some_and(|earlier| earlier != strategy));
        }
        let earlier = self.settings.clone();
        self.settings.set(name, value)?;
        Ok(!self.settings.conflicts(&earlier).is_empty())
    }
}
