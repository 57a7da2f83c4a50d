//! Keeps a figure's text from reading back as another puzzle.

use verbal_figure::{Figure, Place};

use crate::chars::is_place;

/// Changes the signs that would not read back as they were meant.
pub(super) fn make_readable(figure: &mut Figure) {
    // A lone final `?` could be punctuation.
    let is_lone = figure.unknowns.iter().filter(|&&sign| sign == '?').count() == 1;
    if is_lone && figure.text().trim_end_matches(['-', ' ', '\n']).ends_with('?') {
        figure.unknowns.iter_mut().filter(|sign| **sign == '?').for_each(|sign| *sign = '□');
    }
    // Bringing letters to the case first seen may put a small `x` among capitals, where it could be the times sign.
    let mut small = (0..).zip(&figure.letters).filter(|(_, letter)| letter.is_lowercase());
    let (Some((number, &cross @ ('x' | 'х'))), None, false) = (small.next(), small.next(), figure.rules.case_sensitive)
    else {
        return;
    };
    // A Cyrillic one that was typed inside a word stays as it is, for the doubt that it raises.
    let may_change = if cross == 'x' { !figure.has_layout() } else { !was_typed_inside(figure, number) };
    let text = figure.text();
    let is_inside = |at: usize| text[..at].ends_with(is_place) && text[at + cross.len_utf8()..].starts_with(is_place);
    if may_change && text.match_indices(cross).any(|(at, _)| is_inside(at)) {
        figure.letters[usize::from(number)] = if cross == 'x' { 'X' } else { 'Х' };
    }
}

fn was_typed_inside(figure: &Figure, letter: u16) -> bool {
    let mut places = figure.spans.0.windows(3).zip(figure.expressions.places.iter().skip(1));
    places.any(|(spans, &place)| place == Place::Variable(letter) && spans.is_sorted_by(|a, b| a.end == b.start))
}
