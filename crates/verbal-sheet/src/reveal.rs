//! Chooses the letters to give away.

use verbal_core::{Cell, Solution};
use verbal_explain::Explainer;
use verbal_runtime::Puzzle;

/// Each letter that is weighed costs an explanation, so only this many of the commonest are.
const CONTENDERS: usize = 12;
/// Past this many, the letters left are given by how common they are.
const MAX_WEIGHED: usize = 8;

/// `count` letters, each the one that leaves the easiest explanation after those before it.
pub(crate) fn most_helpful(puzzle: &Puzzle, solution: &Solution, count: usize) -> Vec<char> {
    let mut letters: Vec<char> = puzzle.letters().collect();
    if count == 0 || count >= letters.len() {
        letters.truncate(count);
        return letters;
    }
    let drawing = puzzle.drawing();
    let cells: Vec<Cell> = drawing.rows().flatten().chain(drawing.lines().flatten()).collect();
    let uses = |wanted: char| {
        cells.iter().filter(|cell| matches!(cell, Cell::Letter { letter, .. } if *letter == wanted)).count()
    };
    letters.sort_by_cached_key(|&letter| std::cmp::Reverse(uses(letter)));
    for chosen in 0..count.min(MAX_WEIGHED) {
        let score = |&at: &usize| {
            explainer(puzzle, solution, &[&letters[..chosen], &letters[at..=at]].concat()).difficulty().ok()
        };
        let best = (chosen..letters.len()).take(CONTENDERS).min_by_key(score).unwrap_or(chosen);
        letters[chosen..=best].rotate_right(1);
    }
    letters.truncate(count);
    letters
}

/// The explainer that starts from the digits of the `revealed` letters.
pub(crate) fn explainer<'a>(puzzle: &'a Puzzle, solution: &Solution, revealed: &[char]) -> Explainer<'a> {
    revealed.iter().fold(puzzle.explainer(), |explainer, &letter| explainer.given(letter, solution[letter]))
}
