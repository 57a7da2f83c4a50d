//! The public interface, as programs rely on it.

use std::collections::HashSet;
use std::hash::Hash;

use serde_json::json;
use verbal::{Compiled, ParseErrorKind, Puzzle, Solution, Solver, Strategy, Verdict, Zeros, solution, verbal};

use crate::parse;

static MONEY: Compiled = verbal!("SEND + MORE = MONEY");
const ANSWER: Solution = solution!("SEND + MORE = MONEY");

#[test]
fn a_solution_can_be_read_in_every_way() {
    let solution = MONEY.solve().unwrap();
    assert_eq!((solution['M'], solution['m'], solution.get('Z')), (1, 1, None));
    assert_eq!((solution.value("MONEY"), solution.value("m0"), solution.value("MAY")), (Some(10652), Some(10), None));
    assert_eq!(solution.digits("SEND").unwrap().collect::<Vec<_>>(), [9, 5, 6, 7]);
    assert_eq!(solution.iter().take(2).collect::<Vec<_>>(), [('S', 9), ('E', 5)]);
    assert_eq!(format!("{solution:>21}"), "  9567 + 1085 = 10652");
    assert_eq!(
        verbal!("?A * 7 = 9?").solutions().map(|s| s.unknowns().to_vec()).collect::<HashSet<_>>(),
        [vec![1, 1], vec![1, 8]].into()
    );
    assert_eq!(verbal!("TO + GO = OUT", base = 16).solve().unwrap().to_string(), "21 + E1 = 102");
}

#[test]
fn equal_solutions_are_equal_whichever_engine_found_them() {
    let found = [ANSWER, MONEY.solve().unwrap(), parse("SEND+MORE=MONEY").solve().unwrap()];
    assert_eq!(HashSet::from(found).len(), 1);
}

#[test]
fn a_solution_is_usable_in_constants() {
    const Y: Option<u8> = ANSWER.get('y');
    assert_eq!(Y, Some(2));
}

#[test]
fn both_kinds_of_puzzle_describe_themselves() {
    fn describe(solver: &impl Solver) -> (String, String, u32, usize, Verdict) {
        (solver.to_string(), solver.letters().collect(), solver.base(), solver.unknown_count(), solver.verdict())
    }
    let expected = ("TO + GO = OU? + 0 [base = 8]".into(), "TOGU".into(), 8, 1, Verdict::Many);
    assert_eq!(describe(&verbal!("TO+GO=OU?+0", base = 8)), expected);
    assert_eq!(describe(&Puzzle::builder().base(8).parse("TO+GO=OU?+0").unwrap()), expected);
    assert!(MONEY.is_specialized() && !parse("A = 1").is_specialized());
}

#[test]
fn brackets_win_over_the_builder() {
    let builder = Puzzle::builder().base(8).zeros(Zeros::Any);
    assert_eq!(builder.parse("SEND + MORE = MONEY [base = 10]").unwrap().count(), 25);
    assert!(builder.base(37).parse("A = 1").unwrap_err().message().contains("2 to 36"));
}

#[test]
fn look_ups_follow_the_case_rule() {
    let solution = verbal!("a + a = A; a > 3", case_sensitive = true).solve().unwrap();
    assert_eq!((solution['a'], solution['A']), (4, 8));
}

#[test]
fn the_types_cross_threads() {
    fn is_shareable<T: Send + Sync + Clone + 'static>(_: &T) {}
    fn is_key<T: Eq + Hash>(_: &T) {}
    is_shareable(&(MONEY, ANSWER, parse("A = 1")));
    is_key(&(MONEY, ANSWER, parse("A = 1")));
    let mut solutions = MONEY.solutions();
    assert_eq!(std::thread::spawn(move || solutions.next()).join().unwrap(), Some(ANSWER));
}

