//! One column of a sum, or two put together, as an equation between digits and carries.
//!
//! Column 2 of `SEND + MORE = MONEY` is `N + R + carry1 - E - 10 × carry2 = 0`.

use alloc::vec::Vec;
use core::cmp::Reverse;

use verbal_core::DigitSet;

use super::{AT_A_GLANCE, FEW, Finding, MOST_TRIES, PLAIN, ROUTINE};
use crate::board::{Board, Taken, Variable, Variables};

/// The effort of putting two columns together.
const TWO_COLUMNS: u32 = 24;

/// The terms and the constant total 0.
#[derive(Clone, Debug)]
pub(crate) struct Linear {
    /// From the heaviest. None weighs 0.
    pub terms: Vec<Weighted>,
    pub constant: i64,
    /// The index of its sum among the puzzle's.
    pub sum: usize,
    pub source: Source,
    /// The letters that drop out when two columns are put together.
    pub cancelled: Vec<Variable>,
}

/// A variable times a weight.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Weighted {
    pub variable: Variable,
    pub weight: i64,
}

/// The columns that an equation comes from, by their index from the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Column(usize),
    /// Two that are added or subtracted, so that letters cancel.
    Pair(usize, usize),
    /// All of them, read as numbers.
    Whole,
}

impl Source {
    pub fn has(self, column: usize) -> bool {
        match self {
            Self::Column(only) => only == column,
            Self::Pair(first, second) => first == column || second == column,
            Self::Whole => true,
        }
    }
}

impl Linear {
    /// Collects like terms.
    pub fn new(sum: usize, source: Source, parts: impl IntoIterator<Item = Weighted>, constant: i64) -> Self {
        let mut terms: Vec<Weighted> = Vec::new();
        for part in parts {
            match terms.iter_mut().find(|term| term.variable == part.variable) {
                Some(term) => term.weight += part.weight,
                None => terms.push(part),
            }
        }
        terms.retain(|term| term.weight != 0);
        terms.sort_by_key(|term| Reverse(term.weight.abs()));
        Self { terms, constant, sum, source, cancelled: Vec::new() }
    }

    pub fn open<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Weighted> + Clone + 'a {
        self.terms.iter().copied().filter(|term| board[term.variable].is_open())
    }

    /// The total of the constant and the terms that are known.
    pub fn known(&self, board: &Board) -> i64 {
        let known = |term: &Weighted| Some(term.weight * i64::from(board[term.variable].known()?));
        self.constant + self.terms.iter().filter_map(known).sum::<i64>()
    }

    /// What it takes to set it up, and to keep an open carry in mind.
    ///
    /// It is `None` for two columns that are not worth putting together: no open letter cancels, or the result would
    /// be algebra in carries, for which a case is plainer.
    pub fn effort(&self, variables: &Variables, board: &Board) -> Option<u32> {
        let mut carries = self.open(board).filter(|term| variables.is_carry(term.variable));
        match self.source {
            Source::Column(_) => Some(PLAIN + if carries.any(|term| term.weight > 0) { 3 } else { 0 }),
            Source::Pair(..) if !self.cancelled.iter().any(|&letter| board[letter].is_open()) => None,
            Source::Pair(..) => match (carries.next(), carries.next()) {
                (None, _) => Some(TWO_COLUMNS),
                (Some(carry), None) if carry.weight.abs() == 1 => Some(TWO_COLUMNS + 3),
                _ => None,
            },
            Source::Whole => Some(4 * PLAIN),
        }
    }

    /// The one term that may be odd or even, if there is one, and whether all else is odd.
    fn parities(&self, board: &Board) -> Option<(Option<Variable>, bool)> {
        let mut loose = None;
        let mut is_odd = self.constant % 2 != 0;
        for term in self.terms.iter().filter(|term| term.weight % 2 != 0) {
            let digits = board[term.variable];
            if (digits & DigitSet::EVEN).is_empty() {
                is_odd = !is_odd;
            } else if !digits.is_within(DigitSet::EVEN) && loose.replace(term.variable).is_some() {
                return None;
            }
        }
        Some((loose, is_odd))
    }

    pub fn by_parity(&self, variables: &Variables, board: &Board) -> Option<Finding> {
        self.open(board).find(|term| term.weight % 2 == 0 && term.weight > 0)?;
        let (loose, is_odd) = self.parities(board)?;
        let effort = self.effort(variables, board)?;
        let digits = if is_odd { DigitSet::ALL - DigitSet::EVEN } else { DigitSet::EVEN };
        match loose {
            Some(variable) => Finding::of(board, effort, [(variable, digits)]),
            None => is_odd.then(|| Finding::contradiction(effort)),
        }
    }

    /// Its only two open letters, if they must differ and stand once on either side.
    pub fn twins(&self, variables: &Variables, board: &Board) -> Option<[Variable; 2]> {
        let mut letters = self.open(board).filter(|term| !variables.is_carry(term.variable));
        let (Some(a), Some(b), None) = (letters.next(), letters.next(), letters.next()) else { return None };
        let is_balanced = a.weight.abs() == 1 && a.weight == -b.weight;
        (is_balanced && variables.differ(a.variable, b.variable)).then_some([a.variable, b.variable])
    }

    /// Twins would be the same digit if all else in their column came to whole tens.
    pub fn by_twins(&self, variables: &Variables, board: &Board) -> Option<Finding> {
        self.twins(variables, board)?;
        let known = self.known(board);
        let is_whole_tens = |carry: u8| (known + i64::from(carry)) % i64::from(variables.base) == 0;
        match self.open(board).find(|term| variables.is_carry(term.variable) && term.weight == 1) {
            Some(Weighted { variable, .. }) => {
                let others = board[variable].iter().filter(|&carry| !is_whole_tens(carry)).collect();
                Finding::of(board, PLAIN - 2, [(variable, others)])
            }
            None => is_whole_tens(0).then(|| Finding::contradiction(ROUTINE + 1)),
        }
    }

    pub fn by_trial(&self, variables: &Variables, board: &Board) -> Option<Finding> {
        let setting_up = self.effort(variables, board)?;
        let trial = LinearTrial::of(self, variables, board)?;
        let mut possible = [DigitSet::NONE; LinearTrial::ROOM];
        let mut ways = 0_u32;
        trial.each_way(&mut |digits| {
            ways += 1;
            possible.iter_mut().zip(digits).for_each(|(all, &digit)| *all |= DigitSet::only(digit));
        });
        // A few tries are made at a glance. More are written out, and each is a routine step.
        let effort = match (trial.letters, self.source) {
            (0 | 1, Source::Column(_)) => ROUTINE + trial.tries.min(MOST_TRIES) - 1 + ways.saturating_sub(1),
            (0 | 1, _) => setting_up,
            _ if trial.tries <= AT_A_GLANCE => setting_up + trial.tries + ways - ROUTINE,
            _ => setting_up + ROUTINE * trial.tries + ways,
        };
        if ways == 0 {
            return Some(Finding::contradiction(effort));
        }
        Finding::of(board, effort, trial.terms().iter().map(|term| term.variable).zip(possible))
    }
}

