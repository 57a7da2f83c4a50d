//! Each kind of emitted vector code against the column search, which uses none.

use std::collections::HashSet;

use verbal::{Compiled, InstructionSet, Solution, Strategy, verbal};

use crate::parse;

static PUZZLES: &[Compiled] = &[
    verbal!("ABC + DEF = GHIJ"),
    verbal!("TWO * TWO = SQUARE"),
    verbal!("SATURN + URANUS + NEPTUNE + PLUTO = PLANETS"),
    verbal!("ABCD + EFGH = IJABC; B < F; IJABC % 7 != 3", base = 11),
    verbal!("ABCD + EFGA = HIJBC; prime(EFGA)", base = 11),
    verbal!("ABCDEFGH + IJKLMABC + HGFEDCBA = DMLKJIHGF", base = 13),
];

#[test]
fn emitted_loops_agree_with_the_column_search_on_every_instruction_set() {
    let mut solutions = 0;
    for compiled in PUZZLES {
        assert!(compiled.is_specialized());
        let by_columns = parse(&compiled.to_string()).with_strategy(Strategy::Columns).unwrap();
        let expected: HashSet<Solution> = by_columns.solutions().collect();
        for search in InstructionSet::available().map(|lanes| compiled.search().instruction_set(lanes)) {
            assert_eq!(search.solutions().map(Result::unwrap).collect::<HashSet<_>>(), expected, "{compiled}");
            assert_eq!(search.count(), Ok(expected.len() as u64), "{compiled}");
        }
        solutions += expected.len();
    }
    assert!(solutions > 100);
}

/// Only WebAssembly lacks one.
#[test]
#[cfg(target_family = "wasm")]
fn the_generator_needs_no_clock() {
    use verbal::generate::{Generator, WordList};

    let puzzles = Generator::new(WordList::parse("send more money please")).result("money").puzzles().unwrap();
    assert_eq!(puzzles.map(|puzzle| puzzle.to_string()).collect::<Vec<_>>(), ["send + more = money"]);
}
