//! Conditions and questions as people word them.

use proptest::prelude::*;
use verbal::{ParseErrorKind, Puzzle};
use verbal_oracle::random;

use super::reading::check_readings;
use crate::engines::solutions_under_all_plans;
use crate::parse;

#[test]
fn each_wording_reads_as_the_clean_one() {
    check_readings(&[
        (
            "AB is a multiple of 3 and BA IS NOT DIVISIBLE BY A + 1",
            "AB is divisible by 3; BA is not divisible by A + 1",
        ),
        ("ABC is divisible by A, B and C", "ABC is divisible by A, B and C"),
        ("ABC is divisible by 2 and 3, A and B are odd", "ABC is divisible by 2 and 3; A and B are odd"),
        ("AB, BA, and CC are all multiples of 11, A < B", "AB, BA and CC are divisible by 11; A < B"),
        ("A < B and AB, BA are not perfect squares", "A < B; AB and BA are not squares"),
        ("x and y are both prime numbers", "x and y are prime"),
        ("A B mod 7 = 3, where A modulo 2 = 1, and B > 0", "AB % 7 = 3; A % 2 = 1; B > 0"),
        ("AB ≡ BA ≡ 3 mod 9", "AB ≡ BA ≡ 3 (mod 9)"),
        ("AB = 3 (MOD 9) or AB is not congruent to 1 (mod B)", "AB ≡ 3 (mod 9) or AB ≢ 1 (mod B)"),
        ("||A-B|-C| = 2 x |A-|B-C|| || |A| = 1", "abs(abs(A - B) - C) = 2 * abs(A - abs(B - C)) or abs(A) = 1"),
        ("HCF(ONE,TWO,1) < Max(min(A, N), E, 1)", "gcd(ONE, TWO, 1) < max(min(A, N), E, 1)"),
        ("palindrome(AB + reverse(AB))", "AB + reverse(AB) is a palindrome"),
        ("(count(A > 1 and B > 1, A = 1 or B = 1)) = 1", "(count((A > 1 and B > 1), (A = 1 or B = 1))) = 1"),
        ("0.50 * AB = 1,000.5 - C", "0.50 * AB = 1000.5 - C"),
        ("A < B. Find the value of |A - B|.", "A < B; find abs(A - B)"),
        ("If A < B, then A + B = ?", "A < B; find A + B"),
        ("if 1?A < B00 then A and B = ?", "1?A < B00; find (A, B)"),
        ("If A < B, then the value of A * B = ?", "A < B; find A * B"),
        (r"$\gcd(AB, BA) \equiv \max(A, B) \pmod{9}$", "gcd(AB, BA) ≡ max(A, B) (mod 9)"),
        ("If -A < B, then A = ?", "-A < B; find A"),
        ("If A < B, A * B = ?", "A < B; find A * B"),
        ("If A < B, what is the value of AB?", "A < B; find AB"),
        ("find all possible values of A, B, and sqrt(AB) where A < B", "find (A, B, sqrt(AB)); A < B"),
        ("ABC is divisible by A and B, and C and D are odd", "ABC is divisible by A and B; C and D are odd"),
        ("A < B; find A and B, and A and B are odd", "A < B; find (A, B); A and B are odd"),
        ("If A * B = □, A + B = ?", "A * B = ?; find A + B"),
        ("find A, B < 3, A and B are odd", "find A; B < 3; A and B are odd"),
    ]);
}

#[test]
fn the_new_keywords_are_still_words() {
    check_readings(&[
        ("MAX + MIN = MOD + ABS", "MAX + MIN = MOD + ABS"),
        ("A x MOD - B = C", "A * MOD - B = C"),
        ("A x (MOD - B) = C", "A * (MOD - B) = C"),
        ("IF - A = B, THEN x 2 = C", "IF - A = B; THEN * 2 = C"),
        ("IF is odd, AND is prime, WHERE - 1 > 0", "IF is odd; AND is prime; WHERE - 1 > 0"),
        ("WHAT is even", "WHAT is even"),
        ("MOD mod 7 = 3; find MOD - 1", "MOD % 7 = 3; find MOD - 1"),
    ]);
}

#[test]
fn text_that_was_probably_meant_otherwise_stands_with_a_warning() {
    for (typed, read, offered) in [
        ("A < BCD; find (A,BCD)", "A < BCD; find (ABCD)", "A < BCD; find (A, BCD)"),
        ("AB + C = DEF; find C,DEF", "AB + C = DEF; find CDEF", "AB + C = DEF; find (C, DEF)"),
        ("A + B = 3 mod 7", "A + B = 3 % 7", "A + B ≡ 3 (mod 7)"),
        ("B = 1, and -B < C", "B = 1; and - B < C", "B = 1; -B < C"),
    ] {
        let puzzle = parse(typed);
        assert_eq!(puzzle.text(), read);
        assert_eq!(puzzle.warnings().iter().map(verbal::Warning::reading).collect::<Vec<_>>(), [offered]);
    }
}

