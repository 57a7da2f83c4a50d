//! Writes what a puzzle looks like, apart from its search.

use proc_macro2::TokenStream;
use quote::quote;
use verbal_core::templates::Templates;
use verbal_figure::Figure;
use verbal_figure::drawing::Pictures;

use crate::vocabulary::number;

pub(crate) fn shape(figure: &Figure, path: &TokenStream) -> TokenStream {
    let (text, rules) = (figure.text(), figure.rules_suffix());
    let (base, unknowns) = (number(figure.rules.base), number(figure.unknowns.len()));
    let letters = verbal_runtime::letters(figure).into_iter().map(|letter| {
        let [a, b, c] = letter.0;
        quote!(#path Letter([#a, #b, #c]))
    });
    let (key, decode) = (figure.rules.key_digits(), &figure.rules.decode);
    quote!(#path Shape {
        text: #text, rules: #rules, base: #base, letters: &[#(#letters),*], unknowns: #unknowns, key: #key, decode: #decode
    })
}

pub(crate) fn templates(figure: &Figure, path: &TokenStream) -> TokenStream {
    let pictures = Pictures::of(figure);
    let Templates { text, grid, lines, signs } = pictures.templates();
    quote!(#path Templates { text: #text, grid: #grid, lines: #lines, signs: &[#(#signs),*] })
}
