//! An argument for a puzzle's verdict, before it is put into words.

use alloc::{format, string::String, vec::Vec};

use verbal_core::{DigitSet, Search, Solution, Verdict};
use verbal_figure::Goal;

use crate::argue::branch::{Branch, Ending};
use crate::argue::opening;
use crate::argue::polish::polish;
use crate::argue::prover::Prover;
use crate::argue::reader::Reader;
use crate::argue::trim::weigh;
use crate::board::{Board, Variable};
use crate::clue::PLAIN;
use crate::difficulty::{Difficulty, Grade};
use crate::evidence::{Best, Evidence};
use crate::explanation::Explanation;
use crate::name::Candidates;
use crate::rule::Rule;
use crate::step::{Outcome, Step};
use crate::tell::scene::Scene;
use crate::tell::{digits_of, slips, tell};

/// A puzzle with more solutions is only explained as far as it goes without cases.
const FEW_SOLUTIONS: usize = 24;
/// The most open variables that a summary lists.
const LISTED_OPEN: usize = 16;
/// A longer argument is only a search written down.
const MOST_EFFORT: u32 = 15_000 * PLAIN;

pub(crate) struct Argument {
    givens: Vec<(Variable, u8)>,
    /// The board with the givens, unless they clash at once.
    pub start: Option<Board>,
    pub branch: Branch,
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
    /// `search` must have the same givens. With a `wanted` grade, no work is spent on an argument that cannot have it.
    pub fn find(
        reader: &mut Reader<'_>,
        search: &Search<'_>,
        givens: &[(Variable, u8)],
        wanted: Option<Grade>,
    ) -> Self {
        let evidence = reader.evidence;
        let mut argument = Self {
            givens: givens.to_vec(),
            start: None,
            branch: Branch::ending_in(Ending::Contradiction),
            solutions: Vec::new(),
            verdict: Some(Verdict::None),
            shortfall: None,
        };
        let mut board = evidence.start.clone();
        let given = givens.iter().map(|&(variable, digit)| (variable, DigitSet::only(digit)));
        if board.settle(&evidence.variables).and_then(|()| board.narrow(&evidence.variables, given)).is_err() {
            return argument;
        }
        let found: Vec<_> = search.clone().limit(FEW_SOLUTIONS as u64 + 1).solutions().collect();
        let is_whole = found.iter().all(Result::is_ok);
        argument.solutions = found.into_iter().flatten().collect();
        let verdict = [Verdict::None, Verdict::Unique, Verdict::Many][argument.solutions.len().min(2)];
        argument.verdict = Some(verdict).filter(|&verdict| is_whole || verdict == Verdict::Many);
        let proof = if argument.solutions.len() > FEW_SOLUTIONS {
            Err(Shortfall::ManySolutions)
        } else {
            let digits: Vec<Vec<u8>> = argument.solutions.iter().map(digits_of).collect();
            let goal = [Goal::Maximize, Goal::Minimize].into_iter().find(|&goal| evidence.figure.goal(goal).is_some());
            let proof = is_whole.then(|| prove(reader, &board, &digits, wanted)).flatten();
            proof.ok_or(goal.filter(|_| evidence.best.is_none()).map_or(Shortfall::Work, Shortfall::Goal))
        };
        match proof {
            Ok(branch) => argument.branch = branch,
            Err(why) => {
                let nothing = Branch::ending_in(Ending::Open(Vec::new()));
                argument.branch = if wanted.is_some() { nothing } else { opening(reader, &board) };
                argument.shortfall = Some(why).filter(|_| argument.branch.is_alive());
            }
        }
        if !argument.branch.is_alive() {
            argument.verdict = Some(Verdict::None);
        }
        Self { start: Some(board), ..argument }
    }

    pub fn difficulty(&self, reader: &mut Reader<'_>) -> Difficulty {
        match (self.shortfall, &self.start) {
            (Some(Shortfall::Work | Shortfall::Goal(_)), _) => Difficulty::BEYOND_REACH,
            (_, Some(board)) => difficulty(reader, &self.branch, board),
            (_, None) => Difficulty::new(0, 0, 0),
        }
    }

    /// Its steps, and the board that they leave.
    pub fn tell(&mut self, reader: &mut Reader<'_>, merges: bool) -> (Vec<Step>, Board) {
        let Some(mut board) = self.start.clone() else {
            return ([slips::false_start(reader.evidence, &self.givens)].into(), reader.evidence.start.clone());
        };
        polish(reader, &mut self.branch, &board);
        (tell(reader, &self.solutions, &self.branch, &mut board, merges), board)
    }

