//! What particular explanations say, and how briefly.

use std::time::Instant;

use verbal::SearchErrorKind;
use verbal::explain::{Explanation, Outcome, Rule};

use super::{all_steps, check, check_facts, solutions};
use crate::parse;

#[track_caller]
fn explained(text: &str) -> Explanation {
    let puzzle = parse(text);
    let explanation = check(&puzzle, &solutions(&puzzle));
    assert!(explanation.is_complete(), "{text}\n{explanation}");
    explanation
}

#[test]
fn a_letter_that_stands_on_both_sides_is_not_miscounted() {
    for text in ["A + A + A = BA", "BANES + IBEXES = SNIDER", "CROSS + ROADS = DANGER", "MU * MU = NU; + MU = TAU"] {
        explained(text);
        assert!(check_facts(&parse(text)) >= 5, "{text}");
    }
}

#[test]
fn a_complete_argument_reaches_its_solution_and_has_a_score() {
    for text in ["?6 * 2B4 = 2?4; + 19? + 1?2 = ?A???", "EAG * IDA = GGBI; + EFAB + CEFC = EFCCCI"] {
        let explanation = explained(text);
        assert!(explanation.difficulty().score() > 0 && explanation.steps().len() > 1, "{explanation}");
    }
}

#[test]
fn a_relation_is_stated_and_then_used() {
    let text = explained("SEND + MORE = MONEY").to_string();
    assert!(text.contains("Note N = E + 1.") && text.matches("N = E + 1").count() > 1, "{text}");
}

#[test]
fn a_table_has_a_row_for_each_case_with_the_digits_of_its_steps() {
    let explanation = explained("CROSS + ROADS = DANGER");
    let split = explanation.steps().iter().find(|step| step.rule() == Rule::Cases).unwrap();
    let table = split.table().unwrap();
    assert_eq!(table.headings()[..3], ["S", "R\ncolumn 1", "E\ncolumn 2"]);
    assert_eq!(table.rows().len(), split.cases().len());
    for (row, case) in table.rows().zip(split.cases()) {
        if let Some(s) = case.suppose().digit() {
            assert!(row[0] == s.to_string() && row[1].starts_with(&(2 * s % 10).to_string()), "{row:?}");
        }
        assert_eq!(case.lead().is_some(), row.last().unwrap() == "See below.");
    }
}

#[test]
fn an_unknown_digit_is_named_by_its_place() {
    let text = explained("?7 * ? = ?11").to_string();
    assert!(text.contains("the 2nd number is 3") && !text.contains("?2"), "{text}");
}

#[test]
fn letters_are_capitals_in_running_text() {
    let text = explained("to + go = out").to_string();
    assert!(text.contains("O = 1") && !text.contains("o = 1"), "{text}");
}

#[test]
fn a_worked_figure_ends_on_its_main_equation() {
    let explanation = explained("ABC * DE = FEC; + DEC = HGBC");
    assert_eq!(explanation.steps().last().unwrap().text(), "Solved: 125 × 37 = 4625.");
}

#[test]
fn the_total_of_the_digits_shows_that_there_is_no_solution() {
    for (text, rule) in [("A+B+C+D+E+F+G+H+I+J = 44", Rule::Size), ("AB + CD + EF + GH + IJ = 200", Rule::Nines)] {
        let explanation = explained(text);
        assert!(
            explanation.steps().len() <= 2 && explanation.steps().last().unwrap().cases().is_empty(),
            "{explanation}"
        );
        assert_eq!(explanation.steps().last().unwrap().rule(), rule, "{explanation}");
    }
    // At the edge of both bounds, there are solutions.
    assert_eq!(parse("A+B+C+D+E+F+G+H+I+J = 45").explain().verdict(), Some(verbal::Verdict::Many));
    assert_eq!(parse("ABC + 99 = CBA").explain().verdict(), Some(verbal::Verdict::Many));
}

#[test]
fn several_solutions_come_last() {
    for text in ["TWO + TWO = FOUR", "ODD + ODD = EVEN", "AB + BA = CDC"] {
        let explanation = explained(text);
        assert!(
            matches!(all_steps(explanation.steps()).last().unwrap().outcome(), Outcome::Solution(_)),
            "{explanation}"
        );
    }
}

#[test]
fn a_grade_counts_the_work_inside_a_step() {
    let [sum, square] = ["SEND + MORE = MONEY", "TWO * TWO = THREE"].map(|text| explained(text).difficulty());
    assert!(sum < square, "{sum:?} {square:?}");
}

#[test]
fn a_deadline_is_an_error_and_never_a_short_argument() {
    let puzzle = parse("SEND + MORE = MONEY");
    let late = puzzle.explainer().deadline(Instant::now());
    let kinds =
        [late.explain().err(), late.hint().err(), late.difficulty().err()].map(|error| error.map(|it| it.kind()));
    assert_eq!(kinds, [Some(SearchErrorKind::Deadline); 3]);
}
