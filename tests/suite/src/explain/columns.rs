//! Each step about a plain sum must follow from the columns that it cites, even in a case that has no solution.

use std::collections::BTreeMap;

use proptest::prelude::*;
use verbal::explain::{Candidates, Outcome, Step};
use verbal_oracle::random;

use super::{check, solutions};
use crate::parse;

/// Weights times digits total 0.
type Column = Vec<(String, i64)>;
type Open = BTreeMap<String, Vec<u8>>;

fn is_carry(name: &str) -> bool {
    name.starts_with("carry")
}

/// The columns from the right, and the digits open at the start. The last word is the total.
fn set_out(words: &[String]) -> (Vec<Column>, Open) {
    let width = words.iter().map(String::len).max().unwrap();
    let mut open = Open::new();
    open.extend(words.concat().chars().map(|letter| (letter.into(), (0..10).collect())));
    open.extend(words.iter().filter(|word| word.len() > 1).map(|word| (word[..1].into(), (1..10).collect())));
    let mut columns = Vec::new();
    let mut most = 0;
    for at in 1..=width {
        let signs = (1..=words.len()).map(|row| if row < words.len() { 1 } else { -1 });
        let letters =
            words.iter().zip(signs).filter_map(|(word, sign)| Some((word.chars().nth_back(at - 1)?.into(), sign)));
        let mut column: Column = letters.collect();
        most = (most + 9 * column.iter().filter(|(_, sign)| *sign > 0).count() as u8) / 10;
        column.extend((at > 1).then(|| (format!("carry{}", at - 1), 1)));
        column.extend((at < width).then(|| (format!("carry{at}"), -10)));
        open.extend((at < width).then(|| (format!("carry{at}"), (0..=most).collect())));
        columns.push(column);
    }
    (columns, open)
}

/// Narrows, and has each letter with one digit take it from the others.
fn narrow(open: &mut Open, name: &str, keep: impl Fn(u8) -> bool) {
    let before = open[name].len();
    open.get_mut(name).unwrap().retain(|&digit| keep(digit));
    if let ([taken], true) = (&open[name].clone()[..], before > 1 && !is_carry(name)) {
        let others: Vec<String> = open.keys().filter(|other| *other != name && !is_carry(other)).cloned().collect();
        let free: &dyn Fn(u8) -> bool = &|digit| digit != *taken;
        for other in &others {
            narrow(open, other, free);
        }
    }
}

fn has(left: &Candidates, digit: u8) -> bool {
    left.digits().any(|kept| kept == digit)
}

/// Whether the names can be filled so that letters differ and the columns add up.
fn can_fill(columns: &[&Column], open: &Open, names: &[&String], filled: &mut BTreeMap<String, u8>) -> bool {
    let total = |column: &Column| -> Option<i64> {
        column.iter().map(|(name, weight)| Some(weight * i64::from(*filled.get(name)?))).sum()
    };
    if columns.iter().any(|column| total(column).is_some_and(|total| total != 0)) {
        return false;
    }
    let Some(name) = names.iter().find(|name| !filled.contains_key(**name)) else { return true };
    open[*name].iter().any(|&digit| {
        let is_free = is_carry(name) || filled.iter().all(|(other, &its)| is_carry(other) || its != digit);
        filled.insert((*name).clone(), digit);
        let works = is_free && can_fill(columns, open, names, filled);
        filled.remove(*name);
        works
    })
}

/// Whether the cited columns can hold. The letters with few digits must differ too, as must all if none is cited.
fn is_possible(columns: &[Column], cited: &[usize], open: &Open) -> bool {
    let columns: Vec<&Column> = cited.iter().map(|at| &columns[at - 1]).collect();
    let mut others: Vec<&String> = open.keys().filter(|name| !is_carry(name)).collect();
    others.sort_by_key(|name| open[*name].len());
    let names: Vec<&String> =
        columns.iter().flat_map(|column| column.iter().map(|(name, _)| name)).chain(others).collect();
    open.values().all(|digits| !digits.is_empty()) && can_fill(&columns, open, &names, &mut BTreeMap::new())
}

fn follow(columns: &[Column], steps: &[Step], mut open: Open) {
    for step in steps {
        match step.outcome() {
            Outcome::Leaves(leaves) => {
                for left in leaves {
                    let mut otherwise = open.clone();
                    narrow(&mut otherwise, &left.name().to_string(), |digit| !has(left, digit));
                    assert!(!is_possible(columns, step.columns(), &otherwise), "{step}");
                    narrow(&mut open, &left.name().to_string(), |digit| has(left, digit));
                }
            }
            Outcome::Cases(cases) => {
                for case in cases {
                    let name = case.suppose().name().to_string();
                    let mut within = open.clone();
                    narrow(&mut within, &name, |digit| has(&case.suppose(), digit));
                    follow(columns, case.steps(), within);
                    narrow(&mut open, &name, |digit| !has(&case.suppose(), digit));
                }
            }
            Outcome::Solution(_) => return assert!(open.iter().all(|(name, left)| is_carry(name) || left.len() == 1)),
            _ => return assert!(!is_possible(columns, step.columns(), &open), "{step}"),
        }
    }
    assert!(open.values().any(Vec::is_empty), "a line is left open");
}

#[track_caller]
fn check_columns(words: &[String]) {
    let (total, addends) = words.split_last().unwrap();
    let puzzle = parse(&format!("{} = {total}", addends.join(" + ")));
    let explanation = check(&puzzle, &solutions(&puzzle));
    assert!(explanation.is_complete() || puzzle.count() > 24);
    if explanation.is_complete() {
        let (columns, open) = set_out(words);
        follow(&columns, explanation.steps(), open);
    }
}

proptest! {
    #![proptest_config(random::seeded(40))]

    #[test]
    fn of_sums_with_a_solution(addends in prop::collection::vec(100..100_000_u32, 2..=3)) {
        let total = addends.iter().sum();
        check_columns(&addends.into_iter().chain([total]).map(super::figures::lettered).collect::<Vec<_>>());
    }

    #[test]
    fn of_sums_of_any_words(words in prop::collection::vec("[A-F]{3,4}", 3..=4)) {
        check_columns(&words);
    }
}
