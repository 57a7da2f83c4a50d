//! The names, numbers and comments of emitted code.

use std::fmt::Display;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{format_ident, quote};
use verbal_figure::Figure;
use verbal_figure::conditions::{Conditions, Linear};

/// The characters after which an equation goes on in the next line.
const EQUATION_WIDTH: usize = 96;

/// Whether emitted code explains itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comments {
    /// For the compiler.
    Omitted,
    /// For a reader. Tokens cannot hold comments, so these are doc attributes for a printer to turn into comments.
    AsDocAttributes,
}

pub(crate) struct Vocabulary<'a> {
    figure: &'a Figure,
    comments: Comments,
}

impl<'a> Vocabulary<'a> {
    pub fn new(figure: &'a Figure, comments: Comments) -> Self {
        Self { figure, comments }
    }

    /// A name such as `letter_s`, for a `kind` of thing that belongs to a variable.
    pub fn name(&self, kind: &str, variable: impl Into<usize>) -> Ident {
        let variable = variable.into();
        match self.plain_letter(variable) {
            Some(letter) => format_ident!("{kind}_{letter}"),
            None => self.numbered(kind, variable),
        }
    }

    /// The shortest name for a variable's digit: `s`, or else `letter_3` or `unknown_2`.
    pub fn digit(&self, variable: impl Into<usize>) -> Ident {
        let variable = variable.into();
        match (self.plain_letter(variable), variable.checked_sub(self.figure.letters.len())) {
            (Some(letter), _) => format_ident!("{letter}"),
            (None, Some(unknown)) => self.numbered("unknown", unknown),
            (None, None) => self.numbered("letter", variable),
        }
    }

    /// The numbers have one width, because Clippy takes `digit_1` beside `digit_10` for a slip.
    fn numbered(&self, kind: &str, index: usize) -> Ident {
        let number = index + 1;
        let width = self.figure.domains.len().to_string().len();
        Ident::new(&format!("{kind}_{number:0width$}"), Span::call_site())
    }

    /// The variable's letter in lower case, if that is ASCII and names no other.
    fn plain_letter(&self, variable: usize) -> Option<char> {
        let letters = &self.figure.letters;
        let is_plain = |letter: &&char| {
            letter.is_ascii_alphabetic()
                && letters.iter().filter(|other| other.eq_ignore_ascii_case(letter)).count() == 1
        };
        letters.get(variable).filter(is_plain).map(char::to_ascii_lowercase)
    }

    /// What a comment calls a variable.
    pub fn title(&self, variable: impl Into<usize>) -> String {
        let variable = variable.into();
        let letters = &self.figure.letters;
        letters.get(variable).map_or_else(|| format!("unknown digit {}", variable - letters.len() + 1), char::to_string)
    }

    pub fn has_comments(&self) -> bool {
        self.comments != Comments::Omitted
    }

    /// A comment on the statement or item that follows.
    pub fn comment(&self, text: impl Display) -> TokenStream {
        if !self.has_comments() {
            return TokenStream::new();
        }
        let lines = text.to_string().lines().map(|line| format!(" {line}")).collect::<Vec<_>>();
        quote!(#(#[doc = #lines])*)
    }

    /// The linear equations in normal form, as `1000·S + 91·E − 90·N + … = 0`. Each starts a line; there may be none.
    pub fn equations(&self) -> String {
        let equations: Vec<_> = Conditions::of(self.figure).linear.iter().map(|linear| self.equation(linear)).collect();
        equations.join("\n")
    }

    /// Each weight in those equations, with the sign of its variable.
    pub fn weights(&self) -> Vec<(i128, String)> {
        let linear = Conditions::of(self.figure).linear;
        let weights = linear.iter().flat_map(|linear| linear.weights.iter().enumerate());
        weights.map(|(variable, &weight)| (i128::from(weight), self.sign(variable))).collect()
    }

    fn equation(&self, Linear { weights, constant }: &Linear) -> String {
        let weighted = weights.iter().enumerate().map(|(variable, &weight)| match weight.unsigned_abs() {
            1 => (weight, self.sign(variable)),
            size => (weight, format!("{size}·{}", self.sign(variable))),
        });
        let terms = weighted.chain([(*constant, constant.unsigned_abs().to_string())]);
        let mut text = String::new();
        for (weight, term) in terms.filter(|&(weight, _)| weight != 0) {
            // The first weight of a normal form is positive.
            if !text.is_empty() {
                let line = text.chars().rev().take_while(|&c| c != '\n').count();
                text += if line + term.len() > EQUATION_WIDTH { "\n    " } else { " " };
                text += if weight < 0 { "− " } else { "+ " };
            }
            text += &term;
        }
        text + " = 0"
    }

    /// What a formula calls a variable: its letter, or `?3` for the third unknown digit.
    pub fn sign(&self, variable: impl Into<usize>) -> String {
        let variable = variable.into();
        let letters = &self.figure.letters;
        letters.get(variable).map_or_else(|| format!("?{}", variable - letters.len() + 1), char::to_string)
    }
}

/// An integer literal with no suffix, with its digits in threes if it is long.
pub(crate) fn number(value: impl Display) -> TokenStream {
    let text = value.to_string();
    let digits = text.trim_start_matches('-');
    let magnitude = if digits.len() <= 5 { literal(digits) } else { literal(&grouped(digits, 3)) };
    if digits.len() < text.len() { quote!(-#magnitude) } else { quote!(#magnitude) }
}

/// A set of digits as a binary literal.
pub(crate) fn mask(digits: u64) -> Literal {
    literal(&format!("0b{}", grouped(&format!("{digits:b}"), 4)))
}

fn grouped(digits: &str, size: usize) -> String {
    let groups: Vec<_> = digits.as_bytes().rchunks(size).rev().map(String::from_utf8_lossy).collect();
    groups.join("_")
}

fn literal(text: &str) -> Literal {
    text.parse().expect("digits make a literal")
}
