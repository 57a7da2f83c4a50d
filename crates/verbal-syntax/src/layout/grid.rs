//! Three equations across, whose columns are equations too.

use alloc::{boxed::Box, vec::Vec};

use verbal_figure::{Grid, Operator, Part, Relation, Word};

use super::row::{Row, Sign};
use super::rule::{is_dotted, is_rule};
use crate::builder::Builder;
use crate::chars::{is_cross, relation};
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};
use crate::{line, prefix};

/// Whether a line is three operators.
pub(crate) fn is_operator_row(line: &[Glyph]) -> bool {
    operators(line).is_some()
}

/// Whether `lines` start with two equations that have a row of operators between them.
pub(crate) fn starts_grid(lines: &[&[Glyph]]) -> bool {
    matches!(lines, [first, signs, second, ..] if is_operator_row(signs) && line::is_condition(first) && line::is_condition(second))
}

pub(super) fn read(lines: &[&[Glyph]], builder: &mut Builder) -> Result<()> {
    let is_separator = |line: &[Glyph]| is_rule(line) || is_dotted(line);
    let rules = lines[3..].iter().take_while(|line| is_separator(line)).count();
    let (down, third) = match (operators(lines[1]), &lines[3 + rules..]) {
        (Some(down), [third, below @ ..]) if rules > 0 && below.iter().all(|line| is_separator(line)) => (down, third),
        _ => {
            let message = "a grid ends with a rule line or `= = =`, and its third equation below that";
            return Err(Fault::new(glyph::span(lines[lines.len() - 1]), message));
        }
    };
    let rows = [equation(lines[0], builder)?, equation(lines[2], builder)?, equation(third, builder)?];
    let grid = Grid { cells: rows.map(|(cells, _)| cells), across: rows.map(|(_, operator)| operator), down };
    builder.add(Part::Grid(Box::new(grid)));
    Ok(())
}

fn equation(line: &[Glyph], builder: &mut Builder) -> Result<([Word; 3], Operator)> {
    let line = prefix::after_label(line).unwrap_or(line);
    let Some((words, operator)) = cells(line) else {
        let message = match line.last() {
            Some(last) if last.char == ']' => "after a layout, rules go on a line of their own",
            _ => "a row of a grid is a word, one of + - × and ÷, a word, `=` and a word",
        };
        return Err(Fault::new(glyph::span(line), message));
    };
    let mut word = |typed| builder.word(&Row::read(typed, true)?.places);
    Ok(([word(words[0])?, word(words[1])?, word(words[2])?], operator))
}

fn cells(line: &[Glyph]) -> Option<([&[Glyph]; 3], Operator)> {
    let is_equals = |glyph: &Glyph| relation(glyph.char) == Some(Relation::Equal);
    let (left, right) = (&line[..line.iter().position(is_equals)?], &line[line.iter().rposition(is_equals)? + 1..]);
    let only = |fits: &dyn Fn(usize) -> bool| {
        let mut found = (1..left.len().saturating_sub(1)).filter(|&at| fits(at));
        found.next().filter(|_| found.next().is_none())
    };
    let is_lone_cross = |at: usize| is_cross(left[at].char) && left[at - 1].is_space() && left[at + 1].is_space();
    let at =
        only(&|at| !is_cross(left[at].char) && operator(left[at].char).is_some()).or_else(|| only(&is_lone_cross))?;
    let words = [&left[..at], &left[at + 1..], right].map(glyph::trim);
    let is_word = |word: &&[Glyph]| !word.is_empty() && word.iter().all(|glyph| Sign::of(glyph.char, false).is_none());
    (line.len() <= left.len() + 2 + right.len() && words.iter().all(is_word))
        .then_some((words, operator(left[at].char)?))
}

fn operators(line: &[Glyph]) -> Option<[Operator; 3]> {
    // Three dashes with nothing between them are a rule line.
    let signs = glyph::pieces(line).take(4).map(|piece| if let [sign] = piece { operator(sign.char) } else { None });
    signs.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn operator(c: char) -> Option<Operator> {
    match Sign::of(c, false) {
        Some(Sign::Operator(operator)) => Some(operator),
        _ if c == ':' => Some(Operator::Div),
        _ => is_cross(c).then_some(Operator::Mul),
    }
}
