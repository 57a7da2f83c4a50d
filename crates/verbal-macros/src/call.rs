//! The arguments of a macro call.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use syn::parse::{Parse, ParseStream};
use syn::{Error, Lit, LitStr, Result, Token};
use verbal_figure::{Figure, Settings};

/// `$crate "PUZZLE", rule = value, …`
pub(crate) struct Call {
    pub root: TokenStream,
    pub figure: Figure,
    /// The puzzle's literal.
    pub span: Span,
}

impl Parse for Call {
    fn parse(input: ParseStream) -> Result<Self> {
        let root = input.parse::<TokenTree>()?.into();
        let wanted = "expected a puzzle in a string literal, such as \"SEND + MORE = MONEY\"";
        let text: LitStr = input.parse().map_err(|error| Error::new(error.span(), wanted))?;
        let (mut arguments, mut names) = (Settings::default(), Vec::new());
        while !input.is_empty() {
            input.parse::<Token![,]>()?;
            if !input.is_empty() {
                names.push(parse_rule(input, &mut arguments)?);
            }
        }
        let read = verbal_syntax::read(&text.value(), &arguments);
        let figure = read.map_err(|error| Error::new(text.span(), error))?.figure;
        if let Some(rule) = arguments.conflicts_with(&figure.rules).first() {
            let span = names.iter().find(|name| *name == rule).map_or(text.span(), Ident::span);
            return Err(Error::new(span, format!("the puzzle's brackets give `{rule}` another value; keep only one")));
        }
        Ok(Self { root, figure, span: text.span() })
    }
}

/// Adds `name = value` to `settings`, and gives the name.
fn parse_rule(input: ParseStream, settings: &mut Settings) -> Result<Ident> {
    let name: Ident = input.parse().map_err(|error| Error::new(error.span(), "expected a rule, such as `base = 6`"))?;
    input.parse::<Token![=]>()?;
    let value = match input.parse() {
        Ok(Lit::Str(text)) => text.value(),
        Ok(Lit::Int(number)) => number.base10_digits().into(),
        Ok(Lit::Bool(flag)) => flag.value.to_string(),
        Ok(other) => return Err(Error::new(other.span(), "expected a number, a string or a word")),
        Err(_) => input.parse::<Ident>()?.to_string(),
    };
    let earlier = settings.clone();
    settings.set(&name.to_string(), &value).map_err(|message| Error::new(name.span(), message))?;
    if !settings.conflicts(&earlier).is_empty() {
        return Err(Error::new(name.span(), format!("`{name}` is given twice, with different values")));
    }
    Ok(name)
}
