//! Lists, sentences and sets of digits in English.

use alloc::{format, string::String, string::ToString, vec::Vec};

use crate::digits::{Digits, End};

/// Such as "a, b and c", with `last` for the "and".
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let Some(end) = items.pop() else { return String::new() };
    // Without the comma, "A is 1 or 2 and B is 3" would run together.
    let comma = if items.iter().any(|item| item.contains(" or ") || item.contains(" and ")) { "," } else { "" };
    if items.is_empty() { end } else { format!("{}{comma} {last} {end}", items.join(", ")) }
}

/// With a capital, if it starts with an English word rather than with the puzzle's own letters.
pub(crate) fn capital(text: &str) -> String {
    const WORDS: [&str; 11] =
        ["the ", "that ", "column", "row ", "subtraction ", "what ", "with", "a carry", "no ", "it ", "in "];
    let mut text = String::from(text);
    if WORDS.iter().any(|word| text.starts_with(word)) {
        text[..1].make_ascii_uppercase();
    }
    text
}

/// Such as "8 or 9", or "2 to 7".
pub(crate) fn any_of(digits: Digits) -> String {
    let (mut runs, mut left) = (Vec::new(), digits);
    while !left.is_empty() {
        let first = left.least();
        let len = Some((left.0 >> first).trailing_ones() as u8).filter(|&len| len > 3).unwrap_or(1);
        runs.push(if len == 1 { first.to_string() } else { format!("{first} to {}", first + len - 1) });
        left = left - Digits::up_to(i64::from(first + len - 1));
    }
    list(runs, "or")
}

pub(crate) fn at(end: End) -> &'static str {
    match end {
        End::Least => "at least",
        End::Most => "at most",
    }
}

/// Such as "The only way is 5 + 7 = 12".
pub(crate) fn only_ways(ways: Vec<String>) -> String {
    let is_plain = !ways.iter().any(|way| way.contains(',') || way.contains(" and "));
    match &ways[..] {
        [way] => format!("The only way is {way}."),
        _ if is_plain => format!("The only ways are {}.", list(ways, "and")),
        _ => format!("The only ways are: {}.", ways.join("; ")),
    }
}

/// Such as "column 4", or "columns 2 and 3".
pub(crate) fn columns(numbers: &[usize]) -> String {
    match numbers {
        [only] => format!("column {only}"),
        [first, _, .., last] => format!("columns {first} to {last}"),
        _ => format!("columns {}", list(numbers, "and")),
    }
}
