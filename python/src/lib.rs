//! The module `verbal._native`: the library's public interface in plain types.
//!
//! What makes it feel like Python, and all its documentation, is in `../package`. `_native.pyi` there has these
//! types.

mod count_all;
mod errors;
mod generate;
mod names;
mod puzzle;
mod rules;
mod sheet;
mod solution;
mod worker;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        count_all::count_all,
        generate::Batches,
        puzzle::Puzzle,
        rules::Rules,
        sheet::sheet,
        solution::{Solution, Solutions},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
