//! Turns a program's registers back into expressions, naming only those that are worth a name.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use verbal_plan::general::{Arithmetic, Operand, Program, Statement, Test, Width};

use crate::vocabulary::{mask, number};

/// An expression with more operations than this is given a name.
const MAX_OPERATIONS: usize = 5;

/// How tightly an expression holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Binding {
    Sum,
    Product,
    Atom,
}

#[derive(Clone)]
struct Expression {
    tokens: TokenStream,
    binding: Binding,
    operations: usize,
}

impl Expression {
    fn atom(tokens: TokenStream) -> Self {
        Self { tokens, binding: Binding::Atom, operations: 0 }
    }
}

pub(crate) struct Registers<'a> {
    program: &'a Program,
    /// The integer type.
    pub integer: TokenStream,
    values: Vec<Expression>,
    /// How often each is read. A read from an inner loop counts twice.
    reads: Vec<usize>,
    named: usize,
    /// The figures in the number of a name. Lints take `total_1` and `total_10` for a slip.
    name_width: usize,
}

impl<'a> Registers<'a> {
    pub fn new(program: &'a Program) -> Self {
        let mut reads = vec![0; program.registers];
        let mut set_at = vec![0; program.registers];
        for (depth, level) in program.levels.iter().enumerate() {
            for step in &level.steps {
                if let Some(register) = step.result() {
                    set_at[register as usize] = depth;
                }
                for operand in step.operands() {
                    if let Operand::Register(at) = operand {
                        reads[at as usize] += 1 + usize::from(set_at[at as usize] < depth);
                    }
                }
            }
        }
        let results = program.levels.iter().flat_map(|level| &level.steps).filter_map(Statement::result);
        let name_width = results.count().max(1).ilog10() as usize + 1;
        let integer = if program.width == Width::I64 { quote!(i64) } else { quote!(i128) };
        Self {
            program,
            integer,
            values: vec![Expression::atom(quote!()); program.registers],
            reads,
            named: 0,
            name_width,
        }
    }

