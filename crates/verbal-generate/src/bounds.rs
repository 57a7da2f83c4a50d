//! What rules out a choice of words unsolved: its letters, its lengths and its values.
//!
//! docs/setting.md, "Why no puzzle is lost", has the arguments.

use verbal_figure::Operator;

use crate::kind::Kind;
use crate::lexicon::{Id, Lexicon, Spelling};

/// Each operation on a range rounds by at most 2⁻⁵³. A finite range takes at most 2,000 operations for each of 1,001
/// words, so its error is below a quarter of this.
const SLACK: f64 = 1.0 + 1e-9;

/// Some terms, taken together.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    /// Theirs and the whole's.
    letters: u64,
    /// Every assignment puts them within this, up to rounding.
    range: (f64, f64),
    value: u128,
}

/// The bounds on the terms that come to one whole.
#[derive(Clone, Copy)]
pub(crate) struct Bounds<'a> {
    lexicon: &'a Lexicon,
    whole: &'a Spelling,
    is_sum: bool,
    most_letters: u32,
    /// The terms come to no less than this, and no more than that.
    range: (f64, f64),
}

impl<'a> Bounds<'a> {
    pub fn new(lexicon: &'a Lexicon, whole: Id) -> Self {
        let (whole, rules) = (lexicon.word(whole), &lexicon.rules);
        let (is_sum, (least, most)) = (lexicon.kind.operator() == Operator::Add, whole.range);
        // A quotient or a root is at least 1, so with its remainder d × q is under 2 × d × q, and r² under 4 × r².
        let has_remainder = matches!(lexicon.kind, Kind::LongDivision | Kind::Root);
        // If the whole may be 0, a factor of 0 can bring any product down to it.
        let most = if is_sum || least > 0.0 { most * SLACK } else { f64::INFINITY };
        let most_letters = if rules.distinct { rules.digits.count_ones() } else { u32::MAX };
        Self { lexicon, whole, is_sum, most_letters, range: (if has_remainder { least / 4.0 } else { least }, most) }
    }

    /// These terms, taken together.
    pub fn side(&self, terms: &[Id]) -> Side {
        let neutral = u8::from(!self.is_sum);
        let none = Side { letters: self.whole.letters, range: (neutral.into(), neutral.into()), value: neutral.into() };
        terms.iter().fold(none, |side, &id| self.with(side, id, 1))
    }

    /// `side` with a word taken `times` more times.
    #[inline]
    pub fn with(&self, side: Side, id: Id, times: usize) -> Side {
        let word = self.lexicon.word(id);
        let (letters, (least, most), value) = (side.letters | word.letters, word.range, u128::from(word.value));
        if self.is_sum {
            let range = (side.range.0 + least * times as f64, side.range.1 + most * times as f64);
            Side { letters, range, value: side.value + value * times as u128 }
        } else {
            let power = if self.lexicon.kind == Kind::Root { 2 * times } else { times };
            let range = (side.range.0 * least.powi(power as i32), side.range.1 * most.powi(power as i32));
            Side { letters, range, value: side.value.saturating_mul(value.saturating_pow(power as u32)) }
        }
    }

    /// Whether `side` has few enough letters and is small enough. If not, no further term can mend it: a term takes no
    /// letter away, adds at least 0, and multiplies by at least 1 unless it makes the whole 0.
    #[inline]
    pub fn has_room(&self, side: Side) -> bool {
        self.has_room_for_letters(side, 0) && self.is_small_enough(side)
    }

    #[inline]
    pub fn has_room_for_letters(&self, side: Side, more: u64) -> bool {
        (side.letters | more | self.lexicon.secret).count_ones() <= self.most_letters
    }

    #[inline]
    pub fn is_small_enough(&self, side: Side) -> bool {
        let is_too_long = side.range.0 > self.range.1;
        let is_too_much = side.value > self.whole.value.into() && (self.is_sum || self.whole.value > 0);
        !(is_too_long || is_too_much)
    }

    /// Whether `side` is too long with one more term that is at least `least`.
    pub fn is_too_long_with(&self, side: Side, least: f64) -> bool {
        (if self.is_sum { side.range.0 + least } else { side.range.0 * least }) > self.range.1
    }

    /// Whether `side` is large enough, by the measure that the words are sorted by.
    #[inline]
    pub fn reaches(&self, side: Side) -> bool {
        if self.lexicon.by_value { side.value >= self.whole.value.into() } else { self.is_long_enough(side) }
    }

    /// Whether `side`, which has room, is worth solving as it is.
    #[inline]
    pub fn is_candidate(&self, side: Side) -> bool {
        side.value == self.whole.value.into() && self.is_long_enough(side) && self.lexicon.secret & !side.letters == 0
    }

    #[inline]
    pub fn is_long_enough(&self, side: Side) -> bool {
        side.range.1 * SLACK >= self.range.0
    }
}
