//! Givens, limits, laziness and threads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use verbal::{Progress, Search, SearchErrorKind, verbal};

use crate::parse;

/// Each has far too many solutions to list.
const ENDLESS: [&str; 2] = ["ABCDEFG + HIJKLMN = OPQRSTU [base = 30]", "?????????? * ?????????? > ??????????? + 0"];

fn failure(search: &Search<'_>) -> SearchErrorKind {
    let kind = search.count().unwrap_err().kind();
    assert_eq!(search.solutions().last().unwrap().unwrap_err().kind(), kind);
    kind
}

#[test]
fn a_wrong_guess_is_no_solution_and_an_impossible_one_is_an_error() {
    let search = || verbal!("TWO + TWO = FOUR").search();
    assert_eq!(search().given('t', 7).count(), Ok(2));
    assert_eq!(search().given('T', 7).given('T', 8).solve(), Ok(None));
    assert_eq!(search().given('T', 7).given('W', 7).count(), Ok(0));
    assert_eq!(failure(&search().given('Z', 1)), SearchErrorKind::NoSuchLetter('Z'));
    assert_eq!(failure(&search().given('T', 200)), SearchErrorKind::NoSuchDigit(200));
    assert_eq!(failure(&search().given_unknown(0, 1)), SearchErrorKind::NoSuchUnknown(0));
    assert_eq!(verbal!("?A * 7 = 9?").search().given_unknown(1, 8).solve().unwrap().unwrap()['A'], 4);
}

#[test]
fn an_endless_search_is_lazy_and_can_be_stopped() {
    for puzzle in ENDLESS.map(parse) {
        assert_eq!(puzzle.solutions().take(1000).count(), 1000);
        assert_eq!(puzzle.search().limit(1000).count(), Ok(1000));
        assert_eq!(puzzle.search().limit(0).solve(), Ok(None));
        assert_eq!(failure(&puzzle.search().max_steps(5000)), SearchErrorKind::StepLimit);
        assert_eq!(failure(&puzzle.search().deadline(Instant::now()).threads(2)), SearchErrorKind::Deadline);
        assert_eq!(failure(&puzzle.search().cancel_flag(&AtomicBool::new(true))), SearchErrorKind::Cancelled);
    }
}

#[test]
fn a_cap_on_steps_never_gives_a_short_count() {
    let puzzle = parse("ABC + DEF = GHI");
    let counts: Vec<_> = (0..20).map(|power| puzzle.search().max_steps(1 << power).count()).collect();
    assert!(counts.iter().all(|count| count.as_ref().map_or_else(|error| error.found() <= 1088, |&n| n == 1088)));
    assert!(counts[0].is_err() && counts[19].is_ok());
}

#[test]
fn progress_tells_of_no_more_solutions_than_there_are() {
    let most_reported = |text: &str| {
        let most = AtomicU64::new(0);
        let observer = |progress: Progress| {
            most.fetch_max(progress.found(), Relaxed);
        };
        let count = parse(text).search().on_progress(&observer).count().unwrap();
        (most.into_inner(), count)
    };
    let (most, count) = most_reported("ABCD * EFG % 9973 > DCB");
    assert_eq!(most, count);
    let (most, count) = most_reported("maximize ABCD * EFG % 9973");
    assert!(most <= count, "{most} of {count}");
}

#[test]
fn threads_change_neither_the_solutions_nor_their_order() {
    for text in
        ["ABCDE + FGHIJ = KLABC [base = 14]", "ABCD * EFG = HIJKLAB [base = 14]", "ABCD * EFG % 9973 = DCB + 9000"]
    {
        let puzzle = parse(text);
        let alone: Vec<_> = puzzle.solutions().map(Ok).collect();
        for threads in [2, 5] {
            let search = puzzle.search().threads(threads);
            assert_eq!(search.count(), Ok(alone.len() as u64));
            assert_eq!(search.solutions().collect::<Vec<_>>(), alone);
            assert_eq!(search.limit(3).count(), Ok(3));
        }
    }
}
