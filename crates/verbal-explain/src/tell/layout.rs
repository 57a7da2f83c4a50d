//! Sets out the steps of an argument: in paragraphs, and in tables of cases.
//!
//! Most cases are a run of forced digits that ends in a contradiction. Where several cases get the same digit from the
//! same place, that becomes a column of a table:
//!
//! ```text
//! S  R         E         Then
//!    column 1  column 2
//! 2  4         3         See below.
//! 9  8         1: taken  ✗
//! ```

use alloc::{format, string::String, vec, vec::Vec};

use super::outcome::LONGEST_STEP;
use super::words::{capital, word_count};
use crate::name::Candidates;
use crate::rule::Rule;
use crate::step::{Case, Outcome, Step};
use crate::table::Table;

/// The most words in a paragraph of merged steps, in the last cell of a row, and in the paragraph that opens a case.
const LONGEST_MERGED: usize = LONGEST_STEP - 10;
const LONGEST_CELL: usize = 45;
const LONGEST_LEAD: usize = LONGEST_STEP;
/// The most characters across the columns of digits, which leaves room for the last.
const WIDEST: usize = 42;

/// A step, with the shorter forms that it may take.
pub(crate) struct Told {
    pub step: Step,
    /// A sentence that leaves the working to the reader: "Column 1 gives R = 4."
    pub brief: Option<String>,
    /// The same for a table: a heading and a digit.
    pub cell: Option<[String; 2]>,
    /// The sum, if the step reads just one column of it.
    pub sum: Option<usize>,
    /// It only finds carries, or only adds up a column.
    pub is_slight: bool,
}

/// A case whose steps have yet to be set out.
pub(crate) struct ToldCase {
    pub suppose: Candidates,
    /// The digits that it supposes, for a table.
    pub digits: String,
    /// Its opening sentence, and one for any digits that this leaves over.
    pub text: String,
    pub aftermath: String,
    pub steps: Vec<Told>,
    pub is_alive: bool,
}

impl From<Step> for Told {
    fn from(step: Step) -> Self {
        Self { step, brief: None, cell: None, sum: None, is_slight: false }
    }
}

impl Told {
    /// Its shortest text, unless it needs lines of its own.
    fn in_passing(&self) -> Option<&str> {
        let is_one_paragraph = self.step.table.is_none() && self.step.cases().is_empty();
        is_one_paragraph.then(|| self.brief.as_deref().unwrap_or(&self.step.text))
    }
}

/// The steps, with those merged that a person would say in one breath.
///
/// A breath stays with one column, or goes on from a slight step to a second column, or notes missing rows.
/// Steps that are shown only in brief go on `freely`, from any step.
pub(crate) fn merged(all: Vec<Told>, freely: bool) -> Vec<Step> {
    let mut breaths: Vec<Told> = Vec::new();
    let mut parts = 0;
    for next in all {
        let takes = |last: &&mut Told| {
            let is_near = match (last.sum, &last.step.columns[..], &next.step.columns[..]) {
                (None, ..) => {
                    last.step.rule == next.step.rule && matches!(last.step.rule, Rule::RowShape | Rule::BroughtDown)
                }
                (Some(_), [a], [b]) => a == b || freely || last.is_slight,
                (Some(_), both, [one]) => (freely || last.is_slight) && both.contains(one),
                (Some(_), ..) => last.step.place == next.step.place,
            };
            let has_room = parts < 3
                && word_count(&last.step.text) + word_count(&next.step.text)
                    < if freely { LONGEST_STEP } else { LONGEST_MERGED };
            // Facts are about the board before their own step, so steps that keep them stay apart.
            let is_bare = |step: &Step| step.table.is_none() && step.facts.is_empty();
            is_near && has_room && last.sum == next.sum && is_bare(&last.step) && is_bare(&next.step)
        };
        if let Some(last) = breaths.last_mut().filter(takes) {
            last.is_slight = next.is_slight;
            last.step.absorb(next.step);
            parts += 1;
        } else {
            breaths.push(next);
            parts = 1;
        }
    }
    breaths.into_iter().map(|told| told.step).collect()
}

