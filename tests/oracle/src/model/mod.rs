//! A puzzle as a tree, and its text.

mod claim;
mod expression;

use std::fmt;

pub use self::claim::{Chain, Claim};
pub use self::expression::Expression;

/// The letter that the rule `classes` is about.
pub(crate) const CLASS: char = 'Z';

pub(crate) fn joined(items: &[impl fmt::Display], joint: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(joint)
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub base: u8,
    pub zeros: &'static str,
    pub distinct: bool,
    pub exclusive: bool,
    /// The lowest and highest digit that letters and unknown digits may take.
    pub digits: (u8, u8),
    pub distinct_unknowns: bool,
    /// If `Z` is an unknown digit, its lowest and highest.
    pub class: Option<(u8, u8)>,
}

impl Rules {
    pub fn in_base(base: u8) -> Self {
        Self {
            base,
            zeros: "single",
            distinct: true,
            exclusive: false,
            digits: (0, base - 1),
            distinct_unknowns: false,
            class: None,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { base, zeros, distinct, exclusive, digits: (lowest, highest), distinct_unknowns, class } = self;
        write!(f, "[base = {base}, zeros = {zeros}, distinct = {distinct}, exclusive = {exclusive}")?;
        if self.digits != (0, base - 1) {
            write!(f, ", digits = \"{lowest}-{highest}\"")?;
        }
        if *distinct_unknowns {
            f.write_str(", distinct_unknowns = true")?;
        }
        if let Some((lowest, highest)) = class {
            write!(f, ", classes = \"{CLASS}={lowest}-{highest}\"")?;
        }
        f.write_str("]")
    }
}

#[derive(Clone)]
pub struct Case {
    pub chains: Vec<Chain>,
    /// Further conditions.
    pub claims: Vec<Claim>,
    /// `maximize`, `minimize` or `find`, and its expression.
    pub goal: Option<(&'static str, Expression)>,
    pub rules: Rules,
}

impl Case {
    pub fn new(chains: Vec<Chain>, rules: Rules) -> Self {
        Self { chains, claims: Vec::new(), goal: None, rules }
    }

    pub fn equation(left: Expression, right: Expression, rules: Rules) -> Self {
        Self::new(vec![Chain { first: left, links: vec![("=", right)] }], rules)
    }

    /// The words that the rules apply to, in reading order.
    pub fn words(&self) -> Vec<&str> {
        let of_chains = self.chains.iter().flat_map(Chain::sides).flat_map(Expression::words);
        let of_objective = self.goal.iter().filter(|(goal, _)| *goal != "find").flat_map(|(_, value)| value.words());
        of_chains.chain(self.claims.iter().flat_map(Claim::words)).chain(of_objective).collect()
    }

    /// The letters, in order of first appearance.
    pub fn letters(&self) -> Vec<char> {
        let mut letters = Vec::new();
        for place in self.words().concat().chars() {
            if place.is_alphabetic() && !self.is_unknown(place) && !letters.contains(&place) {
                letters.push(place);
            }
        }
        letters
    }

    pub fn unknowns(&self) -> usize {
        self.words().concat().matches(|place| self.is_unknown(place)).count()
    }

    pub(crate) fn is_unknown(&self, place: char) -> bool {
        place == '?' || place == CLASS && self.rules.class.is_some()
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, chain) in self.chains.iter().enumerate() {
            // In brackets, a negation after `;` cannot be taken for the row of a worked division.
            let is_negation = chain.first.to_string().starts_with('-');
            if at == 0 {
                write!(f, "{}", chain.first)?;
            } else {
                write!(f, "; {}", chain.first.bracketed_below(if is_negation { 6 } else { 0 }))?;
            }
            chain.links.iter().try_for_each(|(relation, side)| write!(f, " {relation} {side}"))?;
        }
        let goal = self.goal.iter().map(|(goal, value)| format!("{goal} {value}"));
        let later: Vec<String> = self.claims.iter().map(Claim::to_string).chain(goal).collect();
        for (at, condition) in later.iter().enumerate() {
            write!(f, "{}{condition}", if at + self.chains.len() == 0 { "" } else { "; " })?;
        }
        // A puzzle's only `?` may not be its last character.
        let last = later.last().map(String::as_str).or_else(|| self.words().pop());
        write!(f, "{} {}", if last.is_some_and(|last| last.ends_with('?')) { " + 0" } else { "" }, self.rules)
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
