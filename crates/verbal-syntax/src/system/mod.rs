//! Reads plain text as it stands: perhaps one layout, any lines of conditions, and rules.

mod decoration;
mod lines;

use alloc::{format, vec::Vec};

use verbal_figure::{Figure, Form, Rules, Settings};

use self::lines::Lines;
use crate::builder::Builder;
use crate::chars::{is_line_end, is_place};
use crate::error::{Fault, ParseErrorKind, Result};
use crate::file::Splitter;
use crate::glyph::{self, Glyph};
use crate::{brackets, layout, line};

/// Reads `text`, under the rules that it and `outer` state, once `adjust` has had them.
pub(crate) fn read(text: &str, outer: &Settings, adjust: fn(&mut Rules)) -> Result<Figure> {
    let cleaned = clean_lines(text)?;
    let lines = Lines::sort(cleaned.iter().map(|line| glyph::trim(line)).collect())?;
    let mut rules = rules(&lines, outer)?;
    adjust(&mut rules);
    let mut builder = Builder::new(rules, cleaned[0].len());
    // The layout comes first wherever it stood, so that the conditions print as a line that continues it.
    if !lines.layout.is_empty() {
        refuse_a_layout_below_other_rows(text, &lines.layout, outer)?;
        layout::read(text, &lines.layout, &mut builder)?;
    }
    if let Some(stray) = lines.stray {
        line::read(stray, &mut builder)?;
    }
    match lines.conditions[..] {
        [] => {}
        [only] => line::read(only, &mut builder)?,
        _ => line::read(&joined(&lines.conditions), &mut builder)?,
    }
    let mut figure = builder.finish()?;
    if figure.has_layout() && figure.parts.iter().any(|part| part.form() == Form::Line) {
        make_readable(&mut figure);
    }
    Ok(figure)
}

/// The lines that have more than white space and a comment.
fn clean_lines(text: &str) -> Result<Vec<Vec<Glyph>>> {
    let (mut lines, mut offset) = (Vec::new(), 0);
    for line in text.split_inclusive(is_line_end) {
        let glyphs = glyph::clean(line, offset)?;
        if !glyph::trim(&glyphs).is_empty() {
            lines.push(glyphs);
        }
        offset += line.len();
    }
    Ok(lines)
}

fn rules(lines: &Lines<'_>, outer: &Settings) -> Result<Rules> {
    let mut inner = Settings::default();
    for &brackets in &lines.brackets {
        let more = brackets::read(brackets)?;
        if let Some(name) = more.conflicts(&inner).first() {
            let message = format!("the rule `{name}` is given two different values");
            return Err(Fault::of(ParseErrorKind::Rule, glyph::span(brackets), message));
        }
        inner = inner.over(&more);
    }
    let guilty = lines.brackets.last().or(lines.layout.first()).or(lines.conditions.first());
    let fault = |message| Fault::of(ParseErrorKind::Rule, guilty.map_or(0..0, |line| glyph::span(line)), message);
    inner.over(outer).resolve().map_err(fault)
}

/// Refuses rows that a file would have as a title or a puzzle, then an empty line, and a layout of its own.
fn refuse_a_layout_below_other_rows(text: &str, rows: &[&[Glyph]], outer: &Settings) -> Result<()> {
    let typed = &text[glyph::span(rows[0]).start..glyph::span(rows[rows.len() - 1]).end];
    if typed.lines().all(|line| !line.trim().is_empty()) {
        return Ok(());
    }
    let (mut splitter, mut entries) = (Splitter::default(), Vec::new());
    splitter.push(typed, &mut entries);
    splitter.finish(&mut entries);
    match &entries[..] {
        [_, .., last] if read(last.text(), outer, |_| {}).is_ok() => {
            let message = "an empty line parts this from a whole puzzle below; a title needs a leading `#`";
            Err(Fault::ambiguous(glyph::span(rows[0]), message))
        }
        _ => Ok(()),
    }
}

/// The lines as one, with a `;` at the end of each but the last. A worked sum may run over several of them.
fn joined(lines: &[&[Glyph]]) -> Vec<Glyph> {
    let mut all: Vec<Glyph> = Vec::new();
    for line in lines {
        all.extend(all.last().map(|last| Glyph::new(';', last.span().end..glyph::span(line).start)));
        all.extend_from_slice(line);
    }
    all
}

/// Changes the signs that would not read back from a layout with a line of conditions below it.
fn make_readable(figure: &mut Figure) {
    if figure.unknowns.iter().filter(|&&sign| sign == '?').count() == 1 {
        figure.unknowns.iter_mut().filter(|sign| **sign == '?').for_each(|sign| *sign = '□');
    }
    let hides_times = |word: &str| {
        let mut small = word.char_indices().filter(|(_, c)| c.is_lowercase());
        small.clone().all(|(_, c)| c == 'x') && small.any(|(at, _)| at > 0 && at + 1 < word.len())
    };
    let text = figure.text();
    let conditions = text.lines().last().unwrap_or_default();
    if !figure.rules.case_sensitive && conditions.split(|c| !is_place(c)).any(hides_times) {
        figure.letters.iter_mut().filter(|letter| **letter == 'x').for_each(|letter| *letter = 'X');
    }
}
