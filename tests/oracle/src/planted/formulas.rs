//! Expressions of any shape and size, and one assignment that just meets or just misses a claim about them.

use num_rational::BigRational;
use num_traits::Signed;

use super::{Planter, Probe};
use crate::{Case, Chain, Claim, Expression, Rules};

/// What an expression is made of.
#[derive(Clone, Copy)]
struct Recipe<'a> {
    digits: &'a [(char, u8)],
    base: u8,
    operators: &'a [&'static str],
    /// The sizes of its words and numbers.
    bits: &'a [u32],
}

impl Planter {
    /// A claim with any operators, whose values are about the edge of some integer type.
    pub fn formula(&mut self) -> Probe {
        let base = self.one_of(&[10, 10, 10, 6, 16, 36]);
        let digits = self.assign(6, base);
        let operators = self.one_of(&[
            &["+", "-", "*", "*", "/", "//", "%", "^", "!", "digitsum"][..],
            &["+", "-", "*", "^", "^", "!"],
            &["+", "*", "%", "%", "^"],
            &["-", "*", "//", "//"],
            &["+", "-", "*", "/", "^", "abs", "min", "max"],
            &["-", "*", "abs", "reverse", "gcd", "lcm"],
        ]);
        let bits = self.one_of(&[&[1, 3, 7, 10][..], &[1, 7, 14, 20], &[1, 3, 28, 30, 32], &[1, 3, 58, 60, 62, 122]]);
        let recipe = Recipe { digits: &digits, base, operators, bits };
        let depth = 1 + self.below(3);
        let mut case = self.claim(recipe, depth);
        case.rules.distinct = self.below(2) == 0;
        probe(&case, &digits)
    }

    /// A sum that holds, and a claim that lanes could check if it is small and shallow enough.
    pub fn lane_formula(&mut self) -> Probe {
        let base = self.one_of(&[10, 10, 12]);
        let digits = self.assign(9, base);
        let operators = self.one_of(&[&["+", "-", "*", "*", "%"][..], &["-", "*"]]);
        let bits = self.one_of(&[&[1][..], &[1, 1, 4, 7], &[1, 1, 10, 14], &[1, 1, 20, 24, 27, 30, 32]]);
        let recipe = Recipe { digits: &digits, base, operators, bits };
        let depth = 1 + self.below(5);
        let mut case = self.claim(recipe, depth);
        let whole = Expression::Word(digits.iter().map(|&(letter, _)| letter).collect());
        let value = recipe.value(&whole).unwrap_or_default();
        case.chains.insert(0, Chain { first: whole, links: vec![("=", number(&value))] });
        probe(&case, &digits)
    }

    /// An equation that adds and subtracts words too long for machine weights, or a multiple of them.
    pub fn wide_sum(&mut self) -> Probe {
        let base = self.one_of(&[10, 12]);
        let digits = self.assign(usize::from(base), base);
        let bits = self.one_of(&[[3, 70], [80, 90], [110, 124]]);
        let recipe = Recipe { digits: &digits, base, operators: &["+", "-"], bits: &bits };
        let (left, right) = (self.expression(recipe, 3), self.expression(recipe, 1));
        let factor = self.one_of(&["1", "1", "7", "28"]);
        let right = if factor == "1" { right } else { Expression::Quoted(factor.into()).apply("*", right) };
        let relation = self.one_of(&["=", "=", "=", "<"]);
        let chain = self.nearly(recipe, left, relation, Some(right));
        probe(&Case::new(vec![chain], Rules { zeros: "any", ..Rules::in_base(base) }), &digits)
    }

    fn claim(&mut self, recipe: Recipe<'_>, depth: u64) -> Case {
        let has_zero = recipe.digits.iter().any(|&(_, digit)| digit == 0);
        let rules = Rules { zeros: if has_zero { "any" } else { "none" }, ..Rules::in_base(recipe.base) };
        let left = self.expression(recipe, depth);
        let claim = if self.below(5) == 0 {
            let (property, degree) = self.one_of(&[("odd", 1), ("even", 1), ("square", 2), ("cube", 3)]);
            let value = recipe.value(&left).unwrap_or_default();
            let power = value.to_integer().abs().nth_root(degree).pow(degree) + self.one_of(&[0, 0, 1]);
            let value = left.apply("+", number(&(BigRational::from(power) - value)));
            Claim::Is { value, property, holds: self.below(4) > 0, as_call: true }
        } else {
            let right = (self.below(2) == 0).then(|| self.expression(recipe, depth - 1));
            let relation = self.one_of(&["=", "=", "=", "!=", "<", "<=", ">", ">="]);
            Claim::Chain(self.nearly(recipe, left, relation, right))
        };
        let [first, second] = [0, 1].map(|at| Expression::Word(recipe.digits[at].0.into()));
        let never = Claim::Chain(Chain { first, links: vec![("=", second)] });
        let claim = if self.below(8) == 0 { Claim::Joined("or", vec![never, claim]) } else { claim };
        Case { claims: vec![claim], ..Case::new(Vec::new(), rules) }
    }

