//! Text, with the facts that it states. Arithmetic gets into a sentence only by being printed from a fact.

use alloc::{string::String, string::ToString, vec, vec::Vec};
use core::fmt::{self, Write};
use core::ops::Add;

use super::words::{capital, joints, runs, word_count};
use crate::fact::{Fact, Ground, Predicate, Quantity};
use crate::name::Name;

#[derive(Clone, Default)]
pub(crate) struct Prose {
    pub text: String,
    pub facts: Vec<Fact>,
}

/// Says something that is [read](Ground::Read) from the puzzle.
pub(crate) fn read(subject: Quantity, predicate: Predicate) -> Prose {
    state(Ground::Read, subject, predicate)
}

/// Says something that is [plain](Ground::Plain) from the digits that are left.
pub(crate) fn plain(subject: Quantity, predicate: Predicate) -> Prose {
    state(Ground::Plain, subject, predicate)
}

/// Says something that [follows](Ground::Follows) from what was read.
pub(crate) fn follows(subject: Quantity, predicate: Predicate) -> Prose {
    state(Ground::Follows, subject, predicate)
}

pub(crate) fn state(ground: Ground, subject: Quantity, predicate: Predicate) -> Prose {
    let mut text = if matches!(predicate, Predicate::Taken(_)) { String::new() } else { subject.to_string() };
    text.push_str(if text.is_empty() { "" } else { " " });
    _ = match &predicate {
        Predicate::AtMost(bound) if subject.is_formula() => write!(text, "≤ {bound}"),
        Predicate::AtLeast(bound) if subject.is_formula() => write!(text, "≥ {bound}"),
        _ => write!(text, "{predicate}"),
    };
    Prose { text, facts: vec![Fact { subject, predicate, ground, supposing: Vec::new() }] }
}

/// Shows some arithmetic on numbers, such as `7 + 5 = 12`.
pub(crate) fn working(quantity: Quantity, base: u8) -> Prose {
    match quantity.worked(base) {
        Quantity::Worked(working, value) => plain(*working, Predicate::Equals(*value)),
        number => number.to_string().into(),
    }
}

impl Prose {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Its length in words and signs.
    pub fn words(&self) -> usize {
        word_count(&self.text)
    }

    /// Its facts alone: for what a reader sees in the figure, or what is said in other words.
    pub fn unsaid(self) -> Self {
        Self { text: String::new(), ..self }
    }

    /// Its facts are only claimed of choices in which `name` is `digit`.
    pub fn supposing(mut self, name: Name, digit: u8) -> Self {
        self.facts.iter_mut().for_each(|fact| fact.supposing.push((name, digit)));
        self
    }

    /// With a capital and a full stop, unless it is empty.
    pub fn sentence(self) -> Self {
        if self.is_empty() { self } else { Self { text: capital(self.text) + ".", ..self } }
    }

    /// Followed by `next`, with `joint` between them if neither is empty.
    pub fn joined(self, joint: &str, next: Self) -> Self {
        let joint = if self.is_empty() || next.is_empty() { "" } else { joint };
        self + joint + next
    }

    /// Followed by another sentence.
    pub fn then(self, next: Self) -> Self {
        self.joined(" ", next)
    }

    /// Such as "a, b and c", with `last` for the "and".
    pub fn list(items: impl IntoIterator<Item = Self>, last: &str) -> Self {
        let (unsaid, mut said): (Vec<Self>, Vec<Self>) = items.into_iter().partition(Self::is_empty);
        if said.len() <= 1 {
            return unsaid.into_iter().fold(said.pop().unwrap_or_default(), Add::add);
        }
        let joints = joints(&said.iter().map(|item| item.text.as_str()).collect::<Vec<_>>(), last);
        let listed =
            said.into_iter().zip(joints).fold(Self::default(), |all, (item, joint)| all + joint.as_str() + item);
        unsaid.into_iter().fold(listed, Add::add)
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        Self { text, facts: Vec::new() }
    }
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        String::from(text).into()
    }
}

impl Add<&str> for Prose {
    type Output = Self;

    fn add(mut self, text: &str) -> Self {
        self.text.push_str(text);
        self
    }
}

impl Add for Prose {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.facts.extend(other.facts);
        self + other.text.as_str()
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut joined = |parts: &[Self], sign: &str| {
            parts.iter().enumerate().try_for_each(|(at, part)| write!(f, "{}{part}", if at > 0 { sign } else { "" }))
        };
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Variable(_, name) | Self::Called(name, _) => f.write_str(name),
            // Letters for the digits past 9 would be mistaken for the puzzle's own.
            Self::Word(_, digits) => digits.iter().try_for_each(|digit| match digit {
                Self::Number(10..) => write!(f, "[{digit}]"),
                _ => write!(f, "{digit}"),
            }),
            Self::Sum(parts) if parts.is_empty() => f.write_str("0"),
            Self::Product(parts) if parts.is_empty() => f.write_str("1"),
            Self::Sum(parts) => joined(parts, " + "),
            Self::Product(parts) => joined(parts, " × "),
            Self::Worked(working, value) => write!(f, "{working} = {value}"),
        }
    }
}

impl fmt::Display for Predicate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Equals(other) => write!(f, "= {other}"),
            Self::Is(other) => write!(f, "is {other}"),
            Self::Not(other) => write!(f, "not {other}"),
            Self::AtMost(other) => write!(f, "is at most {other}"),
            Self::AtLeast(other) => write!(f, "is at least {other}"),
            Self::LessThan(other) => write!(f, "is less than {other}"),
            Self::MoreThan(other) => write!(f, "is more than {other}"),
            Self::EndsIn(other, _) => write!(f, "ends in {other}"),
            Self::EndsOtherwise(other, _) => write!(f, "does not end in {other}"),
            Self::OneOf(numbers) => write!(f, "is {}", runs(numbers, "or")),
            Self::NoneOf(numbers) => write!(f, "cannot be {}", runs(numbers, "or")),
            Self::Carries(numbers) => write!(f, "carries {}", runs(numbers, "or")),
            Self::WouldBe(numbers) => write!(f, "would be {}", runs(numbers, "or")),
            Self::Even => f.write_str("is even"),
            Self::Odd => f.write_str("is odd"),
            Self::Taken(digits) => {
                write!(f, "{} {} taken", runs(digits, "and"), if digits.len() > 1 { "are" } else { "is" })
            }
        }
    }
}
