//! Finds a plain cause for which a job can have no puzzle at all, such as an included word of eleven different letters.
//! A job with one does not search.

use std::collections::BTreeSet;

use verbal_figure::abridged;
use verbal_syntax::fold_case;

use crate::bounds::Bounds;
use crate::examiner::Examiner;
use crate::job::Job;
use crate::lexicon::{Id, Lexicon};
use crate::phrase::Phrase;

pub(crate) fn obstacle(job: &Job, lexicon: &Lexicon, examiner: &Examiner) -> Option<String> {
    let named: Vec<Id> =
        lexicon.whole.map_or_else(|| lexicon.included.clone(), |whole| lexicon.opening(whole).collect());
    let (fewest, most) = job.term_counts().into_inner();
    let words = lexicon.words.len();
    let needed = if lexicon.repeat { 2 } else { fewest + 1 };
    letters(lexicon, examiner, &named).or_else(|| {
        if named.len() > most + 1 {
            Some(format!("{} words are asked for, but a puzzle has at most {}", named.len(), most + 1))
        } else if words < needed {
            Some(format!("a puzzle needs {needed} different words, and the list has only {words} to use"))
        } else {
            named.iter().find_map(|&id| length(lexicon, id, most))
        }
    })
}

fn letters(lexicon: &Lexicon, Examiner { rules, key, secret, .. }: &Examiner, named: &[Id]) -> Option<String> {
    let fold = |c: char| if rules.case_sensitive { c } else { fold_case(c) };
    let letters = |id: Id| lexicon.word(id).text().chars().filter(|c| !c.is_ascii_digit()).map(fold);
    let digits = rules.digits.count_ones() as usize;
    let too_many = |subject: &str, letters: BTreeSet<char>| {
        let count = letters.len();
        (rules.distinct && count > digits)
            .then(|| format!("{subject} {count} different letters, but there are only {digits} digits"))
    };
    let alone = named.iter().find_map(|&id| {
        let stray = letters(id).find(|&c| key.as_ref().is_some_and(|key| key.position(c).is_none()));
        let stray = stray.map(|c| format!("{} has the letter `{c}`, which the key lacks", quoted(lexicon, id)));
        stray.or_else(|| too_many(&format!("{} has", quoted(lexicon, id)), letters(id).collect()))
    });
    let secret = || secret.iter().flat_map(Phrase::letters).map(fold);
    let together = || named.iter().flat_map(|&id| letters(id));
    let missing = || secret().find(|&wanted| !lexicon.ids().flat_map(letters).any(|c| c == wanted));
    alone
        .or_else(|| too_many("together, the words that are asked for have", together().collect()))
        .or_else(|| {
            too_many("with the secret, the words that are asked for have", together().chain(secret()).collect())
        })
        .or_else(|| missing().map(|c| format!("the secret has the letter `{c}`, which no word has")))
}

/// Why a word's size, with up to `terms` terms, lets it be neither a term nor the whole.
fn length(lexicon: &Lexicon, id: Id, terms: usize) -> Option<String> {
    let others = || lexicon.ids().filter(|&other| other != id);
    let is_within = |whole: Id, term: Id| {
        let bounds = Bounds::new(lexicon, whole);
        bounds.is_small_enough(bounds.of(&[term]))
    };
    let bounds = Bounds::new(lexicon, id);
    let is_reached = others().any(|term| bounds.is_long_enough(bounds.with(bounds.of(&[]), term, terms)));
    let word = quoted(lexicon, id);
    let size = if lexicon.by_value { "larger" } else { "longer" };
    match lexicon.whole {
        Some(whole) if whole != id => {
            (!is_within(whole, id)).then(|| format!("{word} is {size} than the result, {}", quoted(lexicon, whole)))
        }
        Some(_) if !is_reached => Some(format!("{word} is longer than any result that the other words can have")),
        Some(_) => {
            (!others().any(|term| is_within(id, term))).then(|| format!("every other word is {size} than {word}"))
        }
        None => {
            let may_be_whole = is_reached && lexicon.last_term != Some(id);
            (!may_be_whole && !others().any(|whole| is_within(whole, id)))
                .then(|| format!("{word} is {size} than any result that the other words can have"))
        }
    }
}

fn quoted(lexicon: &Lexicon, id: Id) -> String {
    format!("`{}`", abridged(lexicon.word(id).text().chars()))
}
