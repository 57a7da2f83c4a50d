//! Chooses the letters to give away, and finds the steps from there.

use std::time::Instant;

use verbal_core::{Cell, SearchError, Solution};
use verbal_explain::{Explainer, Explanation};
use verbal_figure::{Part, Place};
use verbal_runtime::{Puzzle, figure_of};

/// Each letter that is weighed costs an explanation, so only this many of the commonest are.
const CONTENDERS: usize = 12;
/// Past this many, the letters left are given by how common they are.
const MAX_WEIGHED: usize = 8;
/// The fewest letters that stay hidden. A last one would often have only one digit left to take.
const KEPT_HIDDEN: usize = 2;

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
        let revealed = most_helpful(puzzle, solution, reveal, &from)?;
        let explanation = explain.then(|| from(&revealed).explain()).transpose()?;
        Ok(Self { revealed, explanation })
    }
}

/// Up to `count` letters, each the one that leaves the easiest explanation after those before it.
fn most_helpful<'a>(
    puzzle: &Puzzle,
    solution: &Solution,
    count: usize,
    from: &dyn Fn(&[char]) -> Explainer<'a>,
) -> Result<Vec<char>, SearchError> {
    let letters = commonest_first(puzzle);
    let answers = answers(puzzle, solution);
    let mut revealed = Vec::new();
    while revealed.len() < count.min(letters.len().saturating_sub(KEPT_HIDDEN)) {
        let with = |letter: char| [&revealed[..], &[letter]].concat();
        let keeps_the_answers = |&letter: &char| {
            !answers.iter().any(|answer| answer.iter().all(|own| *own == letter || revealed.contains(own)))
        };
        let mut contenders = letters.iter().copied().filter(|it| !revealed.contains(it)).filter(keeps_the_answers);
        let best = if revealed.len() < MAX_WEIGHED {
            let weigh = |letter| Ok((from(&with(letter)).difficulty()?, letter));
            let weighed: Vec<_> = contenders.take(CONTENDERS).map(weigh).collect::<Result<_, SearchError>>()?;
            weighed.into_iter().min_by_key(|&(difficulty, _)| difficulty).map(|(_, letter)| letter)
        } else {
            contenders.next()
        };
        let Some(best) = best else { break };
        revealed.push(best);
    }
    Ok(revealed)
}

fn commonest_first(puzzle: &Puzzle) -> Vec<char> {
    let drawing = puzzle.drawing();
    let cells: Vec<Cell> = drawing.rows().flatten().chain(drawing.lines().flatten()).collect();
    let uses = |wanted: char| {
        cells.iter().filter(|cell| matches!(cell, Cell::Letter { letter, .. } if *letter == wanted)).count()
    };
    let mut letters: Vec<char> = puzzle.letters().collect();
    letters.sort_by_cached_key(|&letter| std::cmp::Reverse(uses(letter)));
    letters
}

/// The letters of each answer that must not be revealed whole: every result, and any secret.
fn answers(puzzle: &Puzzle, solution: &Solution) -> Vec<Vec<char>> {
    let figure = figure_of(puzzle);
    let results = figure.parts.iter().filter_map(|part| match part {
        Part::Calculation(calculation) => Some(calculation.result),
        Part::Multiplication(multiplication) => Some(multiplication.total),
        Part::Division(division) => Some(division.quotient),
        Part::Root(root) => Some(root.root),
        Part::Grid(_) | Part::Claim(_) | Part::Goal(..) => None,
    });
    let sign = |place: &Place| match *place {
        Place::Variable(variable) => Some(figure.sign(variable)),
        Place::Digit(_) => None,
    };
    let results = results.map(|word| figure.expressions.places(word).iter().filter_map(sign).collect());
    let secret = solution
        .decoded()
        .map(|secret| secret.to_string().chars().filter(|letter| figure.letters.contains(letter)).collect());
    results.chain(secret).filter(|letters: &Vec<char>| !letters.is_empty()).collect()
}
