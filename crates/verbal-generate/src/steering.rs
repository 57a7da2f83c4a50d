//! Guesses which puzzles have the wanted grade, so that few others need be graded.
//!
//! Grading a puzzle takes far longer than finding one. But an equation that the solver settles in few steps tends to be
//! easy for a person too. So the puzzles that wait are ranked by their steps, and are taken from one place in that
//! ranking, the *aim*. Each that proves too hard moves the aim down, and each that proves too easy moves it up. On
//! English words, the aim for medium sums settles in the lower part, and for medium products at the very bottom.
//!
//! A product is also slow to solve, and a small one is likelier to be easy. So while the aim is low, a shuffle
//! draws several candidates for each that it proposes, and takes the smallest.
//!
//! A guess only changes the order: puzzles that are passed over go on waiting, and candidates can be drawn again.

use std::cmp::Ordering;

use verbal_core::lanes::InstructionSet;
use verbal_explain::Grade;
use verbal_runtime::Puzzle;

use crate::examiner::MAX_STEPS;
use crate::job::Job;
use crate::kind::Kind;
use crate::lexicon::{Id, Lexicon};

/// The aim at the top of the ranking. That at the bottom is 0.
const TOP: usize = 16;
/// What it adds to the size of a product that it has no plain first step. A rough guess, not fitted.
const NO_WAY_IN: usize = 5;

pub(crate) struct Steering {
    aim: usize,
    is_product: bool,
    /// How many candidates are tried for each puzzle that is graded.
    pub candidates_per_grading: usize,
}

impl Steering {
    /// It is `None` if the job has no grade or must keep the order of its list. It is also for a figure with blanks or
    /// further rows, whose steps say nothing of its grade.
    pub fn of(job: &Job) -> Option<Self> {
        let aim = match job.grade.filter(|_| job.is_random() && !job.blanks)? {
            Grade::Easy => 0,
            Grade::Medium => TOP / 8,
            Grade::Hard => TOP / 2,
            Grade::Fiendish => TOP,
        };
        // Each of these gives about ten puzzles to choose from, for less work than a grading.
        let candidates_per_grading = match job.kind {
            Kind::LongMultiplication | Kind::LongDivision | Kind::Root | Kind::Grid => return None,
            _ if job.is_from_numbers() => 10,
            Kind::Sum | Kind::Difference => 600,
            Kind::Product => 80,
        };
        Some(Self { aim, is_product: job.kind == Kind::Product, candidates_per_grading })
    }

    /// Among how many candidates a shuffle should choose the smallest.
    pub fn contenders(&self) -> usize {
        if self.is_product && self.aim <= TOP / 4 { 32 } else { 1 }
    }

    /// The place to take from, in a ranking of `len` puzzles.
    pub fn place(&self, len: usize) -> usize {
        len.saturating_sub(1) * self.aim / TOP
    }

    /// Learns from a puzzle whose grade was less than the wanted one, equal to it, or greater.
    pub fn learn(&mut self, outcome: Ordering) {
        self.aim = match outcome {
            Ordering::Less => TOP.min(self.aim + 1),
            Ordering::Equal => self.aim,
            Ordering::Greater => self.aim.saturating_sub(1),
        };
    }
}

/// A rough measure of how much a person must work out in a product: its letters, those of the terms again, since they
/// must be tried, and the places of the whole.
///
/// Nearly every product that is not hard has one way in. In `FOR × PER = FOGEY`, a term starts as the whole does and
/// there is no place to carry into, so the other term starts with 1.
pub(crate) fn size(lexicon: &Lexicon, candidate: &[Id]) -> usize {
    let whole = lexicon.word(candidate[0]);
    let terms = || candidate[1..].iter().map(|&id| lexicon.word(id));
    let tried = terms().fold(0, |all, term| all | term.letters);
    let fewest_places = 1 + terms().map(|term| term.places - 1).sum::<usize>();
    let has_way_in = whole.places == fewest_places && terms().any(|term| term.first_letter == whole.first_letter);
    let letters = (tried | whole.letters).count_ones() + tried.count_ones();
    letters as usize + whole.places + if has_way_in { 0 } else { NO_WAY_IN }
}

/// What puzzles are ranked by. It is counted without vectors, so that a seed gives the same puzzles on any processor.
pub(crate) fn steps(puzzle: &Puzzle) -> u64 {
    let search = puzzle.search().instruction_set(InstructionSet::Portable).max_steps(MAX_STEPS);
    search.measure().map_or(MAX_STEPS, |search| search.steps())
}
