//! A key or a secret: letters that a solution spells out.
//!
//! Under the key `BLACK HORSE`, `B` must be 0 and `L` 1. The secret `ROSE` is then printed as the digits 7689.

use verbal_core::Solution;
use verbal_figure::Rules;
use verbal_syntax::{PlainWord, fold_case, printable};

use crate::error::{GenerateError, Result};

#[derive(Clone)]
pub(crate) struct Phrase {
    words: Vec<PlainWord>,
    case_sensitive: bool,
}

impl Phrase {
    /// A phrase with a different letter for each digit.
    pub fn key(text: &str, rules: &Rules) -> Result<Self> {
        let key = Self::new(text, "key", rules)?;
        let letters = key.letters().count();
        let base = usize::from(rules.base);
        let repeated = key.letters().enumerate().find(|&(at, letter)| key.position(letter) != Some(at));
        let fault = if let Some((_, letter)) = repeated {
            format!("the key repeats the letter `{letter}`; it needs {base} different letters, one for each digit")
        } else if letters != base {
            format!("the key has {letters} letters; it needs {base} different letters, one for each digit")
        } else if !rules.distinct || rules.digits.count_ones() as usize != base {
            "a key gives every digit its own letter; drop the rules `digits` and `distinct`".into()
        } else {
            return Ok(key);
        };
        Err(GenerateError(fault))
    }

    /// A phrase whose letters one puzzle can hold.
    pub fn secret(text: &str, rules: &Rules, key: Option<&Self>) -> Result<Self> {
        let secret = Self::new(text, "secret", rules)?;
        let letters = secret.different_letters().count();
        let digits = rules.digits.count_ones() as usize;
        let stray = secret.letters().find(|&letter| key.is_some_and(|key| key.position(letter).is_none()));
        let fault = if letters > digits {
            format!("the secret has {letters} different letters, but there are only {digits} digits")
        } else if let Some(letter) = stray {
            format!("the secret has the letter `{letter}`, which the key lacks")
        } else if !rules.distinct {
            "a secret cannot be decoded when letters share digits; drop the rule `distinct`".into()
        } else {
            return Ok(secret);
        };
        Err(GenerateError(fault))
    }

    fn new(text: &str, role: &str, rules: &Rules) -> Result<Self> {
        let pieces = text.split(|c: char| c.is_whitespace() || c == '-' || c == '_');
        let pieces = pieces.map(|piece| piece.replace(|c: char| c.is_ascii_punctuation() || "‘’“”".contains(c), ""));
        let has_only_letters = |word: &PlainWord| !word.as_str().contains(|c: char| c.is_ascii_digit());
        let words = pieces.filter(|piece| !piece.is_empty()).map(|word| PlainWord::new(&word).filter(has_only_letters));
        let Some(mut words) = words.collect::<Option<Vec<_>>>().filter(|words| !words.is_empty()) else {
            return Err(GenerateError(format!("the {role} must be made of letters, not `{}`", printable(text))));
        };
        // In cipher, a capital among small letters would show where the phrase starts.
        if !rules.case_sensitive && text.contains(char::is_uppercase) {
            for word in &mut words {
                let capitals: String = word.as_str().chars().map(capital).collect();
                *word = PlainWord::new(&capitals).unwrap_or_else(|| word.clone());
            }
        }
        Ok(Self { words, case_sensitive: rules.case_sensitive })
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.words.iter().flat_map(|word| word.as_str().chars())
    }

    pub fn different_letters(&self) -> impl Iterator<Item = char> {
        self.letters().enumerate().filter(|&(at, letter)| self.position(letter) == Some(at)).map(|(_, letter)| letter)
    }

    /// Where `letter` first stands. In a key, that is its digit.
    pub fn position(&self, letter: char) -> Option<usize> {
        self.letters().position(|own| own == letter || !self.case_sensitive && fold_case(own) == fold_case(letter))
    }

    /// The phrase in digits, unless the puzzle lacks one of its letters.
    pub fn encoded(&self, solution: &Solution) -> Option<String> {
        let numeral = |digit: u8| Some(char::from_digit(digit.into(), 36)?.to_ascii_uppercase());
        let encode = |word: &PlainWord| word.as_str().chars().map(|c| solution.get(c).and_then(numeral)).collect();
        Some(self.words.iter().map(encode).collect::<Option<Vec<String>>>()?.join(" "))
    }
}

/// The capital that is the same letter, or else `letter`.
pub(crate) fn capital(letter: char) -> char {
    verbal_syntax::spellings(letter).into_iter().find(|c| c.is_uppercase()).unwrap_or(letter)
}
