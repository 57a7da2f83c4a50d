//! Guesses about worded conditions and questions, where the text also makes sense as plain words.

use alloc::{format, string::String, vec::Vec};
use core::convert::Infallible;

use verbal_figure::{Figure, Goal, Node};

use super::data::{Guess, Odds};

/// In `find ONE,TWO` the comma groups thousands, but may have been meant to separate two values.
pub(super) fn values(text: &str, figure: &Figure) -> Option<Guess> {
    let mut edits = Vec::new();
    for side in figure.goal_values(Goal::Find)? {
        let Ok::<_, Infallible>(()) = figure.expressions.fold(side.value, |node, _| {
            if let Node::Word(word) = node
                && figure.expressions.places(word).iter().any(|place| place.variable().is_some())
                && let Some(span) = figure.spans.of(word)
            {
                let commas = text.get(span.clone()).unwrap_or_default().match_indices([',', '，']);
                edits.extend(commas.map(|(at, comma)| (span.start + at..span.start + at + comma.len(), ", ".into())));
            }
            Ok(())
        });
    }
    Guess::new(
        "this comma is read as grouping thousands; between two values, put a space after it",
        edits,
        Odds::Possible,
    )
}

/// In `A = 1, where -B < C` the `where` is a word that `B` is taken from, but the spacing suggests a negation.
pub(super) fn negation(text: &str, figure: &Figure) -> Option<Guess> {
    let before_a_negation = text.match_indices(" -").filter(|(at, _)| !text[at + 2..].starts_with([' ', '-', '\n']));
    let mut keywords = before_a_negation.filter_map(|(end, _)| {
        let start = ["if", "and", "where"].into_iter().find_map(|keyword| {
            let start = end.checked_sub(keyword.len())?;
            text.get(start..end)?.eq_ignore_ascii_case(keyword).then_some(start)
        })?;
        let before = text[..start].trim_end();
        (before.is_empty() || before.ends_with([',', ';'])).then_some(start..end)
    });
    let keyword = keywords.next()?;
    let is_a_word = figure.spans.0.iter().any(|place| place.start as usize == keyword.start);
    let typed = &text[keyword.clone()];
    let message = format!("`{typed}` is read as a word of the puzzle here; if the `-` negates, drop the `{typed}`");
    Guess::new(message, Vec::from([(keyword, String::new())]), Odds::Possible).filter(|_| is_a_word)
}
