//! Evaluates conditions for the textbook method.

use num_integer::Integer;
use num_rational::{BigRational, Ratio};
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed, ToPrimitive, Zero, checked_pow};
use verbal_syntax::{Condition, Op, Operator, Place, Relation, Statement};

/// Two numbers below this multiply within an `i64`.
const MAX_MODULUS: i64 = 1 << 31;
/// A search that needs larger powers is too slow to wait for.
const MAX_EXPONENT: usize = 1000;

enum Failure {
    /// There is no such number, so the assignment is no solution.
    Undefined,
    TooLarge,
}

pub(super) struct Evaluator<'a> {
    statement: &'a Statement,
    remainders: Vec<i64>,
    fractions: Vec<Ratio<i128>>,
}

impl<'a> Evaluator<'a> {
    pub fn new(statement: &'a Statement) -> Self {
        Self { statement, remainders: Vec::new(), fractions: Vec::new() }
    }

    /// Whether both sides of an equation of `+`, `-` and `*` are the same in their lowest columns.
    pub fn agrees(&mut self, condition: &Condition, columns: usize, digits: &[u8]) -> bool {
        let (Statement { ops, places, rules, .. }, stack) = (self.statement, &mut self.remainders);
        let base = i64::from(rules.base);
        let columns = columns.min(MAX_MODULUS.ilog(base) as usize);
        let modulus = base.pow(columns as u32);
        stack.clear();
        for op in ops[condition.left.clone()].iter().chain(&ops[condition.right.clone()]) {
            let mut pop = || stack.pop().unwrap_or_default();
            let value = match op {
                Op::Word(word) => {
                    let low = &places[word.start.max(word.end.saturating_sub(columns))..word.end];
                    low.iter().fold(0, |value, &place| value * base + i64::from(digit(place, digits)))
                }
                Op::Decimal(number) => places[number.clone()]
                    .iter()
                    .fold(0, |value, &place| (value * 10 + i64::from(digit(place, digits))) % modulus),
                Op::Negate => -pop(),
                Op::Apply(Operator::Add) => (pop() + pop()) % modulus,
                Op::Apply(Operator::Sub) => (-pop() + pop()) % modulus,
                Op::Apply(_) => pop() * pop() % modulus,
            };
            stack.push(value);
        }
        (stack[0] - stack[1]) % modulus == 0
    }

    /// Whether a condition holds exactly. There is no answer if its powers are too large.
    pub fn holds(&mut self, condition: &Condition, digits: &[u8]) -> Option<bool> {
        let mut verdict = compare(self.statement, condition, digits, &mut self.fractions);
        if matches!(verdict, Err(Failure::TooLarge)) {
            verdict = compare(self.statement, condition, digits, &mut Vec::<BigRational>::new());
        }
        verdict.map_or_else(|failure| matches!(failure, Failure::Undefined).then_some(false), Some)
    }
}

trait Whole: Clone + Integer + Signed + CheckedAdd + CheckedSub + CheckedMul + ToPrimitive + From<u8> {}
impl<N: Clone + Integer + Signed + CheckedAdd + CheckedSub + CheckedMul + ToPrimitive + From<u8>> Whole for N {}

fn digit(place: Place, digits: &[u8]) -> u8 {
    match place {
        Place::Digit(digit) => digit,
        Place::Variable(variable) => digits[usize::from(variable)],
    }
}

fn compare<N: Whole>(
    statement: &Statement,
    condition: &Condition,
    digits: &[u8],
    stack: &mut Vec<Ratio<N>>,
) -> Result<bool, Failure> {
    let number = |word: &[Place], base: u8| {
        let append = |value: N, &place| value.checked_mul(&base.into())?.checked_add(&digit(place, digits).into());
        word.iter().try_fold(N::zero(), append).map(Ratio::from_integer).ok_or(Failure::TooLarge)
    };
    stack.clear();
    for op in statement.ops[condition.left.clone()].iter().chain(&statement.ops[condition.right.clone()]) {
        let mut pop = || stack.pop().unwrap_or_default();
        let value = match op {
            Op::Word(word) => number(&statement.places[word.clone()], statement.rules.base)?,
            Op::Decimal(word) => number(&statement.places[word.clone()], 10)?,
            Op::Negate => -pop(),
            Op::Apply(operator) => {
                let (right, left) = (pop(), pop());
                apply(&left, *operator, &right)?
            }
        };
        stack.push(value);
    }
    let order = stack[0].cmp(&stack[1]);
    Ok(match condition.relation {
        Relation::Equal => order.is_eq(),
        Relation::NotEqual => order.is_ne(),
        Relation::Less => order.is_lt(),
        Relation::AtMost => order.is_le(),
        Relation::Greater => order.is_gt(),
        Relation::AtLeast => order.is_ge(),
    })
}

fn apply<N: Whole>(a: &Ratio<N>, operator: Operator, b: &Ratio<N>) -> Result<Ratio<N>, Failure> {
    let are_whole = a.is_integer() && b.is_integer();
    let floor = |value: Ratio<N>| Ratio::from_integer(value.numer().div_floor(value.denom()));
    let value = match operator {
        Operator::Add if are_whole => a.numer().checked_add(b.numer()).map(Ratio::from_integer),
        Operator::Sub if are_whole => a.numer().checked_sub(b.numer()).map(Ratio::from_integer),
        Operator::Mul if are_whole => a.numer().checked_mul(b.numer()).map(Ratio::from_integer),
        Operator::Add => a.checked_add(b),
        Operator::Sub => a.checked_sub(b),
        Operator::Mul => a.checked_mul(b),
        Operator::Pow if !b.is_integer() || a.is_zero() && b.is_negative() => return Err(Failure::Undefined),
        Operator::Pow => power(a, b.numer()),
        _ if b.is_zero() => return Err(Failure::Undefined),
        Operator::Div => a.checked_div(b),
        Operator::FloorDiv => a.checked_div(b).map(floor),
        Operator::Rem => a.checked_div(b).and_then(|quotient| a.checked_sub(&floor(quotient).checked_mul(b)?)),
    };
    value.ok_or(Failure::TooLarge)
}

fn power<N: Whole>(base: &Ratio<N>, exponent: &N) -> Option<Ratio<N>> {
    let times = exponent.abs().to_usize().filter(|&times| times <= MAX_EXPONENT)?;
    let power = Ratio::new_raw(checked_pow(base.numer().clone(), times)?, checked_pow(base.denom().clone(), times)?);
    Some(if exponent.is_negative() { power.recip() } else { power })
}
