//! The state of an argument: the digits still open to each letter, unknown digit and carry.

use alloc::vec::Vec;
use core::ops::{Index, Range};

use verbal_figure::{Figure, Place};

use crate::name::Name;
use verbal_core::DigitSet;

/// A figure's own variables come first, and then the carries.
pub(crate) type Variable = usize;

/// Which variables there are, and which of them must differ.
#[derive(Clone, Debug)]
pub(crate) struct Variables {
    pub names: Vec<Name>,
    pub base: u8,
    pub letters: usize,
    /// The number of letters and unknown digits together.
    pub places: usize,
    /// Whether those of one kind differ from those of another. The kinds are letters, unknown digits and carries.
    differ: [[bool; 3]; 3],
}

/// For each kind of variable, the digits that a trial has so far given to others.
#[derive(Clone, Copy, Default)]
pub(crate) struct Taken([DigitSet; 3]);

impl Variables {
    pub fn of(figure: &Figure) -> Self {
        let rules = &figure.rules;
        let letters = figure.letters.iter().copied().map(Name::Letter);
        let names: Vec<Name> = letters.chain((0..figure.unknowns.len()).map(Name::Unknown)).collect();
        let differ =
            [[rules.distinct, rules.exclusive, false], [rules.exclusive, rules.distinct_unknowns, false], [false; 3]];
        Self { places: names.len(), names, base: rules.base, letters: figure.letters.len(), differ }
    }

    pub fn is_carry(&self, variable: Variable) -> bool {
        variable >= self.places
    }

    /// Whether two variables of these kinds must differ. It may be asked of one variable, about its own kind.
    pub fn differ(&self, a: Variable, b: Variable) -> bool {
        self.differ[self.kind(a)][self.kind(b)]
    }

    /// The variables that one must differ from, and perhaps itself.
    pub fn rivals(&self, variable: Variable) -> Range<Variable> {
        let [letters, unknowns, _] = self.differ[self.kind(variable)];
        let start = if letters { 0 } else { self.letters };
        start..if unknowns { self.places } else { self.letters }
    }

    pub fn take(&self, taken: Taken, variable: Variable, digit: u8) -> Taken {
        let bars = self.differ[self.kind(variable)];
        Taken([0, 1, 2].map(|kind| taken.0[kind] | DigitSet::of(u64::from(bars[kind]) << digit)))
    }

    pub fn barred(&self, taken: Taken, variable: Variable) -> DigitSet {
        taken.0[self.kind(variable)]
    }

    fn kind(&self, variable: Variable) -> usize {
        usize::from(variable >= self.letters) + usize::from(variable >= self.places)
    }
}

/// The digits open to each variable. A variable with one digit left has taken it from those that must differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board(pub Vec<DigitSet>);

/// A variable was left with no digit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clash;

impl Board {
    /// Leaves each of these variables only digits from its set. After a clash, the board means nothing.
    pub fn narrow(
        &mut self,
        variables: &Variables,
        leaves: impl IntoIterator<Item = (Variable, DigitSet)>,
    ) -> Result<(), Clash> {
        for (variable, digits) in leaves {
            self.keep(variables, variable, digits)?;
        }
        Ok(())
    }

    /// Has every variable with one digit take it, as a new board needs.
    pub fn settle(&mut self, variables: &Variables) -> Result<(), Clash> {
        if self.0.contains(&DigitSet::NONE) {
            return Err(Clash);
        }
        (0..variables.places).try_for_each(|variable| self.strike_taken(variables, variable))
    }

    /// Whether every letter and unknown digit has one digit left.
    pub fn is_full(&self, variables: &Variables) -> bool {
        !self.0[..variables.places].iter().any(|digits| digits.is_open())
    }

    /// The known digits that a variable must differ from.
    pub fn taken_from(&self, variables: &Variables, variable: Variable) -> DigitSet {
        let others = variables.rivals(variable).filter(|&other| other != variable);
        others.filter_map(|other| self[other].known()).collect()
    }

    pub fn at(&self, place: Place) -> DigitSet {
        match place {
            Place::Digit(digit) => DigitSet::only(digit),
            Place::Variable(variable) => self[variable.into()],
        }
    }

    /// If a variable has one digit left, takes that from those that must differ.
    ///
    /// Each call within this one is for a variable that has lost a digit that no outer call has left it, so they nest
    /// about as deep as the base at most.
    fn strike_taken(&mut self, variables: &Variables, taker: Variable) -> Result<(), Clash> {
        let digit = self[taker];
        if digit.is_open() {
            return Ok(());
        }
        // Who still has the digit is too hard to predict for a branch, so it is struck from all alike.
        let mut newly_known = DigitSet::NONE;
        let mut is_clash = false;
        self.0[taker] = DigitSet::ALL;
        for digits in &mut self.0[variables.rivals(taker)] {
            let left = *digits - digit;
            is_clash |= left.is_empty();
            newly_known |= if left != *digits && !left.is_open() { left } else { DigitSet::NONE };
            *digits = left;
        }
        self.0[taker] = digit;
        if is_clash {
            return Err(Clash);
        }
        if !newly_known.is_empty() {
            for other in variables.rivals(taker) {
                if self[other].is_within(newly_known) {
                    self.strike_taken(variables, other)?;
                }
            }
        }
        Ok(())
    }

    fn keep(&mut self, variables: &Variables, variable: Variable, digits: DigitSet) -> Result<(), Clash> {
        let before = self[variable];
        self.0[variable] = before & digits;
        match self[variable] {
            DigitSet::NONE => Err(Clash),
            left if left == before => Ok(()),
            _ => self.strike_taken(variables, variable),
        }
    }
}

impl Index<Variable> for Board {
    type Output = DigitSet;

    fn index(&self, variable: Variable) -> &DigitSet {
        &self.0[variable]
    }
}

/// The variable at a place, unless a digit is printed there.
pub(crate) fn variable_at(place: Place) -> Option<Variable> {
    match place {
        Place::Digit(_) => None,
        Place::Variable(variable) => Some(variable.into()),
    }
}
