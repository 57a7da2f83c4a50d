//! The arguments of a macro call.

use litrs::StringLit;
use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use verbal_codegen::Strategy;
use verbal_figure::{Figure, Settings, abridged};

use crate::error::{Error, Result};
use crate::value;

/// `$crate "TEXT", name = value, …`
pub(crate) struct Call {
    pub root: TokenStream,
    /// The puzzle, or the path of a file.
    pub text: String,
    /// Where that text stands.
    pub span: Span,
    pub settings: Settings,
    pub strategy: Option<Strategy>,
    names: Vec<Ident>,
}

impl Call {
    /// `wanted` says what the literal is to hold.
    pub fn parse(root: TokenStream, arguments: TokenStream, wanted: &str) -> Result<Self> {
        let tokens = flattened(arguments);
        let span = tokens.first().map_or_else(Span::call_site, TokenTree::span);
        let literal = tokens.first().and_then(|token| StringLit::parse(token.to_string()).ok());
        let literal = literal.ok_or_else(|| Error::new(span, format!("expected {wanted}")))?;
        if !literal.suffix().is_empty() {
            return Err(Error::new(span, format!("`{}` follows the closing quote", literal.suffix())));
        }
        let text = literal.value().into();
        let mut call = Self { root, text, span, settings: Settings::default(), strategy: None, names: Vec::new() };

        let mut arguments = tokens[1..].split(|token| is_sign(token, ','));
        if let Some([stray, ..]) = arguments.next() {
            return Err(Error::new(stray.span(), "expected `,`"));
        }
        arguments.try_for_each(|argument| call.parse_argument(argument))?;
        Ok(call)
    }

    /// The first argument that the brackets of `figure` contradict: where it stands, and a message.
    pub fn conflict(&self, figure: &Figure) -> Option<(Span, String)> {
        let rule = *self.settings.conflicts_with(&figure.rules).first()?;
        let span = self.names.iter().find(|name| *name == rule).map_or(self.span, Ident::span);
        Some((span, format!("the puzzle's brackets give `{rule}` another value; keep only one")))
    }

    fn parse_argument(&mut self, tokens: &[TokenTree]) -> Result<()> {
        let (name, tokens) = match tokens {
            [] => return Ok(()),
            [TokenTree::Ident(name), equals, value @ ..] if is_sign(equals, '=') => (name.clone(), value),
            [other, ..] => {
                let expected = "expected a rule, such as `base = 6`; a value with commas needs quotes";
                return Err(Error::new(other.span(), expected));
            }
        };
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

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

/// Without the invisible brackets that another macro puts around what it passes on.
fn flattened(tokens: TokenStream) -> Vec<TokenTree> {
    let open = |token| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => flattened(group.stream()),
        token => vec![token],
    };
    tokens.into_iter().flat_map(open).collect()
}
