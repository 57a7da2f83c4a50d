//! What the macros write out, and what they leave to the interpreter. The limits may grow, but never shrink.

use verbal_core::INLINE_VARIABLES;
use verbal_figure::{Figure, Goal, Part};
use verbal_plan::general::{Program, Width};

/// The most operations that are written out.
const MAX_OPERATIONS: usize = 3000;

/// The reason to interpret `figure` whatever its plan, if there is one.
pub(crate) fn check_figure(figure: &Figure) -> Result<(), String> {
    if figure.parts.iter().any(|part| matches!(part, Part::Goal(Goal::Maximize | Goal::Minimize, _))) {
        Err("it asks for the greatest or the least value".into())
    } else if figure.domains.len() > INLINE_VARIABLES {
        Err(format!("it has more than {INLINE_VARIABLES} letters and unknown digits"))
    } else {
        Ok(())
    }
}

/// The reason not to write out `program` beside so many other `operations`, if there is one.
pub(crate) fn check(program: Option<&Program>, operations: usize) -> Result<(), String> {
    let steps = program.iter().flat_map(|program| &program.levels).map(|level| level.steps.len());
    if program.is_some_and(|program| program.width == Width::Big) {
        Err("its values may need more than 124 bits".into())
    } else if operations + steps.sum::<usize>() > MAX_OPERATIONS {
        Err(format!("its search has more than {MAX_OPERATIONS} operations"))
    } else {
        Ok(())
    }
}
