//! All that a sheet shows of one puzzle.

use unicode_normalization::UnicodeNormalization;
use verbal_core::Solution;
use verbal_runtime::{Puzzle, figure_of};

use crate::capitals::Capitals;
use crate::fit::{Contents, Fit};
use crate::notes;
use crate::picture::{self, Picture};
use crate::reveal::Help;
use crate::steps::{self, Paragraph};

pub(crate) struct Card {
    pub fit: Fit,
    /// How its rules depart from the sheet's instructions.
    pub exceptions: String,
    /// It is `None` if the copy says it all.
    pub puzzle: Option<Picture>,
    /// The same rows in empty boxes, to work in.
    pub copy: Picture,
    pub answer: Picture,
    /// The conditions that are not set in columns.
    pub lines: Vec<String>,
    pub answered_lines: Vec<String>,
    /// In alphabetical order, which gives nothing away.
    pub letters: Vec<Letter>,
    pub messages: Vec<Message>,
    pub working: Option<Working>,
}

/// The steps to an answer, and the puzzle that they speak of.
pub(crate) struct Working {
    pub puzzle: Picture,
    pub steps: Vec<Paragraph>,
}

pub(crate) struct Letter {
    pub sign: char,
    pub digit: u8,
    pub is_revealed: bool,
}

/// Digits to turn back into letters: the key, or a secret.
pub(crate) struct Message {
    pub task: &'static str,
    pub name: &'static str,
    /// Each word's digits, and the punctuation among them.
    pub words: Vec<Vec<Symbol>>,
    pub text: String,
}

pub(crate) enum Symbol {
    Digit(u32),
    Mark(char),
}

impl Card {
    pub fn new(puzzle: &Puzzle, solution: &Solution, is_wide: bool, Help { revealed, explanation }: &Help) -> Self {
        let figure = figure_of(puzzle);
        let capitals = Capitals::of(figure);
        let letter =
            |(sign, digit)| Letter { sign: capitals.letter(sign), digit, is_revealed: revealed.contains(&sign) };
        let mut letters: Vec<Letter> = solution.iter().map(letter).collect();
        letters.sort_by_cached_key(|letter| (letter.sign.to_lowercase().nfd().collect::<String>(), letter.sign));
        let key = solution.key().map(|key| {
            Message::new(
                "Write each digit’s letter.",
                "Key",
                &figure.rules.key_digits(),
                capitals.text(&key.to_string()),
            )
        });
        let secret = solution.decoded().map(|secret| {
            Message::new("Decode the message.", "Message", &figure.rules.decode, capitals.text(&secret.to_string()))
        });
        let working = explanation.as_ref().map(|explanation| {
            let draw = if steps::cite_columns(explanation.steps()) { Picture::numbered } else { Picture::of };
            Working { puzzle: draw(puzzle.drawing(), &capitals, revealed), steps: steps::paragraphs(explanation) }
        });
        let contents = Contents::of(puzzle);
        Self {
            fit: Fit::new(&contents, is_wide),
            exceptions: notes::exceptions(puzzle),
            puzzle: contents.has_copy.then(|| Picture::of(puzzle.drawing(), &capitals, &[])),
            copy: Picture::to_fill_in(solution.drawing(), revealed),
            answer: Picture::of(solution.drawing(), &capitals, revealed),
            lines: contents.lines,
            answered_lines: picture::lines(solution.drawing(), &capitals),
            letters,
            messages: key.into_iter().chain(secret).collect(),
            working,
        }
    }

    pub fn has_revealed_letters(&self) -> bool {
        self.letters.iter().any(|letter| letter.is_revealed)
    }
}

impl Message {
    fn new(task: &'static str, name: &'static str, numerals: &str, text: String) -> Self {
        let symbol = |c: char| c.to_digit(36).map_or(Symbol::Mark(c), Symbol::Digit);
        Self {
            task,
            name,
            words: numerals.split_whitespace().map(|word| word.chars().map(symbol).collect()).collect(),
            text,
        }
    }
}
