//! Turns a figure into clues.
//!
//! A sum gives its columns, with a variable for each carry. A worked figure gives its rows, its remainders and the
//! columns of its additions and subtractions. Any other condition is read as one of those if it can be, or else tried.

mod claim;
pub(crate) mod labels;
pub(crate) mod sum;
mod worked;

use alloc::{rc::Rc, vec::Vec};
use core::cell::OnceCell;

use verbal_figure::{Figure, Goal, Part, Word};

pub(crate) use self::claim::Best;
use self::labels::Labels;
use self::sum::Sum;
use crate::board::{Board, Variable, Variables};
use crate::clue::linear::{Linear, Source};
use crate::clue::product::{Comparison, Number, Product};
use crate::clue::{Clue, Tier};
use verbal_core::DigitSet;

/// A puzzle with more places or parts than these is not looked into.
const MOST_PLACES: usize = 4000;
const MOST_PARTS: usize = 200;
/// The most last digits of a product that are read together.
const LONGEST_ENDING: usize = 5;

/// All that an argument may use. Every clue is true of every solution.
pub(crate) struct Evidence<'a> {
    pub figure: &'a Figure,
    pub variables: Variables,
    /// The digits that the rules allow. No digit has been taken yet.
    pub start: Board,
    pub sums: Vec<Sum>,
    pub clues: Vec<Clue<'a>>,
    /// The variables that each clue reads.
    pub reads: Vec<Vec<Variable>>,
    /// The indices of the clues of each tier.
    pub tiers: [Vec<usize>; 3],
    pub labels: Labels,
    /// Where each place is drawn, once a step has been told.
    pub positions: OnceCell<Vec<Option<(usize, usize)>>>,
    /// The main equation of a worked figure.
    pub headline: Option<Rc<Comparison>>,
    /// The best value of the puzzle's objective, if a clue holds the argument to it.
    pub best: Option<Best>,
    /// Steps are to keep the facts that they state, for tests to evaluate.
    pub keeps_facts: bool,
}

impl<'a> Evidence<'a> {
    /// With the digits of one `solution`, an objective is held to the value that it has there.
    pub fn of(figure: &'a Figure, solution: Option<&[u8]>) -> Self {
        let mut evidence = Self {
            figure,
            variables: Variables::of(figure),
            start: Board(figure.domains.iter().copied().map(DigitSet::of).collect()),
            sums: Vec::new(),
            clues: Vec::new(),
            reads: Vec::new(),
            tiers: Default::default(),
            labels: Labels::of(figure),
            positions: OnceCell::new(),
            headline: None,
            best: None,
            keeps_facts: false,
        };
        if figure.expressions.places.len() <= MOST_PLACES && figure.parts.len() <= MOST_PARTS {
            for (at, part) in figure.parts.iter().enumerate() {
                match part {
                    Part::Multiplication(multiplication) => evidence.multiplication(multiplication),
                    Part::Division(division) => evidence.division(division),
                    Part::Root(root) => evidence.root(root),
                    Part::Calculation(_) | Part::Grid(_) | Part::Claim(_) => evidence.requirements(at),
                    Part::Goal(..) => {}
                }
            }
            evidence.distinctness();
            let mut goals = [Goal::Maximize, Goal::Minimize].into_iter();
            if let (Some((goal, objective)), Some(digits)) =
                (goals.find_map(|goal| Some((goal, figure.goal(goal)?))), solution)
            {
                evidence.best = evidence.objective(goal, objective, digits);
            }
        }
        evidence.reads = evidence.clues.iter().map(Clue::reads).collect();
        evidence.tiers =
            Tier::ALL.map(|tier| (0..evidence.clues.len()).filter(|&at| evidence.clues[at].tier() == tier).collect());
        evidence
    }

    /// How much harder, in quarters, each step is to spot because there are several sums and rows to look through.
    pub fn clutter(&self) -> u32 {
        let rows = self.clues.iter().filter(|clue| matches!(clue, Clue::ProductSize(_))).count();
        4 + ((self.sums.len() + rows).clamp(1, 6) as u32 - 1) * 4 / 5
    }

    /// The equation of one column of the sum with this index.
    pub fn column(&self, sum: usize, column: usize) -> Option<&Linear> {
        self.clues.iter().filter_map(Clue::linear).find(|it| it.sum == sum && it.source == Source::Column(column))
    }

    /// Whether the puzzle is a skeleton whose working starts from numbers that are all known.
    pub fn is_only_working_left(&self, board: &Board) -> bool {
        let is_known = |word: &Number| word.iter().all(|&place| !board.at(place).is_open());
        let starts_known = |headline: &Comparison| headline.sides[0].iter().flat_map(|it| &it.factors).all(is_known);
        !self.figure.unknowns.is_empty() && self.headline.as_deref().is_some_and(starts_known)
    }

    /// Whether some condition needs big integers when its digits are high, which makes every step of a search slow.
    pub fn has_large_values(&self) -> bool {
        let highest = || self.start.0.iter().map(|digits| digits.most()).collect::<Vec<u8>>();
        self.clues.iter().any(|clue| matches!(clue, Clue::Condition(it) if it.is_large(&self.variables, &highest())))
    }

    fn distinctness(&mut self) {
        let Variables { letters, places, .. } = self.variables;
        for group in [0..letters, letters..places] {
            if group.len() > 1 && self.variables.differ(group.start, group.start) {
                self.clues.extend([Clue::OnlyPlace(group.clone().collect()), Clue::Taken(group.collect())]);
            }
        }
    }

    /// Whether the sum gave any clues.
    fn add_sum(&mut self, mut sum: Sum) -> bool {
        sum.add_carries(self.sums.len(), &mut self.variables, &mut self.start);
        let before = self.clues.len();
        self.clues.extend(sum.clues(self.sums.len(), &self.variables));
        self.sums.push(sum);
        self.clues.len() > before
    }

    /// Whether these products, with any digits, add up to less than a `u128` can hold.
    fn fits(&self, products: &[Product]) -> bool {
        let base = u128::from(self.variables.base);
        let most = |Product { coefficient, factors }: &Product| {
            factors.iter().try_fold(*coefficient, |most, word| most.checked_mul(base.checked_pow(word.len() as u32)?))
        };
        products.iter().try_fold(1_u128, |all, product| all.checked_add(most(product)?)).is_some()
    }

    /// It is `None`, and gives no clues, if its values might overflow.
    fn add_comparison(&mut self, comparison: Comparison) -> Option<Rc<Comparison>> {
        comparison.sides.iter().all(|side| self.fits(side)).then_some(())?;
        let words = comparison.sides[0].iter().flat_map(|product| &product.factors);
        let longest = words.map(Vec::len).max().filter(|_| comparison.gap.is_none()).unwrap_or(0);
        let comparison = Rc::new(comparison);
        let endings = (1..longest.min(LONGEST_ENDING + 1)).map(Some);
        self.clues.extend([None].into_iter().chain(endings).map(|len| Clue::ProductTrial(Rc::clone(&comparison), len)));
        self.clues.push(Clue::ProductSize(Rc::clone(&comparison)));
        Some(comparison)
    }

    fn number(&self, word: Word) -> Number {
        self.figure.expressions.places(word).to_vec()
    }
}

impl Product {
    fn of(factors: impl Into<Vec<Number>>) -> Self {
        Self { coefficient: 1, factors: factors.into() }
    }
}
