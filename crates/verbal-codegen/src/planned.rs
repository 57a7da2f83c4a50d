//! Writes each kind of plan.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use verbal_core::steps::Operation;
use verbal_plan::general::Program;
use verbal_plan::{Either, Plan, Sifted};

use crate::vocabulary::{Vocabulary, mask, number};
use crate::{budget, scalar, vector};

/// What to import, and the items that define `fn search`.
type Written = (Vec<TokenStream>, TokenStream);

/// The search of `plan`, or else the reason to leave it to the interpreter.
pub(crate) fn search(plan: &Plan, words: &Vocabulary) -> Result<Written, String> {
    match plan {
        Plan::Sum(plan) => Ok(vector::sum(plan, words)),
        Plan::Product(plan) => Ok(vector::product(plan, words)),
        Plan::Lattice(lattice) => Ok(vector::lattice(lattice, words)),
        Plan::Sifted(plan) => sifted(plan, words),
        Plan::Either(plan) => either(plan, words),
        Plan::General(program) => general(program, words),
    }
}

fn general(program: &Program, words: &Vocabulary) -> Result<Written, String> {
    budget::check(Some(program), 0).map(|()| scalar::search(program, words))
}

fn sifted(Sifted { driver, filters, check }: &Sifted, words: &Vocabulary) -> Result<Written, String> {
    let mut imports = vec![if filters.is_empty() { quote!(Filters) } else { quote!(Filters, Operation) }];
    let driver = nested(&quote!(driver), search(driver, words)?, &mut imports);
    let check = check.as_ref().map(|check| whole_check(check, words, &mut imports)).transpose()?;
    let (last_check, about_check) = match check {
        Some(_) => (quote!(Some(&check)), words.comment("The conditions that only a whole assignment is checked for.")),
        None => (quote!(None), quote!()),
    };
    let filters = filters.iter().map(|&(level, operation)| {
        let level = number(level);
        let operation = self::operation(operation);
        quote!((#level, Operation::#operation))
    });
    let about = words.comment("Side conditions on a stack, each applied after the loop with the number before it.");
    let search = quote! {
        #driver
        #about_check
        #check
        fn search(run: &mut Run<'_>) -> Flow {
            #about
            let filters = Filters(&[#(#filters),*]);
            run.sift(filters, #last_check, &driver)
        }
    };
    Ok((without_repeats(imports), search))
}

/// The function `check`, for whole assignments. Its steps are charged by their cost, as the interpreter's are.
fn whole_check(program: &Program, words: &Vocabulary, imports: &mut Vec<TokenStream>) -> Result<TokenStream, String> {
    let (own_imports, items) = general(program, words)?;
    let cost = number(program.step_cost);
    Ok(nested(&quote!(check), (own_imports, quote!(#items run.set_step_cost(#cost);)), imports))
}

fn either(plan: &Either, words: &Vocabulary) -> Result<Written, String> {
    let mut imports = Vec::new();
    let Ok(by_letters) = search(&plan.by_letters, words) else { return search(&plan.by_points, words) };
    let by_points = nested(&quote!(by_points), search(&plan.by_points, words)?, &mut imports);
    let by_letters = nested(&quote!(by_letters), by_letters, &mut imports);
    let domains = plan.domains.iter().copied().map(mask);
    let one_in = number(format!("{:.0}", plan.least_share.recip().min(1e9)));
    let about = words.comment("Only the search by letters is quicker for the digits that are given.");
    let search = quote! {
        #by_points
        #by_letters
        #about
        fn search(run: &mut Run<'_>) -> Flow {
            if run.share_of(&[#(#domains),*]) * f64::from(#one_in) < 1.0 { by_letters(run) } else { by_points(run) }
        }
    };
    Ok((without_repeats(imports), search))
}

/// A whole search as one function called `name`.
fn nested(name: &TokenStream, (own_imports, items): Written, imports: &mut Vec<TokenStream>) -> TokenStream {
    imports.extend(own_imports);
    quote!(fn #name(run: &mut Run<'_>) -> Flow { #items search(run) })
}

fn without_repeats(imports: Vec<TokenStream>) -> Vec<TokenStream> {
    let names = imports.into_iter().flatten();
    let names: BTreeSet<_> =
        names.filter_map(|token| if let TokenTree::Ident(name) = token { Some(name) } else { None }).collect();
    let names = names.into_iter();
    vec![quote!(#(#names),*)]
}

fn operation(operation: Operation) -> TokenStream {
    let call = |name: TokenStream, arguments: &[i64]| {
        let arguments = arguments.iter().map(number);
        quote!(#name(#(#arguments),*))
    };
    match operation {
        Operation::Push(value) => call(quote!(Push), &[value.into()]),
        Operation::AddDigit(level, weight) => call(quote!(AddDigit), &[level as i64, weight.into()]),
        Operation::Remainder(modulus) => call(quote!(Remainder), &[modulus.into()]),
        Operation::Add => quote!(Add),
        Operation::Multiply => quote!(Multiply),
        Operation::IsZero => quote!(IsZero),
        Operation::IsNotZero => quote!(IsNotZero),
        Operation::IsNotNegative => quote!(IsNotNegative),
    }
}
