//! The clues in equations and side conditions: as columns where that is possible, or else as products, or by trial.

use alloc::{format, rc::Rc, string::String, vec, vec::Vec};

use verbal_figure::requirements::{Requirement, Requirements};
use verbal_figure::{Expression, Expressions, Figure, Goal, Node, Operator, Part, Place, Relation, Word};

use super::Evidence;
use super::sum::Sum;
use crate::board::Variable;
use crate::clue::condition::Condition;
use crate::clue::product::{Comparison, Number, Product, read, value};
use crate::clue::{Clue, each_once};
use crate::fact::Quantity;

/// The highest power that is written out as a product.
const HIGHEST_POWER: u8 = 5;
/// A sum of more words is called by its total.
const SPELLED_OUT: usize = 4;

/// The best value of an objective, in words.
pub(crate) struct Best {
    pub goal: Goal,
    pub objective: String,
    pub value: String,
}

/// The products that are added, less those that are subtracted, all divided by some words.
#[derive(Default)]
struct Polynomial {
    sides: [Vec<Product>; 2],
    divisors: Vec<Number>,
}

impl Evidence<'_> {
    /// Adds the clues of the part with this index.
    pub(super) fn requirements(&mut self, part: usize) {
        let Requirements { expressions, list } = Requirements::of(&self.figure.expressions, [&self.figure.parts[part]]);
        let expressions = Rc::new(expressions);
        for requirement in list {
            let is_covered = match requirement {
                Requirement::Compare(left, relation, right) => {
                    let [left, right] = [left, right].map(|side| polynomial(&expressions, side, self.variables.base));
                    let written = requirement.words(&expressions);
                    left.zip(right).is_some_and(|(left, right)| self.compare(part, left, relation, right, written))
                }
                Requirement::Is(..) | Requirement::Any(_) => false,
            };
            if !is_covered {
                let within = requirement.values().into_iter().flat_map(|value| expressions.variables(value));
                let reads = each_once(within.map(Variable::from));
                let expressions = Rc::clone(&expressions);
                self.clues.push(Clue::Condition(Condition { expressions, requirement, reads, part }));
            }
        }
    }

    /// Adds the clue that an objective is at least as good as it is with `digits`, if it is a polynomial.
    pub(super) fn objective(&mut self, goal: Goal, objective: Expression, digits: &[u8]) -> Option<Best> {
        let Polynomial { sides, divisors } = polynomial(&self.figure.expressions, objective, self.variables.base)?;
        (divisors.is_empty() && sides.iter().all(|side| self.fits(side))).then_some(())?;
        let [added, taken] = [0, 1].map(|side| value(&sides[side], |word| read(&self.variables, word, digits)));
        let size = added.abs_diff(taken);
        let mut sides = sides;
        sides[usize::from(added >= taken)].push(Product { coefficient: size, factors: Vec::new() });
        if goal == Goal::Maximize {
            sides.reverse();
        }
        let words = self.figure.expressions.words(objective);
        self.add_comparison(Comparison { sides, gap: Some(0), title: "the target".into(), columns: 0..0, words })?;
        let figure = Figure { letters: self.labels.letters.clone(), ..self.figure.clone() };
        let text = Some(figure.text_of(objective)).filter(|text| text.split_whitespace().count() <= 4 * SPELLED_OUT);
        let sign = if added < taken { "-" } else { "" };
        let value = format!("{sign}{}", Quantity::numeral(size, self.variables.base));
        Some(Best { goal, objective: text.unwrap_or_else(|| "the objective".into()), value })
    }

    /// Whether the clues that it adds say all that the comparison does.
    fn compare(
        &mut self,
        part: usize,
        left: Polynomial,
        relation: Relation,
        right: Polynomial,
        written: Vec<Word>,
    ) -> bool {
        let is_whole = left.divisors.is_empty() && right.divisors.is_empty();
        let is_turned = !left.sides[1].is_empty();
        let [a, b] = times(left.sides, &right.divisors);
        let [c, d] = times(right.sides, &left.divisors);
        let left = [a, d].concat();
        let right = [b, c].concat();
        let is_word = |side: &[Product]| words(side).is_some_and(|words| words.len() == 1);
        let (sides, gap) = match relation {
            Relation::NotEqual => return false,
            Relation::Equal if is_word(&left) && !is_word(&right) => ([right, left], None),
            Relation::Equal => ([left, right], None),
            Relation::Less | Relation::AtMost => ([left, right], Some(u128::from(relation == Relation::Less))),
            Relation::Greater | Relation::AtLeast => ([right, left], Some(u128::from(relation == Relation::Greater))),
        };
        let parts = &self.figure.parts;
        let is_drawn = matches!(parts[part], Part::Calculation(_)) || matches!(parts[..], [Part::Claim(_)]);
        if let (Some(addends), Some([total]), None) = (words(&sides[0]), words(&sides[1]).as_deref(), gap) {
            let is_condition = |part: &Part| matches!(part, Part::Claim(_) | Part::Goal(..));
            let is_alone =
                self.sums.is_empty() && is_drawn && parts.iter().filter(|part| !is_condition(part)).count() <= 1;
            let addends: Vec<_> = addends.into_iter().map(|word| (word, 0)).collect();
            let title = match addends.len() {
                _ if is_alone => String::new(),
                ..=SPELLED_OUT => self.written(&addends, total),
                _ => format!("the sum that makes {}", self.spelling(total)),
            };
            let sum = Sum::new(addends, total.clone(), title, is_drawn.then_some(0));
            let words = written.into_iter().map(|word| (word, 0)).collect();
            return self.add_sum(Sum { words, is_turned, ..sum }) && is_whole;
        }
        let longest = sides.iter().flatten().flat_map(|product| &product.factors).map(Vec::len).max();
        let columns = 1..1 + longest.filter(|_| is_drawn).unwrap_or(0);
        self.add_comparison(Comparison { sides, gap, title: String::new(), columns, words: written }).is_some()
            && is_whole
    }

    /// A sum on one line.
    pub fn written(&self, addends: &[(Number, usize)], total: &[Place]) -> String {
        let addends: Vec<String> = addends.iter().map(|(word, _)| self.spelling(word)).collect();
        addends.join(" + ") + " = " + &self.spelling(total)
    }

    /// A word as it is written.
    pub fn spelling(&self, word: &[Place]) -> String {
        let sign = |place: &Place| match *place {
            Place::Digit(digit) => char::from(b'0' + digit),
            Place::Variable(variable) => self.labels.letters.get(usize::from(variable)).copied().unwrap_or('?'),
        };
        word.iter().map(sign).collect()
    }
}