/// The cases of one split, and a table of them if they have digits in common. `heading` names what they suppose.
pub(crate) fn set_out(heading: &str, cases: Vec<ToldCase>) -> (Vec<Case>, Option<Table>) {
    let (headings, cells) = columns(&cases);
    if headings.is_empty() {
        return (cases.into_iter().map(|case| finish(case, 0, true)).collect(), None);
    }
    let mut table = Table::new([heading.into()].into_iter().chain(headings).chain(["Then".into()]).collect());
    let mut finished: Vec<Case> = Vec::new();
    for (case, cells) in cases.into_iter().zip(cells) {
        let shown = cells.iter().filter(|cell| !cell.is_empty()).count();
        let rest: Option<Vec<&str>> = case.steps[shown..].iter().map(Told::in_passing).collect();
        let ending = rest.map(|rest| sentences([case.aftermath.as_str()].into_iter().chain(rest)));
        // The solutions come last, so that the argument ends on them.
        let is_due_below = case.is_alive && finished.iter().any(|earlier| earlier.lead.is_some());
        let ending = ending.filter(|ending| word_count(ending) <= LONGEST_CELL && !is_due_below);
        let goes_on = ending.is_none();
        table.push(
            [case.digits.clone()]
                .into_iter()
                .chain(cells)
                .chain([match ending {
                    Some(ending) if ending.is_empty() => "✗".into(),
                    Some(ending) => ending,
                    None => "See below.".into(),
                }])
                .collect(),
        );
        finished.push(finish(case, shown, goes_on));
    }
    (finished, Some(table))
}

/// The headings that two or more cases come to in turn, and each case's cells under them.
fn columns(cases: &[ToldCase]) -> (Vec<String>, Vec<Vec<String>>) {
    let mut headings: Vec<String> = Vec::new();
    let mut rows = vec![Vec::new(); cases.len()];
    let mut shown = vec![0; cases.len()];
    let mut width = 0;
    loop {
        let next = |at: usize| cases[at].steps.get(shown[at])?.cell.as_ref().filter(|_| cases[at].aftermath.is_empty());
        let cells: Vec<Option<&[String; 2]>> = (0..cases.len()).map(next).collect();
        let sharing = |heading: &&String| cells.iter().flatten().filter(|[other, _]| other == *heading).count();
        let commonest = cells.iter().flatten().rev().map(|[heading, _]| heading).max_by_key(sharing);
        let Some(heading) = commonest.filter(|heading| sharing(heading) >= 2) else { break };
        let own = cells.iter().flatten().filter(|[own, _]| own == heading).map(|[_, digits]| digits.as_str());
        width += heading.lines().chain(own).map(|line| line.chars().count() + 2).max().unwrap_or(0);
        if width > WIDEST {
            break;
        }
        for (at, cell) in cells.iter().enumerate() {
            let digits = cell.filter(|[own, _]| own == heading).map(|[_, digits]| digits.clone());
            shown[at] += usize::from(digits.is_some());
            rows[at].push(digits.unwrap_or_default());
        }
        headings.push(heading.clone());
    }
    (headings, rows)
}

/// A case whose first `shown` steps are in a table. If it `goes_on` below, a paragraph takes as many more as it can.
fn finish(mut case: ToldCase, shown: usize, goes_on: bool) -> Case {
    let text = sentences([case.text.as_str(), &case.aftermath]);
    let mut lead = if shown > 0 { case.text.replacen("Suppose", "Back to", 1) } else { text.clone() };
    let mut covered = if goes_on { shown } else { case.steps.len() };
    while let Some(more) = case.steps.get(covered).and_then(Told::in_passing) {
        if word_count(&lead) + word_count(more) > LONGEST_LEAD {
            break;
        }
        lead = sentences([lead.as_str(), more]);
        covered += 1;
    }
    let mut rest = case.steps.split_off(covered);
    for told in &mut rest {
        told.brief.take().into_iter().for_each(|brief| told.step.text = brief);
    }
    let rest = merged(rest, true);
    let mut steps = merged(case.steps, true);
    let rest_from = steps.len();
    steps.extend(rest);
    Case { suppose: case.suppose, text, steps, lead: goes_on.then_some(lead), rest_from }
}

fn sentences<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

impl Step {
    /// Goes on to say `next` too.
    fn absorb(&mut self, next: Self) {
        let again = format!("{}: ", capital(next.place.clone()));
        let more = next.text.strip_prefix(&again).filter(|_| self.place == next.place && self.columns.len() < 2);
        self.text = match more {
            Some(more) => format!("{} Now {more}", self.text),
            None => format!("{} {}", self.text, next.text),
        };
        if self.rule == Rule::Column {
            self.rule = next.rule;
        }
        unite(&mut self.columns, next.columns);
        unite(&mut self.cells, next.cells);
        unite(&mut self.names, next.names);
        match (&mut self.outcome, next.outcome) {
            (Outcome::Leaves(leaves), Outcome::Leaves(more)) => {
                leaves.retain(|earlier| more.iter().all(|later| later.name != earlier.name));
                leaves.extend(more);
            }
            (outcome, end) => *outcome = end,
        }
    }
}

fn unite<T: Ord>(all: &mut Vec<T>, more: Vec<T>) {
    all.extend(more);
    all.sort_unstable();
    all.dedup();
}
