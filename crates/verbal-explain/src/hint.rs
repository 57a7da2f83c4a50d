//! The next thing for a player to see.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use verbal_core::{SearchError, Verdict};

use crate::argue::reader::Reader;
use crate::argue::until_a_digit;
use crate::argument::Argument;
use crate::board::Variable;
use crate::digits::Digits;
use crate::explainer::Explainer;
use crate::mistake::smallest_faults;
use crate::model::Model;
use crate::name::{Candidates, Name};
use crate::step::{Step, write_outline, write_paragraph};
use crate::tell::outcome::leftover_step;
use crate::tell::scene::Scene;
use crate::tell::words::list;
use crate::tell::{digits_of, slips};

/// The next digit that a player can find, or the mistake in the digits that they have.
///
/// It displays at full strength, with its steps. A width, as in `{:80}`, wraps the lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    kind: HintKind,
    texts: [String; 3],
    steps: Vec<Step>,
    /// The index of the step that the weaker texts point at.
    focus: usize,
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

    /// The next digit, or a smallest set of the given ones that is at fault.
    pub fn digits(&self) -> &[Candidates] {
        &self.digits
    }

    /// The columns to look at, as for [`Step::columns`].
    pub fn columns(&self) -> &[usize] {
        self.steps.get(self.focus).map_or(&[], Step::columns)
    }

    /// The letters and unknown digits to look at.
    pub fn names(&self) -> &[Name] {
        self.steps.get(self.focus).map_or(&[], Step::names)
    }

    fn plain(kind: HintKind, text: &str) -> Self {
        Self { kind, texts: [text; 3].map(String::from), steps: Vec::new(), focus: 0, digits: Vec::new() }
    }
}

impl Explainer<'_> {
    /// The next digit that follows from the given ones, or else what is wrong with them.
    ///
    /// # Errors
    ///
    /// If a given names a letter, an unknown digit or a digit that the puzzle lacks.
    pub fn hint(&self) -> Result<Hint, SearchError> {
        self.check()?;
        let model = Model::of(self.figure);
        let reader = &mut Reader::new(&model);
        if self.search(&self.givens).limit(1).count() == Ok(0) {
            return Ok(self.mistake(reader));
        }
        let is_wanted = |&variable: &Variable| self.givens.iter().all(|&(given, _)| given != variable);
        let wanted: Vec<Variable> = (0..model.cast.places).filter(is_wanted).collect();
        let mut argument = self.argue(reader, &self.givens);
        if argument.verdict == Some(Verdict::None) {
            return Ok(self.mistake(reader));
        }
        let Some(&first) = wanted.first() else {
            return Ok(Hint::plain(HintKind::Solved, "You have every digit, and they are all right."));
        };
        let start = argument.start.clone();
        let next = start.and_then(|board| until_a_digit(reader, argument.line.clone(), board, &wanted));
        let Some((line, found)) = next else { return Ok(guess(&model, &argument, first)) };
        argument.line = line;
        let (mut steps, board) = argument.tell(reader, false);
        let scene = Scene { model: &model, board: &board };
        if steps.is_empty() {
            steps.push(leftover_step(scene, found));
        }
        // Adding up columns that are full is no news to the player.
        let is_news = |step: &Step| wanted.iter().any(|&variable| step.names.contains(&scene.name(variable)));
        let focus = steps.iter().position(is_news).unwrap_or(steps.len() - 1);
        let look = match (steps[focus].place.as_str(), &steps[focus].names[..]) {
            ("", names) if names.len() < model.cast.places => format!("Look at {}.", list(names, "and")),
            ("", _) => "Look at the digits that are left.".into(),
            (place, _) => format!("Look at {place}."),
        };
        let texts = [look, steps[focus].nudge.clone(), format!("{}.", scene.has(found, board[found], None))];
        let digits = [Candidates { name: scene.name(found), digits: board[found] }].into();
        Ok(Hint { kind: HintKind::Next, texts, steps, focus, digits })
    }

    /// What is plainly wrong with the given digits, each as a step that ends in a contradiction.
    ///
    /// These are a digit that the rules forbid or that is used twice, and a column, row or condition that is filled
    /// in and fails. It does not look ahead, and so gives nothing away: a wrong digit that breaks nothing is no slip.
    ///
    /// # Errors
    ///
    /// If a given names a letter, an unknown digit or a digit that the puzzle lacks.
    pub fn slips(&self) -> Result<Vec<Step>, SearchError> {
        self.check().map(|()| slips::all(&Model::of(self.figure), &self.givens))
    }

    /// Of the smallest sets at fault, it takes the one that is quickest to refute.
    fn mistake(&self, reader: &mut Reader<'_>) -> Hint {
        let arguments = smallest_faults(self).into_iter().map(|fault| {
            let argument = self.argue(reader, &fault);
            (argument.difficulty(reader), fault, argument)
        });
        let quickest = arguments.min_by_key(|(difficulty, ..)| *difficulty);
        let Some((_, fault, mut argument)) = quickest.filter(|(_, fault, _)| !fault.is_empty()) else {
            return Hint::plain(HintKind::NoSolution, "The puzzle has no solution, whatever digits you try.");
        };
        let steps = if argument.shortfall.is_none() { argument.tell(reader, false).0 } else { Vec::new() };
        let names = &reader.model.cast.names;
        let digits = fault.iter().map(|&(at, digit)| Candidates { name: names[at], digits: Digits::only(digit) });
        let given = list(fault.iter().map(|&(at, digit)| format!("{} = {digit}", names[at])), "and");
        let (look, verdict) = match fault.len() {
            1 => ("One of your digits is wrong.".into(), format!("{given} cannot be right.")),
            count => (format!("{count} of your digits do not go together."), format!("{given} cannot go together.")),
        };
        let texts = [look, format!("Check {}.", list(fault.iter().map(|&(at, _)| names[at]), "and")), verdict];
        Hint { kind: HintKind::Mistake, texts, focus: steps.len().saturating_sub(1), steps, digits: digits.collect() }
    }
}

/// Offers a digit of some solution, for a variable in which the solutions differ if there is one.
fn guess(model: &Model<'_>, argument: &Argument, first: Variable) -> Hint {
    let solutions: Vec<Vec<u8>> = argument.solutions.iter().map(digits_of).collect();
    let Some(one) = solutions.first() else {
        return Hint::plain(HintKind::Guess, "No short argument gives another digit, and even a search takes long.");
    };
    let differs = |&variable: &Variable| solutions.iter().any(|other| other[variable] != one[variable]);
    let variable = (0..model.cast.places).find(differs).unwrap_or(first);
    let (name, digit) = (model.cast.names[variable], one[variable]);
    let why = match solutions.len() {
        1 => "No short argument gives another digit.",
        _ => "More than one solution remains, so you have a choice.",
    };
    let texts = [why.into(), format!("{why} Try a digit for {name}."), format!("{why} {name} = {digit} works.")];
    Hint {
        texts,
        digits: [Candidates { name, digits: Digits::only(digit) }].into(),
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