/// The open terms of an equation, in the order that a person fills them.
///
/// Digits are tried for the first few. Then the letter with the most digits, and the carry out, are worked out.
pub(crate) struct LinearTrial<'a> {
    variables: &'a Variables,
    board: &'a Board,
    terms: [Weighted; LinearTrial::ROOM],
    len: usize,
    known: i64,
    /// How many of the terms are tried.
    pub tried: usize,
    /// How many choices of digits that makes, at most.
    pub tries: u32,
    /// How many of the terms are letters.
    pub letters: usize,
}

impl<'a> LinearTrial<'a> {
    /// The letters, and a carry in and out.
    const ROOM: usize = FEW + 2;

    /// It is `None` if there is too much to try.
    pub fn of(linear: &Linear, variables: &'a Variables, board: &'a Board) -> Option<Self> {
        let mut terms = [Weighted::default(); Self::ROOM];
        let mut len = 0;
        for term in linear.open(board) {
            *terms.get_mut(len)? = term;
            len += 1;
        }
        let is_carry = |term: &Weighted| variables.is_carry(term.variable);
        let letters = terms[..len].iter().filter(|term| !is_carry(term)).count();
        if letters > FEW {
            return None;
        }
        let is_carry_out = |term: &Weighted| is_carry(term) && term.weight < -1;
        terms[..len].sort_by_key(|term| (is_carry_out(term), !is_carry(term), board[term.variable].len()));
        let tried = len - usize::from(letters > 0) - usize::from(terms[..len].last().is_some_and(is_carry_out));
        let choices = terms[..tried].iter().map(|term| board[term.variable].len()).product();
        let trial = Self { variables, board, terms, len, known: linear.known(board), tried, tries: choices, letters };
        (letters <= 1 || choices <= MOST_TRIES).then_some(trial)
    }

    pub fn terms(&self) -> &[Weighted] {
        &self.terms[..self.len]
    }

    /// Calls `visit` with a digit for each term, for each way that makes the equation hold.
    pub fn each_way(&self, visit: &mut dyn FnMut(&[u8])) {
        self.fill(0, self.known, Taken::default(), &mut [0; Self::ROOM], visit);
    }

    fn fill(&self, at: usize, total: i64, taken: Taken, digits: &mut [u8], visit: &mut dyn FnMut(&[u8])) {
        let Some(&Weighted { variable, weight }) = self.terms().get(at) else {
            if total == 0 {
                visit(&digits[..at]);
            }
            return;
        };
        let mut free = self.board[variable] - self.variables.barred(taken, variable);
        if at >= self.tried {
            free = free & self.needed(at, total);
        }
        for digit in free {
            digits[at] = digit;
            self.fill(
                at + 1,
                total + weight * i64::from(digit),
                self.variables.take(taken, variable, digit),
                digits,
                visit,
            );
        }
    }

    /// The digits that would suit the term `at`, after which only the carry out is open, if all before it make `total`.
    pub fn needed(&self, at: usize, total: i64) -> DigitSet {
        let weight = self.terms[at].weight;
        let digit = |rest: i64| {
            let digit = if weight.abs() == 1 { -rest * weight } else { -rest / weight };
            u8::try_from(digit).ok().filter(|&small| small < 64 && digit * weight == -rest)
        };
        match self.terms().get(at + 1) {
            Some(out) => self.board[out.variable]
                .iter()
                .filter_map(|carry| digit(total + out.weight * i64::from(carry)))
                .collect(),
            None => digit(total).into_iter().collect(),
        }
    }
}
