//! What may stand at the start of a line without being part of it: a margin, a label, or a sign that it goes on.

use crate::chars::is_place;
use crate::glyph::{self, Glyph};

/// The longest label, in characters.
const LABEL: usize = 12;

/// What follows the `%` or `//` that a line starts with, as it does in a program's comments.
pub(crate) fn after_margin(line: &[Glyph]) -> Option<&[Glyph]> {
    match line {
        [Glyph { char: '/', .. }, Glyph { char: '/', .. }, rest @ ..] | [Glyph { char: '%', .. }, rest @ ..] => {
            Some(glyph::trim(rest))
        }
        _ => None,
    }
}

/// What follows the `;`, `and` or `where` with which a line continues the puzzle above it.
pub(crate) fn after_joint(line: &[Glyph]) -> Option<&[Glyph]> {
    if let [Glyph { char: ';', .. }, rest @ ..] = line {
        return Some(glyph::trim(rest));
    }
    let (word, rest) = first_word(line);
    ((glyph::spells(word, "and") || glyph::spells(word, "where")) && starts_afresh(rest)).then_some(rest)
}

/// What follows a label such as `1)`, `12.`, `(II)` or `C-3.`, where that is the start of something.
pub(crate) fn after_label(line: &[Glyph]) -> Option<&[Glyph]> {
    let (label, rest) = label(line)?;
    let is_spaced = rest.first().is_some_and(|glyph| glyph.is_space());
    let fits = match label {
        Label::Number => is_spaced,
        Label::Dotted => is_spaced && starts_afresh(rest),
        Label::ClosedNumber => is_spaced || starts_afresh(rest),
        // `(2)(AB)` is a product that lacks its sign.
        Label::Other => starts_afresh(rest) && rest[0].char != '(',
    };
    fits.then(|| glyph::trim(rest))
}

/// Whether a line has nothing but labels that cannot be a row.
pub(crate) fn is_labels(mut line: &[Glyph]) -> bool {
    while let Some((Label::ClosedNumber | Label::Other, rest)) = label(line) {
        line = glyph::trim(rest);
        if line.is_empty() {
            return true;
        }
    }
    false
}

/// Whether a line is like `12.`, which is either a label or a row that ends in an unknown digit.
pub(crate) fn is_number_and_dot(line: &[Glyph]) -> bool {
    matches!(label(line), Some((Label::Number, [])))
}

enum Label {
    /// `12.`
    Number,
    /// `12)`
    ClosedNumber,
    /// `a.` or `II.`
    Dotted,
    /// `(3)`, `(II)`, `a)`, `C-Sp-1.` or `【例1】`
    Other,
}

fn label(line: &[Glyph]) -> Option<(Label, &[Glyph])> {
    if line.first()?.char == '【' {
        // Around a row or a whole puzzle, these brackets are no label.
        let end = line.iter().take(LABEL).position(|glyph| glyph.char == '】')?;
        let is_name = line[1..end].iter().all(|glyph| is_place(glyph.char) || glyph.is_space());
        let is_numbered = line[1..end].iter().any(|glyph| glyph.char.is_ascii_digit()) && end + 1 < line.len();
        return (is_name && is_numbered).then(|| (Label::Other, &line[end + 1..]));
    }
    let start = usize::from(line.first()?.char == '(');
    let end = line.iter().take(LABEL).position(|glyph| matches!(glyph.char, ')' | '.'))?;
    let all = |name: &[Glyph], fits: fn(&char) -> bool| !name.is_empty() && name.iter().all(|glyph| fits(&glyph.char));
    let name = &line[start..end];
    let is_number = all(name, char::is_ascii_digit);
    let is_ordinal = all(name, |c| "IVX".contains(*c))
        || all(name, |c| "ivx".contains(*c))
        || name.len() == 1 && all(name, char::is_ascii_alphabetic);
    let is_code = || {
        let mut pieces = name.rsplit(|glyph| glyph.char == '-');
        pieces.next().is_some_and(|number| all(number, char::is_ascii_digit) && !is_number)
            && pieces.all(|piece| all(piece, char::is_ascii_alphabetic))
    };
    let label = match (start, line[end].char) {
        (0, '.') if is_number => Label::Number,
        (0, ')') if is_number => Label::ClosedNumber,
        (0, '.') if is_ordinal => Label::Dotted,
        // `A-3.5` has a decimal point.
        (0, '.') if is_code() && line.get(end + 1).is_none_or(|next| next.is_space()) => Label::Other,
        (_, ')') if is_number || is_ordinal => Label::Other,
        _ => return None,
    };
    Some((label, &line[end + 1..]))
}

/// Whether `rest` starts a new condition or row, and could not go on from an operand before it.
fn starts_afresh(rest: &[Glyph]) -> bool {
    let opens =
        |rest: &[Glyph]| rest.first().is_some_and(|first| is_place(first.char) || "('‘\"“√∛".contains(first.char));
    let rest = glyph::trim(rest);
    let (word, after) = first_word(rest);
    let joins = ["x", "х", "Х", "is", "are", "mod", "gives"].iter().any(|joint| glyph::spells(word, joint));
    opens(rest) && !(joins && opens(after))
}

fn first_word(line: &[Glyph]) -> (&[Glyph], &[Glyph]) {
    let (word, rest) = line.split_at(line.iter().take_while(|glyph| is_place(glyph.char)).count());
    (word, glyph::trim(rest))
}
