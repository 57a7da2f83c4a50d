//! The reason for a step that reads a product, a row or a remainder.

use alloc::{format, string::String, vec::Vec};
use core::ops::ControlFlow;

use verbal_figure::Place;

use super::scene::{Reason, Scene};
use super::words::{at, list, only_ways};
use crate::board::{Taken, Variable, variable_at};
use crate::clue::product::{Comparison, Product, Supposed, extreme, last, read, value};
use crate::clue::trial::{each_way, known_digits};
use crate::clue::{Fits, LISTED};
use crate::digits::{Digits, End};
use crate::rule::Rule;

/// The most failed tries that are written out.
const FEW_FAILURES: usize = 7;

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub scene: Scene<'a>,
    pub comparison: &'a Comparison,
}

impl Row<'_> {
    pub fn by_size(&self, leaves: &[(Variable, Digits)]) -> Reason {
        let (cast, board) = (&self.scene.model.cast, self.scene.board);
        let mut sentences = Vec::new();
        for (&(variable, _), end) in leaves.iter().flat_map(|leaf| End::BOTH.map(|end| (leaf, end))) {
            let struck = self.comparison.too_extreme(cast, board, variable, end);
            if !struck.is_empty() {
                let (name, digit) = (self.scene.name(variable), struck.end(end.other()));
                let further = if end == End::Most { "larger" } else { "smaller" };
                let more = if struck.is_open() { format!("; a {further} {name} fails too") } else { String::new() };
                sentences.push(format!("With {name} = {digit}, {}{more}.", self.excess(Some((variable, digit)))));
            }
        }
        if leaves.is_empty() {
            sentences.push(match self.comparison.excess(cast, board, None) {
                Some(_) => format!("But {}.", self.excess(None)),
                None => "Every digit that is left makes one side too large.".into(),
            });
        }
        self.reason(Rule::Size, "How large can each side be, and how small?", sentences.join(" "))
    }

    pub fn by_trial(&self, places: Option<usize>, leaves: &[(Variable, Digits)]) -> Reason {
        let (cast, board) = (&self.scene.model.cast, self.scene.board);
        let tried = self.comparison.tried(board, places);
        let fits = self.comparison.fits(cast, board, places, &tried).unwrap_or_else(|| Fits::new(Vec::new()));

        let argument = if fits.count == 0 {
            self.failures(&tried, places)
        } else if tried.is_empty() {
            format!("{}.", self.worked(core::iter::empty(), places))
        } else if fits.count > LISTED + 2 {
            let struck = leaves.iter().map(|&(at, left)| self.scene.has(at, board[at] - left, None));
            format!(
                "In the times tables, with the digits that are left, that never happens if {}.",
                struck.collect::<Vec<_>>().join(", or if ")
            )
        } else {
            only_ways(fits.ways().map(|digits| self.worked(digits, places)).collect())
        };
        let Some(len) = places else {
            return self.reason(Rule::Row, "Work it out with each digit that is left.", argument);
        };
        let mut reason = self.reason(Rule::LastDigit, "Which of the digits that are left can do that?", argument);
        let [left, right] = [0, 1].map(|side| self.side(side, places));
        let ending = match (self.comparison.result(), len) {
            (Some(_), _) => format!("ends in {right}"),
            (None, 1) => format!("and {right} end in the same digit"),
            (None, _) => format!("and {right} end in the same {len} digits"),
        };
        reason.statement = format!("{}, so {left} {ending}.", self.statement(None));
        reason.columns.truncate(len);
        reason
    }

    pub fn reason(&self, rule: Rule, question: &'static str, argument: String) -> Reason {
        let Comparison { title, columns, .. } = self.comparison;
        let statement = format!("{}.", self.statement(None));
        Reason { rule, place: title.clone(), statement, question, argument, columns: columns.clone().collect() }
    }

    fn statement(&self, places: Option<usize>) -> String {
        let relation = match self.comparison.gap {
            None => "=",
            Some(0) => "is at most",
            Some(_) => "is less than",
        };
        format!("{} {relation} {}", self.side(0, places), self.side(1, places))
    }

    /// Such as "4BC × 3 is at least 401 × 3 = 1203, which is too long".
    fn excess(&self, supposed: Supposed) -> String {
        let (cast, board) = (&self.scene.model.cast, self.scene.board);
        let Some(excess) = self.comparison.excess(cast, board, supposed) else { return String::new() };
        let then = self.scene.with(supposed);
        let then = Row { scene: Scene { board: &then, ..self.scene }, ..*self };
        let reach = |side: usize, end, total| {
            let products = &self.comparison.sides[side];
            let bound = |word: &[_]| self.scene.number(extreme(cast, board, word, supposed, end));
            let (name, working, total) =
                (then.side(side, None), self.spelled(products, bound), self.scene.number(total));
            match (name == working, working == total) {
                (true, true) => format!("the {} side is {total}", ["left", "right"][side]),
                (true, false) => format!("{name} = {total}"),
                (false, true) => format!("{name} is {} {total}", at(end)),
                (false, false) => format!("{name} is {} {working} = {total}", at(end)),
            }
        };
        let mut both = [reach(excess.side, End::Least, excess.least), reach(1 - excess.side, End::Most, excess.most)];
        both.rotate_left(excess.side);
        let length = self.comparison.result().map(|result| u128::from(cast.base).pow(result.len() as u32));
        match (length, excess.side) {
            (Some(limit), 0) if excess.least >= limit => both[1] = "which is too long".into(),
            (Some(limit), 1) if excess.most < limit / u128::from(cast.base) => both[1] = "which is too short".into(),
            _ => both[1].insert_str(0, "while "),
        }
        both.join(", ")
    }

    fn failures(&self, tried: &[Variable], places: Option<usize>) -> String {
        let (cast, board, mut ways) = (&self.scene.model.cast, self.scene.board, Vec::new());
        let flow =
            each_way((cast, board), tried, &mut known_digits(cast, board), Taken::default(), &mut |digits, _| {
                ways.push(self.worked(tried.iter().map(|&variable| (variable, digits[variable])), places));
                if ways.len() > FEW_FAILURES { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
        if flow.is_break() || ways.is_empty() || self.comparison.result().is_none() && !tried.is_empty() {
            return format!("But {}, and no choice of those works.", self.scene.choices(tried.iter().copied()));
        }
        match (self.comparison.result(), ways.len()) {
            (None, _) => "That is false.".into(),
            (Some(result), 1) if tried.is_empty() => format!("But {}{}.", ways[0], self.misfit(result, places)),
            (Some(_), 1) => format!("But {} does not fit the digits that are left.", ways[0]),
            (Some(_), _) => format!("But none of {} fits the digits that are left.", list(ways, "and")),
        }
    }

    /// Why the known left side cannot be read off as the result, where that is not plain to see.
    fn misfit(&self, result: &[Place], places: Option<usize>) -> String {
        let (cast, board, result) = (&self.scene.model.cast, self.scene.board, last(result, places));
        let (digits, base) = (known_digits(cast, board), u128::from(cast.base));
        let total = value(&self.comparison.sides[0], |word| read(cast, last(word, places), &digits));
        if places.is_none() && total >= base.pow(result.len() as u32) {
            return ", which is too long".into();
        }
        let needs = result.iter().rev().zip(0..).map(|(&place, at)| (place, (total / base.pow(at) % base) as u8));
        let mut wrong = needs.filter(|&(place, digit)| !board.at(place).has(digit));
        match wrong
            .next()
            .and_then(|(place, digit)| Some((variable_at(place).filter(|&at| board[at].is_open())?, digit)))
        {
            Some((at, digit)) => {
                format!(
                    ". That needs {} to be {digit}, and {}",
                    self.scene.name(at),
                    self.scene.lacks(at, Digits::only(digit))
                )
            }
            None => format!(", which does not match {}", self.scene.word(result)),
        }
    }

    /// The left side worked out with these digits; or, where no result is read off, both sides.
    fn worked(&self, digits: impl Iterator<Item = (Variable, u8)>, places: Option<usize>) -> String {
        let (cast, board) = (&self.scene.model.cast, self.scene.with(digits));
        let (then, digits) =
            (Row { scene: Scene { board: &board, ..self.scene }, ..*self }, known_digits(cast, &board));
        let total = value(&self.comparison.sides[0], |word| read(cast, last(word, places), &digits));
        match (self.comparison.result(), places) {
            (Some(_), _) => format!("{} = {}", then.side(0, places), self.scene.number(total)),
            (None, Some(_)) => format!("{} with {}", then.side(0, places), then.side(1, places)),
            (None, None) => then.statement(None),
        }
    }

    fn side(&self, side: usize, places: Option<usize>) -> String {
        self.spelled(&self.comparison.sides[side], |word| self.scene.word(last(word, places)))
    }

    fn spelled(&self, products: &[Product], word: impl Fn(&[Place]) -> String) -> String {
        let product = |Product { coefficient, factors }: &Product| {
            let coefficient = (*coefficient != 1).then(|| self.scene.number(*coefficient));
            coefficient.into_iter().chain(factors.iter().map(|factor| word(factor))).collect::<Vec<_>>().join(" × ")
        };
        if products.is_empty() { "0".into() } else { products.iter().map(product).collect::<Vec<_>>().join(" + ") }
    }
}
