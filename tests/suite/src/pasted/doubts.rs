//! Text that was probably meant as another puzzle.

use super::{everywhere, in_a_file};
use crate::parse;

const PADDED: &str = " ABC\n× DE\n----\n FEC\nDECZ\n----\nHGBC";

#[test]
fn the_likelier_reading_is_taken_where_the_lengths_rule_the_other_out() {
    let forms = [
        ("DADDY/AKA=KM-DYNA=ARMY-ARKA=RA", "DADDY / AKA = KM; - DYNA = ARMY; - ARKA = RA"),
        ("ABC*DEF=GHI+GHA+GHB=ABCDE", "ABC * DEF = GHI; + GHA + GHB = ABCDE"),
        ("sqrt(ABC)=DE-FGH=IJ-A=B", "A'BC gives root DE; - FGH = IJ; - A = B"),
        ("ТОРГхГ=ГРОТ", "ТОРГ * Г = ГРОТ"),
        ("AB + CD = 1##", "AB + CD = 1??"),
        ("A# + #3 = 61  # easy", "A? + ?3 = 61"),
        ("  #A\n+ 2#\n----\n  61", "  ?A\n+ 2?\n----\n  61"),
        ("  AB\n× CD\n----\n  EF\nGHIZ\n----\n GHF", "  AB\n× CD\n----\n  EF\nGHI\n----\n GHF\n; Z = 0"),
        ("ABCDE + FGHIJ = АJJJJ", "ABCDE + FGHIJ = AJJJJ"),
        ("AB*CD=EF+GH=IJA [worked = true]", "AB * CD = EF; + GH = IJA [worked = true]"),
    ];
    for (typed, taken) in forms {
        let puzzle = everywhere(typed);
        assert_eq!((puzzle.to_string().as_str(), puzzle.warnings()), (taken, &[][..]));
    }
}

#[test]
fn otherwise_a_warning_offers_it() {
    let forms = [
        ("AB*CD=EF+GH=IJA", "AB*CD=EF+GH=IJA", "AB * CD = EF; + GH = IJA"),
        (PADDED, "Z", " ABC\n× DE\n----\n FEC\nDEC\n----\nHGBC\n; Z = 0"),
        ("ABC\n× DE\n---\nFEC\nDEC0\n---\nHGBC", "0", " ABC\n× DE\n----\n FEC\nDEC\n----\nHGBC"),
        ("5▢▢ - 178 = 364", "▢", "5?? - 178 = 364"),
        ("$☐ + ☐ = 1☐$ [base = 8]", "☐", "? + ? = 1? [base = 8]"),
        ("АхБ = ВГ + ДЕ - ЖЗ", "х", "А * Б = ВГ + ДЕ - ЖЗ"),
        ("МУХА + MУХА = СЛОН", "M", "МУХА + МУХА = СЛОН"),
        ("πο + πO = ετο", "O", "πο + πο = ετο"),
        ("TO!=KNOW*TITANS", "!", "TO! = KNOW * TITANS"),
        ("A!+B!+C!=ABC", "!", "A! + B! + C != ABC"),
        ("H x C = G#", "#", "H * C = G□"),
    ];
    for (typed, in_doubt, likelier) in forms {
        let puzzle = everywhere(typed);
        let [warning] = puzzle.warnings() else { panic!("{typed} has {:?}", puzzle.warnings()) };
        assert_eq!((&typed[warning.span()], warning.reading().to_uppercase()), (in_doubt, likelier.to_uppercase()));
        assert_eq!(everywhere(warning.reading()).warnings(), []);
    }
    assert_eq!((parse(PADDED).count(), parse(parse(PADDED).warnings()[0].reading()).count()), (0, 1));
}

#[test]
fn there_is_no_doubt_without_its_cause() {
    let plain = [
        "A * B = C + D = E",
        "AB * CD = EF + GH + IJ = ABC",
        "A != B",
        "A!=B; B < 3",
        "▢ + A = 10",
        "муха + муха = слон",
        "Αb + aΒ = CC [case_sensitive = true]",
        "TO + GO = OUT # 1",
        "  ??\n × ??\n-----\n ????\n????\n-----\n?????",
        "  MU\n× MU\n----\n  NU\n  MU\n----\n TAU",
    ];
    for text in plain {
        assert_eq!(everywhere(text).warnings(), [], "{text}");
    }
}

#[test]
fn lines_of_a_file_may_have_been_meant_as_one_puzzle() {
    let files = [
        ("A + B = C;\nB + D = E; # then\nA < B\nB < A", vec![Some("A + B = C; B + D = E; A < B"), None, None, None]),
        ("TO\n+GO\nOUT\nT = 2\nO = 1", vec![Some("  TO\n+ GO\n----\n OUT\n; T = 2; O = 1"), None, None]),
        ("A + B = C\nmaximize C [base = 8]", vec![Some("A + B = C; maximize C [base = 8]"), None]),
        ("A + B = C;\n\nA < B", vec![None, None]),
        ("TO\n+GO\nOUT\nT + O = G", vec![None, None]),
    ];
    for (file, expected) in files {
        let puzzles: Vec<_> = in_a_file(file).into_iter().map(Result::unwrap).collect();
        let readings: Vec<_> =
            puzzles.iter().map(|puzzle| puzzle.warnings().first().map(verbal::Warning::reading)).collect();
        assert_eq!(readings, expected, "{file}");
    }
}
