//! Writes a general program as nested `for` loops.

mod meaning;
mod stages;

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use verbal_plan::general::{Level, Program};

pub(crate) use self::stages::{Stage, imports, stages, tables};
use crate::vocabulary::{Vocabulary, number};

const ABOUT: &str = "\
One loop for each digit. Each condition is brought to a form such as `total = 0` or `total >= 0`, and checked
wherever the digits so far say something about it. Where it can be, it is solved for the next digit instead.
Each comment says what the digits so far must meet, if the later ones are to have any chance of a solution.";

/// What to import, and the function that runs `program`.
pub(crate) fn search(program: &Program, words: &Vocabulary) -> (Vec<TokenStream>, TokenStream) {
    if program.is_impossible {
        let about = words.comment("Planning shows that no digits can work.");
        return (Vec::new(), quote!(#about fn search(_: &mut Run<'_>) -> Flow { Flow::Continue(()) }));
    }
    let digits: Vec<_> = program.levels.iter().map(|level| words.name("digit", level.variable)).collect();
    let stages = stages(program, words, &digits);
    let nest = |inner, (depth, stage): (usize, &Stage)| {
        let statements = &stage.statements;
        if depth == digits.len() {
            return quote!(#statements #inner);
        }
        let head = head(&program.levels, depth, stage, words);
        let taken = take_digit(&program.levels, depth, &digits[depth]);
        quote!(#statements #head { run.spend(1)?; #taken #inner })
    };
    let body = stages.iter().enumerate().rfold(quote!(run.found(&[#(#digits),*])?;), nest);
    let about = words.comment([&words.equations(), ABOUT].join("\n").trim_start());
    let tables = tables(program, words);
    (imports(program), quote!(#tables #about fn search(run: &mut Run<'_>) -> Flow { #body Flow::Continue(()) }))
}

/// The start of a loop, up to its body.
fn head(levels: &[Level], depth: usize, Stage { narrowing, notes, .. }: &Stage, words: &Vocabulary) -> TokenStream {
    let level = &levels[depth];
    let outer = &levels[..depth];
    let depth = number(depth);
    let name = words.name("digit", level.variable);
    let digits = words.name("digits", level.variable);
    let letters = (level.avoids_letters && outer.iter().any(|level| level.is_letter)).then(|| quote!(&!letters));
    let unknowns = (level.avoids_unknowns && outer.iter().any(|level| !level.is_letter)).then(|| quote!(&!unknowns));
    let comment = words.comment(format!("Try {}.\n{}", words.title(level.variable), notes.join("\n")));
    quote!(#comment let #digits = DigitSet::of(run.allowed(#depth) #letters #unknowns) #narrowing; for #name in #digits)
}

/// Notes the digit as taken, if an inner loop avoids it.
fn take_digit(levels: &[Level], depth: usize, digit: &Ident) -> Option<TokenStream> {
    let is_letter = levels[depth].is_letter;
    let avoids = |inner: &Level| if is_letter { inner.avoids_letters } else { inner.avoids_unknowns };
    let taken = if is_letter { quote!(letters) } else { quote!(unknowns) };
    let is_first = levels[..depth].iter().all(|outer| outer.is_letter != is_letter);
    let mask = if is_first { quote!(1_u64 << #digit) } else { quote!(#taken | (1 << #digit)) };
    levels[depth + 1..].iter().any(avoids).then(|| quote!(let #taken = #mask;))
}
