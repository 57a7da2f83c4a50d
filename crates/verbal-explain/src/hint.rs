//! The next thing for a player to see.

use alloc::{format, string::String, vec, vec::Vec};
use core::fmt;

use verbal_core::{SearchError, Verdict};

use crate::argue::reader::Reader;
use crate::argue::until_a_digit;
use crate::argument::Argument;
use crate::board::Variable;
use crate::evidence::Evidence;
use crate::explainer::Explainer;
use crate::mistake::smallest_faults;
use crate::name::{Candidates, Name};
use crate::outline::{write_outline, write_paragraph};
use crate::step::{Outcome, Step};
use crate::tell::outcome::leftover_step;
use crate::tell::scene::Scene;
use crate::tell::words::{capital, list};
use crate::tell::{digits_of, slips};
use verbal_core::DigitSet;

/// The most of a player's other digits that the reason for a mistake lists.
const LISTED_ASIDE: usize = 12;

/// The next digit that a player can find, or the mistake in the digits that they have.
///
/// It displays at full strength, with its steps. A width, as in `{:80}`, wraps the lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    kind: HintKind,
    texts: [String; 3],
    steps: Vec<Step>,
    /// For each strength, the indices of the steps that its text is about.
    cited: [Vec<usize>; 3],
    /// What the weaker texts point at.
    columns: Vec<usize>,
    names: Vec<Name>,
    digits: Vec<Candidates>,
}

/// What a [`Hint`] has to say. It displays as `next`, `no solution` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HintKind {
    /// Another digit follows.
    Next,
    /// No solution has all the given digits.
    Mistake,
    /// The given digits are a solution.
    Solved,
    /// The puzzle has no solution, whatever is given.
    NoSolution,
    /// No short argument gives another digit, as when several solutions remain. One that works is offered, if known.
    Guess,
}

/// How much a [`Hint`] gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    /// Where to look.
    Look,
    /// What to notice there.
    Notice,
    /// The digit.
    Digit,
}

impl Strength {
    /// All three, from the weakest.
    pub const ALL: [Self; 3] = [Self::Look, Self::Notice, Self::Digit];
}

impl Hint {
    /// What it has to say.
    pub fn kind(&self) -> HintKind {
        self.kind
    }

    /// The hint in a sentence or two. The [`steps`](Self::steps) give the reason for the strongest.
    pub fn text(&self, strength: Strength) -> &str {
        &self.texts[strength as usize]
    }

    /// The argument from the given digits to the next one, or from those at fault to a contradiction.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Those of the [`steps`](Self::steps) that the text of this strength points at, and so what to light beside it.
    ///
    /// There are none if it only names the [`digits`](Self::digits), or gives nothing away.
    pub fn cited_steps(&self, strength: Strength) -> impl ExactSizeIterator<Item = &Step> {
        self.cited[strength as usize].iter().map(|&at| &self.steps[at])
    }

    /// The next digit, or a smallest set of the given ones that is at fault.
    pub fn digits(&self) -> &[Candidates] {
        &self.digits
    }

    /// The columns to look at, as for [`Step::columns`].
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }

    /// The letters and unknown digits to look at.
    pub fn names(&self) -> &[Name] {
        &self.names
    }

    fn plain(kind: HintKind, text: &str) -> Self {
        Self {
            kind,
            texts: [text; 3].map(String::from),
            steps: Vec::new(),
            cited: Default::default(),
            columns: Vec::new(),
            names: Vec::new(),
            digits: Vec::new(),
        }
    }
}

