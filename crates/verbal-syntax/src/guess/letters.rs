//! Guesses about characters that were read as letters.

use alloc::{format, string::String, vec, vec::Vec};

use verbal_figure::{Figure, Place};

use super::data::{Guess, Odds, occurrences};
use crate::chars::{fold_case, is_place};

/// Latin, Greek and Cyrillic letters that look alike.
const LOOKALIKES: [&str; 39] = [
    "AΑА", "BΒВ", "CСϹ", "EΕЕ", "HΗН", "IΙІ", "JЈ", "KΚК", "MΜМ", "NΝ", "OΟО", "PΡР", "QԚ", "SЅ", "TΤТ", "WԜ", "XΧХ",
    "YΥУҮ", "ZΖ", "ΓГ", "ΠП", "ΦФ", "ËЁ", "ÏΪЇ", "aа", "cсϲ", "dԁ", "eе", "hһ", "iі", "jј", "oοо", "pρр", "sѕ", "uυ",
    "vν", "xх", "yу", "κк",
];

/// A letter that is in most places, or a box that is the only letter, is more likely an unknown digit each time.
pub(super) fn blanks(_: &str, figure: &Figure) -> Option<Guess> {
    let number = if matches!(figure.letters[..], ['▢' | '☐' | '口']) { 0 } else { in_most_places(figure)? };
    let sign = figure.letters[number];
    let message = format!(
        "`{sign}` is read as a letter, with the same digit everywhere; an unknown digit is `□` or `?`, or \
         any mark under the rule `blank`"
    );
    Guess::new(message, occurrences(figure, number).map(|span| (span, "□".into())).collect(), Odds::Likely)
}

/// The number of the letter that [`fills_most_places`], if one does.
pub(super) fn in_most_places(figure: &Figure) -> Option<usize> {
    let places = &figure.expressions.places;
    let mut counts = vec![0; figure.letters.len()];
    for place in places {
        if let Place::Variable(number) = *place
            && let Some(count) = counts.get_mut(usize::from(number))
        {
            *count += 1;
        }
    }
    let number = counts.iter().position(|&count| fills_most_places(count, places.len(), counts.len()))?;
    // Beside other letters it must also stand three times running, as it does in no word of a language.
    let run: String = [figure.letters[number]; 3].iter().collect();
    (counts.len() == 1 || figure.text().contains(&run)).then_some(number)
}

/// Whether a letter that is in `count` of a puzzle's `places` is too common to pass for one of its `letters`.
///
/// Short puzzles such as `1A * A = 9A` and `A + A + A = BA` mean their letters, so it takes a few more than those have.
pub(crate) fn fills_most_places(count: usize, places: usize, letters: usize) -> bool {
    if letters == 1 { count >= 5 && 2 * count > places } else { count >= 8 && 3 * count >= 2 * places }
}

/// Two small forms of one capital, such as `σ` and `ς`, are more likely one letter. Turkish `ı` and `i` are not.
pub(super) fn other_forms(_: &str, figure: &Figure) -> Option<Guess> {
    let letters = &figure.letters;
    let usual_form = |letter: char| {
        let mut capital = letter.to_uppercase();
        capital.next().filter(|_| capital.next().is_none() && letter != 'ı').map(fold_case)
    };
    let rare = letters.iter().enumerate().filter(|&(_, &letter)| !letter.is_ascii() && !figure.rules.case_sensitive);
    let (number, kept) = rare.into_iter().find_map(|(number, &letter)| {
        let usual = usual_form(letter).filter(|&usual| usual != fold_case(letter))?;
        Some((number, *letters.iter().find(|&&other| fold_case(other) == usual)?))
    })?;
    let message = format!("`{kept}` and `{}` are forms of one letter, but are read as two", letters[number]);
    Guess::new(message, occurrences(figure, number).map(|span| (span, kept.into())).collect(), Odds::Likely)
}

/// A small Cyrillic `х` inside a word of capitals is more likely the times sign.
pub(super) fn times(text: &str, figure: &Figure) -> Option<Guess> {
    if figure.letters.iter().any(|&letter| letter != 'х' && letter.is_lowercase()) {
        return None;
    }
    let number = figure.letters.iter().position(|&letter| letter == 'х')?;
    let is_inside = |span: &core::ops::Range<usize>| {
        text[..span.start].ends_with(is_place) && text[span.end..].starts_with(is_place)
    };
    let edits = occurrences(figure, number).filter(is_inside).map(|span| (span, "×".into()));
    Guess::new("the small `х` inside a word is read as a letter; write `×` for times", edits.collect(), Odds::Likely)
}

/// Two letters of different scripts that look alike are more likely one.
pub(super) fn lookalikes(_: &str, figure: &Figure) -> Option<Guess> {
    let letters = &figure.letters;
    if letters.iter().all(char::is_ascii) {
        return None;
    }
    let same = |a: char, b: char| a == b || !figure.rules.case_sensitive && fold_case(a) == fold_case(b);
    let latin = letters.iter().filter(|letter| letter.is_ascii()).count();
    let is_of_main_script = |&number: &usize| letters[number].is_ascii() == (2 * latin > letters.len());
    let mut merged = Vec::new();
    let mut edits = Vec::new();
    let mut message = String::new();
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
    Guess::new(message, edits, Odds::Likely)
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