/// The words of a side that only adds words.
fn words(side: &[Product]) -> Option<Vec<Number>> {
    let word = |product: &Product| match &product.factors[..] {
        [word] if product.coefficient == 1 => Some(word.clone()),
        _ => None,
    };
    side.iter().map(word).collect::<Option<Vec<_>>>().filter(|words| !words.is_empty())
}

/// Divisors are not negative, so multiplying a comparison by them keeps it wherever it has a value.
fn times(mut sides: [Vec<Product>; 2], factors: &[Number]) -> [Vec<Product>; 2] {
    sides.iter_mut().flatten().for_each(|product| product.factors.extend_from_slice(factors));
    sides
}

/// It is `None` where multiplying out would lose the look of what was written.
fn polynomial(expressions: &Expressions, root: Expression, base: u8) -> Option<Polynomial> {
    let single = |product| Polynomial { sides: [vec![product], Vec::new()], divisors: Vec::new() };
    let folded = expressions.fold(root, |node: Node<Polynomial>, _| match node {
        Node::Word(word) => Ok(single(Product::of([expressions.places(word).to_vec()]))),
        Node::Decimal(word) => match *expressions.places(word) {
            [Place::Digit(digit)] if digit >= base => Err(()),
            ref places if places.len() == 1 || base == 10 => Ok(single(Product::of([places.to_vec()]))),
            _ => Err(()),
        },
        Node::Brackets(inner) => Ok(inner),
        Node::Negate(inner) => Ok(inner.negated()),
        Node::Apply(left, operator, right) => left.apply(operator, right).ok_or(()),
        Node::Point(word, decimals) => {
            let mut unit = vec![Place::Digit(0); decimals as usize + 1];
            unit[0] = Place::Digit(1);
            Ok(Polynomial { divisors: vec![unit], ..single(Product::of([expressions.places(word).to_vec()])) })
        }
        Node::Call(..) | Node::Aggregate(..) | Node::Count(_) => Err(()),
    });
    folded.ok()
}

impl Polynomial {
    fn negated(mut self) -> Self {
        self.sides.reverse();
        self
    }

    fn apply(mut self, operator: Operator, right: Self) -> Option<Self> {
        match operator {
            Operator::Sub => return self.apply(Operator::Add, right.negated()),
            Operator::Add if self.divisors.is_empty() && right.divisors.is_empty() => {
                self.sides.iter_mut().zip(right.sides).for_each(|(side, more)| side.extend(more));
            }
            Operator::Mul if right.factors().is_none() && self.factors().is_some() => {
                return right.apply(operator, self);
            }
            Operator::Mul => self.sides = times(self.sides, right.factors()?),
            Operator::Div => self.divisors.extend_from_slice(right.factors()?),
            Operator::Pow => {
                let [exponent] = right.factors()? else { return None };
                let [Place::Digit(power @ 1..=HIGHEST_POWER)] = exponent[..] else { return None };
                let factors = self.factors().filter(|factors| factors.len() <= HIGHEST_POWER.into())?.to_vec();
                self.sides = (1..power).fold(self.sides, |sides, _| times(sides, &factors));
            }
            Operator::Add | Operator::FloorDiv | Operator::Rem => return None,
        }
        Some(self)
    }

    /// Its words, if it only multiplies them.
    fn factors(&self) -> Option<&[Number]> {
        match (&self.sides[0][..], self.sides[1].len() + self.divisors.len()) {
            ([product], 0) => Some(&product.factors),
            _ => None,
        }
    }
}
