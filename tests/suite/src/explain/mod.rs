//! Explanations, hints and grades.

mod cells;
mod columns;
mod facts;
mod figures;
mod hints;
mod sentences;
mod wording;

use std::collections::BTreeSet;

use proptest::prelude::*;
use verbal::explain::{Candidates, Explanation, Grade, Name, Outcome, Rule, Step};
use verbal::{Puzzle, Verdict};
use verbal_oracle::random;

use crate::parse;

type Digits = Vec<u8>;

/// The letters and then the unknown digits.
fn names(puzzle: &Puzzle) -> Vec<Name> {
    puzzle.letters().map(Name::Letter).chain((0..puzzle.unknown_count()).map(Name::Unknown)).collect()
}

fn solutions(puzzle: &Puzzle) -> BTreeSet<Digits> {
    let digits =
        |solution: verbal::Solution| solution.iter().map(|(_, at)| at).chain(solution.unknowns().to_vec()).collect();
    puzzle.solutions().map(digits).collect()
}

fn all_steps(steps: &[Step]) -> Vec<&Step> {
    let within = |step| Step::cases(step).iter().flat_map(|case| all_steps(case.steps()));
    steps.iter().flat_map(|step| [step].into_iter().chain(within(step))).collect()
}

/// Whether a line of the argument keeps this solution open to its end.
fn keeps(steps: &[Step], names: &[Name], solution: &[u8]) -> bool {
    let allows = |left: &Candidates| {
        let at = names.iter().position(|&name| name == left.name());
        at.is_none_or(|at| left.digits().any(|digit| digit == solution[at]))
    };
    let Some((step, later)) = steps.split_first() else { return true };
    match step.outcome() {
        Outcome::Leaves(leaves) => leaves.iter().all(allows) && keeps(later, names, solution),
        Outcome::Solution(digits) => digits.iter().all(allows),
        Outcome::Cases(cases) => {
            let mut open = cases.iter().filter(|case| allows(&case.suppose()));
            let is_supposed = names.contains(&cases[0].suppose().name()) && open.clone().next().is_some();
            open.any(|case| keeps(case.steps(), names, solution))
                || !is_supposed && !later.is_empty() && keeps(later, names, solution)
        }
        _ => false,
    }
}

/// Checks that no step loses a solution, and that a complete argument ends at exactly the solutions.
#[track_caller]
fn check(puzzle: &Puzzle, solutions: &BTreeSet<Digits>) -> Explanation {
    let explanation = puzzle.explain();
    let names = names(puzzle);
    let steps = all_steps(explanation.steps());
    assert!(solutions.iter().all(|one| keeps(explanation.steps(), &names, one)), "{puzzle}\n{explanation}");
    let reached = steps.iter().filter_map(|step| match step.outcome() {
        Outcome::Solution(digits) => digits.iter().map(Candidates::digit).collect::<Option<Digits>>(),
        _ => None,
    });
    let expected: Vec<_> = solutions.iter().filter(|_| explanation.is_complete()).cloned().collect();
    let mut reached: Vec<_> = reached.collect();
    reached.sort();
    assert_eq!(reached, expected, "{puzzle}\n{explanation}");
    assert_eq!(explanation.verdict(), Some([Verdict::None, Verdict::Unique, Verdict::Many][solutions.len().min(2)]));
    for text in steps.iter().map(|step| step.text()) {
        let has_hole = ["  ", " .", " ,", ".."].iter().any(|hole| text.contains(hole));
        assert!(text.ends_with('.') && !has_hole && text.split_whitespace().count() <= 60, "{puzzle}: {text}");
    }
    if verbal_runtime::figure_of(puzzle).rules.base == 10 {
        let tables = steps.iter().filter_map(|step| step.table()).flat_map(|table| table.rows().flatten());
        for text in steps.iter().map(|step| step.text()).chain(tables.map(String::as_str)) {
            assert_eq!(facts::false_equations(text), [""; 0], "{puzzle}: {text}");
        }
    }
    check_facts(puzzle);
    cells::check(puzzle, &steps);
    explanation
}

/// Evaluates the facts that the sentences state, and gives how many.
fn check_facts(puzzle: &Puzzle) -> usize {
    let explanation = puzzle.explainer().__with_facts().explain().unwrap();
    facts::Left::at_the_start(puzzle, &explanation).follow(explanation.steps())
}

