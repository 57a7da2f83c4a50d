//! The tracer against the searches that it describes, and against counts made by hand.

use std::time::Instant;

use proptest::prelude::*;
use verbal::stats::{Check, LevelStats, Stats, Tracer, TreeNode};
use verbal::{InstructionSet, Puzzle, Search, SearchErrorKind, Solver, Strategy, verbal};
use verbal_oracle::random;

use crate::parse;

/// Longer searches are left out, to keep the tests quick.
const PATIENCE: u64 = 60_000;

fn stats(text: &str, strategy: Strategy) -> Stats {
    let puzzle = parse(text);
    Tracer::new(&puzzle, strategy).unwrap().stats(&puzzle.search()).unwrap()
}

/// Holds the counts to what `solver` measures on every instruction set. Gives them, unless the search is long.
#[track_caller]
fn agree(tracer: &Tracer, solver: &impl Solver, narrow: impl Fn(Search<'_>) -> Search<'_>) -> Option<Stats> {
    let search = narrow(solver.search());
    search.clone().max_steps(PATIENCE).count().ok()?;
    let stats = tracer.stats(&search).unwrap();
    let about = format!("{solver}, {}", stats.strategy());
    for lanes in InstructionSet::available() {
        let measured = search.clone().instruction_set(lanes).measure().unwrap();
        assert_eq!((stats.steps(), stats.solutions()), (measured.steps(), measured.solutions()), "{about} on {lanes}");
    }
    for level in stats.levels().iter().filter(|level| level.is_loop()) {
        assert_eq!(level.tried(), level.kept() + level.cut().map(|(_, digits)| digits).sum::<u64>(), "{about}");
    }
    Some(stats)
}

/// The same for every strategy, with and without a given. Gives the counts of the short searches.
#[track_caller]
fn agree_always(puzzle: &Puzzle) -> Vec<Stats> {
    let mut all = Vec::new();
    for &strategy in Strategy::ALL {
        let Ok(planned) = puzzle.with_strategy(strategy) else { continue };
        let tracer = Tracer::new(puzzle, strategy).unwrap();
        all.extend(agree(&tracer, &planned, |search| search));
        if let Some(letter) = puzzle.letters().last() {
            all.extend(agree(&tracer, &planned, |search| search.given(letter, 1)));
        }
        if strategy == Strategy::Generic {
            agree(&tracer, puzzle, |search| search);
        }
    }
    all
}

proptest! {
    #![proptest_config(random::seeded(40))]

    #[test]
    fn the_steps_are_those_of_random_sums(case in prop_oneof![random::sums(), random::wide_sums()]) {
        agree_always(&parse(&case.to_string()));
    }

    #[test]
    fn the_steps_are_those_of_random_products(case in prop_oneof![random::products(), random::wide_products()]) {
        agree_always(&parse(&case.to_string()));
    }

    #[test]
    fn the_steps_are_those_of_other_random_puzzles(case in prop_oneof![random::any_kind(), random::conditions()]) {
        let puzzle = parse(&case.to_string());
        prop_assume!(puzzle.objective().is_none());
        agree_always(&puzzle);
    }
}

#[test]
fn every_kind_of_plan_and_check_is_met() {
    let texts = [
        "SEND + MORE = MONEY",
        "CROSS + ROADS = DANGER",
        "DONALD + GERALD = ROBERT",
        "SATURN + URANUS + NEPTUNE + PLUTO = PLANETS",
        "ABCDE + BCDEF + CDEFG = HIJAB [base = 13]",
        "FO * BA = WAG",
        "ABC * DE = FGHI; A < D",
        "ONE + ONE + TWO = FOUR; ONE is prime",
        "ABC + DEF = GHIJ; ABC ^ 5 % 7 = 3",
        "??A * ?B = ????; square(AB)",
        "A ^ BC % 1000 = DEA",
        "1 + 1 = 2",
        "AAAAAAAAA + 2D3B0C1DBC = ADABCBDCBB [base = 4, exclusive = true]",
    ];
    let all: Vec<Stats> = texts.iter().flat_map(|text| agree_always(&parse(text))).collect();
    let levels = || all.iter().flat_map(Stats::levels);
    for name in ["direction 1", "recheck", "?1"] {
        assert!(levels().any(|level| level.name() == name && level.tried() > 0), "{name}");
    }
    for check in ["taken", "rule", "carry", "bound", "remainder", "table", "equation", "condition"] {
        assert!(levels().flat_map(LevelStats::cut).any(|(cut, _)| cut.name() == check), "{check}");
    }
}

#[test]
fn compiled_searches_take_the_same_steps() {
    for (compiled, strategy) in [
        (verbal!("SEND + MORE = MONEY", search = columns), Strategy::Columns),
        (verbal!("SEND + MORE = MONEY"), Strategy::Planned),
        (verbal!("ABC + DEF = GHIJ; ABC ^ 5 % 7 = 3"), Strategy::Planned),
        (verbal!("AB * C = D?; A < C", search = scalar), Strategy::Scalar),
        (verbal!("TO + GO = OUT", search = generic), Strategy::Generic),
    ] {
        let tracer = Tracer::new(&compiled.into(), strategy).unwrap();
        assert!(agree(&tracer, &compiled, |search| search).is_some());
    }
}

#[test]
fn the_counts_are_those_made_by_hand() {
    // A + A = B has no carry out, so A is 1 to 4. With A = 0, B would be 0 too.
    let by_columns = stats("A + A = B", Strategy::Columns);
    let [a] = by_columns.levels() else { panic!("{by_columns:?}") };
    assert_eq!((a.name(), a.computed().collect(), a.tried(), a.kept()), ("A", vec!["B"], 10, 4));
    assert!(a.cut().eq([(Check::Taken, 1), (Check::Carry, 5)]));

    // The other letters add at most 171, which leaves O only 1 of its 9 digits. T's remainder then leaves it only 2.
    let planned = stats("TO + GO = OUT", Strategy::Scalar);
    let [o, t, ..] = planned.levels() else { panic!("{planned:?}") };
    assert!((o.name(), o.tried()) == ("O", 1) && o.skipped().eq([(Check::Bound, 8)]));
    assert_eq!((t.name(), t.tried(), t.skipped().next()), ("T", 1, Some((Check::Taken, 1))));
    assert!(t.skipped().any(|(check, _)| check == Check::Remainder));
}

#[test]
fn a_tree_has_every_step_either_shown_or_folded() {
    let puzzle = parse("SEND + MORE = MONEY");
    let tracer = Tracer::new(&puzzle, Strategy::Columns).unwrap();
    for size in [0, 10, 25, 99, 100, 200, 1225, 1226, usize::MAX] {
        let tree = tracer.tree(&puzzle.search(), size).unwrap();
        let steps = &tree.nodes()[1..];
        let folded: u64 = steps.iter().filter(|node| node.is_folded()).map(TreeNode::steps_below).sum();
        assert_eq!(steps.len() as u64 + folded, 1226, "{size}");
        assert!(steps.len() <= size.max(10) && (folded == 0) == (size >= 1226), "{size}");
        let ends = steps.iter().filter(|node| node.is_folded() || node.steps_below() == 0);
        assert_eq!(ends.map(TreeNode::solutions).sum::<u64>(), 1, "{size}");
    }
    let tree = tracer.tree(&puzzle.search(), 200).unwrap();
    let to_the_solution = tree.nodes().iter().filter(|node| node.solutions() > 0).map(TreeNode::label);
    assert!(to_the_solution.eq(["", "D=7", "E=5 → Y=2", "N=6 → R=8 O=0", "S=9 → M=1"]));
    assert_eq!(tree.nodes()[2].dead_end(), Some((Check::Taken, "Y cannot be 1")));
}

#[test]
fn a_tracer_gives_up_as_a_search_does() {
    let puzzle = parse("ABCDEFG + HIJKLMN = OPQRSTU [base = 30]");
    let tracer = Tracer::new(&puzzle, Strategy::Generic).unwrap();
    let failure = |search: Search<'_>| tracer.stats(&search).unwrap_err().kind();
    assert_eq!(failure(puzzle.search().max_steps(1000)), SearchErrorKind::StepLimit);
    assert_eq!(failure(puzzle.search().deadline(Instant::now())), SearchErrorKind::Deadline);
    assert_eq!(failure(puzzle.search().given('Z', 1)), SearchErrorKind::NoSuchLetter('Z'));
    assert!(Tracer::new(&parse("A + B = C; maximize A"), Strategy::Planned).is_err());
}
