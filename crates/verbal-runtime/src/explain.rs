//! A puzzle's explanation.

use alloc::boxed::Box;
use core::cmp::Ordering;

use verbal_explain::{Difficulty, Explainer, Explanation, Grade};

use crate::puzzle::{Puzzle, figure_of};

impl Puzzle {
    /// How a person would solve it, step by step, and how hard that is. Needs the feature `explain`.
    ///
    /// Its work is bounded. Past that, or with many solutions, the explanation says what is still open.
    pub fn explain(&self) -> Explanation {
        verbal_explain::explain(figure_of(self), self)
    }

    /// How hard it is for a person, as [`explain`](Self::explain) would find. Needs the feature `explain`.
    ///
    /// The puzzle remembers it, and one that was generated for its grade knows it already.
    #[allow(clippy::missing_panics_doc, reason = "no digit is given")]
    pub fn difficulty(&self) -> Difficulty {
        let find = || Box::new(self.explainer().difficulty().expect("only a given digit can be at fault"));
        *self.engine().difficulty.get_or_init(find)
    }

    /// Takes a player's digits, and then explains, grades or gives a hint from there. Needs the feature `explain`.
    pub fn explainer(&self) -> Explainer<'_> {
        verbal_explain::explainer(figure_of(self), self)
    }
}

/// Whether `puzzle` is easier than `grade`, has it, or is harder. One whose argument cannot be found is harder.
///
/// It does only as much work as that grade calls for. A puzzle that has it remembers its difficulty.
pub fn compare_with_grade(puzzle: &Puzzle, grade: Grade) -> Ordering {
    let Some(difficulty) = verbal_explain::difficulty_up_to(figure_of(puzzle), puzzle, grade) else {
        return Ordering::Greater;
    };
    if difficulty.grade() == grade {
        puzzle.engine().difficulty.get_or_init(|| Box::new(difficulty));
    }
    difficulty.grade().cmp(&grade)
}
