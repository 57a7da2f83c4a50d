//! Unicode's composed form (NFC), in which `U` and a combining diaeresis are the one letter `Ü`.
//!
//! `UnicodeNormalization::nfc` gives the same, but links the compatibility tables too, which would add 30 kB to the
//! playground's download.

use alloc::vec::Vec;

use unicode_normalization::char::{canonical_combining_class as class, compose, decompose_canonical};

/// The composed form of `text`, by the algorithm of Unicode Standard Annex 15.
pub(crate) fn composed(text: impl IntoIterator<Item = char>) -> Vec<char> {
    let mut parts = Vec::new();
    for c in text {
        decompose_canonical(c, |part| parts.push(part));
    }
    for marks in parts.chunk_by_mut(|&a, &b| class(a) != 0 && class(b) != 0) {
        verbal_figure::sort::by_key(marks, |&mark| class(mark));
    }
    let mut composed: Vec<char> = Vec::new();
    // The place of the last character that is not a mark.
    let mut base = None;
    for part in parts {
        if let Some(base) = base {
            let is_blocked = composed[base + 1..].last().is_some_and(|&mark| class(mark) >= class(part));
            if let Some(joined) = compose(composed[base], part).filter(|_| !is_blocked) {
                composed[base] = joined;
                continue;
            }
        }
        if class(part) == 0 {
            base = Some(composed.len());
        }
        composed.push(part);
    }
    composed
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    #[test]
    fn it_agrees_with_the_library() {
        // Letters, marks of four classes, Hangul's parts, a singleton, an excluded letter and two vowel signs that join.
        let signs: Vec<char> =
            "AuÜệ\u{301}\u{308}\u{323}\u{327}\u{345}\u{344}\u{1100}\u{1161}\u{11a8}\u{212b}\u{958}\u{9c7}\u{9be}"
                .chars()
                .collect();
        for number in 0..signs.len().pow(4) {
            let text = [0, 1, 2, 3].map(|place| signs[number / signs.len().pow(place) % signs.len()]);
            assert_eq!(composed(text), text.into_iter().nfc().collect::<Vec<_>>(), "{text:?}");
        }
    }
}
