//! `--given S=9` and `--given MONEY=10652`

use std::{fmt, str::FromStr};

use verbal::text::PlainWord;
use verbal::{Name, Puzzle, Search, SearchErrorKind};

use crate::console::counted;

#[derive(Clone)]
pub struct Given {
    /// How it is printed.
    text: String,
    /// Its places, from the right.
    digits: Vec<(Name, u8)>,
}

impl Given {
    /// The variables that it fixes, each with its digit.
    pub fn digits(&self) -> &[(Name, u8)] {
        &self.digits
    }

    fn of_variable(variable: Name, digit: &str) -> Result<Self, &'static str> {
        let digit = digit.parse().ok().or_else(|| numeral(digit.parse().ok()?));
        let digit = digit.ok_or("after the `=`, expected a digit, such as 9, or 12 or C in a larger base")?;
        Ok(Self { text: format!("{variable}={digit}"), digits: vec![(variable, digit)] })
    }

    /// The number is written as a solution would print it, but may leave out leading zeros.
    fn of_word(word: &str, number: &str) -> Result<Self, &'static str> {
        let numerals: Option<Vec<u8>> = number.chars().rev().map(numeral).collect();
        let mut numerals =
            numerals.filter(|numerals| !numerals.is_empty()).ok_or("after the `=`, expected a number")?.into_iter();
        let mut digits = Vec::new();
        for place in word.chars().rev() {
            let digit = numerals.next().unwrap_or(0);
            if !place.is_ascii_digit() {
                digits.push((Name::Letter(place), digit));
            } else if numeral(place) != Some(digit) {
                return Err("the number differs from a digit that is printed in the word");
            }
        }
        if numerals.any(|digit| digit != 0) {
            return Err("the number is longer than the word; write it in the puzzle's base");
        }
        Ok(Self { text: format!("{word}={number}"), digits })
    }
}

fn numeral(c: char) -> Option<u8> {
    c.to_digit(36).map(|digit| digit as u8)
}

impl FromStr for Given {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_once('=').ok_or("expected a letter or a word and its value, as in S=9")?;
        let [name, value] = [name, value].map(str::trim);
        let no_name = "before the `=`, expected a letter, a word, or ?1 for the first unknown digit";
        if name.starts_with('?') {
            return Self::of_variable(name.parse().map_err(|_| no_name)?, value);
        }
        let word = PlainWord::new(name).ok_or(no_name)?;
        match word.as_str().parse() {
            Ok(letter) => Self::of_variable(Name::Letter(letter), value),
            Err(_) => Self::of_word(word.as_str(), value),
        }
    }
}

impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// `search` with the givens. It fails if one of them does not suit the puzzle.
pub fn add<'a>(givens: &[Given], search: Search<'a>) -> Search<'a> {
    search.givens(givens.iter().flat_map(Given::digits).copied())
}

/// `search` with the givens, or why one of them does not suit the puzzle.
pub fn apply<'a>(givens: &[Given], puzzle: &Puzzle, search: Search<'a>) -> Result<Search<'a>, String> {
    givens.iter().try_fold(search, |search, given| {
        let search = add(std::slice::from_ref(given), search);
        match search.clone().limit(0).count() {
            Ok(_) => Ok(search),
            Err(error) if matches!(error.kind(), SearchErrorKind::NoSuchUnknown(_)) => {
                Err(format!("--given {given}: the puzzle has {}", counted(puzzle.unknown_count(), "unknown digit")))
            }
            Err(error) => Err(format!("--given {given}: {error}")),
        }
    })
}
