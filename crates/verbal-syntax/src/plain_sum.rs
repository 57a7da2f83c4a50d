//! The short way for the commonest text: ASCII words that are added, `=`, and a word.
//!
//! It weighs the letters straight from the text. Their weights are those of the figure that the whole reader would
//! make, and all text that could be refused or doubted is left to that reader.

use alloc::string::String;
use core::iter;

use verbal_figure::Rules;

/// No limit is near in a text this short.
const MAX_BYTES: usize = 4096;
/// No word may stand for a number this large, so that no weight can overflow.
const MAX_WORD: i64 = 1 << 48;
/// An ASCII letter is known by its byte modulo this, and a set of them is a mask.
const KEYS: usize = 64;

/// A sum that leaves no doubt. Its letters, in reading order, make it true if their weights times their digits total 0.
#[derive(Debug)]
pub struct PlainSum<'a> {
    text: &'a str,
    /// Each sign has one space on each side, and there are no others.
    is_tidy: bool,
    len: usize,
    letters: [u8; PlainSum::MAX_LETTERS],
    weights: [i64; PlainSum::MAX_LETTERS],
    domains: [u64; PlainSum::MAX_LETTERS],
}

impl<'a> PlainSum<'a> {
    /// The most letters that it holds.
    pub const MAX_LETTERS: usize = 16;

    /// Reads `text`, if it is a plain sum of distinct letters under `rules`.
    #[inline]
    pub fn read(text: &'a str, rules: &Rules) -> Option<Self> {
        let suits = text.len() <= MAX_BYTES && rules.distinct && rules.classes.iter().next().is_none();
        let mut scale = suits.then_some(Scale { rules, weights: [0; KEYS], seen: 0, never_zero: 0 })?;
        let is_tidy = scale.weigh(text.as_bytes())?;
        let (capitals, small) = (scale.seen as u32, (scale.seen >> 32) as u32);
        // A small `x` among capitals may be the times sign.
        let hides_times = small == 1 << (b'x' % 32);
        let mixes_cases = capitals & small != 0 && !rules.case_sensitive;
        let len = scale.seen.count_ones() as usize;
        if hides_times || mixes_cases || len > Self::MAX_LETTERS.min(rules.digits.count_ones() as usize) {
            return None;
        }
        let mut sum = Self {
            text,
            is_tidy,
            len,
            letters: [0; Self::MAX_LETTERS],
            weights: [0; Self::MAX_LETTERS],
            domains: [0; Self::MAX_LETTERS],
        };
        // Whether a letter is new is too hard to predict for a branch.
        let (mut unmet, mut met) = (scale.seen, 0);
        for byte in text.bytes() {
            let bit = u64::from(byte >= b'A') << key(byte);
            (sum.letters[met % Self::MAX_LETTERS], met) = (byte, met + usize::from(unmet & bit != 0));
            unmet &= !bit;
            if unmet == 0 {
                break;
            }
        }
        for at in 0..len {
            let key = key(sum.letters[at]);
            (sum.weights[at], sum.domains[at]) = (scale.weights[key], rules.digits & !(scale.never_zero >> key & 1));
        }
        Some(sum)
    }

    /// The text as its figure prints.
    pub fn text(&self) -> String {
        if self.is_tidy {
            return self.text.into();
        }
        let spaced = |mark: char| {
            let space = (!mark.is_ascii_alphabetic()).then_some(' ');
            space.into_iter().chain(iter::once(mark)).chain(space)
        };
        self.text.chars().filter(|&mark| mark != ' ').flat_map(spaced).collect()
    }

    /// The letters.
    #[inline]
    pub fn letters(&self) -> impl ExactSizeIterator<Item = char> {
        self.letters[..self.len].iter().copied().map(char::from)
    }

    /// Each letter's place values added up, and negated in the result.
    #[inline]
    pub fn weights(&self) -> &[i64] {
        &self.weights[..self.len]
    }

    /// The digits that each letter may take, as a mask.
    #[inline]
    pub fn domains(&self) -> &[u64] {
        &self.domains[..self.len]
    }
}

#[inline]
fn key(letter: u8) -> usize {
    usize::from(letter) % KEYS
}

