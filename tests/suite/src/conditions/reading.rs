//! How conditions are written.

use proptest::prelude::*;
use verbal::{ParseErrorKind, Puzzle};
use verbal_oracle::random;

use crate::parse;

#[track_caller]
pub(super) fn check_readings(forms: &[(&str, &str)]) {
    for (typed, clean) in forms {
        assert_eq!(parse(typed).text(), *clean);
        assert_eq!(parse(clean).text(), *clean);
    }
}

#[test]
fn each_spelling_reads_as_the_clean_one() {
    check_readings(&[
        ("PRIME(AB) && is_prime(BA), IsOdd(A)", "AB is prime; BA is prime; A is odd"),
        ("AB is a perfect square where BA Is Not an odd number", "AB is square; BA is not odd"),
        ("not cube(A + B) and triangular((A))", "A + B is not cube; (A) is triangular"),
        ("A B is even and B A is a cube", "AB is even; BA is cube"),
        ("A=1 || B=2; (A=3 || (A<B && B<5))", "A = 1 or B = 2; A = 3 or (A < B and B < 5)"),
        ("(A + B) * C = 9 or (A) is odd", "(A + B) * C = 9 or (A) is odd"),
        ("A / B = C; (-D = E)", "A / B = C; (-D = E)"),
        ("-A!^B! == (A+B)! x 2", "-A! ^ B! = (A + B)! * 2"),
        ("A!==BC", "A! = BC"),
        ("DigitSum(AB * 3) = digit_sum(A)", "digitsum(AB * 3) = digitsum(A)"),
        ("√AB = C = ∛(DE + 1)", "sqrt(AB) = C = cbrt(DE + 1)"),
        ("A,BCD + 1,000,000 > AB,A < B", "ABCD + 1000000 > AB; A < B"),
        ("Maximise -A, FIND (A + 1)", "maximize -A; find (A + 1)"),
        ("find X where X + Y = 3", "find X; X + Y = 3"),
        ("find X where X is prime", "find X; X is prime"),
        ("B O X > 9 or X = 1", "BOX > 9 or X = 1"),
        ("А Б х В = Г Д", "АБ * В = ГД"),
        ("АБ Х В = ГД", "АБ * В = ГД"),
    ]);
}

#[test]
fn keywords_are_still_words() {
    check_readings(&[
        ("ODD + IS = OR", "ODD + IS = OR"),
        ("FIND - A = B", "FIND - A = B"),
        ("FIND x A = B", "FIND * A = B"),
        ("A x OR - B = C", "A * OR - B = C"),
        ("A x WHERE x B = C", "A * WHERE * B = C"),
        ("PRIME x (A + 1) = B", "PRIME * (A + 1) = B"),
        ("A = IS and ODD > 3", "A = IS; ODD > 3"),
        ("ODD is odd or IS is even or OR = 10", "ODD is odd or IS is even or OR = 10"),
        ("FIND - A is odd; find FIND", "FIND - A is odd; find FIND"),
        ("AND > 0; find AND - 1", "AND > 0; find AND - 1"),
        ("М У Х А + М У Х А = С Л О Н", "МУХА + МУХА = СЛОН"),
    ]);
}

#[test]
fn each_slip_is_named() {
    use ParseErrorKind::{Ambiguous, Limit, Syntax};
    let slips = [
        ("A = 1 or B = 2 and C = 3", Ambiguous, "brackets"),
        ("A = 1 && B = 2 || C = 3", Ambiguous, "brackets"),
        ("A!! = BC", Ambiguous, "double factorial"),
        ("A²! = BC", Ambiguous, "exponent"),
        ("√A + B = C", Syntax, "whole side"),
        ("B + sqrt(A) = C", Syntax, "whole side"),
        ("∛AB < C", Syntax, "whole side"),
        ("A < B; perfect(AB)", Syntax, "triangular"),
        ("A < B; AB is nice", Syntax, "triangular"),
        ("A = prime(B)", Syntax, "no value"),
        ("A < B is odd", Syntax, "whole condition"),
        ("A = 1 or 2", Syntax, "no `=`"),
        ("(A = 1 or B = 2", Syntax, "never closed"),
        ("A < B; maximize A; minimize B", Syntax, "second objective"),
        ("A < B; find A; find B", Syntax, "second `find`"),
        ("maximize A = B", Syntax, "only a value"),
        ("find AZ; A < B", Syntax, "`Z` is not in"),
        ("A < B; find ?A", Syntax, "unknown digit"),
        ("A < B; find AB ^ BAAB", Limit, "bits"),
    ];
    for (text, kind, cause) in slips {
        let error = text.parse::<Puzzle>().expect_err(text);
        assert!(error.kind() == kind && error.message().contains(cause), "{text}: {error}");
    }
}

#[test]
fn brackets_around_conditions_have_the_limit_on_nesting() {
    let nested = |depth| format!("{}A = 1{}", "(A = 2 or ".repeat(depth), ")".repeat(depth));
    assert_eq!(parse(&nested(256)).count(), 2);
    assert_eq!(nested(257).parse::<Puzzle>().unwrap_err().kind(), ParseErrorKind::Limit);
}

proptest! {
    #![proptest_config(random::seeded(3000))]

    #[test]
    fn no_run_of_keywords_panics_or_prints_as_another_puzzle(
        text in r"((A|x|X|1|or|and|is|odd|not|find|where|sqrt|digitsum|is_odd|√|=|-|!|,|;|\(|\)) ?){1,4}[=<-] ((A|x|or|and|is odd|find|where|-|=|;|!|\(|\)) ){1,6}",
    ) {
        if let Ok(puzzle) = text.parse::<Puzzle>() {
            prop_assert_eq!(parse(&puzzle.to_string()).to_string(), puzzle.to_string());
        }
    }
}
