//! Values, from the loosest operator to the tightest.

use alloc::format;

use verbal_figure::{Expression, Function, Node, Operator};

use super::parser::Parser;
use crate::error::{Fault, ParseErrorKind, Result};
use crate::line::token::Kind;

impl Parser<'_> {
    pub fn sum(&mut self) -> Result<Expression> {
        let mut left = self.product()?;
        while let Some(Kind::Operator(operator @ (Operator::Add | Operator::Sub))) = self.peek() {
            self.at += 1;
            let right = self.product()?;
            left = self.builder.push(Node::Apply(left, operator, right));
        }
        Ok(left)
    }

    fn product(&mut self) -> Result<Expression> {
        use Operator::{Div, FloorDiv, Mul, Rem};
        let mut left = self.factor()?;
        while let Some(Kind::Operator(operator @ (Mul | Div | FloorDiv | Rem))) = self.peek() {
            if operator == Div && self.exponents > 0 {
                return Err(self.fault(
                    "an exponent must be a whole number, so it cannot have `/`; write a root as `sqrt(…) = …`",
                ));
            }
            self.at += 1;
            let right = self.factor()?;
            left = self.builder.push(Node::Apply(left, operator, right));
        }
        Ok(left)
    }

    fn factor(&mut self) -> Result<Expression> {
        if self.peek() == Some(Kind::Operator(Operator::Sub)) {
            let inner = self.nested(Self::factor)?;
            return Ok(self.builder.push(Node::Negate(inner)));
        }
        let base = self.operand()?;
        if self.peek() != Some(Kind::Operator(Operator::Pow)) {
            return Ok(base);
        }
        self.exponents += 1;
        let exponent = self.nested(Self::factor)?;
        self.exponents -= 1;
        Ok(self.builder.push(Node::Apply(base, Operator::Pow, exponent)))
    }

    fn atom(&mut self) -> Result<Expression> {
        let node = match self.peek() {
            Some(Kind::Aggregate(aggregate)) => return self.aggregate(aggregate),
            Some(Kind::Count) => return self.count(),
            Some(Kind::Open) => Node::Brackets(self.bracketed(Self::sum)?),
            Some(Kind::Call(function)) => {
                self.at += 1;
                Node::Call(function, self.bracketed(Self::sum)?)
            }
            _ => self.word()?,
        };
        Ok(self.builder.push(node))
    }

    /// Reads a word, brackets or a call, with any `!` after it.
    fn operand(&mut self) -> Result<Expression> {
        let operand = self.atom()?;
        if self.peek() != Some(Kind::Factorial) {
            return Ok(operand);
        }
        let start = self.at;
        self.at += 1;
        let doubt = if self.tokens[start - 1].raised {
            "this `!` could belong to the exponent or to the whole power; add brackets"
        } else if self.peek() == Some(Kind::Factorial) {
            "`!!` could be a double factorial, which is not supported, or two factorials; write those as `(A!)!`"
        } else {
            return Ok(self.builder.push(Node::Call(Function::Factorial, operand)));
        };
        Err(Fault::of(ParseErrorKind::Ambiguous, self.span_from(start), doubt))
    }

    pub fn word(&mut self) -> Result<Node> {
        let node = match self.peek() {
            Some(Kind::Word) => Node::Word(self.tokens[self.at].word()),
            Some(Kind::Quoted) => Node::Decimal(self.tokens[self.at].word()),
            Some(Kind::Point(_)) if self.builder.rules().base != 10 => {
                return Err(self.fault("a decimal point is only read in base 10; write the fraction with `/`"));
            }
            Some(Kind::Point(_)) if self.exponents > 0 => {
                let mend = "write a root as `sqrt(…) = …`";
                return Err(self.fault(format!("an exponent must be a whole number, with no decimal point; {mend}")));
            }
            Some(Kind::Point(decimals)) => Node::Point(self.tokens[self.at].word(), decimals),
            Some(Kind::Root(_)) => return Err(self.misplaced_root()),
            Some(Kind::Test(..)) => {
                let name = self.name(self.at);
                return Err(self.fault(format!("`{name}(…)` is a condition and has no value; put a `;` before it")));
            }
            Some(Kind::Goal(_)) => return Err(self.fault(format!("`{}` cannot be in brackets", self.name(self.at)))),
            _ => return Err(self.missing_word()),
        };
        self.at += 1;
        Ok(node)
    }

    pub fn misplaced_root(&self) -> Fault {
        self.fault("a root may be irrational, so it must be a whole side of `=`, as in `sqrt(A + B) = C`, or a whole value to find")
    }
}
