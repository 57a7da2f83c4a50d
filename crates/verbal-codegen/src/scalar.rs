//! Writes a general program as nested `for` loops.

use std::mem::take;

use proc_macro2::TokenStream;
use quote::quote;
use verbal_plan::general::{Arithmetic, Level, Operand, Program, Step, Test};

use crate::expression::{Binding, Registers};
use crate::vocabulary::{Vocabulary, number};

const ABOUT: &str = "\
One loop for each digit, in an order that checks the carries early. Each condition is brought to the form
`total = 0` or `total >= 0`, and solved for the next digit where it can be. Columns are counted from the right.";

/// What to import, and the function that runs `program`.
pub(crate) fn search(program: &Program, words: &Vocabulary) -> (Vec<TokenStream>, TokenStream) {
    if program.is_impossible {
        let about = words.comment("The ranges of the words alone rule out a solution.");
        return (Vec::new(), quote!(#about fn search(_: &mut Run<'_>) -> Flow { Flow::Continue(()) }));
    }
    let mut writer = Writer { program, words, registers: Registers::new(program), checks: quote!(), notes: Vec::new() };
    let mut runs = vec![writer.steps(&program.opening)];
    let mut heads = Vec::new();
    for (depth, level) in program.levels.iter().enumerate() {
        heads.push(writer.head(depth, level));
        let (taken, steps) = (writer.take_digit(depth, level), writer.steps(&level.steps));
        runs.push(quote!(run.spend(1)?; #taken #steps));
    }
    let digits = program.levels.iter().map(|level| words.name("digit", level.variable));
    let innermost = runs.pop();
    let innermost = quote!(#innermost run.found(&[#(#digits),*])?;);
    let body = runs.iter().zip(heads).rfold(innermost, |inner, (before, head)| quote!(#before #head { #inner }));
    let about = words.comment(ABOUT);
    (imports(program), quote!(#about fn search(run: &mut Run<'_>) -> Flow { #body Flow::Continue(()) }))
}

fn imports(program: &Program) -> Vec<TokenStream> {
    let steps = || program.levels.iter().flat_map(|level| &level.steps).chain(&program.opening);
    let integer = steps().any(calls_integer);
    let integer = integer.then(|| quote!(Integer,));
    let residue = steps().any(|step| matches!(step, Step::Cancel { .. })).then(|| quote!(Residue));
    (!program.levels.is_empty()).then(|| quote!(Digits, #integer #residue)).into_iter().collect()
}

fn calls_integer(step: &Step) -> bool {
    use Arithmetic::{Add, DigitSum, Factorial, FloorDiv, FloorRem, Max, Min, Mul, Passes, Pow, Root, Sub};
    match *step {
        Step::Set { arithmetic: Passes(test), .. } | Step::Require { test, .. } => {
            matches!(test, Test::Prime | Test::Power { .. })
        }
        Step::Set {
            arithmetic: FloorDiv | FloorRem | Pow { .. } | Factorial { .. } | DigitSum { .. } | Root { .. },
            ..
        } => true,
        Step::Set { arithmetic: Add | Sub | Mul | Min | Max, .. }
        | Step::AtLeast { .. }
        | Step::Below { .. }
        | Step::Cancel { .. } => false,
    }
}

struct Writer<'a> {
    program: &'a Program,
    words: &'a Vocabulary<'a>,
    registers: Registers<'a>,
    /// The calls that narrow the next loop's digits.
    checks: TokenStream,
    /// What they do.
    notes: Vec<String>,
}

impl Writer<'_> {
    /// The start of a loop, up to its body.
    fn head(&mut self, depth: usize, level: &Level) -> TokenStream {
        let (name, digits) = (self.words.name("digit", level.variable), self.words.name("digits", level.variable));
        let outer = &self.program.levels[..depth];
        let letters = (level.avoids_letters && outer.iter().any(|level| level.is_letter)).then(|| quote!(&!letters));
        let unknowns =
            (level.avoids_unknowns && outer.iter().any(|level| !level.is_letter)).then(|| quote!(&!unknowns));
        let (checks, mut notes, depth) = (take(&mut self.checks), take(&mut self.notes), number(depth));
        notes.dedup();
        notes.insert(0, format!("Try {}.", self.words.title(level.variable)));
        let comment = self.words.comment(notes.join("\n"));
        self.registers.set_digit(level.digit, &name);
        quote!(#comment let #digits = Digits::of(run.allowed(#depth) #letters #unknowns) #checks; for #name in #digits)
    }

    /// Notes the digit as taken, if an inner loop avoids it.
    fn take_digit(&self, depth: usize, level: &Level) -> Option<TokenStream> {
        let avoids = |inner: &Level| if level.is_letter { inner.avoids_letters } else { inner.avoids_unknowns };
        let taken = if level.is_letter { quote!(letters) } else { quote!(unknowns) };
        let digit = self.words.name("digit", level.variable);
        let is_first = self.program.levels[..depth].iter().all(|outer| outer.is_letter != level.is_letter);
        let mask = if is_first { quote!(1_u64 << #digit) } else { quote!(#taken | (1 << #digit)) };
        self.program.levels[depth + 1..].iter().any(avoids).then(|| quote!(let #taken = #mask;))
    }

    fn steps(&mut self, steps: &[Step]) -> TokenStream {
        let mut statements = TokenStream::new();
        for &step in steps {
            match step {
                Step::Set { register, arithmetic, a, b } => {
                    statements.extend(self.registers.set(register, arithmetic, a, b));
                }
                Step::Require { value, test } => statements.extend(self.require(value, test)),
                Step::AtLeast { weight, least } => self.narrow_range(&quote!(at_least), weight, least),
                Step::Below { weight, limit } => self.narrow_range(&quote!(below), weight, limit),
                Step::Cancel { total, weight, period } => self.narrow_residue(total, weight, period),
            }
        }
        statements
    }

    fn require(&self, value: Operand, test: Test) -> TokenStream {
        let fails = self.registers.test(value, test, false);
        let note = match test {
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
        let comment = self.words.comment(note);
        quote!(#comment if #fails { continue; })
    }

    fn narrow_range(&mut self, method: &TokenStream, weight: Operand, bound: Operand) {
        if let Operand::Constant(at) = weight {
            let column = self.words.column(u128::try_from(&self.program.constants[at as usize]).unwrap_or(1));
            self.notes.push(format!("Carry into {column}, from the left: the later digits must be able to supply it."));
        }
        let integer = self.annotation(bound);
        let [weight, bound] = [weight, bound].map(|operand| self.registers.read(operand, Binding::Atom));
        self.checks.extend(quote!(.#method #integer(&#weight, &#bound)));
    }

    fn narrow_residue(&mut self, total: Operand, weight: u32, period: u32) {
        self.notes.push(format!("Carry from the right: the low columns must balance, which fixes it modulo {period}."));
        let (integer, total) = (self.annotation(total), self.registers.read(total, Binding::Atom));
        let (weight, period) = (number(weight), number(period));
        self.checks.extend(quote!(.cancelling #integer(&#total, const { Residue::new(#weight, #period) })));
    }

    /// Literals alone would not settle the integer type.
    fn annotation(&self, operand: Operand) -> Option<TokenStream> {
        let integer = &self.registers.integer;
        matches!(operand, Operand::Constant(_)).then(|| quote!(::<#integer>))
    }
}
