//! Plans that walk the whole-number solutions of linear equations, and not the digits of one letter after another.
//!
//! Distinct digits lie in a small ball around the middle digit, and on its surface if they use up the digits. Where the
//! weights are large, that ball holds few solutions of the equations. `docs/vector-search.md` has the argument.

mod basis;
mod equation;
mod slack;

use alloc::{vec, vec::Vec};
use core::f64::consts::PI;

use verbal_core::DigitSet;
use verbal_core::steps::{AnyDirection, Ball, Direction, Packing};
use verbal_figure::conditions::{Conditions, Variables};
use verbal_figure::sort;

use self::basis::{Basis, dot};
use self::equation::Weights;

/// The most directions that the interpreter has room for.
pub const MAX_DIRECTIONS: usize = 24;
/// Points are a squared distance of at least 1 apart, and twice the slack must not reach from one to the next.
const MAX_SLACK: f64 = 0.25;

/// The lattice of a puzzle's linear equations. Its coordinates are the letters, in the order of the search's levels.
#[derive(Clone, Debug)]
pub struct Lattice {
    /// From the outermost.
    pub directions: Vec<Stride>,
    /// A solution of the equations near the centre.
    pub origin: Stride,
    /// See [`Ball::room`].
    pub room: f32,
    /// If every solution lies on the ball's surface, the most room that it may seem to have left.
    pub surface: Option<f32>,
    /// The expected number of points visited.
    pub estimate: f64,
    /// The letter of each level.
    pub order: Vec<u16>,
}

/// A [`Direction`], or the origin with the [`Ball::centre`] as its leans.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Stride {
    /// What it adds to the digit of each level.
    pub digits: Vec<i32>,
    pub packed: Vec<i32>,
    pub length: f32,
    pub leans: Vec<f32>,
}

impl Stride {
    /// What the search reads of it.
    #[inline]
    pub fn direction(&self) -> AnyDirection<'_> {
        Direction { digits: &self.packed, length: self.length, leans: &self.leans }
    }

    fn new(coordinates: &[f64], squared_length: f64, along: &[f64]) -> Self {
        let digits = coordinates.iter().map(|&coordinate| coordinate as i32).collect();
        let leans = along.iter().map(|&along| -along as f32).collect();
        Self { digits, packed: Vec::new(), length: libm::sqrt(squared_length) as f32, leans }
    }

    fn arrange(&mut self, order: &[u16]) {
        self.digits = order.iter().map(|&letter| self.digits[usize::from(letter)]).collect();
        let pack = |word: &[i32]| word.iter().rfold(0_i32, |high, &digit| (high << Packing::BITS).wrapping_add(digit));
        self.packed = self.digits.chunks(Packing::DIGITS).map(pack).collect();
    }
}

/// A lattice that has yet to be given the order of the levels.
pub(crate) struct Unordered<'a> {
    lattice: Lattice,
    /// The conditions that are not its equations.
    pub others: Conditions<'a>,
}

impl<'a> Unordered<'a> {
    /// The lattice of the linear equations among `conditions`, which are in distinct letters.
    pub fn new(conditions: &Conditions<'a>) -> Option<Self> {
        let (equations, others) = equation::take_out(conditions);
        let lattice = (!equations.is_empty()).then(|| Lattice::new(&equations, conditions.variables))??;
        Some(Self { lattice, others })
    }

    pub fn estimate(&self) -> f64 {
        self.lattice.estimate
    }

    pub fn in_order(&self, order: &[u16]) -> Lattice {
        let mut lattice = Lattice { order: order.to_vec(), ..self.lattice.clone() };
        lattice.directions.iter_mut().chain([&mut lattice.origin]).for_each(|stride| stride.arrange(order));
        lattice
    }
}

impl Lattice {
    /// It is `None` if the equations have no solution in whole numbers, or lanes cannot hold the lattice's numbers.
    fn new(equations: &[Weights], variables: Variables<'_>) -> Option<Self> {
        let digits: Vec<f64> = DigitSet::of(variables.digits).iter().map(f64::from).collect();
        let centre = digits.iter().sum::<f64>() / digits.len() as f64;
        // If just one digit is left over, a letter of no weight takes it.
        let uses_every_digit = variables.letters + 1 >= digits.len();
        let dimensions = if uses_every_digit { digits.len() } else { variables.letters };
        let mut squares: Vec<f64> = digits.iter().map(|digit| (digit - centre) * (digit - centre)).collect();
        sort::by(&mut squares, |a, b| b.total_cmp(a));
        let squared_radius: f64 = squares.iter().take(dimensions).sum();
        let radius = libm::sqrt(squared_radius + 1.0);
        // Then no point of the ball packs to the same words as a set of digits that it is not.
        let packs = radius + centre.max(f64::from(variables.base) - centre) < f64::from(1 << Packing::BITS);
        if !packs || dimensions > Packing::MAX_DIGITS || variables.letters > digits.len() {
            return None;
        }

        let mut basis = Basis::whole(dimensions, centre);
        if uses_every_digit {
            basis.restrict(&[vec![1; dimensions], vec![-(digits.iter().sum::<f64>() as i128)]].concat())?;
        }
        equations.iter().try_for_each(|equation| basis.restrict(equation))?;
        if !(1..=MAX_DIRECTIONS).contains(&basis.vectors.len()) {
            return None;
        }
        basis.reduce(true)?;
        let stride = |(at, vector): (usize, &basis::Vector)| {
            Stride::new(&vector.coordinates, basis.axes[at].1, &basis.split(vector, 0.0).1[..at])
        };
        let inner_first: Vec<Stride> = basis.vectors.iter().enumerate().map(stride).collect();
        let (off_the_plane, along) = basis.split(&basis.origin, centre);
        let origin = Stride::new(&basis.origin.coordinates, 0.0, &along);
        let room = squared_radius - dot(&off_the_plane, &off_the_plane);
        let slack = slack::slack(&origin.leans, &inner_first.iter().map(Stride::direction).collect::<Vec<_>>(), radius);
        let slack = slack.filter(|&slack| slack <= MAX_SLACK)?;
        let directions: Vec<Stride> = inner_first.into_iter().rev().collect();
        let estimate = estimate(&directions[..directions.len() - usize::from(uses_every_digit)], room);
        let surface = uses_every_digit.then_some(2.0 * slack as f32);
        Some(Self { directions, origin, room: (room + slack) as f32, surface, estimate, order: Vec::new() })
    }

    /// Where the search starts.
    #[inline]
    pub fn ball(&self) -> Ball<'_> {
        Ball { room: self.room, origin: &self.origin.packed, centre: &self.origin.leans }
    }
}

/// The points of each level are about as many as the ball of those dimensions has room for cells of the lattice.
fn estimate(directions: &[Stride], room: f64) -> f64 {
    let mut unit_balls = (2.0, 1.0);
    let mut scale = 1.0;
    let mut points = 0.0;
    for (dimensions, direction) in (1..).zip(directions) {
        scale *= libm::sqrt(room.max(0.0)) / f64::from(direction.length);
        // A level that should have less than one point still has the one that the puzzle was made from.
        scale = f64::max(scale, 1.0 / unit_balls.0);
        points += unit_balls.0 * scale;
        unit_balls = (unit_balls.1 * 2.0 * PI / f64::from(dimensions + 1), unit_balls.0);
    }
    points
}
