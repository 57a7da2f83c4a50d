//! Rules out a choice of words without solving it, by its letters, its lengths and its values.
//!
//! `ant + bee` cannot come to `badger`, since 999 + 999 is less than 100,000. Nor can `lemur + bison` come to `cat`,
//! and they have too many letters besides. docs/setting.md, "Why no puzzle is lost", has the arguments.

use verbal_figure::Operator;

use crate::kind::Kind;
use crate::lexicon::{Extent, Id, Lexicon, Spelling};

/// Each operation on a range rounds by at most 2⁻⁵³. A finite range takes at most 2,000 operations for each of 1,001
/// words, so its error is below a quarter of this.
const SLACK: f64 = 1.0 + 1e-9;
/// The simplest sums have at most this many letters, and a total that is longer than any term, which shows a way in.
const SIMPLEST_LETTERS: u32 = 8;

/// Some terms, taken together.
#[derive(Clone, Copy)]
pub(crate) struct TermsSoFar {
    /// Theirs and the whole's.
    letters: u64,
    /// Every assignment puts them within this, up to rounding.
    range: Extent,
    value: u128,
}

/// The bounds on the terms that come to one whole.
#[derive(Clone, Copy)]
pub(crate) struct Bounds<'a> {
    lexicon: &'a Lexicon,
    whole: &'a Spelling,
    is_sum: bool,
    most_letters: u32,
    /// What the terms must come to.
    range: Extent,
}

impl<'a> Bounds<'a> {
    pub fn new(lexicon: &'a Lexicon, whole: Id) -> Self {
        let whole = lexicon.word(whole);
        let is_sum = lexicon.kind.operator() == Operator::Add;
        let Extent { least, most } = whole.range;
        // A quotient or a root is at least 1, so with its remainder d × q is under 2 × d × q, and r² under 4 × r².
        let has_remainder = matches!(lexicon.kind, Kind::LongDivision | Kind::Root);
        let range = Extent {
            least: if has_remainder { least / 4.0 } else { least },
            // If the whole may be 0, a factor of 0 can bring any product down to it.
            most: if is_sum || least > 0.0 { most * SLACK } else { f64::INFINITY },
        };
        // Letters that may share a digit are limited only by the bits in a set of them.
        let most_letters = if lexicon.rules.distinct { lexicon.rules.digits.count_ones() } else { u64::BITS };
        let bounds = Self { lexicon, whole, is_sum, most_letters, range };
        if lexicon.wants_the_simplest {
            // A term that is as long as the whole comes to more than the whole's least, with any other.
            return Self {
                most_letters: most_letters.min(SIMPLEST_LETTERS),
                range: Extent { least, most: least },
                ..bounds
            };
        }
        bounds
    }

    /// These terms, taken together.
    pub fn of(&self, terms: &[Id]) -> TermsSoFar {
        let neutral = u8::from(!self.is_sum);
        let range = Extent { least: neutral.into(), most: neutral.into() };
        let none = TermsSoFar { letters: self.whole.letters, range, value: neutral.into() };
        terms.iter().fold(none, |so_far, &id| self.with(so_far, id, 1))
    }

    /// `so_far` with a word taken `times` more times.
    #[inline]
    pub fn with(&self, so_far: TermsSoFar, id: Id, times: usize) -> TermsSoFar {
        let word = self.lexicon.word(id);
        let letters = so_far.letters | word.letters;
        let Extent { least, most } = word.range;
        let value = u128::from(word.value);
        if self.is_sum {
            let range = Extent {
                least: so_far.range.least + least * times as f64,
                most: so_far.range.most + most * times as f64,
            };
            TermsSoFar { letters, range, value: so_far.value + value * times as u128 }
        } else {
            let power = if self.lexicon.kind == Kind::Root { 2 * times } else { times };
            let range = Extent {
                least: so_far.range.least * least.powi(power as i32),
                most: so_far.range.most * most.powi(power as i32),
            };
            TermsSoFar { letters, range, value: so_far.value.saturating_mul(value.saturating_pow(power as u32)) }
        }
    }

    /// Whether `so_far` has few enough letters and is small enough. If not, no further term can mend it: a term takes
    /// no letter away, adds at least 0, and multiplies by at least 1 unless it makes the whole 0.
    #[inline]
    pub fn has_room(&self, so_far: TermsSoFar) -> bool {
        self.has_room_for_letters(so_far, 0) && self.is_small_enough(so_far)
    }

    #[inline]
    pub fn has_room_for_letters(&self, so_far: TermsSoFar, more: u64) -> bool {
        (so_far.letters | more | self.lexicon.secret).count_ones() <= self.most_letters
    }

    #[inline]
    pub fn is_small_enough(&self, so_far: TermsSoFar) -> bool {
        let is_too_long = so_far.range.least > self.range.most;
        let is_too_much = so_far.value > self.whole.value.into() && (self.is_sum || self.whole.value > 0);
        !(is_too_long || is_too_much)
    }

    /// Whether `so_far` is too long with one more term that is at least `least`.
    pub fn is_too_long_with(&self, so_far: TermsSoFar, least: f64) -> bool {
        (if self.is_sum { so_far.range.least + least } else { so_far.range.least * least }) > self.range.most
    }

    /// Whether `so_far` is large enough, by the measure that the words are sorted by.
    #[inline]
    pub fn reaches(&self, so_far: TermsSoFar) -> bool {
        if self.lexicon.by_value { so_far.value >= self.whole.value.into() } else { self.is_long_enough(so_far) }
    }

    /// Whether `so_far`, which has room, is worth solving as it is.
    #[inline]
    pub fn is_candidate(&self, so_far: TermsSoFar) -> bool {
        so_far.value == self.whole.value.into()
            && self.is_long_enough(so_far)
            && self.lexicon.secret & !so_far.letters == 0
    }

    #[inline]
    pub fn is_long_enough(&self, so_far: TermsSoFar) -> bool {
        so_far.range.most * SLACK >= self.range.least
    }
}