    /// A comparison whose sides differ by at most 1, if `right` is helped by a number. Now and then it is not.
    fn nearly(
        &mut self,
        recipe: Recipe<'_>,
        left: Expression,
        relation: &'static str,
        right: Option<Expression>,
    ) -> Chain {
        let value = |side: &Expression| recipe.value(side).unwrap_or_default();
        let gap = value(&left) - right.as_ref().map(value).unwrap_or_default();
        let gap = number(&(gap + BigRational::from_integer(self.one_of(&[-1, 0, 0, 0, 1]).into())));
        let right = match right {
            Some(right) if relation != "=" && self.below(3) == 0 => right,
            Some(right) => right.apply("+", gap),
            None => gap,
        };
        Chain { first: left, links: vec![(relation, right)] }
    }

    fn expression(&mut self, recipe: Recipe<'_>, depth: u64) -> Expression {
        if depth == 0 {
            return self.leaf(recipe);
        }
        let small = Recipe { bits: &[1], operators: &["+", "-"], ..recipe };
        let shallower = self.below(depth);
        let at_most_one = self.below(2);
        let inner = match self.one_of(recipe.operators) {
            "!" => Expression::Called("!", Box::new(self.expression(small, at_most_one))),
            name @ ("digitsum" | "abs" | "reverse") => {
                Expression::Called(name, Box::new(self.expression(recipe, depth - 1)))
            }
            name @ ("min" | "max" | "gcd" | "lcm") => {
                Expression::Listed(name, [depth - 1, shallower].map(|depth| self.expression(recipe, depth)).into())
            }
            "^" => {
                let base = self.expression(Recipe { operators: &["+", "-", "*"], ..recipe }, shallower.min(1));
                base.apply("^", self.expression(small, at_most_one))
            }
            operator => {
                let depths = self.one_of(&[[depth - 1, shallower], [shallower, depth - 1]]);
                let [left, right] = depths.map(|depth| self.expression(recipe, depth));
                let by_number = operator == "%" && self.below(2) == 0;
                left.apply(operator, if by_number { self.quoted(recipe) } else { right })
            }
        };
        if self.below(8) == 0 { Expression::Negated(Box::new(inner)) } else { inner }
    }

    fn leaf(&mut self, recipe: Recipe<'_>) -> Expression {
        if self.below(4) == 0 {
            return self.quoted(recipe);
        }
        let places = (f64::from(self.one_of(recipe.bits)) / f64::from(recipe.base).log2()).round().max(1.0);
        let place = |_| if self.below(12) == 0 { self.one_of(&['1', '5']) } else { self.one_of(recipe.digits).0 };
        Expression::Word((0..places as usize).map(place).collect())
    }

    fn quoted(&mut self, recipe: Recipe<'_>) -> Expression {
        let top = 2_u128 << self.one_of(recipe.bits);
        let value = top - top / 64 * u128::from(self.below(32)) - u128::from(self.below(4));
        Expression::Quoted(value.to_string())
    }
}

impl Recipe<'_> {
    fn value(self, expression: &Expression) -> Option<BigRational> {
        let (letters, digits): (Vec<_>, Vec<_>) = self.digits.iter().copied().unzip();
        expression.value(&letters, &digits, self.base)
    }
}

fn probe(case: &Case, digits: &[(char, u8)]) -> Probe {
    let used = case.letters();
    let digits: Vec<_> = digits.iter().copied().filter(|(letter, _)| used.contains(letter)).collect();
    let (letters, values): (Vec<_>, Vec<_>) = digits.iter().copied().unzip();
    Probe { text: case.to_string(), holds: case.holds(&letters, &values), digits }
}

fn number(value: &BigRational) -> Expression {
    let [above, below] = [value.numer(), value.denom()].map(|part| Expression::Quoted(part.abs().to_string()));
    let magnitude = if value.is_integer() { above } else { above.apply("/", below) };
    if value.is_negative() { Expression::Negated(Box::new(magnitude)) } else { magnitude }
}
