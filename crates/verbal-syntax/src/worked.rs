//! Matches the rows of a worked sum to the digits that they belong to, whichever way it was written.
//!
//! A *shift* is the position, counted from the units, of the multiplier's or quotient's digit that a row belongs to.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use verbal_figure::{Degree, Form, Part, Place, Root, Subtraction, Word, limits};

use crate::builder::Builder;
use crate::error::{Fault, ParseErrorKind};

/// The most digits of a quotient or root whose zeros are looked for by their letters, which takes cubic time.
const MAX_TRACED_DIGITS: usize = 64;

/// The shifts, from the units up, of the digits of `word` that are not 0, given that there are `rows` of them.
/// `indented` gives what the page shows, and is only asked when printed zeros do not settle it.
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

/// Pairs `rows`, which are product, rest, product, rest and so on from the top, with their `shifts`.
pub(crate) fn subtractions(rows: &[Word], shifts: &[usize]) -> Vec<Subtraction> {
    let step = |(rows, &shift): (&[Word], _)| Subtraction { shift, product: rows[0], rest: rows.get(1).copied() };
    rows.chunks(2).zip(shifts.iter().rev()).map(step).collect()
}

/// Adds the root of `radicand` whose `rows` are product, rest, product, rest and so on from the top.
pub(crate) fn add_root(
    builder: &mut Builder,
    (degree, form): (Degree, Form),
    [radicand, root]: [Word; 2],
    rows: &[Word],
    span: Range<usize>,
    indented: impl FnOnce() -> Option<Vec<usize>>,
) -> Result<(), Fault> {
    let group = degree as usize;
    let steps = rows.len().div_ceil(2);
    let groups = radicand.len().div_ceil(group);
    let digits = root.len();
    if groups != digits {
        let message = format!("the root has {digits} digits, but needs one for each of {groups} groups of {group}");
        return Err(Fault::new(span, message));
    }
    if steps.saturating_mul(radicand.len()) > limits::TEXT_BYTES {
        let message = format!("with its rows aligned, this root is past the limit of {} MiB", limits::TEXT_BYTES >> 20);
        return Err(Fault::of(ParseErrorKind::Limit, span, message));
    }
    // Unlike a quotient's, a 0 of a root may have a step.
    let shifts = if steps == groups {
        (0..groups).collect()
    } else {
        let shown = || indented().or_else(|| brought_down(builder, radicand, group, root, rows));
        shifts(builder, root, steps, shown).map_err(|message| Fault::new(span, message))?
    };
    builder.add(Part::Root(Root { degree, radicand, root, steps: subtractions(rows, &shifts), form }));
    Ok(())
}

/// The shifts of a division's or a root's `rows`, if each rest ends in the places of `whole` in only one way.
/// A digit of `answer` brings down `group` places.
pub(crate) fn brought_down(
    builder: &Builder,
    whole: Word,
    group: usize,
    answer: Word,
    rows: &[Word],
) -> Option<Vec<usize>> {
    // Until the figure is finished, only letters are numbered from 0.
    let is_letter = |number: u16| usize::from(number) < limits::VARIABLES;
    let differ = |pair: (&Place, &Place)| match pair {
        (Place::Digit(a), Place::Digit(b)) => a != b,
        (&Place::Variable(a), &Place::Variable(b)) => {
            a != b && is_letter(a) && is_letter(b) && builder.rules().distinct
        }
        _ => false,
    };
    let steps = rows.len().div_ceil(2);
    let whole = builder.places(whole);
    let mut shifts = Vec::from([Some(answer.len() - 1).filter(|&top| top < MAX_TRACED_DIGITS)?]);
    for (rest, later) in rows.iter().skip(1).step_by(2).zip((0..steps - 1).rev()) {
        let above = *shifts.last()?;
        let mut fitting = (later..above).filter(|shift| {
            let brought = whole.iter().rev().take(group * above).skip(group * shift);
            !brought.zip(builder.places(*rest).iter().rev()).any(differ)
        });
        shifts.push(fitting.next().filter(|_| fitting.next().is_none())?);
    }
    shifts.reverse();
    Some(shifts)
}
