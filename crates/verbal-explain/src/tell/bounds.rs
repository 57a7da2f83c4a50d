//! Arguments about columns by size and by parity.

use alloc::{format, string::String, vec::Vec};

use super::equation::Equation;
use super::scene::Scene;
use super::words::{at, capital, list};
use crate::board::Variable;
use crate::clue::linear::Term;
use crate::clue::size::Sides;
use crate::digits::{Digits, End};

impl Equation<'_> {
    /// Why size leaves only these digits; or none at all, if there are no leaves.
    pub fn size(&self, leaves: &[(Variable, Digits)]) -> String {
        let (cast, board) = (&self.scene.model.cast, self.scene.board);
        let sides = self.linear.sides(board);
        let ranges = [0, 1].map(|side| End::BOTH.map(|end| sides.extreme(cast, board, side, None, end)));
        if leaves.is_empty() {
            return self.mismatch().map(|mismatch| format!("But {mismatch}.")).unwrap_or_default();
        }
        let terms = (0..2).flat_map(|side| sides.sides[side].iter().map(move |&term| (side, term)));
        let targets =
            terms.filter_map(|(side, term)| Some((side, term, leaves.iter().find(|leaf| leaf.0 == term.variable)?.1)));
        let ends = targets.flat_map(|target| End::BOTH.map(|end| (target, end)));
        let ends: Vec<_> =
            ends.filter(|((_, term, left), end)| left.end(*end) != board[term.variable].end(*end)).collect();
        if let Some(facts) = self.extremes(i64::eq).filter(|_| ends.len() > 1 && self.open_carry_out().is_none()) {
            return format!("{}, so there is no room to spare.", capital(&facts));
        }
        let (mut said, mut sentences) = (Vec::new(), Vec::new());
        for &((side, term, left), end) in &ends {
            let (variable, bound) = (term.variable, sides.bound(cast, board, side, term, end, ranges[1 - side]));
            let is_plain = Some(variable) == self.open_carry_out()
                && (bound.other + self.offset()).div_euclid(self.base()) == bound.limit;
            let rest = Some(bound.rest - if side == 0 { sides.constant } else { 0 });
            let rest = rest.filter(|&rest| !is_plain && (rest > 0 || end == End::Least));
            let rest = rest.and_then(|rest| self.rest(&sides.sides[side], variable, end.other(), rest));
            let facts = self.reach(&sides, 1 - side, end, bound.other).into_iter().chain(rest);
            let facts: Vec<String> = facts.filter(|fact| !said.contains(fact)).collect();
            said.extend(facts.clone());
            let skipped = match end {
                End::Least => Digits::up_to(i64::from(left.least()) - 1) - Digits::up_to(bound.limit - 1),
                End::Most => Digits::up_to(bound.limit) - Digits::up_to(left.most().into()),
            };
            let has_gap = !skipped.is_empty() && left.len() <= 2 && !cast.is_carry(variable);
            let is_forced = bound.limit == i64::from(board[variable].end(end.other()));
            let how = if is_forced && !has_gap { "equal to" } else { at(end) };
            let mut limit = format!("{} {how} {}", self.subject(&[Term { weight: 1, ..term }]), bound.limit);
            limit.extend(has_gap.then(|| format!(", and {}", self.scene.lacks(variable, skipped))));
            let is_needed = has_gap || ends.len() > 1 && Some(variable) != self.open_carry_out();
            sentences.extend(match (facts.is_empty(), is_needed) {
                (false, true) => Some(format!("{}, which makes {limit}.", capital(&list(facts, "and")))),
                (false, false) => Some(format!("{}.", capital(&list(facts, "and")))),
                (true, _) => has_gap.then(|| format!("That makes {limit}.")),
            });
        }
        sentences.join(" ")
    }

    /// That one side is too large for the other, if it is.
    pub fn mismatch(&self) -> Option<String> {
        self.extremes(i64::gt)
    }

    /// The least of one side and the most of the other, if they compare in this way.
    fn extremes(&self, compare: fn(&i64, &i64) -> bool) -> Option<String> {
        let (cast, board, sides) = (&self.scene.model.cast, self.scene.board, self.linear.sides(self.scene.board));
        [End::BOTH, [End::Most, End::Least]].into_iter().find_map(|ends| {
            let values = [0, 1].map(|side| sides.extreme(cast, board, side, None, ends[side]));
            let [least, most] = if ends[0] == End::Least { values } else { [values[1], values[0]] };
            let both = (0..2).filter_map(|side| self.reach(&sides, side, ends[side], values[side]));
            compare(&least, &most).then(|| both.collect::<Vec<_>>().join(", while "))
        })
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
        let facts = capital(&list(facts, "and"));
        if is_contradiction { format!("{facts}, so one side is odd and the other even.") } else { format!("{facts}.") }
    }

    /// How far a side can go, unless it is a known number.
    fn reach(&self, sides: &Sides, side: usize, end: End, value: i64) -> Option<String> {
        let (shown, terms, value) = (&self.sides()[side], &sides.sides[side], value + self.offset());
        let is_total = side == 0 && self.column().is_some() && self.repeated().is_none() && shown.contains('+');
        let name = match shown.as_str() {
            _ if is_total => "the total",
            "carry" => "the carry",
            long if long.len() > 12 => ["the left side", "the right side"][side],
            short => short,
        };
        if terms.is_empty() {
            return shown.contains('+').then(|| format!("{name} is {value}"));
        }
        let working = self.working(sides, end).filter(|working| side == 0 && working.contains('+'));
        Some(format!("{name} is {} {}{value}", at(end), working.map_or_else(String::new, |working| working + " = ")))
    }

    /// What its one column adds, with the digits that make that least or most.
    fn working(&self, sides: &Sides, end: End) -> Option<String> {
        let (cast, mut board) = (&self.scene.model.cast, self.scene.board.clone());
        let (column, best) = (self.column()?, sides.extreme(cast, &board, 0, None, end));
        for &Term { variable, .. } in &sides.sides[0] {
            let mut digits: Vec<u8> = board[variable].into_iter().collect();
            digits.sort_by_key(|digit| digit.abs_diff(board[variable].end(end)));
            digits.into_iter().find(|&digit| {
                board.0[variable] = Digits::only(digit);
                sides.extreme(cast, &board, 0, None, end) == best
            })?;
        }
        let then = Equation { scene: Scene { board: &board, ..self.scene }, ..*self };
        Some(then.above(column, self.repeated()).replace("carry ", ""))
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
