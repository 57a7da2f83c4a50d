//! The tree of a search, folded to a given size.

use alloc::{format, string::String, vec::Vec};

use super::check::Check;
use super::counts::Stats;
use super::walk::{Loop, Observer, Outcome, Setup};

/// The branches of a whole search. Each node but the root is one step: one digit that a loop tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    stats: Stats,
    nodes: Vec<TreeNode>,
}

/// One digit that a loop tried, or the root, which stands before the first loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeNode {
    depth: usize,
    label: String,
    dead_end: Option<(Check, String)>,
    solutions: u64,
    steps_below: u64,
    is_folded: bool,
}

impl Tree {
    /// The counts for the whole search, folded branches included.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The root, and then the nodes in the order of the search: each comes just before those below it.
    pub fn nodes(&self) -> &[TreeNode] {
        &self.nodes
    }
}

impl TreeNode {
    /// 0 for the root, 1 for a digit of the first loop, and so on.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The digit and any that are computed from it, as in `E=5 → Y=2`. The root has only computed ones, or is empty.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// If the branch ends here with no solution, the check that ended it and a few words on why.
    pub fn dead_end(&self) -> Option<(Check, &str)> {
        self.dead_end.as_ref().map(|(check, reason)| (*check, reason.as_str()))
    }

    /// The solutions here and below.
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// The nodes below it, whether they are in the tree or folded.
    pub fn steps_below(&self) -> u64 {
        self.steps_below
    }

    /// Whether the nodes below it are left out of the tree.
    pub fn is_folded(&self) -> bool {
        self.is_folded
    }
}

/// Builds a tree during a walk. A branch is folded as soon as it is left, so memory stays near the size of the tree.
pub(super) struct Grower<'a> {
    tree: Tree,
    names: &'a [String],
    loops: Vec<Loop>,
    /// Every node down to this depth is shown.
    full_depth: usize,
    /// How many deeper nodes there is room for, and how many the tree has now.
    room: usize,
    deep_nodes: usize,
    /// The index of each node from the root to the one at hand.
    ancestors: Vec<usize>,
}

impl<'a> Grower<'a> {
    pub fn new(stats: Stats, names: &'a [String], max_nodes: usize) -> Self {
        let mut room = max_nodes as u64;
        let mut full_depth = 0;
        for level in stats.levels().iter().filter(|level| level.is_loop()) {
            if level.tried() > room && full_depth > 0 {
                break;
            }
            room = room.saturating_sub(level.tried());
            full_depth += 1;
        }
        let tree = Tree { stats, nodes: Vec::new() };
        Self { tree, names, loops: Vec::new(), full_depth, room: room as usize, deep_nodes: 0, ancestors: Vec::new() }
    }

    pub fn finish(self) -> Tree {
        self.tree
    }

    fn label(&self, path: &[i32], outcome: &Outcome) -> String {
        let setting = |&(variable, digit): &(u16, i32)| format!("{}={digit}", self.names[usize::from(variable)]);
        let tried = self.loops[..path.len()].last().zip(path.last()).map(|(kind, &choice)| match *kind {
            Loop::Digits { variable, .. } => setting(&(variable, choice)),
            Loop::Points => format!("point {}", choice + 1),
        });
        let computed: Vec<String> = outcome.computed.iter().map(setting).collect();
        let computed = (!computed.is_empty()).then(|| computed.join(" "));
        tried.into_iter().chain(computed).collect::<Vec<_>>().join(" → ")
    }
}

impl Observer for Grower<'_> {
    fn begin(&mut self, setup: &Setup<'_>, _: &[String]) {
        self.loops = setup.stepper.loops();
    }

    fn enter(&mut self, path: &[i32], outcome: &Outcome) {
        self.deep_nodes += usize::from(path.len() > self.full_depth);
        self.ancestors.push(self.tree.nodes.len());
        self.tree.nodes.push(TreeNode {
            depth: path.len(),
            label: self.label(path, outcome),
            dead_end: outcome.dead_end.map(|dead_end| (dead_end.check(), dead_end.reason(self.names))),
            solutions: outcome.solutions,
            steps_below: 0,
            is_folded: false,
        });
    }

    fn leave(&mut self) {
        let Some(at) = self.ancestors.pop() else { return };
        let nodes = &mut self.tree.nodes;
        let TreeNode { depth, solutions, steps_below, .. } = nodes[at];
        if depth >= self.full_depth && steps_below > 0 && (solutions == 0 || self.deep_nodes > self.room) {
            self.deep_nodes -= nodes.drain(at + 1..).count();
            nodes[at].is_folded = true;
        }
        if let Some(&parent) = self.ancestors.last() {
            nodes[parent].solutions += solutions;
            nodes[parent].steps_below += 1 + steps_below;
        }
    }
}
