//! Where in the puzzle's drawing a clue is read.

use alloc::vec::Vec;

use verbal_figure::Word;
use verbal_figure::drawing::positions;

use crate::clue::Clue;
use crate::clue::shape::Shape;
use crate::evidence::Evidence;

/// The row and the position of each cell that `clue` reads, in reading order. There are none if it is about certain
/// letters or unknown digits, rather than about numbers.
pub(super) fn of(evidence: &Evidence<'_>, clue: &Clue<'_>) -> Vec<(usize, usize)> {
    let positions = evidence.positions.get_or_init(|| positions(evidence.figure));
    let places = words(evidence, clue).into_iter().flat_map(Word::range);
    // A number that the requirements made up is drawn nowhere.
    let mut cells: Vec<_> = places.filter_map(|place| *positions.get(place)?).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// The words, or the parts of words, that `clue` reads.
fn words(evidence: &Evidence<'_>, clue: &Clue<'_>) -> Vec<Word> {
    match clue {
        Clue::ColumnSize(linear)
        | Clue::ColumnParity(linear)
        | Clue::ColumnTwins(linear)
        | Clue::ColumnTrial(linear) => {
            let in_the_columns = |&(word, shift): &(Word, usize)| {
                (0..word.len()).filter(move |at| linear.source.has(shift + at)).map(move |at| word.digit(at))
            };
            evidence.sums[linear.sum].words.iter().flat_map(in_the_columns).collect()
        }
        Clue::Nines(nines) => evidence.sums[nines.sum].words.iter().map(|&(word, _)| word).collect(),
        Clue::ProductTrial(comparison, Some(len)) => comparison.words.iter().map(|word| word.last(*len)).collect(),
        Clue::ProductTrial(comparison, None)
        | Clue::ProductSize(comparison)
        | Clue::Shape(Shape::Copy(comparison, _) | Shape::NoCopy(comparison, _)) => comparison.words.clone(),
        Clue::Condition(condition) => condition.requirement.words(&condition.expressions),
        Clue::Factor(_)
        | Clue::Shape(Shape::NoRow(_) | Shape::BroughtDown(..))
        | Clue::OnlyPlace(_)
        | Clue::Taken(_) => Vec::new(),
    }
}
