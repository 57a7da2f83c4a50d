//! Writes the arithmetic of one column, under a comment that states it.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use verbal_plan::columns::{Column, ColumnPlan, Summand};

use crate::vocabulary::{Vocabulary, number};

pub(super) struct Arithmetic<'a> {
    pub plan: &'a ColumnPlan,
    pub words: &'a Vocabulary<'a>,
}

/// The summands above the line, with the carry, and those below it.
type Sides = [Vec<TokenStream>; 2];

impl Arithmetic<'_> {
    /// Computes the digit of `variable`, and the carry.
    pub fn force(&self, column: &Column, variable: u16) -> TokenStream {
        let about = self.about(column);
        let digit = self.words.digit(variable);
        let base = number(self.plan.base);
        let [above, below] = self.sides(column, column.without(variable));
        let is_below = column.sign_of(variable) == Some(-1);
        let rest = if is_below { difference(&above, &below) } else { difference(&below, &above) };
        let Some(carry) = self.carry_out(column) else { return quote!(#about let #digit = #rest;) };
        if is_below && below.is_empty() && !column.may_borrow {
            let sum = grouped(&above, &below);
            return quote!(#about let (#digit, #carry) = (#sum % #base, #sum / #base););
        }
        let [above, below] = self.sides(column, column.terms.iter());
        let total = grouped(&above, &below);
        quote!(#about let #digit = i32::rem_euclid(#rest, #base); let #carry = #total / #base;)
    }

    /// Checks a column whose digits are known, and computes the carry.
    pub fn check(&self, column: &Column, give_up: &TokenStream) -> TokenStream {
        let about = self.about(column);
        let base = number(self.plan.base);
        let [above, below] = self.sides(column, column.terms.iter());
        if let Some(carry) = self.carry_out(column) {
            let total = difference(&above, &below);
            quote!(#about let column = #total; if column % #base != 0 { #give_up; } let #carry = column / #base;)
        } else {
            let [above, below] = [above, below].map(|side| difference(&side, &[]));
            quote!(#about if #above != #below { #give_up; })
        }
    }

    fn sides<'a>(&self, column: &Column, terms: impl Iterator<Item = &'a Summand>) -> Sides {
        let mut sides = Sides::default();
        for term in terms {
            let digits = term.variables.iter().map(|&variable| self.words.digit(variable)).map(|digit| quote!(#digit));
            let factors = shown_factor(term).map(number).into_iter().chain(digits);
            sides[usize::from(term.factor < 0)].push(product(factors));
        }
        sides[0].extend(self.carry_in(column).map(|carry| quote!(#carry)));
        sides
    }

    /// Such as `Column 1: D + E = Y + 10 * carry_1`.
    fn about(&self, column: &Column) -> TokenStream {
        let mut sides = [Vec::new(), Vec::new()];
        for term in &column.terms {
            let digits = term.variables.iter().map(|&variable| self.words.sign(variable));
            let factors: Vec<_> =
                shown_factor(term).map(|factor| factor.to_string()).into_iter().chain(digits).collect();
            sides[usize::from(term.factor < 0)].push(factors.join(" * "));
        }
        sides[0].extend(self.carry_in(column).map(|carry| carry.to_string()));
        sides[1].extend(self.carry_out(column).map(|carry| format!("{} * {carry}", self.plan.base)));
        let [above, below] = sides.map(|side| if side.is_empty() { "0".into() } else { side.join(" + ") });
        let whose =
            if self.plan.equations.len() > 1 { format!(" of equation {}", column.equation + 1) } else { String::new() };
        let cancelled: Vec<_> = column.cancelled.iter().map(|&variable| self.words.sign(variable)).collect();
        let aside = if cancelled.is_empty() {
            String::new()
        } else {
            format!(", without {} on both sides", cancelled.join(" and "))
        };
        self.words.comment(format!("Column {}{whose}{aside}: {above} = {below}", column.position + 1))
    }

    fn carry_in(&self, column: &Column) -> Option<Ident> {
        (column.position > 0).then(|| self.carry(column.equation, column.position))
    }

    fn carry_out(&self, column: &Column) -> Option<Ident> {
        (!column.is_last).then(|| self.carry(column.equation, column.position + 1))
    }

    fn carry(&self, equation: usize, column: usize) -> Ident {
        match self.plan.equations.len() {
            1 => format_ident!("carry_{column}"),
            _ => format_ident!("carry_{column}_of_{}", equation + 1),
        }
    }
}

/// The size of a term's factor, unless it goes without saying.
fn shown_factor(term: &Summand) -> Option<u32> {
    Some(term.factor.unsigned_abs()).filter(|&size| size != 1 || term.variables.is_empty())
}

fn difference(added: &[TokenStream], taken: &[TokenStream]) -> TokenStream {
    if added.is_empty() && taken.is_empty() { quote!(0) } else { quote!(#(#added)+* #(- #taken)*) }
}

/// The [`difference`], in brackets if it has several summands.
fn grouped(added: &[TokenStream], taken: &[TokenStream]) -> TokenStream {
    let difference = difference(added, taken);
    if added.len() + taken.len() > 1 { quote!((#difference)) } else { difference }
}

fn product(factors: impl Iterator<Item = TokenStream>) -> TokenStream {
    factors.reduce(|product, factor| quote!(#product * #factor)).unwrap_or_default()
}
