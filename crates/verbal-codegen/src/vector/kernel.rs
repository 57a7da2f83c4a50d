//! What all vector searches have around their loops.

use std::fmt::Display;

use proc_macro2::TokenStream;
use quote::quote;

use crate::vocabulary::{Vocabulary, number};

/// The items that run `body`, which has `lanes` and `run` at hand, on the best instruction set.
pub(super) fn on_any_lanes(about: &str, body: &TokenStream, words: &Vocabulary) -> TokenStream {
    let about = words.comment(format!("{}\n{about}", words.equations()).trim_start());
    let dispatch = words.comment("The loops are compiled for each instruction set, and this picks the best at hand.");
    quote! {
        #about
        struct Loops;
        impl Kernel for Loops {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn search<L: Lanes>(&self, lanes: L, run: &mut Run<'_>) -> Flow {
                #body
                Flow::Continue(())
            }
        }
        #dispatch
        fn search(run: &mut Run<'_>) -> Flow {
            dispatch(&Loops, run)
        }
    }
}

pub(super) fn array(values: &[impl Display]) -> TokenStream {
    let values = values.iter().map(number);
    quote!([#(#values),*])
}
