//! Writes the steps of a general program, level by level.

use std::collections::BTreeSet;
use std::mem::take;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use verbal_plan::general::{Arithmetic, Operand, Program, Statement, Test};

use super::meaning::Meanings;
use crate::expression::Registers;
use crate::vocabulary::{Vocabulary, number};

const BOUND: &str = "Bound: whatever the later digits add, the total must still be able to meet its condition.";

/// The checks after one level.
pub(crate) struct Stage {
    /// They may `continue`.
    pub statements: TokenStream,
    /// The calls that narrow the next level's digits.
    pub narrowing: TokenStream,
    /// What those calls do.
    pub notes: Vec<String>,
}

/// The opening, and then a stage for each level, whose digit has its name in `digits`.
pub(crate) fn stages(program: &Program, words: &Vocabulary, digits: &[Ident]) -> Vec<Stage> {
    let meanings = Meanings::new(program, words);
    let registers = Registers::new(program);
    let counts_of_claims = program.counts_of_claims();
    let mut writer =
        Writer { words, counts_of_claims, registers, meanings, levels: 0, checks: quote!(), notes: Vec::new() };
    program.levels.iter().zip(digits).for_each(|(level, name)| writer.registers.set_digit(level.digit, name));
    let stage = |steps: &Vec<Statement>| {
        let statements = writer.steps(steps);
        writer.levels += 1;
        Stage { statements, narrowing: take(&mut writer.checks), notes: take(&mut writer.notes) }
    };
    [&program.opening].into_iter().chain(program.levels.iter().map(|level| &level.steps)).map(stage).collect()
}

struct Writer<'a> {
    counts_of_claims: BTreeSet<Operand>,
    words: &'a Vocabulary<'a>,
    registers: Registers<'a>,
    meanings: Meanings<'a>,
    /// The loops outside the stage at hand.
    levels: usize,
    /// The calls that narrow the next loop's digits.
    checks: TokenStream,
    /// What they do.
    notes: Vec<String>,
}

impl Writer<'_> {
    fn steps(&mut self, steps: &[Statement]) -> TokenStream {
        let mut statements = TokenStream::new();
        for &step in steps {
            match step {
                Statement::Set { register, arithmetic, a, b } => {
                    statements.extend(self.registers.set(register, arithmetic, a, b));
                }
                Statement::Require { value, test } => statements.extend(self.require(value, test)),
                Statement::PowRem { register, .. } => {
                    let integer = &self.registers.integer;
                    let arguments = self.registers.arguments(step.operands());
                    let value = quote!(#integer::pow_rem(#arguments));
                    statements.extend(self.registers.name(register, &value));
                }
                Statement::Lookup { table, .. } => {
                    let comment = self.words.comment("Table check: a number of the table must be within this range.");
                    let table = table_name(table);
                    let range = self.registers.arguments(step.operands());
                    statements.extend(quote!(#comment if !has_between(&#table, #range) { continue; }));
                }
                Statement::AtLeast { .. } => self.narrow(step, &quote!(at_least), &quote!(), BOUND),
                Statement::Below { .. } => self.narrow(step, &quote!(below), &quote!(), BOUND),
                Statement::Solve { .. } => {
                    self.narrow(
                        step,
                        &quote!(solving),
                        &quote!(),
                        "It is the last digit of an equation, which fixes it.",
                    );
                }
                Statement::NearMultiple { .. } => {
                    let note = "Remainder check: a multiple of the modulus must be within the total's range.";
                    self.narrow(step, &quote!(near_multiple), &quote!(), note);
                }
                Statement::Cancel { weight, period, .. } => {
                    let note =
                        format!("Remainder check: no later digit can mend it, which fixes this one modulo {period}.");
                    let weight = number(weight);
                    let period = number(period);
                    self.narrow(step, &quote!(cancelling), &quote!(, const { Residue::new(#weight, #period) }), &note);
                }
            }
        }
        statements
    }

    fn require(&self, value: Operand, test: Test) -> TokenStream {
        let fails = self.registers.test(value, test, false);
        let note = match test {
            Test::NotNegative if self.counts_of_claims.contains(&value) => {
                "Alternatives: the number of them that hold must still be able to come out right.".into()
            }
            Test::Zero => "The exact check: this total must be 0.".into(),
            Test::NotZero => "This must not be 0.".into(),
            Test::NotNegative => "Bound: the most that this total can reach must not be below 0.".into(),
            Test::NotPositive => "Bound: the least that this total can reach must not be above 0.".into(),
            Test::MultipleOf(modulus) => format!("Remainder check: the later digits only add multiples of {modulus}."),
            Test::Leaves { modulus, .. } => {
                format!("Remainder check: such a number can leave only these remainders by {modulus}.")
            }
            Test::Prime => "This must be prime.".into(),
            Test::Power { degree: 2 } => "This must be a square.".into(),
            Test::Power { .. } => "This must be a cube.".into(),
        };
        let meaning = self.meanings.sentence(Statement::Require { value, test }, self.levels);
        let comment = self.words.comment(meaning.unwrap_or(note));
        quote!(#comment if #fails { continue; })
    }

    /// Narrows the next loop's digits by calling `method` with the step's operands, and then `more`.
    fn narrow(&mut self, step: Statement, method: &TokenStream, more: &TokenStream, note: &str) {
        let note = self.meanings.sentence(step, self.levels).unwrap_or_else(|| note.into());
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
        // Literals alone would not settle the integer type.
        let integer = &self.registers.integer;
        let arguments = self.registers.arguments(step.operands());
        let integer =
            step.operands().all(|operand| matches!(operand, Operand::Constant(_))).then(|| quote!(::<#integer>));
        self.checks.extend(quote!(.#method #integer(#arguments #more)));
    }
}

/// What the stages and their loops need.
pub(crate) fn imports(program: &Program) -> Vec<TokenStream> {
    let steps = || program.levels.iter().flat_map(|level| &level.steps).chain(&program.opening);
    let integer = steps().any(calls_integer);
    let integer = integer.then(|| quote!(Integer,));
    let residue = steps().any(|step| matches!(step, Statement::Cancel { .. })).then(|| quote!(Residue,));
    let lookup = (!program.tables.is_empty()).then(|| quote!(has_between));
    (!program.levels.is_empty()).then(|| quote!(DigitSet, #integer #residue #lookup)).into_iter().collect()
}

/// The tables that the stages read.
pub(crate) fn tables(program: &Program, words: &Vocabulary) -> TokenStream {
    let tables = program.tables.iter().zip(0..).map(|(table, at)| {
        let name = table_name(at);
        let len = number(table.len());
        let numbers = table.iter().map(number);
        let about = words.comment("In every solution, the total that is looked up here is one of these.");
        quote!(#about static #name: [i64; #len] = [#(#numbers),*];)
    });
    tables.collect()
}

fn table_name(table: u32) -> Ident {
    format_ident!("TABLE_{}", table + 1)
}

fn calls_integer(step: &Statement) -> bool {
    use Arithmetic::{Add, Max, Min, Mul, Passes, Sub};
    match *step {
        Statement::Set { arithmetic: Passes(test), .. } | Statement::Require { test, .. } => {
            matches!(test, Test::Prime | Test::Power { .. })
        }
        Statement::Set { arithmetic: Add | Sub | Mul | Min | Max, .. }
        | Statement::AtLeast { .. }
        | Statement::Below { .. }
        | Statement::Lookup { .. }
        | Statement::Solve { .. }
        | Statement::NearMultiple { .. }
        | Statement::Cancel { .. } => false,
        Statement::Set { .. } | Statement::PowRem { .. } => true,
    }
}
