//! Turns a figure into clues.

mod claim;
pub(crate) mod sum;
mod worked;

use alloc::{rc::Rc, vec::Vec};

use verbal_figure::{Figure, Part, Word};

use self::sum::Sum;
use crate::board::{Board, Cast, Variable};
use crate::clue::Clue;
use crate::clue::product::{Comparison, Number, Product};
use crate::digits::Digits;

/// A puzzle with more places or parts than these is not looked into.
const MOST_PLACES: usize = 4000;
const MOST_PARTS: usize = 200;
/// The most last digits of a product that are read together.
const LONGEST_ENDING: usize = 5;

/// All that an argument may use. Every clue is true of every solution.
pub(crate) struct Model<'a> {
    pub figure: &'a Figure,
    pub cast: Cast,
    /// The digits that the rules allow. No digit has been taken yet.
    pub start: Board,
    pub sums: Vec<Sum>,
    pub clues: Vec<Clue<'a>>,
    /// The variables that each clue reads.
    pub reads: Vec<Vec<Variable>>,
}

impl<'a> Model<'a> {
    pub fn of(figure: &'a Figure) -> Self {
        let start = Board(figure.domains.iter().copied().map(Digits).collect());
        let (sums, clues, reads) = Default::default();
        let mut model = Self { figure, cast: Cast::of(figure), start, sums, clues, reads };
        if figure.expressions.places.len() <= MOST_PLACES && figure.parts.len() <= MOST_PARTS {
            for (at, part) in figure.parts.iter().enumerate() {
                match part {
                    Part::Multiplication(multiplication) => model.multiplication(multiplication),
                    Part::Division(division) => model.division(division),
                    Part::Root(root) => model.root(root),
                    Part::Calculation(_) | Part::Grid(_) | Part::Claim(_) => model.requirements(at),
                    Part::Goal(..) => {}
                }
            }
            model.distinctness();
        }
        model.reads = model.clues.iter().map(Clue::variables).collect();
        model
    }

    /// How much harder, in quarters, each step is to spot because there are several sums and rows to look through.
    pub fn clutter(&self) -> u32 {
        let rows = self.clues.iter().filter(|clue| matches!(clue, Clue::ProductSize(_))).count();
        4 + ((self.sums.len() + rows).clamp(1, 6) as u32 - 1) * 4 / 5
    }

    fn distinctness(&mut self) {
        let Cast { letters, places, .. } = self.cast;
        for group in [0..letters, letters..places] {
            if group.len() > 1 && self.cast.differ(group.start, group.start) {
                self.clues.extend([Clue::OnlyPlace(group.clone().collect()), Clue::Taken(group.collect())]);
            }
        }
    }

    /// Whether the sum gave any clues.
    fn add_sum(&mut self, mut sum: Sum) -> bool {
        sum.add_carries(self.sums.len(), &mut self.cast, &mut self.start);
        let (clues, before) = (sum.clues(self.sums.len(), &self.cast), self.clues.len());
        self.clues.extend(clues);
        self.sums.push(sum);
        self.clues.len() > before
    }

    /// It is `None`, and gives no clues, if its values might overflow.
    fn add_comparison(&mut self, comparison: Comparison) -> Option<Rc<Comparison>> {
        let base = u128::from(self.cast.base);
        let most = |Product { coefficient, factors }: &Product| {
            factors.iter().try_fold(*coefficient, |most, word| most.checked_mul(base.checked_pow(word.len() as u32)?))
        };
        comparison.sides.iter().flatten().try_fold(1_u128, |all, product| all.checked_add(most(product)?))?;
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
