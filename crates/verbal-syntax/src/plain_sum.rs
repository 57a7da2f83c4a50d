//! The short way for the commonest text: ASCII words that are added, `=`, and a word.
//!
//! It weighs the letters straight from the text. Their weights are those of the figure that the whole reader would
//! make, and all text that could be refused or doubted is left to that reader.
//!
//! It is a second reader, kept for its gain: reading, planning and counting 2,000 published sums takes 85 million
//! instructions with it, and 320 million when a final `.` sends the same sums the whole way.

use alloc::{borrow::Cow, string::String, vec::Vec};
use core::array;

use verbal_figure::Rules;

use crate::guess::fills_most_places;

/// No limit is near in a text this short.
const MAX_BYTES: usize = 4096;
/// No word may stand for a number of more bits, so that no weight can overflow.
const WORD_BITS: u32 = 48;
/// The places of a word that are weighed together.
const WINDOW: usize = 8;
const ASCII: usize = 128;

/// The bit of each byte in a set of letters: its code less 64, or none.
static BITS: [u64; ASCII] = {
    let mut bits = [0; ASCII];
    let mut byte = 64;
    while byte < ASCII {
        bits[byte] = 1 << (byte - 64);
        byte += 1;
    }
    bits
};

/// A sum that leaves no doubt. Its letters, in reading order, make it true if their weights times their digits total 0.
#[derive(Debug)]
pub struct PlainSum<'a> {
    text: Cow<'a, str>,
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
        let has_only_letters = rules.classes.iter().next().is_none() && rules.blank.is_empty();
        (text.len() <= MAX_BYTES && rules.distinct && has_only_letters).then_some(())?;
        let text = if is_tidy(text.as_bytes()) { Cow::Borrowed(text) } else { Cow::Owned(tidied(text)?) };
        let mut scale = Scale { weights: [0; ASCII], seen: 0, never_zero: 0 };
        scale.weigh(text.as_bytes(), rules)?;
        let (capitals, small) = (scale.seen as u32, (scale.seen >> 32) as u32);
        // A small `x` among capitals may be the times sign.
        let hides_times = small == 1 << (b'x' % 32);
        let mixes_cases = capitals & small != 0 && !rules.case_sensitive;
        let len = scale.seen.count_ones() as usize;
        let fits = len <= Self::MAX_LETTERS.min(rules.digits.count_ones() as usize);
        let is_in_doubt = hides_times || mixes_cases || may_have_blanks(text.as_bytes(), len);
        (fits && !is_in_doubt).then(|| Self::in_reading_order(text, &scale, len, rules.digits))
    }

    #[inline]
    fn in_reading_order(text: Cow<'a, str>, scale: &Scale, len: usize, digits: u64) -> Self {
        let mut sum = Self { text, len, letters: [0; _], weights: [0; _], domains: [0; _] };
        // Whether a letter is new is too hard to predict for a branch.
        let mut unmet = scale.seen;
        let mut met = 0;
        for byte in sum.text.bytes() {
            let bit = BITS[usize::from(byte) % ASCII];
            (sum.letters[met % Self::MAX_LETTERS], met) = (byte, met + usize::from(unmet & bit != 0));
            unmet &= !bit;
            if unmet == 0 {
                break;
            }
        }
        for at in 0..len {
            let letter = usize::from(sum.letters[at]) % ASCII;
            sum.weights[at] = scale.weights[letter];
            sum.domains[at] = digits & !u64::from(scale.never_zero & BITS[letter] != 0);
        }
        sum
    }

    /// The text as its figure prints.
    pub fn text(&self) -> &str {
        &self.text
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

/// Whether one of the `letters` of a tidy `text` may be taken for a mark for unknown digits.
#[inline]
#[allow(clippy::needless_bitwise_bool, reason = "with no early way out, the test of the bytes runs on vectors")]
fn may_have_blanks(text: &[u8], letters: usize) -> bool {
    let triples = text.iter().zip(&text[1..]).zip(&text[2..]);
    let has_run = || triples.fold(false, |any, ((first, second), third)| any | (first == second) & (second == third));
    // Each other letter has a place, and together they have at most a third.
    let has_room = 3 * (letters - 1) <= text.len() - " +  = ".len();
    has_room && (letters == 1 || has_run()) && has_a_letter_in_most_places(text, letters)
}

#[cold]
fn has_a_letter_in_most_places(text: &[u8], letters: usize) -> bool {
    let mut counts = [0; ASCII];
    text.iter().filter(|byte| byte.is_ascii_alphabetic()).for_each(|&byte| counts[usize::from(byte)] += 1);
    let places = counts.iter().sum();
    counts.iter().any(|&count| fills_most_places(count, places, letters))
}

/// Whether `text` is two or more words with ` + ` between them, ` = ` and a word.
#[inline]
#[allow(clippy::needless_bitwise_bool, reason = "with no early way out, the test of the bytes runs on vectors")]
fn is_tidy(text: &[u8]) -> bool {
    let (before, result) =
        text.split_at(text.iter().rposition(|byte| !byte.is_ascii_alphabetic()).map_or(0, |at| at + 1));
    let Some(terms @ [first, .., last]) = before.strip_suffix(b" = ") else { return false };
    let is_letter = |byte: u8| byte.is_ascii_alphabetic();
    let fits = |before: u8, byte: u8, after: u8| {
        let is_beside_plus = is_letter(before) & (after == b'+') | (before == b'+') & is_letter(after);
        is_letter(byte) | (byte == b' ') & is_beside_plus | (byte == b'+') & (before == b' ') & (after == b' ')
    };
    let triples = terms.iter().zip(&terms[1..]).zip(&terms[2..]);
    let all_fit = triples.fold(true, |all, ((&before, &byte), &after)| all & fits(before, byte, after));
    all_fit && is_letter(*first) && is_letter(*last) && !result.is_empty() && terms.contains(&b' ')
}

/// `text` with one space on each side of each sign, if that makes it tidy. Other white space may end a line.
#[cold]
fn tidied(text: &str) -> Option<String> {
    let (terms, result) = text.split_once('=')?;
    let terms: Vec<&str> = terms.split('+').map(|term| term.trim_matches(' ')).collect();
    Some([&terms.join(" + "), " = ", result.trim_matches(' ')].concat()).filter(|text| is_tidy(text.as_bytes()))
}

/// Weighs words. The weights of bytes that are no letters mean nothing.
struct Scale {
    weights: [i64; ASCII],
    seen: u64,
    never_zero: u64,
}

impl Scale {
    /// Weighs a tidy `text`, from the right.
    #[inline]
    fn weigh(&mut self, mut text: &[u8], rules: &Rules) -> Option<()> {
        let base = i64::from(rules.base);
        let values: [i64; WINDOW] = array::from_fn(|place| base.pow(place as u32));
        let mut signed = values.map(|value| -value);
        let mut longest = 0;
        loop {
            let mut added = self.add_last_letters(text, &signed);
            let mut len = added;
            while added == WINDOW {
                signed = signed.map(|value| value.wrapping_mul(values[WINDOW - 1] * base));
                added = self.add_last_letters(&text[..text.len() - len], &signed);
                len += added;
            }
            let (before, word) = text.split_at(text.len() - len);
            self.never_zero |= BITS[usize::from(word[0]) % ASCII] * u64::from(rules.bars_zero(len));
            longest = len.max(longest);
            let Some((before, _sign)) = before.split_last_chunk::<3>() else { break };
            (text, signed) = (before, values);
        }
        base.checked_pow(longest as u32).filter(|limit| limit >> WORD_BITS == 0).map(drop)
    }

    /// Adds the `values` of their places to the letters that end `text`, up to a window of them, and gives how many.
    /// Where a word starts is too hard to predict for a branch, so every place of the window is added to something.
    #[inline(always)]
    fn add_last_letters(&mut self, text: &[u8], values: &[i64; WINDOW]) -> usize {
        let short = || text.iter().fold(0, |window, &byte| window << 8 | u64::from(byte));
        let window = text.last_chunk().map_or_else(short, |&bytes| u64::from_be_bytes(bytes));
        // In a tidy text, only letters have the bit of 64. Taking it from the other bytes leaves no letter there.
        let others = !window & u64::from_le_bytes([64; WINDOW]);
        let before_the_word = (others | others.wrapping_neg()) & u64::from_le_bytes([64; WINDOW]);
        for (byte, value) in (window & !before_the_word).to_le_bytes().into_iter().zip(values) {
            let byte = usize::from(byte) % ASCII;
            self.weights[byte] = self.weights[byte].wrapping_add(*value);
            self.seen |= BITS[byte];
        }
        others.trailing_zeros() as usize / 8
    }
}

#[cfg(test)]
mod tests {
    use verbal_figure::Settings;
    use verbal_figure::conditions::Linear;

    use super::*;

    #[test]
    fn it_reads_as_the_whole_reader_does() {
        let words =
            ["A", "b", "x", "X", "AxB", "or", "is", "find", "Ab", "aB", "CDEFGHIJ", "CDCDCDCDCDECCC", "AAAA", "", "\n"];
        let plus = [" + ", " + ", " + ", "+", "  + ", " ", " = "];
        let equals = [" = ", " = ", " = ", "=", " =", " + "];
        let mut random = 1924_u64;
        let mut read_here = 0;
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
            assert_eq!((sum.text(), sum.letters().collect::<Vec<_>>()), (&*figure.text(), figure.letters), "{text}");
            assert_eq!((sum.weights(), sum.domains()), (&linear.weights[..], &figure.domains[..]), "{text}");
            read_here += 1;
        }
        assert!(read_here > 1000, "{read_here}");
    }
}
