//! Reads plain text as it stands, as one puzzle: any layouts, any lines of conditions, and rules.

mod labels;
mod sorting;

use alloc::{format, vec::Vec};

use verbal_figure::{Figure, Rules, Settings};

use self::sorting::{Layout, Sorted};
use crate::builder::Builder;
use crate::chars::starts_comment;
use crate::classify::ClassedLine;
use crate::error::{Fault, ParseErrorKind, Result};
use crate::glyph::{self, Glyph};
use crate::guess::{self, Guess};
use crate::{brackets, layout, line};

/// What a text is as it stands, and the guesses that were made on the way to that.
pub(crate) struct Attempt {
    pub figure: Result<Figure>,
    pub guesses: Vec<Guess>,
    /// The text is under the rule `literal`.
    pub is_literal: bool,
}

/// Reads `text`, under the rules that it and `outer` state, once `adjust` has had them.
pub(crate) fn read(text: &str, outer: &Settings, adjust: fn(&mut Rules)) -> Attempt {
    let refused = |fault| Attempt { figure: Err(fault), guesses: Vec::new(), is_literal: false };
    let attempt = || {
        let lines = classed_lines(text)?;
        let sorted = Sorted::new(&lines)?;
        let mut rules = rules(&sorted, outer)?;
        adjust(&mut rules);
        let is_whole = |rows: &[&[Glyph]]| add_layout(text, rows, &mut Builder::new(rules.clone(), 0)).is_ok();
        let layouts = sorted.layouts(is_whole)?;

        let is_literal = rules.literal;
        let mut builder = Builder::new(rules, lines.first().map_or(0, |first| first.typed().len()));
        let narrowed = is_literal.then(|| layout::indentation::narrowed(text));
        let added = add_parts(narrowed.as_deref().unwrap_or(text), &layouts, &sorted, &mut builder);
        let mut guesses = builder.take_guesses();
        let figure = added.and_then(|()| builder.finish_as_read());
        let last_rows = layouts.iter().filter_map(|rows| rows.iter().copied().rfind(|row| !layout::is_rule(row)));
        let ends = last_rows.chain(sorted.conditions.iter().copied());
        guesses.extend(figure.as_ref().ok().and_then(|figure| guess::final_question_mark(text, ends, figure)));
        guesses.extend(guess::bullets(&sorted.conditions, figure.as_ref().ok()));
        Ok(Attempt { figure, guesses, is_literal })
    };
    attempt().unwrap_or_else(refused)
}

/// The lines that are more than a comment. Empty ones are kept, since they may part two layouts.
fn classed_lines(text: &str) -> Result<Vec<ClassedLine>> {
    let mut lines = Vec::new();
    for (offset, line) in glyph::lines(text) {
        let glyphs = glyph::clean(line, offset)?;
        let ends_a_crlf = line == "\n" && text[..offset].ends_with('\r');
        let is_comment = glyph::trim(&glyphs).is_empty() && line.contains(|c| starts_comment(glyph::narrow(c)));
        if !ends_a_crlf && !is_comment {
            lines.push(ClassedLine::new(glyphs));
        }
    }
    Ok(lines)
}

fn rules(sorted: &Sorted<'_>, outer: &Settings) -> Result<Rules> {
    let mut inner = Settings::default();
    for &brackets in &sorted.brackets {
        let more = brackets::read(brackets)?;
        if let Some(name) = more.conflicts(&inner).first() {
            let message = format!("the rule `{name}` is given two different values");
            return Err(Fault::of(ParseErrorKind::Rule, glyph::span(brackets), message));
        }
        inner = inner.over(&more);
    }
    let first_row = sorted.runs.iter().flatten().flatten().next();
    let guilty = sorted.brackets.last().or(first_row).or(sorted.conditions.first());
    let fault = |message| Fault::of(ParseErrorKind::Rule, guilty.map_or(0..0, |line| glyph::span(line)), message);
    inner.over(outer).resolve().map_err(fault)
}

/// The layouts come first wherever they stood, so that the conditions print as one line that continues them.
fn add_parts(text: &str, layouts: &[Layout<'_>], sorted: &Sorted<'_>, builder: &mut Builder) -> Result<()> {
    let mut equations = Vec::new();
    for rows in layouts {
        equations.extend(add_layout(text, rows, builder)?);
    }
    if let Some(stray) = sorted.stray {
        line::read(stray, builder)?;
    }
    match (&equations[..], &sorted.conditions[..]) {
        ([], []) => Ok(()),
        ([], [only]) => line::read(only, builder),
        (_, typed) => line::read(&joined(equations.iter().map(Vec::as_slice).chain(typed.iter().copied())), builder),
    }
}

/// Adds a layout. A short division has no figure of its own, so that is given back as an equation instead.
fn add_layout(text: &str, rows: &[&[Glyph]], builder: &mut Builder) -> Result<Option<Vec<Glyph>>> {
    // A label or a margin may have been all that its lines held.
    if rows.is_empty() {
        return Err(sorting::no_puzzle());
    }
    layout::refuse_rare_forms(rows)?;
    layout::doubt_a_barred_ladder(rows, builder);
    match layout::short_division(rows, builder) {
        Some(equation) => equation.map(Some),
        None => layout::read(text, &labels::without_row_label(rows), builder).map(|()| None),
    }
}

/// The lines as one, with a `;` at the end of each but the last. A worked sum may run over several of them.
fn joined<'a>(lines: impl Iterator<Item = &'a [Glyph]>) -> Vec<Glyph> {
    let mut all: Vec<Glyph> = Vec::new();
    for line in lines {
        let end = all.last().map(|last| last.span().end);
        all.extend(end.map(|end| Glyph::new(';', end..glyph::span(line).start.max(end))));
        all.extend_from_slice(line);
    }
    all
}
