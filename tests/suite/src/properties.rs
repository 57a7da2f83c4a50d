//! The interpreter against the oracle, on random puzzles.

use proptest::prelude::*;
use verbal_oracle::{Case, random};
use verbal_runtime::figure_of;

use crate::engines::solutions_under_all_plans;
use crate::parse;

#[track_caller]
fn check(case: &Case) {
    assert_eq!(solutions_under_all_plans(&parse(&case.to_string())), case.solutions());
}

proptest! {
    #![proptest_config(random::seeded(150))]

    #[test]
    fn sums(case in random::sums()) {
        check(&case);
    }

    #[test]
    fn sums_at_the_edges_of_the_integer_widths(case in random::wide_sums()) {
        check(&case);
    }

    #[test]
    fn products(case in random::products()) {
        check(&case);
    }

    #[test]
    fn products_at_the_edges_of_the_integer_widths(case in random::wide_products()) {
        check(&case);
    }

    #[test]
    fn equations(case in random::equations()) {
        check(&case);
    }

    #[test]
    fn systems(case in random::systems()) {
        check(&case);
    }

    #[test]
    fn a_printed_puzzle_reads_back_the_same(case in random::any_kind()) {
        let puzzle = parse(&case.to_string());
        let reread = parse(&puzzle.to_string());
        prop_assert_eq!(figure_of(&reread), figure_of(&puzzle));
    }

    /// These are too large for the oracle, but fill the blocks of a vector search. The scalar search has none.
    #[test]
    fn large_puzzles_have_the_same_solutions_under_all_plans(
        text in "[A-J]{3,7}( [-+] [A-J]{2,7}){1,5} = [A-J]{5,7}|[A-J]{2,4} \\* [A-J]{2,3} = [A-J]{2,3} \\* [A-J]{2,4}",
        base in 10..=12,
    ) {
        solutions_under_all_plans(&parse(&format!("{text} [base = {base}]")));
    }

    #[test]
    fn no_text_makes_the_parser_panic(text in r##"[-+*/^%()=<>;:.,?□xX²A-D0-3 '"#_\[\]\n]{0,30}"##) {
        if let Ok(puzzle) = text.parse::<verbal::Puzzle>() {
            prop_assert_eq!(parse(&puzzle.to_string()).to_string(), puzzle.to_string());
        }
    }
}
