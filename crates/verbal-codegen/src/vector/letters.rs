//! Writes the nested loops of a sum or a product, over blocks of partial assignments.

use std::fmt::Write;

use proc_macro2::TokenStream;
use quote::quote;
use verbal_core::steps::trail_words;
use verbal_plan::product::{MAX_LETTERS, ProductPlan, ProductStep};
use verbal_plan::sum::{SumPlan, SumStep};

use super::kernel::{array, on_any_lanes};
use crate::vocabulary::{Vocabulary, number};

const HOW_LOOPS_WORK: &str = "\
Each letter has a block of partial assignments that wait for it. Feeding tries the letter's digits in them,
a vector at a time, and passes on those for which the next letter's check leaves a digit.";

/// A search that is expected to try more digits gets a copy of the steps for each of its loops, with that loop's numbers
/// built in. That about doubles the time to build one call, and saves a small share of the search, which this many
/// digits make about a microsecond.
const LONG_SEARCH: f64 = 10_000.0;

/// One letter's loop.
struct Loop {
    letter: u8,
    weights: TokenStream,
    check: TokenStream,
    explanation: String,
}

/// What to import, and the items that search a sum.
pub(crate) fn sum(plan: &SumPlan, words: &Vocabulary) -> (Vec<TokenStream>, TokenStream) {
    let totals = plan.scales().len();
    let mut about = String::from(
        "A letter's weight is its place values added up, and negated on the right-hand side.\n\
         The loops keep the total of the weights times the digits so far.",
    );
    if plan.shift() != 0 {
        let shift = plan.shift();
        let _ =
            write!(about, "\nThe letters use up the digits, whose sum is known, so {shift} is taken off every weight.");
    }
    for (total, scale) in plan.scales().iter().enumerate().skip(1) {
        let _ = write!(about, "\nTotal 0 wraps at 32 bits, so total {total} follows the sum divided by 2^{scale}.");
    }
    let loops = plan.steps().iter().map(|step| sum_loop(step, totals, words));
    let kernel = kernel(
        &plan.constants()[..totals],
        plan.steps().len(),
        &loops.collect::<Vec<_>>(),
        &quote!(Balanced),
        plan.expected_digits().unwrap_or(f64::INFINITY),
        &about,
        words,
    );
    (vec![quote!(Balanced, Bounds, Kernel, Lanes, Storage, dispatch)], kernel)
}

fn sum_loop(step: &SumStep, totals: usize, words: &Vocabulary) -> Loop {
    let SumStep { letter, weight, total, least, most, modulus, .. } = *step;
    let mut explanation = format!("{} weighs {weight}.", words.title(letter));
    let mut check = quote!(Bounds::ANY);
    if step.weights[total] != 0 {
        let _ = match (least, most) {
            (0, 0) => write!(explanation, " Its digit is forced: it must bring the total to 0."),
            _ => write!(
                explanation,
                "\nBound: the later letters add from {least} to {most}, which must be able to cancel the total."
            ),
        };
        let bounds = [step.weights[total], least, most].map(number);
        let on_total = (total > 0).then(|| number(total)).into_iter();
        check = quote!(Bounds::within(#(#bounds),*) #(.on_total(#on_total))*);
    }
    if modulus > 1 {
        let _ =
            write!(explanation, "\nRemainder: the later letters add multiples of {modulus}, so the total must be one.");
        let weight = number(weight);
        let modulus = number(modulus);
        check.extend(quote!(.multiple_of(#weight, #modulus)));
    }
    Loop { letter, weights: array(&step.weights[..totals]), check, explanation }
}

/// What to import, and the items that search a product.
pub(crate) fn product(plan: &ProductPlan, words: &Vocabulary) -> (Vec<TokenStream>, TokenStream) {
    let on_left = number(plan.sides.0);
    let sides = quote!(Sides(#on_left));
    let about = "Each word has a running total, and a letter's weights are its place values in each word.";
    let loops: Vec<Loop> = plan.steps.iter().map(|step| product_loop(step, plan.factors, &sides, words)).collect();
    let kernel =
        kernel(&plan.constants[..plan.factors], MAX_LETTERS, &loops, &sides, plan.expected_digits, about, words);
    (vec![quote!(Factors, Kernel, Lanes, Sides, Storage, dispatch)], kernel)
}

fn product_loop(step: &ProductStep, factors: usize, sides: &TokenStream, words: &Vocabulary) -> Loop {
    let mut explanation = format!("{} weighs {:?}.", words.title(step.letter), &step.weights[..factors]);
    let mut check = quote!(Factors::any(#sides));
    if let Some((least, most)) = step.range {
        let gains: Vec<_> = (0..factors).map(|factor| format!("{} to {}", least[factor], most[factor])).collect();
        let gains = gains.join(", ");
        let _ =
            write!(explanation, "\nBound: from here on the words gain {gains}, and the sides must be able to meet.");
        let (least, most) = (array(&least[..factors]), array(&most[..factors]));
        check.extend(quote!(.within(#least, #most)));
    }
    if step.modulus > 1 {
        let modulus = number(step.modulus);
        let _ = write!(
            explanation,
            "\nRemainder: the words gain only multiples of {}, so the sides must agree modulo that.",
            step.modulus
        );
        check.extend(quote!(.modulo(#modulus)));
    }
    Loop { letter: step.letter, weights: array(&step.weights[..factors]), check, explanation }
}

/// The trail has room for `letters`. Where that is as in the interpreter, a debug build reuses its code.
fn kernel(
    constants: &[i32],
    letters: usize,
    loops: &[Loop],
    goal: &TokenStream,
    expected_digits: f64,
    about: &str,
    words: &Vocabulary,
) -> TokenStream {
    let feed = if expected_digits < LONG_SEARCH { quote!(feed_shared) } else { quote!(feed) };
    let blocks: Vec<_> = loops.iter().map(|level| words.name("letter", level.letter)).collect();
    let checks: Vec<_> = loops.iter().map(|level| words.name("check", level.letter)).collect();
    let define_check = |level: usize| {
        let comment = words.comment(&loops[level].explanation);
        let name = &checks[level];
        let check = &loops[level].check;
        quote!(#comment let #name = &const { #check };)
    };
    let last = &blocks[loops.len() - 1];
    let weights = &loops[loops.len() - 1].weights;
    let comment = words.comment("Check each whole assignment exactly, and report the solutions.");
    let mut body = quote!(#comment #last.finish(run, #weights, &#goal)?;);
    for level in (1..loops.len()).rev() {
        let block = &blocks[level - 1];
        let next = &blocks[level];
        let weights = &loops[level - 1].weights;
        let definition = define_check(level);
        let check = &checks[level];
        body = quote!(#definition while #block.#feed(#next, run, #weights, #check)? { #body });
    }
    let definition = define_check(0);
    let first = &blocks[0];
    let check = &checks[0];
    let constants_array = array(constants);
    let sizes = [constants.len(), trail_words(letters), loops.len()].map(number);
    let how = words.comment(HOW_LOOPS_WORK);
    let body = quote! {
        #how
        let mut storage = Storage::<L, #(#sizes),*>::new(lanes);
        let [#(#blocks),*] = storage.blocks(lanes, run);
        #definition
        #first.start(#constants_array, #check);
        #body
    };
    on_any_lanes(about, &body, words)
}
