//! The reason for a step that reads a product, a row or a remainder.

use alloc::{format, string::ToString, vec::Vec};
use core::ops::ControlFlow;

use verbal_core::DigitSet;
use verbal_figure::Place;

use super::prose::{Prose, follows, plain, state, working};
use super::reason::{LISTED, Leaves, Reason, UNSHOWN, only};
use super::scene::{Scene, bounded};
use crate::board::{Taken, Variable, variable_at};
use crate::clue::AT_A_GLANCE;
use crate::clue::MOST_TRIES;
use crate::clue::product::{Comparison, Product, Supposed, extreme, last};
use crate::clue::trial::{each_way, known_digits, tries};
use crate::end::End;
use crate::fact::{Ground, Predicate, Quantity};
use crate::rule::Rule;
use crate::table::Table;

/// A product of so many pairs of digits can be done in the head.
const IN_THE_HEAD: u32 = 2;

/// A digit for each of some variables.
type Choice = [(Variable, u8)];

#[derive(Clone, Copy)]
pub(crate) struct ProductView<'a> {
    pub scene: Scene<'a>,
    pub comparison: &'a Comparison,
}

impl ProductView<'_> {
    pub fn by_size(self, leaves: &Leaves) -> Reason {
        let variables = &self.scene.evidence.variables;
        let board = self.scene.board;
        let too_extreme = |variable, end| self.comparison.too_extreme(variables, board, variable, end);
        let mut reason = self.reason(Rule::Size, "How large can each side be, and how small?", Prose::default());
        let mut targets: Vec<Variable> = leaves.iter().map(|&(variable, _)| variable).collect();
        if leaves.is_empty() && self.comparison.excess(variables, board, None).is_some() {
            if self.is_filled(None) {
                reason.statement = self.excess(None);
            } else {
                reason.argument = Prose::from("But ") + self.excess(None) + ".";
            }
        } else if leaves.is_empty() {
            let has_none = |&at: &Variable| too_extreme(at, End::Least) | too_extreme(at, End::Most) == board[at];
            targets.extend(self.comparison.reads(None).into_iter().filter(|&at| board[at].is_open()).find(has_none));
            reason.argument = self.scene.choices(targets.iter().copied()).sentence();
        }
        for variable in targets {
            let mut low = too_extreme(variable, End::Least);
            let margin = |end: End| {
                let excess = self.comparison.excess(variables, board, Some((variable, end.of(board[variable]))));
                excess.map(|excess| excess.least - excess.most)
            };
            // If all fail alike, the one to show is the nearest miss.
            if low == board[variable] && margin(End::Least) < margin(End::Most) {
                low = DigitSet::NONE;
            }
            for (struck, end) in [(low, End::Least), (too_extreme(variable, End::Most) - low, End::Most)] {
                if !struck.is_empty() {
                    let digit = end.other().of(struck);
                    let failure = self.scene.with_digit(variable, digit, self.excess(Some((variable, digit))));
                    let further =
                        if end == End::Most { "; larger digits fail too." } else { "; smaller digits fail too." };
                    reason.argument = reason.argument.then(failure + if struck.is_open() { further } else { "." });
                }
            }
        }
        reason
    }

    pub fn by_trial(self, places: Option<usize>) -> Reason {
        let variables = &self.scene.evidence.variables;
        let board = self.scene.board;
        let tried = self.comparison.tried(board, places);
        let fits = self.comparison.fits(variables, board, places, &tried).unwrap_or_default();
        let ways: Vec<Vec<(Variable, u8)>> = fits.ways().collect();
        let count = tries(board, &tried);
        let is_easy = self.comparison.multiplications(places) <= IN_THE_HEAD;
        let mut reason = match places {
            None => self.reason(Rule::Row, "Work it out with each digit that is left.", Prose::default()),
            Some(len) => self.endings(len),
        };
        reason.is_quick = count == 1 || count <= AT_A_GLANCE / 2 && is_easy;
        let listed = || only(ways.iter().map(|way| self.worked(way, places)));
        let choices = self.scene.choices(tried.iter().copied());
        if tried.is_empty() {
            let worked = if ways.is_empty() { self.failure(&[], places) } else { self.worked(&[], places) };
            reason.failure = ways.is_empty().then(|| worked.text.clone());
            reason.nudge = Some(core::mem::replace(&mut reason.statement, worked));
        } else if count > MOST_TRIES {
            let found = if ways.is_empty() { "no choice fits".into() } else { listed() };
            reason.argument = Prose::from("In the times tables, with the digits that are left, ") + found + ".";
        } else if ways.len() > LISTED
            || count > if is_easy { UNSHOWN } else { 2 } && !(is_easy && self.ends_known(places))
        {
            reason.argument = if ways.is_empty() { "No choice fits." } else { "Try each choice." }.into();
            reason.table = Some(self.tries(&tried, places, &ways));
        } else if ways.is_empty() && count <= 2 {
            let failures = self.choices(&tried).into_iter().map(|choice| self.failure(&choice, places).sentence());
            reason.argument = failures.fold(choices.sentence(), Prose::then);
        } else if ways.is_empty() {
            reason.argument = Prose::from("But ") + choices + ": no choice fits.";
        } else {
            reason.argument = self.scene.among(tried, ways.iter().map(|way| self.worked(way, places)));
        }
        reason
    }

    pub fn reason(self, rule: Rule, question: &'static str, argument: Prose) -> Reason {
        let Comparison { title, columns, .. } = self.comparison;
        let statement = self.compared(Ground::Read, [0, 1].map(|side| self.side(side, None)));
        Reason {
            place: title.clone(),
            source: if title.is_empty() { "the equation".into() } else { title.clone() },
            seen: statement.clone().unsaid(),
            // With no open digit, it would be a sum that is false or that needs no saying.
            statement: if self.is_filled(None) { Prose::default() } else { statement },
            argument,
            columns: columns.clone().collect(),
            ..Reason::new(rule, question)
        }
    }

    /// Both sides with their digits, once all are known.
    pub fn solved(self) -> Prose {
        self.compared(Ground::Plain, [0, 1].map(|side| self.side(side, None)))
    }

    /// The reason of a step that reads only so many last digits.
    fn endings(self, len: usize) -> Reason {
        let mut reason =
            self.reason(Rule::LastDigit, "Which of the digits that are left can do that?", Prose::default());
        let [left, right] = [0, 1].map(|side| self.side(side, Some(len)));
        let digits = if len == 1 { "digit".into() } else { format!("{len} digits") };
        let alike = format!("{left} and {right} end in the same {digits}");
        let ending = follows(left, Predicate::EndsIn(right, self.modulus(len)));
        let ending = if self.comparison.result().is_some() { ending } else { ending.unsaid() + alike.as_str() };
        reason.statement = reason.statement.joined(", so ", ending);
        reason.source = format!("the last {digits} of {}", reason.source);
        reason.columns.truncate(len);
        reason
    }

    fn modulus(self, len: usize) -> u128 {
        u128::from(self.scene.evidence.variables.base).pow(len as u32)
    }

    fn is_filled(self, places: Option<usize>) -> bool {
        !self.comparison.reads(places).into_iter().any(|variable| self.scene.board[variable].is_open())
    }

    /// Whether it reads one last digit that is known, for which a person knows the times table.
    fn ends_known(self, places: Option<usize>) -> bool {
        places == Some(1) && self.side(1, places).value().is_some()
    }

    fn compared(self, ground: Ground, [left, right]: [Quantity; 2]) -> Prose {
        let is_turned = left.value().is_some() && right.value().is_none();
        match (self.comparison.gap, is_turned) {
            (None, _) => state(ground, left, Predicate::Equals(right)),
            (Some(0), false) => state(ground, left, Predicate::AtMost(right)),
            (Some(0), true) => state(ground, right, Predicate::AtLeast(left)),
            (Some(_), false) => state(ground, left, Predicate::LessThan(right)),
            (Some(_), true) => state(ground, right, Predicate::MoreThan(left)),
        }
    }

    /// Such as "4BC × 3 is at least 401 × 3 = 1203, which is too long".
    fn excess(self, supposed: Supposed) -> Prose {
        let variables = &self.scene.evidence.variables;
        let board = self.scene.board;
        let Some(excess) = self.comparison.excess(variables, board, supposed) else { return Prose::default() };
        let digits = self.scene.named(supposed.as_slice());
        let reach = |side: usize| {
            let end = if side == excess.side { End::Least } else { End::Most };
            let own = self.side(side, None).filled(&digits);
            let limit = self.spelled(side, |word| self.scene.numeral(extreme(variables, board, word, supposed, end)));
            match own.value() {
                Some(_) if own.is_compound() => working(own, variables.base),
                Some(_) => Prose::default(),
                None => plain(own, bounded(end, limit.worked(variables.base))),
            }
        };
        let length = self.comparison.result().map(|result| self.modulus(result.len()));
        // One digit is never too few, and nor is any length if the result may start with 0.
        let is_too_short = |shortest| shortest > 1 && excess.most < shortest && excess.least >= shortest;
        let verdict = match (length, excess.side) {
            (Some(limit), 0) if excess.least >= limit => Some(", which is too long"),
            (Some(limit), 1) if is_too_short(limit / u128::from(variables.base)) => Some(", which is too short"),
            _ => None,
        };
        let beyond = |said: Prose, side: usize| {
            let [own, other] = [side, 1 - side].map(|side| self.side(side, None).filled(&digits));
            let (own, joint) = if said.is_empty() { (own, "") } else { (own.called("which"), ", ") };
            let predicate = match (side == excess.side, excess.least > excess.most) {
                (true, true) => Predicate::MoreThan(other),
                (true, false) => Predicate::AtLeast(other),
                (false, true) => Predicate::LessThan(other),
                (false, false) => Predicate::AtMost(other),
            };
            said + joint + plain(own, predicate)
        };
        // The side with the letter in it is the one to speak of.
        let is_turned = self.side(0, None).value().is_some() && self.side(1, None).value().is_none();
        match (reach(0), reach(1), verdict) {
            (left, _, Some(verdict)) if !left.is_empty() => left + verdict,
            (left, right, _) if left.is_empty() && is_turned => beyond(right, 1),
            (left, right, _) if right.is_empty() => beyond(left, 0),
            (left, right, _) if left.is_empty() => beyond(right, 1),
            (left, right, _) => left + ", while " + right,
        }
    }

    /// Each way to give different digits to the `tried` variables.
    fn choices(self, tried: &[Variable]) -> Vec<Vec<(Variable, u8)>> {
        let variables = &self.scene.evidence.variables;
        let board = self.scene.board;
        let mut choices = Vec::new();
        _ = each_way(
            (variables, board),
            tried,
            &mut known_digits(variables, board),
            Taken::default(),
            &mut |digits, _| {
                choices.push(tried.iter().map(|&variable| (variable, digits[variable])).collect());
                ControlFlow::Continue(())
            },
        );
        choices
    }

    fn tries(self, tried: &[Variable], places: Option<usize>, ways: &[Vec<(Variable, u8)>]) -> Table {
        let mut table = Table::new(
            tried.iter().map(|&at| self.scene.label(at)).chain(["Working".into(), "Fits?".into()]).collect(),
        );
        for choice in self.choices(tried) {
            let working = self.worked(&choice, places);
            let fits = ways.iter().any(|way| choice.iter().all(|digit| way.contains(digit)));
            let misfit = if fits { Prose::default() } else { self.misfit(&choice, places) };
            let verdict = Prose::from(if fits { "yes" } else { "no" }).joined(": ", misfit);
            table.facts.extend(working.facts.into_iter().chain(verdict.facts));
            table.push(choice.iter().map(|(_, digit)| digit.to_string()).chain([working.text, verdict.text]).collect());
        }
        table
    }

    /// The working for a choice, and what is wrong with it.
    fn failure(self, choice: &Choice, places: Option<usize>) -> Prose {
        let [left, right] = [0, 1].map(|side| self.side(side, places).filled(&self.scene.named(choice)));
        let base = self.scene.evidence.variables.base;
        let (Some(total), Some(_)) = (left.value(), right.value()) else {
            return self.worked(choice, places).joined(", but ", self.misfit(choice, places));
        };
        let mut opening = Prose::default();
        let mut subject = left.clone();
        if left.is_compound() {
            opening = plain(left.clone(), Predicate::Is(self.scene.numeral(total))) + ", ";
            subject = left.called(if places.is_none() && self.comparison.gap.is_none() { "" } else { "which" });
        } else if places.is_none() && self.comparison.gap.is_none() {
            subject = left.clone().called(format!("{left} is"));
        }
        opening
            + match (places, self.comparison.gap) {
                (Some(len), _) if right.is_compound() => {
                    let ending = self.scene.numeral(right.value().unwrap_or_default() % self.modulus(len));
                    plain(subject, Predicate::EndsOtherwise(ending, self.modulus(len)))
                        + ", as "
                        + working(right, base)
                        + " does"
                }
                (Some(len), _) => plain(subject, Predicate::EndsOtherwise(right, self.modulus(len))),
                (None, None) => plain(subject, Predicate::Not(right.worked(base))),
                (None, Some(0)) => plain(subject, Predicate::MoreThan(right.worked(base))),
                (None, Some(_)) => {
                    let text = format!("{subject} is not less than {}", right.clone().worked(base));
                    plain(subject, Predicate::AtLeast(right.worked(base))).unsaid() + text.as_str()
                }
            }
    }

    /// Why the left side, with these digits, cannot be read off as the result.
    fn misfit(self, choice: &Choice, places: Option<usize>) -> Prose {
        let scene = self.scene;
        let total = self.side(0, places).filled(&scene.named(choice)).value();
        let (Some(result), Some(total)) = (self.comparison.result(), total) else { return Prose::default() };
        let result = last(result, places);
        let supposing =
            |prose| scene.named(choice).into_iter().fold(prose, |it: Prose, (name, digit)| it.supposing(name, digit));
        if places.is_none() && total >= self.modulus(result.len()) {
            return plain(scene.numeral(total), Predicate::MoreThan(scene.word(result))).unsaid() + "that is too long";
        }
        let board = scene.with(choice.iter().copied());
        let needs = result
            .iter()
            .rev()
            .enumerate()
            .map(|(at, &place)| (place, (total / self.modulus(at) % self.modulus(1)) as u8));
        let needs: Vec<(Place, u8)> = needs.collect();
        let open = |place| variable_at(place).filter(|&variable| board[variable].is_open());
        let is_mismatch = |&(place, digit): &(Place, u8)| {
            open(place).is_none() && !board.at(place).has(digit)
                || needs.iter().any(|&(it, its)| it == place && its != digit)
        };
        let pattern = scene.word(result).filled(&scene.named(choice));
        let mismatch = || match places {
            None => {
                plain(pattern.clone(), Predicate::Not(scene.numeral(total))).unsaid()
                    + format!("that does not match {pattern}").as_str()
            }
            Some(len) => {
                plain(scene.numeral(total).called("that"), Predicate::EndsOtherwise(pattern.clone(), self.modulus(len)))
            }
        };
        if needs.iter().any(is_mismatch) {
            return supposing(mismatch());
        }
        let needs: Vec<(Variable, u8)> =
            needs.into_iter().rev().filter_map(|(place, digit)| Some((open(place)?, digit))).collect();
        if let Some(&(variable, digit)) = needs.iter().find(|&&(variable, digit)| !board[variable].has(digit)) {
            return scene.lacks(variable, DigitSet::only(digit));
        }
        let twice = needs.iter().find_map(|&(a, digit)| {
            let is_twin =
                |&&(b, its): &&(Variable, u8)| a != b && its == digit && scene.evidence.variables.differ(a, b);
            let &(b, _) = choice.iter().chain(&needs).find(is_twin)?;
            Some(format!("{} and {} would both be {digit}", scene.label(a), scene.label(b)))
        });
        twice.map_or_else(|| supposing(mismatch()), Prose::from)
    }

    /// The left side worked out with these digits; or, where no result is read off, both sides.
    fn worked(self, choice: &Choice, places: Option<usize>) -> Prose {
        let side = |side| {
            working(self.side(side, places).filled(&self.scene.named(choice)), self.scene.evidence.variables.base)
        };
        if self.comparison.result().is_some() { side(0) } else { side(0) + " against " + side(1) }
    }

    fn side(self, side: usize, places: Option<usize>) -> Quantity {
        self.spelled(side, |word| self.scene.word(last(word, places)))
    }

    fn spelled(self, side: usize, word: impl Fn(&[Place]) -> Quantity) -> Quantity {
        let product = |Product { coefficient, factors }: &Product| {
            let coefficient = (*coefficient != 1).then(|| self.scene.numeral(*coefficient));
            Quantity::Product(coefficient.into_iter().chain(factors.iter().map(|factor| word(factor))).collect())
        };
        Quantity::Sum(self.comparison.sides[side].iter().map(product).collect())
    }
}
