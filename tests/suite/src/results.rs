//! What every front end shows of a search: its tally, its JSON, and the near miss of a puzzle with no solution.

use std::sync::atomic::AtomicBool;

use serde_json::{json, to_string, to_value};
use verbal::{Listing, SearchErrorKind, Tally, Verdict};

use crate::parse;

#[test]
fn a_listing_has_the_solutions_and_then_the_tally() {
    let puzzle = parse("A * 2 = ?; A > 2; find A / 2 [key = 0-9]");
    let search = puzzle.search().given('A', 3);
    let listing = Listing::new(&puzzle, &search);
    let solution = r#"{"text":"3 * 2 = 6; 3 > 2; find 3 / 2","digits":{"A":3},"key":"___A______","unknowns":[6]}"#;
    assert_eq!(
        to_string(&listing).unwrap(),
        format!(r#"{{"solutions":[{solution}],"values":["3/2"],"count":1,"complete":true}}"#)
    );
    assert_eq!(listing.into_tally(), Tally::answering(&puzzle, &search));
    assert_eq!(Listing::new(&puzzle, &search).into_tally().count(), 1);
}

#[test]
fn a_tally_answers_the_goals_only_when_asked() {
    let puzzle = parse("SEND + MOST = MONEY; maximize MONEY");
    assert_eq!(
        to_value(Tally::answering(&puzzle, &puzzle.search())).unwrap(),
        json!({"best": "10876", "count": 2, "complete": true})
    );
    assert_eq!(to_value(Tally::counting(&puzzle.search())).unwrap(), json!({"count": 2, "complete": true}));
}

#[test]
fn a_search_that_is_cut_short_is_never_complete() {
    let puzzle = parse("TWO + TWO = FOUR");
    let cancelled = AtomicBool::new(true);
    let searches = [
        (puzzle.search().limit(7), "limit"),
        (puzzle.search().max_steps(1), "steps"),
        (
            puzzle
                .search()
                .deadline(std::time::Instant::now().checked_sub(std::time::Duration::from_millis(1)).unwrap()),
            "timeout",
        ),
        (puzzle.search().cancel_flag(&cancelled), "cancelled"),
    ];
    for (search, cause) in &searches {
        for fields in [to_value(Tally::counting(search)).unwrap(), to_value(Listing::new(&puzzle, search)).unwrap()] {
            assert_eq!((&fields["complete"], &fields["stopped"]), (&json!(false), &json!(cause)));
        }
    }
    assert!(Tally::counting(&puzzle.search().limit(8)).is_complete());
}

#[test]
fn a_given_that_does_not_suit_is_no_count_of_zero() {
    let tally = Tally::counting(&parse("TO + GO = OUT").search().given('X', 1));
    assert_eq!((tally.failure(), tally.is_complete()), (Some(SearchErrorKind::NoSuchLetter('X')), false));
    assert!(to_value(tally).is_err());
}

#[test]
fn warnings_explanations_and_hints_have_the_fields_of_the_program() {
    let doubted = parse("▢▢ + ▢ = 12");
    let warning = &doubted.warnings()[0];
    assert_eq!(to_value(warning).unwrap(), json!({"message": warning.message(), "reading": warning.reading()}));

    let puzzle = parse("TO + GO = OUT");
    let explanation = puzzle.explain();
    let fields = to_value(&explanation).unwrap();
    assert_eq!((&fields["verdict"], &fields["difficulty"]["grade"]), (&json!("unique"), &json!("easy")));
    assert_eq!(
        fields["steps"].as_array().unwrap().last().unwrap()["solution"],
        json!({"T": 2, "O": 1, "G": 8, "U": 0})
    );
    assert_eq!(to_value(explanation.with_verdict(Verdict::Many)).unwrap()["verdict"], "many");
    assert_eq!(to_value(puzzle.explainer().hint().unwrap()).unwrap()["digits"], json!({"O": 1}));
}

#[test]
fn a_near_miss_makes_the_least_change_that_gives_a_solution() {
    let changed = |text| parse(text).near_miss().map(|miss| miss.puzzle().to_string());
    assert_eq!(changed("A + B = A [zeros = none]").unwrap(), "A + B = A");
    assert_eq!(changed("WRONG + RIGHT = WHITE").unwrap(), "WRONG + RIGHT = WHITE [zeros = any]");
    assert_eq!(changed("A = B").unwrap(), "A = B [distinct = false]");
    assert_eq!(changed("A + 1 = A"), None);

    let miss = parse("AB = 7").near_miss().unwrap();
    assert_eq!(miss.to_string(), "There is one if a word may start with 0 (zeros = any): 07 = 7");
    assert_eq!(miss.solution().get('B'), Some(7));
}

#[test]
fn a_near_miss_keeps_to_the_givens() {
    let with = |digit| parse("AB = 7").near_miss_with(|search| search.given('B', digit));
    assert!(with(7).is_some() && with(6).is_none());
}
