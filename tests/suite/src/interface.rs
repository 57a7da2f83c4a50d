//! The public interface, as programs rely on it.

use std::collections::HashSet;
use std::hash::Hash;

use verbal::{Compiled, Puzzle, Solution, Solver, Verdict, Zeros, solution, verbal};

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
    is_key(&ANSWER);
    let mut solutions = MONEY.solutions();
    assert_eq!(std::thread::spawn(move || solutions.next()).join().unwrap(), Some(ANSWER));
}
