//! The genetic search.

use proptest::prelude::*;
use verbal::evolve::Evolution;
use verbal_oracle::random;

use crate::engines::digits;
use crate::parse;

proptest! {
    #![proptest_config(random::seeded(150))]

    #[test]
    fn all_that_it_reports_are_solutions(case in random::any_kind(), seed: u64) {
        let evolution = Evolution::new(&parse(&case.to_string())).runs(3).generations(8).cataclysm(3).seed(seed);
        let outcome = evolution.run().unwrap();
        let solutions = case.solutions();
        prop_assert!(outcome.found().all(|(solution, _)| solutions.contains(&digits(solution))));
        prop_assert_eq!(outcome.found().map(|(_, times)| times).sum::<u64>() + outcome.failures(), 3);
    }
}

#[test]
fn it_nearly_always_solves_the_classic() {
    for seed in 0..3 {
        assert!(Evolution::new(&parse("SEND + MORE = MONEY")).seed(seed).run().unwrap().failures() <= 1);
    }
}

#[test]
fn it_finds_both_solutions() {
    assert_eq!(Evolution::new(&parse("SEND + ME + MORE = MONEY")).run().unwrap().found().len(), 2);
}

#[test]
fn it_solves_several_conditions_with_fractions() {
    let outcome = Evolution::new(&parse("A / B + C / D = 1; A < C; ?A > 90")).runs(5).run().unwrap();
    assert_eq!(outcome.failures(), 0);
}

#[test]
fn cataclysms_free_trapped_runs() {
    let evolution = Evolution::new(&parse("DONALD + GERALD = ROBERT"));
    assert!(evolution.clone().cataclysm(0).run().unwrap().failures() > evolution.run().unwrap().failures());
}

#[test]
fn a_seed_gives_the_same_outcome_on_any_number_of_threads() {
    let evolution = Evolution::new(&parse("TWO + TWO = FOUR")).seed(5);
    assert_eq!(evolution.clone().threads(3).run(), evolution.run());
    assert_ne!(evolution.clone().seed(6).run(), evolution.run());
}

#[test]
fn senseless_settings_are_refused() {
    let new = || Evolution::new(&parse("TO + GO = OUT"));
    for evolution in
        [new().runs(0), new().generations(0), new().pool(usize::MAX), new().cutoff(100), new().cataclysm(1)]
    {
        assert!(evolution.run().is_err(), "{evolution:?}");
    }
}
