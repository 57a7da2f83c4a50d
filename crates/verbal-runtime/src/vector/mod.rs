//! Interprets plans on vectors: the nested loops of emitted code, with the level in a variable.

pub(crate) mod endings;
mod letters;
mod points;

pub(crate) use self::letters::search_product;
pub use self::letters::search_sum;
pub(crate) use self::points::search_lattice;

/// Small searches have code of their own, which needs less stack. Where code is downloaded, its size matters more.
const SAVES_STACK: bool = !cfg!(target_family = "wasm");
