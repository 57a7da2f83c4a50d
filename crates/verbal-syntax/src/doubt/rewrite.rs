//! What a doubt consists of.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use verbal_figure::{Figure, Place};

use crate::rewritten::Edit;

pub(super) struct Doubt {
    pub message: String,
    pub span: Range<usize>,
    /// They turn the text into the likelier reading.
    pub edits: Vec<Edit>,
    pub weight: Weight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    /// It is not worth a warning, so it only counts where the lengths rule the text out, and allow the other reading.
    Faint,
    Likely,
    /// The other reading is taken in any case.
    Certain,
}

impl Doubt {
    /// A likely doubt about the first bytes that it would change, unless there is nothing to change.
    pub fn new(message: impl Into<String>, edits: Vec<Edit>) -> Option<Self> {
        let span = edits.first()?.0.clone();
        Some(Self { message: message.into(), span, edits, weight: Weight::Likely })
    }

    pub fn certain_if(self, is_certain: bool) -> Self {
        Self { weight: if is_certain { Weight::Certain } else { self.weight }, ..self }
    }
}

/// Where the letter with this `number` was typed.
pub(super) fn occurrences(figure: &Figure, number: usize) -> impl Iterator<Item = Range<usize>> {
    let places = figure.expressions.places.iter().zip(&figure.spans.0);
    let own = places.filter(move |(place, _)| **place == Place::Variable(number as u16));
    own.map(|(_, span)| span.start as usize..span.end as usize)
}
