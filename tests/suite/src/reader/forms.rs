//! Single forms, and text that must not be misread in silence.

use verbal::{Puzzle, Warning};

use crate::parse;

fn in_a_file(text: &str) -> Vec<String> {
    Puzzle::parse_all(text).map(|puzzle| puzzle.unwrap().to_string()).collect()
}

#[test]
fn each_form_reads_as_the_clean_one() {
    let forms = [
        ("send\nmore\nmoney", "   send\n+  more\n-------\n  money"),
        ("FG\n2Az\nG8z\n[blank = \"z\"]", "   FG\n+ 2A?\n-----\n  G8?\n[blank = \"z\"]"),
        ("A B\nX 6\n---\nB B B", " AB\n× 6\n---\nBBB"),
        ("4 A\n+ 9 8\nCB 3", "  4A\n+ 98\n----\n CB3"),
        ("AB\n+ C\n--\nDE\nx 4\n--\nFG", " AB\n+ C\n---\n DE\n× 4\n---\n FG"),
        ("1A r 3\n----\n6)B7", "B7 = 6 * 1A + 3"),
        ("1A r. 3\n6)B7", "B7 = 6 * 1A + 3"),
        ("1A remainder 3\n6)B7", "B7 = 6 * 1A + 3"),
        ("17A rem3\n6)10B7", "10B7 = 6 * 17A + 3"),
        ("6)B7\n----\n1A…□", "B7 - 6 * 1A = ? < 6"),
        ("?)B7\n----\n1A R 3", "(B7 - 3) / 1A = ? > 3"),
        ("3)1A1(A7", "1A1 / 3 = A7"),
        ("o7 * o = o11; A is odd [blank = \"o\"]", "?7 * ? = ?11; A is odd [blank = \"o\"]"),
        ("#$ + __ = 5# [blank = \"#$_\"]", "?? + ?? = 5? [blank = \"#$_\"]"),
        ("## + ## = ##", "?? + ?? = ??"),
        ("AB + axb = DEF [classes = \"x=1-3\"]", "AB + AXB = DEF [classes = \"x=123\"]"),
        ("ABCDx4 = DCBA [literal = true]", "ABCDx4 = DCBA [literal = true]"),
    ];
    for (typed, clean) in forms {
        let puzzle = parse(typed);
        assert_eq!(parse(clean), puzzle, "{typed}");
        assert_eq!(puzzle.warnings(), [], "{typed}");
    }
}

#[test]
fn a_warning_offers_what_may_have_been_meant() {
    let forms = [
        ("- GREEN + ORANGE = COLORS", "GREEN + ORANGE = COLORS"),
        ("1 2/A × 4 1/5 = B", "(1 + 2 / A) * (4 + 1 / 5) = B"),
        ("☆☆☆ + ☆☆☆ = ☆☆☆", "??? + ??? = ???"),
        ("ooo + oo = ooo", "??? + ?? = ???"),
        ("1*3 + 4*5 = 5*8", "1?3 + 4?5 = 5?8"),
        ("ΟΔΟΣ = οδος", "ΟΔΟΣ = ΟΔΟΣ"),
        ("A!+B!=C", "A! + B != C"),
        ("2|36\n2|AB\n  C", "36 / 2 = AB; AB / 2 = C"),
        ("2│36\n2│AB\n  C", "36 / 2 = AB; AB / 2 = C"),
    ];
    for (typed, offered) in forms {
        assert_eq!(parse(typed).warnings().iter().map(Warning::reading).collect::<Vec<_>>(), [offered]);
    }
    for short in ["1A * A = 9A", "A + A + A = BA", "AB * 6 = BBB", "-A + B = C", "A = BC mod 7", "A + B = C % 7"] {
        assert_eq!(parse(short).warnings(), [], "{short}");
    }
}

#[test]
fn a_refusal_names_the_form_and_only_blames_a_title_that_looks_like_one() {
    let forms = [
        ("6)????\n---\n9) ???\n---\n47", "ladder"),
        ("     B\nA + --- = 10\n     C", "stacked fractions"),
        ("5** × *4 = 3308*", "5?? * ?4 = 3308?"),
        ("2|72\n2|AB\n3|CD\n  E", "ladder"),
        ("SEND\n\nMORE\n\nMONEY\n\nTO\n\nGO\n\nOUT", "empty line"),
        ("A, B and C are different", "`A != B`"),
        ("AB isn't prime", "`is not`"),
        ("3\nSEND\nMORE\nMONEY", "count the words"),
        ("AB\n+ C\n--\nDE\nx 4\n+ A\n--\nFG", "products first"),
        ("SEND + MORE = ?", "`find`"),
        ("5? + ?1 = ?? [blank = \"×\"]", "meaning of its own"),
        ("SEND + MORE", "no `=`"),
    ];
    for (text, cause) in forms {
        let faults: Vec<_> = Puzzle::parse_all(text).map(|puzzle| puzzle.expect_err(text)).collect();
        let [fault] = &faults[..] else { panic!("{text} has {faults:?}") };
        assert!(fault.message().contains(cause) && !fault.message().contains("title"), "{fault}");
    }
    assert!(!"SEND + MORE = ?".parse::<Puzzle>().unwrap_err().message().contains('□'));
    for titled in ["Some sums", "Easy\nSEND\nMORE\nMONEY"] {
        assert!(titled.parse::<Puzzle>().unwrap_err().message().contains("title"));
    }
}

#[test]
fn layouts_with_an_empty_line_after_every_row_stay_apart_in_either_order() {
    let product = "ABCD\n× 4\n----\nDCBA";
    let sum = "TO\n+ GO\n---\nOUT";
    for pair in [[product, sum], [sum, product]] {
        let file = pair.join("\n").replace('\n', "\n\n");
        assert_eq!(in_a_file(&file), pair.map(|text| parse(text).to_string()));
    }
}

#[test]
fn several_layouts_are_one_system_and_print_as_one() {
    let system = parse("AB\n+C\n--\nDE\n\nDE\n+C\n--\nEA");
    assert_eq!(system.count(), parse("AB + C = DE; DE + C = EA").count());
    assert_eq!(in_a_file(&system.to_string()), [system.to_string()]);
}

#[test]
fn a_lone_goal_belongs_to_the_puzzle_above() {
    assert_eq!(in_a_file("A < B\nmaximize A\n\nfind B\nC < D"), ["A < B; maximize A; find B", "C < D"]);
    let continued = "A + B = 3\n\n# next\nmaximize C * D\nwhere C + D = 9";
    assert_eq!(in_a_file(continued), ["A + B = 3", "maximize C * D; C + D = 9"]);
    assert_eq!(in_a_file("A < B\n\nmaximize C\n[base = 5]"), ["A < B", "maximize C [base = 5]"]);
}

#[test]
fn spans_index_the_text_that_was_given() {
    let huge = "A^9999999=B^9999999+C^9999999";
    assert_eq!(huge.parse::<Puzzle>().unwrap_err().span(), 0..huge.len());
    let file = "A < B\n- A < B";
    assert_eq!(Puzzle::parse_all(file).last().unwrap().unwrap().warnings()[0].span(), 6..7);
    assert_eq!(parse("A < B").finding("A + Z").unwrap_err().span(), 4..5);
}
