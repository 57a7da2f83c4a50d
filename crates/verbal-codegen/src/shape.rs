//! Writes what a puzzle looks like, apart from its search.

use proc_macro2::TokenStream;
use quote::quote;
use verbal_core::Restrictions;
use verbal_core::templates::{Templates, variable};
use verbal_figure::Figure;
use verbal_figure::drawing::Pictures;

use crate::vocabulary::{Comments, number};

pub(crate) fn shape(figure: &Figure, path: &TokenStream) -> TokenStream {
    let text = figure.text();
    let rules = figure.rules_suffix();
    let base = number(figure.rules.base);
    let unknowns = number(figure.unknowns.len());
    let letters = verbal_runtime::letters(figure).into_iter().map(|letter| {
        let [a, b, c] = letter.0;
        quote!(#path Letter([#a, #b, #c]))
    });
    let key = figure.rules.key_digits();
    let decode = &figure.rules.decode;
    quote!(#path Shape {
        text: #text, rules: #rules, base: #base, letters: &[#(#letters),*], unknowns: #unknowns, key: #key, decode: #decode
    })
}

pub(crate) fn restrictions(figure: &Figure) -> TokenStream {
    let Restrictions { distinct, distinct_unknowns, exclusive, only_leading_zeros } =
        verbal_runtime::restrictions(figure);
    quote!(Restrictions {
        distinct: #distinct, distinct_unknowns: #distinct_unknowns, exclusive: #exclusive,
        only_leading_zeros: #only_leading_zeros
    })
}

pub(crate) fn templates(figure: &Figure, path: &TokenStream, comments: Comments) -> TokenStream {
    let pictures = Pictures::of(figure);
    let Templates { text, grid, lines, signs } = pictures.templates();
    let [text, grid, lines] = [text, grid, lines].map(|template| match comments {
        Comments::AsDocAttributes if !template.is_empty() => numbered(template),
        _ => quote!(#template),
    });
    quote!(#path Templates { text: #text, grid: #grid, lines: #lines, signs: &[#(#signs),*] })
}

/// The same constant in a form that can be read. It takes the compiler longer, so only a listing has it.
fn numbered(template: &str) -> TokenStream {
    let spell = |c: char| variable(c).map_or_else(|| c.to_string().replace('{', "{{"), |at| format!("{{{at}}}"));
    let text: String = template.chars().map(spell).collect();
    quote!(verbal::__private::slots!(#text))
}
