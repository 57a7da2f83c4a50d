//! Rows in columns, one character to a cell.

use alloc::{string::String, vec, vec::Vec};
use core::iter::repeat_n;

use verbal_core::templates::RULE;

use crate::expression::{Operator, Word};
use crate::line::Pen;
use crate::part::{Calculation, Division, Multiplication, Part, Subtraction};

#[derive(Clone, Copy)]
enum Piece {
    Word(Word),
    /// A character, so many times.
    Run(char, usize),
}

enum Line {
    /// An operator in the margin, and pieces that end so many cells from the right.
    Row(Option<Operator>, Vec<Piece>, usize),
    /// A rule across the whole sheet.
    Rule,
}

impl Line {
    fn width(&self) -> usize {
        let width = |piece: &Piece| match *piece {
            Piece::Word(word) => word.len(),
            Piece::Run(_, len) => len,
        };
        match self {
            Self::Row(operator, pieces, shift) => {
                2 * usize::from(operator.is_some()) + pieces.iter().map(width).sum::<usize>() + shift
            }
            Self::Rule => 2,
        }
    }
}

#[derive(Default)]
pub(crate) struct Sheet {
    lines: Vec<Line>,
    /// The last row, which a further step may start from.
    result: Option<Word>,
}

impl Sheet {
    /// Those of `parts` that have a layout, one below the other.
    pub fn of<'a>(parts: impl IntoIterator<Item = &'a Part>) -> Self {
        let mut sheet = Self::default();
        for part in parts {
            match part {
                Part::Calculation(calculation) => sheet.calculation(calculation),
                Part::Multiplication(multiplication) => sheet.multiplication(multiplication),
                Part::Division(division) => sheet.division(division),
                Part::Root(_) | Part::Grid(_) => todo!(),
                Part::Claim(_) | Part::Goal(..) => {}
            }
        }
        sheet
    }

    /// The most characters that it prints as.
    pub fn cells(&self) -> usize {
        (self.width() + 1).saturating_mul(self.lines.len())
    }

    pub fn print(&self, pen: &Pen<'_, impl Fn(u16) -> char>) -> String {
        let (width, mut text) = (self.width(), String::new());
        for (at, line) in self.lines.iter().enumerate() {
            text.push_str(if at == 0 { "" } else { "\n" });
            let Line::Row(operator, pieces, _) = line else {
                text.extend(repeat_n(RULE, width));
                continue;
            };
            if let Some(operator) = operator {
                text.extend([if *operator == Operator::Mul { "×" } else { operator.sign() }, " "]);
            }
            text.extend(repeat_n(' ', width - line.width()));
            for &piece in pieces {
                match piece {
                    Piece::Word(word) => text.extend(pen.word(word)),
                    Piece::Run(c, len) => text.extend(repeat_n(c, len)),
                }
            }
        }
        text
    }

    fn width(&self) -> usize {
        self.lines.iter().map(Line::width).max().unwrap_or_default()
    }

    fn calculation(&mut self, Calculation { first, later, result, .. }: &Calculation) {
        self.start(*first);
        later.iter().for_each(|&(operator, word)| self.row(Some(operator), word, 0));
        self.end(*result);
    }

    fn multiplication(&mut self, Multiplication { multiplicand, multiplier, rows, total, .. }: &Multiplication) {
        self.start(*multiplicand);
        self.row(Some(Operator::Mul), *multiplier, 0);
        self.lines.push(Line::Rule);
        rows.iter().for_each(|row| self.row(None, row.word, row.shift));
        self.end(*total);
    }

    fn division(&mut self, Division { dividend, divisor, quotient, steps, .. }: &Division) {
        self.row(None, *quotient, 0);
        self.short_rule(*dividend, 0);
        self.lines.push(Line::Row(None, vec![Piece::Word(*divisor), Piece::Run(')', 1), Piece::Word(*dividend)], 0));
        self.subtractions(steps);
    }

    fn subtractions(&mut self, steps: &[Subtraction]) {
        for (at, step) in steps.iter().enumerate() {
            self.row(None, step.product, step.shift);
            self.short_rule(step.product, step.shift);
            if let Some(rest) = step.rest {
                self.row(None, rest, steps.get(at + 1).map_or(0, |next| next.shift));
            }
        }
    }

    fn start(&mut self, first: Word) {
        if self.result != Some(first) {
            self.row(None, first, 0);
        }
    }

    fn end(&mut self, result: Word) {
        self.lines.push(Line::Rule);
        self.row(None, result, 0);
        self.result = Some(result);
    }

    fn row(&mut self, operator: Option<Operator>, word: Word, shift: usize) {
        self.lines.push(Line::Row(operator, vec![Piece::Word(word)], shift));
    }

    /// A rule line needs two strokes to read back as one.
    fn short_rule(&mut self, beside: Word, shift: usize) {
        self.lines.push(Line::Row(None, vec![Piece::Run(RULE, beside.len().max(2))], shift));
    }
}
