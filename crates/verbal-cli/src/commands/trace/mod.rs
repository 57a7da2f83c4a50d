//! `verbal trace`

mod picture;
mod text;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use verbal::stats::{Check, Tracer, Tree, TreeNode};
use verbal::{Puzzle, SearchErrorKind, Strategy};

use crate::arguments::{RuleFlags, seconds, strategies};
use crate::console::{Console, Report};
use crate::deadline::Deadline;
use crate::failure::{Result, Status};
use crate::given::{self, Given};
use crate::input::{Fault, Item};
use crate::output::{Format, OutputFile};
use crate::steps::{amount, grouped, summary};

/// Even a folded branch is walked, to count it. This many steps take a few seconds.
const MAX_STEPS: u64 = 5_000_000;

const MORE_HELP: &str = "\
Examples:
  verbal trace \"SEND + MORE = MONEY\"
  verbal trace \"SEND + MORE = MONEY\" --search columns --given D=7
  verbal trace \"TO + GO = OUT\" --search columns -o tree.svg

Exit status: 2 bad input, 3 the search is too long to trace, else 0.";

#[derive(Args)]
#[command(after_help = MORE_HELP)]
pub struct Options {
    /// The puzzle, in quotes
    puzzle: String,
    /// How it is searched: `columns` is the school method, and `scalar` is the planned order with no vectors
    #[arg(long, value_name = "HOW", default_value_t, value_parser = strategies(), ignore_case = true)]
    search: Strategy,
    /// Fix a letter, as in S=9, a word, as in MONEY=10652, or the Nth unknown digit, as in ?2=7
    #[arg(long = "given", value_name = "NAME=VALUE", value_delimiter = ',')]
    givens: Vec<Given>,
    /// Show about this many steps at most, and fold the other branches into counts
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..))]
    size: u16,
    /// Draw the tree in this file, as SVG
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Give up after this long, planning included
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    let file = options.output.as_deref().map(|path| OutputFile::new(path, Format::Svg)).transpose()?;
    let item = Item::argument(&options.puzzle);
    let deadline = Deadline::after(options.timeout);
    let puzzle = item.parse_by(deadline, &options.rules.builder()?, console)?;
    match puzzle.and_then(|puzzle| Ok((grow(&puzzle, options, deadline)?, title(&puzzle, &options.givens)))) {
        Ok((Some(tree), title)) => match file {
            Some(file) => file.write(&picture::draw(&title, &tree))?,
            None => text::write(console, &title, &tree).and_then(|()| console.flush())?,
        },
        Ok((None, _)) => {
            let most = grouped(MAX_STEPS);
            console.error(&format!(
                "the search takes over {most} steps, which is too many to trace; fix some letters with --given, or \
                 count its steps with `verbal solve --search {} --stats`",
                options.search
            ))?;
            return Ok(Status::GaveUp);
        }
        Err(fault) => return Ok(item.explain(&fault, console)?),
    }
    Ok(Status::Success)
}

/// The tree, unless the search has too many steps.
fn grow(puzzle: &Puzzle, options: &Options, deadline: Deadline) -> Result<Option<Tree>, Fault> {
    let search = given::apply(&options.givens, puzzle, deadline.limit(puzzle.search())).map_err(Fault::Option)?;
    let strategy = options.search;
    let to_plan = puzzle.clone();
    let tracer = deadline.meet(move || Tracer::new(&to_plan, strategy)).ok_or(Fault::Timeout)?.map_err(Fault::Text)?;
    match tracer.tree(&search.max_steps(MAX_STEPS), options.size.into()) {
        Ok(tree) => Ok(Some(tree)),
        Err(error) if error.kind() == SearchErrorKind::StepLimit => Ok(None),
        Err(_) => Err(Fault::Timeout),
    }
}

/// The search in a sentence, and a second for any steps that the tree does not show.
fn caption(tree: &Tree) -> String {
    let stats = tree.stats();
    match stats.levels().iter().find(|level| !level.is_loop() && level.tried() > 0) {
        Some(recheck) => {
            format!("{} Not drawn: {} to recheck whole assignments.", summary(stats), amount(recheck.tried(), "step"))
        }
        None => summary(stats),
    }
}

fn title(puzzle: &Puzzle, givens: &[Given]) -> String {
    let givens: Vec<String> = givens.iter().map(Given::to_string).collect();
    if givens.is_empty() { puzzle.to_string() } else { format!("{puzzle}\nwith {}", givens.join(", ")) }
}

/// How a branch ends.
enum Ending {
    DeadEnd(Check),
    Solution,
    Folded,
}

/// How the tree ends at `node`, if it does, and the words for that.
fn ending(node: &TreeNode) -> Option<(Ending, String)> {
    let solutions = amount(node.solutions(), "solution");
    match node.dead_end() {
        Some((check, reason)) => Some((Ending::DeadEnd(check), format!("✗ {check}: {reason}"))),
        None if node.is_folded() => {
            let solutions = if node.solutions() == 0 { "no solution" } else { &solutions };
            Some((Ending::Folded, format!("… {}, {solutions}", amount(node.steps_below(), "more step"))))
        }
        None if node.steps_below() > 0 => None,
        None if node.solutions() == 1 => Some((Ending::Solution, "✓ solution".into())),
        None => Some((Ending::Solution, format!("✓ {solutions}"))),
    }
}

/// What stands for `node`. The root has no digit of its own.
fn label(node: &TreeNode) -> String {
    match (node.depth(), node.label()) {
        (0, "") => "start".into(),
        (0, computed) => format!("start → {computed}"),
        (_, label) => label.into(),
    }
}

/// The index of each node's parent. The root has none.
fn parents(nodes: &[TreeNode]) -> Vec<Option<usize>> {
    let mut ancestors = Vec::new();
    let parent = |(at, node): (usize, &TreeNode)| {
        ancestors.truncate(node.depth());
        let parent = ancestors.last().copied();
        ancestors.push(at);
        parent
    };
    nodes.iter().enumerate().map(parent).collect()
}

/// The index of each node's last child, if any is shown.
fn last_children(nodes: &[TreeNode]) -> Vec<Option<usize>> {
    let mut last = vec![None; nodes.len()];
    for (child, parent) in parents(nodes).into_iter().enumerate() {
        if let Some(parent) = parent {
            last[parent] = Some(child);
        }
    }
    last
}
