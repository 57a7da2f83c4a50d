//! What the grouper needs to know about one row of a layout.

use verbal_figure::Operator;

use crate::chars::{is_cross, is_division_bracket, is_place, is_sign, is_stroke, operator, root_sign};
use crate::glyph::Glyph;
use crate::{layout, prefix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowClass {
    pub kind: RowKind,
    /// The length of its word.
    pub places: usize,
    /// It ends in `+`, as a rule line may.
    pub ends_in_plus: bool,
    /// Its word starts or ends with a printed 0, and so may be padded.
    pub may_be_padded: bool,
    /// A comment follows that would be more of it if `#` were an unknown digit.
    pub may_have_hashes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowKind {
    Word,
    /// `12.`, which may be a label.
    Numbered,
    /// It starts with `+` or `-`.
    Added,
    /// It ends with one of them.
    Adding,
    /// It starts with any other operator.
    Signed,
    /// It starts with `=`.
    Result,
    /// It has the bracket of a division or a root.
    Bracketed,
    /// Three operators, as in a grid.
    Operators,
    /// Three operators that may as well be places, such as `* * *`.
    OperatorsOrPlaces,
    Rule,
}

impl RowClass {
    pub(super) fn of(row: &[Glyph]) -> Self {
        let word = match row {
            [x, next, ..] if is_cross(x.char) && (next.is_space() || x.char.is_lowercase() && !is_cross(next.char)) => {
                &row[1..]
            }
            _ => row,
        };
        let places = || word.iter().map(|glyph| glyph.char).filter(|&c| may_be_place(c));
        let is_star_a_sign = matches!(word, [Glyph { char: '*', .. }, ..]) && places().skip(1).all(|c| c != '*');
        Self {
            kind: kind(row),
            places: places().count() - usize::from(is_star_a_sign),
            may_be_padded: places().next() == Some('0') || places().next_back() == Some('0'),
            ends_in_plus: row.last().is_some_and(|last| last.char == '+'),
            may_have_hashes: false,
        }
    }
}

fn kind(row: &[Glyph]) -> RowKind {
    let adds = |glyph: &Glyph| operator(glyph.char).is_some_and(Operator::is_additive);
    match row {
        _ if layout::is_operator_row(row) => {
            let are_places = row.iter().all(|glyph| glyph.is_space() || may_be_place(glyph.char));
            if are_places { RowKind::OperatorsOrPlaces } else { RowKind::Operators }
        }
        _ if layout::is_rule(row) || layout::is_dotted(row) => RowKind::Rule,
        _ if prefix::is_number_and_dot(row) => RowKind::Numbered,
        [first, ..] if adds(first) => RowKind::Added,
        [.., last] if adds(last) => RowKind::Adding,
        // In `×) AB` the bracket only sets the sign off.
        [sign, bracket, ..] if bracket.char == ')' && sign.char != '*' && operator(sign.char).is_some() => {
            RowKind::Signed
        }
        _ if row.iter().any(|glyph| is_division_bracket(glyph.char) || root_sign(glyph.char).is_some()) => {
            RowKind::Bracketed
        }
        [x, space, ..] if is_cross(x.char) && space.is_space() && x.char.is_lowercase() => RowKind::Signed,
        [first, ..] if first.char == '=' => RowKind::Result,
        [first, ..] if first.char != '*' && operator(first.char).is_some() => RowKind::Signed,
        _ => RowKind::Word,
    }
}

/// Whether `c` is a place, or could be one under the rule `blank`, which a file's lines are grouped without.
fn may_be_place(c: char) -> bool {
    is_place(c) || "*.@&~".contains(c) || !(c.is_ascii() || c.is_whitespace() || is_sign(c) || is_stroke(c))
}
