//! Writes the searches that run on vectors.

mod kernel;
mod letters;
mod points;

pub(crate) use self::letters::{product, sum};
pub(crate) use self::points::lattice;