    pub fn explanation(mut self, reader: &mut Reader<'_>) -> Explanation {
        let evidence = reader.evidence;
        let difficulty = self.difficulty(reader);
        let (mut steps, board) = self.tell(reader, true);
        if let Some(best) = &evidence.best {
            steps.insert(0, self.aim(best));
        }
        let scene = Scene::new(evidence, &board);
        let open = (0..evidence.variables.places).filter(|&at| self.shortfall.is_some() && board[at].is_open());
        let each: Vec<String> = open.clone().map(|at| scene.supposition(at, board[at])).collect();
        let summary = match each.len() {
            0 => self.summary(evidence),
            1..=LISTED_OPEN => format!("{} Still open: {}.", self.summary(evidence), each.join("; ")),
            count => format!("{} {count} digits are still open.", self.summary(evidence)),
        };
        let open = open.map(|at| Candidates { name: scene.name(at), digits: board[at] }).collect();
        let start = evidence.variables.names.iter().zip(&evidence.start.0).filter(|_| evidence.keeps_facts);
        let start = start.map(|(&name, &digits)| Candidates { name, digits }).collect();
        Explanation {
            steps,
            summary,
            difficulty,
            verdict: self.verdict,
            is_complete: self.shortfall.is_none(),
            open,
            start,
        }
    }

    /// The step that says how the best value of an objective is to be proved.
    fn aim(&self, Best { goal, objective, value }: &Best) -> Step {
        let (best, or_better) = if *goal == Goal::Maximize { ("largest", "or more") } else { ("smallest", "or less") };
        let text = if self.givens.is_empty() {
            format!(
                "To show that {value} is the {best} value of {objective}, find every way to make it {value} {or_better}."
            )
        } else {
            format!("The {best} value of {objective} is {value}, so look only for ways to make it {value} {or_better}.")
        };
        Step { text, ..Step::new(Rule::BestValue, Outcome::Leaves(Vec::new())) }
    }

    fn summary(&self, evidence: &Evidence<'_>) -> String {
        let given = if self.givens.is_empty() { "" } else { " with the given digits" };
        let found = match self.verdict {
            Some(Verdict::None) => format!("A search finds no solution{given}."),
            Some(Verdict::Unique) => format!("A search finds one solution{given}."),
            Some(Verdict::Many) => format!("A search finds more than one solution{given}."),
            None => "Even a search takes long.".into(),
        };
        let superlative = |goal| if goal == Goal::Maximize { "largest" } else { "smallest" };
        let best = evidence.best.as_ref().filter(|_| self.givens.is_empty());
        let best =
            best.map(|best| format!("Nothing beats {}, so it is the {} value. ", best.value, superlative(best.goal)));
        let best = best.unwrap_or_default();
        match (self.shortfall, self.solutions.len()) {
            (None, 0) => format!("So there is no solution{given}."),
            (None, 1) => format!("{best}That is the only solution{given}."),
            (None, count) => format!("{best}Those {count} are the only solutions{given}."),
            (Some(Shortfall::ManySolutions), _) => {
                format!("There are more than {FEW_SOLUTIONS} solutions{given}, too many to follow one by one.")
            }
            (Some(Shortfall::Goal(goal)), _) => {
                format!(
                    "These steps use only the conditions: they cannot show which value is the {}. {found}",
                    superlative(goal)
                )
            }
            (Some(Shortfall::Work), _) => format!("From here it takes more cases than anyone would follow. {found}"),
        }
    }
}

/// The easiest branch that is found to end at exactly these solutions.
///
/// The second pass only ever makes it easier, and seldom by half. So for a `wanted` grade, that pass is skipped if the
/// first is already too easy, and the first is given up at twice the grade's highest score.
fn prove(reader: &mut Reader<'_>, board: &Board, solutions: &[Vec<u8>], wanted: Option<Grade>) -> Option<Branch> {
    let most =
        wanted.and_then(Grade::ceiling).map_or(MOST_EFFORT, |score| 2 * score * PLAIN * 4 / reader.evidence.clutter());
    let mut prover = Prover::new(reader, solutions);
    let first = prover.first_pass(board, most)?;
    let to_beat = difficulty(prover.reader(), &first.branch, board);
    if wanted.is_some_and(|wanted| to_beat.grade() < wanted) {
        return Some(first.branch);
    }
    let second = prover.second_pass(board, &first);
    Some(second.filter(|second| difficulty(prover.reader(), &second.branch, board) <= to_beat).unwrap_or(first).branch)
}

/// A branch that does not come to its ending proves nothing, and is beyond reach.
fn difficulty(reader: &mut Reader<'_>, branch: &Branch, board: &Board) -> Difficulty {
    weigh(reader, branch, board.clone()).map_or(Difficulty::BEYOND_REACH, |weight| {
        Difficulty::new(weight.effort * reader.evidence.clutter() / 4, weight.hardest, weight.depth)
    })
}
