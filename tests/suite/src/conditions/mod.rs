//! Properties, alternatives, functions, goals, and the rules about unknown digits and keys.

mod goals;
mod reading;
mod rules;
mod wording;

use proptest::prelude::*;
use verbal::evolve::Evolution;
use verbal_figure::evaluate::Assignment;
use verbal_figure::requirements::Requirements;
use verbal_oracle::random;
use verbal_runtime::figure_of;

use crate::engines::{digits, solutions_under_all_plans};
use crate::parse;

proptest! {
    #![proptest_config(random::seeded(150))]

    #[test]
    fn conditions_agree_with_the_oracle(case in random::conditions()) {
        prop_assert_eq!(solutions_under_all_plans(&parse(&case.to_string())), case.solutions());
    }

    #[test]
    fn objectives_agree_with_the_oracle(case in random::objectives()) {
        prop_assert_eq!(solutions_under_all_plans(&parse(&case.to_string())), case.solutions());
    }

    #[test]
    fn values_agree_with_the_oracle(case in random::questions()) {
        let values = parse(&case.to_string()).values().unwrap();
        prop_assert_eq!(values.iter().map(ToString::to_string).collect::<Vec<_>>(), case.values());
    }

    #[test]
    fn evaluation_agrees_with_the_search(case in random::conditions()) {
        let puzzle = parse(&case.to_string());
        let figure = figure_of(&puzzle);
        let solutions = puzzle.solutions().map(|one| digits(&one)).collect::<Vec<_>>();
        let Requirements { expressions, list } = Requirements::of(&figure.expressions, &figure.parts);
        let mut unconditional = figure.clone();
        unconditional.parts.clear();
        for candidate in verbal_runtime::plan(unconditional.into()).unwrap().solutions().take(300) {
            let digits = digits(&candidate);
            let assignment = Assignment { expressions: &expressions, base: figure.rules.base, digits: &digits };
            prop_assert_eq!(list.iter().all(|one| assignment.meets(one).unwrap()), solutions.contains(&digits));
        }
    }

    #[test]
    fn evolution_reports_only_solutions(case in random::conditions(), seed: u64) {
        let puzzle = parse(&case.to_string());
        let solutions: Vec<_> = puzzle.solutions().collect();
        let outcome = Evolution::new(&puzzle).runs(3).generations(3).seed(seed).run().unwrap();
        prop_assert!(outcome.found().all(|(found, _)| solutions.contains(found)));
    }

    #[test]
    fn they_read_back_the_same(case in prop_oneof![random::conditions(), random::objectives(), random::questions()]) {
        let puzzle = parse(&case.to_string());
        let reread = parse(&puzzle.to_string());
        prop_assert_eq!(figure_of(&reread), figure_of(&puzzle));
    }
}
