//! The worksheet's HTML.

use verbal::sheet::Sheet;
use verbal::{Puzzle, Verdict};

const MONEY: &str = "SEND + MORE = MONEY";

/// The pages to hand out, and the answer key.
fn print(mut sheet: Sheet, puzzles: &[&str]) -> (String, String) {
    for puzzle in puzzles {
        sheet.add(&puzzle.parse().unwrap()).unwrap();
    }
    let html = sheet.to_string();
    let (pages, key) = html.split_once("<body>").unwrap().1.split_once("Answer key").unwrap();
    (pages.into(), key.into())
}

/// What is left without tags and white space.
fn text(html: &str) -> String {
    html.split('<').flat_map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text).split_whitespace()).collect()
}

#[test]
fn the_pages_give_nothing_away_and_the_key_has_the_answers() {
    let (pages, key) = print(Sheet::new(), &[MONEY, "TO + GO = OUT"]);
    assert!(text(&pages).ends_with("1.SEND+MOREMONEY+DEMNORSY2.TO+GOOUT+GOTU"), "{}", text(&pages));
    assert!(text(&key).contains("1.9567+108510652D=7E=5M=1N=6O=0R=8S=9Y=22.21+81102"), "{}", text(&key));
}

#[test]
fn accents_and_case_do_not_upset_the_alphabet() {
    assert!(text(&print(Sheet::new(), &["zÉ + aÉ = ÉBz"]).0).ends_with("ABÉZ"));
}

#[test]
fn what_a_user_typed_stays_text() {
    let (pages, key) = print(Sheet::new().title("<b>Tom & Jo</b>").explain(true), &["A<B;B<2"]);
    assert!(!pages.contains("<b>Tom") && !key.contains("<b>Tom") && !pages.contains("A < B"));
    assert!(pages.contains("&#60;b&#62;Tom &#38; Jo") && pages.contains("A &#60; B"), "{pages}");
}

#[test]
fn the_revealed_letter_is_one_that_leaves_the_least_to_do() {
    let puzzle: Puzzle = "DONALD + GERALD = ROBERT".parse().unwrap();
    let left = |(letter, digit)| puzzle.explainer().given(letter, digit).difficulty().unwrap();
    let shown = |count: usize| {
        let pages = print(Sheet::new().reveal(count), &[puzzle.text()]).0;
        let is_shown = |(letter, digit): &(char, u8)| pages.contains(&format!("<b>{letter}</b><i>{digit}</i>"));
        puzzle.solve().unwrap().iter().filter(is_shown).collect::<Vec<_>>()
    };
    assert_eq!([0, 1, 3, 99].map(|count| shown(count).len()), [0, 1, 3, 8]);
    assert_eq!(Some(left(shown(1)[0])), puzzle.solve().unwrap().iter().map(left).min());
}

#[test]
fn the_steps_are_in_the_key_only_when_asked_for() {
    let summary = MONEY.parse::<Puzzle>().unwrap().explain().summary().to_owned();
    let (pages, key) = print(Sheet::new().explain(true), &[MONEY]);
    assert!(key.contains(&summary) && !pages.contains(&summary) && !print(Sheet::new(), &[MONEY]).1.contains(&summary));
}

#[test]
fn cases_in_the_key_are_a_table() {
    let (_, key) = print(Sheet::new().explain(true), &["CROSS + ROADS = DANGER"]);
    assert!(key.contains("<table class=\"tries\"") && key.contains("R\ncolumn 1</th>"), "{key}");
}

#[test]
fn rules_are_put_in_words_and_a_message_stays_secret() {
    let (pages, key) =
        print(Sheet::new(), &["FARES = FEE * FEE [base = 6]", "SEND + MORE = MONEY [decode = \"8095\"]"]);
    assert!(pages.contains("Work in base 6") && text(&pages).ends_with("8095"));
    assert!(key.contains("ROSE") && !text(&pages).contains("ROSE"));
}

#[test]
fn a_puzzle_without_a_single_solution_is_refused() {
    let mut sheet = Sheet::new();
    let verdicts = ["A + A = BCD", "A + B = C"].map(|text| sheet.add(&text.parse().unwrap()).unwrap_err().verdict());
    assert_eq!(verdicts, [Verdict::None, Verdict::Many]);
    assert_eq!(sheet.to_string(), Sheet::new().to_string());
}

#[test]
fn letters_are_capitals_unless_two_would_look_alike() {
    let (pages, key) = print(Sheet::new(), &["send + more = money [decode = \"8095\"]"]);
    assert!(text(&pages).contains("SEND+MOREMONEY") && key.contains("ROSE"));
    assert!(text(&print(Sheet::new(), &["to + To = oUt [case_sensitive = true]"]).0).contains("to+TooUt"));
}

#[test]
fn revealing_never_gives_a_whole_answer_away() {
    for (puzzle, answer) in [(MONEY, "MONEY"), ("TO + GO = OUT", "OUT"), ("SEND + MORE = MONEY [decode = 15]", "ME")] {
        let pages = print(Sheet::new().reveal(99), &[puzzle]).0;
        let is_hidden = |letter: &char| pages.contains(&format!("<b>{letter}</b><i></i>"));
        assert!(answer.chars().any(|letter| is_hidden(&letter)), "{puzzle}");
        assert_eq!(('A'..='Z').filter(is_hidden).count(), 2, "{puzzle}");
    }
}

#[test]
fn the_key_numbers_the_columns_and_marks_what_was_revealed() {
    let (_, key) = print(Sheet::new().explain(true).reveal(1), &[MONEY]);
    assert!(text(&key).contains("1.54321SEND+MOREMONEY"), "{}", text(&key));
    assert_eq!(key.matches("<bdo dir=\"ltr\" class=\"revealed\">").count(), 1);
    assert!(!print(Sheet::new(), &[MONEY]).1.contains("revealed"));
}

#[test]
fn steps_in_a_script_that_runs_from_the_right_keep_their_order() {
    let mut sheet = Sheet::new().explain(true);
    sheet.add(&"אב + גב = בדא".parse().unwrap()).unwrap();
    let html = sheet.answers();
    assert!(html.contains("2 + ג = ד + 10"), "{html}");
    assert!(html.lines().any(|line| line.starts_with(".step,") && line.contains("bidi-override")));
}

#[test]
fn blanks_are_filled_in_where_they_stand() {
    let (pages, _) = print(Sheet::new(), &["?7 + 2? = 63"]);
    assert!(text(&pages).ends_with("1.7+263") && pages.contains("in each box") && !pages.contains('?'), "{pages}");
}

#[test]
fn own_instructions_replace_the_english() {
    let sheet = Sheet::new().title("Énigmes").instructions("Trouve <les> chiffres.");
    let (pages, _) = print(sheet, &["TO + GO = OUT [decode = 21]"]);
    assert_eq!(text(&pages), "Énigmes✎Trouve&#60;les&#62;chiffres.1.TO+GOOUT+GOTU21");
}

#[test]
fn the_questions_and_the_answers_can_be_had_apart() {
    let mut sheet = Sheet::new().explain(true);
    sheet.add(&MONEY.parse().unwrap()).unwrap();
    let body = |html: String| text(html.split_once("<body>").unwrap().1);
    assert!(!body(sheet.questions()).contains("9567") && body(sheet.answers()).starts_with("Answerkey"));
    assert_eq!(body(sheet.questions()) + &body(sheet.answers()), body(sheet.to_string()));
}