    /// The operand, in brackets if it holds together less tightly than `at_least`.
    pub fn read(&self, operand: Operand, at_least: Binding) -> TokenStream {
        match operand {
            Operand::Constant(at) => number(&self.program.constants[at as usize]),
            Operand::Register(at) => {
                let Expression { tokens, binding, .. } = &self.values[at as usize];
                if *binding < at_least { quote!((#tokens)) } else { tokens.clone() }
            }
        }
    }

    pub fn set_digit(&mut self, register: u32, digit: &proc_macro2::Ident) {
        let integer = &self.integer;
        self.values[register as usize] = Expression::atom(quote!(#integer::from(#digit)));
    }

    /// Sets a register, and gives the `let` for it if it needs one.
    pub fn set(&mut self, register: u32, arithmetic: Arithmetic, a: Operand, b: Operand) -> Option<TokenStream> {
        let (tokens, binding) = self.apply(arithmetic, a, b);
        let size = |operand| if let Operand::Register(at) = operand { self.values[at as usize].operations } else { 0 };
        let operations = size(a) + if arithmetic.is_unary() { 0 } else { size(b) } + 1;
        if self.reads[register as usize] == 1 && operations <= MAX_OPERATIONS {
            self.values[register as usize] = Expression { tokens, binding, operations };
            return None;
        }
        Some(self.name(register, &tokens))
    }

    /// Sets a register, and gives the `let` for it.
    pub fn name(&mut self, register: u32, value: &TokenStream) -> TokenStream {
        self.named += 1;
        let name = format_ident!("total_{}", format!("{:01$}", self.named, self.name_width));
        self.values[register as usize] = Expression::atom(quote!(#name));
        quote!(let #name = #value;)
    }

    /// References to the operands, between commas.
    pub fn arguments(&self, operands: impl Iterator<Item = Operand>) -> TokenStream {
        let operands = operands.map(|operand| self.read(operand, Binding::Atom));
        quote!(#(&#operands),*)
    }

    /// Whether `value` passes `test`, or whether it fails.
    pub fn test(&self, value: Operand, test: Test, passes: bool) -> TokenStream {
        let atom = self.read(value, Binding::Atom);
        let sum = self.read(value, Binding::Sum);
        let integer = &self.integer;
        let either = |yes: TokenStream, no: TokenStream| if passes { yes } else { no };
        let equal = either(quote!(==), quote!(!=));
        let unequal = either(quote!(!=), quote!(==));
        let not = either(quote!(), quote!(!));
        match test {
            Test::Zero => quote!(#sum #equal 0),
            Test::NotZero => quote!(#sum #unequal 0),
            // Clippy objects to `… - 1 >= 0`, which is how a strict comparison would come out.
            Test::NotNegative => either(quote!(#sum > -1), quote!(#sum < 0)),
            Test::NotPositive => either(quote!(#sum < 1), quote!(#sum > 0)),
            Test::MultipleOf(modulus) => {
                let modulus = number(modulus);
                quote!(#atom % #modulus #equal 0)
            }
            Test::Leaves { modulus, remainders } => {
                let modulus = number(modulus);
                let remainders = mask(remainders);
                quote!(#not DigitSet::of(#remainders).has_remainder(&#atom, #modulus))
            }
            Test::Prime => quote!(#not #integer::is_prime(&#atom)),
            Test::Power { degree } => {
                let degree = number(degree);
                quote!(#not #integer::is_power(&#atom, #degree))
            }
        }
    }

    fn apply(&self, arithmetic: Arithmetic, a: Operand, b: Operand) -> (TokenStream, Binding) {
        use Binding::{Atom, Product, Sum};
        let (left, right, binding) = match arithmetic {
            Arithmetic::Add | Arithmetic::Sub => (Sum, Product, Sum),
            Arithmetic::Mul => (Product, Atom, Product),
            Arithmetic::Min | Arithmetic::Max => (Sum, Sum, Atom),
            Arithmetic::FloorDiv
            | Arithmetic::FloorRem
            | Arithmetic::Pow { .. }
            | Arithmetic::Factorial { .. }
            | Arithmetic::DigitSum { .. }
            | Arithmetic::Reverse { .. }
            | Arithmetic::FactorialRem
            | Arithmetic::Gcd
            | Arithmetic::Root { .. }
            | Arithmetic::Passes(_) => (Atom, Atom, Atom),
        };
        let is_zero = matches!(a, Operand::Constant(at) if self.program.constants[at as usize].bits() == 0);
        if arithmetic == Arithmetic::Sub && is_zero {
            let b = self.read(b, Atom);
            return (quote!(-#b), Product);
        }
        let operand = a;
        let a = self.read(a, left);
        let b = self.read(b, right);
        let integer = &self.integer;
        let tokens = match arithmetic {
            Arithmetic::Add => quote!(#a + #b),
            Arithmetic::Sub => quote!(#a - #b),
            Arithmetic::Mul => quote!(#a * #b),
            Arithmetic::Min => quote!(#integer::min(#a, #b)),
            Arithmetic::Max => quote!(#integer::max(#a, #b)),
            Arithmetic::FloorDiv => quote!(#integer::floor_div(&#a, &#b)),
            Arithmetic::FloorRem => quote!(#integer::floor_rem(&#a, &#b)),
            Arithmetic::Pow { cap_bits } => {
                let cap_bits = number(cap_bits);
                quote!(#integer::capped_pow(&#a, &#b, #cap_bits))
            }
            Arithmetic::Factorial { cap_bits } => {
                let cap_bits = number(cap_bits);
                quote!(#integer::capped_factorial(&#a, #cap_bits))
            }
            Arithmetic::DigitSum { base } => {
                let base = number(base);
                quote!(#integer::digit_sum(&#a, #base))
            }
            Arithmetic::Reverse { base } => {
                let base = number(base);
                quote!(#integer::reversed(&#a, #base))
            }
            Arithmetic::FactorialRem => quote!(#integer::factorial_rem(&#a, &#b)),
            Arithmetic::Gcd => quote!(#integer::common_divisor(&#a, &#b)),
            Arithmetic::Root { degree } => {
                let degree = number(degree);
                quote!(#integer::floor_root(&#a, #degree))
            }
            Arithmetic::Passes(test) => {
                let passes = self.test(operand, test, true);
                quote!(#integer::from(#passes))
            }
        };
        (tokens, binding)
    }
}
