//! What long multiplication and long division mean, whichever way they were written.
//!
//! A *shift* is the position, counted from the units, of the multiplier's or quotient's digit that a row belongs to.

use alloc::{format, string::String, vec::Vec};

use crate::builder::{Builder, Places};
use crate::{Op, Operator, Place, Relation};

/// The shifts, from the units up, of the digits of `word` that are not 0, given that there are `rows` of them.
/// `indented` gives what the indentation shows, and is only asked when printed zeros do not settle it.
pub(crate) fn shifts(
    builder: &Builder,
    word: &Places,
    rows: usize,
    indented: impl FnOnce() -> Option<Vec<usize>>,
) -> Result<Vec<usize>, String> {
    let place = |shift: usize| builder.place(word.end - 1 - shift);
    let possible: Vec<usize> = (0..word.len()).filter(|&shift| place(shift) != Place::Digit(0)).collect();
    let counts = format!("there are {rows} product rows for {} digits that may be non-zero", possible.len());
    if rows >= possible.len() {
        return if rows == possible.len() { Ok(possible) } else { Err(counts + "; write one row for each") };
    }
    let fits = |shifts: &Vec<usize>| {
        let has_row = |shift: usize| shifts.binary_search(&shift).is_ok();
        shifts.is_sorted_by(|a, b| a < b)
            && shifts.iter().all(|shift| possible.binary_search(shift).is_ok())
            && possible.iter().all(|&shift| has_row(shift) || matches!(place(shift), Place::Variable(_)))
    };
    let unclear = ", and nothing shows which digits are 0; print them as 0, or indent each row to end under its digit";
    indented().filter(fits).ok_or(counts + unclear)
}

pub(crate) struct Multiplication<'a> {
    pub multiplicand: &'a Places,
    pub multiplier: &'a Places,
    /// The partial products, units first.
    pub rows: &'a [Places],
    pub total: &'a Places,
}

impl Multiplication<'_> {
    pub fn lower(&self, builder: &mut Builder, shifts: &[usize]) {
        require_rows(builder, self.multiplicand, self.multiplier, self.rows.iter(), shifts);
        builder.require_word(product(self.multiplicand, self.multiplier), Relation::Equal, self.total.clone());
    }
}

pub(crate) struct Division<'a> {
    pub dividend: &'a Places,
    pub divisor: &'a Places,
    pub quotient: &'a Places,
    /// Product, rest, product, rest and so on, from the top. The last rest may be absent.
    pub rows: &'a [Places],
}

impl Division<'_> {
    /// Each rest is stated outright rather than from the row above, so that it can be checked as early as any.
    pub fn lower(&self, builder: &mut Builder, shifts: &[usize]) {
        require_rows(builder, self.divisor, self.quotient, self.rows.iter().step_by(2).rev(), shifts);
        let remainder = match self.rows {
            [.., last] if self.rows.len().is_multiple_of(2) => last.clone(),
            _ => builder.constant([0]),
        };
        builder.require_word([Op::Word(remainder.clone())], Relation::Less, self.divisor.clone());
        let require_rest = |builder: &mut Builder, quotient: &Places, rest: Places| {
            let added = [Op::Word(remainder.clone()), Op::Apply(Operator::Add)];
            builder.require_word(product(self.divisor, quotient).into_iter().chain(added), Relation::Equal, rest);
        };
        require_rest(builder, self.quotient, self.dividend.clone());
        // With the digits not yet brought down, a rest is what the quotient's later digits have still to divide.
        for (rest, &shift) in self.rows.iter().skip(1).step_by(2).zip(shifts.iter().rev().skip(1)) {
            let not_brought_down = self.dividend.end - shift.min(self.dividend.len())..self.dividend.end;
            let rest = builder.concatenate(rest.clone(), not_brought_down);
            require_rest(builder, &(self.quotient.end - 1 - shift..self.quotient.end), rest);
        }
    }
}

/// Each row, units first, is `factor` times a non-zero digit of `word`, whose other digits are 0.
fn require_rows<'a>(
    builder: &mut Builder,
    factor: &Places,
    word: &Places,
    rows: impl Iterator<Item = &'a Places>,
    shifts: &[usize],
) {
    for shift in 0..word.len() {
        builder.restrict(word.end - 1 - shift, if shifts.binary_search(&shift).is_ok() { !1 } else { 1 });
    }
    for (row, shift) in rows.zip(shifts) {
        let digit = word.end - 1 - shift..word.end - shift;
        builder.require_word(product(factor, &digit), Relation::Equal, row.clone());
    }
}

fn product(a: &Places, b: &Places) -> [Op; 3] {
    [Op::Word(a.clone()), Op::Word(b.clone()), Op::Apply(Operator::Mul)]
}