#[test]
fn each_form_that_is_not_read_is_named() {
    use ParseErrorKind::{Ambiguous, Limit, Syntax};
    let slips = [
        ("If A = 1 then B = 2", Syntax, "lead to a question"),
        ("If A = 1, B = 2", Syntax, "lead to a question"),
        ("If AB + BA = 121, A * B = ?, A + B = ?", Syntax, "`find E, F`"),
        ("ABC is divisible by A and B, C and D are odd", Ambiguous, "two lists"),
        ("A < B; find A, B, and AB, A and B are odd", Ambiguous, "two lists"),
        ("A < B; A | B", Syntax, "divisible by"),
        ("A < B; A divides B", Syntax, "`divides`"),
        ("A < B; AB is greater than BA", Syntax, "`greater`"),
        ("A < B; find the largest value of A", Syntax, "`maximize A`"),
        ("find A such that A < B", Syntax, "`where`"),
        ("A is odd, but B is even", Syntax, "`but`"),
        ("AB is odd and is square", Syntax, "in full"),
        ("AB is an odd prime", Syntax, "in full"),
        ("AB is odd and prime", Syntax, "in full"),
        ("A and B is prime", Syntax, "`are`"),
        ("A are prime", Syntax, "follows a list"),
        ("A < B; A and B are not both odd", Syntax, "`both`"),
        ("AB is not divisible by 2 and 3", Ambiguous, "none of them"),
        ("ONE,TWO and SIX are prime", Ambiguous, "thousands"),
        ("min(1,500, ABC) = 120", Ambiguous, "thousands"),
        ("count(A, B and C are prime) = 2", Ambiguous, "one condition or several"),
        ("count(count(A = 1) = 1) = 1", Syntax, "inside another"),
        ("AB ≡ 3", Syntax, "congruence"),
        ("AB < 3 (mod 7)", Syntax, "congruence"),
        ("AB (mod 7) = 3", Syntax, "end of a congruence"),
        ("A < B; find max(AB)", Syntax, "`maximize`"),
        ("abs(A, B) = 3", Syntax, "one value"),
        ("A < B; maximize A and B", Syntax, "only one value"),
        ("A < B; find sqrt(A) + 1", Syntax, "whole value"),
        ("A < B; find count(AB ^ BAAB = 1)", Limit, "bits"),
        ("A.5 = B", Syntax, "printed digits"),
        ("A ^ 0.5 = B", Syntax, "exponent"),
        ("AB * 1.4 = BA [base = 8]", Syntax, "base 10"),
    ];
    for (text, kind, cause) in slips {
        let error = text.parse::<Puzzle>().expect_err(text);
        assert!(error.kind() == kind && error.message().contains(cause), "{text}: {error}");
    }
}

#[test]
fn each_function_has_its_stated_edges() {
    let truths = [
        "gcd(0, 0) = 0; gcd(-4, 6, 0) = 2; lcm(-4, 6) = 12; lcm(0, 0) = 0; lcm(0, 5) = 0",
        "reverse(120) = 21; reverse(0) = 0; 0 is a palindrome; -1 and 1/2 are not palindromes",
        "reverse(110) = 11 [base = 2]",
        "min(1/-2, -1/3) = -0.5; max(1/-2, -1/3) = -1/3; |1/-2| = 0.5",
        "count(1/0 = 1, gcd(1/2, 1) > 0, reverse(-1) != 5, 0 is divisible by 0, 1 < 2) = 1",
        "1.5 is a multiple of 0.5; -1 ≡ 6 (mod -7)",
    ];
    for text in truths {
        assert_eq!(solutions_under_all_plans(&parse(text)).len(), 1, "{text}");
    }
    // `05` is 5, whose reverse is not 50.
    assert_eq!(parse("reverse(AB) = 5 [zeros = any]").count(), 2);
    assert_eq!(parse("AB is a palindrome [zeros = any]").count(), 9);
}

#[test]
fn a_list_has_a_value_for_each_combination() {
    let puzzle = parse("A + B = 5; A < B").finding("sqrt(B), A / 2").unwrap();
    let [value] = &puzzle.values().unwrap()[..] else { panic!("only 4 has a whole root") };
    assert_eq!(
        format!("{} = {value:#}, or {value}", puzzle.sought().unwrap()),
        "(sqrt(B), A / 2) = (2, 1/2), or 2, 1/2"
    );
    assert_eq!(value.items().map(|item| item.to_i128()).collect::<Vec<_>>(), [Some(2), None]);
    assert_eq!(value.to_i128(), None);
    assert_eq!(value.denominator().to_string(), "1, 2");
}

#[test]
fn no_value_to_find_changes_the_solutions() {
    assert_eq!(parse("A < B; find AB, count(AA > 1 and AB > 2, AB is odd) and AAB").count(), 45);
}

#[test]
fn calls_and_lists_have_limits() {
    for (open, close) in [("max(0, ", ")"), ("|", "| "), ("gcd(", ", 0)")] {
        let nested = |depth| format!("{}A{} = 1", open.repeat(depth), close.repeat(depth));
        assert_eq!(parse(&nested(256)).count(), 1);
        assert_eq!(nested(258).parse::<Puzzle>().unwrap_err().kind(), ParseErrorKind::Limit);
    }
    let listed = |items: usize| format!("{}A are divisible by 2 and 3", "A, ".repeat(items - 1));
    assert_eq!(parse(&listed(32)).count(), 2);
    assert_eq!(listed(33).parse::<Puzzle>().unwrap_err().kind(), ParseErrorKind::Limit);
}

proptest! {
    #![proptest_config(random::seeded(3000))]

    #[test]
    fn no_run_of_words_panics_or_prints_as_another_puzzle(
        text in r"((if|A,|x and|\||find|count\(|max\(|what is) )?((A|x|if|mod|and|1\.5|\(A\)|\|A\||gcd\(A,x\)) ((mod|x|-|,|and) (A|x|mod|and|find|\?) )?(=|≡|is divisible by|are odd and|, then|\)) ){1,3}(A|x|\?|mod|A\?)( (\(mod x\)|mod A|\||\)|and A|= \?)){0,2}",
    ) {
        if let Ok(puzzle) = text.parse::<Puzzle>() {
            prop_assert_eq!(parse(&puzzle.to_string()).to_string(), puzzle.to_string());
        }
    }
}
