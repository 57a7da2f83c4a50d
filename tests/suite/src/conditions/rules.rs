//! The rules `classes`, `distinct_unknowns`, `key` and `decode`.

use verbal::evolve::Evolution;
use verbal::{ParseErrorKind, Puzzle};

use crate::parse;

#[test]
fn each_occurrence_of_a_class_is_an_unknown_digit() {
    let puzzle = parse("Oe + O = E? + A [classes = \"o = 1 3, E=0-2 4\"]");
    assert_eq!(puzzle.to_string(), "Oe + O = E? + A [classes = \"o=13 E=0124\"]");
    assert_eq!((puzzle.unknown_count(), puzzle.letters().collect::<String>().as_str()), (5, "A"));
    assert_eq!(parse("OO > 0 [classes = \"O=013\"]").count(), 6);
}

#[test]
fn nine_boxes_take_nine_digits() {
    let boxes = Puzzle::builder().digits("1-9").distinct_unknowns(true).parse("??? + ??? = ???").unwrap();
    assert_eq!(boxes.count(), 336);
    assert_eq!(Evolution::new(&boxes).runs(5).run().unwrap().failures(), 0);
}

#[test]
fn a_key_lists_the_letters_by_digit() {
    let key =
        |order, text| Puzzle::builder().key(order).parse(text).unwrap().solve().unwrap().key().unwrap().to_string();
    let keys = ["0-9", "9-0", "1-0", "0-1"].map(|order| key(order, "SEND + MORE = MONEY"));
    assert_eq!(keys, ["OMY__ENDRS", "SRDNE__YMO", "MY__ENDRSO", "OSRDNE__YM"]);
    assert_eq!(key("1-0", "A = '11'; B = 0 [base = 12]"), "__________AB");
}

#[test]
fn digits_are_decoded_with_their_punctuation() {
    let solution = parse("SEND + MORE = MONEY [decode = \"9015, 1085 34!\"]").solve().unwrap();
    assert_eq!(solution.decoded().unwrap().to_string(), "SOME, MORE __!");
    assert!(solution.key().is_none());
}

#[test]
fn a_senseless_value_is_refused() {
    let rules =
        ["key = 1-9", "decode = \"\"", "decode = \"1A\"", "classes = O", "classes = \"OE=1\"", "classes = \"O=A\""];
    for rule in rules.into_iter().chain(["classes = \"O=1 O=2\"", "classes = \"1=1\"", "worked = 1"]) {
        assert_eq!(format!("A = 1 [{rule}]").parse::<Puzzle>().expect_err(rule).kind(), ParseErrorKind::Rule);
    }
}
