//! `maximize`, `minimize`, `find`, and a word's value.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use verbal::evolve::Evolution;
use verbal::{Puzzle, SearchErrorKind, Solution, Verdict, solution, verbal};

use crate::parse;

const MOST_MONEY: &str = "SEND + MOST = MONEY; maximize MONEY";

fn best(text: &str) -> String {
    let puzzle = parse(text);
    puzzle.objective().unwrap().value_in(&puzzle.solve().unwrap()).unwrap().to_string()
}

#[test]
fn the_best_value_is_exact() {
    assert_eq!(best(MOST_MONEY), "10876");
    assert_eq!(best("minimize ABC / (A + B + C)"), "21/2");
    assert_eq!(best("maximize AB / CD; AB < CD"), "79/80");
    assert_eq!(best("minimize A / (B - 5) - 2 ^ CD"), "-316912650057057350374175801351");
}

#[test]
fn an_objective_that_never_has_a_value_leaves_no_solution() {
    assert_eq!(parse("maximize ABC / (A - A)").verdict(), Verdict::None);
}

#[test]
fn the_best_is_found_without_trying_every_assignment() {
    let search = parse("maximize ABCDEFGHIJKL [base = 16]").search().max_steps(1 << 16);
    assert_eq!(search.solve().unwrap().unwrap().to_string(), "maximize FEDCBA987654");
}

#[test]
fn givens_and_threads_do_not_change_what_is_best() {
    let search = || parse(MOST_MONEY).search();
    assert_eq!(search().given_word("MONEY", 10876).count(), Ok(2));
    assert_eq!(search().given('D', 4).count(), Ok(1));
    assert_eq!(search().given('E', 3).count(), Ok(0));
    assert!(parse("SEND + MOST = MONEY").search().given('E', 3).count().unwrap() > 0);
    assert!(search().threads(3).solutions().eq(search().solutions()));
}

#[test]
fn giving_up_on_the_best_value_is_an_error_and_is_not_remembered() {
    let puzzle = parse(MOST_MONEY);
    let cancelled = AtomicBool::new(true);
    let searches = [
        (puzzle.search().max_steps(3), SearchErrorKind::StepLimit),
        (puzzle.search().deadline(Instant::now()), SearchErrorKind::Deadline),
        (puzzle.search().cancel_flag(&cancelled), SearchErrorKind::Cancelled),
    ];
    for (search, kind) in searches {
        let errors = [search.count().err(), search.solve().err(), search.solutions().next().unwrap().err()];
        assert_eq!(errors.map(|error| error.map(|error| (error.kind(), error.found()))), [Some((kind, 0)); 3]);
    }
    assert_eq!(puzzle.count(), 2);
}

#[test]
fn evolution_refuses_an_objective_and_keeps_a_deadline() {
    assert!(Evolution::new(&parse(MOST_MONEY)).run().is_err());
    let endless = Evolution::new(&parse("A = B")).runs(u64::MAX).generations(u64::MAX);
    let outcome = endless.deadline(Instant::now()).run().unwrap();
    assert!(outcome.timed_out() && outcome.failures() == 0);
}

#[test]
fn asking_changes_no_solution() {
    let puzzle = parse("SEND + MORE = MONEY; find O3NE [exclusive = true]");
    assert_eq!(puzzle.values().unwrap()[0].to_i128(), Some(365));
    assert_eq!(parse("AB > 0; find B5 [exclusive = true]").count(), 81);
    assert_eq!(parse("A = 1").values(), None);
}

#[test]
fn a_goal_can_be_added_to_any_puzzle() {
    let column = parse("  SEND\n+ MOST\n------\n MONEY").maximizing("money").unwrap().finding("D / T").unwrap();
    assert_eq!(format!("{:?}", column.values().unwrap()), "[1/2, 2]");
    assert_eq!(parse("?A + 1 = 20").finding("A").unwrap().values().unwrap()[0].to_i128(), Some(9));
    for expression in ["", "Z", "?", "A; A = 1", "- A = 1"] {
        assert!(parse("A < 3").finding(expression).is_err() && parse("A < 3").minimizing(expression).is_err());
    }
    assert!(column.minimizing("D").is_err() && column.finding("D").is_err());
}

#[test]
fn a_word_can_be_given() {
    let puzzle = parse("TWO + TWO = FOUR");
    let count = |word, value| puzzle.search().given_word(word, value).count().map_err(|error| error.kind());
    assert_eq!([count("four", 1468), count("1OUR", 1468), count("FOUR", 1469)], [Ok(1), Ok(1), Ok(0)]);
    assert_eq!([count("2OUR", 1468), count("FOUR", 11468)], [Ok(0), Ok(0)]);
    assert_eq!(count("FIVE", 1468), Err(SearchErrorKind::NoSuchLetter('E')));
}

#[test]
fn the_macros_honour_goals_and_keys() {
    const LEAST: Solution = solution!("SEND + MOST = MONEY; D < T; minimize MONEY", key = "0-9");
    assert_eq!((LEAST.value("MONEY"), LEAST.key().unwrap().to_string().as_str()), (Some(10437), "OMDENT_Y_S"));
    assert_eq!(verbal!("SEND + MOST = MONEY; maximize MONEY", solutions = 2).count(), 2);

    let asking = verbal!("SEVEN + THREE + TWO = TWELVE; find LETTERS", decode = "12");
    assert!(asking.is_specialized());
    assert_eq!(asking.solve().unwrap().decoded().unwrap().to_string(), "TE");
    assert_eq!(Puzzle::from(asking).values().unwrap()[0].to_i128(), Some(3_211_278));
}
