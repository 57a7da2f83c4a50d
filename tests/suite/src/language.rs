//! What typed text means, and what is refused.

use verbal::{ParseError, Puzzle};

use crate::parse;

#[track_caller]
fn refusal(text: &str) -> ParseError {
    text.parse::<Puzzle>().expect_err(text)
}

#[test]
fn typed_forms_read_as_the_clean_one() {
    let forms = [
        ("TO+GO==OUT", "TO + GO = OUT"),
        ("\u{feff} TO\t+\u{a0}GO = OUT \r\n", "TO + GO = OUT"),
        ("“TO + GO = OUT”", "TO + GO = OUT"),
        ("12. TO + GO = OUT.  # easy", "TO + GO = OUT"),
        ("T O + G O = O U T;", "TO + GO = OUT"),
        ("ＴＯ＋ＧＯ＝ＯＵＴ", "TO + GO = OUT"),
        ("T\u{ad}O ➕ G\u{200b}O 🟰 OUT", "TO + GO = OUT"),
        ("TO + go = Out", "TO + gO = OuT"),
        ("OUT − GO – TO = 0", "OUT - GO - TO = 0"),
        ("AB x C × D · 2 = EFG", "AB * C * D * 2 = EFG"),
        ("AB : C ÷ 2 = D", "AB / C / 2 = D"),
        ("A² + B ** 3 = CD", "A ^ 2 + B ^ 3 = CD"),
        ("A ≤ B && B ≠ 3 and B ≥ 2", "A <= B; B != 3; B >= 2"),
        ("A□ * 3 = ❓1", "A? * 3 = ?1"),
        ("E\u{301}A + A = AÉ", "ÉA + A = AÉ"),
    ];
    for (typed, clean) in forms {
        assert_eq!(parse(typed).to_string(), clean);
    }
}

#[test]
fn a_small_x_is_not_printed_among_capitals() {
    let puzzle = parse("AB + axB = CDD");
    assert_eq!(
        (puzzle.to_string().as_str(), puzzle.letters().collect::<String>().as_str()),
        ("AB + AXB = CDD", "ABXCD")
    );
    assert_eq!(parse("А Б х В Г = Б х б Б").to_string(), "АБХВГ = БХББ");
}

#[test]
fn columns_mean_the_same_as_one_line() {
    let forms = [
        ("  TO\n+ GO\n----\n OUT", "TO + GO = OUT"),
        ("T O +\nG O\n= = =\nO U T", "TO + GO = OUT"),
        ("OUT\n- GO\n____\n= TO", "OUT - GO = TO"),
        ("FORTY\nTEN\nTEN\n─────\nSIXTY", "FORTY + TEN + TEN = SIXTY"),
        ("ABCD\nx 4\n----\nDCBA", "ABCD * 4 = DCBA"),
        ("AB\n× C\n--\nDE\n+ FG\n--\nHI", "AB * C = DE; DE + FG = HI"),
        ("TWO\n+ TWO\n----\nFOUR\n[base = 8]", "TWO + TWO = FOUR [base = 8]"),
    ];
    let mappings = |text| parse(text).solutions().map(|s| format!("{s:?}")).collect::<std::collections::BTreeSet<_>>();
    for (columns, line) in forms {
        assert!(!mappings(line).is_empty());
        assert_eq!(mappings(columns), mappings(line), "{columns}");
    }
}

#[test]
fn a_range_of_digits_is_never_guessed_at() {
    for set in ["1-12", "10-15", "0-35"] {
        assert!(refusal(&format!("A < B [base = 36, digits = \"{set}\"]")).message().contains("1-F"));
    }
    let puzzle = parse("A > 0 [digits = \"01235\"]");
    assert_eq!((puzzle.to_string().as_str(), parse(&puzzle.to_string()).count()), ("A > 0 [digits = \"0-3 5\"]", 4));
}

#[test]
fn arithmetic_is_exact() {
    let truths = [
        "2 ^ 3 ^ 2 = 512",
        "-2 ^ 2 = -4",
        "0 ^ 0 = 1",
        "2 ^ -2 = 1 / 4",
        "1 / 3 + 1 / 6 = 1 / 2",
        "-7 // 2 = -4",
        "-7 % 2 = 1",
        "(7 / 2) % (3 / 2) = 1 / 2",
        "2 ^ 200 + 1 > 2 ^ 200",
        "10 = '16' [base = 16]",
    ];
    for truth in truths {
        assert_eq!(parse(truth).count(), 1, "{truth}");
    }
    for meaningless in ["A / 0 = A / 0", "A % 0 != 1", "0 ^ -1 != A", "4 ^ (2 ^ -1) = A"] {
        assert_eq!(parse(meaningless).count(), 0, "{meaningless}");
    }
}

#[test]
fn a_fault_has_a_cause_and_a_place() {
    let faults = [
        ("", "no puzzle", (1, 1)),
        ("TO + = OUT", "missing", (1, 6)),
        ("TO GO = OUT", "operator", (1, 4)),
        ("(TO + GO = OUT", "never closed", (1, 1)),
        ("A + 7 = BC [base = 5]", "base 5", (1, 5)),
        ("A + B = C [bsae = 8]", "base", (1, 12)),
        ("A / B = 0.C", "decimal", (1, 10)),
        ("A ^ (1 / 2) = B", "exponent", (1, 8)),
        ("TO + GO = OUT?", "□", (1, 14)),
        ("ABCDx4 = DCBA", "times", (1, 5)),
        ("Easy: TO + GO = OUT", "#", (1, 5)),
        ("  TO\n+ GO on\n----\n OUT", "one word", (2, 1)),
        ("TO\n+ GO\n--\nOUT [base = 8]", "line of their own", (4, 1)),
        ("  2\n --\n3)6\n  6\n  -\n  0", "two or more", (5, 3)),
        ("[base = 8]", "no puzzle", (1, 1)),
    ];
    for (text, cause, _) in faults {
        assert!(refusal(text).message().contains(cause), "{}", refusal(text));
    }
    let places = faults.map(|(text, ..)| (refusal(text).line(), refusal(text).column()));
    assert_eq!(places, faults.map(|(_, _, place)| place));
}

#[test]
fn a_fault_is_drawn_without_control_characters() {
    assert_eq!(refusal("TO + = OUT").to_string(), "a word is missing after `+`\n    TO + = OUT\n         ^");
    assert!(!refusal("TO + \u{1b}[2J = OUT").to_string().contains('\u{1b}'));
}
