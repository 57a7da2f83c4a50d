//! A search tree as SVG. It grows from left to right, with a column for each loop and a row for each branch's end.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;
use verbal::stats::{Check, Tree, TreeNode};
use verbal::text::printable;

use super::{Ending, ending, label, last_children, parents};
use crate::steps::{grouped, loop_name};

/// Sizes in pixels. A character of the 13-pixel type is a little under 8 wide.
const CHARACTER: usize = 8;
const ROW: usize = 24;
const BOX_HEIGHT: usize = 18;
const PADDING: usize = 5;
const GAP: usize = 24;
const MARGIN: usize = 20;

const INK: &str = "#1f2328";
const GREY: &str = "#656d76";
const LINE: &str = "#afb8c1";
const GREEN: &str = "#1a7f37";

pub fn draw(title: &str, tree: &Tree) -> String {
    let mut canvas = Canvas::default();
    let mut y = MARGIN + ROW / 2;
    for line in title.lines() {
        canvas.text(MARGIN, y, INK, "bold", line);
        y += ROW;
    }
    canvas.text(MARGIN, y, INK, "normal", &super::caption(tree));
    y += 3 * ROW / 2;

    let nodes = tree.nodes();
    let heading = |level| [loop_name(level), format!("{} tried", grouped(level.tried()))];
    let loops = tree.stats().levels().iter().filter(|level| level.is_loop());
    let headings: Vec<[String; 2]> = [Default::default()].into_iter().chain(loops.map(heading)).collect();
    let lefts = column_lefts(nodes, &headings);
    for ([name, tried], left) in headings.iter().zip(&lefts).skip(1) {
        canvas.text(left + PADDING, y, INK, "bold", name);
        canvas.text(left + PADDING, y + BOX_HEIGHT, GREY, "normal", tried);
    }

    let middles = row_middles(nodes, y + 2 * ROW);
    // The ways to solutions go on top of the lines that they share with others.
    let mut branches: Vec<_> = parents(nodes).into_iter().zip(0..).collect();
    branches.sort_by_key(|&(_, child): &(_, usize)| nodes[child].solutions() > 0);
    for (parent, child) in branches.into_iter().filter_map(|(parent, child)| Some((parent?, child))) {
        let from = lefts[nodes[parent].depth()] + box_width(&label(&nodes[parent]));
        canvas.branch([from, middles[parent]], [lefts[nodes[child].depth()], middles[child]], &nodes[child]);
    }
    for (node, &middle) in nodes.iter().zip(&middles) {
        canvas.node(lefts[node.depth()], middle, node);
    }
    canvas.finish(title)
}

/// Where each column starts: one for the root, and one for each loop.
fn column_lefts(nodes: &[TreeNode], headings: &[[String; 2]]) -> Vec<usize> {
    let mut widths: Vec<usize> = headings.iter().map(|[name, tried]| box_width(name).max(box_width(tried))).collect();
    for node in nodes {
        widths[node.depth()] = widths[node.depth()].max(box_width(&label(node)));
    }
    widths.iter().scan(MARGIN, |left, width| Some(std::mem::replace(left, *left + width + GAP))).collect()
}

/// The height of each node. The ends of branches take a row each, and the others stand midway between their children.
fn row_middles(nodes: &[TreeNode], top: usize) -> Vec<usize> {
    let last_children = last_children(nodes);
    let mut middles = vec![top; nodes.len()];
    for (row, end) in (0..nodes.len()).filter(|&at| last_children[at].is_none()).enumerate() {
        middles[end] = top + row * ROW;
    }
    for (at, last) in last_children.into_iter().enumerate().rev() {
        // A node's first child comes straight after it.
        if let Some(last) = last {
            middles[at] = middles[at + 1].midpoint(middles[last]);
        }
    }
    middles
}

fn box_width(text: &str) -> usize {
    text.width() * CHARACTER + 2 * PADDING
}

fn colour(ending: &Ending) -> &'static str {
    match ending {
        Ending::Solution => GREEN,
        Ending::Folded => GREY,
        Ending::DeadEnd(Check::Taken | Check::Rule) => "#9a6700",
        Ending::DeadEnd(Check::Bound) => "#0969da",
        Ending::DeadEnd(Check::Remainder | Check::Table) => "#8250df",
        Ending::DeadEnd(_) => "#cf222e",
    }
}

/// The shapes so far, and how far their text reaches.
#[derive(Default)]
struct Canvas {
    shapes: String,
    right: usize,
    bottom: usize,
}

impl Canvas {
    fn text(&mut self, left: usize, middle: usize, colour: &str, weight: &str, text: &str) {
        self.right = self.right.max(left + box_width(text));
        self.bottom = self.bottom.max(middle + ROW / 2);
        let _ = writeln!(
            self.shapes,
            r#"<text x="{left}" y="{middle}" dy="4" fill="{colour}" font-weight="{weight}">{}</text>"#,
            escaped(text)
        );
    }

    fn branch(&mut self, [from_x, from_y]: [usize; 2], [to_x, to_y]: [usize; 2], child: &TreeNode) {
        let (colour, width) = if child.solutions() > 0 { (GREEN, 2) } else { (LINE, 1) };
        let turn = to_x - GAP / 2;
        let _ = writeln!(
            self.shapes,
            r#"<path d="M{from_x} {from_y}H{turn}V{to_y}H{to_x}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
        );
    }

    fn node(&mut self, left: usize, middle: usize, node: &TreeNode) {
        let label = label(node);
        let width = box_width(&label);
        let (fill, edge) = if node.solutions() > 0 { ("#dafbe1", GREEN) } else { ("#f6f8fa", LINE) };
        let top = middle - BOX_HEIGHT / 2;
        let _ = writeln!(
            self.shapes,
            r#"<rect x="{left}" y="{top}" width="{width}" height="{BOX_HEIGHT}" rx="4" fill="{fill}" stroke="{edge}"/>"#
        );
        self.text(left + PADDING, middle, INK, "normal", &label);
        if let Some((ending, words)) = ending(node) {
            self.text(left + width + CHARACTER, middle, colour(&ending), "normal", &words);
        }
    }

    fn finish(self, title: &str) -> String {
        let width = self.right + MARGIN;
        let height = self.bottom + MARGIN;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"
 font-family="ui-monospace, Menlo, Consolas, monospace" font-size="13" xml:space="preserve" role="img">
<title>The search tree of {}</title>
<rect width="100%" height="100%" fill="white"/>
{}</svg>
"#,
            escaped(&title.replace('\n', " ")),
            self.shapes
        )
    }
}

/// `text` as the content of an element.
fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
