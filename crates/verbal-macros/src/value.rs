//! Turns the tokens of an argument's value into the text that a puzzle's brackets would hold.
//!
//! Rust and the rules read some tokens differently: to Rust, `0123` is a number and `1235a` has a suffix. Only `base`
//! and `solutions` are numbers. Every other value is taken as it is spelled, or refused.

use litrs::{IntegerLit, IntegerType, Literal};
use proc_macro2::TokenTree;

type Result<T> = std::result::Result<T, String>;

/// The value of the argument called `name`, or a message that shows how to spell it.
pub(crate) fn read(name: &str, tokens: &[TokenTree]) -> Result<String> {
    let spellings: Vec<String> = tokens.iter().map(ToString::to_string).collect();
    let spellings: Vec<&str> = spellings.iter().map(String::as_str).collect();
    let value = match (name, &spellings[..]) {
        ("zeros", [.., "Zeros", ":", ":", variant]) | ("search", [.., "Strategy", ":", ":", variant]) => {
            Some((*variant).into())
        }
        ("digits", [_, ".", ".", "=", _]) => digit_range(&tokens[0], &tokens[4], true),
        ("digits", [_, ".", ".", _]) => digit_range(&tokens[0], &tokens[3], false),
        (_, [_]) => single(name, &tokens[0]),
        ("digits" | "key" | "decode", [_, ..]) => {
            let pieces: Option<Vec<_>> = tokens.iter().map(spelled).collect();
            pieces.map(|pieces| pieces.join(" ").replace(" - ", "-"))
        }
        _ => None,
    };
    value.ok_or_else(|| format!("this value of `{name}` cannot be read; write it out, as in `{}`", example(name)))
}

fn single(name: &str, token: &TokenTree) -> Option<String> {
    match literal(token) {
        Some(Literal::String(text)) => text.suffix().is_empty().then(|| text.value().into()),
        Some(Literal::Integer(number)) if matches!(name, "base" | "solutions") => {
            integer(&number).map(|number| number.to_string())
        }
        _ => spelled(token),
    }
}

/// A word, a dash or a run of digits as it stands, unless Rust would give it another meaning.
fn spelled(token: &TokenTree) -> Option<String> {
    let text = token.to_string();
    let is_plain = match literal(token) {
        Some(Literal::Integer(number)) => !has_type(&number) && number.base().prefix().is_empty(),
        // Digits such as `12e4` look like a float.
        Some(Literal::Float(_)) => text.chars().all(|c| c.is_ascii_alphanumeric()),
        Some(_) => false,
        None => matches!(token, TokenTree::Ident(_)) || text == "-",
    };
    is_plain.then(|| if matches!(token, TokenTree::Literal(_)) { text.replace('_', "") } else { text })
}

/// `1..=9` or `1..10` as `1-9`. The ends are numbers, so `1..=15` is `1-f`.
fn digit_range(first: &TokenTree, end: &TokenTree, is_inclusive: bool) -> Option<String> {
    let [first, end] = [first, end].map(|token| match literal(token)? {
        Literal::Integer(number) => u32::try_from(integer(&number)?).ok(),
        _ => None,
    });
    let (first, last) = (first?, end?.checked_sub((!is_inclusive).into())?);
    (first <= last).then_some(format!("{}-{}", char::from_digit(first, 36)?, char::from_digit(last, 36)?))
}

/// Its value, unless it has a suffix that is no type.
fn integer(number: &IntegerLit<String>) -> Option<u128> {
    number.value().filter(|_| number.suffix().is_empty() || has_type(number))
}

fn has_type(number: &IntegerLit<String>) -> bool {
    IntegerType::from_suffix(number.suffix()).is_some()
}

fn literal(token: &TokenTree) -> Option<Literal<String>> {
    if let TokenTree::Literal(literal) = token { Literal::parse(literal.to_string()).ok() } else { None }
}

fn example(name: &str) -> String {
    let value = match name {
        "base" => "16",
        "zeros" => "any",
        "digits" => "\"1-9\"` or `digits = \"2357\"",
        "blank" => "\"x\"",
        "classes" => "\"O=13579 E=02468\"",
        "key" => "\"0-9\"",
        "decode" => "\"4231 96\"",
        "solutions" => "1",
        "search" => "columns",
        _ => "true",
    };
    format!("{name} = {value}")
}

#[cfg(test)]
mod tests {
    fn read(argument: &str) -> Option<String> {
        let (name, value) = argument.split_once(" = ").unwrap();
        super::read(name, &Vec::from_iter(value.parse::<proc_macro2::TokenStream>().unwrap())).ok()
    }

    #[test]
    fn a_value_means_what_it_spells() {
        for (argument, value) in [
            ("digits = 0123456789", "0123456789"),
            ("digits = 1235a", "1235a"),
            ("digits = 12e4", "12e4"),
            ("digits = 12_34", "1234"),
            ("digits = 0-3 7 a-c", "0-3 7 a-c"),
            ("digits = 1..=9", "1-9"),
            ("digits = 1..16", "1-f"),
            ("decode = 0231 96", "0231 96"),
            ("key = 9-0", "9-0"),
            ("base = 0x10", "16"),
            ("solutions = 1_000u64", "1000"),
            ("zeros = verbal::Zeros::Any", "Any"),
            ("search = Strategy::Columns", "Columns"),
        ] {
            assert_eq!(read(argument).as_deref(), Some(value), "{argument}");
        }
    }

    #[test]
    fn a_value_that_could_be_misread_is_refused() {
        for argument in [
            "digits = 0x12",
            "digits = 0b101",
            "digits = 123u8",
            "digits = [2, 3]",
            "digits = 1..",
            "digits = 3..3",
            "digits = 1..=36",
            "digits = '1'..='9'",
            "digits = \"12\"a",
            "digits = 1.5",
            "base = 16a",
            "base = 8 + 8",
            "solutions = -1",
            "zeros = Option::None",
            "zeros = ",
        ] {
            assert_eq!(read(argument), None, "{argument}");
        }
    }
}
