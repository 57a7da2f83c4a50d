//! A text that was made from another, and can tell where each piece of it came from.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use verbal_figure::Figure;
use verbal_figure::sort;

/// Bytes of a text, and what to put in their place.
pub(crate) type Edit = (Range<usize>, String);

#[derive(Default)]
pub(crate) struct Rewritten {
    text: String,
    /// For each byte, the bytes of the source that its character stands for.
    origins: Vec<Range<u32>>,
}

impl Rewritten {
    /// `source` after `edits`. One that overlaps an earlier one is left out.
    pub fn edited(source: &str, mut edits: Vec<Edit>) -> Self {
        sort::by_key(&mut edits, |(span, _)| span.start);
        let mut rewritten = Self::default();
        let mut done = 0;
        for (span, replacement) in edits.into_iter().chain([(source.len()..source.len(), String::new())]) {
            let Some(kept) = source.get(done..span.start) else { continue };
            kept.char_indices().for_each(|(at, c)| rewritten.push(c, done + at..done + at + c.len_utf8()));
            replacement.chars().for_each(|c| rewritten.push(c, span.clone()));
            done = span.end;
        }
        rewritten
    }

    pub fn push(&mut self, c: char, origin: Range<usize>) {
        self.text.push(c);
        self.origins.resize(self.text.len(), origin.start as u32..origin.end as u32);
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The bytes of the source that `span` came from.
    pub fn origin(&self, span: Range<usize>) -> Range<usize> {
        let past_the_end = || self.origins.last().map_or(0, |last| last.end);
        let start = self.origins.get(span.start).map_or_else(past_the_end, |first| first.start);
        let end = self.origins.get(span).and_then(<[_]>::last).map_or(start, |last| last.end.max(start));
        start as usize..end as usize
    }

    /// Makes the spans of a figure that was read from this text point into the source.
    pub fn restore(&self, figure: &mut Figure) {
        for span in &mut figure.spans.0 {
            let origin = self.origin(span.start as usize..span.end as usize);
            *span = origin.start as u32..origin.end as u32;
        }
    }
}
