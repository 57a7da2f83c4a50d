//! Finds the equations that can be worked in columns: sums of products of words.

use alloc::string::{String, ToString};
use alloc::{format, rc::Rc, vec, vec::Vec};

use verbal_figure::algebra::{Expander, Factor, Product};
use verbal_figure::requirements::Requirement;
use verbal_figure::{Expression, Expressions, Figure, Node, Operator, Place, Relation};

/// How many factors multiplying out may write down in one puzzle, counting each product of digits that it implies.
const MAX_WRITTEN: usize = 1 << 18;
/// A higher power has too many products of digits in a column to be worked by hand.
const MAX_EXPONENT: usize = 3;

/// A whole number times some words.
#[derive(Clone)]
pub(super) struct Addend {
    pub factor: i32,
    pub words: Vec<Rc<[Place]>>,
}

impl Addend {
    /// The factors in all the products of digits that it stands for.
    fn size(&self) -> usize {
        self.words.iter().fold(self.words.len().max(1), |size, word| size.saturating_mul(word.len()))
    }
}

type Sum = Vec<Addend>;

/// Products that add up to 0. Those with a negative factor are the right-hand side.
pub(super) struct ColumnSum {
    pub products: Sum,
    /// What both sides were multiplied by, to remove a division.
    divisor: Option<Expression>,
}

impl ColumnSum {
    /// The requirement that multiplying by the divisor has lost, unless one of the divisor's digits sees to it.
    pub fn proviso(&self, expressions: &mut Expressions, domains: &[u64]) -> Option<Requirement> {
        let divisor = self.divisor?;
        let is_safe = matches!(expressions.node(divisor), Node::Word(word) if expressions.places(word).iter().any(|place| !place.may_be_zero(domains)));
        (!is_safe).then(|| Requirement::Compare(divisor, Relation::NotEqual, expressions.small_number(0)))
    }

    pub fn text(&self, figure: &Figure) -> String {
        let sign = |place: &Place| match *place {
            Place::Digit(digit) => char::from(b'0' + digit),
            Place::Variable(variable) => figure.sign(variable),
        };
        let product = |Addend { factor, words }: &Addend| {
            let factor = (factor.unsigned_abs() != 1 || words.is_empty()).then(|| factor.unsigned_abs().to_string());
            let words = words.iter().map(|word| word.iter().map(sign).collect());
            words.chain(factor).collect::<Vec<String>>().join(" * ")
        };
        let [left, right] = [1, -1].map(|side| {
            let products: Vec<_> = self.products.iter().filter(|it| it.factor.signum() == side).map(product).collect();
            if products.is_empty() { "0".into() } else { products.join(" + ") }
        });
        format!("{left} = {right}")
    }
}

pub(super) struct SumFinder<'a> {
    figure: &'a Figure,
    /// What is left of [`MAX_WRITTEN`].
    room: usize,
}

impl<'a> SumFinder<'a> {
    pub fn new(figure: &'a Figure) -> Self {
        Self { figure, room: MAX_WRITTEN }
    }

    /// `requirement` with its brackets multiplied out, if it is an equation of the right kind.
    pub fn read(&mut self, expressions: &Expressions, requirement: &Requirement) -> Option<ColumnSum> {
        let &Requirement::Compare(left, Relation::Equal, right) = requirement else { return None };
        let (left, right, divisor) = match [left, right].map(|side| expressions.node(side)) {
            [Node::Apply(dividend, Operator::Div, divisor), _] => (right, dividend, Some(divisor)),
            [_, Node::Apply(dividend, Operator::Div, divisor)] => (left, dividend, Some(divisor)),
            _ => (left, right, None),
        };
        let mut products = self.sum(expressions, left)?;
        if let Some(divisor) = divisor {
            let divisor = self.sum(expressions, divisor)?;
            products = self.times(&divisor, &products)?;
        }
        products.extend(negated(self.sum(expressions, right)?)?);
        // A lone word belongs below the line, whichever side it was written on.
        let mut above = products.iter().filter(|product| product.factor > 0);
        let is_lone_word = above.next().is_some_and(|first| first.factor == 1 && first.words.len() == 1);
        let is_upside_down = is_lone_word && above.next().is_none();
        Some(ColumnSum { products: if is_upside_down { negated(products)? } else { products }, divisor })
    }

    fn sum(&mut self, expressions: &Expressions, root: Expression) -> Option<Sum> {
        let expander = Expander { expressions, base: self.figure.rules.base, domains: &self.figure.domains };
        self.multiplied_out(&expander.value(root)?.into_whole()?)
    }

    fn multiplied_out(&mut self, sum: &[Product<'_>]) -> Option<Sum> {
        let number = |factor| vec![Addend { factor, words: Vec::new() }];
        let mut products = Vec::new();
        for Product { coefficient, factors } in sum {
            let mut so_far = number((*coefficient).try_into().ok()?);
            for (at, factor) in factors.iter().enumerate() {
                let next = match factor {
                    _ if factors.iter().filter(|&other| other == factor).count() > MAX_EXPONENT => return None,
                    Factor::Word(places) => match places[..] {
                        [Place::Digit(digit)] => number(digit.into()),
                        _ => vec![Addend { factor: 1, words: vec![places[..].into()] }],
                    },
                    Factor::Bracket(inner) => self.multiplied_out(inner)?,
                    Factor::Remainder(..) => return None,
                };
                // A lone word implies no products of digits, and takes no room.
                so_far = match (at, *coefficient) {
                    (0, 1) => next,
                    (0, -1) => negated(next)?,
                    _ => self.times(&so_far, &next)?,
                };
            }
            products.append(&mut so_far);
        }
        Some(products)
    }

    fn times(&mut self, left: &Sum, right: &Sum) -> Option<Sum> {
        let pairs = left.iter().flat_map(|a| right.iter().map(move |b| (a, b)));
        let multiply = |(a, b): (&Addend, &Addend)| {
            let product = Addend { factor: a.factor.checked_mul(b.factor)?, words: [&a.words[..], &b.words].concat() };
            self.room = self.room.checked_sub(product.size())?;
            Some(product)
        };
        pairs.map(multiply).collect()
    }
}

fn negated(sum: Sum) -> Option<Sum> {
    sum.into_iter().map(|product| Some(Addend { factor: product.factor.checked_neg()?, ..product })).collect()
}
