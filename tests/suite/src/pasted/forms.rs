//! Each way of setting a puzzle out reads as the clean one, with no warning.

use verbal::{ParseErrorKind, Puzzle};

use super::{everywhere, in_a_file};
use crate::parse;

#[track_caller]
fn read_as(clean: &str, forms: &[&str]) {
    for form in forms {
        let puzzle = everywhere(form);
        assert_eq!((puzzle.to_string().as_str(), puzzle.warnings()), (clean, &[][..]), "{form}");
    }
}

#[test]
fn a_line_with_decoration() {
    let forms = [
        "1)TO + GO = OUT",
        "(3) TO + GO = OUT",
        "(II) TO + GO = OUT",
        "C-3. TO + GO = OUT",
        "C-Sp-1.\nTO + GO = OUT",
        "7.\n\nTO + GO = OUT",
        "% TO + GO = OUT",
        "TO + GO ----- = OUT",
        "TO + GO - - - = OUT",
        "TO + GO = ----- OUT",
        "TO + GO _____ OUT",
        "TO + GO = OUT#easy",
        "$TO + GO = OUT$",
        "\\[\n\\text{TO} + \\mbox{GO} = \\mathrm{O}\\mathrm{UT}\n\\]",
    ];
    read_as("TO + GO = OUT", &forms);
}

#[test]
fn what_only_looks_like_decoration_is_kept() {
    for text in ["(3) - A = B", "(I) * A = B", "A = ----B", "A - --B = C", "(I) is odd", "AND - A = BC", "AND is odd"] {
        read_as(text, &[text]);
    }
    read_as("(2) * AB = CD", &["(2) x AB = CD"]);
    read_as(" 1?\n+ A\n---\n 2?", &["1.\n+A\n--\n2."]);
    read_as(" AB\n+ C\n---\n???", &["AB\n+C\n--\n..."]);
}

#[test]
fn latex_arithmetic() {
    read_as("(A / BC) * 2 = D / E", &["\\frac{A}{BC} \\times 2 = D \\div E"]);
    read_as("((A + B) / C) * D ^ 2 = E ^ (F - 1)", &["$\\frac{A + B}{C} \\cdot D^{2} = E^{F - 1}$"]);
    read_as("cbrt(ABC) = D [base = 8]", &["$\\sqrt[3]{ABC} = D$ [base = 8]"]);
    read_as("A + B = C; A < 2", &["\\begin{align} A + B &= C \\\\ A &\\lt 2 \\end{align}"]);
}

#[test]
fn a_sum_in_columns() {
    let forms = [
        " TO\n+GO\nOUT",
        " TO\n+GO\n=OUT",
        "TO +\nGO\nOUT",
        "TO +\nGO =\nOUT",
        "TO\n+\nGO\n=\nOUT",
        "TO\nGO\n--- +\nOUT",
        "TO\n+GO\nOUT\n---",
        "TO\n+GO\n...\nOUT",
        "TO\n+GO\n---\nOUT\n...",
        "2)\nTO\n+GO\n---\nOUT",
        "2.\nTO\n+GO\n---\nOUT",
        "2)  TO\n  + GO\n  ----\n   OUT",
        "___T O\n_+ G O\n_-----\n_O U T",
        "//  TO\n// +GO\n// ---\n// OUT",
        "T O\n\n+ G O\n\n-----\n\nO U T\n",
        "TO\n+GO\n\n---\nOUT",
        "TO\n+GO\n---\n\nOUT",
        "\\begin{array}{ccc}&T&O\\\\+&G&O\\\\\\hline O&U&T\\end{array}",
        "$$\n\\begin{array}{r}\nTO \\\\\n+\\ GO \\\\[2pt]\n\\hline\nOUT\n\\end{array}\n$$",
    ];
    read_as("  TO\n+ GO\n----\n OUT", &forms);
    read_as("  TO\n+ GO\n----\n OU1", &["TO\n+GO\n---\n= OU1"]);
    read_as(" OUT\n- GO\n----\n  TO", &["OUT -\nGO\n---\nTO", "OUT\nGO\n--- -\nTO"]);
}

#[test]
fn a_product_in_columns() {
    let forms = [
        "ABCD x\n4\n--\nDCBA",
        "A B C D X\n      4\n--\nD C B A",
        "ABCD\n4\n-- *\nDCBA",
        "ABCD\nx4\n--\nDCBA",
        "ABCD\nх 4\nDCBA",
    ];
    read_as("ABCD\n×  4\n----\nDCBA", &forms);
}

#[test]
fn long_multiplication() {
    let forms = [
        " ABC\n  DE\n----\n FEC\nDEC\n----\nHGBC",
        "ABC\nx DE\nFEC\nDEC\nHGBC",
        " ABC\n× DE\n----\n FEC\nDEC\n--- -\nHGBC",
        " ABC\n× DE\n----\n FEC\nDEC0\n----\nHGBC",
        "\\begin{matrix}&A&B&C\\\\&\\times&D&E\\\\\\hline&F&E&C\\\\D&E&C\\\\\\hline H&G&B&C\\end{matrix}",
    ];
    read_as(" ABC\n× DE\n----\n FEC\nDEC\n----\nHGBC", &forms);
    read_as("  ??\n× ??\n----\n  ??\n ??\n----\n ???", &[" **\n **\n---\n **\n**\n---\n***"]);
    read_as("   AB\n× CDE\n-----\n   ??\n ??\n-----\n ????", &["  AB\n×CDE\n----\n  ??\n 00\n??\n----\n????"]);
    let tens_first = " ABC\n× DE\n----\nDEC\n FEC\n----\nHGBC";
    read_as(
        tens_first,
        &[
            tens_first,
            "\\begin{array}{r}ABC\\\\\\times DE\\\\\\hline DEC\\phantom{0}\\\\FEC\\\\\\hline HGBC\\end{array}",
        ],
    );
    assert_eq!(parse(tens_first).count(), 1);
}

