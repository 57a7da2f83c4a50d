//! `verbal explain`

mod diagram;

use std::io::{self, Write};

use clap::Args;
use verbal::explain::{Explainer, Explanation, Step};
use verbal::{Puzzle, PuzzleBuilder, SearchErrorKind, Solution, Verdict};

pub use self::diagram::Labels;
use crate::allowance::Allowance;
use crate::arguments::{Effort, RuleFlags};
use crate::console::{Console, Report};
use crate::display;
use crate::failure::{Result, Status};
use crate::given::{self, Given};
use crate::input::{Fault, Item};
use crate::json::{self, Object};
use crate::puzzles::Puzzles;
use crate::style::{FAINT, NOTABLE, STRONG};
use crate::task::{Task, Unfinished};

/// Steps are wrapped to this many characters.
pub const LINE_WIDTH: usize = 80;

const MORE_HELP: &str = "\
Examples:
  verbal explain \"SEND + MORE = MONEY\"
  verbal explain \"DONALD + GERALD = ROBERT\" --given D=5
  verbal explain --file puzzles.txt --grade

Exit status, the first that applies: 2 bad input, 3 timed out, 1 some puzzle has no solution, else 0.";

#[derive(Args)]
#[command(after_help = MORE_HELP)]
pub struct Options {
    #[command(flatten)]
    start: Start,
    /// Only print each puzzle's difficulty
    #[arg(long, conflicts_with = "json")]
    grade: bool,
}

// The options that `explain` and `hint` share. A doc comment would replace the summary in their help.
#[derive(Args)]
pub struct Start {
    #[command(flatten)]
    puzzles: Puzzles,
    /// A digit that you already have: a letter, as in S=9, a word, as in MORE=1085, or an unknown digit, as in ?2=7
    #[arg(long = "given", value_name = "NAME=VALUE", value_delimiter = ',')]
    givens: Vec<Given>,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    let task = Explain { options, rules: options.start.rules()? };
    options.start.run(&task, console)
}

impl Start {
    pub fn rules(&self) -> Result<PuzzleBuilder> {
        self.rules.builder()
    }

    pub fn run(&self, task: &dyn Task, console: &mut Console) -> Result {
        self.puzzles.run(task, &self.effort, console)
    }

    /// Reads a puzzle that suits the givens, or else reports the fault and gives the status for that.
    pub fn open(
        &self,
        item: &Item<'_>,
        allowance: &Allowance<'_>,
        rules: &PuzzleBuilder,
        report: &mut dyn Report,
    ) -> io::Result<Result<Puzzle, Status>> {
        let puzzle = allowance.parse(item, rules, report)?.and_then(|puzzle| {
            given::apply(&self.givens, &puzzle, puzzle.search()).map(|_| puzzle).map_err(Fault::Option)
        });
        match puzzle {
            Ok(puzzle) => Ok(Ok(puzzle)),
            Err(fault) if self.json => json::fault(report, item, &fault).map(Err),
            Err(fault) => item.explain(&fault, report).map(Err),
        }
    }

    pub fn explainer<'a>(&self, puzzle: &'a Puzzle, allowance: &Allowance<'_>) -> Explainer<'a> {
        let explainer = allowance.deadline.0.into_iter().fold(puzzle.explainer(), Explainer::deadline);
        explainer.givens(self.givens.iter().flat_map(Given::digits).copied())
    }

    /// Says that the time ran out before there were any steps.
    pub fn report_timeout(&self, item: &Item<'_>, puzzle: &Puzzle, report: &mut dyn Report) -> io::Result<Status> {
        if self.json {
            let mut object = Object::of_puzzle(report, puzzle, Some(item))?;
            object.field("complete", &false)?;
            object.field("verdict", "unknown")?;
            object.field("stopped", "timeout")?;
            object.close()?;
        } else {
            self.write_heading(report, puzzle, "", Labels::default())?;
            writeln!(report, "{NOTABLE}Incomplete: timed out before the steps were found.{NOTABLE:#}")?;
        }
        Ok(Status::GaveUp)
    }