impl Explainer<'_> {
    /// The next digit that follows from the given ones, or else what is wrong with them.
    ///
    /// # Errors
    ///
    /// If a given names a letter, an unknown digit or a digit that the puzzle lacks, or the deadline passes.
    pub fn hint(&self) -> Result<Hint, SearchError> {
        self.in_time(|| self.reading(|reader| self.next(reader)))
    }

    /// What is plainly wrong with the given digits, each as a step that ends in a contradiction.
    ///
    /// These are a digit that the rules forbid or that is used twice, and a column, row or condition that is filled
    /// in and fails. It does not look ahead, and so gives nothing away: a wrong digit that breaks nothing is no slip.
    ///
    /// # Errors
    ///
    /// If a given names a letter, an unknown digit or a digit that the puzzle lacks, or the deadline passes.
    pub fn slips(&self) -> Result<Vec<Step>, SearchError> {
        self.in_time(|| slips::all(&Evidence::of(self.figure, None), &self.givens))
    }

    fn next(&self, reader: &mut Reader<'_>) -> Hint {
        let evidence = reader.evidence;
        if self.search(evidence, &self.givens).limit(1).count() == Ok(0) {
            return self.mistake(reader);
        }
        let is_wanted = |&variable: &Variable| self.givens.iter().all(|&(given, _)| given != variable);
        let wanted: Vec<Variable> = (0..evidence.variables.places).filter(is_wanted).collect();
        let mut argument = self.argue(reader, &self.givens);
        if argument.verdict == Some(Verdict::None) {
            return self.mistake(reader);
        }
        let Some(&first) = wanted.first() else {
            return Hint::plain(HintKind::Solved, "You have every digit, and they are all right.");
        };
        let start = argument.start.clone();
        let next = start.and_then(|board| until_a_digit(reader, argument.branch.clone(), board, &wanted));
        let Some((branch, found)) = next else { return guess(evidence, &argument, first) };
        argument.branch = branch;
        let (steps, board) = argument.tell(reader, false);
        let scene = Scene::new(evidence, &board);
        if board[found].is_open() { guess(evidence, &argument, first) } else { toward(scene, found, steps, &wanted) }
    }

    /// Of the smallest sets at fault, it takes the one that is quickest to refute.
    fn mistake(&self, reader: &mut Reader<'_>) -> Hint {
        let arguments = smallest_faults(self, reader.evidence).into_iter().map(|fault| {
            let argument = self.argue(reader, &fault);
            (argument.difficulty(reader), fault, argument)
        });
        let quickest = arguments.min_by_key(|(difficulty, ..)| *difficulty);
        let Some((_, fault, mut argument)) = quickest.filter(|(_, fault, _)| !fault.is_empty()) else {
            return Hint::plain(HintKind::NoSolution, "The puzzle has no solution, whatever digits you try.");
        };
        let steps = if argument.shortfall.is_none() { argument.tell(reader, false).0 } else { Vec::new() };
        let scene = Scene::new(reader.evidence, &reader.evidence.start);
        let each = |givens: &[(Variable, u8)]| {
            list(givens.iter().map(|&(at, digit)| scene.supposition(at, DigitSet::only(digit))), "and")
        };
        let look = match fault.len() {
            1 => "One of your digits is wrong.".into(),
            count => format!("{count} of your digits do not go together."),
        };
        let verdict = format!("It cannot be that {}.", each(&fault));
        let others: Vec<_> = self.givens.iter().copied().filter(|given| !fault.contains(given)).collect();
        let aside = match others.len() {
            count if count == 0 || steps.is_empty() => String::new(),
            1..=LISTED_ASIDE => format!(" The reason sets aside your other digits: {}.", each(&others)),
            count => format!(" The reason sets aside your other {count} digits."),
        };
        let notice = format!("Check {}.", list(fault.iter().map(|&(at, _)| scene.label(at)), "and"));
        Hint {
            kind: HintKind::Mistake,
            texts: [look, notice, verdict + &aside],
            cited: Default::default(),
            columns: steps.last().map_or(&[][..], Step::columns).into(),
            names: steps.last().map_or(&[][..], Step::names).into(),
            steps,
            digits: fault
                .iter()
                .map(|&(at, digit)| Candidates { name: scene.name(at), digits: DigitSet::only(digit) })
                .collect(),
        }
    }
}

