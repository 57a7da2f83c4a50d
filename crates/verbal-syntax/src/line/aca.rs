//! The American Cryptogram Association's one-line forms of long multiplication and long division.

use alloc::vec::Vec;

use verbal_figure::{Calculation, Division, Form, Multiplication, Operator, Part, Relation};

use super::token::{Kind, Token};
use crate::builder::Builder;
use crate::error::{Fault, Result};
use crate::worked;

const WORD: Kind = Kind::Word;
const EQUALS: Kind = Kind::Relation(Relation::Equal);
const PLUS: Kind = Kind::Operator(Operator::Add);
const MINUS: Kind = Kind::Operator(Operator::Sub);

/// Reads the tokens if they have exactly one of the two shapes, and says whether they did.
pub(super) fn read(tokens: &[Token], builder: &mut Builder) -> Result<bool> {
    let Some((head, tail @ [Token { kind: Kind::And, .. }, ..])) = tokens.split_at_checked(5) else { return Ok(false) };
    let has_head = |operator| has_shape(head, &[WORD, Kind::Operator(operator), WORD, EQUALS, WORD]);
    let words: Vec<_> = tokens.iter().filter(|token| token.kind == WORD).map(Token::word).collect();
    let fault = |message| Fault::new(tokens[0].span.start..tokens[tokens.len() - 1].span.end, message);

    if has_head(Operator::Div) && tail.chunks(5).all(|step| has_shape(step, &[Kind::And, MINUS, WORD, EQUALS, WORD])) {
        let [dividend, divisor, quotient, ref rows @ ..] = words[..] else { return Ok(false) };
        let shifts = worked::shifts(builder, quotient, rows.len() / 2, || None).map_err(fault)?;
        let steps = worked::subtractions(rows, &shifts);
        builder.add(Part::Division(Division { dividend, divisor, quotient, steps, form: Form::Line }));
        return Ok(true);
    }
    if !(has_head(Operator::Mul) && is_added_rows(tail)) {
        return Ok(false);
    }
    let [multiplicand, multiplier, ref rows @ .., total] = words[..] else { return Ok(false) };
    if multiplier.len() == 1 {
        let added = rows[1..].iter().map(|&row| (Operator::Add, row)).collect();
        for (first, later, result) in
            [(multiplicand, [(Operator::Mul, multiplier)].into(), rows[0]), (rows[0], added, total)]
        {
            builder.add(Part::Calculation(Calculation { first, later, result, form: Form::Line }));
        }
    } else {
        let shifts = worked::shifts(builder, multiplier, rows.len(), || None).map_err(fault)?;
        let rows = worked::partial_products(rows, &shifts);
        builder.add(Part::Multiplication(Multiplication { multiplicand, multiplier, rows, total, form: Form::Line }));
    }
    Ok(true)
}

fn has_shape(tokens: &[Token], shape: &[Kind]) -> bool {
    tokens.iter().map(|token| token.kind).eq(shape.iter().copied())
}

/// Whether it is `; + ROW`, more rows with or without their own `;`, and `= TOTAL`.
fn is_added_rows(mut tail: &[Token]) -> bool {
    let mut rows = 0;
    while let Some(row) = [&[Kind::And, PLUS, WORD][..], &[PLUS, WORD]]
        .into_iter()
        .find(|row| tail.get(..row.len()).is_some_and(|start| has_shape(start, row)))
    {
        tail = &tail[row.len()..];
        rows += 1;
    }
    rows > 0 && has_shape(tail, &[EQUALS, WORD])
}
