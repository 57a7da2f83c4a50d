//! Says what a check of a general program means, in the puzzle's own letters and numbers.
//!
//! The code has `.at_least(&1000, &(total_01 - 918))`. With each register written out as a formula in the digits, that
//! becomes "Bound: −9000·M + 1000·S must be at least −918." A check that has no short formula gets no sentence here.

use std::fmt::Write;

use verbal_plan::general::{Arithmetic, Operand, Program, Statement, Test};

use crate::vocabulary::Vocabulary;

/// A longer formula would say less than the code.
const MAX_FORMULA_BYTES: usize = 160;

/// A constant, and some multiples of digits or of products of sums.
#[derive(Clone, Default)]
struct Formula {
    terms: Vec<(i128, String)>,
    constant: i128,
}

impl Formula {
    fn constant(constant: i128) -> Self {
        Self { terms: Vec::new(), constant }
    }

    fn named(name: String) -> Self {
        Self { terms: vec![(1, name)], constant: 0 }
    }

    /// This, and `factor` times `other`.
    fn plus(mut self, factor: i128, other: &Self) -> Option<Self> {
        self.constant = self.constant.checked_add(other.constant.checked_mul(factor)?)?;
        for (weight, name) in &other.terms {
            let weight = weight.checked_mul(factor)?;
            match self.terms.iter_mut().find(|(_, known)| known == name) {
                Some((sum, _)) => *sum = sum.checked_add(weight)?,
                None => self.terms.push((weight, name.clone())),
            }
        }
        self.terms.retain(|&(weight, _)| weight != 0);
        (self.text().len() <= MAX_FORMULA_BYTES).then_some(self)
    }

    fn times(&self, other: &Self) -> Option<Self> {
        match (&self.terms[..], &other.terms[..]) {
            ([], _) => Self::default().plus(self.constant, other),
            (_, []) => Self::default().plus(other.constant, self),
            _ => Self::default().plus(1, &Self::named(format!("{}·{}", self.factor(), other.factor()))),
        }
    }

    /// This over `divisor`, if that divides every weight, rounded down.
    fn over(&self, divisor: &Self) -> Option<Self> {
        let divisor = Some(divisor.constant).filter(|&constant| constant > 0 && divisor.terms.is_empty())?;
        let term = |(weight, name): &(i128, String)| (weight % divisor == 0).then(|| (weight / divisor, name.clone()));
        let terms = self.terms.iter().map(term).collect::<Option<_>>()?;
        Some(Self { terms, constant: self.constant.div_euclid(divisor) })
    }

    fn text(&self) -> String {
        let constant = (self.constant != 0 || self.terms.is_empty()).then_some((self.constant, ""));
        let mut text = String::new();
        for (weight, name) in self.terms.iter().map(|(weight, name)| (*weight, name.as_str())).chain(constant) {
            text += match (text.is_empty(), weight < 0) {
                (true, false) => "",
                (true, true) => "−",
                (false, false) => " + ",
                (false, true) => " − ",
            };
            let _ = match (weight.unsigned_abs(), name) {
                (size, "") => write!(text, "{size}"),
                (1, _) => write!(text, "{name}"),
                (size, _) => write!(text, "{size}·{name}"),
            };
        }
        text
    }

    /// Its text as a factor of a product.
    fn factor(&self) -> String {
        if self.constant == 0 && matches!(self.terms[..], [(1, _)]) {
            self.text()
        } else {
            format!("({})", self.text())
        }
    }

    /// Its terms alone, whether their signs were changed, and what they equal where it is 0. The first of several
    /// has the sign that it has among the `weights` of the puzzle's equations. Otherwise the first is positive.
    fn rearranged(&self, weights: &[(i128, String)]) -> Option<(String, bool, i128)> {
        let (weight, name) = self.terms.first()?;
        let known = weights.iter().find(|known| known.1 == *name && known.0.unsigned_abs() == weight.unsigned_abs());
        let is_negated = known.filter(|_| self.terms.len() > 1).map_or(*weight < 0, |known| known.0 != *weight);
        let Self { terms, constant } = Self::default().plus(if is_negated { -1 } else { 1 }, self)?;
        Some((Self { terms, constant: 0 }.text(), is_negated, constant.checked_neg()?))
    }
}

/// What some terms must come to.
struct Range {
    terms: String,
    least: Option<i128>,
    most: Option<i128>,
}

impl Range {
    /// This within `other`, if that is a range of the same terms.
    fn and(self, other: &Self) -> Self {
        if self.terms != other.terms {
            return self;
        }
        Self { least: self.least.max(other.least), most: self.most.into_iter().chain(other.most).min(), ..self }
    }

    fn sentence(&self) -> Option<String> {
        let text = |end: Option<i128>| end.map(|end| Formula::constant(end).text());
        let range = match (text(self.least), text(self.most)) {
            (Some(least), Some(most)) if least == most => least,
            (Some(least), Some(most)) => format!("from {least} to {most}"),
            (Some(least), None) => format!("at least {least}"),
            (None, most) => format!("at most {}", most?),
        };
        Some(format!("Bound: {} must be {range}.", self.terms))
    }
}

