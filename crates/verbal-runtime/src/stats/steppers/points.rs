//! Steps through a lattice, point by point.

use alloc::{vec, vec::Vec};

use verbal_core::steps::{Ball, Filters, Packing, single};
use verbal_core::{DigitSet, Run};
use verbal_plan::lattice::Lattice;

use crate::stats::check::{Check, DeadEnd};
use crate::stats::walk::{Loop, Outcome, Stepper};

/// A [`Ball`] that owns its numbers.
#[derive(Clone)]
struct Point {
    room: f32,
    packed: Vec<i32>,
    centre: Vec<f32>,
}

impl Point {
    fn of(ball: Ball<'_>) -> Self {
        Self { room: ball.room, packed: ball.origin.into(), centre: ball.centre.into() }
    }
}

pub(super) struct ByPoints<'a> {
    lattice: &'a Lattice,
    filters: Filters<'a>,
    /// The origin alone, and then the points that each loop is going through.
    points: Vec<Vec<Point>>,
}

impl<'a> ByPoints<'a> {
    pub fn new(lattice: &'a Lattice, filters: Filters<'a>) -> Self {
        // The points on the surface are computed, so the direction that leads to them has no loop.
        let loops = lattice.directions.len() - usize::from(lattice.surface.is_some());
        Self { lattice, filters, points: vec![vec![Point::of(lattice.ball())]; loops + 1] }
    }

    fn children(&self, point: &Point, direction: usize, surface: Option<f32>) -> Vec<Point> {
        let ball = Ball { room: point.room, origin: &point.packed, centre: &point.centre };
        let mut children = Vec::new();
        let direction = self.lattice.directions[direction].direction();
        single::step(&ball, &direction, surface, |child| children.push(Point::of(child)));
        children
    }

    /// The digit of each level, if a whole point passes every check.
    fn digits(&self, point: &Point, run: &Run<'_>) -> Result<Vec<i32>, Check> {
        let digit = |level: usize| {
            let word = point.packed[level / Packing::DIGITS];
            word >> (level % Packing::DIGITS * Packing::BITS) & ((1 << Packing::BITS) - 1)
        };
        let digits: Vec<i32> = (0..self.lattice.order.len()).map(digit).collect();
        if point.room < 0.0 {
            Err(Check::Bound)
        } else if digits.iter().enumerate().any(|(level, &digit)| !DigitSet::of(run.allowed(level)).has(digit)) {
            Err(Check::Rule)
        } else if (1..digits.len()).any(|level| digits[..level].contains(&digits[level])) {
            Err(Check::Taken)
        } else if !(1..=digits.len()).all(|levels| single::passes(self.filters, &digits[..levels])) {
            Err(Check::Condition)
        } else {
            Ok(digits)
        }
    }
}

impl Stepper for ByPoints<'_> {
    fn loops(&self) -> Vec<Loop> {
        self.points[1..].iter().map(|_| Loop::Points).collect()
    }

    fn visit(&mut self, path: &[i32], run: &Run<'_>, outcome: &mut Outcome) -> Result<(), DeadEnd> {
        let depth = path.len();
        let point = &self.points[depth][path.last().map_or(0, |&number| number as usize)];
        if depth + 1 < self.points.len() {
            self.points[depth + 1] = self.children(point, depth, None);
            outcome.choices.extend((0..self.points[depth + 1].len() as i32).rev());
            return if outcome.choices.is_empty() { Err(DeadEnd::Fails(Check::Bound)) } else { Ok(()) };
        }
        let whole_points = match self.lattice.surface {
            Some(slack) => self.children(point, depth, Some(slack)),
            None => vec![point.clone()],
        };
        let mut failed = Check::Bound;
        for point in whole_points {
            match self.digits(&point, run) {
                Ok(digits) => outcome.complete(&digits),
                Err(check) => failed = check,
            }
        }
        // A surface may be met twice, and then there is no one set of digits to show.
        if let [digits] = &outcome.assignments[..] {
            outcome.computed.extend(self.lattice.order.iter().copied().zip(digits.iter().map(|&digit| digit.into())));
        }
        if outcome.assignments.is_empty() { Err(DeadEnd::Fails(failed)) } else { Ok(()) }
    }
}
