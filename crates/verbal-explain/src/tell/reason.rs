//! The reason for a step, whatever its clue.

use alloc::{format, string::String, vec, vec::Vec};
use core::cell::Cell;

use verbal_core::DigitSet;
use verbal_figure::Place;

use super::cells;
use super::column::{ColumnView, Relation};
use super::product::ProductView;
use super::prose::{Prose, plain, read};
use super::scene::Scene;
use super::words::{list, numbers, runs};
use crate::board::{Variable, variable_at};
use crate::clue::Clue;
use crate::clue::distinct::{crowd, only_place};
use crate::clue::linear::Source;
use crate::clue::nines::Nines;
use crate::clue::shape::Shape;
use crate::fact::{Predicate, Quantity};
use crate::rule::Rule;
use crate::table::Table;

/// A step with more tries shows each of them.
pub(crate) const UNSHOWN: u32 = 6;
/// The most ways that a sentence lists.
pub(crate) const LISTED: usize = 4;

/// The variables that a step tells of, with the digits that they keep. There are none if it finds a contradiction.
pub(crate) type Leaves = [(Variable, DigitSet)];

/// Why a step holds.
pub(crate) struct Reason {
    pub rule: Rule,
    /// Where to look, such as "column 4". It may be empty.
    pub place: String,
    /// What a table says that its digits come from: the place, or a relation such as `N = E + 1`.
    pub source: String,
    /// What the reader sees there, which needs no words.
    pub seen: Prose,
    /// What stands there, without a full stop. It may be empty.
    pub statement: Prose,
    /// What a hint says in place of a statement that gives too much away.
    pub nudge: Option<Prose>,
    /// What a hint asks about that.
    pub question: &'static str,
    /// What is noticed, in whole sentences. It may be empty.
    pub argument: Prose,
    /// The digits that are tried, if they are too many for a sentence.
    pub table: Option<Table>,
    pub columns: Vec<usize>,
    pub cells: Vec<(usize, usize)>,
    /// A variable that the conclusion leaves out, as it has been said or goes without saying.
    pub evident: Option<Variable>,
    /// A reader who is told its source and its result can fill in the rest.
    pub is_quick: bool,
    /// A contradiction in a few words, such as "column 2 needs E = 1: taken".
    pub failure: Option<String>,
    /// The same for a table: the letter, and the digit that it would need with why it cannot have that.
    pub failure_cell: Option<[String; 2]>,
    /// A shorter statement, for a reader who has had the whole one.
    pub reminder: Option<Prose>,
    /// What it reads is among its facts, so that its conclusion can be checked against them.
    pub is_typed: bool,
}

impl Reason {
    /// One that has nothing to say yet.
    pub fn new(rule: Rule, question: &'static str) -> Self {
        Self {
            rule,
            place: String::new(),
            source: String::new(),
            seen: Prose::default(),
            statement: Prose::default(),
            nudge: None,
            question,
            argument: Prose::default(),
            table: None,
            columns: Vec::new(),
            cells: Vec::new(),
            evident: None,
            is_quick: false,
            failure: None,
            failure_cell: None,
            reminder: None,
            is_typed: true,
        }
    }

    /// One that rests on something other than arithmetic.
    pub fn in_words(rule: Rule, question: &'static str) -> Self {
        Self { is_typed: false, ..Self::new(rule, question) }
    }
}

/// Such as "only 5 + 7 = 12 fits".
pub(crate) fn only(ways: impl ExactSizeIterator<Item = Prose>) -> Prose {
    let verb = if ways.len() == 1 { " fits" } else { " fit" };
    Prose::from("only ") + Prose::list(ways, "and") + verb
}

