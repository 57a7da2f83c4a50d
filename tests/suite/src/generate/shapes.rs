//! Puzzles of different shapes, against trying every order of the terms.

use std::collections::BTreeSet;

use verbal::generate::{Generator, Kind, WordList};

use super::texts;

/// Words that make many puzzles in base 5, with few shapes.
const WORDS: &str = "a b c ab ba bc cb ac ca aa bb dd da abc bca cab aab abb bad dab add cdd aba bcb eel bee ace";

fn generator(kind: Kind) -> Generator {
    Generator::new(WordList::parse(WORDS)).rules(verbal::Puzzle::builder().base(5)).kind(kind).terms(2..=3)
}

/// Of all the orders of its terms, with the letters renamed as they come, the first in the alphabet.
fn shape(text: &str) -> String {
    let signs: Vec<&str> = text.split(" [").next().unwrap().split(' ').collect();
    let first_term = if signs[1] == "-" { 2 } else { 0 };
    let terms: Vec<usize> = (first_term..signs.len() - 2).step_by(2).collect();
    let mut orders = BTreeSet::from([signs]);
    for _ in 0..terms.len() {
        for (order, pair) in orders.clone().iter().flat_map(|order| terms.windows(2).map(move |pair| (order, pair))) {
            let mut swapped = order.clone();
            swapped.swap(pair[0], pair[1]);
            orders.insert(swapped);
        }
    }
    let renamed = |order: Vec<&str>| {
        let text = order.concat();
        let name = |c: char| if c.is_alphabetic() { format!("<{}>", text.find(c).unwrap()) } else { c.into() };
        text.chars().map(name).collect::<String>()
    };
    orders.into_iter().map(renamed).min().unwrap()
}

fn shapes(generator: &Generator) -> Vec<String> {
    super::sorted(texts(generator).iter().map(|text| shape(text)).collect())
}

#[test]
fn each_shape_comes_once_in_a_job_and_across_its_shards() {
    for kind in [Kind::Sum, Kind::Difference, Kind::Product] {
        let all = shapes(&generator(kind));
        let mut expected = all.clone();
        expected.dedup();
        assert!(expected.len() < all.len(), "{kind}");

        let different = generator(kind).different_shapes(true);
        assert_eq!(shapes(&different), expected, "{kind}");
        let shards = (1..=3).flat_map(|part| shapes(&different.clone().shard(part, 3))).collect();
        assert_eq!(super::sorted(shards), expected, "{kind}");
    }
}

#[test]
fn shards_in_cipher_share_no_shape_whatever_their_keys_and_seeds() {
    let in_cipher = Generator::new(WordList::default()).rules(verbal::Puzzle::builder().base(3)).length(2..=3);
    let part = |part, key| in_cipher.clone().key(key).different_shapes(true).shard(part, 2).shuffle(part).limit(8);
    let found = [shapes(&part(1, "cat")), shapes(&part(2, "dog"))].concat();
    assert!(found.len() > 8 && found.iter().collect::<BTreeSet<_>>().len() == found.len(), "{found:?}");
}
