//! Replays an argument, and puts it into words.
//!
//! For each move, `reason` says why it holds and `outcome` what it comes to. Both build their sentences from typed
//! facts, through `prose`. Then `layout` sets the steps out in paragraphs and tables.

mod cells;
mod column;
mod condition;
mod factor;
mod layout;
pub(crate) mod outcome;
mod product;
mod prose;
mod reason;
pub(crate) mod scene;
pub(crate) mod slips;
pub(crate) mod words;

use alloc::{format, string::String, string::ToString, vec, vec::Vec};
use core::cell::Cell;

use verbal_core::{DigitSet, Solution};
use verbal_figure::sort;

use self::column::{ColumnView, Relation};
use self::layout::{Told, ToldCase, merged, set_out};
use self::outcome::{LONGEST_STEP, aftermath, clash_step, conclude};
use self::product::ProductView;
use self::prose::Prose;
use self::reason::Leaves;
use self::scene::Scene;
use self::words::{any_of, capital, word_count};
use crate::argue::branch::{Branch, Ending, Move, main_case};
use crate::argue::reader::Reader;
use crate::board::{Board, Variable};
use crate::clue::trial::known_digits;
use crate::name::{Candidates, Name};
use crate::rule::Rule;
use crate::step::{Outcome, Step};

/// A solution with more words and signs is given letter by letter, if that is shorter.
const LONGEST_SOLUTION: usize = 40;

/// The steps of `branch`. It leaves `board` as it is after the last of them.
///
/// With `merges`, steps that are said in one breath are merged. A hint does without, to point at just one place.
pub(crate) fn tell(
    reader: &mut Reader<'_>,
    solutions: &[Solution],
    branch: &Branch,
    board: &mut Board,
    merges: bool,
) -> Vec<Step> {
    let mut steps = Vec::new();
    Teller { reader, solutions, prefaces: Vec::new(), kept: Vec::new(), derived: Vec::new(), depth: 0 }
        .branch(branch, board, &mut steps);
    if merges { merged(steps, false) } else { steps.into_iter().map(|told| told.step).collect() }
}

struct Teller<'a, 'puzzle> {
    reader: &'a mut Reader<'puzzle>,
    solutions: &'a [Solution],
    /// The prefaces that need no repeating.
    prefaces: Vec<String>,
    /// The relations that have been stated on the way to this step.
    kept: Vec<Relation>,
    /// The same for the equations that two columns make together, and the bounds on whole numbers.
    derived: Vec<String>,
    /// How many cases this step is within.
    depth: usize,
}

impl Teller<'_, '_> {
    fn branch(&mut self, branch: &Branch, board: &mut Board, steps: &mut Vec<Told>) {
        let evidence = self.reader.evidence;
        for (at, step) in branch.moves.iter().enumerate() {
            if matches!(branch.end, Ending::Solution)
                && branch.moves.len() - at > 2
                && evidence.is_only_working_left(board)
            {
                steps.push(self.work_through(&branch.moves[at..], board).into());
                break;
            }
            let Some(finding) = self.reader.read(step.clue, board) else { continue };
            let leaves: Vec<_> = finding.leaves.iter().copied().filter(|(at, _)| step.targets.contains(at)).collect();
            if leaves.is_empty() && !finding.is_contradiction() {
                continue;
            }
            let before = board.clone();
            if !self.make(Scene::new(evidence, &before), step.clue, &leaves, board, steps) {
                return;
            }
            let is_read_again = |(sum, column): (usize, usize)| {
                let reads = |clue: usize| {
                    evidence.clues[clue].linear().is_some_and(|it| it.sum == sum && it.source.has(column))
                };
                Branch::reads(&branch.moves[at + 1..], &branch.end, &reads)
            };
            let linear = evidence.clues[step.clue].linear().filter(|_| self.depth == 0);
            let relation =
                linear.and_then(|it| ColumnView::new(Scene::new(evidence, board), it, &Cell::default()).relation());
            if let (Some(relation), Some(last)) = (relation.filter(|it| is_read_again(it.column)), steps.last_mut()) {
                self.keep(relation, last);
            }
        }
        match &branch.end {
            Ending::Contradiction | Ending::Open(_) => {}
            Ending::Solution => steps.push(self.solution(Scene::new(evidence, board)).into()),
            Ending::Split(variable, cases) => self.split(*variable, cases, board, steps),
        }
    }

