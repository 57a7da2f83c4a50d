//! Finds the lines of each loop in a listing, so that a reader can be led from a loop's counts to its code.

use std::ops::Range;

/// What a loop starts with. On vectors, the last letter's is a call, which is known by its comment.
const HEADS: [&str; 3] = ["for ", "while ", "// Check each whole assignment"];
/// What the statement before a loop starts with, if it only serves that loop.
const PREAMBLES: [&str; 3] = ["let digits_", "let check_", "let direction_"];

/// The lines of each loop in a [`listing`](crate::listing), counting from 0, without those of the loops inside it.
///
/// They are in the order of the listing, so the loops of the search proper come first, from the outermost.
pub fn loop_lines(listing: &str) -> Vec<Range<usize>> {
    let lines: Vec<Line<'_>> = listing.lines().map(Line::new).collect();
    let heads: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].starts_with_any(&HEADS)).collect();
    let starts: Vec<usize> = heads.iter().map(|&head| start(&lines, head)).collect();
    let range = |(number, &head): (usize, &usize)| {
        let is_past = |line: &Line<'_>| line.indent <= lines[head].indent && line.text.starts_with('}');
        let end = head + lines[head..].iter().take_while(|line| !is_past(line)).count();
        starts[number]..starts.get(number + 1).map_or(end, |&next| end.min(next))
    };
    heads.iter().enumerate().map(range).collect()
}

struct Line<'a> {
    indent: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    fn new(line: &'a str) -> Self {
        let text = line.trim_start();
        Self { indent: line.len() - text.len(), text }
    }

    fn starts_with_any(&self, starts: &[&str]) -> bool {
        starts.iter().any(|start| self.text.starts_with(start))
    }
}

/// The first line of the loop at `head`, with any preamble and its comments.
fn start(lines: &[Line<'_>], head: usize) -> usize {
    let opens_a_statement =
        |line: &Line<'_>| line.indent <= lines[head].indent && line.text.starts_with(char::is_alphabetic);
    let before = lines[..head].iter().rposition(opens_a_statement);
    let Some(preamble) = before.filter(|&at| lines[at].starts_with_any(&PREAMBLES)) else { return head };
    preamble - lines[..preamble].iter().rev().take_while(|line| line.text.starts_with("//")).count()
}
