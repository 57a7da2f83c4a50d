//! Lists, capitals and sets of numbers in English.

use alloc::{string::String, string::ToString, vec::Vec};
use core::fmt::Write;

use verbal_core::DigitSet;

/// Such as "a, b and c", with `last` for the "and".
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let items: Vec<&str> = items.iter().map(String::as_str).collect();
    joints(&items, last).into_iter().zip(items).fold(String::new(), |all, (joint, item)| all + &joint + item)
}

/// What stands before each item of a list.
pub(crate) fn joints(items: &[&str], last: &str) -> Vec<String> {
    // Without the comma, "A is 1 or 2 and B is 3" would run together.
    let needs_comma = items.iter().rev().skip(1).any(|item| item.contains(" or ") || item.contains(" and "));
    let joint = |at: usize| match at {
        0 => String::new(),
        _ if at + 1 < items.len() => ", ".into(),
        _ => [if needs_comma { ", " } else { " " }, last, " "].concat(),
    };
    (0..items.len()).map(joint).collect()
}

/// With a capital, if it starts with an English word rather than with the puzzle's own letters.
pub(crate) fn capital(mut text: String) -> String {
    const OPENERS: [&str; 12] =
        ["the ", "that ", "column", "subtraction ", "what ", "with ", "no ", "it ", "only ", "but ", "so ", "carry "];
    if OPENERS.iter().any(|word| text.starts_with(word)) {
        text[..1].make_ascii_uppercase();
    }
    text
}

/// The length of a text in words and signs.
pub(crate) fn word_count(text: &str) -> usize {
    text.bytes().map(|byte| usize::from(byte == b' ')).sum::<usize>() + usize::from(!text.is_empty())
}

/// Ascending numbers, as "8 or 9", or "0 or 2 to 7".
pub(crate) fn runs(numbers: &[u128], last: &str) -> String {
    let runs =
        numbers.chunk_by(|&a, &b| a + 1 == b).flat_map(|run| run.chunks(if run.len() > 3 { run.len() } else { 1 }));
    let count = runs.clone().count();
    let mut text = String::new();
    for (at, run) in runs.enumerate() {
        _ = match at {
            0 => write!(text, "{}", run[0]),
            _ if at + 1 < count => write!(text, ", {}", run[0]),
            _ => write!(text, " {last} {}", run[0]),
        };
        if let [_, .., end] = run {
            _ = write!(text, " to {end}");
        }
    }
    text
}

pub(crate) fn numbers(digits: DigitSet) -> Vec<u128> {
    digits.iter().map(u128::from).collect()
}

pub(crate) fn any_of(digits: DigitSet) -> String {
    runs(&numbers(digits), "or")
}
