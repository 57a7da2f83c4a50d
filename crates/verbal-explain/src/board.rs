//! The state of an argument: the digits still open to each letter, unknown digit and carry.

use alloc::vec::Vec;
use core::ops::Index;

use verbal_figure::{Figure, Place};

use crate::digits::Digits;
use crate::name::Name;

/// A figure's own variables come first, and then the carries.
pub(crate) type Variable = usize;

/// Which variables there are, and which of them must differ.
#[derive(Clone, Debug)]
pub(crate) struct Cast {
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
pub(crate) struct Taken([Digits; 3]);

impl Cast {
    pub fn of(figure: &Figure) -> Self {
        let (rules, letters) = (&figure.rules, figure.letters.iter().copied().map(Name::Letter));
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

    pub fn take(&self, taken: Taken, variable: Variable, digit: u8) -> Taken {
        let bars = self.differ[self.kind(variable)];
        Taken([0, 1, 2].map(|kind| taken.0[kind] | Digits(u64::from(bars[kind]) << digit)))
    }

    pub fn barred(&self, taken: Taken, variable: Variable) -> Digits {
        taken.0[self.kind(variable)]
    }

    fn kind(&self, variable: Variable) -> usize {
        usize::from(variable >= self.letters) + usize::from(variable >= self.places)
    }
}

/// The digits open to each variable. A variable with one digit left has taken it from those that must differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board(pub Vec<Digits>);

/// A variable was left with no digit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clash;

impl Board {
    /// Leaves each of these variables only digits from its set.
    pub fn narrow(&mut self, cast: &Cast, leaves: impl IntoIterator<Item = (Variable, Digits)>) -> Result<(), Clash> {
        let mut takers = Vec::new();
        for (variable, digits) in leaves {
            self.keep(variable, digits, &mut takers)?;
        }
        self.strike_taken(cast, takers)
    }

    /// Has every variable with one digit take it, as a new board needs.
    pub fn settle(&mut self, cast: &Cast) -> Result<(), Clash> {
        if self.0.contains(&Digits::NONE) {
            return Err(Clash);
        }
        self.strike_taken(cast, (0..cast.places).filter(|&at| !self[at].is_open()).collect())
    }

    /// Whether every letter and unknown digit has one digit left.
    pub fn is_full(&self, cast: &Cast) -> bool {
        !self.0[..cast.places].iter().any(|digits| digits.is_open())
    }

    /// The known digits that a variable must differ from.
    pub fn taken_from(&self, cast: &Cast, variable: Variable) -> Digits {
        let others = (0..cast.places).filter(|&other| other != variable && cast.differ(variable, other));
        others.filter_map(|other| self[other].known()).collect()
    }

    pub fn at(&self, place: Place) -> Digits {
        match place {
            Place::Digit(digit) => Digits::only(digit),
            Place::Variable(variable) => self[variable.into()],
        }
    }

    fn strike_taken(&mut self, cast: &Cast, mut takers: Vec<Variable>) -> Result<(), Clash> {
        while let Some(taker) = takers.pop() {
            let digit = self[taker];
            for other in (0..cast.places).filter(|&other| other != taker && cast.differ(taker, other)) {
                self.keep(other, self[other] - digit, &mut takers)?;
            }
        }
        Ok(())
    }

    fn keep(&mut self, variable: Variable, digits: Digits, takers: &mut Vec<Variable>) -> Result<(), Clash> {
        let left = self[variable] & digits;
        if left.is_empty() {
            return Err(Clash);
        }
        if self[variable].is_open() && !left.is_open() {
            takers.push(variable);
        }
        self.0[variable] = left;
        Ok(())
    }
}

impl Index<Variable> for Board {
    type Output = Digits;

    fn index(&self, variable: Variable) -> &Digits {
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
