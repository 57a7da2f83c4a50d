//! What `maximize`, `minimize` and `find` ask of the rest of a puzzle.

use alloc::{collections::BTreeSet, format, vec::Vec};
use core::ops::Range;

use verbal_figure::{Claim, Expression, Figure, Goal, Node, Part, Place, Side, Word, evaluate, limits};

use super::Builder;
use super::variables::UNKNOWN;
use crate::error::{Fault, ParseErrorKind, Result};
use crate::glyph::Glyph;

impl Builder {
    /// A builder that adds to a finished figure, and may only use the letters that it has.
    pub(crate) fn resume(mut figure: Figure) -> Self {
        let mut builder = Self::new(figure.rules.clone(), 0);
        figure.letters.iter().zip(0..).for_each(|(&letter, number)| builder.remember(letter, number));
        let places = figure.expressions.places.len();
        figure.spans.0.resize(places, 0..0);
        let all_later_places = places..usize::MAX;
        Self { figure, asked: Some(all_later_places), ..builder }
    }

    /// Registers a word of `find`. Asking for its value must not change the solutions, so no rule applies to it.
    pub(crate) fn asked_word(&mut self, glyphs: &[Glyph]) -> Result<Word> {
        let (word, _) = self.unruled_word(glyphs)?;
        let asked = self.asked.get_or_insert(word.range());
        asked.end = asked.end.max(word.range().end);
        Ok(word)
    }

    /// Adds `count(…)` of some claims.
    pub(crate) fn count(&mut self, claims: Vec<Claim>) -> Expression {
        let count = self.figure.expressions.count(claims);
        // The numbers in what the claims mean stand nowhere in the text, but each later place needs its span.
        let last = self.figure.spans.0.last().cloned().unwrap_or_default();
        self.figure.spans.0.resize(self.figure.expressions.places.len(), last);
        self.push(Node::Count(count))
    }

    /// Refuses a second goal of a kind, and a value that could be too large to compute.
    pub(crate) fn check_goal(&self, goal: Goal, values: &[Side], span: Range<usize>) -> Result<()> {
        let is_rival =
            |part: &Part| matches!(*part, Part::Goal(other, _) if (other == Goal::Find) == (goal == Goal::Find));
        if self.figure.parts.iter().any(is_rival) {
            return Err(Fault::new(
                span,
                match goal {
                    Goal::Find => "this is a second `find`; ask for several values as `find A and B`",
                    Goal::Maximize | Goal::Minimize => {
                        "this is a second objective; a puzzle may have only one `maximize` or `minimize`"
                    }
                },
            ));
        }
        if values
            .iter()
            .any(|side| evaluate::ceiling(&self.figure.expressions, side.value, self.figure.rules.base).is_none())
        {
            let message = format!("the value to {} may be past the limit of {} bits", goal.name(), limits::GOAL_BITS);
            return Err(Fault::of(ParseErrorKind::Limit, span, message));
        }
        Ok(())
    }

    /// Refuses a variable that is asked about, but occurs nowhere else.
    pub(super) fn check_asked(&self) -> Result<()> {
        let Some(asked) = &self.asked else { return Ok(()) };
        let places = self.figure.expressions.places.iter().enumerate();
        let variables = places.filter_map(|(at, place)| match *place {
            Place::Variable(number) => Some((at, number)),
            Place::Digit(_) => None,
        });
        let known: BTreeSet<u16> =
            variables.clone().filter(|(at, _)| !asked.contains(at)).map(|(_, number)| number).collect();
        let Some((at, number)) = variables.into_iter().find(|(_, number)| !known.contains(number)) else {
            return Ok(());
        };
        let message = match number {
            UNKNOWN.. => "an unknown digit here would be a new one; use a letter where the puzzle has it".into(),
            _ => format!("the letter `{}` is not in the puzzle", self.figure.letters[usize::from(number)]),
        };
        Err(Fault::new(self.figure.spans.of(Word::at(at..at + 1)).unwrap_or_default(), message))
    }
}
