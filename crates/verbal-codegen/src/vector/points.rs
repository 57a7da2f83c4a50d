//! Writes the nested loops of a lattice search, over blocks of points.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use verbal_core::steps::point_columns;
use verbal_plan::lattice::{Lattice, Stride};

use super::kernel::{array, on_any_lanes};
use crate::vocabulary::{Vocabulary, number};

const ABOUT: &str = "\
In whole numbers, that is solved by one point plus any number of steps in each of a few directions, which
were made short during the build. Distinct digits lie near the middle digit, so only a small ball is searched.";

const HOW_LOOPS_WORK: &str = "\
Each direction has a block of points that wait for it. `step` takes every number of steps that stays in the
ball, a vector of points at a time. Digits are packed, five to a number.";

/// What to import, and the items that search a lattice.
pub(crate) fn lattice(lattice: &Lattice, words: &Vocabulary) -> (Vec<TokenStream>, TokenStream) {
    let Lattice { directions, origin, room, surface, order, .. } = lattice;
    let blocks = (1..=directions.len()).map(|direction| format_ident!("block_{direction}"));
    let blocks: Vec<_> = blocks.chain([format_ident!("points")]).collect();
    let by_letter = |stride: &Stride, show: fn(String, i32) -> Option<String>| {
        let shown = order.iter().zip(&stride.digits).filter_map(|(&letter, &digit)| show(words.title(letter), digit));
        shown.collect::<Vec<_>>().join(" ")
    };

    let comment =
        words.comment("Every point solves the equations. Report those whose digits are allowed, and all differ.");
    let mut body = quote!(#comment points.finish(run)?;);
    for (level, stride) in directions.iter().enumerate().rev() {
        let block = &blocks[level];
        let next = &blocks[level + 1];
        let name = format_ident!("direction_{}", level + 1);
        let changes = by_letter(stride, |letter, change| (change != 0).then(|| format!("{letter}{change:+}")));
        let (step, note) = match surface.filter(|_| level + 1 == directions.len()).map(real) {
            Some(slack) => (
                quote!(step_to_surface(&mut #next, #name, #slack)),
                "\nBound: all orders of the digits are equally far from the centre, so only the surface is tried.",
            ),
            None => (quote!(step(&mut #next, run, #name)?), ""),
        };
        let comment = words.comment(format!("One step is {changes}.{note}"));
        let digits = array(&stride.packed);
        let length = real(stride.length);
        let leans = reals(&stride.leans);
        body = quote! {
            #comment
            let #name = &Direction { digits: #digits, length: #length, leans: #leans };
            while #block.#step { #body }
        };
    }
    let how = words.comment(HOW_LOOPS_WORK);
    let first = &blocks[0];
    let start = by_letter(origin, |letter, digit| Some(format!("{letter}={digit}")));
    let start = words.comment(format!("Start from {start}."));
    let directions = directions.len();
    let packed = origin.packed.len();
    let [columns, directions, packed] = [point_columns(directions, packed), directions, packed].map(number);
    let room = real(*room);
    let digits = array(&origin.packed);
    let centre = reals(&origin.leans);
    let fed = &blocks[..blocks.len() - 1];
    let body = quote! {
        #how
        let mut room = PointStorage::<L, #columns>::new(lanes);
        let [#(mut #fed,)* mut points] = room.split(lanes, #directions, #packed);
        #start
        #first.start(run, &Ball { room: #room, origin: &#digits, centre: &#centre });
        #body
    };
    (vec![quote!(Ball, Direction, Kernel, Lanes, PointStorage, dispatch)], on_any_lanes(ABOUT, &body, words))
}

/// The shortest literal that reads back as exactly `value`, with its decimals in threes.
fn real(value: f32) -> TokenStream {
    let text = value.abs().to_string();
    let (whole, decimals) = text.split_once('.').unwrap_or((&text, "0"));
    let decimals: Vec<_> = decimals.as_bytes().chunks(3).map(String::from_utf8_lossy).collect();
    let magnitude: Literal =
        format!("{}.{}", number(whole), decimals.join("_")).parse().expect("digits make a literal");
    if value < 0.0 { quote!(-#magnitude) } else { quote!(#magnitude) }
}

fn reals(values: &[f32]) -> TokenStream {
    let values = values.iter().copied().map(real);
    quote!([#(#values),*])
}
