//! Runs one puzzle through every engine and instruction set.

use std::collections::BTreeSet;

use verbal::{InstructionSet, Puzzle, Solution, Solver, Verdict};
use verbal_figure::conditions::Conditions;
use verbal_plan::{Effort, Plan};
use verbal_runtime::{figure_of, follow, load};

/// The letters' digits and then the unknown digits, as the oracle gives them.
pub fn digits(solution: &Solution) -> Vec<u8> {
    solution.iter().map(|(_, digit)| digit).chain(solution.unknowns().iter().copied()).collect()
}

/// The solutions, after checking that every instruction set lists, counts and judges them alike.
#[track_caller]
pub fn solutions_on_all_lanes(solver: &impl Solver) -> BTreeSet<Vec<u8>> {
    let listed: Vec<Solution> = solver.solutions().collect();
    for lanes in InstructionSet::available() {
        let search = solver.search().instruction_set(lanes);
        assert_eq!(search.count(), Ok(listed.len() as u64), "{solver} on {lanes}");
        assert_eq!(search.solutions().collect::<Result<Vec<_>, _>>().as_ref(), Ok(&listed), "{solver} on {lanes}");
    }
    assert_eq!(solver.count(), listed.len() as u64, "{solver}");
    assert_eq!(solver.verdict(), [Verdict::None, Verdict::Unique, Verdict::Many][listed.len().min(2)], "{solver}");
    let distinct: BTreeSet<_> = listed.iter().map(digits).collect();
    assert_eq!(distinct.len(), listed.len(), "{solver} repeats a solution");
    distinct
}

/// The solutions, after checking that the interpreter finds the same under every kind of plan.
#[track_caller]
pub fn solutions_under_all_plans(puzzle: &Puzzle) -> BTreeSet<Vec<u8>> {
    let conditions = &Conditions::of(figure_of(puzzle));
    let solutions = solutions_on_all_lanes(puzzle);
    let chosen = [Effort::Glance, Effort::Compiled].map(|effort| Plan::new(conditions, effort).unwrap());
    for plan in chosen.into_iter().chain(Plan::all(conditions, Effort::OneShot)) {
        let replanned = follow(figure_of(puzzle).clone(), load(plan));
        assert_eq!(solutions_on_all_lanes(&replanned), solutions, "{puzzle}");
    }
    solutions
}
