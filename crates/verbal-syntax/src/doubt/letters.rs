//! Doubts about characters that were read as letters.

use alloc::{format, string::String, vec::Vec};

use verbal_figure::Figure;

use super::rewrite::{Doubt, occurrences};
use crate::chars::{fold_case, is_place};

/// Latin, Greek and Cyrillic letters that look alike.
const LOOKALIKES: [&str; 39] = [
    "AΑА", "BΒВ", "CСϹ", "EΕЕ", "HΗН", "IΙІ", "JЈ", "KΚК", "MΜМ", "NΝ", "OΟО", "PΡР", "QԚ", "SЅ", "TΤТ", "WԜ", "XΧХ",
    "YΥУҮ", "ZΖ", "ΓГ", "ΠП", "ΦФ", "ËЁ", "ÏΪЇ", "aа", "cсϲ", "dԁ", "eе", "hһ", "iі", "jј", "oοо", "pρр", "sѕ", "uυ",
    "vν", "xх", "yу", "κк",
];

/// A box that is the only letter is more likely an unknown digit each time.
pub(super) fn boxes(_: &str, figure: &Figure) -> Option<Doubt> {
    let [sign @ ('▢' | '☐' | '口')] = figure.letters[..] else { return None };
    let message =
        format!("`{sign}` is read as a letter, with the same digit everywhere; an unknown digit is `□` or `?`");
    Doubt::new(message, occurrences(figure, 0).map(|span| (span, "□".into())).collect())
}

/// A small Cyrillic `х` inside a word of capitals is more likely the times sign.
pub(super) fn times(text: &str, figure: &Figure) -> Option<Doubt> {
    if figure.letters.iter().any(|&letter| letter != 'х' && letter.is_lowercase()) {
        return None;
    }
    let number = figure.letters.iter().position(|&letter| letter == 'х')?;
    let is_inside = |span: &core::ops::Range<usize>| {
        text[..span.start].ends_with(is_place) && text[span.end..].starts_with(is_place)
    };
    let edits = occurrences(figure, number).filter(is_inside).map(|span| (span, "×".into()));
    Doubt::new("the small `х` inside a word is read as a letter; write `×` for times", edits.collect())
}

/// Two letters of different scripts that look alike are more likely one.
pub(super) fn lookalikes(_: &str, figure: &Figure) -> Option<Doubt> {
    let letters = &figure.letters;
    if letters.iter().all(char::is_ascii) {
        return None;
    }
    let same = |a: char, b: char| a == b || !figure.rules.case_sensitive && fold_case(a) == fold_case(b);
    let latin = letters.iter().filter(|letter| letter.is_ascii()).count();
    let is_of_main_script = |&number: &usize| letters[number].is_ascii() == (2 * latin > letters.len());
    let (mut merged, mut edits, mut message) = (Vec::new(), Vec::new(), String::new());
    for group in LOOKALIKES {
        let members = group.chars().filter_map(|like| letters.iter().position(|&letter| same(letter, like)));
        let members: Vec<usize> = members.filter(|number| !merged.contains(number)).collect();
        let Some(kept) = members.iter().copied().find(is_of_main_script).or(members.first().copied()) else { continue };
        for &other in members.iter().filter(|&&other| other != kept) {
            if message.is_empty() {
                let [a, b] = [kept, other].map(|number| format!("{} `{}`", script(letters[number]), letters[number]));
                message = format!("{a} and {b} look alike, but are read as two letters");
            }
            merged.push(other);
            let replacement = in_the_case_of(letters[other], letters[kept], figure.rules.case_sensitive);
            edits.extend(occurrences(figure, other).map(|span| (span, replacement.into())));
        }
    }
    Doubt::new(message, edits)
}

/// `letter` in the case of `model`, so that a small `x` does not turn up among capitals.
fn in_the_case_of(model: char, letter: char, case_sensitive: bool) -> char {
    let capital = letter.to_uppercase().next().filter(|_| model.is_uppercase() && !case_sensitive);
    capital.unwrap_or(letter)
}

fn script(letter: char) -> &'static str {
    match letter {
        '\u{370}'..='\u{3FF}' => "Greek",
        '\u{400}'..='\u{52F}' => "Cyrillic",
        _ => "Latin",
    }
}
