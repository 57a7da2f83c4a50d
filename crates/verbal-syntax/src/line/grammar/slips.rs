//! Says what is wrong where the grammar cannot go on, and how to write what was probably meant.

use alloc::{format, string::String, vec::Vec};

use super::parser::Parser;
use crate::error::{Fault, Result};
use crate::line::token::clauses::later_items;
use crate::line::token::{Joint, Kind, Token};

const FUNCTIONS: &str = "abs, min, max, gcd, lcm, count, digitsum, reverse, sqrt, cbrt, \
                         prime, square, cube, triangular, odd, even and palindrome";
const QUALITIES: &str = "prime, square, cube, triangular, odd, even, a palindrome, divisible by or a multiple of";
const IN_FULL: &str = "write each condition in full, as in `A is odd and A is prime`";

/// Words of the forms that are not read, and what to write instead.
const UNREAD: [(&[&str], &str); 16] = [
    (&["divides", "factor", "factors", "divisor", "divisors"], "`B is divisible by A`"),
    (&["largest", "greatest", "maximum", "highest", "biggest"], "`maximize A`, or `max(A, B)`"),
    (&["smallest", "minimum", "lowest"], "`minimize A`, or `min(A, B)`"),
    (&["greater", "larger", "bigger", "more", "less", "smaller", "least", "most"], "`A > B`, `A <= B` or `A = B + 1`"),
    (&["if", "when", "such", "given"], "`where` before a condition"),
    (&["number", "numbers"], "the word alone, as in `ABC is odd`"),
    (&["between"], "`A < B < C`"),
    (&["equal", "equals"], "`=`"),
    (&["digits"], "`digitsum(A)` for their sum, or each digit as a letter"),
    (&["sum", "product", "difference", "plus", "minus", "times", "twice", "half"], "`+`, `-`, `*` or `/`"),
    (&["consecutive"], "`B = A + 1`"),
    (&["different", "distinct"], "`A != B`"),
    (&["coprime"], "`gcd(A, B) = 1`"),
    (&["remainder", "leaves"], "`A mod B = C`"),
    (&["reverse", "reversed", "backwards"], "`reverse(A)`"),
    (&["but", "both", "nor", "neither", "either"], "each condition in full, with `and` or `or` between them"),
];
/// How many tokens from a slip such a word may be.
const REACH: usize = 5;

impl Parser<'_> {
    /// Refuses the keywords and signs that lack their other half.
    pub fn refuse_leftovers(&self) -> Result<()> {
        for token in self.tokens {
            let message = match token.kind {
                Kind::Bar => {
                    "this `|` is never closed; for \"A divides B\" write `B is divisible by A`, and for \"or\", `||`"
                }
                Kind::What => "this is a second question; ask for several values as `find E, F`",
                _ if token.kind == Kind::If || token.joint == Some(Joint::Then) => {
                    "`if` and `then` must lead to a question, as in `If A < B, then A + B = ?`; \
                     for a condition that depends on another, write `A != 1 or B = 2`"
                }
                _ => continue,
            };
            return Err(Fault::new(token.span.clone(), message));
        }
        Ok(())
    }

    pub fn missing_word(&self) -> Fault {
        match self.at.checked_sub(1) {
            Some(before) => self.fault(format!("a word is missing after `{}`", self.name(before))),
            None => self.fault(format!("a word is missing before `{}`", self.name(0))),
        }
    }

    /// The fault of a value, from `start` to here, that stands where a condition should.
    pub fn bare_value(&mut self, start: usize) -> Fault {
        // In `A and B are nice`, the fault is further on.
        let items = &self.tokens[self.at..][..later_items(&self.tokens[self.at..]).len];
        if let Some(last) = items.windows(2).position(|pair| pair[0].ends_operand() && pair[1].kind == Kind::Word) {
            self.at += last + 1;
            return self.stray();
        }
        let follows_a_verb = self.tokens[..start].iter().rev().take(3).any(|token| token.verb().is_some());
        let advice = if follows_a_verb {
            format!("; {IN_FULL}")
        } else if self.tokens.get(self.at).is_some_and(Token::joins_items) {
            "; a list takes `are`, as in `A and B are prime`".into()
        } else {
            String::new()
        };
        Fault::new(self.span_from(start), format!("this condition has no `=` sign or other comparison{advice}"))
    }

    /// The fault of a token that follows a whole expression or condition but does not go on from it.
    pub fn stray(&self) -> Fault {
        let before = self.name(self.at - 1);
        let Some(token) = self.tokens.get(self.at) else { return self.missing_word() };
        let after = self.name(self.at);
        let could_be_a_name = before.len() > 2 && before.chars().all(|c| c.is_ascii_alphabetic());
        let is_verb = |word: &str| ["is", "are"].iter().any(|verb| word.eq_ignore_ascii_case(verb));
        let is_goal = ["find", "maximize", "minimize"].iter().any(|goal| before.eq_ignore_ascii_case(goal));
        let missing = format!("an operator is missing between `{before}` and `{after}`");
        self.fault(match token.kind {
            Kind::Close => "this bracket was never opened".into(),
            Kind::Test(..) => format!("a `;` or `or` is missing between `{before}` and `{after}`"),
            _ if token.states_a_condition() || matches!(token.kind, Kind::Operator(_) | Kind::Factorial) => {
                format!(
                    "`{after}` needs a value before it, and this is a whole condition; separate conditions with `;`"
                )
            }
            Kind::Open if self.tokens.get(self.at + 1).is_some_and(|next| next.kind == Kind::Modulus) => {
                "`(mod …)` goes at the end of a congruence, as in `A ≡ B (mod M)`; a remainder is `A mod M`".into()
            }
            Kind::Open if could_be_a_name => {
                format!("there is no function `{before}`, or else {missing}; the functions are {FUNCTIONS}")
            }
            Kind::Word if is_verb(&after) => {
                self.unread_form().unwrap_or_else(|| format!("`{after}` must be followed by {QUALITIES}"))
            }
            Kind::Word if matches!(self.tokens[self.at - 1].kind, Kind::Is(..)) || is_verb(&before) => {
                format!("`{after}` cannot follow `{before}`; {IN_FULL}")
            }
            _ if self.depth > 0 && is_goal => format!("`{before}` cannot be in brackets"),
            Kind::Word => {
                self.unread_form().map_or_else(|| missing.clone(), |advice| format!("{missing}, or {advice}"))
            }
            _ => missing,
        })
    }

    /// What to write instead, if the words about here are of a form that is not read.
    fn unread_form(&self) -> Option<String> {
        let later = (self.at..self.tokens.len()).take(REACH).take_while(|&at| self.tokens[at].kind == Kind::Word);
        let words = [self.at - 1].into_iter().chain(later);
        let names: Vec<String> = words.map(|at| self.name(at)).collect();
        UNREAD.iter().find_map(|(forms, instead)| {
            let name = names.iter().find(|name| forms.iter().any(|form| name.eq_ignore_ascii_case(form)))?;
            Some(format!("wording with `{name}` is not supported; write {instead}"))
        })
    }
}
