//! Closes up a row whose spaces are uneven, as in `CB 3`, where it cannot be a title or a remark.

use alloc::vec::Vec;

use crate::chars::{is_cross, is_place};
use crate::glyph::{self, Glyph};

/// Takes the spaces out of such `rows`. Those at the indices in `spare` are not needed for a whole layout.
pub(super) fn close(rows: &mut [&mut Vec<Glyph>], spare: &[usize]) {
    let even = || rows.iter().filter(|row| !is_uneven(row));
    let longest = even().map(|row| groups(row).sum::<usize>()).max();
    let is_spaced = even().any(|row| groups(row).count() > 1);
    let has_small_letters = longest.is_none() || even().any(|row| row.iter().any(|glyph| glyph.char.is_lowercase()));
    for (at, row) in rows.iter_mut().enumerate().filter(|(_, row)| is_uneven(row)) {
        let fits_in = (has_small_letters || row.iter().all(|glyph| !glyph.char.is_lowercase()))
            && longest.is_none_or(|longest| groups(row).sum::<usize>() <= 2 * longest + 1);
        let may_be_title = spare.contains(&at) && !(is_spaced && groups(row).all(|places| places <= 2));
        let is_lone_cross = |piece: Option<&[Glyph]>| matches!(piece, Some([x]) if is_cross(x.char));
        let may_be_signed = is_lone_cross(glyph::pieces(row).next()) || is_lone_cross(glyph::pieces(row).next_back());
        if fits_in && !may_be_title && !may_be_signed {
            row.retain(|glyph| !glyph.is_space());
        }
    }
}

fn is_uneven(row: &[Glyph]) -> bool {
    groups(row).count() > 1 && groups(row).any(|places| places > 1)
}

/// How many places each run between spaces has, of the runs that have any.
fn groups(row: &[Glyph]) -> impl Iterator<Item = usize> {
    let places = |piece: &[Glyph]| piece.iter().filter(|glyph| is_place(glyph.char)).count();
    glyph::pieces(row).map(places).filter(|&places| places > 0)
}