/// The formulas of a program's registers.
pub(super) struct Meanings<'a> {
    program: &'a Program,
    registers: Vec<Option<Formula>>,
    weights: Vec<(i128, String)>,
}

impl<'a> Meanings<'a> {
    pub fn new(program: &'a Program, words: &Vocabulary) -> Self {
        let mut meanings = Self { program, registers: vec![None; program.registers], weights: Vec::new() };
        if !words.has_comments() {
            return meanings;
        }
        meanings.weights = words.weights();
        for level in &program.levels {
            meanings.registers[level.digit as usize] = Some(Formula::named(words.sign(level.variable)));
        }
        for &statement in program.opening.iter().chain(program.levels.iter().flat_map(|level| &level.steps)) {
            if let Statement::Set { register, arithmetic, a, b } = statement {
                meanings.registers[register as usize] = meanings.apply(arithmetic, a, b);
            }
        }
        meanings
    }

    /// What `statement` checks. It comes after so many `levels`.
    pub fn sentence(&self, statement: Statement, levels: usize) -> Option<String> {
        let zero = |formula: Formula, verb| {
            let (terms, _, value) = formula.rearranged(&self.weights)?;
            Some(format!("{terms} must {verb} {}", Formula::constant(value).text()))
        };
        let multiple =
            |formula: Formula, modulus| Some(format!("Remainder: {} must be a multiple of {modulus}.", formula.text()));
        match statement {
            Statement::AtLeast { .. } | Statement::Below { .. } => {
                // The two ends of a range get one sentence.
                let beside = self.program.levels[..levels].last().map_or(&self.program.opening, |level| &level.steps);
                let others = beside.iter().filter_map(|&other| self.range(other, levels));
                others.fold(self.range(statement, levels)?, |range, other| range.and(&other)).sentence()
            }
            Statement::Solve { weight, product } => {
                let equation = zero(self.with_digit(&self.of(weight)?, product, -1, levels)?, "be")?;
                Some(format!("Equation: {equation}, and this is its last digit."))
            }
            Statement::Cancel { total, weight, period } => {
                multiple(self.with_digit(&Formula::constant(weight.into()), total, 1, levels)?, period)
            }
            Statement::Require { value, test } => {
                let value = self.of(value)?;
                match test {
                    Test::Zero => Some(format!("Equation: {}.", zero(value, "be")?)),
                    Test::NotZero => Some(zero(value, "not be")? + "."),
                    Test::NotNegative => self.not_negative(&value)?.sentence(),
                    Test::NotPositive => self.not_negative(&Formula::default().plus(-1, &value)?)?.sentence(),
                    Test::MultipleOf(modulus) => multiple(value, modulus),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// The range that `statement` narrows the next digit to.
    fn range(&self, statement: Statement, levels: usize) -> Option<Range> {
        let (weight, bound, is_least) = match statement {
            Statement::AtLeast { weight, least } => (weight, least, true),
            Statement::Below { weight, limit } => (weight, limit, false),
            _ => return None,
        };
        let excess = self.with_digit(&self.of(weight)?, bound, -1, levels)?;
        self.not_negative(&if is_least { excess } else { Formula::constant(-1).plus(-1, &excess)? })
    }

    /// The range in which `formula` is 0 or more.
    fn not_negative(&self, formula: &Formula) -> Option<Range> {
        let (terms, is_negated, end) = formula.rearranged(&self.weights)?;
        Some(Range { terms, least: (!is_negated).then_some(end), most: is_negated.then_some(end) })
    }

    /// `sign` times `rest`, and `weight` times the digit that comes after so many `levels`.
    fn with_digit(&self, weight: &Formula, rest: Operand, sign: i128, levels: usize) -> Option<Formula> {
        let digit = self.of(Operand::Register(self.program.levels.get(levels)?.digit))?;
        Formula::default().plus(sign, &self.of(rest)?)?.plus(1, &weight.times(&digit)?)
    }

    fn apply(&self, arithmetic: Arithmetic, a: Operand, b: Operand) -> Option<Formula> {
        match arithmetic {
            Arithmetic::Add => self.of(a)?.plus(1, &self.of(b)?),
            Arithmetic::Sub => self.of(a)?.plus(-1, &self.of(b)?),
            Arithmetic::Mul => self.of(a)?.times(&self.of(b)?),
            Arithmetic::FloorDiv => self.of(a)?.over(&self.of(b)?),
            _ => None,
        }
    }

    fn of(&self, operand: Operand) -> Option<Formula> {
        match operand {
            Operand::Constant(at) => i128::try_from(&self.program.constants[at as usize]).ok().map(Formula::constant),
            Operand::Register(at) => self.registers[at as usize].clone(),
        }
    }
}
