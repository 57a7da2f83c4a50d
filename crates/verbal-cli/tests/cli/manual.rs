//! What the README and the manual show is what the program prints.

use crate::verbal;

const README: &str = include_str!("../../../../README.md");
const EMBEDDING: &str = include_str!("../../../../docs/embedding.md");

/// The lines of the block of code in `page` whose first line starts with `start`, without their indentation.
fn block<'a>(page: &'a str, start: &str) -> Vec<&'a str> {
    let lines = page.lines().skip_while(|line| !line.starts_with(start));
    lines.take_while(|&line| line != "```").map(str::trim).collect()
}

#[test]
fn the_loops_are_those_that_the_macro_emits() {
    let listing = verbal(&["expand", "--search", "columns", "SEND + MORE = MONEY"]).out;
    let emitted: Vec<&str> = listing.lines().map(str::trim).collect();
    for page in [README, EMBEDDING] {
        let shown = block(page, "for d in");
        assert!(shown.len() > 10 && emitted.windows(shown.len()).any(|lines| lines == shown), "{listing}");
    }
}

#[test]
fn the_explanation_is_the_one_that_is_given() {
    let explanation = verbal(&["explain", "TO + GO = OUT"]).out;
    let given: Vec<&str> = explanation.lines().map(str::trim).collect();
    assert_eq!(block(README, "$ verbal explain \"TO + GO = OUT\"")[1..], given);
}