#[test]
fn long_division() {
    let forms = [
        "KM\nAKA|DADDY\nDYNA\nARMY\nARKA\nRA",
        "       KM\n    ┌─────\nAKA │DADDY\n-DYNA\nARMY\n-ARKA\nRA",
        "       KM\n   +-----\nAKA|DADDY\nDYNA\nARMY\nARKA\nRA",
        "AKA)DADDY(KM\nDYNA\n----\nARMY\nARKA\n----\nRA",
        "DADDY | AKA\nDYNA  |----\n----  | KM\n ARMY\n ARKA\n   RA",
        "DADDY |_AKA_\nDYNA    KM\n ARMY\n ARKA\n   RA",
    ];
    read_as("       KM\n    -----\nAKA)DADDY\n    DYNA\n    ----\n     ARMY\n     ARKA\n     ----\n       RA", &forms);
}

#[test]
fn a_grid_with_labels() {
    let forms = [
        "(I)   AB x C = CD\n       -   +    :\n(II)   E : B =  F\n       =   =    =\n(III)  F + G =  H\n(IV) (V) (VI)",
        "A B*C=C D\n\n- + /\n\nE/B=F\n\n-----\n\nF+G=H",
    ];
    read_as("AB × C = CD\n -   +    ÷\n E ÷ B =  F\n-----------\n F + G =  H", &forms);
}

#[test]
fn conditions_beside_a_figure() {
    read_as("  TO\n+ GO\n----\n OUT\n; T = 2\n[base = 9]", &["TO\n+GO\nOUT\n[base = 9]\nwhere T = 2"]);
    read_as("  TO\n+ GO\n----\n OU□\n; T = 2", &["TO\n+GO\nOU□\n; T = 2"]);
    read_as("AB / C = D; - AB = E; D > 2", &["AB / C = D;\n- AB = E\n; D > 2", "AB / C = D; - AB = E, D > 2"]);
    read_as("D > 2; A'BC gives root DE; - A = BC; - BC = F; find E", &["D > 2; √ABC=DE-A=BC-BC=F; find E"]);
}

#[test]
fn lines_are_a_system_where_one_puzzle_is_expected() {
    assert_eq!(parse("1) A + B = C;\n2) A < B\n\n[base = 5]").to_string(), "A + B = C; A < B [base = 5]");
    assert_eq!(parse("T = 2\nTO\n+GO\nOUT").to_string(), "  TO\n+ GO\n----\n OUT\n; T = 2");
}

#[test]
fn shapes_are_letters() {
    read_as("★♞ + ♡ = ☆⬟", &["★♞+♡=☆⬟"]);
}

#[test]
fn what_cannot_be_read_gets_one_message() {
    use ParseErrorKind::{Ambiguous, Syntax};
    let faults = [
        ("TO\nGO", Syntax, "operator", 1),
        ("TO\nGO\n---\nOUT", Ambiguous, "no operator", 2),
        ("TO\n+GO\n---\nOUT?", Ambiguous, "punctuation", 4),
        ("TO\n+GO\n--- ×\nOUT", Syntax, "does not agree", 3),
        ("; A = B", Syntax, "none above", 1),
        ("A+B=C\n+ + +\nD+E=F\nG+H=I", Syntax, "rule line", 4),
        ("AB'CD gives root E; - F = G", Syntax, "groups", 1),
        ("A'B'CD gives root EF; - F = G", Syntax, "marks", 1),
        ("\\begin{array}{r}\nTO\\\\\n+\\foo GO\\\\\nOUT\\end{array}", Syntax, "`\\foo`", 3),
        ("\\begin{array}{r}\nTO\\\\\n+GO on\\\\\nOUT\\end{array}", Syntax, "one word", 3),
        ("2\\frac{A}{B} = C", Syntax, "operator is missing", 1),
        ("Send + More = Money WHERE", Syntax, "`Money` and `WHERE`", 1),
    ];
    for (text, kind, cause, line) in faults {
        let error = text.parse::<Puzzle>().expect_err(text);
        assert_eq!((error.kind(), error.message().contains(cause), error.line()), (kind, true, line), "{error}");
        assert!(matches!(&in_a_file(text)[..], [Err(same)] if *same == error), "{text}");
    }
}

#[test]
fn a_title_above_an_empty_line_is_never_a_row() {
    let text = "GO\n\n TO\n+GO\n---\nOUT";
    assert_eq!(text.parse::<Puzzle>().unwrap_err().kind(), ParseErrorKind::Ambiguous);
    assert!(matches!(in_a_file(text)[..], [Err(_), Ok(_)]));
}
