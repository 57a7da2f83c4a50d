//! One step of an argument, in words and as data.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use crate::name::{Candidates, Name};
use crate::rule::Rule;

/// One step of an [`Explanation`](crate::Explanation). It displays as its [`text`](Self::text).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) rule: Rule,
    pub(crate) text: String,
    /// Where to look, such as "column 4".
    pub(crate) place: String,
    /// What to notice there, without the answer.
    pub(crate) nudge: String,
    pub(crate) columns: Vec<usize>,
    pub(crate) names: Vec<Name>,
    pub(crate) outcome: Outcome,
}

/// What a [`Step`] comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Only these digits stay open. A letter with one digit left also takes it from the others.
    Leaves(Vec<Candidates>),
    /// This line of the argument is impossible, and ends.
    Contradiction,
    /// Each case is followed to its end, and its digits are then struck out. Steps follow if any digit is left.
    Cases(Vec<Case>),
    /// Every letter and unknown digit has the one digit given here, and this line ends.
    Solution(Vec<Candidates>),
}

/// A supposition, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(crate) suppose: Candidates,
    pub(crate) text: String,
    pub(crate) steps: Vec<Step>,
}

impl Step {
    /// The kind of reasoning.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The reason and the conclusion, in a few plain sentences. It leaves out the steps of any cases.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The columns that it reads, counting from 1 at the right of the puzzle's drawing.
    ///
    /// There are none if it reads a grid or a side condition, or only uses that letters differ.
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }

    /// The letters and unknown digits that it reads, known or not.
    pub fn names(&self) -> &[Name] {
        &self.names
    }

    /// What it comes to.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Its cases, which most steps lack.
    pub fn cases(&self) -> &[Case] {
        if let Outcome::Cases(cases) = &self.outcome { cases } else { &[] }
    }
}

impl Case {
    /// What is supposed.
    pub fn suppose(&self) -> Candidates {
        self.suppose
    }

    /// The same as a sentence, such as `Suppose E = 5.`
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What follows. It ends in contradictions or solutions.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// Writes numbered steps with their cases below them, in lines no wider than the formatter's width, if it has one.
pub(crate) fn write_outline(f: &mut fmt::Formatter<'_>, steps: &[Step], indent: usize) -> fmt::Result {
    let figures = steps.len().max(1).ilog10() as usize + 1;
    for (step, number) in steps.iter().zip(1..) {
        write_paragraph(f, indent, &format!("{number:figures$}. "), &step.text)?;
        for case in step.cases() {
            write_paragraph(f, indent + figures + 2, "- ", &case.text)?;
            write_outline(f, &case.steps, indent + figures + 4)?;
        }
    }
    Ok(())
}

/// Writes `text` after `marker`, and a line break. Later lines hang below the first word.
pub(crate) fn write_paragraph(f: &mut fmt::Formatter<'_>, indent: usize, marker: &str, text: &str) -> fmt::Result {
    const NARROWEST: usize = 30;
    let hang = indent + marker.len();
    let room = f.width().map_or(usize::MAX, |width| width.saturating_sub(hang).max(NARROWEST));
    write!(f, "{:indent$}{marker}", "")?;
    let mut used = 0;
    for phrase in phrases(text, room) {
        let len = phrase.trim_end().chars().count();
        if used > 0 && used + 1 + len > room {
            write!(f, "\n{:hang$}", "")?;
            used = 0;
        }
        write!(f, "{}{}", if used > 0 { " " } else { "" }, phrase.trim_end())?;
        used += len + usize::from(used > 0);
    }
    writeln!(f)
}

/// Words, but with arithmetic such as `S + 1 = 10` kept in one piece while it is shorter than `room`.
fn phrases(text: &str, room: usize) -> Vec<String> {
    let is_sign = |word: &str| matches!(word.trim_end(), "+" | "-" | "×" | "=" | "<");
    // A lone "1." at the start of a line would pass for the number of a step.
    let is_stub = |word: &str| word.trim_end().strip_suffix('.').is_some_and(|stub| stub.chars().count() <= 2);
    let (mut phrases, mut is_glued) = (Vec::<String>::new(), false);
    for word in text.split_inclusive(' ') {
        match phrases.last_mut() {
            Some(last) if (is_glued || is_sign(word) || is_stub(word)) && last.len() + word.len() < room / 2 => {
                last.push_str(word);
            }
            _ => phrases.push(word.into()),
        }
        is_glued = is_sign(word);
    }
    phrases
}
