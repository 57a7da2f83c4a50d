//! Tells whether two puzzles have one *shape*: they are the same but for the letters' names and the terms' order.
//!
//! `TO + GO = OUT` and `BE + ME = EAM` have one shape. To see that without trying every order, each word and each letter
//! gets a *mark*: a hash of all that is known of it but its name. A word is marked by its role and its letters' marks,
//! and a letter by the marks of the words that it stands in, and where. The words' marks are then added up.
//!
//! So one shape always has one fingerprint. In a sum with one solution no two letters stand in the same columns, so the
//! first round tells all the letters apart, and only a clash of hashes can give two shapes one fingerprint.

use std::collections::BTreeMap;

use verbal_figure::{Calculation, Figure, Operator, Part, Place, Word};

/// How often the letters are marked afresh. A sum needs one round, and a product may need another.
const ROUNDS: usize = 2;

/// The mark that a word starts from. Words with one role may trade places.
#[derive(Clone, Copy)]
enum Role {
    Whole = 1,
    Term,
    /// The result of a difference.
    Rest,
}

/// A number that depends only on the shape of a figure that the generator made.
pub(crate) fn of_figure(figure: &Figure) -> u64 {
    let [Part::Calculation(calculation)] = &figure.parts[..] else {
        // The rows of a layout have one order, and a template numbers the letters as it meets them.
        return figure.text_template().chars().map(u64::from).fold(0, mix);
    };
    let (operator, _) = calculation.later[0];
    mix(operator as u64, of_words(figure, &roles(calculation)))
}

/// A number that depends only on the shape of a candidate. It says which shard a shape belongs to.
pub(crate) fn of_candidate<'a>(whole: &'a str, terms: impl Iterator<Item = &'a str>) -> u64 {
    fingerprint(&terms.map(|term| (Role::Term, term)).chain([(Role::Whole, whole)]).collect::<Vec<_>>())
}

/// The same for the candidate that would give this figure.
pub(crate) fn of_its_candidate(figure: &Figure) -> u64 {
    let roles = |whole: Word, terms: &[Word]| {
        terms.iter().map(|&term| (Role::Term, term)).chain([(Role::Whole, whole)]).collect::<Vec<_>>()
    };
    let as_term = |(role, word)| (if matches!(role, Role::Rest) { Role::Term } else { role }, word);
    let words = match &figure.parts[0] {
        Part::Calculation(calculation) => self::roles(calculation).into_iter().map(as_term).collect(),
        Part::Multiplication(long) => roles(long.total, &[long.multiplicand, long.multiplier]),
        Part::Division(long) => roles(long.dividend, &[long.divisor, long.quotient]),
        Part::Root(root) => roles(root.radicand, &[root.root]),
        Part::Grid(grid) => roles(grid.cells[0][2], &grid.cells[0][..2]),
        Part::Claim(_) | Part::Goal(..) => Vec::new(),
    };
    of_words(figure, &words)
}

fn roles(Calculation { first, later, result, .. }: &Calculation) -> Vec<(Role, Word)> {
    let ends = match later[0] {
        (Operator::Sub, _) => [(Role::Whole, *first), (Role::Rest, *result)],
        _ => [(Role::Term, *first), (Role::Whole, *result)],
    };
    later.iter().map(|&(_, term)| (Role::Term, term)).chain(ends).collect()
}

fn of_words(figure: &Figure, words: &[(Role, Word)]) -> u64 {
    let sign = |place: &Place| match *place {
        Place::Digit(digit) => char::from(b'0' + digit),
        Place::Variable(variable) => figure.sign(variable),
    };
    let spelt = |&(role, word): &(Role, Word)| (role, figure.expressions.places(word).iter().map(sign).collect());
    fingerprint::<String>(&words.iter().map(spelt).collect::<Vec<_>>())
}

fn fingerprint<S: AsRef<str>>(words: &[(Role, S)]) -> u64 {
    let mark_of = |(role, word): &(Role, S), letters: &BTreeMap<char, u64>| {
        let mark = |c: char| if is_letter(c) { letters.get(&c).copied().unwrap_or_default() } else { c.into() };
        word.as_ref().chars().map(mark).fold(*role as u64, mix)
    };
    let mut letters = BTreeMap::new();
    for _ in 0..ROUNDS {
        let mut next = BTreeMap::<char, u64>::new();
        for word in words {
            let word_mark = mark_of(word, &letters);
            for (letter, place) in word.1.as_ref().chars().zip(0..) {
                let mark = next.entry(letter).or_default();
                *mark = mark.wrapping_add(mix(word_mark, place));
            }
        }
        letters = next;
    }
    words.iter().map(|word| mark_of(word, &letters)).fold(0, u64::wrapping_add)
}

/// A printed digit and a blank stand for themselves.
fn is_letter(c: char) -> bool {
    !c.is_ascii_digit() && c != '?'
}

/// Adds `part` to a hash. Shards must agree on any machine, which the standard library's hasher does not promise.
fn mix(hash: u64, part: u64) -> u64 {
    /// An odd number with no pattern in its bits: 2⁶⁴ divided by the golden ratio.
    const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;
    let stir = |value: u64| (value ^ value >> 32).wrapping_mul(SCATTER);
    let stirred = stir(stir(hash).wrapping_add(SCATTER) ^ part);
    stirred ^ stirred >> 32
}