proptest! {
    #![proptest_config(random::seeded(200))]

    #[test]
    fn no_step_loses_a_solution(case in random::any_kind()) {
        check(&parse(&case.to_string()), &case.solutions());
    }
}

proptest! {
    #![proptest_config(random::seeded(40))]

    #[test]
    fn nor_does_one_about_a_condition_or_an_objective(case in prop_oneof![random::conditions(), random::objectives()]) {
        check(&parse(&case.to_string()), &case.solutions());
    }
}

#[test]
fn send_more_money_reads_like_the_textbook() {
    let explanation = parse("SEND + MORE = MONEY").explain();
    let steps = all_steps(explanation.steps());
    let fixed = steps.iter().flat_map(|step| match step.outcome() {
        Outcome::Leaves(leaves) => leaves.as_slice(),
        _ => &[],
    });
    let fixed = fixed.filter(|left| matches!(left.name(), Name::Letter(_)));
    let fixed: Vec<_> = fixed.filter_map(|left| Some(format!("{}={}", left.name(), left.digit()?))).collect();
    assert_eq!(fixed[..4], ["M=1", "O=0", "S=9", "R=8"]);
    assert_eq!(steps[0].rule(), Rule::LeadingCarry);
    assert!(steps.len() <= 12 && steps.iter().all(|step| step.cases().is_empty()), "{explanation}");
}

#[test]
fn grades_follow_the_usual_order() {
    let puzzles = ["AD + DI = DID", "SEND + MORE = MONEY", "DONALD + GERALD = ROBERT", "NEVER + LEAVE + ME = ALONE"];
    let difficulties = puzzles.map(|text| parse(text).explain().difficulty());
    assert!(difficulties.is_sorted_by(|a, b| a < b), "{difficulties:?}");
    assert_eq!(difficulties.map(|it| it.grade()), [Grade::Easy, Grade::Easy, Grade::Medium, Grade::Hard]);
    for (text, difficulty) in puzzles.into_iter().zip(difficulties) {
        assert_eq!(parse(text).explainer().difficulty(), Ok(difficulty));
    }
}

#[test]
fn a_given_digit_makes_a_puzzle_easier() {
    let puzzle = parse("DONALD + GERALD = ROBERT");
    assert!(puzzle.explainer().given('d', 5).difficulty().unwrap() < puzzle.explain().difficulty());
    assert!(puzzle.explainer().given('Z', 5).explain().is_err());
}

#[test]
fn grades_read_back() {
    assert!(Grade::ALL.iter().all(|grade| grade.to_string().to_uppercase().parse() == Ok(*grade)));
    assert!("tricky".parse::<Grade>().is_err());
}

#[test]
fn many_solutions_get_what_is_forced_and_what_is_open() {
    let puzzle = parse("SEND + MORE = MONEY [base = 16]");
    let explanation = check(&puzzle, &solutions(&puzzle));
    let open: String = explanation.open().iter().map(|left| left.name().to_string()).collect();
    assert_eq!((explanation.is_complete(), open.as_str()), (false, "ENDY"));
}

#[test]
fn a_best_value_is_proved_where_a_bound_gives_it() {
    for (text, proved) in [
        ("TWO + TWO = FOUR; maximize FOUR", Some("1876")),
        ("TWO + TWO = FOUR; minimize FOUR - TWO", Some("734")),
        ("TWO + TWO = FOUR; maximize FOUR % 7", None),
    ] {
        let puzzle = parse(text);
        let explanation = check(&puzzle, &solutions(&puzzle));
        assert_eq!(explanation.is_complete(), proved.is_some(), "{explanation}");
        assert!(explanation.summary().contains(proved.unwrap_or("cannot show")), "{explanation}");
    }
}

#[test]
fn a_huge_puzzle_still_gets_its_verdict() {
    let explanation =
        parse(&format!("{0} + {0} = {1} [digits = \"12\"]", "A".repeat(3000), "B".repeat(3000))).explain();
    assert_eq!((explanation.verdict(), explanation.is_complete()), (Some(Verdict::Unique), false));
}

#[test]
fn a_width_wraps_the_lines() {
    let explanation = parse("FORTY + TEN + TEN = SIXTY").explain();
    let wrapped = format!("{explanation:60}");
    let plain = explanation.to_string();
    assert!(wrapped.lines().all(|line| line.chars().count() <= 60), "{wrapped}");
    assert!(wrapped.split_whitespace().eq(plain.split_whitespace()));
}
