//! Rows in columns, one character to a cell.

use alloc::{string::String, vec, vec::Vec};
use core::iter::repeat_n;

use verbal_core::templates::RULE;

use crate::expression::{Operator, Word};
use crate::line::Pen;
use crate::part::{Calculation, Degree, Division, Grid, Multiplication, Part, Root, Subtraction};

#[derive(Clone, Copy)]
enum Piece {
    Word(Word),
    /// A character, so many times.
    Run(char, usize),
}

const SPACE: Piece = Piece::Run(' ', 1);

impl Piece {
    fn width(self) -> usize {
        match self {
            Self::Word(word) => word.len(),
            Self::Run(_, len) => len,
        }
    }
}

/// One line of a sheet.
enum Band {
    /// An operator in the margin, and pieces that end so many cells from the right.
    Row(Option<Operator>, Vec<Piece>, usize),
    /// A rule across the whole sheet.
    Rule,
    /// The empty line between two layouts.
    Gap,
}

impl Band {
    fn width(&self) -> usize {
        match self {
            Self::Row(operator, pieces, shift) => {
                2 * usize::from(operator.is_some()) + pieces.iter().copied().map(Piece::width).sum::<usize>() + shift
            }
            Self::Rule => 2,
            Self::Gap => 0,
        }
    }
}

#[derive(Default)]
pub(crate) struct Sheet {
    lines: Vec<Band>,
    /// The last row, which a further step may start from.
    result: Option<Word>,
    purpose: Purpose,
}

/// What a sheet is for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Text, in which every number stays in one piece.
    #[default]
    Text,
    /// A drawing, in which each digit of a root stands over its own group.
    Drawing,
}

/// Whether the result of one part is the first row of the `next`, so that the two are one layout.
pub(crate) fn is_carried_on(part: &Part, next: &Part) -> bool {
    let (Part::Calculation(Calculation { result, .. }) | Part::Multiplication(Multiplication { total: result, .. })) =
        part
    else {
        return false;
    };
    matches!(next, Part::Calculation(Calculation { first, .. }) | Part::Multiplication(Multiplication { multiplicand: first, .. }) if first == result)
}

/// Whether a product is carried on into a sum, whose rows would read as partial products but for an `=` before the first.
fn passes_for_long_multiplication(part: &Part, next: &Part) -> bool {
    let (Part::Calculation(product), Part::Calculation(sum)) = (part, next) else { return false };
    matches!(product.later[..], [(Operator::Mul, multiplier)] if multiplier.len() > 1)
        && sum.later.iter().all(|&(operator, _)| operator == Operator::Add)
        && is_carried_on(part, next)
}

