//! Arguments about columns by size and by parity.

use alloc::{format, string::String, vec::Vec};

use super::equation::Equation;
use super::words::{at, capital, clauses};
use crate::board::Variable;
use crate::clue::linear::{Sides, Term};
use crate::digits::{Digits, End};

impl Equation<'_> {
    /// Why size leaves only these digits; or none at all, if there are no leaves.
    pub fn size(&self, leaves: &[(Variable, Digits)]) -> String {
        let (cast, board) = (&self.scene.model.cast, self.scene.board);
        let sides = self.linear.sides(board);
        let ranges = [0, 1].map(|side| End::BOTH.map(|end| sides.extreme(cast, board, side, None, end)));
        if leaves.is_empty() {
            let large = usize::from(ranges[0][0] <= ranges[1][1]);
            let ends = if large == 0 { End::BOTH } else { [End::Most, End::Least] };
            let both = [0, 1].map(|side| self.reach(&sides, side, ends[side], ranges[side][ends[side] as usize]));
            return format!("But {}.", clauses(both.into_iter().flatten().collect()));
        }
        let (mut facts, mut gaps) = (Vec::new(), Vec::new());
        for (side, term) in (0..2).flat_map(|side| sides.sides[side].iter().map(move |&term| (side, term))) {
            let Some(&(variable, left)) = leaves.iter().find(|(variable, _)| *variable == term.variable) else {
                continue;
            };
            for end in End::BOTH.into_iter().filter(|&end| left.end(end) != board[variable].end(end)) {
                let bound = sides.bound(cast, board, side, term, end, ranges[1 - side]);
                facts.extend(self.reach(&sides, 1 - side, end, bound.other));
                let is_plain = Some(variable) == self.open_carry_out()
                    && (bound.other + self.offset()).div_euclid(self.base()) == bound.limit;
                let rest = bound.rest - if side == 0 { sides.constant } else { 0 };
                if !is_plain && (rest > 0 || end == End::Least) {
                    facts.extend(self.rest(&sides.sides[side], variable, end.other(), rest));
                }
                let [low, high] = [i64::from(left.end(end)), bound.limit];
                let skipped = match end {
                    End::Least => Digits::up_to(low - 1) - Digits::up_to(high - 1),
                    End::Most => Digits::up_to(high) - Digits::up_to(low),
                };
                if !skipped.is_empty() && left.len() <= 2 && !cast.is_carry(variable) {
                    let (name, lack) = (self.name(variable), self.scene.lacks(variable, skipped));
                    gaps.push(format!("That makes {name} {} {}, and {lack}.", at(end), bound.limit));
                }
            }
        }
        let facts = (!facts.is_empty()).then(|| format!("{}.", capital(&clauses(facts))));
        facts.into_iter().chain(gaps).collect::<Vec<_>>().join(" ")
    }

    pub fn parity(&self, is_contradiction: bool) -> String {
        let (board, (terms, _)) = (self.scene.board, self.linear.reduced(self.scene.board));
        let facts = terms.iter().filter_map(|&term| {
            let (name, digits) = (self.subject(&[Term { weight: 1, ..term }]), board[term.variable]);
            match term.weight {
                2 => Some(format!("{name} + {name} is even")),
                weight if weight % 2 == 0 => (weight > 0).then(|| format!("{weight}×{name} is even")),
                _ if digits.is_within(Digits::EVEN) => Some(format!("{name} is even")),
                _ => (digits & Digits::EVEN).is_empty().then(|| format!("{name} is odd")),
            }
        });
        let facts = capital(&clauses(facts.collect()));
        if is_contradiction { format!("{facts}, so one side is odd and the other even.") } else { format!("{facts}.") }
    }

    /// How far a side can go, unless it is a known number.
    fn reach(&self, sides: &Sides, side: usize, end: End, value: i64) -> Option<String> {
        let shown = &self.sides()[side];
        let name = match (shown.as_str(), side) {
            ("carry", _) => "the carry",
            (long, 0) if long.len() > 16 => "the left side",
            (long, _) if long.len() > 16 => "the right side",
            (short, _) => short,
        };
        let is_hidden = side == 0 && self.open_carry_out().is_some() || self.column().is_none();
        let verb = if sides.sides[side].is_empty() { "is".into() } else { format!("is {}", at(end)) };
        let is_known = sides.sides[side].is_empty() && (!is_hidden || !shown.contains('+'));
        (!is_known).then(|| format!("{name} {verb} {}", value + self.offset()))
    }

    /// How far the other open terms of a side can go, if it has any.
    fn rest(&self, side: &[Term], without: Variable, end: End, value: i64) -> Option<String> {
        let terms: Vec<Term> = side.iter().copied().filter(|term| term.variable != without).collect();
        match terms[..] {
            [] => None,
            [term] => {
                Some(format!("{} is {} {}", self.subject(&[Term { weight: 1, ..term }]), at(end), value / term.weight))
            }
            _ => Some(format!("{} is {} {value}", self.subject(&terms), at(end))),
        }
    }

    fn subject(&self, terms: &[Term]) -> String {
        let text = self.terms(terms, 0);
        if text == "carry" || text == "carry out" { format!("the {text}") } else { text }
    }
}
