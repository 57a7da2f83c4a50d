//! Drawings and filled-in texts, where the way that a puzzle was read must not show.

use verbal::{Cell, Drawing, Puzzle, Strategy};

use crate::parse;

fn all_of(drawing: Drawing<'_>) -> (String, Vec<Vec<Cell>>, Vec<Vec<Cell>>) {
    (drawing.to_string(), drawing.rows().map(Vec::from_iter).collect(), drawing.lines().map(Vec::from_iter).collect())
}

/// A parsed plain sum is drawn from its text, and one that is planned again from its figure.
#[test]
fn a_plain_sum_is_drawn_as_its_figure_is() {
    let repeated = |terms: usize, word: &str, result: &str| format!("{} = {result}", vec![word; terms].join(" + "));
    let mut texts = ["SEND + MORE = MONEY", "ABCDE + F = GHIJJ", "f+Abcde=ghijj", "A + B = C", "or + is = and"]
        .map(String::from)
        .to_vec();
    // These are on each side of the most rows that are stacked, and of the buffer that text is filled in through.
    texts.extend([19, 20, 21, 22, 63, 64, 65].map(|terms| repeated(terms, "A", "BCD")));
    let mut solved = 0;
    for (text, base) in texts.iter().flat_map(|text| [(text, 10), (text, 12)]) {
        let plain = Puzzle::builder().base(base).parse(text).unwrap();
        let whole = plain.with_strategy(Strategy::Generic).unwrap();
        assert_eq!(all_of(plain.drawing()), all_of(whole.drawing()), "{text}");
        let Some(solution) = plain.solve() else { continue };
        let search = solution.iter().fold(whole.search(), |search, (letter, digit)| search.given(letter, digit));
        let same = search.solve().unwrap().unwrap();
        assert_eq!(format!("{solution:*^300}"), format!("{same:*^300}"));
        assert_eq!(all_of(solution.drawing()), all_of(same.drawing()), "{text}");
        solved += 1;
    }
    assert!(solved > texts.len(), "{solved}");
}

#[test]
fn a_long_text_is_filled_in_whole() {
    for terms in 60..70 {
        let solution = parse(&format!("{} = {terms}", vec!["祥"; terms].join(" + "))).solve().unwrap();
        assert_eq!(solution.to_string(), format!("{} = {terms}", vec!["1"; terms].join(" + ")));
    }
}

#[test]
fn a_keyword_keeps_its_letters() {
    assert_eq!(parse("o + r = 1; o > r or o = 5").solve().unwrap().to_string(), "1 + 0 = 1; 1 > 0 or 1 = 5");
}

#[test]
fn every_wide_letter_widens_the_cells() {
    for wide in ['祥', '🐙', '♈', '⛪'] {
        assert_eq!(
            parse(&format!("{wide} + A = B")).drawing().to_string(),
            format!("    {wide}\n＋  Ａ\n------\n    Ｂ")
        );
    }
    assert_eq!(parse("★ + A = B").drawing().to_string(), "  ★\n+ A\n---\n  B");
}
