//! The search by columns, and the other strategies, in the interpreter. `compiled.rs` has their emitted code.

use std::collections::BTreeSet;

use proptest::prelude::*;
use verbal::{Puzzle, Strategy};
use verbal_oracle::random;
use verbal_plan::columns::{ColumnPlan, ColumnStep};
use verbal_runtime::figure_of;

use crate::engines::digits;
use crate::parse;

fn solutions(puzzle: &Puzzle, strategy: Strategy) -> BTreeSet<Vec<u8>> {
    let puzzle = puzzle.with_strategy(strategy).unwrap();
    let solutions: BTreeSet<_> = puzzle.solutions().map(|solution| digits(&solution)).collect();
    assert_eq!(puzzle.count(), solutions.len() as u64, "{puzzle} under {strategy}");
    solutions
}

fn plan(text: &str) -> ColumnPlan {
    ColumnPlan::new(figure_of(&parse(text))).unwrap()
}

proptest! {
    #![proptest_config(random::seeded(300))]

    #[test]
    fn every_strategy_agrees_with_the_oracle(case in prop_oneof![4 => random::any_kind(), 2 => random::conditions(), 1 => random::objectives()]) {
        let puzzle = parse(&case.to_string());
        let expected = case.solutions();
        for &strategy in Strategy::ALL {
            prop_assert_eq!(&solutions(&puzzle, strategy), &expected, "{} under {}", puzzle, strategy);
        }
    }

    /// Several words below the line make carries negative, and unknown digits draw on a pool of their own.
    #[test]
    fn columns_agree_with_the_planned_search(
        text in r"[A-D?]{1,2}( [-+*] [A-D12]{1,2}){1,2} = [A-E?]{1,2}( [-+*] [A-E1]{1,2})?(; [A-C] (<|!=|\+ 1 =) [B-E])?",
        rules in "base = [5-8], distinct = (true|false), distinct_unknowns = (true|false), exclusive = (true|false)",
    ) {
        let puzzle = parse(&format!("{} [{rules}]", text.replace('?', "□")));
        prop_assert_eq!(solutions(&puzzle, Strategy::Columns), solutions(&puzzle, Strategy::Generic), "{}", puzzle);
    }
}

#[test]
fn every_kind_of_figure_and_condition_is_covered() {
    for text in [
        "ABC * DE = FEC; + DEC = HGBC",
        "ABC / DE = F",
        "AB / C = D [zeros = any, distinct = false]",
        "A / B = C [zeros = any, distinct = false]",
        "A ^ (2 * B) = CD",
        "(A + B) * (C - 1) ^ 2 = DE",
        "AB * '12' = CDE [base = 7]",
        "ABB : C = DB\n: * :\nE * A = C\n-----\nFC : GA = B",
        "AB + BA = CDC; AB is prime",
        "AB + C = DE; C = 4 or square(AB)",
        "AB + CD = EF; maximize AB * CD",
        "A! + digitsum(BC) = DE",
        "1 + 1 = 2",
        "12 + 3 = 1A",
    ] {
        let puzzle = parse(text);
        let found = solutions(&puzzle, Strategy::Columns);
        assert!(!found.is_empty(), "{text}");
        assert_eq!(found, solutions(&puzzle, Strategy::Generic), "{text}");
    }
}

#[test]
fn a_letter_that_its_column_forces_has_no_loop() {
    let plan = plan("SEND + MORE = MONEY");
    let letters = ['S', 'E', 'N', 'D', 'M', 'O', 'R', 'Y'];
    let step = |step: &ColumnStep| match step {
        ColumnStep::Try(level) => letters[usize::from(level.variable)],
        ColumnStep::Force(level, _) => letters[usize::from(level.variable)].to_ascii_lowercase(),
        ColumnStep::Check(_) => '.',
    };
    assert_eq!(plan.steps.iter().map(step).collect::<String>(), "DEyNroSm.");
    assert!(plan.others.is_none());
}

#[test]
fn differences_and_quotients_are_worked_as_sums_and_products() {
    assert_eq!(plan("COUNT - COIN = SNUB").equations, ["COIN + SNUB = COUNT"]);
    assert_eq!(plan("ABC / DE = F").equations, ["DE * F = ABC"]);
    assert_eq!(plan("ABC * DE = FEC; + DEC = HGBC").equations.len(), 3);
}

#[test]
fn a_divisor_that_must_be_zero_leaves_no_solution() {
    for text in ["A / 0 = B", r#"A / B = C [digits = "0", distinct = false]"#] {
        assert!(solutions(&parse(text), Strategy::Columns).is_empty(), "{text}");
    }
}

#[test]
fn a_borrow_is_foreseen_from_the_first_column_with_two_digits_below_the_line() {
    let borrows =
        |text| plan(text).steps.iter().filter_map(ColumnStep::column).map(|it| it.may_borrow).collect::<Vec<_>>();
    assert_eq!(borrows("ABC + DEF = GHI"), [false, false, false]);
    assert_eq!(borrows("ABC + DEF = GHI + J0"), [false, false, true]);
    assert_eq!(borrows("ABC + DEF = GHI + J"), [false, true, true]);
}

#[test]
fn a_column_that_could_overflow_is_left_to_exact_arithmetic() {
    // In base 36 a digit is at most 35, and a column may come to 2^29.
    let most = (1 << 29) / 70;
    for (factor, equations) in [(most, 1), (most + 1, 0), (i32::MAX, 0)] {
        let text = format!("AB * '{factor}' = CD * '{factor}' [base = 36, distinct = false, digits = \"0Z\"]");
        assert_eq!(plan(&text).equations.len(), equations, "{text}");
        assert_eq!(solutions(&parse(&text), Strategy::Columns).len(), 2, "{text}");
    }
}