/// Weighs words.
struct Scale<'a> {
    rules: &'a Rules,
    weights: [i64; KEYS],
    seen: u64,
    never_zero: u64,
}

impl Scale<'_> {
    /// Weighs a sum of two or more words, from the right, and says whether it is tidy.
    #[inline]
    fn weigh(&mut self, text: &[u8]) -> Option<bool> {
        let mut rest = self.last_word(trim_end(text), -1)?;
        let (mut is_tidy, mut sign, mut terms) = (!text.ends_with(b" "), b'=', 0);
        while !rest.is_empty() {
            rest = match *rest {
                [ref before @ .., b' ', own, b' '] if own == sign && !before.ends_with(b" ") => before,
                _ => {
                    is_tidy = false;
                    let before = trim_end(rest);
                    if before.is_empty() {
                        break;
                    }
                    trim_end(before.strip_suffix(&[sign])?)
                }
            };
            (rest, sign, terms) = (self.last_word(rest, 1)?, b'+', terms + 1);
        }
        (terms >= 2).then_some(is_tidy)
    }

    /// Adds the word that ends `text`, whose units have this `value`, and gives the text before it.
    #[inline]
    fn last_word<'a>(&mut self, text: &'a [u8], mut value: i64) -> Option<&'a [u8]> {
        let (mut rest, base) = (text, i64::from(self.rules.base));
        while let [before @ .., letter] = rest
            && letter.is_ascii_alphabetic()
        {
            self.weights[key(*letter)] += value;
            self.seen |= 1 << key(*letter);
            (rest, value) = (before, Some(value * base).filter(|value| value.abs() < MAX_WORD)?);
        }
        let first = *text.get(rest.len())?;
        self.never_zero |= u64::from(self.rules.bars_zero(text.len() - rest.len())) << key(first);
        Some(rest)
    }
}

/// Only spaces: other white space may end a line.
fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1)]
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use verbal_figure::Settings;
    use verbal_figure::conditions::Linear;

    use super::*;

    #[test]
    fn it_reads_as_the_whole_reader_does() {
        let words = ["A", "b", "x", "X", "AxB", "or", "is", "find", "Ab", "aB", "CDEFGHIJ", "CCCCCCCCCCCCCC", "", "\n"];
        let (plus, equals) = ([" + ", " + ", " + ", "+", "  + ", " ", " = "], [" = ", " = ", " = ", "=", " =", " + "]);
        let (mut random, mut read_here) = (1924_u64, 0);
        let mut pick = |choices: &[&'static str]| {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            choices[(random >> 33) as usize % choices.len()]
        };
        for _ in 0..30_000 {
            let start = ["", "", "", " ", "+", "K + "];
            let text =
                [&start[..], &words, &plus, &words, &equals, &words, &["", "", " ", "B"]].map(&mut pick).concat();
            let mut settings = Settings::default();
            settings.set("zeros", pick(&["single", "none", "any"])).unwrap();
            settings.set("case_sensitive", pick(&["true", "false"])).unwrap();
            settings.set("base", pick(&["10", "10", "3", "36"])).unwrap();
            let rules = settings.resolve().unwrap();
            let Some(sum) = PlainSum::read(&text, &rules) else { continue };
            let crate::Reading { figure, warnings } = crate::read(&text, &settings).unwrap();
            let [verbal_figure::Part::Calculation(whole)] = &figure.parts[..] else { panic!("{text}") };
            let mut linear = Linear::zero(figure.letters.len());
            let later = whole.later.iter().map(|&(_, word)| (word, 1));
            for (word, sign) in later.chain([(whole.first, 1), (whole.result, -1)]) {
                linear.add_word(figure.expressions.places(word), rules.base, sign).unwrap();
            }
            assert!(whole.is_sum() && warnings.is_empty() && figure.rules == rules, "{text}");
            assert_eq!((sum.text(), sum.letters().collect::<Vec<_>>()), (figure.text(), figure.letters), "{text}");
            assert_eq!((sum.weights(), sum.domains()), (&linear.weights[..], &figure.domains[..]), "{text}");
            read_here += 1;
        }
        assert!(read_here > 1000, "{read_here}");
    }
}