#[test]
fn puzzles_are_equal_if_they_have_the_same_text_and_rules() {
    let same = [parse("TO+GO=OUT"), parse("TO + GO = OUT [base = 10]").with_strategy(Strategy::Columns).unwrap()];
    assert_eq!(HashSet::from(same).len(), 1);
    assert_ne!(parse("TO + GO = OUT"), parse("TO + GO = OUT [zeros = any]"));
    assert_eq!(HashSet::from([MONEY, verbal!("SEND+MORE=MONEY", search = generic)]).len(), 1);
    assert_ne!(MONEY, verbal!("SEND + MORE = MONEY", base = 11, search = generic));
    assert_eq!(Puzzle::builder().base(8).normalize("TO+GO=OUT").unwrap(), "TO + GO = OUT [base = 8]");
}

#[test]
fn a_drawing_has_the_columns_and_none_of_the_rules() {
    let puzzle = parse("SEND + MORE = MONEY [solutions = 1]");
    assert_eq!(puzzle.drawing().to_string(), "  SEND\n+ MORE\n------\n MONEY");
    assert_eq!(MONEY.drawing().to_string(), puzzle.drawing().to_string());
    assert_eq!(ANSWER.drawing().to_string(), "  9567\n+ 1085\n------\n 10652");
}

#[test]
fn an_error_has_a_kind_and_a_span() {
    for (text, kind, guilty) in
        [("É + @ = B", ParseErrorKind::Syntax, "@"), ("A + B = C [base = 2]", ParseErrorKind::TooManyLetters, "C")]
    {
        let error = text.parse::<Puzzle>().unwrap_err();
        assert_eq!((error.kind(), &text[error.span()]), (kind, guilty));
    }
}

#[test]
fn a_fault_does_not_end_a_text_and_is_placed_in_the_whole() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = "\u{feff}# Título\nA = 1\n\n  TO\n+ GO@\n----\n OUT\n\nÉ + @ = B\nA < 3".replace('\n', line_end);
        let place = |error: verbal::ParseError| (error.line(), error.column(), &text[error.span()]);
        let counts: Vec<_> =
            Puzzle::parse_all(&text).map(|puzzle| puzzle.map(|it| it.count()).map_err(place)).collect();
        assert_eq!(counts, [Ok(1), Err((5, 1, "+ GO@")), Err((9, 5, "@")), Ok(3)]);
    }
    assert_eq!(Puzzle::builder().base(4).parse_all("A > 0").next().unwrap().unwrap().count(), 3);
    assert!(Puzzle::builder().base(1).parse_all("A > 0").next().unwrap().is_err());
    assert_eq!(Puzzle::parse_all("# Nothing\n").count(), 0);
}

#[test]
fn a_puzzle_is_stored_as_its_text_and_a_solution_as_its_digits() {
    let puzzle = parse("  ?A\n*  7\n----\n  98\n[base = 10, zeros = none]");
    assert_eq!(serde_json::from_value::<Puzzle>(json!(puzzle)).unwrap(), puzzle);
    assert_eq!(json!([json!(MONEY), json!(puzzle.solve())]), json!(["SEND + MORE = MONEY", {"A": 4, "?1": 1}]));
    assert!(serde_json::from_value::<Puzzle>(json!("A + = B")).is_err());
}

#[test]
fn the_usual_traits_are_there() {
    assert_eq!("Columns".parse(), Ok(Strategy::Columns));
    assert!("rows".parse::<Strategy>().unwrap_err().to_string().contains("`columns`"));

    let digits: Vec<(char, u8)> = (&parse("A + 1 = B; B = 5").solve().unwrap()).into_iter().collect();
    assert_eq!(digits, [('A', 4), ('B', 5)]);

    let words: verbal::generate::WordList = ["send", " more", "ice cream", "money"].into_iter().collect();
    assert_eq!(words.skipped().collect::<Vec<_>>(), ["ice cream"]);
    let mut puzzles = verbal::generate::Generator::new(words).puzzles().unwrap();
    assert!(puzzles.any(|puzzle| puzzle.text() == "send + more = money"));
}

#[test]
fn a_value_has_a_numerator_and_a_denominator() {
    for (text, parts) in [("A = 6; find -A / 8", (-3, 4)), ("A = 6; find A / 2", (3, 1)), ("A = 0; find A / 7", (0, 1))]
    {
        let value = &parse(text).values().unwrap()[0];
        assert_eq!(value.numerator().to_i128().zip(value.denominator().to_i128()), Some(parts));
    }
}
