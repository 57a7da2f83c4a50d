//! The American Cryptogram Association's one-line forms of long multiplication and long division.

use alloc::vec::Vec;
use core::ops::Range;

use verbal_figure::{Calculation, Division, Form, Multiplication, Operator, Part, PartialProduct, Relation};

use super::token::{Kind, Token};
use crate::builder::Builder;
use crate::error::{Fault, Result};
use crate::worked;

const WORD: Kind = Kind::Word;
const EQUALS: Kind = Kind::Relation(Relation::Equal);
const PLUS: Kind = Kind::Operator(Operator::Add);
const MINUS: Kind = Kind::Operator(Operator::Sub);

/// Where the first worked sum is among the tokens of a line. It is made of whole conditions, outside any brackets.
pub(super) fn find(tokens: &[Token]) -> Option<Range<usize>> {
    let mut depth = 0_usize;
    (0..tokens.len()).find_map(|at| {
        let starts_condition = depth == 0 && (at == 0 || tokens[at - 1].kind == Kind::And);
        depth = (depth + usize::from(tokens[at].kind == Kind::Open))
            .saturating_sub(usize::from(tokens[at].kind == Kind::Close));
        starts_condition.then(|| len(&tokens[at..])).flatten().map(|len| at..at + len)
    })
}

/// The number of tokens in the worked sum that `tokens` start with.
fn len(tokens: &[Token]) -> Option<usize> {
    let has = |at: usize, shape: &[Kind]| {
        tokens.get(at..at + shape.len()).is_some_and(|run| run.iter().map(|token| token.kind).eq(shape.iter().copied()))
    };
    let ends = |at: usize| tokens.get(at).is_none_or(|token| token.kind == Kind::And);
    let has_head = |operator| has(0, &[WORD, Kind::Operator(operator), WORD, EQUALS, WORD, Kind::And]);
    let mut at = 5;
    if has_head(Operator::Div) {
        while has(at, &[Kind::And, MINUS, WORD, EQUALS, WORD]) && ends(at + 5) {
            at += 5;
        }
        return (at > 5).then_some(at);
    }
    // `; + ROW`, more rows with or without their own `;`, and `= TOTAL`.
    has_head(Operator::Mul).then_some(())?;
    while let Some(row) = [&[Kind::And, PLUS, WORD][..], &[PLUS, WORD]].into_iter().find(|row| has(at, row)) {
        at += row.len();
    }
    (at > 5 && has(at, &[EQUALS, WORD]) && ends(at + 2)).then_some(at + 2)
}

/// Reads the tokens that [`find`] gave.
pub(super) fn read(tokens: &[Token], builder: &mut Builder) -> Result<()> {
    let words: Vec<_> = tokens.iter().filter(|token| token.kind == WORD).map(Token::word).collect();
    let fault = |message| Fault::new(tokens[0].span.start..tokens[tokens.len() - 1].span.end, message);

    if let (Kind::Operator(Operator::Div), &[dividend, divisor, quotient, ref rows @ ..]) = (tokens[1].kind, &words[..])
    {
        let traced = || worked::brought_down(builder, dividend, 1, quotient, rows);
        let shifts = worked::shifts(builder, quotient, rows.len() / 2, traced).map_err(fault)?;
        let steps = worked::subtractions(rows, &shifts);
        builder.add(Part::Division(Division { dividend, divisor, quotient, steps, form: Form::Line }));
        return Ok(());
    }
    let multiplicand = words[0];
    let multiplier = words[1];
    let rows = &words[2..words.len() - 1];
    let total = words[words.len() - 1];
    if multiplier.len() == 1 {
        let added = rows[1..].iter().map(|&row| (Operator::Add, row)).collect();
        for (first, later, result) in
            [(multiplicand, [(Operator::Mul, multiplier)].into(), rows[0]), (rows[0], added, total)]
        {
            builder.add(Part::Calculation(Calculation { first, later, result, form: Form::Line }));
        }
    } else {
        let shifts = worked::shifts(builder, multiplier, rows.len(), || None).map_err(fault)?;
        let rows = rows.iter().zip(shifts).map(|(&word, shift)| PartialProduct { word, shift }).collect();
        builder.add(Part::Multiplication(Multiplication { multiplicand, multiplier, rows, total, form: Form::Line }));
    }
    Ok(())
}
