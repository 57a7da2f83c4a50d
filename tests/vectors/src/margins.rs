//! Large puzzles with a planted solution, at the edge of each bound.

use std::collections::{BTreeMap, BTreeSet};

use verbal::{InstructionSet, Puzzle, Search, Strategy};
use verbal_figure::conditions::Conditions;
use verbal_oracle::planted::{Planter, Probe, WordPuzzle};
use verbal_plan::{Effort, Plan};
use verbal_runtime::{figure_of, follow, load};

use crate::parse;

fn under(puzzle: &Puzzle, plan: Plan) -> Puzzle {
    follow(figure_of(puzzle).clone(), load(plan))
}

fn searches(puzzle: &Puzzle, givens: &[(char, u8)]) -> impl Iterator<Item = Search<'static>> + use<> {
    let search = givens.iter().fold(puzzle.search(), |search, &(letter, digit)| search.given(letter, digit));
    InstructionSet::available().map(move |lanes| search.clone().instruction_set(lanes))
}

/// Follows the probe's one assignment through the checks of each of the `plans`, and gives how many those were.
fn follow_probe(Probe { text, digits, holds }: &Probe, plans: impl Fn(&Conditions<'_>) -> Vec<Plan>) -> usize {
    let figure = verbal_syntax::read(text, &verbal_figure::Settings::default()).unwrap().figure;
    let plans = plans(&Conditions::of(&figure));
    let followed = plans.len();
    for search in plans.into_iter().flat_map(|plan| searches(&follow(figure.clone(), load(plan)), digits)) {
        assert_eq!(search.count(), Ok((*holds).into()), "{text} with {digits:?}");
    }
    followed
}

/// Probes the chosen plan, and those of every kind now and then, since that is dearer.
fn probe(count: usize, make: fn(&mut Planter) -> Probe) {
    let mut planter = Planter::seeded(1924);
    let mut held = 0;
    for at in 0..count {
        let probe = make(&mut planter);
        follow_probe(&probe, |conditions| {
            let mut plans = if at % 16 == 0 { Plan::all(conditions, Effort::OneShot) } else { Vec::new() };
            plans.push(Plan::new(conditions, Effort::Glance).unwrap());
            plans
        });
        held += usize::from(probe.holds);
    }
    assert!((count / 5..count * 4 / 5).contains(&held));
}

#[test]
fn no_bound_of_a_sum_loses_a_solution_or_admits_a_near_miss() {
    probe(3000, Planter::linear);
}

#[test]
fn no_bound_of_a_product_loses_a_solution_or_admits_a_near_miss() {
    probe(600, Planter::product);
    probe(1000, Planter::long_product);
}

#[test]
fn a_side_condition_is_exact_at_the_edge_of_a_lane() {
    probe(1500, Planter::side_condition);
    probe(1500, Planter::lane_formula);
}

#[test]
fn a_side_condition_that_lanes_cannot_compute_is_left_to_exact_arithmetic() {
    for (side, count) in [("(S * E) * 50000000 > 0", 1), ("SEND % 1000 * 5000000 > 0", 1), ("S % 0 = 0", 0)] {
        assert_eq!(parse(&format!("SEND + MORE = MONEY; {side}")).count(), count, "{side}");
    }
}

fn agree_with_columns(count: usize, make: fn(&mut Planter) -> WordPuzzle) {
    let mut planter = Planter::seeded(1931);
    for planted in (0..count).map(|_| make(&mut planter)) {
        let puzzle = parse(&planted.text());
        let expected = planted.solutions();
        assert!(!expected.is_empty(), "{puzzle}");
        let plans = Plan::all(&Conditions::of(figure_of(&puzzle)), Effort::OneShot).into_iter();
        let strategies = [Strategy::Planned, Strategy::Columns].map(|strategy| puzzle.with_strategy(strategy).unwrap());
        for engine in plans.map(|plan| under(&puzzle, plan)).chain(strategies).chain([puzzle.clone()]) {
            for search in searches(&engine, &planted.givens) {
                let found = search.solutions().map(|solution| solution.unwrap().iter().collect::<BTreeMap<_, _>>());
                assert_eq!(found.collect::<BTreeSet<_>>(), expected, "{puzzle}");
                assert_eq!(search.count(), Ok(expected.len() as u64), "{puzzle}");
            }
        }
    }
}

#[test]
fn large_sums_agree_with_a_plain_column_search() {
    agree_with_columns(40, Planter::word_sum);
}

#[test]
fn large_products_agree_with_a_plain_column_search() {
    agree_with_columns(24, Planter::word_product);
}

/// Follows each probe's one assignment through a lattice, if it has one.
fn probe_lattices(count: usize, make: fn(&mut Planter) -> Probe) {
    let mut planter = Planter::seeded(1982);
    let mut lattices = 0;
    for probe in (0..count).map(|_| make(&mut planter)).filter(|probe| probe.digits.len() <= 16) {
        lattices += follow_probe(&probe, |conditions| {
            Plan::all(conditions, Effort::Glance).into_iter().filter(|plan| matches!(plan, Plan::Lattice(_))).collect()
        });
    }
    assert!(lattices > count / 6, "{lattices}");
}

#[test]
fn a_lattice_keeps_the_solutions_on_the_edge_of_its_ball() {
    probe_lattices(600, Planter::linear);
}

#[test]
fn a_lattice_weighs_words_past_the_machine_width() {
    probe_lattices(200, Planter::wide_sum);
}

#[test]
fn spellings_of_one_equation_have_one_normal_form() {
    // The first condition only fixes the numbering of the letters.
    let lowered = |equation: &str| {
        let puzzle = parse(&format!("SENDMORY = SENDMORY; {equation}"));
        let Conditions { linear, products, residue, .. } = Conditions::of(figure_of(&puzzle));
        (linear, products, residue.list.len())
    };
    let sums = [
        "MONEY - MORE = SEND",
        "SEND + MORE - MONEY = 0",
        "2 * (SEND + MORE) = MONEY * 2",
        "(SEND + MORE) / MONEY = 1",
        "SEND + MORE = MONEY = MORE + SEND",
    ];
    let plain = lowered("SEND + MORE = MONEY");
    let product = lowered("SO * ME = DRY");
    assert_eq!(plain.0[0].weights, [1000, 91, -90, 1, -9000, -900, 10, -1]);
    assert!(sums.into_iter().all(|sum| lowered(sum) == plain));
    assert_eq!(lowered("SEND + MORE = MONEY; S > 3"), (plain.0, Vec::new(), 1));
    assert_eq!(product.1.len(), 1);
    assert!(
        ["DRY / ME = SO", "SO * ME - DRY = 0", "ME * SO + 0 = DRY"].into_iter().all(|other| lowered(other) == product)
    );
}
