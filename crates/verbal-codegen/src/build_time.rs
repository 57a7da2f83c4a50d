//! Solves during the build, for `solutions = N` and `solution!`.

use verbal_core::Search;
use verbal_core::lanes::InstructionSet;
use verbal_figure::Figure;
use verbal_runtime::strategy::StrategyPlan;
use verbal_runtime::{Puzzle, Strategy, follow, load};
use verbal_syntax::{ParseError, ParseErrorKind, refusal};

/// Macros run unoptimised, and this many steps then take a few seconds. It may grow, but never shrink.
const MAX_STEPS: u64 = 1 << 24;
/// The machine operations that one step may take before it counts as more.
const PLAIN_STEP: u64 = 16;
/// A wrong count is reported exactly if it is within this of the stated one.
const OVERSHOOT: u64 = 1000;

pub(crate) fn verify_count(figure: &Figure, chosen: &StrategyPlan, expected: u64) -> Result<(), ParseError> {
    check(figure, chosen, expected, &format!("not the {expected} that `solutions` states"))
}

/// The digit of each variable.
pub(crate) fn only_solution(figure: &Figure, chosen: &StrategyPlan) -> Result<Vec<u8>, ParseError> {
    check(figure, chosen, 1, "and `solution!` needs exactly one")?;
    if let Some(stated) = figure.rules.solutions.filter(|&stated| stated != 1) {
        verify_count(figure, chosen, stated)?;
    }
    let solutions = interpreted(figure, chosen)?.0.solve().into_iter();
    let digits = solutions.map(|only| only.iter().map(|(_, digit)| digit).chain(only.unknowns().to_vec()).collect());
    Ok(digits.last().unwrap_or_default())
}

fn check(figure: &Figure, chosen: &StrategyPlan, expected: u64, contrast: &str) -> Result<(), ParseError> {
    let limit = expected.saturating_add(OVERSHOOT);
    let has = |count: u64, at_least: &str| {
        format!("this puzzle has {at_least}{count} solution{}, {contrast}", if count == 1 { "" } else { "s" })
    };
    let message = match bounded_search(figure, chosen)?.limit(limit).count() {
        Ok(count) if count == expected => return Ok(()),
        Ok(count) => has(count, if count == limit { "at least " } else { "" }),
        Err(gave_up) if gave_up.found() > expected => has(gave_up.found(), "at least "),
        Err(_) => "solving this puzzle is past the limit on work during a build; \
            use `verbal!` without `solutions`, and count in a test"
            .into(),
    };
    Err(refusal(ParseErrorKind::Rule, &figure.text(), message))
}

/// One lane takes the same steps on every machine, so a build passes on all or on none.
fn bounded_search(figure: &Figure, chosen: &StrategyPlan) -> Result<Search<'static>, ParseError> {
    let (puzzle, step_cost) = interpreted(figure, chosen)?;
    Ok(puzzle.search().instruction_set(InstructionSet::Portable).max_steps(MAX_STEPS / step_cost))
}

/// The puzzle, and how many plain steps each of its own counts as.
fn interpreted(figure: &Figure, chosen: &StrategyPlan) -> Result<(Puzzle, u64), ParseError> {
    // The school method can take thousands of times as many steps, and its count is the same.
    let StrategyPlan::Planned(plan) = chosen else {
        return interpreted(figure, &StrategyPlan::new(figure, Strategy::Planned)?);
    };
    let step_cost = plan.step_cost().div_ceil(PLAIN_STEP).max(1);
    Ok((follow(figure.clone(), load(plan.clone())), step_cost))
}
