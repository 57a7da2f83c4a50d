//! Explains a puzzle as a person would solve it. Needs the feature `explain`.
//!
//! ```
//! use verbal::Puzzle;
//! use verbal::explain::{Grade, Rule, Strength};
//!
//! let puzzle: Puzzle = "SEND + MORE = MONEY".parse()?;
//! let explanation = puzzle.explain();
//! assert_eq!(explanation.difficulty().grade(), Grade::Easy);
//! assert_eq!(explanation.steps()[0].rule(), Rule::LeadingCarry);
//! println!("{explanation:80}");
//!
//! let hint = puzzle.explainer().given('M', 1).hint()?;
//! assert_eq!(hint.text(Strength::Look), "Look at column 4.");
//! assert_eq!(hint.text(Strength::Digit), "O = 0.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Compiled`](crate::Compiled) puzzle keeps only its search. To explain one, use `Puzzle::from(compiled)`.

#[doc(hidden)]
pub use verbal_explain::fact as __fact;
#[doc(inline)]
pub use verbal_explain::{
    Candidates, Case, Difficulty, Explainer, Explanation, Grade, Hint, HintKind, Name, Outcome, ParseGradeError, Rule,
    Step, Strength, Table,
};
