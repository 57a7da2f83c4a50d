//! Keeps a figure's text from reading back as another puzzle.

use verbal_figure::Figure;

use crate::chars::is_place;

/// Changes the signs that would not read back as they were meant.
pub(super) fn make_readable(figure: &mut Figure) {
    // A lone final `?` could be punctuation.
    let is_lone = figure.unknowns.iter().filter(|&&sign| sign == '?').count() == 1;
    if is_lone && figure.text().trim_end_matches(['-', ' ', '\n']).ends_with('?') {
        figure.unknowns.iter_mut().filter(|sign| **sign == '?').for_each(|sign| *sign = '□');
    }
    // Bringing letters to the case first seen may put a small `x` among capitals, where it could be the times sign.
    if figure.letters.iter().filter(|letter| letter.is_lowercase()).eq(&['x']) && !figure.rules.case_sensitive {
        let text = figure.text();
        let is_inside = |at: usize| text[..at].ends_with(is_place) && text[at + 1..].starts_with(is_place);
        if !figure.has_layout() && text.match_indices('x').any(|(at, _)| is_inside(at)) {
            figure.letters.iter_mut().filter(|letter| **letter == 'x').for_each(|letter| *letter = 'X');
        }
    }
}
