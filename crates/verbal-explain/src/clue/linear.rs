//! One column of a sum, or several put together, as an equation between digits and carries.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::ControlFlow;

use super::{FEW, Finding, Fits, LISTED, PLAIN};
use crate::board::{Board, Cast, Taken, Variable};
use crate::digits::{Digits, End};

/// With more open terms than this on a side, its bounds ignore that letters differ.
const ARRANGED: usize = 5;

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
    /// Two that are added or subtracted, so that letters cancel.
    Pair(usize, usize),
}

impl Source {
    /// What it takes to set the equation up.
    pub fn effort(self) -> u32 {
        match self {
            Self::Column(_) => 0,
            Self::Pair(..) => 12,
            Self::Run(first, last) => 10 + 6 * (last - first).min(4) as u32,
        }
    }

    pub fn columns(self) -> Vec<usize> {
        match self {
            Self::Column(at) => [at].into(),
            Self::Run(first, last) => (first..=last).collect(),
            Self::Pair(first, second) => [first, second].into(),
        }
    }
}

/// An equation with the known digits put in: `sides[0] + constant = sides[1]`, with positive weights.
pub(crate) struct Sides {
    pub sides: [Vec<Term>; 2],
    pub constant: i64,
}

/// That size holds a variable to one side of a limit.
pub(crate) struct Bound {
    /// The least or most that the other side comes to, and the opposite for the variable's own side without it.
    pub other: i64,
    pub rest: i64,
    pub limit: i64,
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

    /// The open terms, and the total of all else.
    pub fn reduced(&self, board: &Board) -> (Vec<Term>, i64) {
        let known = |term: &Term| Some(term.weight * i64::from(board[term.variable].known()?));
        let open = self.terms.iter().copied().filter(|term| board[term.variable].is_open());
        (open.collect(), self.constant + self.terms.iter().filter_map(known).sum::<i64>())
    }

    pub fn sides(&self, board: &Board) -> Sides {
        let (mut left, constant) = self.reduced(board);
        let right = left.extract_if(.., |term| term.weight < 0).map(|term| Term { weight: -term.weight, ..term });
        let right = right.collect();
        Sides { sides: [left, right], constant }
    }

    pub fn by_size(&self, cast: &Cast, board: &Board) -> Option<Finding> {
        let sides = self.sides(board);
        let open = sides.sides[0].len() + sides.sides[1].len();
        // With one term open, working it out is plainer.
        if open < 2 {
            return None;
        }
        let effort = PLAIN + 2 + self.source.effort() + open.saturating_sub(FEW) as u32 * 2;
        let ranges = [0, 1].map(|side| End::BOTH.map(|end| sides.extreme(cast, board, side, None, end)));
        if ranges[0][0] > ranges[1][1] || ranges[1][0] > ranges[0][1] {
            return Some(Finding::contradiction(effort));
        }
        let slack = (ranges[0][1] - ranges[1][0]).min(ranges[1][1] - ranges[0][0]);
        let terms = (0..2).flat_map(|side| sides.sides[side].iter().map(move |&term| (side, term)));
        let is_heavy = |term: Term| term.weight * i64::from(board[term.variable].most()) > slack;
        let possible = terms.filter(|&(_, term)| is_heavy(term)).map(|(side, term)| {
            let [least, most] = End::BOTH.map(|end| sides.bound(cast, board, side, term, end, ranges[1 - side]).limit);
            (term.variable, Digits::up_to(most) - Digits::up_to(least - 1))
        });
        Finding::of(board, effort, possible)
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

    pub fn by_parity(&self, board: &Board) -> Option<Finding> {
        let is_doubled = |term: &Term| term.weight % 2 == 0 && term.weight > 0 && board[term.variable].is_open();
        let (loose, is_odd) = self.parities(board).filter(|_| self.terms.iter().any(is_doubled))?;
        let effort = PLAIN + 1 + self.source.effort();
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
        let effort = PLAIN + self.source.effort() + open.saturating_sub(1).pow(2) + ways / widest / 2;
        fits.finding(board, effort + fits.count.saturating_sub(1) as u32)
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

impl Sides {
    /// The least or most that a side comes to, perhaps without one of its terms.
    pub fn extreme(&self, cast: &Cast, board: &Board, side: usize, without: Option<Variable>, end: End) -> i64 {
        let terms = &self.sides[side];
        let plain = || {
            let kept = terms.iter().filter(|term| Some(term.variable) != without);
            kept.map(|term| term.weight * i64::from(board[term.variable].end(end))).sum()
        };
        let arranged = (terms.len() <= ARRANGED).then(|| arrange(cast, board, terms, without, end, Taken::default()));
        arranged.flatten().unwrap_or_else(plain) + if side == 0 { self.constant } else { 0 }
    }

    /// The least or most that a term's digit can be, if the other side lies in `range`.
    pub fn bound(&self, cast: &Cast, board: &Board, side: usize, term: Term, end: End, range: [i64; 2]) -> Bound {
        let (other, rest) = (range[end as usize], self.extreme(cast, board, side, Some(term.variable), end.other()));
        let rounding = if end == End::Least { term.weight - 1 } else { 0 };
        Bound { other, rest, limit: (other - rest + rounding).div_euclid(term.weight) }
    }
}

/// The least or most that terms come to with different digits.
///
/// A term need only try its best digit and, for each later term that might want that, the next best.
fn arrange(
    cast: &Cast,
    board: &Board,
    terms: &[Term],
    without: Option<Variable>,
    end: End,
    taken: Taken,
) -> Option<i64> {
    let Some((&Term { variable, weight }, later)) = terms.split_first() else { return Some(0) };
    if Some(variable) == without {
        return arrange(cast, board, later, without, end, taken);
    }
    let rivals = later.iter().filter(|term| Some(term.variable) != without && cast.differ(variable, term.variable));
    let (mut digits, mut best) = (board[variable] - cast.barred(taken, variable), None);
    for _ in 0..=rivals.count() {
        if digits.is_empty() {
            break;
        }
        let digit = digits.end(end);
        digits = digits - Digits::only(digit);
        let rest = arrange(cast, board, later, without, end, cast.take(taken, variable, digit));
        let total = rest.map(|rest| rest + weight * i64::from(digit));
        let both = best.into_iter().chain(total);
        best = if end == End::Most { both.max() } else { both.min() };
    }
    best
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
