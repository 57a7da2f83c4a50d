//! The rules, in words for whoever solves the sheet.

use verbal_core::DigitSet;
use verbal_figure::{Figure, Goal, Part, Zeros};
use verbal_runtime::{Puzzle, figure_of};

use crate::picture::is_only_boxes;

/// What holds for every puzzle that does not say otherwise.
pub(crate) fn instructions(puzzles: &[&Puzzle]) -> String {
    let figures: Vec<&Figure> = puzzles.iter().map(|puzzle| figure_of(puzzle)).collect();
    let (in_boxes, in_signs): (Vec<&Puzzle>, Vec<&Puzzle>) = puzzles.iter().partition(|puzzle| is_only_boxes(puzzle));
    let mut sentences = Vec::new();
    if figures.iter().any(|figure| !figure.letters.is_empty()) {
        sentences.push("Each letter stands for one digit, and different letters for different digits.");
    }
    if in_signs.iter().any(|puzzle| figure_of(puzzle).unknowns.iter().any(|sign| !sign.is_alphabetic())) {
        sentences.push("Each ? hides a digit of its own, which may be any digit.");
    }
    match (in_boxes.is_empty(), in_signs.is_empty()) {
        (true, _) => {}
        (false, true) => sentences.push("Write one digit in each box. A digit may be used more than once."),
        (false, false) => sentences.push("Where there are only boxes, each may hold any digit."),
    }
    if figures.iter().flat_map(|figure| &figure.parts).any(|part| matches!(part, Part::Grid(_))) {
        sentences.push("In a grid, each row and each column is a calculation.");
    }
    sentences.push("No number of two or more digits starts with 0. Each puzzle has exactly one solution.");
    sentences.join(" ")
}

/// How `puzzle` departs from the instructions. It is usually empty.
pub(crate) fn exceptions(puzzle: &Puzzle) -> String {
    let rules = &figure_of(puzzle).rules;
    let mut sentences = Vec::new();
    if rules.base != 10 {
        let base = rules.base;
        let highest = base - 1;
        sentences.push(format!("Work in base {base}, with digits from 0 to {highest}."));
    }
    if rules.digits.count_ones() < rules.base.into() {
        sentences.push(format!("Every hidden digit is {}.", one_of(rules.digits)));
    }
    sentences
        .extend(rules.classes.iter().map(|(sign, digits)| format!("Each {sign} on its own is {}.", one_of(digits))));
    let flags = [
        (rules.zeros == Zeros::Any, "Here a number may start with 0."),
        (rules.zeros == Zeros::None, "Here no number is 0, either."),
        (!rules.distinct, "Here different letters may have the same digit."),
        (
            rules.distinct_unknowns,
            if is_only_boxes(puzzle) {
                "Here each box has a different digit."
            } else {
                "Here each ? is a different digit."
            },
        ),
        (rules.exclusive, "No ? has a letter’s digit, and no hidden digit is one that is printed among hidden digits."),
        (rules.case_sensitive, "Capital and small letters are different letters."),
    ];
    sentences.extend(flags.into_iter().filter(|&(holds, _)| holds).map(|(_, sentence)| sentence.into()));
    sentences.join(" ")
}

/// What a player must be told beyond the usual rules, in sentences. It is empty for most puzzles.
///
/// These are the notes that a worksheet prints beside the puzzle, and what it is to maximize or minimize.
pub fn special_rules(puzzle: &Puzzle) -> String {
    let figure = figure_of(puzzle);
    let aims = [(Goal::Maximize, "large"), (Goal::Minimize, "small")].into_iter().filter_map(|(goal, size)| {
        Some(format!("Make {} as {size} as it can be.", figure.text_of(figure.goal(goal)?)))
    });
    let sentences = [exceptions(puzzle)].into_iter().filter(|notes| !notes.is_empty()).chain(aims);
    sentences.collect::<Vec<_>>().join(" ")
}

fn one_of(mask: u64) -> String {
    let digits: Vec<u8> = DigitSet::of(mask).iter().collect();
    match digits[..] {
        [first, _, _, .., last] if usize::from(last - first) + 1 == digits.len() => format!("from {first} to {last}"),
        [ref others @ .., last] if !others.is_empty() => {
            format!("{} or {last}", others.iter().map(u8::to_string).collect::<Vec<_>>().join(", "))
        }
        _ => digits.iter().map(u8::to_string).collect(),
    }
}