    /// Tells what a clue leaves, as two steps or more if one would be too long. It gives whether the branch goes on.
    fn make(
        &mut self,
        scene: Scene<'_>,
        clue: usize,
        leaves: &Leaves,
        board: &mut Board,
        steps: &mut Vec<Told>,
    ) -> bool {
        let evidence = self.reader.evidence;
        let reads = &evidence.reads[clue];
        let clue_at = &evidence.clues[clue];
        let scene = scene.at(clue_at);
        let mut reason = scene.reason(clue_at, leaves, &self.kept);
        if let Some(reminder) = reason.reminder.take() {
            if self.derived.contains(&reminder.text) {
                reason.statement = reminder;
            } else {
                reason.reminder = Some(reminder);
            }
        }
        if reason.rule == Rule::Range {
            reason.argument.text = self.recalled(&reason.argument.text);
        }
        let mut after = board.clone();
        let conclusion = conclude(scene, &reason, leaves, &mut after);
        let is_divisible = leaves.len() > 1
            && reason.table.is_none()
            && matches!(reason.rule, Rule::Size | Rule::Range | Rule::TwoColumns);
        if is_divisible && reason.is_too_long(&conclusion) {
            let (first, second) = leaves.split_at(leaves.len() / 2);
            return self.make(scene, clue, first, board, steps) && self.make_rest(scene, clue, second, board, steps);
        }
        *board = after;
        if reason.rule == Rule::Range {
            self.derived.extend(reason.argument.text.split_inclusive('.').filter_map(conclusion_of).map(String::from));
        }
        self.derived.extend(reason.reminder.take().map(|reminder| reminder.text));
        let goes_on = conclusion.outcome != Outcome::Contradiction;
        let is_quick = self.depth > 0 && reason.is_quick && reason.table.is_none();
        let (brief, cell) = if is_quick { reason.in_brief(scene, leaves, &conclusion) } else { (None, None) };
        let mut told = Told {
            step: reason.step(scene, reads, &conclusion),
            brief,
            cell,
            sum: scene.column.map(|(sum, _)| sum),
            is_slight: reason.rule == Rule::Column || leaves.iter().all(|&(at, _)| evidence.variables.is_carry(at)),
        };
        if let Some(mut parts) = reason.is_too_long(&conclusion).then(|| reason.in_parts(&conclusion)).flatten() {
            told.step.text = parts.pop().unwrap_or_default();
            let earlier = |text| Step {
                text,
                outcome: Outcome::Leaves(Vec::new()),
                table: None,
                facts: Vec::new(),
                ..told.step.clone()
            };
            steps.extend(parts.into_iter().map(earlier).map(Told::from));
        }
        if let Some(linear) = clue_at.linear() {
            self.preface(linear.sum, &mut told);
        }
        steps.push(told);
        goes_on
    }

    /// Tells the rest of what a clue left at an `earlier` scene, now that `board` has the first part of it.
    fn make_rest(
        &mut self,
        earlier: Scene<'_>,
        clue: usize,
        leaves: &Leaves,
        board: &mut Board,
        steps: &mut Vec<Told>,
    ) -> bool {
        let rest: Vec<_> = leaves.iter().copied().filter(|&(at, left)| !board[at].is_within(left)).collect();
        if rest.is_empty() {
            return true;
        }
        let now = board.clone();
        let evidence = self.reader.evidence;
        let Some(finding) = self.reader.read(clue, &now) else { return self.make(earlier, clue, &rest, board, steps) };
        // By now the clue may show more than is to be told. That is better than to ignore a digit just found.
        let has_new_digit = evidence.reads[clue].iter().any(|&at| earlier.board[at].is_open() && !now[at].is_open());
        let is_shown = |&(at, left): &(Variable, DigitSet)| {
            let suits = |digits: DigitSet| digits == left & now[at] || has_new_digit && digits.is_within(left);
            finding.leaves.iter().any(|&(it, digits)| it == at && suits(digits))
        };
        if rest.iter().all(is_shown) {
            let rest: Vec<_> = rest.into_iter().map(|(at, left)| (at, left & now[at])).collect();
            self.make(Scene::new(evidence, &now), clue, &rest, board, steps)
        } else {
            self.make(earlier, clue, &rest, board, steps)
        }
    }