/// The hint whose steps end by fixing `found`. All three strengths are about that one digit.
fn toward(scene: Scene<'_>, found: Variable, mut steps: Vec<Step>, wanted: &[Variable]) -> Hint {
    let name = scene.name(found);
    if !steps.last().is_some_and(|last| last.names.contains(&name)) {
        steps.push(leftover_step(scene, found));
    }
    let last_at = steps.len() - 1;
    let last = &steps[last_at];
    let (place, columns) =
        if last.place.is_empty() { scene.whereabouts(found) } else { (last.place.clone(), last.columns.clone()) };
    // Adding up columns that are full is no news to the player.
    let is_news = |step: &Step| {
        matches!(step.outcome, Outcome::Cases(_))
            || wanted.iter().any(|&variable| step.names.contains(&scene.name(variable)))
    };
    let news: Vec<usize> = (0..last_at).filter(|&at| is_news(&steps[at])).collect();
    let goal = match (last.place.is_empty(), place.is_empty()) {
        (false, _) => place.clone(),
        (true, false) if found < scene.evidence.variables.letters => format!("{}, in {place}", scene.label(found)),
        (true, _) => scene.label(found),
    };
    // What to notice starts with the first step, so the player is sent there first.
    let is_elsewhere = |step: &Step| !step.place.is_empty() && step.place != place;
    let (look, looked_at) = match news.first().filter(|&&first| is_elsewhere(&steps[first])) {
        Some(&first) => (format!("Look at {}, and then at {goal}.", steps[first].place), vec![first, last_at]),
        None => (format!("Look at {goal}."), vec![last_at]),
    };
    let opening = |step: &Step| {
        if step.table.is_none() && step.cases().is_empty() { step.text.clone() } else { step.nudge.clone() }
    };
    let (notice, noticed) = match news[..] {
        [] => (last.nudge.clone(), vec![last_at]),
        [first] => (format!("It takes two steps. {} {}", opening(&steps[first]), last.nudge), vec![first, last_at]),
        [first, ..] => (
            format!("It takes {} steps, and this is the first. {}", news.len() + 1, opening(&steps[first])),
            vec![first],
        ),
    };
    Hint {
        kind: HintKind::Next,
        texts: [look, notice, capital(scene.supposition(found, scene.board[found])) + "."],
        cited: [looked_at, noticed, Vec::new()],
        columns,
        names: last.names.clone(),
        digits: [Candidates { name, digits: scene.board[found] }].into(),
        steps,
    }
}

/// Offers a digit of some solution, for a variable in which the solutions differ if there is one.
fn guess(evidence: &Evidence<'_>, argument: &Argument, first: Variable) -> Hint {
    let solutions: Vec<Vec<u8>> = argument.solutions.iter().map(digits_of).collect();
    let Some(one) = solutions.first() else {
        return Hint::plain(HintKind::Guess, "No short argument gives another digit, and even a search takes long.");
    };
    let differs = |&variable: &Variable| solutions.iter().any(|other| other[variable] != one[variable]);
    let variable = (0..evidence.variables.places).find(differs).unwrap_or(first);
    let scene = Scene::new(evidence, &evidence.start);
    let digits = DigitSet::only(one[variable]);
    let why = match solutions.len() {
        1 => "No short argument gives another digit.",
        _ => "More than one solution remains, so you have a choice.",
    };
    let texts = [
        why.into(),
        format!("{why} Try a digit for {}.", scene.label(variable)),
        format!("{why} It works if {}.", scene.supposition(variable, digits)),
    ];
    Hint {
        texts,
        digits: [Candidates { name: scene.name(variable), digits }].into(),
        ..Hint::plain(HintKind::Guess, "")
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_paragraph(f, 0, "", self.text(Strength::Digit))?;
        f.write_str(if self.steps.is_empty() { "" } else { "\n" })?;
        write_outline(f, &self.steps, 0)
    }
}

impl fmt::Display for HintKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["next", "mistake", "solved", "no solution", "guess"][*self as usize])
    }
}
