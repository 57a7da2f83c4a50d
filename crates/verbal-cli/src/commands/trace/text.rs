//! A search tree as indented text.

use std::io::{self, Write};

use verbal::stats::Tree;

use super::{Ending, ending, label, last_children, parents};
use crate::style::{BAD, FAINT, GOOD, STRONG};

pub fn write(out: &mut dyn Write, title: &str, tree: &Tree) -> io::Result<()> {
    writeln!(out, "{STRONG}{title}{STRONG:#}\n{}\n", super::caption(tree))?;
    let last_children = last_children(tree.nodes());
    // For each level above a node, whether a later branch leaves from it.
    let mut goes_on: Vec<bool> = Vec::new();
    for (at, (node, parent)) in tree.nodes().iter().zip(parents(tree.nodes())).enumerate() {
        if let Some(parent) = parent {
            goes_on.truncate(node.depth() - 1);
            let is_last = last_children[parent] == Some(at);
            let indent: String = goes_on.iter().map(|&goes_on| if goes_on { "│  " } else { "   " }).collect();
            write!(out, "{FAINT}{indent}{}{FAINT:#} ", if is_last { "└─" } else { "├─" })?;
            goes_on.push(!is_last);
        }
        write!(out, "{}", label(node))?;
        if let Some((ending, words)) = ending(node) {
            let style = match ending {
                Ending::DeadEnd(_) => BAD,
                Ending::Solution => GOOD,
                Ending::Folded => FAINT,
            };
            write!(out, "  {style}{words}{style:#}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
