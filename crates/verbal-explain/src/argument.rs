//! An argument for a puzzle's verdict, before it is put into words.

use alloc::{format, string::String, vec::Vec};

use verbal_core::{Search, Solution, Verdict};
use verbal_figure::Goal;

use crate::argue::line::{Ending, Line};
use crate::argue::opening;
use crate::argue::polish::polish;
use crate::argue::prover::prove;
use crate::argue::reader::Reader;
use crate::argue::trim::weigh;
use crate::board::{Board, Variable};
use crate::difficulty::Difficulty;
use crate::digits::Digits;
use crate::explanation::Explanation;
use crate::name::Candidates;
use crate::step::Step;
use crate::tell::scene::Scene;
use crate::tell::{Teller, digits_of, slips};

/// A puzzle with more solutions is only explained as far as it goes without cases.
const FEW_SOLUTIONS: usize = 24;
/// The most open variables that a summary lists.
const LISTED_OPEN: usize = 16;

pub(crate) struct Argument {
    givens: Vec<(Variable, u8)>,
    /// The board with the givens, unless they clash at once.
    pub start: Option<Board>,
    pub line: Line,
    pub solutions: Vec<Solution>,
    pub verdict: Option<Verdict>,
    pub shortfall: Option<Shortfall>,
}

/// Why an argument stops short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shortfall {
    ManySolutions,
    Goal(Goal),
    Work,
}

impl Argument {
    /// `search` must have the same givens. An argument that takes the `most` effort is given up.
    pub fn find(reader: &mut Reader<'_>, search: &Search<'_>, givens: &[(Variable, u8)], most: u32) -> Self {
        let (model, mut board, givens) = (reader.model, reader.model.start.clone(), givens.to_vec());
        let given = givens.iter().map(|&(variable, digit)| (variable, Digits::only(digit)));
        if board.settle(&model.cast).and_then(|()| board.narrow(&model.cast, given)).is_err() {
            let (line, verdict) = (Line::ending_in(Ending::Contradiction), Some(Verdict::None));
            return Self { givens, start: None, line, solutions: Vec::new(), verdict, shortfall: None };
        }
        let found: Vec<_> = search.clone().limit(FEW_SOLUTIONS as u64 + 1).solutions().collect();
        let is_whole = found.iter().all(Result::is_ok);
        let solutions: Vec<Solution> = found.into_iter().flatten().collect();
        let verdict = [Verdict::None, Verdict::Unique, Verdict::Many][solutions.len().min(2)];
        let verdict = Some(verdict).filter(|&verdict| is_whole || verdict == Verdict::Many);
        let proof = if solutions.len() > FEW_SOLUTIONS {
            Err(Shortfall::ManySolutions)
        } else {
            let digits: Vec<Vec<u8>> = solutions.iter().map(digits_of).collect();
            let goal = [Goal::Maximize, Goal::Minimize].into_iter().find(|&goal| model.figure.goal(goal).is_some());
            let proof = is_whole.then(|| prove(reader, &board, &digits, most)).flatten();
            proof.ok_or(goal.map_or(Shortfall::Work, Shortfall::Goal))
        };
        let (line, shortfall) = proof.map_or_else(|why| (opening(reader, &board), Some(why)), |line| (line, None));
        let (verdict, shortfall) = if line.is_alive() { (verdict, shortfall) } else { (Some(Verdict::None), None) };
        Self { givens, start: Some(board), line, solutions, verdict, shortfall }
    }

    pub fn difficulty(&self, reader: &mut Reader<'_>) -> Difficulty {
        let weight = self.start.clone().and_then(|board| weigh(reader, &self.line, board)).unwrap_or_default();
        match self.shortfall {
            Some(Shortfall::Work | Shortfall::Goal(_)) => Difficulty::BEYOND_REACH,
            Some(Shortfall::ManySolutions) | None => {
                Difficulty::new(weight.effort * reader.model.clutter() / 4, weight.hardest, weight.depth)
            }
        }
    }

    /// Its steps, and the board that they leave.
    pub fn tell(&mut self, reader: &mut Reader<'_>, merges: bool) -> (Vec<Step>, Board) {
        let Some(mut board) = self.start.clone() else {
            return ([slips::false_start(reader.model, &self.givens)].into(), reader.model.start.clone());
        };
        let mut steps = Vec::new();
        polish(reader, &mut self.line, &board);
        Teller { reader, solutions: &self.solutions, said: Vec::new(), merges }
            .tell(&self.line, &mut board, &mut steps);
        (steps, board)
    }

    pub fn explanation(mut self, reader: &mut Reader<'_>) -> Explanation {
        let difficulty = self.difficulty(reader);
        let (steps, board) = self.tell(reader, true);
        let scene = Scene { model: reader.model, board: &board };
        let open = (0..scene.model.cast.places).filter(|&at| self.shortfall.is_some() && board[at].is_open());
        let each: Vec<String> = open.clone().map(|at| scene.has(at, board[at], None)).collect();
        let summary = match each.len() {
            0 => self.summary(),
            1..=LISTED_OPEN => format!("{} Still open: {}.", self.summary(), each.join("; ")),
            count => format!("{} {count} digits are still open.", self.summary()),
        };
        let open = open.map(|at| Candidates { name: scene.name(at), digits: board[at] }).collect();
        Explanation { steps, summary, difficulty, verdict: self.verdict, is_complete: self.shortfall.is_none(), open }
    }

    fn summary(&self) -> String {
        let (count, given) = (self.solutions.len(), if self.givens.is_empty() { "" } else { " with the given digits" });
        let found = match self.verdict {
            Some(Verdict::None) => format!("A search finds no solution{given}."),
            Some(Verdict::Unique) => format!("A search finds one solution{given}."),
            Some(Verdict::Many) => format!("A search finds more than one solution{given}."),
            None => "Even a search takes long.".into(),
        };
        match (self.shortfall, count) {
            (None, 0) => format!("So there is no solution{given}."),
            (None, 1) => format!("That is the only solution{given}."),
            (None, _) => format!("Those {count} are the only solutions{given}."),
            (Some(Shortfall::ManySolutions), _) => {
                format!("There are more than {FEW_SOLUTIONS} solutions{given}, too many to follow one by one.")
            }
            (Some(Shortfall::Goal(goal)), _) => {
                let best = if goal == Goal::Maximize { "largest" } else { "smallest" };
                format!("These steps use only the conditions: they cannot show which value is the {best}. {found}")
            }
            (Some(Shortfall::Work), _) => format!("From here it takes more cases than anyone would follow. {found}"),
        }
    }
}
