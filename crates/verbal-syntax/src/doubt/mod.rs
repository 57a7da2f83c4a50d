//! Text that can be read as it stands, but was probably meant otherwise.
//!
//! Each doubt is a rewrite of the text into the likelier reading. That reading is taken if the text as it stands is
//! refused, or if the lengths of its words leave it no solution. Otherwise the text stands, and a warning offers it.

mod lengths;
mod letters;
mod padding;
mod rewrite;
mod signs;
mod worked;

use alloc::{boxed::Box, string::ToString, vec::Vec};

use verbal_figure::{Figure, Settings};

use self::rewrite::{Doubt, Weight};
use crate::error::{ParseErrorKind, Result};
use crate::rewritten::Rewritten;
use crate::system;
use crate::warning::Warning;

/// Each rewrite takes away its own cause, so this only bounds the work on text that is made to be slow.
const MAX_REWRITES: usize = 8;

/// The doubts about a text that has been read. Those that may give rise to others come first.
const ABOUT_A_FIGURE: [fn(&str, &Figure) -> Option<Doubt>; 6] =
    [signs::factorial, letters::times, worked::semicolons, padding::padded, letters::lookalikes, letters::boxes];

/// The puzzle that `text` is taken for, and the doubts that remain.
pub(crate) fn settle(text: &str, outer: &Settings) -> Result<(Figure, Vec<Warning>)> {
    let mut rewrites: Vec<Rewritten> = Vec::new();
    let mut read = system::read(text, outer, |_| {});
    let mut warnings = loop {
        let current = rewrites.last().map_or(text, Rewritten::text);
        match weigh(current, &read, outer, rewrites.len() < MAX_REWRITES) {
            Verdict::Stands(warnings) => break warnings,
            Verdict::Yields(rewritten, likelier) => {
                rewrites.push(rewritten);
                read = *likelier;
            }
        }
    };
    for rewritten in rewrites.iter().rev() {
        read = read.map_err(|fault| fault.moved(|span| rewritten.origin(span)));
        if let Ok(figure) = &mut read {
            rewritten.restore(figure);
        }
        for warning in &mut warnings {
            warning.span = rewritten.origin(warning.span());
        }
    }
    Ok((read?, warnings))
}

enum Verdict {
    Stands(Vec<Warning>),
    Yields(Rewritten, Box<Result<Figure>>),
}

fn weigh(text: &str, read: &Result<Figure>, outer: &Settings, may_yield: bool) -> Verdict {
    let doubts = doubts(text, read, outer);
    let is_impossible = !doubts.is_empty() && !read.as_ref().is_ok_and(lengths::allow_a_solution);
    let mut warnings = Vec::new();
    for Doubt { message, span, edits, weight } in doubts {
        if weight == Weight::Faint && !is_impossible {
            continue;
        }
        let rewritten = Rewritten::edited(text, edits);
        let likelier = system::read(rewritten.text(), outer, |_| {});
        let is_better = |likelier: &Figure| weight != Weight::Faint || lengths::allow_a_solution(likelier);
        if may_yield && (weight == Weight::Certain || is_impossible && likelier.as_ref().is_ok_and(is_better)) {
            return Verdict::Yields(rewritten, Box::new(likelier));
        }
        if let Some(likelier) = likelier.ok().filter(lengths::allow_a_solution) {
            warnings.push(Warning { message, reading: likelier.to_string(), span });
        }
    }
    Verdict::Stands(warnings)
}

fn doubts(text: &str, read: &Result<Figure>, outer: &Settings) -> Vec<Doubt> {
    // One letter too many may be the very one in doubt.
    let crowded =
        read.as_ref().err().filter(|fault| fault.kind() == ParseErrorKind::TooManyLetters && !text.is_ascii());
    let relaxed = crowded.and_then(|_| system::read(text, outer, |rules| rules.distinct = false).ok());
    let figure = read.as_ref().ok().or(relaxed.as_ref());
    let about_the_figure = ABOUT_A_FIGURE.iter().filter_map(|find| find(text, figure?));
    signs::hashes(text, read.is_err()).into_iter().chain(about_the_figure).collect()
}
