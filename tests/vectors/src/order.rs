//! Solutions come soon, once each and in one order, however a search has to be cut into parts.

use std::collections::HashSet;

use verbal::{InstructionSet, Puzzle, Solution, Strategy};
use verbal_figure::conditions::Conditions;
use verbal_plan::{Effort, Plan};
use verbal_runtime::{figure_of, follow, load};

use crate::parse;

/// The puzzle under each kind of plan that suits it.
fn under_every_plan(text: &str) -> Vec<Puzzle> {
    let puzzle = parse(text);
    let plans = Plan::all(&Conditions::of(figure_of(&puzzle)), Effort::OneShot);
    plans.into_iter().map(|plan| follow(figure_of(&puzzle).clone(), load(plan))).collect()
}

#[test]
fn solutions_that_overflow_many_batches_come_once_each_and_in_one_order() {
    for text in ["ABC + DEF = GHI [base = 11]", "AB * CD = EFGH [base = 13]", "ABC + DEF = GHI; prime(ABC) [base = 12]"]
    {
        let by_columns = parse(text).with_strategy(Strategy::Columns).unwrap();
        for puzzle in under_every_plan(text).into_iter().chain([by_columns]) {
            let all: Vec<Solution> = puzzle.solutions().collect();
            assert!(all.len() > 255, "{text}");
            assert_eq!(all.len() as u64, puzzle.count(), "{text}");
            assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len(), "{text}");
            assert_eq!(puzzle.solve().as_ref(), all.first(), "{text}");
            for lanes in InstructionSet::available() {
                assert!(
                    puzzle.search().instruction_set(lanes).solutions().map(Result::unwrap).eq(all.clone()),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn the_first_of_very_many_solutions_takes_few_steps() {
    let texts = [
        "?????? + ?????? = ???????",
        "???? + ???? + ???? + ???? = ?????",
        "???????? - ??????? = ??????",
        "?????? * ???? = ??????????",
        "ABCDE + FGHIJ = KLMNOP [distinct = false]",
        "ABCDE + FGHIJ = KLMNOP [base = 24]",
    ];
    for text in texts {
        assert!(matches!(parse(text).search().max_steps(1 << 20).solve(), Ok(Some(_))), "{text}");
    }
}

#[test]
fn nested_loops_stop_at_their_first_solution() {
    for text in ["??? * ?? = 12345 + ?", "A ^ B + CD = EFG", "SEND + MORE = MONEY"] {
        for strategy in [Strategy::Scalar, Strategy::Columns] {
            let search = parse(text).with_strategy(strategy).unwrap().search();
            let steps = search.clone().limit(1).measure().unwrap().steps();
            assert!(matches!(search.max_steps(steps).solve(), Ok(Some(_))), "{text}");
        }
    }
}

#[test]
fn a_long_search_by_letters_is_split_at_little_cost() {
    let text = "ABCDEFGH + IJKLMABC + HGFEDCBA = DMLKJIHGF [base = 16]";
    let puzzle = parse(text);
    let plan = Plan::new(&Conditions::of(figure_of(&puzzle)), Effort::Glance).unwrap();
    let search = follow(figure_of(&puzzle).clone(), load(plan)).search();
    let whole = search.measure().unwrap();
    assert!(whole.steps() > 1 << 19 && whole.solutions() > 0, "{whole:?}");
    assert!(matches!(search.clone().max_steps(whole.steps()).solve(), Ok(Some(_))));
    let all: Result<Vec<_>, _> = search.max_steps(2 * whole.steps()).solutions().collect();
    assert_eq!(all.map(|all| all.len() as u64), Ok(whole.solutions()));
}
