//! The guess about partial products that are filled out to the units.

use alloc::{collections::BTreeSet, format, string::String, vec::Vec};

use verbal_figure::{Figure, Form, Multiplication, Part, Place, Word, Zeros};

use super::data::{Guess, Odds};
use crate::glyph::Glyph;
use crate::layout::indentation;

/// The last places of a row that ends under the units are more likely padding, and so 0.
pub(super) fn padded(text: &str, figure: &Figure) -> Option<Guess> {
    figure.parts.iter().find_map(|part| match part {
        Part::Multiplication(worked) => about(text, figure, worked),
        _ => None,
    })
}

fn about(text: &str, figure: &Figure, worked: &Multiplication) -> Option<Guess> {
    let shifts: Vec<usize> = worked.rows.iter().map(|row| row.shift).collect();
    let shown = if worked.form == Form::Columns { shown(text, figure, worked) } else { None };
    if shown.as_ref() == Some(&shifts) {
        return None;
    }
    let is_lost = worked.form == Form::Columns && shown.is_none();
    let is_flush = shown.is_some_and(|shown| shown.iter().all(|&shift| shift == 0));
    let units_first = pads(figure, worked, shifts.iter().copied());
    let is_units_first = units_first.is_some();
    // Without their padding, the rows are indented, and so show their order.
    let pads = units_first.or_else(|| pads(figure, worked, shifts.iter().rev().copied()).filter(|_| is_flush))?;

    let places = || pads.iter().flat_map(|&pad| figure.expressions.places(pad));
    let variables = places().filter_map(|place| if let Place::Variable(number) = place { Some(*number) } else { None });
    let variables: BTreeSet<u16> = variables.collect();
    let letters: Vec<char> =
        variables.iter().filter_map(|&number| figure.letters.get(usize::from(number)).copied()).collect();
    if figure.rules.distinct && letters.len() > 1 {
        return None;
    }
    let mut edits: Vec<_> = pads.iter().filter_map(|&pad| Some((figure.spans.of(pad)?, String::new()))).collect();
    // A word of its own may be barred from 0, which the end of a row is not.
    let lead = if figure.rules.zeros == Zeros::None { "1" } else { "" };
    edits.extend(letters.iter().map(|letter| (text.len()..text.len(), format!("\n; {lead}{letter} = {lead}0"))));

    let odds = match (variables.is_empty(), is_flush) {
        (true, true) if is_units_first && shifts.len() > 1 => Odds::Certain,
        (true, _) if worked.form == Form::Columns => Odds::Likely,
        (false, true) if letters.len() == variables.len() => Odds::Likely,
        (false, false) if is_lost && letters.len() == variables.len() && shows_padding(figure, worked, &pads) => {
            Odds::Likely
        }
        _ => Odds::Faint,
    };
    let filler = letters.first().copied().unwrap_or('0');
    let message =
        format!("the `{filler}` that ends a partial product is read as part of it, but may be padding, and so 0");
    Guess::new(message, edits, odds)
}

/// Whether the letters themselves suggest that `pads` are padding, where no indentation shows it.
fn shows_padding(figure: &Figure, worked: &Multiplication, pads: &[Word]) -> bool {
    let places = |word: Word| figure.expressions.places(word);
    let Some(&pad) = pads.first().and_then(|&pad| places(pad).first()) else { return false };
    let padding: usize = pads.iter().map(|pad| pad.len()).sum();
    let is_nowhere_else = figure.expressions.places.iter().filter(|&&place| place == pad).count() == padding;
    let [units, tens] = &worked.rows[..] else { return is_nowhere_else };
    // One digit of the multiplier cannot give rows of two lengths.
    let repeats_digit = places(worked.multiplier.digit(units.shift)) == places(worked.multiplier.digit(tens.shift));
    // If the total is longer than the padded row only by a carry from a shorter one, it starts with 10.
    let is_carried = units.word.len() < tens.word.len() && places(worked.total).get(1) == Some(&pad);
    is_nowhere_else || repeats_digit && units.word.len() != tens.word.len() || is_carried
}

/// The last places of each row, as many as its shift, if they all may be 0 and leave a product that is long enough.
fn pads(figure: &Figure, worked: &Multiplication, shifts: impl Iterator<Item = usize>) -> Option<Vec<Word>> {
    let may_be_zero = |place: &Place| match *place {
        Place::Digit(digit) => digit == 0,
        // An unknown digit that is padding goes, and so need not be among the puzzle's digits.
        Place::Variable(number) => {
            usize::from(number) >= figure.letters.len() || figure.domains[usize::from(number)] & 1 == 1
        }
    };
    let least = worked.multiplicand.len();
    let pad = |(word, shift): (Word, usize)| {
        let fits = word.len().checked_sub(shift).is_some_and(|len| len == least || len == least + 1);
        (fits && figure.expressions.places(word.last(shift)).iter().all(may_be_zero)).then(|| word.last(shift))
    };
    worked.rows.iter().map(|row| row.word).zip(shifts).filter(|&(_, shift)| shift > 0).map(pad).collect()
}

/// How many places each row ends to the left of the units, if the page shows it.
fn shown(text: &str, figure: &Figure, worked: &Multiplication) -> Option<Vec<usize>> {
    let glyphs = |word: Word| -> Vec<Glyph> {
        figure.spans.0[word.range()]
            .iter()
            .map(|span| Glyph::new('?', span.start as usize..span.end as usize))
            .collect()
    };
    let rows: Vec<Vec<Glyph>> = worked.rows.iter().map(|row| glyphs(row.word)).collect();
    let rows: Vec<&[Glyph]> = rows.iter().map(Vec::as_slice).collect();
    let [multiplicand, multiplier, total] = [worked.multiplicand, worked.multiplier, worked.total].map(glyphs);
    indentation::shifts(text, &multiplier, &[&multiplicand, &total], &rows, |_| true).or_else(|| {
        // Rows as long as the total would end under it even if all indentation were lost.
        let is_telling = rows.iter().any(|row| row.len() != total.len());
        let is_own = |shifts: &[usize]| worked.rows.iter().map(|row| row.shift).eq(shifts.iter().copied());
        let is_flush = |shifts: &[usize]| shifts.iter().all(|&shift| shift == 0);
        indentation::shifts(text, &total, &[], &rows, |shifts| is_own(shifts) || is_telling && is_flush(shifts))
    })
}
