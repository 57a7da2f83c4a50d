//! The reason for a step that argues about columns by size or by parity.

use alloc::{format, string::ToString, vec, vec::Vec};

use verbal_core::DigitSet;

use super::ColumnView;
use crate::board::Variable;
use crate::clue::FEW;
use crate::clue::linear::Weighted;
use crate::clue::size::Side;
use crate::end::End;
use crate::fact::{Predicate, Quantity};
use crate::rule::Rule;
use crate::tell::prose::{Prose, follows, plain};
use crate::tell::reason::{Leaves, Reason};
use crate::tell::scene::bounded;
use crate::tell::words::numbers;

/// Longer working is left out.
const LONGEST_WORKING: usize = 40;
/// The most terms that are bounded one by one.
const APART: usize = 3;
/// A column that adds more is called "the total".
const SHORT_SUM: usize = 4;

impl ColumnView<'_> {
    pub fn by_size(self, leaves: &Leaves) -> Reason {
        if let Some(reason) = self.leading_carry(leaves) {
            return reason;
        }
        let mut reason = self.reason(Rule::Size, "How large can each side be, and how small?", Prose::default());
        reason.is_quick = self.column().is_some() && self.open_letters().len() <= FEW;
        match (leaves, self.open_carry_out()) {
            ([], _) => self.mismatch(reason),
            (&[(_, left), ..], Some(carry)) => self.carry_out(carry, left, reason),
            (_, None) => self.limits(leaves, reason),
        }
    }

    pub fn by_parity(self, is_contradiction: bool) -> Reason {
        let board = self.scene.board;
        let facts = self.linear.open(board).filter_map(|Weighted { variable, weight }| {
            let symbol = self.symbol(variable);
            match weight {
                2 => Some(plain(Quantity::Sum(vec![symbol; 2]), Predicate::Even)),
                3.. if weight % 2 == 0 => {
                    Some(plain(Quantity::Product(vec![Quantity::Number(weight as u128), symbol]), Predicate::Even))
                }
                _ if weight % 2 == 0 => None,
                _ if board[variable].is_within(DigitSet::EVEN) => {
                    Some(plain(self.scene.subject(variable), Predicate::Even))
                }
                _ => (board[variable] & DigitSet::EVEN)
                    .is_empty()
                    .then(|| plain(self.scene.subject(variable), Predicate::Odd)),
            }
        });
        let facts = Prose::list(facts, "and");
        let argument = if is_contradiction { facts + ", so one side would be odd and the other even" } else { facts };
        Reason { is_quick: true, ..self.reason(Rule::Parity, "Which parts must be even?", argument.sentence()) }
    }

    /// That one side is too large for the other.
    fn mismatch(self, reason: Reason) -> Reason {
        let [left, _] = self.open_sides();
        let room = self.linear.room(left.variables, left.board);
        if left.extreme(End::Least) <= room[0][1] && left.extreme(End::Most) >= room[0][0] {
            return Reason { argument: self.gap(room), is_quick: false, ..reason };
        }
        let end = if left.extreme(End::Least) > room[0][1] { End::Least } else { End::Most };
        let mut other = self.reach(1, end.other());
        if let Some(carry) = self.open_carry_out().filter(|&carry| end.other().of(left.board[carry]) > 0) {
            other = other.joined(" and ", self.single(carry, end.other()));
        }
        let total = self.sides()[0].filled(&self.scene.named(&left.extreme_digits(end))).value();
        let failure = total.filter(|_| self.kept.is_none() && self.repeated().is_none()).map(|total| match end {
            End::Least => format!("{} makes at least {total}: too much", reason.source),
            End::Most => format!("{} makes at most {total}: too little", reason.source),
        });
        let argument = Prose::from("But ") + self.reach(0, end).joined(", while ", other) + ".";
        Reason { argument, failure, ..reason }
    }

    /// That the sides could meet, but only where one of their terms has no digit.
    fn gap(self, room: [[i64; 2]; 2]) -> Prose {
        let sides = self.linear.sides(&self.scene.evidence.variables, self.scene.board);
        let reaches = |side| Prose::list(End::BOTH.map(|end| self.reach(side, end)), "and").sentence();
        if self.open_carry_out().is_some() {
            let [total, _] = self.sides();
            let totals = if sides[0].extreme(End::Least) == sides[0].extreme(End::Most) {
                let working = total.filled(&self.scene.named(&sides[0].extreme_digits(End::Least)));
                plain(total.called("The total"), Predicate::Is(working.worked(10))) + "."
            } else {
                reaches(0)
            };
            return totals.then(reaches(1)).then("That does not fit.".into());
        }
        let squeezed = self.linear.open(self.scene.board).find_map(|term| {
            let side = usize::from(term.weight < 0);
            let [least, most] = End::BOTH.map(|end| sides[side].limit(term, end, room[side]));
            let within = DigitSet::up_to(most) - DigitSet::up_to(least - 1);
            (within & self.scene.board[term.variable]).is_empty().then_some((term.variable, side, within))
        });
        let Some((variable, side, within)) = squeezed else { return Prose::default() };
        let rest = End::BOTH.into_iter().flat_map(|end| self.rest(sides[side].less(variable), end));
        let subject = self.scene.subject(variable);
        let verdict = if within.is_empty() {
            format!("Then no digit works for {subject}.").into()
        } else {
            let needed = follows(subject, Predicate::WouldBe(numbers(within)));
            Prose::from("Then ") + needed + ", but " + self.scene.lacks(variable, within) + "."
        };
        reaches(1 - side).then(Prose::list(rest, "and").sentence()).then(verdict)
    }

    /// Why the total of a column leaves only these carries out of it.
    fn carry_out(self, carry: Variable, left: DigitSet, mut reason: Reason) -> Reason {
        let [above, _] = self.open_sides();
        let mut facts = Vec::new();
        let [total, _] = self.sides();
        let ends: Vec<End> =
            End::BOTH.into_iter().filter(|end| end.of(left) != end.of(self.scene.board[carry])).collect();
        let needs_the_digit_below = |&end: &End| {
            let extreme = total.filled(&self.scene.named(&above.extreme_digits(end))).value();
            extreme.map(|extreme| extreme / self.base()) != Some(end.of(left).into())
        };
        let is_alone = self.repeated().is_none() && !ends.iter().any(needs_the_digit_below);
        for (at, end) in ends.iter().enumerate() {
            facts.push(match at {
                0 if !is_alone => self.reach(0, *end),
                0 => self.bound(total.clone(), &total, above, *end),
                _ => self.bound(total.clone().called("it"), &total, above, *end),
            });
        }
        facts.extend(ends.iter().filter(|end| needs_the_digit_below(end)).map(|end| self.reach(1, end.other())));
        if is_alone {
            reason.nudge = Some(core::mem::replace(&mut reason.statement, Prose::list(facts, "and")));
        } else {
            reason.argument = Prose::list(facts, "and").sentence();
        }
        reason
    }

    /// Why size leaves only these digits, once the carry out is known.
    fn limits(self, leaves: &Leaves, mut reason: Reason) -> Reason {
        let sides = self.open_sides();
        let board = self.scene.board;
        let room = self.linear.room(sides[0].variables, board);
        let mut bounds: Vec<Prose> = Vec::new();
        let mut gaps = Vec::new();
        for term in self.linear.open(board) {
            let Some(&(variable, left)) = leaves.iter().find(|leaf| leaf.0 == term.variable) else { continue };
            let side = usize::from(term.weight < 0);
            for end in End::BOTH.into_iter().filter(|end| end.of(left) != end.of(board[variable])) {
                let other = match sides[1 - side].terms().collect::<Vec<_>>()[..] {
                    [only] => self.unless_obvious(only.variable, end),
                    _ => self.reach(1 - side, end),
                };
                for bound in [other].into_iter().chain(self.rest(sides[side].less(variable), end.other())) {
                    if bounds.iter().all(|said| said.facts.first() != bound.facts.first()) {
                        bounds.push(bound);
                    }
                }
                let limit = sides[side].limit(term, end, room[side]);
                let skipped = match end {
                    End::Least => DigitSet::up_to(i64::from(left.least()) - 1) - DigitSet::up_to(limit - 1),
                    End::Most => DigitSet::up_to(limit) - DigitSet::up_to(left.most().into()),
                };
                if !skipped.is_empty() && !self.scene.evidence.variables.is_carry(variable) {
                    let limit = follows(self.scene.subject(variable), bounded(end, Quantity::Number(limit as u128)));
                    gaps.push(limit + ", but " + self.scene.lacks(variable, skipped));
                }
            }
        }
        let bounds = Prose::list(bounds, "and");
        let gaps = gaps.into_iter().fold(Prose::default(), |all, gap| all.joined("; and ", gap));
        reason.nudge = Some(reason.statement.clone());
        if bounds.is_empty() {
            reason.statement = reason.statement.joined(", so ", gaps);
        } else {
            reason.argument = bounds.joined(", so ", gaps).sentence();
        }
        reason
    }

    /// The open terms of its [`sides`](Self::sides).
    fn open_sides(&self) -> [Side<'_>; 2] {
        let [left, right] = self.linear.sides(&self.scene.evidence.variables, self.scene.board);
        [left, Side { without: self.open_carry_out(), ..right }]
    }

    /// How far a side can go, unless it is a known number.
    fn reach(self, side: usize, end: End) -> Prose {
        let quantity = &self.sides()[side];
        let open = self.open_sides()[side];
        let terms: Vec<Weighted> = open.terms().collect();
        let is_total = side == 0 && self.column().is_some() && self.kept.is_none() && self.repeated().is_none();
        let has_box = terms.iter().any(|term| (open.variables.letters..open.variables.places).contains(&term.variable));
        let is_short = matches!(quantity, Quantity::Sum(parts) if parts.len().max(terms.len()) <= SHORT_SUM)
            && !has_box
            && quantity.to_string().len() <= LONGEST_WORKING;
        match terms[..] {
            [] if quantity.is_compound() => quantity
                .value()
                .map_or_else(Prose::default, |total| plain(quantity.clone(), Predicate::Is(Quantity::Number(total)))),
            [] => Prose::default(),
            [only] if !quantity.is_compound() => self.single(only.variable, end),
            _ if is_total && !is_short => self.bound(quantity.clone().called("the total"), quantity, open, end),
            _ if quantity.to_string().len() > LONGEST_WORKING => self.bound(
                quantity.clone().called(format!("the side with {}", self.symbol(terms[0].variable))),
                quantity,
                open,
                end,
            ),
            _ => self.bound(quantity.clone(), quantity, open, end),
        }
    }

    /// How far the other open terms of a side can go: each by itself, unless they cannot all go that far at once.
    fn rest(self, side: Side<'_>, end: End) -> Vec<Prose> {
        let apart: i64 = side.terms().map(|term| term.weight * i64::from(end.of(side.board[term.variable]))).sum();
        if apart == side.extreme(end) && side.terms().count() <= APART {
            return side.terms().map(|term| self.unless_obvious(term.variable, end)).collect();
        }
        let rest = self.total_of(side.terms(), 0);
        let has_box = side.terms().any(|term| (side.variables.letters..side.variables.places).contains(&term.variable));
        let is_long = has_box || rest.to_string().len() > LONGEST_WORKING;
        vec![self.bound(
            if is_long { rest.clone().called("what else is open on its side") } else { rest.clone() },
            &rest,
            side,
            end,
        )]
    }

    /// A bound on one variable, unless it is only that a digit is from 0 to 9, or that a carry is 0 or 1.
    fn unless_obvious(self, variable: Variable, end: End) -> Prose {
        let variables = &self.scene.evidence.variables;
        let obvious = match end {
            End::Least => 0,
            End::Most if variables.is_carry(variable) => 1,
            End::Most => variables.base - 1,
        };
        let is_obvious = end.of(self.scene.board[variable]) == obvious
            && (obvious != 1 || self.scene.evidence.start[variable].most() == 1);
        if is_obvious { Prose::default() } else { self.single(variable, end) }
    }

    fn single(self, variable: Variable, end: End) -> Prose {
        let digit = end.of(self.scene.board[variable]);
        let is_lone_carry = self.scene.evidence.variables.is_carry(variable)
            && !self.names_both_carries
            && self.open_carry_out().is_none();
        let subject = self.scene.subject(variable);
        plain(if is_lone_carry { subject.called("the carry") } else { subject }, bounded(end, digit.into()))
            + self.skipping([variable].into_iter(), end)
    }

    /// Such as "the total is at most 8 + 7 = 15 (9 is taken)". `side` has the open terms of `quantity`.
    fn bound(self, subject: Quantity, quantity: &Quantity, side: Side<'_>, end: End) -> Prose {
        let digits = side.extreme_digits(end);
        let working = quantity.filled(&self.scene.named(&digits));
        let letters = digits.iter().filter(|&&(at, _)| !side.variables.is_carry(at)).count();
        let limit = match working.value() {
            Some(total) if letters <= 1 || working.to_string().len() > LONGEST_WORKING => Quantity::Number(total),
            _ if letters == 2 && matches!(&working, Quantity::Sum(parts) if parts.len() == 2) => working,
            _ => working.worked(10),
        };
        plain(subject, bounded(end, limit)) + self.skipping(digits.iter().map(|&(at, _)| at), end)
    }

    /// The taken digits that lie just beyond one end of the digits of these letters, unless the step has named them.
    fn skipping(self, open: impl Iterator<Item = Variable>, end: End) -> Prose {
        let variables = &self.scene.evidence.variables;
        let board = self.scene.board;
        let beyond = |letter: Variable| {
            let taken = board.taken_from(variables, letter) & self.scene.evidence.start[letter];
            let step = if end == End::Most { 1 } else { -1 };
            let digits = (1..).map(|distance| i32::from(end.of(board[letter])) + step * distance);
            let run: DigitSet = digits.take_while(|&digit| taken.has(digit)).map(|digit| digit as u8).collect();
            (!run.is_empty()).then_some((letter, run))
        };
        match open
            .filter_map(beyond)
            .reduce(|(letter, all), (_, run)| (letter, all | run & board.taken_from(variables, letter)))
        {
            Some((letter, taken)) if !taken.is_within(self.skipped.get()) => {
                self.skipped.set(self.skipped.get() | taken);
                let are_taken = plain(self.scene.subject(letter), Predicate::Taken(numbers(taken))).unsaid();
                are_taken
                    + format!(" ({} taken)", taken.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(", "))
                        .as_str()
            }
            _ => Prose::default(),
        }
    }
}
