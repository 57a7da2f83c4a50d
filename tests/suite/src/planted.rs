//! The scalar searches on formulas that are too large for the oracle to solve, by following one assignment.

use verbal::Strategy;
use verbal_oracle::planted::{Planter, Probe};

use crate::cliffs::in_order;
use crate::parse;

fn probe(count: usize, make: fn(&mut Planter) -> Probe) {
    let mut planter = Planter::seeded(1924);
    let mut held = 0;
    for Probe { text, digits, holds } in (0..count).map(|_| make(&mut planter)).filter(|it| !it.digits.is_empty()) {
        let puzzle = parse(&text);
        let forwards: Vec<u16> = (0..digits.len() as u16).collect();
        let ordered = [forwards.iter().rev().copied().collect(), forwards].map(|order| in_order(&puzzle, &order));
        for engine in ordered.into_iter().flatten().chain([puzzle.with_strategy(Strategy::Columns).unwrap(), puzzle]) {
            let search = digits.iter().fold(engine.search(), |search, &(letter, digit)| search.given(letter, digit));
            assert_eq!(search.count(), Ok(holds.into()), "{text} with {digits:?}");
        }
        held += usize::from(holds);
    }
    assert!((count / 5..count * 4 / 5).contains(&held));
}

#[test]
fn any_formula_is_exact_at_the_edge_of_each_width() {
    probe(2500, Planter::formula);
}

#[test]
fn a_polynomial_is_exact_at_the_edge_of_a_column() {
    probe(400, Planter::lane_formula);
}
