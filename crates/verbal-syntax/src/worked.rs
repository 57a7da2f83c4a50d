//! Matches the rows of a worked sum to the digits that they belong to, whichever way it was written.
//!
//! A *shift* is the position, counted from the units, of the multiplier's or quotient's digit that a row belongs to.

use alloc::{format, string::String, vec::Vec};

use verbal_figure::{PartialProduct, Place, Subtraction, Word};

use crate::builder::Builder;

/// The shifts, from the units up, of the digits of `word` that are not 0, given that there are `rows` of them.
/// `indented` gives what the indentation shows, and is only asked when printed zeros do not settle it.
pub(crate) fn shifts(
    builder: &Builder,
    word: Word,
    rows: usize,
    indented: impl FnOnce() -> Option<Vec<usize>>,
) -> Result<Vec<usize>, String> {
    let place = |shift: usize| builder.places(word.digit(shift))[0];
    let possible: Vec<usize> = (0..word.len()).filter(|&shift| place(shift) != Place::Digit(0)).collect();
    let counts = format!("there are {rows} product rows for {} digits that may be non-zero", possible.len());
    if rows >= possible.len() {
        return if rows == possible.len() { Ok(possible) } else { Err(counts + "; write one row for each") };
    }
    let fits = |shifts: &Vec<usize>| {
        let has_row = |shift: usize| shifts.binary_search(&shift).is_ok();
        shifts.is_sorted_by(|a, b| a < b)
            && shifts.iter().all(|shift| possible.binary_search(shift).is_ok())
            && possible.iter().all(|&shift| has_row(shift) || matches!(place(shift), Place::Variable(_)))
    };
    let unclear = ", and nothing shows which digits are 0; print them as 0, or indent each row to end under its digit";
    indented().filter(fits).ok_or(counts + unclear)
}

/// Pairs the partial products, units first, with their `shifts`.
pub(crate) fn partial_products(rows: &[Word], shifts: &[usize]) -> Vec<PartialProduct> {
    rows.iter().zip(shifts).map(|(&word, &shift)| PartialProduct { word, shift }).collect()
}

/// Pairs `rows`, which are product, rest, product, rest and so on from the top, with their `shifts`.
pub(crate) fn subtractions(rows: &[Word], shifts: &[usize]) -> Vec<Subtraction> {
    let step = |(rows, &shift): (&[Word], _)| Subtraction { shift, product: rows[0], rest: rows.get(1).copied() };
    rows.chunks(2).zip(shifts.iter().rev()).map(step).collect()
}
