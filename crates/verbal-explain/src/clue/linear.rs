//! One column of a sum, or several put together, as an equation between digits and carries.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::ControlFlow;

use super::{FEW, Finding, Fits, LISTED, PLAIN};
use crate::board::{Board, Cast, Taken, Variable};
use crate::digits::{Digits, End};

/// The terms and the constant total 0.
#[derive(Clone, Debug)]
pub(crate) struct Linear {
    /// From the heaviest. None weighs 0.
    pub terms: Vec<Term>,
    pub constant: i64,
    /// The index of its sum in the model.
    pub sum: usize,
    pub source: Source,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Term {
    pub variable: Variable,
    pub weight: i64,
}

/// The columns that an equation comes from, by their index from the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Column(usize),
    /// The first and last of a run, read as numbers.
    Run(usize, usize),
    /// Two that are added, or else subtracted, so that letters cancel.
    Pair(usize, usize, bool),
}

impl Source {
    /// What it takes to set the equation up.
    pub fn effort(self) -> u32 {
        match self {
            Self::Column(_) => 0,
            Self::Pair(..) => 14,
            Self::Run(first, last) => 20 + 6 * (last - first).min(4) as u32,
        }
    }

    pub fn columns(self) -> Vec<usize> {
        match self {
            Self::Column(at) => [at].into(),
            Self::Run(first, last) => (first..=last).collect(),
            Self::Pair(first, second, _) => [first, second].into(),
        }
    }
}

impl Linear {
    /// Collects like terms.
    pub fn new(sum: usize, source: Source, parts: impl IntoIterator<Item = Term>, constant: i64) -> Self {
        let mut terms: Vec<Term> = Vec::new();
        for part in parts {
            match terms.iter_mut().find(|term| term.variable == part.variable) {
                Some(term) => term.weight += part.weight,
                None => terms.push(part),
            }
        }
        terms.retain(|term| term.weight != 0);
        terms.sort_by_key(|term| Reverse(term.weight.abs()));
        Self { terms, constant, sum, source }
    }

    /// What it takes to set it up, and to keep its open carries in mind. That out of a single column needs no thought.
    pub fn effort(&self, cast: &Cast, board: &Board) -> u32 {
        let is_column = matches!(self.source, Source::Column(_));
        let carries = self.terms.iter().filter(|term| cast.is_carry(term.variable) && board[term.variable].is_open());
        let open = carries.filter(|term| !is_column || term.weight > 0).count() as u32;
        PLAIN + self.source.effort() + 3 * open * open
    }

    /// The open terms, and the total of all else.
    pub fn reduced(&self, board: &Board) -> (Vec<Term>, i64) {
        let known = |term: &Term| Some(term.weight * i64::from(board[term.variable].known()?));
        let open = self.terms.iter().copied().filter(|term| board[term.variable].is_open());
        (open.collect(), self.constant + self.terms.iter().filter_map(known).sum::<i64>())
    }

    /// The one term that may be odd or even, if there is one, and whether all else is odd.
    pub fn parities(&self, board: &Board) -> Option<(Option<Variable>, bool)> {
        let (mut loose, mut is_odd) = (None, self.constant % 2 != 0);
        for term in self.terms.iter().filter(|term| term.weight % 2 != 0) {
            let digits = board[term.variable];
            if (digits & Digits::EVEN).is_empty() {
                is_odd = !is_odd;
            } else if !digits.is_within(Digits::EVEN) && loose.replace(term.variable).is_some() {
                return None;
            }
        }
        Some((loose, is_odd))
    }

    pub fn by_parity(&self, cast: &Cast, board: &Board) -> Option<Finding> {
        let is_doubled = |term: &Term| term.weight % 2 == 0 && term.weight > 0 && board[term.variable].is_open();
        let (loose, is_odd) = self.parities(board).filter(|_| self.terms.iter().any(is_doubled))?;
        let effort = self.effort(cast, board);
        match loose {
            Some(variable) => Finding::of(board, effort, [(variable, Digits(Digits::EVEN.0 << u8::from(is_odd)))]),
            None => is_odd.then(|| Finding::contradiction(effort)),
        }
    }

    pub fn by_trial(&self, cast: &Cast, board: &Board) -> Option<Finding> {
        let fits = self.fits(cast, board)?;
        let letters = fits.variables.iter().filter(|&&variable| !cast.is_carry(variable));
        let (open, ways, widest) = letters
            .map(|&letter| board[letter].len())
            .fold((0, 1, 1), |(open, ways, widest): (u32, u32, u32), len| (open + 1, ways * len, widest.max(len)));
        let effort = self.effort(cast, board) + open.saturating_sub(1).pow(2) + ways / widest / 2;
        let each = if matches!(self.source, Source::Column(_)) { 1 } else { 3 };
        fits.finding(board, effort + each * fits.count.saturating_sub(1) as u32)
    }

    /// All the ways to fill the open terms, if there are few letters to try and not too many ways to list.
    pub fn fits(&self, cast: &Cast, board: &Board) -> Option<Fits> {
        let is_open_letter = |term: &&Term| !cast.is_carry(term.variable) && board[term.variable].is_open();
        let letters = Some(self.terms.iter().filter(is_open_letter).count()).filter(|&letters| letters <= FEW)?;
        let (terms, constant) = self.reduced(board);
        let most = if letters < FEW { LISTED + 2 } else { LISTED };
        let fits = Fits::new(terms.iter().map(|term| term.variable).collect());
        let mut trial = Trial { cast, board, most, digits: [0; FEW + 4], fits };
        trial.fill(&terms, 0, constant, Taken::default()).is_continue().then_some(trial.fits)
    }
}

struct Trial<'a> {
    cast: &'a Cast,
    board: &'a Board,
    most: usize,
    /// There is room for the carries into and out of two columns.
    digits: [u8; FEW + 4],
    fits: Fits,
}

impl Trial<'_> {
    fn fill(&mut self, terms: &[Term], at: usize, total: i64, taken: Taken) -> ControlFlow<()> {
        let Some(&Term { variable, weight }) = terms.get(at) else {
            if total == 0 {
                self.fits.push(self.digits[..at].iter().copied());
            }
            return if self.fits.count > self.most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        };
        let (least, most) = terms[at + 1..].iter().fold((0, 0), |(least, most), term| {
            let [a, b] = End::BOTH.map(|end| term.weight * i64::from(self.board[term.variable].end(end)));
            (least + a.min(b), most + a.max(b))
        });
        for digit in self.board[variable] - self.cast.barred(taken, variable) {
            let total = total + weight * i64::from(digit);
            if (least..=most).contains(&-total) {
                self.digits[at] = digit;
                self.fill(terms, at + 1, total, self.cast.take(taken, variable, digit))?;
            }
        }
        ControlFlow::Continue(())
    }
}
