//! A puzzle's rules, with the texts that are made of them. The puzzles of one builder share them.

use alloc::string::String;

use verbal_figure::Rules;

#[derive(Debug)]
pub(crate) struct Rulebook {
    pub rules: Rules,
    /// What follows the puzzle's text when it is displayed.
    pub suffix: String,
    /// The numerals that a solution's key spells.
    pub key: String,
}

impl Rulebook {
    pub fn new(rules: Rules, has_layout: bool) -> Self {
        Self { suffix: rules.suffix(has_layout), key: rules.key_digits(), rules }
    }
}