impl Scene<'_> {
    /// Why a clue leaves only these digits. The reader has been told the `kept` relations.
    pub fn reason(self, clue: &Clue<'_>, leaves: &Leaves, kept: &[Relation]) -> Reason {
        let skipped = Cell::default();
        let column = |linear| {
            let view = ColumnView::new(self, linear, &skipped);
            let carry_out = view.scene.column.and_then(|(sum, column)| self.evidence.sums[sum].carry_out(column));
            ColumnView {
                kept: kept.iter().find(|relation| Some(relation.column) == view.scene.column),
                names_both_carries: leaves.iter().any(|&(variable, _)| Some(variable) == carry_out),
                ..view
            }
        };
        let reason = match clue {
            Clue::ColumnSize(linear) => column(linear).by_size(leaves),
            Clue::ColumnParity(linear) => column(linear).by_parity(leaves.is_empty()),
            Clue::ColumnTwins(linear) => column(linear).by_twins(leaves.is_empty()),
            Clue::ColumnTrial(linear) => column(linear).by_trial(leaves),
            Clue::Nines(nines) => self.nines(nines),
            Clue::ProductSize(comparison) => ProductView { scene: self, comparison }.by_size(leaves),
            Clue::ProductTrial(comparison, places) => ProductView { scene: self, comparison }.by_trial(*places),
            Clue::Factor(factor) => self.factor(factor, leaves),
            Clue::Shape(shape) => self.shape(shape),
            Clue::Condition(condition) => self.condition(condition),
            Clue::OnlyPlace(group) => self.only_place(group),
            Clue::Taken(group) => self.crowd(group, leaves.is_empty()),
        };
        Reason { cells: cells::of(self.evidence, clue), ..reason }
    }

    /// Such as "D is 6 or 7; only 7 + 5 = 12 fits."
    pub fn among(self, tried: impl IntoIterator<Item = Variable>, ways: impl ExactSizeIterator<Item = Prose>) -> Prose {
        (self.choices(tried) + "; " + only(ways)).sentence()
    }

    /// The same scene, from the one column that a clue reads, if it has one.
    pub fn at(self, clue: &Clue<'_>) -> Self {
        let column = clue.linear().and_then(|linear| match linear.source {
            Source::Column(column) => Some((linear.sum, column)),
            Source::Pair(..) | Source::Whole => None,
        });
        Self { column, ..self }
    }

    /// The first column or row in which a variable stands, if any: its name, and its columns.
    pub fn whereabouts(self, variable: Variable) -> (String, Vec<usize>) {
        let in_a_column = self.evidence.sums.iter().find_map(|sum| {
            let stands_in = |&column: &usize| {
                sum.above(column).chain(sum.below(column)).any(|it| variable_at(it) == Some(variable))
            };
            let number = sum.number((0..sum.width()).find(stands_in)?);
            Some((sum.place(&[number]), sum.offset.map(|_| number).into_iter().collect()))
        });
        let elsewhere = || {
            let mut clues =
                self.evidence.clues.iter().zip(&self.evidence.reads).filter(|(_, reads)| reads.contains(&variable));
            clues.find_map(|(clue, _)| match clue {
                Clue::ProductSize(comparison) => Some((comparison.title.clone(), comparison.columns.clone().collect())),
                Clue::Condition(condition) => Some((self.title_of(condition), Vec::new())),
                _ => None,
            })
        };
        in_a_column.or_else(elsewhere).unwrap_or_default()
    }

    fn only_place(self, group: &[Variable]) -> Reason {
        let open: Vec<Variable> = group.iter().copied().filter(|&variable| self.board[variable].is_open()).collect();
        let statement = only_place(group, self.board).map_or_else(Prose::default, |only| {
            let others = open.iter().filter(|&&other| other != only.variable);
            let barred = others.map(|&other| plain(self.subject(other), Predicate::Not(only.digit.into())).unsaid());
            Prose::list(barred, "")
                + format!("Every digit left is needed, and only {} can be {}", self.label(only.variable), only.digit)
                    .as_str()
        });
        let evident = only_place(group, self.board).map(|only| only.variable);
        let reason = Reason::in_words(Rule::OnlyPlace, "Which of them has only one place to go?");
        Reason { statement, nudge: Some("Every digit that is left is needed".into()), evident, ..reason }
    }

    fn crowd(self, group: &[Variable], is_contradiction: bool) -> Reason {
        let statement = crowd(group, self.board).map_or_else(Prose::default, |crowd| {
            let digits = numbers(crowd.digits);
            let within =
                crowd.members.iter().map(|&at| plain(self.subject(at), Predicate::OneOf(digits.clone())).unsaid());
            let within = Prose::list(within, "");
            let members = match crowd.members.len() {
                count if count > 4 && crowd.members[0] >= self.evidence.variables.letters || count > 12 => {
                    format!("{count} of the places")
                }
                _ => list(crowd.members.iter().map(|&member| self.label(member)), "and"),
            };
            let digits = runs(&digits, "and");
            let text = if is_contradiction {
                format!("{members} have only {digits} between them: too few")
            } else {
                format!("{members} use up {digits}")
            };
            within + text.as_str()
        });
        let reason = Reason::in_words(Rule::Taken, "Which letters have only a few digits between them?");
        Reason { statement, nudge: Some(Prose::default()), ..reason }
    }

    fn nines(self, nines: &Nines) -> Reason {
        let sum = &self.evidence.sums[nines.sum];
        let nine = self.evidence.variables.base - 1;
        let digits = nines.used_up(&self.evidence.variables, self.board).unwrap_or_default();
        let total =
            |places: &mut dyn Iterator<Item = &Place>| Quantity::Sum(places.map(|&at| self.place(at)).collect());
        let mut sides = [total(&mut sum.addends.iter().flat_map(|(word, _)| word)), total(&mut sum.total.iter())];
        let excess = nines.excess(digits);
        if excess < 0 {
            sides.reverse();
        }
        let [larger, smaller] = sides;
        let gap = excess.unsigned_abs();
        let differ =
            plain(larger, Predicate::Equals(Quantity::Sum(vec![smaller, Quantity::Number(gap.into())]))).unsaid();
        let above = || sum.addends.iter().flat_map(|(word, _)| word);
        let printed = |place: &Place| if let Place::Digit(digit) = *place { i64::from(digit) } else { 0 };
        let used: i64 = digits.iter().map(i64::from).sum();
        let left = above().map(printed).sum::<i64>() + nines.surplus.max(0) * used;
        let right = left - excess;
        let cancels = above().any(|place| variable_at(*place).is_some() && sum.total.contains(place));
        let cancelled = if cancels { "Once like letters cancel, the" } else { "The" };
        let letters = match nines.surplus.unsigned_abs() {
            0 => "The letters are the same on both sides, and the other".into(),
            1 => format!("The letters use up digits that total {used}. {cancelled}"),
            times => format!("The letters use up digits that total {used}, and each counts {times} times. {cancelled}"),
        };
        let totals = format!("{letters} digits total {left} on one side and {right} on the other.");
        let numbers: Vec<usize> = (0..sum.width()).map(|column| sum.number(column)).collect();
        Reason {
            place: sum.place(&numbers),
            statement: format!("carrying changes the total of the digits only by multiples of {nine}").into(),
            argument: differ + format!("{totals} They differ by {gap}, which is no such multiple.").as_str(),
            columns: if sum.offset.is_some() { numbers } else { Vec::new() },
            ..Reason::in_words(Rule::Nines, "What do the digits of each side add up to?")
        }
    }

    fn shape(self, shape: &Shape) -> Reason {
        let row = |comparison, argument: &str| {
            let question = "Compare it with the number that was multiplied.";
            Reason {
                is_typed: false,
                ..ProductView { scene: self, comparison }.reason(Rule::RowShape, question, argument.into())
            }
        };
        match shape {
            Shape::NoRow(digit) => {
                let statement = format!("{} has no row of its own", self.label(*digit)).into();
                Reason { statement, ..Reason::in_words(Rule::RowShape, "Which digit needs no row?") }
            }
            Shape::Copy(comparison, _) => row(comparison, "It is just the number that was multiplied."),
            Shape::NoCopy(comparison, _) => row(comparison, "It differs from the number that was multiplied."),
            Shape::BroughtDown(places, column) => {
                let open = |place| variable_at(place).filter(|&variable| self.board[variable].is_open());
                let [from, to] =
                    places.map(|place| open(place).map_or_else(|| self.place(place), |at| self.subject(at)));
                let is_clash = (self.board.at(places[0]) & self.board.at(places[1])).is_empty();
                let choices = self.choices(places.iter().copied().filter_map(open));
                let place = format!("column {column}");
                Reason {
                    source: place.clone(),
                    place,
                    statement: format!("{from} is brought down as {to}").into(),
                    seen: read(from, Predicate::Equals(to)).unsaid(),
                    argument: if is_clash {
                        choices.sentence().then("They cannot be the same.".into())
                    } else {
                        Prose::default()
                    },
                    columns: vec![*column],
                    is_quick: true,
                    ..Reason::new(Rule::BroughtDown, "They are the same digit.")
                }
            }
        }
    }
}
