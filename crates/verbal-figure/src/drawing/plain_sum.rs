//! Draws a plain sum straight from its text, which spares reading it again as a figure.

use alloc::{string::String, vec::Vec};
use core::{array, iter::repeat_n};

use verbal_core::templates::{RULE, slot};

use super::{MAX_STACKED_ROWS, Pictures};

const PLUS: &str = "+ ";

impl Pictures {
    /// Draws `text` as [`of`](Self::of) draws its figure. It is words of the ASCII `letters` with ` + ` between them,
    /// then ` = ` and a word.
    pub fn of_plain_sum(text: &str, letters: Vec<char>) -> Self {
        let mut words = Vec::with_capacity(MAX_STACKED_ROWS + 2);
        words.extend(text.split_ascii_whitespace().step_by(2).take(MAX_STACKED_ROWS + 2));
        let (grid, lines) = match &words[..] {
            [first, later @ .., result] if later.len() < MAX_STACKED_ROWS => {
                (stack(first, later, result), String::new())
            }
            _ => (String::new(), with_slots(text, &letters)),
        };
        Self { text: String::new(), grid, lines, signs: letters }
    }
}

/// The grid of a sum, in which the letters stand for themselves.
fn stack(first: &str, later: &[&str], result: &str) -> String {
    let width = later.iter().map(|word| PLUS.len() + word.len()).fold(first.len().max(result.len()), usize::max);
    let mut grid = String::with_capacity((later.len() + 2 + RULE.len_utf8()) * (width + 1));
    let row = |grid: &mut String, margin: &str, word: &str| {
        grid.push_str(margin);
        (margin.len() + word.len()..width).for_each(|_| grid.push(' '));
        grid.push_str(word);
    };
    row(&mut grid, "", first);
    for word in later {
        grid.push('\n');
        row(&mut grid, PLUS, word);
    }
    grid.push('\n');
    grid.extend(repeat_n(RULE, width));
    grid.push('\n');
    row(&mut grid, "", result);
    grid
}

fn with_slots(text: &str, letters: &[char]) -> String {
    let mut slots: [char; 128] = array::from_fn(|byte| char::from(byte as u8));
    for (&letter, variable) in letters.iter().zip(0..) {
        slots[letter as usize] = slot(variable);
    }
    let mut template = String::with_capacity(size_of::<char>() * text.len());
    template.extend(text.bytes().map(|byte| slots[usize::from(byte)]));
    template
}
