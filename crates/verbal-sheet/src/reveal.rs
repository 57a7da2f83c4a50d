//! Chooses the letters to give away, and finds the steps from there.

use std::time::Instant;

use verbal_core::{Cell, SearchError, Solution};
use verbal_explain::{Explainer, Explanation};
use verbal_runtime::Puzzle;

/// Each letter that is weighed costs an explanation, so only this many of the commonest are.
const CONTENDERS: usize = 12;
/// Past this many, the letters left are given by how common they are.
const MAX_WEIGHED: usize = 8;

/// What a sheet gives away of one puzzle, which can take a while to work out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Help {
    pub revealed: Vec<char>,
    pub explanation: Option<Explanation>,
}

impl Help {
    /// It fails only if the deadline passes.
    pub fn new(
        puzzle: &Puzzle,
        solution: &Solution,
        reveal: usize,
        explain: bool,
        deadline: Option<Instant>,
    ) -> Result<Self, SearchError> {
        let start = deadline.into_iter().fold(puzzle.explainer(), Explainer::deadline);
        let from =
            |letters: &[char]| letters.iter().fold(start.clone(), |it, &letter| it.given(letter, solution[letter]));
        let revealed = most_helpful(puzzle, reveal, &from)?;
        let explanation = explain.then(|| from(&revealed).explain()).transpose()?;
        Ok(Self { revealed, explanation })
    }
}

/// `count` letters, each the one that leaves the easiest explanation after those before it.
fn most_helpful<'a>(
    puzzle: &Puzzle,
    count: usize,
    from: &dyn Fn(&[char]) -> Explainer<'a>,
) -> Result<Vec<char>, SearchError> {
    let mut letters: Vec<char> = puzzle.letters().collect();
    if count == 0 || count >= letters.len() {
        letters.truncate(count);
        return Ok(letters);
    }
    let drawing = puzzle.drawing();
    let cells: Vec<Cell> = drawing.rows().flatten().chain(drawing.lines().flatten()).collect();
    let uses = |wanted: char| {
        cells.iter().filter(|cell| matches!(cell, Cell::Letter { letter, .. } if *letter == wanted)).count()
    };
    letters.sort_by_cached_key(|&letter| std::cmp::Reverse(uses(letter)));
    for chosen in 0..count.min(MAX_WEIGHED) {
        let score = |at: usize| Ok((from(&[&letters[..chosen], &letters[at..=at]].concat()).difficulty()?, at));
        let scores: Vec<_> = (chosen..letters.len()).take(CONTENDERS).map(score).collect::<Result<_, SearchError>>()?;
        let best = scores.into_iter().min().map_or(chosen, |(_, at)| at);
        letters[chosen..=best].rotate_right(1);
    }
    letters.truncate(count);
    Ok(letters)
}
