//! Sentences that are easy to get wrong, each in a puzzle that calls for it.

use verbal::explain::Strength;

use super::{check, solutions};
use crate::parse;

#[track_caller]
fn says(text: &str, sentence: &str) {
    let puzzle = parse(text);
    let explanation = check(&puzzle, &solutions(&puzzle)).to_string();
    let on_one_line = explanation.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(on_one_line.contains(sentence), "{explanation}");
}

#[test]
fn a_number_is_not_taken_for_one_of_its_digits() {
    says("2??? / ?2 = 5?; - ?60 = 211; - 20? = ?", "is brought down as 1, so the dividend is 2811.");
}

#[test]
fn two_columns_whose_letters_cancel_are_both_shown() {
    says("AB + BA = 100", "B + A = 10 and A + B = 9 cannot both hold.");
}

#[test]
fn one_digit_is_not_too_short() {
    says("A * B = C", "With A = 0, 0 × B ≤ 0 × 9 = 0, while C ≥ 1.");
}

#[test]
fn bounds_on_a_factor_end_in_a_stated_contradiction() {
    let text = "??? * ?? = 12?0; + 18?5 = ???8?";
    says(text, "at least 308. It cannot be both.");
    says(text, "at least 1805, but 4 × 410 = 1640.");
    says(text, "at most 1895, but 5 × 410 = 2050.");
}

#[test]
fn the_second_half_of_a_long_step_uses_the_first() {
    says("ABC / DE = F; - GH = I", "So E = 8. 6. The whole division: 48 × 2 + I = 10C.");
}

#[test]
fn a_digit_past_nine_is_not_written_as_a_letter() {
    says("A + A = B [base = 12]", "Solved: A = 5 and B = 10.");
}

#[test]
fn casting_out_nines_gives_both_totals() {
    says("AB + AB + CD + CD + EF + EF + GH + GH + IJ + IJ = 400", "total 90 on one side and 4 on the other.");
}

#[test]
fn a_conclusion_is_said_once() {
    says("AB - BA = C; maximize AB", "give C = 9.");
}

#[test]
fn a_letter_is_compared_with_its_target() {
    says("A + B = C; maximize C", "With C = 8, 8 is less than 9;");
}

#[test]
fn a_hint_of_several_steps_points_first_at_what_to_notice() {
    let puzzle = parse("SEND + MORE = MONEY");
    let hint = puzzle.explainer().given('M', 1).given('O', 0).given('S', 9).given('R', 8).hint().unwrap();
    assert_eq!(hint.text(Strength::Look), "Look at column 3, and then at columns 1 and 2.");
    assert!(hint.text(Strength::Notice).contains("Column 3:"), "{hint:?}");
}