    /// The puzzle, with its givens and a remark, and then its diagram if that helps.
    pub fn write_heading(&self, out: &mut dyn Write, puzzle: &Puzzle, remark: &str, labels: Labels) -> io::Result<()> {
        let givens: Vec<String> = self.givens.iter().map(Given::to_string).collect();
        let givens = if givens.is_empty() { String::new() } else { format!(", with {}", givens.join(", ")) };
        let text = puzzle.to_string();
        let is_layout = puzzle.text().contains('\n');
        let suffix = text.strip_prefix(puzzle.text()).unwrap_or_default().replace('\n', " ");
        let title = if is_layout { format!("This puzzle{suffix}") } else { text };
        writeln!(out, "{STRONG}{title}{STRONG:#}{givens}{remark}\n")?;
        if is_layout || labels.columns || puzzle.unknown_count() > 0 {
            diagram::write(out, puzzle, labels)
        } else {
            Ok(())
        }
    }
}

struct Explain<'a> {
    options: &'a Options,
    rules: PuzzleBuilder,
}

impl Task for Explain<'_> {
    fn run(&self, item: Item<'_>, allowance: &Allowance<'_>, report: &mut dyn Report) -> Result<Status, Unfinished> {
        let start = &self.options.start;
        let puzzle = match start.open(&item, allowance, &self.rules, report)? {
            Ok(puzzle) => puzzle,
            Err(status) => return Ok(status),
        };
        // The givens have been checked, so only the time can run out.
        let Ok(explanation) = start.explainer(&puzzle, allowance).explain() else {
            return Ok(start.report_timeout(&item, &puzzle, report)?);
        };
        // Where the steps stop short, the solver still owes the verdict, however long that takes.
        let search = given::apply(&start.givens, &puzzle, allowance.search(&puzzle)).map_err(io::Error::other)?;
        let wanted = if explanation.is_complete() || explanation.verdict() == Some(Verdict::Many) { 0 } else { 2 };
        let (verdict, only) = match search.limit(wanted).solutions().collect::<Result<Vec<_>, _>>() {
            Ok(_) if wanted == 0 => (explanation.verdict(), None),
            Ok(mut found) if found.len() == 1 => (Some(Verdict::Unique), found.pop()),
            Ok(found) => (Some(if found.is_empty() { Verdict::None } else { Verdict::Many }), None),
            Err(error) if error.kind() == SearchErrorKind::StepLimit => return Err(Unfinished::PutOff),
            Err(_) => (explanation.verdict(), None),
        };
        allowance.make_way();
        let (word, status) = match verdict {
            Some(Verdict::None) => ("none", Status::No),
            Some(Verdict::Unique) => ("unique", Status::Success),
            Some(Verdict::Many) => ("many", Status::Success),
            None => ("unknown", Status::GaveUp),
        };
        if start.json {
            let mut object = Object::of_puzzle(report, &puzzle, Some(&item))?;
            match verdict {
                Some(verdict) => object.fields(&explanation.with_verdict(verdict))?,
                None => object.fields(&explanation)?,
            }
            object.close()?;
        } else {
            self.write(report, &puzzle, &explanation, only.as_ref(), word)?;
        }
        Ok(status)
    }

    fn separator(&self) -> &'static str {
        if self.options.start.json || self.options.grade { "" } else { "\n" }
    }
}

impl Explain<'_> {
    fn write(
        &self,
        out: &mut dyn Write,
        puzzle: &Puzzle,
        explanation: &Explanation,
        only: Option<&Solution>,
        verdict: &str,
    ) -> io::Result<()> {
        let difficulty = explanation.difficulty();
        if self.options.grade {
            let text = puzzle.to_string().replace('\n', &format!("\n{:15}", ""));
            return writeln!(out, "{difficulty:8} {:4}  {text}", difficulty.score());
        }
        // Steps that stop at many solutions say little about how hard it is to find one.
        let is_graded = explanation.is_complete() || explanation.verdict() != Some(Verdict::Many);
        let remark = is_graded.then(|| format!("    {difficulty} {FAINT}(score {}){FAINT:#}", difficulty.score()));
        let remark = remark.unwrap_or_default();
        let labels = Labels { columns: cite_columns(explanation.steps()), unknowns: false };
        self.options.start.write_heading(out, puzzle, &remark, labels)?;
        write!(out, "{explanation:LINE_WIDTH$}")?;
        match only {
            Some(only) => display::write_listed_solution(out, only),
            None if explanation.verdict().is_none() => writeln!(out, "Solutions, by a full search: {verdict}."),
            None => Ok(()),
        }
    }
}

/// Whether any of the steps, or of those in their cases, reads a column.
pub fn cite_columns(steps: &[Step]) -> bool {
    steps.iter().any(|step| !step.columns().is_empty() || step.cases().iter().any(|case| cite_columns(case.steps())))
}