impl Sheet {
    /// Those of `parts` that have a layout, one below the other.
    pub fn of<'a>(parts: impl IntoIterator<Item = &'a Part>, purpose: Purpose) -> Self {
        let mut sheet = Self { purpose, ..Self::default() };
        let mut above = None;
        for part in parts.into_iter().filter(|part| !matches!(part, Part::Claim(_) | Part::Goal(..))) {
            if above.is_some_and(|above| purpose == Purpose::Text && passes_for_long_multiplication(above, part))
                && let Some(Band::Row(_, result, _)) = sheet.lines.last_mut()
            {
                result.splice(..0, [Piece::Run('=', 1), SPACE]);
            }
            if above.replace(part).is_some_and(|above| !is_carried_on(above, part)) {
                sheet.lines.push(Band::Gap);
            }
            match part {
                Part::Calculation(calculation) => sheet.calculation(calculation),
                Part::Multiplication(multiplication) => sheet.multiplication(multiplication),
                Part::Division(division) => sheet.division(division),
                Part::Root(root) => sheet.root(root),
                Part::Grid(grid) => sheet.grid(grid),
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
        let width = self.width();
        let mut text = String::new();
        for (at, line) in self.lines.iter().enumerate() {
            text.push_str(if at == 0 { "" } else { "\n" });
            let Band::Row(operator, pieces, _) = line else {
                text.extend(repeat_n(RULE, if matches!(line, Band::Rule) { width } else { 0 }));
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
        self.lines.iter().map(Band::width).max().unwrap_or_default()
    }

    fn calculation(&mut self, Calculation { first, later, result, .. }: &Calculation) {
        self.start(*first);
        for &(operator, word) in later {
            self.row(Some(operator), word, 0);
        }
        self.end(*result);
    }

    fn multiplication(&mut self, Multiplication { multiplicand, multiplier, rows, total, .. }: &Multiplication) {
        self.start(*multiplicand);
        self.row(Some(Operator::Mul), *multiplier, 0);
        self.lines.push(Band::Rule);
        for row in rows {
            self.row(None, row.word, row.shift);
        }
        self.end(*total);
    }

    fn division(&mut self, Division { dividend, divisor, quotient, steps, .. }: &Division) {
        self.row(None, *quotient, 0);
        self.short_rule(*dividend, 0);
        self.lines.push(Band::Row(None, vec![Piece::Word(*divisor), Piece::Run(')', 1), Piece::Word(*dividend)], 0));
        self.subtractions(steps, 1);
    }

    fn root(&mut self, Root { degree, radicand, root, steps, .. }: &Root) {
        let group = *degree as usize;
        let gap = Piece::Run(' ', if self.purpose == Purpose::Drawing { group - 1 } else { 0 });
        let digits = (0..root.len()).rev().flat_map(|shift| [gap, Piece::Word(root.digit(shift))]);
        self.lines.push(Band::Row(None, digits.skip(1).collect(), 0));
        self.short_rule(*radicand, 0);
        let sign = if *degree == Degree::Square { '√' } else { '∛' };
        self.lines.push(Band::Row(None, vec![Piece::Run(sign, 1), Piece::Word(*radicand)], 0));
        self.subtractions(steps, group);
    }

    fn grid(&mut self, Grid { cells, across, down }: &Grid) {
        let widths = [0, 1, 2].map(|column| cells.iter().map(|row| row[column].len()).max().unwrap_or_default());
        let sign = |operator| match operator {
            Operator::Mul => Piece::Run('×', 1),
            Operator::Div => Piece::Run('÷', 1),
            other => Piece::Run(if other == Operator::Add { '+' } else { '-' }, 1),
        };
        // Each of three pieces ends its column, and a sign with a space on each side goes between two.
        let line = |entries: [Piece; 3], signs: [Piece; 2]| {
            let mut pieces = Vec::new();
            for (column, entry) in entries.into_iter().enumerate() {
                pieces.extend([Piece::Run(' ', widths[column] - entry.width()), entry]);
                pieces.extend(signs.get(column).into_iter().flat_map(|&sign| [SPACE, sign, SPACE]));
            }
            Band::Row(None, pieces, 0)
        };
        let equation = |row: usize| line(cells[row].map(Piece::Word), [sign(across[row]), Piece::Run('=', 1)]);
        self.lines.extend([equation(0), line(down.map(sign), [SPACE; 2]), equation(1), Band::Rule, equation(2)]);
    }

    /// Each step ends `group` cells to the left for each place of its shift.
    fn subtractions(&mut self, steps: &[Subtraction], group: usize) {
        for (at, step) in steps.iter().enumerate() {
            self.row(None, step.product, group * step.shift);
            self.short_rule(step.product, group * step.shift);
            if let Some(rest) = step.rest {
                self.row(None, rest, steps.get(at + 1).map_or(0, |next| group * next.shift));
            }
        }
    }

    fn start(&mut self, first: Word) {
        if self.result != Some(first) {
            self.row(None, first, 0);
        }
    }

    fn end(&mut self, result: Word) {
        self.lines.push(Band::Rule);
        self.row(None, result, 0);
        self.result = Some(result);
    }

    fn row(&mut self, operator: Option<Operator>, word: Word, shift: usize) {
        self.lines.push(Band::Row(operator, vec![Piece::Word(word)], shift));
    }

    /// A rule line needs two strokes to read back as one.
    fn short_rule(&mut self, beside: Word, shift: usize) {
        self.lines.push(Band::Row(None, vec![Piece::Run(RULE, beside.len().max(2))], shift));
    }
}
