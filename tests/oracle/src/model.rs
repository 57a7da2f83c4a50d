//! A puzzle as a tree, and its text.

use std::fmt;

#[derive(Clone, Debug)]
pub enum Expression {
    /// Capital letters, digits and `?`.
    Word(String),
    /// Decimal digits in quotes.
    Quoted(String),
    Negated(Box<Self>),
    Applied(Box<Self>, &'static str, Box<Self>),
}

impl Expression {
    #[must_use]
    pub fn apply(self, operator: &'static str, right: Self) -> Self {
        Self::Applied(Box::new(self), operator, Box::new(right))
    }

    /// The words, in reading order.
    pub fn words(&self) -> Vec<&str> {
        match self {
            Self::Word(word) => vec![word],
            Self::Quoted(_) => vec![],
            Self::Negated(inner) => inner.words(),
            Self::Applied(left, _, right) => [left.words(), right.words()].concat(),
        }
    }

    fn tightness(&self) -> u8 {
        match self {
            Self::Applied(_, "+" | "-", _) => 0,
            Self::Applied(_, "^", _) => 3,
            Self::Applied(..) => 1,
            Self::Negated(_) => 2,
            Self::Word(_) | Self::Quoted(_) => 4,
        }
    }

    fn bracketed_below(&self, tightness: u8) -> String {
        if self.tightness() < tightness { format!("({self})") } else { self.to_string() }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => f.write_str(word),
            Self::Quoted(digits) => write!(f, "'{digits}'"),
            Self::Negated(inner) => write!(f, "-{}", inner.bracketed_below(3)),
            Self::Applied(left, "^", right) => write!(f, "{} ^ {}", left.bracketed_below(4), right.bracketed_below(2)),
            Self::Applied(left, operator, right) => {
                let own = self.tightness();
                write!(f, "{} {operator} {}", left.bracketed_below(own), right.bracketed_below(own + 1))
            }
        }
    }
}

/// Comparisons such as `A < B = C`.
#[derive(Clone, Debug)]
pub struct Chain {
    pub first: Expression,
    pub links: Vec<(&'static str, Expression)>,
}

impl Chain {
    pub fn sides(&self) -> impl Iterator<Item = &Expression> {
        [&self.first].into_iter().chain(self.links.iter().map(|(_, side)| side))
    }
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub base: u8,
    pub zeros: &'static str,
    pub distinct: bool,
    pub exclusive: bool,
    /// The lowest and highest digit that letters and unknown digits may take.
    pub digits: (u8, u8),
}

impl Rules {
    pub fn in_base(base: u8) -> Self {
        Self { base, zeros: "single", distinct: true, exclusive: false, digits: (0, base - 1) }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { base, zeros, distinct, exclusive, digits: (lowest, highest) } = self;
        write!(f, "[base = {base}, zeros = {zeros}, distinct = {distinct}, exclusive = {exclusive}")?;
        if self.digits != (0, base - 1) {
            write!(f, ", digits = \"{lowest}-{highest}\"")?;
        }
        f.write_str("]")
    }
}

#[derive(Clone)]
pub struct Case {
    pub chains: Vec<Chain>,
    pub rules: Rules,
}

impl Case {
    pub fn equation(left: Expression, right: Expression, rules: Rules) -> Self {
        Self { chains: vec![Chain { first: left, links: vec![("=", right)] }], rules }
    }

    pub fn words(&self) -> Vec<&str> {
        self.chains.iter().flat_map(Chain::sides).flat_map(Expression::words).collect()
    }

    /// The letters, in order of first appearance.
    pub fn letters(&self) -> Vec<char> {
        let mut letters = Vec::new();
        for place in self.words().concat().chars() {
            if place.is_alphabetic() && !letters.contains(&place) {
                letters.push(place);
            }
        }
        letters
    }

    pub fn unknowns(&self) -> usize {
        self.words().concat().matches('?').count()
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
                write!(f, "; {}", chain.first.bracketed_below(if is_negation { 5 } else { 0 }))?;
            }
            chain.links.iter().try_for_each(|(relation, side)| write!(f, " {relation} {side}"))?;
        }
        // A puzzle's only `?` may not be its last character.
        write!(f, "{} {}", if self.words().last().is_some_and(|w| w.ends_with('?')) { " + 0" } else { "" }, self.rules)
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
