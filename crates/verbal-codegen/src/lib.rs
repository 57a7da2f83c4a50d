//! Plan to tokens. The macros and `verbal expand` both call this, so what is printed is what runs.
//!
//! This crate is internal to `verbal` and has no stable interface.
#![forbid(unsafe_code)]

mod budget;
mod build_time;
mod columns;
mod expression;
#[cfg(feature = "listing")]
mod listing;
#[cfg(feature = "listing")]
mod loop_lines;
mod planned;
mod scalar;
mod shape;
mod vector;
mod vocabulary;

use proc_macro2::TokenStream;
use quote::quote;
use verbal_figure::Figure;
pub use verbal_runtime::Strategy;
use verbal_runtime::strategy::StrategyPlan;
use verbal_syntax::ParseError;

#[cfg(feature = "listing")]
pub use self::listing::listing;
#[cfg(feature = "listing")]
pub use self::loop_lines::loop_lines;
use self::shape::{restrictions, shape, templates};
pub use self::vocabulary::Comments;
use self::vocabulary::{Vocabulary, number};

/// What a puzzle compiles to.
#[derive(Debug)]
pub enum Expansion {
    /// A block of type `Compiled` that holds the puzzle's own search.
    Specialized(TokenStream),
    /// The puzzle is past the macro's budget, for this reason, and is left to the interpreter.
    Fallback(String),
}

/// The search for `figure`. `root` is the path of the crate `verbal`.
///
/// # Errors
///
/// If the puzzle is past a limit, or states a count that is wrong or takes too long to check.
pub fn search(
    figure: &Figure,
    strategy: Strategy,
    root: &TokenStream,
    comments: Comments,
) -> Result<Expansion, ParseError> {
    let chosen = plan(figure, strategy)?;
    if let Some(expected) = figure.rules.solutions {
        build_time::verify_count(figure, &chosen, expected)?;
    }
    let words = Vocabulary::new(figure, comments);
    let written = budget::check_figure(figure).and_then(|()| match &chosen {
        _ if strategy == Strategy::Generic => Err("`search = generic` asks for it".into()),
        StrategyPlan::Planned(plan) => Ok((plan.order(), planned::search(plan, &words)?)),
        StrategyPlan::Columns(plan) => Ok((plan.order(), columns::search(plan, &words)?)),
    });
    let (order, (imports, search)) = match written {
        Ok(written) => written,
        Err(reason) => return Ok(Expansion::Fallback(reason)),
    };
    let shape = shape(figure, &quote!());
    let templates = templates(figure, &quote!(), comments);
    let restrictions = restrictions(figure);
    let letter = (!figure.letters.is_empty()).then(|| quote!(Letter,));
    let domains = order.iter().map(|&variable| vocabulary::mask(figure.domains[usize::from(variable)]));
    let order = order.iter().map(number);
    let about = words.comment(
        "The templates show a solution: `{0}` is the digit of the first of the `signs`, and so on.\n\
         `order` has the variable of each loop, and `domains` the digits that the rules allow it.",
    );
    // A module inherits `no_implicit_prelude`. A listing is not the caller's, and could be blamed for an unused import.
    let prelude = (comments == Comments::Omitted).then(|| quote! { use ::core::prelude::v1::*; });
    // A module keeps out the caller's names, even those that would turn a variable into a pattern.
    Ok(Expansion::Specialized(quote!({
        mod puzzle {
            #prelude
            use #root::__private::{Flow, #letter Restrictions, Run, Shape, Specialized, Templates};
            #(use #root::__private::{#imports};)*
            #search
            #about
            pub(super) static ENGINE: Specialized = Specialized {
                shape: #shape, templates: #templates, order: &[#(#order),*], domains: &[#(#domains),*],
                restrictions: #restrictions, search
            };
        }
        #root::Compiled::__new(&puzzle::ENGINE)
    })))
}

/// The only solution of `figure`, as a constant expression.
///
/// # Errors
///
/// If the puzzle is past a limit, has no solution or several, or takes too long to solve.
pub fn solution(figure: &Figure, root: &TokenStream) -> Result<TokenStream, ParseError> {
    let digits = build_time::only_solution(figure, &plan(figure, Strategy::Planned)?)?;
    let shape = shape(figure, &quote!(#root::__private::));
    let digits = digits.iter().map(number);
    let templates = templates(figure, &quote!(#root::__private::), Comments::Omitted);
    Ok(
        quote!(#root::Solution { __origin: #root::__private::Origin::Constant { shape: #shape, templates: #templates, digits: &[#(#digits),*] } }),
    )
}

fn plan(figure: &Figure, strategy: Strategy) -> Result<StrategyPlan, ParseError> {
    // A call that falls back, or is turned into a `Puzzle`, is parsed again at run time, where that must not fail.
    verbal_runtime::plan(figure.clone().into())?;
    StrategyPlan::new(figure, strategy)
}
