//! The reader against the oracle's writer, and against text that nobody would write.

mod forms;
mod properties;
mod slips;

#[test]
fn every_style_comes_back_as_it_was_meant() {
    (0..400).for_each(properties::written_puzzles_come_back);
}

#[test]
fn any_text_has_true_spans_and_prints_as_text_that_needs_no_guess() {
    (0..8000).for_each(|seed| properties::holds_for_any_text(&slips::slipped(seed)));
}

#[test]
fn lines_that_hold_only_a_label_or_a_margin_are_no_layout() {
    for above in ["", "S--\nCp\n\n", "AB\n+C\n--\nDE\n\n"] {
        for empty in ["1.", "1.\n\n2.", "%\n%", "//\n\n//"] {
            properties::holds_for_any_text(&[above, empty].concat());
        }
    }
    assert!("S--\nCp\n\n1.".parse::<verbal::Puzzle>().is_err());
}
