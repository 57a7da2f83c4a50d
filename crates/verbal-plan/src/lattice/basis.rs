//! Finds a short basis of the whole-number solutions of linear equations, by the method of Lenstra, Lenstra and Lovász.
//!
//! Rounding only decides which exact steps are taken: swapping two vectors, or adding a multiple of one to another.
//! Neither changes the lattice, so the result is right however poorly it is reduced.

use alloc::{vec, vec::Vec};

/// Coordinates are whole numbers in an `f64`. Below this, products of two of them are exact.
const MAX_COORDINATE: f64 = (1 << 24) as f64;
/// An equation is phased in by this factor at a time, so that the vectors stay short and rounding stays small.
/// It was picked by hand.
const PHASE: f64 = 1024.0;
/// A vector moves ahead of another only if that shortens it to this share, which is the usual one for the method.
const GAIN: f64 = 0.99;
/// The vectors that one search for a basis may revisit, however it fares. A limit, picked by hand.
const MAX_VISITS: u32 = 200_000;

#[derive(Clone)]
pub(super) struct Vector {
    pub coordinates: Vec<f64>,
    /// The value of the equation that is being phased in.
    error: i128,
}

impl Vector {
    fn subtract(&mut self, other: &Self, times: f64) -> Option<()> {
        self.error = self.error.checked_sub(other.error.checked_mul(times as i128)?)?;
        self.coordinates.iter_mut().zip(&other.coordinates).for_each(|(own, other)| *own -= times * other);
        self.coordinates.iter().chain([&times]).all(|number| number.abs() < MAX_COORDINATE).then_some(())
    }
}

/// An origin and the vectors that lead from it to every other solution.
pub(super) struct Basis {
    pub origin: Vector,
    pub vectors: Vec<Vector>,
    /// The part of each vector that is at right angles to those before it, and its squared length.
    pub axes: Vec<(Vec<f64>, f64)>,
    /// Every coordinate of the point that the origin is kept near.
    centre: f64,
    /// What an error of 1 counts for as a length.
    penalty: f64,
    visits: u32,
}

impl Basis {
    /// All the whole-number points of so many dimensions.
    pub fn whole(dimensions: usize, centre: f64) -> Self {
        let unit = |at| Vector { coordinates: (0..dimensions).map(|i| f64::from(i == at)).collect(), error: 0 };
        let origin = Vector { coordinates: vec![libm::floor(centre); dimensions], error: 0 };
        Self { origin, vectors: (0..dimensions).map(unit).collect(), axes: Vec::new(), centre, penalty: 0.0, visits: 0 }
    }

    /// Keeps the points at which `equation`, which is weights and then a constant, is 0.
    /// It fails if there are none, or the numbers grow too large.
    pub fn restrict(&mut self, equation: &[i128]) -> Option<()> {
        let (&constant, weights) = equation.split_last()?;
        for (vector, constant) in
            self.vectors.iter_mut().map(|vector| (vector, 0)).chain([(&mut self.origin, constant)])
        {
            let mut terms = vector.coordinates.iter().zip(weights);
            vector.error =
                terms.try_fold(constant, |sum, (&x, weight)| sum.checked_add(weight.checked_mul(x as i128)?))?;
        }
        let largest = self.vectors.iter().map(|vector| vector.error.unsigned_abs()).max()?;
        if largest > 0 {
            self.penalty = 1.0 / largest as f64;
            // The vectors still span all the points, so once only the last has an error, the others span those without.
            while self.origin.error != 0 || self.vectors.iter().rev().skip(1).any(|vector| vector.error != 0) {
                self.penalty = Some(self.penalty * PHASE).filter(|&penalty| penalty < MAX_COORDINATE)?;
                self.reduce(false)?;
            }
            self.vectors.pop();
        }
        self.penalty = 0.0;
        (self.origin.error == 0).then_some(())
    }

    /// Shortens the vectors, and brings the origin near the centre. With `is_thorough`, a vector may move far ahead.
    pub fn reduce(&mut self, is_thorough: bool) -> Option<()> {
        self.axes.clear();
        while let Some(mut vector) = self.vectors.get(self.axes.len()).cloned() {
            self.visits = Some(self.visits + 1).filter(|&visits| visits < MAX_VISITS)?;
            let at = self.axes.len();
            let (axis, along) = self.shorten(&mut vector, 0.0)?;
            self.vectors[at] = vector;
            let length = dot(&axis, &axis);
            let mut ahead = at;
            let mut length_there = length;
            for earlier in (0..at).rev().take(if is_thorough { at } else { 1 }) {
                length_there += along[earlier] * along[earlier] * self.axes[earlier].1;
                ahead = if length_there < GAIN * self.axes[earlier].1 { earlier } else { ahead };
            }
            self.vectors[ahead..=at].rotate_right(1);
            self.axes.truncate(ahead);
            self.axes.extend((ahead == at).then_some((axis, length)));
        }
        let mut origin = self.origin.clone();
        self.shorten(&mut origin, self.centre)?;
        self.origin = origin;
        Some(())
    }

    /// What is left of a vector, less `centre` in each coordinate, off the axes; and how far it goes along each.
    pub fn split(&self, vector: &Vector, centre: f64) -> (Vec<f64>, Vec<f64>) {
        let coordinates = vector.coordinates.iter().map(|coordinate| coordinate - centre);
        let mut rest: Vec<f64> = coordinates.chain([vector.error as f64 * self.penalty]).collect();
        let along = self.axes.iter().map(|(axis, length)| {
            let along = dot(&rest, axis) / length;
            rest.iter_mut().zip(axis).for_each(|(rest, axis)| *rest -= along * axis);
            along
        });
        let along = along.collect();
        (rest, along)
    }

    /// Takes whole vectors off `vector` until it goes at most about half a step along each axis, and splits it.
    fn shorten(&self, vector: &mut Vector, centre: f64) -> Option<(Vec<f64>, Vec<f64>)> {
        for _ in 0..4 * self.vectors.len() + 4 {
            let (rest, along) = self.split(vector, centre);
            let Some(last) = along.iter().rposition(|along| along.abs() > 0.51) else { return Some((rest, along)) };
            for (other, (axis, length)) in self.vectors.iter().zip(&self.axes).take(last + 1).rev() {
                let own = vector.coordinates.iter().map(|x| x - centre).chain([vector.error as f64 * self.penalty]);
                let times = libm::round(own.zip(axis).map(|(a, b)| a * b).sum::<f64>() / length);
                if times != 0.0 {
                    vector.subtract(other, times)?;
                }
            }
        }
        None
    }
}

pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
