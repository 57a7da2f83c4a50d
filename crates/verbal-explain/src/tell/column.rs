//! The reason for a step that reads columns.

use alloc::{format, string::String, string::ToString, vec::Vec};

use super::equation::{Equation, shown};
use super::scene::{Reason, Scene};
use super::words::{any_of, capital, only_ways};
use crate::board::{Variable, variable_at};
use crate::clue::Fits;
use crate::clue::linear::{Source, Term};
use crate::digits::{Digits, End};
use crate::rule::Rule;

/// With more ways than this, a step rather says what is wrong with the digits that it strikes out.
const FEW_WAYS: usize = 2;
/// It does so for at most this many digits.
const FEW_FAILURES: usize = 3;

impl Equation<'_> {
    pub fn by_size(&self, leaves: &[(Variable, Digits)]) -> Reason {
        match self.leading_carry(leaves) {
            Some(reason) => reason,
            None => self.reason(Rule::Size, "How large can each side be, and how small?", self.size(leaves)),
        }
    }

    pub fn by_parity(&self, leaves: &[(Variable, Digits)]) -> Reason {
        self.reason(Rule::Parity, "Which parts must be even?", self.parity(leaves.is_empty()))
    }

    pub fn by_trial(&self, leaves: &[(Variable, Digits)]) -> Reason {
        if let Some(reason) = self.leading_carry(leaves) {
            return reason;
        }
        let fits = self.linear.fits(&self.scene.model.cast, self.scene.board).unwrap_or_else(|| Fits::new(Vec::new()));
        let (rule, question, argument) = match self.open_letters()[..] {
            [] => (Rule::Column, "What must the carries be?", self.known(&fits)),
            [letter] => (Rule::Column, "Which digit does that need?", self.one_letter(letter, &fits)),
            _ => (Rule::Trial, "Which of the digits that are left can do that?", self.letters(&fits, leaves)),
        };
        let mut reason =
            self.reason(if self.repeated().is_some() { Rule::AddsNothing } else { rule }, question, argument);
        if let Some((above, total)) = self.total().filter(|(above, _)| fits.count > 0 && above.contains('+')) {
            let verb =
                if self.column().and_then(|column| self.sum().carry_out(column)).is_some() { "ends in" } else { "is" };
            let open = self.open_letters().first().map(|&letter| format!(", which {verb} {}", self.name(letter)));
            let apart = self.repeated().map(|place| format!("apart from {}, ", self.scene.place(place)));
            reason.statement = format!("{}{above} = {total}{}.", apart.unwrap_or_default(), open.unwrap_or_default());
        }
        reason
    }

    fn reason(&self, rule: Rule, question: &'static str, argument: String) -> Reason {
        let rule = if matches!(self.linear.source, Source::Pair(..)) { Rule::TwoColumns } else { rule };
        let columns = self.sum().offset.map(|_| self.numbers()).unwrap_or_default();
        let statement = format!("{}{}.", self.statement(), self.legend());
        Reason { rule, place: self.place(), statement, question, argument, columns }
    }

    fn leading_carry(&self, leaves: &[(Variable, Digits)]) -> Option<Reason> {
        let (column, sum, board) = (self.column()?, self.sum(), self.scene.board);
        let is_bare = sum.above(column).next().is_none() && sum.carry_out(column).is_none() && !leaves.is_empty();
        let (carry, below) = (sum.carry_in(column).filter(|_| is_bare)?, sum.below(column)?);
        let mut argument = Vec::new();
        if let Some(letter) = variable_at(below).filter(|&letter| board[letter].is_open()) {
            argument.push(match board[carry].known() {
                Some(digit) => format!("the carry is {digit}"),
                None => format!("the carry is at most {}", board[carry].most()),
            });
            let lacking = board[carry] - board[letter];
            argument.extend((!lacking.is_empty()).then(|| self.scene.lacks(letter, lacking)));
        }
        let argument =
            if argument.is_empty() { String::new() } else { format!("{}.", capital(&argument.join(", and "))) };
        let statement = format!("there is nothing to add, so {} is just the carry.", self.scene.place(below));
        Some(Reason { statement, ..self.reason(Rule::LeadingCarry, "How large can a carry be?", argument) })
    }

    /// What its one column adds and comes to, but for a letter that is also below it, if all of that is known.
    fn total(&self) -> Option<(String, i64)> {
        let (column, board) = (self.column()?, self.scene.board);
        let places = self.addends(column, self.repeated()).into_iter().map(|place| board.at(place));
        let digits = places.chain(self.sum().carry_in(column).map(|carry| board[carry]));
        let total = digits.map(|digits| digits.known().map(i64::from)).sum::<Option<i64>>()?;
        Some((self.above(column, self.repeated()), total))
    }

    /// Only carries are open.
    fn known(&self, fits: &Fits) -> String {
        match (fits.count, self.total()) {
            (0, Some((above, total))) if above.contains('+') => format!("But {above} = {total}."),
            (0, _) if fits.variables.len() > usize::from(self.open_carry_out().is_some()) => {
                "No carry makes that work.".into()
            }
            (0, _) => "That is false.".into(),
            _ => String::new(),
        }
    }

    fn one_letter(&self, letter: Variable, fits: &Fits) -> String {
        let (needed, name) = (self.needed(letter), self.name(letter));
        let lacking = needed - self.scene.board[letter];
        if needed.is_empty() {
            format!("Then {}.", self.out_of_reach(letter))
        } else if !lacking.is_empty() {
            format!("That needs {name} to be {}, but {}.", any_of(needed), self.scene.lacks(letter, lacking))
        } else if fits.variables.len() > 1 && self.total().is_none() && self.sides()[0].contains('+') {
            self.ways(fits)
        } else {
            String::new()
        }
    }

    fn letters(&self, fits: &Fits, leaves: &[(Variable, Digits)]) -> String {
        let board = self.scene.board;
        if let ([a, b], true) = (&self.open_letters()[..], self.would_be_equal()) {
            return format!("Then {} and {} would be the same digit.", self.name(*a), self.name(*b));
        }
        let struck: Vec<(Variable, u8)> = match self.open_letters().into_iter().min_by_key(|&at| board[at].len()) {
            Some(fewest) if fits.count == 0 => board[fewest].into_iter().map(|digit| (fewest, digit)).collect(),
            _ => leaves.iter().flat_map(|&(at, left)| (board[at] - left).into_iter().map(move |d| (at, d))).collect(),
        };
        let is_shorter = struck.len() <= FEW_FAILURES && (fits.count == 0 || fits.count > FEW_WAYS.max(struck.len()));
        let failures =
            is_shorter.then(|| struck.iter().map(|&(at, digit)| self.failure(at, digit)).collect::<Option<Vec<_>>>());
        match failures.flatten() {
            Some(failures) => failures.join(" "),
            None if fits.count > 0 => self.ways(fits),
            None => format!("But {}, and no choice of those works.", self.scene.choices(self.open_letters())),
        }
    }

    /// What goes wrong if a variable has this digit, where that is quickly said.
    fn failure(&self, variable: Variable, digit: u8) -> Option<String> {
        let (cast, board) = (&self.scene.model.cast, self.scene.with([(variable, digit)]));
        let then = Equation { scene: Scene { board: &board, ..self.scene }, ..*self };
        let supposing = match (cast.is_carry(variable), self.column(), digit) {
            (true, ..) if Some(variable) == self.open_carry_out() => {
                format!("If it carried {}", if digit == 0 { "nothing".into() } else { digit.to_string() })
            }
            (true, Some(_), 0) => format!("With no {}", self.name(variable)),
            (true, Some(_), _) => format!("With a {} of {digit}", self.name(variable)),
            _ => format!("With {} = {digit}", self.name(variable)),
        };
        let trouble = match then.open_letters()[..] {
            [letter] => {
                let (needed, name) = (then.needed(letter), self.name(letter));
                let is_same = cast.differ(variable, letter) && needed == Digits::only(digit);
                if needed.is_empty() {
                    then.out_of_reach(letter)
                } else if is_same {
                    format!("{name} would be {digit} too")
                } else {
                    format!("{name} would be {}, but {}", any_of(needed), then.scene.lacks(letter, needed))
                }
            }
            [a, b] if then.would_be_equal() => format!("{} and {} would be the same digit", self.name(a), self.name(b)),
            _ => then.mismatch()?.replace(" is ", " would be "),
        };
        Some(format!("{supposing}, {trouble}."))
    }

    /// Why no digit at all suits its one open letter.
    fn out_of_reach(&self, letter: Variable) -> String {
        let (name, (terms, constant)) = (self.name(letter), self.linear.reduced(self.scene.board));
        let weight = terms.iter().find(|term| term.variable == letter).map_or(1, |term| term.weight);
        // What the letter's own term must come to, at the least and the most.
        let (least, most) =
            terms.iter().filter(|term| term.variable != letter).fold((-constant, -constant), |range, term| {
                let [a, b] = End::BOTH.map(|end| -term.weight * i64::from(self.scene.board[term.variable].end(end)));
                (range.0 + a.min(b), range.1 + a.max(b))
            });
        let (least, most) = if weight > 0 { (least, most) } else { (-most, -least) };
        match weight.abs() {
            _ if most < 0 => format!("{name} would be less than 0"),
            weight if least > weight * (self.base() - 1) => format!("{name} would be more than {}", self.base() - 1),
            2 if terms.iter().all(|term| term.weight % 2 == 0) => format!("{name} + {name} would be odd"),
            _ => format!("no digit works for {name}"),
        }
    }

    /// Whether its two open letters balance each other, give or take whole tens.
    fn would_be_equal(&self) -> bool {
        let (mut terms, constant) = self.linear.reduced(self.scene.board);
        terms.retain(|term| Some(term.variable) != self.open_carry_out());
        let is_balanced = |a: Term, b: Term| a.weight.abs() == 1 && a.weight == -b.weight;
        let rest = if self.open_carry_out().is_some() { constant % self.base() } else { constant };
        matches!(terms[..], [a, b] if is_balanced(a, b) && self.scene.model.cast.differ(a.variable, b.variable))
            && rest == 0
    }

    /// The digits that its one open letter could have, if none were taken or ruled out.
    fn needed(&self, letter: Variable) -> Digits {
        let mut board = self.scene.board.clone();
        let works = |&digit: &u8| {
            board.0[letter] = Digits::only(digit);
            self.linear.fits(&self.scene.model.cast, &board).is_none_or(|fits| fits.count > 0)
        };
        (0..self.scene.model.cast.base).filter(works).collect()
    }

    fn ways(&self, fits: &Fits) -> String {
        let way = |digits: &mut dyn Iterator<Item = (Variable, u8)>| {
            let board = self.scene.with(digits);
            let then = Equation { scene: Scene { board: &board, ..self.scene }, ..*self };
            if let Some(column) = self.column() {
                return format!("{} = {}", then.above(column, self.repeated()).replace("carry ", ""), then.offset());
            }
            let sides = self.linear.sides(self.scene.board);
            let digit = |variable: Variable| board[variable].least().to_string();
            let [left, right] = [0, 1].map(|side| shown(&sides.sides[side], sides.constant_of(side), digit));
            format!("{left} = {right}")
        };
        only_ways(fits.ways().map(|mut digits| way(&mut digits)).collect())
    }

    pub fn open_letters(&self) -> Vec<Variable> {
        let variables = self.linear.terms.iter().map(|term| term.variable);
        variables.filter(|&at| !self.scene.model.cast.is_carry(at) && self.scene.board[at].is_open()).collect()
    }
}
