//! The reason for a step that works out a column, or tries its few open letters.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};
use core::ops::ControlFlow;

use verbal_core::DigitSet;

use super::ColumnView;
use crate::board::{Board, Taken, Variable, variable_at};
use crate::clue::AT_A_GLANCE;
use crate::clue::linear::{LinearTrial, Source};
use crate::clue::trial::each_way;
use crate::fact::{Ground, Predicate};
use crate::rule::Rule;
use crate::table::Table;
use crate::tell::prose::{Prose, follows, plain, state, working};
use crate::tell::reason::{LISTED, Leaves, Reason, UNSHOWN};
use crate::tell::scene::Scene;
use crate::tell::words::{any_of, numbers, runs};

/// A step says what is wrong with each digit that it strikes out, if they are no more than this.
const FEW_FAILURES: usize = 2;

impl ColumnView<'_> {
    pub fn by_trial(self, leaves: &Leaves) -> Reason {
        if let Some(reason) = self.leading_carry(leaves) {
            return reason;
        }
        let reason = match self.open_letters()[..] {
            [] => Self { kept: None, ..self }.no_letter(leaves.is_empty()),
            [letter] => self.one_letter(letter, leaves),
            _ => self.letters(leaves),
        };
        Reason { rule: if self.repeated().is_some() { Rule::AddsNothing } else { reason.rule }, ..reason }
    }

    /// The first column of a total, if it has nothing above it.
    pub(super) fn leading_carry(self, leaves: &Leaves) -> Option<Reason> {
        let column = self.column()?;
        let sum = self.sum();
        let board = self.scene.board;
        let is_bare = sum.above(column).next().is_none() && sum.carry_out(column).is_none();
        let carry = sum.carry_in(column).filter(|_| is_bare)?;
        let below = sum.below(column)?;
        let letter = variable_at(below).filter(|&letter| board[letter].is_open());
        let subject = letter.map_or_else(|| self.scene.place(below), |letter| self.scene.subject(letter));
        let mut statement = follows(subject.clone(), Predicate::Is(self.scene.subject(carry).called("just a carry")));
        let mut argument = Prose::default();
        let the_carry = plain(self.scene.subject(carry).called("the carry"), Predicate::OneOf(numbers(board[carry])));
        match letter {
            Some(letter) if board[carry] == DigitSet::up_to(1) && board[carry] & board[letter] == DigitSet::only(1) => {
                statement = statement + plain(subject, Predicate::Not(0.into())).unsaid();
            }
            Some(letter) => {
                argument = the_carry.joined(", and ", self.scene.lacks(letter, board[carry] - board[letter]));
            }
            None if leaves.is_empty() => argument = the_carry,
            None => statement = Prose::from("only a carry can make the ") + subject.to_string().as_str(),
        }
        let argument = if leaves.is_empty() { Prose::from("But ") + argument } else { argument }.sentence();
        let evident = letter.filter(|&letter| leaves.iter().any(|leaf| leaf.0 == letter)).map(|_| carry);
        let reason = self.reason(Rule::LeadingCarry, "How large can a carry be?", argument);
        Some(Reason { statement, evident, is_quick: true, ..reason })
    }

    /// At most its carries are open.
    fn no_letter(self, is_contradiction: bool) -> Reason {
        let mut reason = Reason {
            is_quick: self.column().is_some(),
            ..self.reason(Rule::Column, "What must be carried?", Prose::default())
        };
        let [left, right] = self.sides();
        if !is_contradiction {
            if left.value().is_some() && left.is_compound() && self.repeated().is_none() {
                reason.statement = working(left, 10);
            }
            return reason;
        }
        if self.column().is_none() {
            return self.cancelled(reason);
        }
        let carry_in = self.linear.open(self.scene.board).find(|term| term.weight > 0).map(|term| term.variable);
        let with = |carry, digit| left.filled(&[(self.scene.name(carry), digit)]).value();
        let totals = match carry_in {
            Some(carry) => self.scene.board[carry].iter().filter_map(|digit| with(carry, digit)).collect(),
            None => left.value().into_iter().collect::<Vec<_>>(),
        };
        let ends_right = totals.iter().any(|total| Some(total % self.base()) == right.value());
        let wrong = match self.open_carry_out() {
            None => plain(left.clone().called(""), Predicate::Not(right)),
            Some(carry) if ends_right => Prose::from("but ") + self.scene.choices([carry]),
            Some(_) => plain(left.clone().called("which"), Predicate::EndsOtherwise(right, self.base())),
        };
        let is_plain = self.repeated().is_none() && !(ends_right && self.open_carry_out().is_some());
        reason.failure = is_plain.then(|| format!("{} makes {}, {}", reason.source, runs(&totals, "or"), wrong.text));
        let is_spelled_out = left.is_compound() || left.value().is_none();
        let total = if is_spelled_out { left } else { left.called("the total") };
        let apart = self.repeated().map(|place| format!("apart from {}, ", self.scene.place(place)));
        reason.statement =
            Prose::from(apart.unwrap_or_default()) + plain(total, Predicate::OneOf(totals)) + ", " + wrong;
        reason
    }

    /// The contradiction in several columns whose letters cancel. What is left of them is no total of the puzzle's.
    fn cancelled(self, reason: Reason) -> Reason {
        let carries: Vec<Variable> = self.linear.open(self.scene.board).map(|term| term.variable).collect();
        if !carries.is_empty() {
            return Reason {
                argument: Prose::from("But ") + self.scene.choices(carries) + ": no choice fits.",
                ..reason
            };
        }
        let statement = match self.linear.source {
            Source::Pair(first, second) => self.both_say(first, second) + " cannot both hold",
            Source::Column(_) | Source::Whole => "any open letters cancel, and the two sides differ".into(),
        };
        Reason { statement, reminder: None, ..reason }
    }

    fn one_letter(self, letter: Variable, leaves: &Leaves) -> Reason {
        let mut reason = Reason {
            is_quick: self.column().is_some(),
            ..self.reason(Rule::Column, "Which digit does that need?", Prose::default())
        };
        let [left, _] = self.sides();
        if let Some(kept) = self.kept.filter(|_| !leaves.is_empty()) {
            reason.nudge = Some(core::mem::replace(&mut reason.statement, kept.stated()));
        } else if self.column().is_some()
            && self.kept.is_none()
            && self.repeated().is_none()
            && left.is_compound()
            && left.value().is_some()
        {
            reason.nudge = Some(core::mem::replace(&mut reason.statement, working(left, 10)));
        }
        if leaves.iter().any(|&(at, left)| at == letter && !left.is_open()) {
            reason.evident = self.open_carry_out();
        }
        let needed = self.needed(letter, self.scene.board);
        if leaves.is_empty() {
            let label = self.scene.label(letter);
            let is_taken = needed.is_within(self.scene.board.taken_from(&self.scene.evidence.variables, letter));
            let why = match needed.known() {
                _ if is_taken => "taken",
                Some(0) if !self.scene.evidence.start[letter].has(0) => "not allowed",
                _ => "ruled out",
            };
            if needed.is_empty() {
                reason.failure = Some(format!("no digit fits {}", reason.source));
                reason.failure_cell = Some([label, "none".into()]);
            } else {
                let verb = if letter < self.scene.evidence.variables.letters { "=" } else { "to be" };
                reason.failure = Some(format!("{} needs {label} {verb} {}: {why}", reason.source, any_of(needed)));
                reason.failure_cell = (needed.len() <= 2).then(|| [label, format!("{}: {why}", any_of(needed))]);
            }
        }
        if leaves.is_empty() || !needed.is_within(self.scene.board[letter]) && needed.len() <= 3 {
            let trouble = self.trouble(letter, needed, None);
            if self.repeated().is_some() {
                reason.argument = Prose::from("Then ") + trouble + ".";
            } else {
                reason.nudge.get_or_insert_with(|| reason.statement.clone());
                reason.statement = reason.statement + ", so " + trouble;
            }
        } else if needed.len() > 3 {
            reason.argument = self.scene.choices([letter]).sentence();
        }
        reason
    }

    fn letters(self, leaves: &Leaves) -> Reason {
        let mut reason = self.reason(Rule::Trial, "Which of the digits that are left can do that?", Prose::default());
        let Some(trial) = LinearTrial::of(self.linear, &self.scene.evidence.variables, self.scene.board) else {
            return reason;
        };
        let open: Vec<Variable> = trial.terms().iter().map(|term| term.variable).collect();
        let mut ways: Vec<Vec<(Variable, u8)>> = Vec::new();
        trial.each_way(&mut |digits| ways.push(open.iter().copied().zip(digits.iter().copied()).collect()));
        let tried = &open[..trial.tried];
        let solved = open[trial.tried];
        // Two columns that are put together must show what they make.
        reason.is_quick = trial.tries <= AT_A_GLANCE && self.column().is_some();
        reason.failure = Some(format!("no digits fit {}", reason.source));
        if let Some(twins) = self
            .linear
            .twins(&self.scene.evidence.variables, self.scene.board)
            .filter(|_| ways.is_empty() && self.would_be_twins())
        {
            let [a, b] = twins.map(|twin| self.scene.label(twin));
            reason.argument = format!("But {a} and {b} must differ.").into();
        } else if let Some(failures) = self.failures(leaves) {
            reason.argument = failures;
        } else if trial.tries <= UNSHOWN && ways.is_empty() {
            reason.argument = Prose::from("But ") + self.scene.choices(self.open_letters()) + ": no choice fits.";
        } else if trial.tries <= UNSHOWN && ways.len() <= LISTED {
            let letters = tried.iter().copied().filter(|&at| !self.scene.evidence.variables.is_carry(at));
            reason.argument = self.scene.among(letters, ways.iter().map(|way| self.way(way)));
        } else {
            reason.argument = if ways.is_empty() { "No choice fits." } else { "Try each choice." }.into();
            reason.table = Some(self.tries(tried, solved, &ways));
        }
        reason
    }

    /// Whether all but its two letters comes to nothing.
    fn would_be_twins(self) -> bool {
        self.linear.open(self.scene.board).count() == 2 && self.linear.known(self.scene.board) == 0
    }

    /// What goes wrong with each digit that is struck out, if there are two letters and that is quickly said.
    fn failures(self, leaves: &Leaves) -> Option<Prose> {
        let board = self.scene.board;
        let [a, b] = self.open_letters()[..] else { return None };
        let fewest = [(if board[a].len() <= board[b].len() { a } else { b }, DigitSet::NONE)];
        let leaves = if leaves.is_empty() { &fewest } else { leaves };
        let struck = leaves.iter().flat_map(|&(at, left)| (board[at] - left).iter().map(move |digit| (at, digit)));
        if struck.clone().count() > FEW_FAILURES || struck.clone().any(|(at, _)| at != a && at != b) {
            return None;
        }
        let failure = |(letter, digit)| {
            let other = if letter == a { b } else { a };
            let needed = self.needed(other, &self.scene.with([(letter, digit)]));
            self.scene.with_digit(letter, digit, self.trouble(other, needed, Some(digit))) + "."
        };
        Some(struck.map(failure).fold(Prose::default(), Prose::then))
    }

    /// That a letter would have to be one of the `needed` digits, and why it cannot be some or all of them.
    fn trouble(self, letter: Variable, needed: DigitSet, supposed: Option<u8>) -> Prose {
        let subject = self.scene.subject(letter);
        if needed.is_empty() {
            let never = state(Ground::Needed, subject.clone(), Predicate::WouldBe(Vec::new())).unsaid();
            return never + format!("no digit works for {subject}").as_str();
        }
        let would_be = state(Ground::Needed, subject, Predicate::WouldBe(numbers(needed)));
        let twice = supposed.filter(|&digit| (needed & self.scene.board[letter]).has(digit));
        let lacks = self.scene.lacks(letter, needed - self.scene.board[letter]);
        match twice {
            Some(_) if !needed.is_open() => would_be + " too",
            Some(digit) => {
                would_be + ", but " + Prose::list([format!("{digit} cannot be used twice").into(), lacks], "and")
            }
            None => would_be.joined(", but ", lacks),
        }
    }

    /// The digits that the last open letter of a board could have, if none were taken or ruled out.
    fn needed(self, letter: Variable, board: &Board) -> DigitSet {
        let variables = &self.scene.evidence.variables;
        let mut board = board.clone();
        board.0[letter] = DigitSet::up_to(i64::from(variables.base) - 1);
        let mut needed = DigitSet::NONE;
        if let Some(trial) = LinearTrial::of(self.linear, variables, &board) {
            trial.each_way(&mut |digits| needed |= DigitSet::only(digits[trial.tried]));
        }
        needed
    }

    /// One way to fill it, as arithmetic.
    fn way(self, digits: &[(Variable, u8)]) -> Prose {
        let is_column = self.column().is_some() && self.kept.is_none();
        let sides = if is_column { self.sides() } else { super::simplest_first(self.sides()) };
        let [left, right] = sides.map(|side| side.filled(&self.scene.named(digits)));
        if is_column && left.is_compound() {
            working(left, 10)
        } else if self.open_carry_out().is_none() && left.is_compound() {
            plain(left, Predicate::Equals(right))
        } else {
            let letters = digits.iter().filter(|&&(at, _)| !self.scene.evidence.variables.is_carry(at));
            let each: Vec<String> =
                letters.map(|&(at, digit)| self.scene.supposition(at, DigitSet::only(digit))).collect();
            each.join(" with ").into()
        }
    }

    /// Each choice of the `tried` variables, with what the `solved` letter would then be.
    fn tries(self, tried: &[Variable], solved: Variable, ways: &[Vec<(Variable, u8)>]) -> Table {
        let Scene { evidence, board, .. } = self.scene;
        let mut headings: Vec<String> = tried.iter().chain([&solved]).map(|&at| self.scene.label(at)).collect();
        headings.push("Fits?".into());
        let mut table = Table::new(headings);
        _ = each_way(
            (&evidence.variables, board),
            tried,
            &mut vec![0; board.0.len()],
            Taken::default(),
            &mut |digits, _| {
                let choice: Vec<(Variable, u8)> = tried.iter().map(|&at| (at, digits[at])).collect();
                let needed = self.needed(solved, &self.scene.with(choice.iter().copied()));
                let fitting: DigitSet =
                    ways.iter().filter(|way| way.starts_with(&choice)).map(|way| way[tried.len()].1).collect();
                let verdict = match fitting {
                    DigitSet::NONE => "no".into(),
                    all if all == needed => "yes".into(),
                    some => format!("only {}", any_of(some)),
                };
                let needed = if needed.is_empty() { "none".into() } else { any_of(needed) };
                table.push(choice.iter().map(|(_, digit)| digit.to_string()).chain([needed, verdict]).collect());
                ControlFlow::Continue(())
            },
        );
        table
    }
}
