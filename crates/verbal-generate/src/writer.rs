//! Does a calculation by the school method, and writes its rows down in letters or with blanks.

use std::collections::BTreeSet;

use verbal_figure::{
    Calculation, Degree, Division, Figure, Form, Multiplication, Operator, Part, PartialProduct, Root, Rules,
    Subtraction, Word,
};
use verbal_syntax::Builder;

/// The letter of each digit that has one.
pub(crate) type Alphabet = [Option<char>; 36];

/// A number of a figure. Unless it is a given word, it is written digit by digit.
#[derive(Clone, Copy)]
pub(crate) struct Number<'a> {
    pub value: u128,
    pub word: Option<&'a str>,
}

impl From<u128> for Number<'_> {
    fn from(value: u128) -> Self {
        Self { value, word: None }
    }
}

/// How digits are written.
#[derive(Clone, Copy)]
enum Script<'a> {
    Letters(&'a Alphabet),
    /// As themselves, but for those at these places, which count from 0 in the order of writing.
    Blanks(&'a BTreeSet<usize>),
}

/// Writes one figure. Each method gives `None` if a row has a digit with no letter, or the figure has no working.
pub(crate) struct FigureWriter<'a> {
    builder: Builder,
    script: Script<'a>,
    /// How many digits it has written.
    written: usize,
    base: u128,
}

impl<'a> FigureWriter<'a> {
    pub fn in_letters(rules: &Rules, alphabet: &'a Alphabet) -> Self {
        Self::new(rules, Script::Letters(alphabet))
    }

    pub fn with_blanks(rules: &Rules, hidden: &'a BTreeSet<usize>) -> Self {
        Self::new(rules, Script::Blanks(hidden))
    }

    fn new(rules: &Rules, script: Script<'a>) -> Self {
        Self { builder: Builder::new(rules.clone(), 64), script, written: 0, base: rules.base.into() }
    }

    /// `numbers` are the operands and then the result.
    pub fn equation(mut self, operator: Operator, numbers: &[Number<'_>]) -> Option<Figure> {
        let words = numbers.iter().map(|&number| self.spell(number)).collect::<Option<Vec<_>>>()?;
        let [first, ref later @ .., result] = words[..] else { return None };
        let later = later.iter().map(|&word| (operator, word)).collect();
        self.finish(Part::Calculation(Calculation { first, later, result, form: Form::Line }))
    }

    pub fn multiplication(mut self, [total, left, right]: [Number<'_>; 3]) -> Option<Figure> {
        let multiplicand = self.spell(left)?;
        let multiplier = self.spell(right)?;
        let mut rows = Vec::new();
        for (shift, digit) in self.digits_with_rows(right.value)?.into_iter().rev() {
            rows.push(PartialProduct { word: self.spell((left.value * digit).into())?, shift });
        }
        let total = self.spell(total)?;
        self.finish(Part::Multiplication(Multiplication { multiplicand, multiplier, rows, total, form: Form::Columns }))
    }

    pub fn division(mut self, [whole, by, result]: [Number<'_>; 3]) -> Option<Figure> {
        let quotient = self.spell(result)?;
        let divisor = self.spell(by)?;
        let dividend = self.spell(whole)?;
        let steps = self.subtractions(whole.value, result.value, 1, |leading| by.value * leading)?;
        self.finish(Part::Division(Division { dividend, divisor, quotient, steps, form: Form::Columns }))
    }

    pub fn root(mut self, [whole, result]: [Number<'_>; 2]) -> Option<Figure> {
        let root = self.spell(result)?;
        let radicand = self.spell(whole)?;
        let steps = self.subtractions(whole.value, result.value, 2, |leading| leading * leading)?;
        self.finish(Part::Root(Root { degree: Degree::Square, radicand, root, steps, form: Form::Columns }))
    }

    pub fn spell(&mut self, number: Number<'_>) -> Option<Word> {
        if let Some(word) = number.word {
            return self.builder.spell(word).ok();
        }
        let word: String = self.digits(number.value).map(|(_, digit)| self.sign(digit as u8)).collect::<Option<_>>()?;
        self.builder.spell(&word).ok()
    }

    /// What the next place shows, if it has this digit.
    fn sign(&mut self, digit: u8) -> Option<char> {
        let place = self.written;
        self.written += 1;
        match self.script {
            Script::Letters(alphabet) => alphabet[usize::from(digit)],
            Script::Blanks(hidden) if hidden.contains(&place) => Some('?'),
            Script::Blanks(_) => char::from_digit(digit.into(), 10),
        }
    }

    pub fn finish(mut self, part: Part) -> Option<Figure> {
        self.builder.add(part);
        self.builder.build().ok()
    }

    /// The steps that take `whole` apart, bringing down `group` digits for each digit of `result`.
    /// `taken` gives all that has been taken away once the result's leading digits are known.
    fn subtractions(
        &mut self,
        whole: u128,
        result: u128,
        group: usize,
        taken: impl Fn(u128) -> u128,
    ) -> Option<Vec<Subtraction>> {
        let digits = self.digits_with_rows(result)?;
        let base = self.base;
        let unit = |shift: usize| base.pow(shift as u32);
        let mut steps = Vec::new();
        for (at, &(shift, digit)) in digits.iter().enumerate() {
            let leading = result / unit(shift);
            let next = digits.get(at + 1).map_or(0, |&(next, _)| next);
            let product = self.spell((taken(leading) - taken(leading - digit)).into())?;
            let rest = whole / unit(group * next) - taken(leading * unit(shift - next));
            let rest = if rest == 0 { None } else { Some(self.spell(rest.into())?) };
            steps.push(Subtraction { shift, product, rest });
        }
        Some(steps)
    }

    /// The digits of `value` that are not 0, if there are at least two.
    fn digits_with_rows(&self, value: u128) -> Option<Vec<(usize, u128)>> {
        let digits: Vec<_> = self.digits(value).filter(|&(_, digit)| digit > 0).collect();
        (digits.len() > 1).then_some(digits)
    }

    /// Each digit of `value` with its shift, from the left.
    fn digits(&self, value: u128) -> impl Iterator<Item = (usize, u128)> + use<> {
        let base = self.base;
        (0..length(value, base as u8)).rev().map(move |shift| (shift, value / base.pow(shift as u32) % base))
    }
}

/// The number of digits that `value` is written with.
pub(crate) fn length(value: u128, base: u8) -> usize {
    value.checked_ilog(base.into()).map_or(1, |log| log as usize + 1)
}
