//! Judges a search's givens as a player's answer. The puzzle's own search does the arithmetic, so nothing is allocated.

use super::Search;
use super::givens::Given;
use crate::list::List;
use crate::{Check, Reason, SearchError};

impl Search<'_> {
    /// Whether the givens are right and complete, as an answer. The [`limit`](Self::limit) plays no part.
    ///
    /// An unfinished answer takes a search for one solution that has it, which the other limits can end.
    ///
    /// # Errors
    ///
    /// If a given was impossible to apply, or the search gave up.
    pub fn check(&self) -> Result<Check, SearchError> {
        if let Some(mistake) = self.mistake {
            return Err(SearchError::new(mistake, 0));
        }
        let is_complete = !self.givens.contains(&Given::NOTHING);
        let reason = match self.forbidden_digit().or_else(|| self.repeated_digit()) {
            Some(broken_rule) => Some(broken_rule),
            None => self.fault_of_arithmetic(is_complete)?,
        };
        Ok(Check { is_complete, reason })
    }

    fn fault_of_arithmetic(&self, is_complete: bool) -> Result<Option<Reason>, SearchError> {
        if self.givens.contains(&Given::CONTRADICTION) {
            return Ok(Some(Reason::DeadEnd));
        }
        // This is quick, and spares a wrong answer the search for an objective's best value.
        if is_complete && !self.conditions_hold()? {
            return Ok(Some(Reason::Untrue));
        }
        if self.clone().limit(1).count()? > 0 {
            return Ok(None);
        }
        Ok(Some(if is_complete { Reason::NotBest } else { Reason::DeadEnd }))
    }

    /// Whether there is a solution if any objective is set aside.
    fn conditions_hold(&self) -> Result<bool, SearchError> {
        let count = self.count_region(&self.masks(), 1, self.max_steps);
        count.failure.map_or(Ok(count.solutions > 0), |kind| Err(SearchError::new(kind, 0)))
    }

    fn forbidden_digit(&self) -> Option<Reason> {
        let mut allowed = List::<u64>::zeroed(self.givens.len());
        for (&variable, &domain) in self.engine.order().iter().zip(self.engine.domains()) {
            allowed[usize::from(variable)] = domain;
        }
        let (variable, digit) = self.given_digits().find(|&(variable, digit)| allowed[variable] & (1 << digit) == 0)?;
        let name = self.engine.shape().name(variable);
        let is_leading_zero = self.engine.restrictions().only_leading_zeros;
        Some(if is_leading_zero { Reason::LeadingZero(name) } else { Reason::Forbidden(name, digit) })
    }

    fn repeated_digit(&self) -> Option<Reason> {
        let shape = self.engine.shape();
        let restrictions = self.engine.restrictions();
        let named = || self.given_digits().map(|(variable, digit)| (shape.name(variable), digit));
        named().enumerate().find_map(|(at, (second, digit))| {
            let clashes = |&(first, its_digit): &_| its_digit == digit && restrictions.must_differ(first, second);
            named().take(at).find(clashes).map(|(first, _)| Reason::Repeated(first, second, digit))
        })
    }

    /// Each variable that has one digit, with that digit.
    fn given_digits(&self) -> impl Iterator<Item = (usize, u8)> {
        self.givens.iter().enumerate().filter_map(|(variable, given)| Some((variable, given.digit()?)))
    }
}