    /// An argument with each bound that has been shown before only stated.
    fn recalled(&self, argument: &str) -> String {
        let sentence = |sentence: &str| match conclusion_of(sentence) {
            Some(bound) if self.derived.iter().any(|said| said == bound) => capital(bound.into()),
            _ => sentence.trim_start().into(),
        };
        argument.split_inclusive('.').map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// The step that fills in a skeleton, once only the arithmetic is left to do. It makes the branch's last `moves`.
    fn work_through(&mut self, moves: &[Move], board: &mut Board) -> Step {
        let evidence = self.reader.evidence;
        let open: Vec<Variable> = (0..evidence.variables.places).filter(|&at| board[at].is_open()).collect();
        for step in moves {
            step.make(self.reader, board);
        }
        let leaves = open.into_iter().map(|at| Candidates { name: evidence.variables.names[at], digits: board[at] });
        let text = "Now do the whole working with those numbers, to fill in the rest.".into();
        Step { text, ..Step::new(Rule::Row, Outcome::Leaves(leaves.collect())) }
    }

    /// States a relation at the end of a step, so that later steps can use it. Within a case, it would not last.
    fn keep(&mut self, relation: Relation, told: &mut Told) {
        let stated = relation.stated();
        let more = format!(" Note {}.", stated.text);
        let has_room = word_count(&told.step.text) + word_count(&more) <= LONGEST_STEP;
        if has_room && self.kept.iter().all(|kept| kept.column != relation.column) {
            if !told.step.text.contains(&stated.text) {
                told.step.text.push_str(&more);
                told.step.facts.extend(stated.facts.into_iter().filter(|_| self.reader.evidence.keeps_facts));
            }
            told.brief = None;
            told.cell = None;
            self.kept.push(relation);
        }
    }

    /// Opens a step with what must be said before the columns of a sum make sense, unless that has been said.
    fn preface(&mut self, sum: usize, told: &mut Told) {
        let evidence = self.reader.evidence;
        let sum = &evidence.sums[sum];
        let base = evidence.variables.base;
        let turning =
            sum.is_turned.then(|| match (sum.title.is_empty() && sum.addends.len() <= 3, evidence.sums.len()) {
                (true, _) => format!("Read it as the sum {}. ", evidence.written(&sum.addends, &sum.total)),
                (false, 1) => "Read the subtraction backwards, as a sum. ".into(),
                (false, _) => "Read each subtraction backwards, as a sum. ".into(),
            });
        let counting =
            (base != 10).then(|| format!("In base {base}, a column carries 1 for each {base} in its total. "));
        for sentence in counting.into_iter().chain(turning) {
            told.step.nudge.insert_str(0, &sentence);
            let has_room = word_count(&sentence) + word_count(&told.step.text) <= LONGEST_STEP;
            if has_room && !self.prefaces.contains(&sentence) {
                told.step.text.insert_str(0, &sentence);
                told.brief = None;
                told.cell = None;
                self.prefaces.push(sentence);
            }
        }
    }

    fn split(&mut self, variable: Variable, cases: &[(DigitSet, Branch)], board: &mut Board, steps: &mut Vec<Told>) {
        let evidence = self.reader.evidence;
        let before = board.clone();
        let scene = Scene::new(evidence, &before);
        let open = before[variable];
        let main = main_case(cases).filter(|&at| !(cases[at].0 & open).is_empty());
        let others = (0..cases.len()).filter(|&at| Some(at) != main).map(|at| (cases[at].0 & open, &cases[at].1));
        let mut others: Vec<(DigitSet, &Branch)> = others.filter(|(digits, _)| !digits.is_empty()).collect();
        sort::by_key(&mut others, |(_, branch)| branch.is_alive());
        let choice = scene.choices([variable]);
        let mut goes_on = true;
        let opening = if open.len() <= 2 || evidence.variables.is_carry(variable) {
            choice.clone().sentence()
        } else {
            let each = if variable < evidence.variables.letters { "each" } else { "each choice for" };
            choice.clone().unsaid() + format!("Try {each} {}.", scene.label(variable)).as_str()
        };
        let text = match main.map(|at| cases[at].0 & open) {
            Some(left) => {
                let found = scene.supposition(variable, left);
                let text = match others.len() {
                    1 if !(open - left).is_open() => {
                        choice.clone().unsaid()
                            + format!("{}, since {} fails.", capital(found), any_of(open - left)).as_str()
                    }
                    _ => opening + format!(" These fail, so {found}.").as_str(),
                };
                goes_on = board.narrow(&evidence.variables, [(variable, left)]).is_ok();
                text.then(aftermath(scene, &[(variable, left)]).0.into())
            }
            None if others.iter().any(|(_, branch)| branch.is_alive()) => opening,
            None => opening + if others.len() == 2 { " Both fail." } else { " All fail." },
        };
        if !others.is_empty() {
            let told = others.into_iter().map(|(digits, branch)| self.case(scene, variable, digits, branch)).collect();
            let (cases, table) = set_out(&capital(scene.label(variable)), told);
            let (columns, names) = match scene.name(variable) {
                Name::Carry { sum, column, .. } => {
                    (evidence.sums[sum].offset.map(|_| column).into_iter().collect(), Vec::new())
                }
                name => (Vec::new(), vec![name]),
            };
            let nudge = choice.sentence().text + " Suppose each in turn, and see which leads to trouble.";
            let step = Step::new(Rule::Cases, Outcome::Cases(cases));
            steps.push(Step { text: text.text, facts: text.facts, nudge, columns, names, table, ..step }.into());
        }
        match main {
            Some(at) if goes_on => self.branch(&cases[at].1, board, steps),
            Some(at) => steps.push(clash_step(scene, &[(variable, cases[at].0)]).into()),
            None => {}
        }
    }

    fn case(&mut self, scene: Scene<'_>, variable: Variable, digits: DigitSet, branch: &Branch) -> ToldCase {
        let mut board = scene.board.clone();
        let supposed = [(variable, digits)];
        let mut case = ToldCase {
            suppose: Candidates { name: scene.name(variable), digits },
            digits: any_of(digits),
            text: format!("Suppose {}.", scene.supposition(variable, digits)),
            aftermath: String::new(),
            steps: Vec::new(),
            is_alive: branch.is_alive(),
        };
        if board.narrow(&scene.evidence.variables, supposed).is_ok() {
            self.depth += 1;
            let derived = self.derived.len();
            case.aftermath = aftermath(scene, &supposed).0;
            self.branch(branch, &mut board, &mut case.steps);
            self.depth -= 1;
            self.derived.truncate(derived);
        } else {
            case.steps.push(clash_step(scene, &supposed).into());
        }
        case
    }

    fn solution(&self, scene: Scene<'_>) -> Step {
        let variables = &scene.evidence.variables;
        let digits = known_digits(variables, scene.board);
        let on_a_line = || {
            // The line writes digits past 9 as letters, which would be mistaken for the puzzle's own.
            (variables.base <= 10 || variables.letters == 0).then_some(())?;
            let text = self.solutions.iter().find(|solution| digits_of(solution) == digits)?.to_string();
            let is_goal = |part: &&str| ["maximize ", "minimize ", "find "].iter().any(|goal| part.starts_with(goal));
            let claims: Vec<&str> = text.split("; ").filter(|part| !is_goal(part)).collect();
            (!text.contains('\n')).then(|| Prose::from(claims.join("; ").replace(" * ", " × ")))
        };
        let headline = scene.evidence.headline.as_deref().map(|comparison| ProductView { scene, comparison }.solved());
        let by_letter = || Some(scene.choices(0..variables.letters)).filter(|_| variables.letters == variables.places);
        let is_short = |text: &Prose| {
            !text.is_empty() && text.words() <= LONGEST_SOLUTION && text.text.len() <= 4 * LONGEST_SOLUTION
        };
        let shown = headline.or_else(on_a_line).filter(is_short).or_else(|| by_letter().filter(is_short));
        let text = shown.map_or_else(|| "That solves it".into(), |shown| Prose::from("Solved: ") + shown) + ".";
        let all = (0..variables.places).map(|at| Candidates { name: variables.names[at], digits: scene.board[at] });
        Step { text: text.text, facts: text.facts, ..Step::new(Rule::Solution, Outcome::Solution(all.collect())) }
    }
}

/// What a sentence comes to: all after its "so".
fn conclusion_of(sentence: &str) -> Option<&str> {
    sentence.split_once(", so ").map(|(_, conclusion)| conclusion)
}

/// The digit of each variable.
pub(crate) fn digits_of(solution: &Solution) -> Vec<u8> {
    solution.iter().map(|(_, digit)| digit).chain(solution.unknowns().iter().copied()).collect()
}
