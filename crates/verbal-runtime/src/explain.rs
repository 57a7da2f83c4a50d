//! A puzzle's explanation.

use verbal_explain::{Explainer, Explanation};

use crate::puzzle::{Puzzle, figure_of};

impl Puzzle {
    /// How a person would solve it, step by step, and how hard that is. Needs the feature `explain`.
    ///
    /// Its work is bounded. Past that, or with many solutions, the explanation says what is still open.
    pub fn explain(&self) -> Explanation {
        verbal_explain::explain(figure_of(self), self)
    }

    /// Takes a player's digits, and then explains, grades or gives a hint from there. Needs the feature `explain`.
    pub fn explainer(&self) -> Explainer<'_> {
        verbal_explain::explainer(figure_of(self), self)
    }
}
