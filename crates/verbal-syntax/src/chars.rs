//! What each character is.

use verbal_figure::{Degree, Operator, Relation};

use crate::unicode::{INVISIBLES, LETTERS};

fn is_in(runs: &[(u32, u32)], c: char) -> bool {
    let code = u32::from(c);
    runs.get(runs.partition_point(|&(_, last)| last < code)).is_some_and(|&(first, _)| first <= code)
}

pub(crate) fn is_invisible(c: char) -> bool {
    !c.is_ascii() && is_in(INVISIBLES, c)
}

/// Whether `c` is a picture or a shape. This goes by Unicode's blocks, which never change as its properties do.
pub(crate) fn is_pictograph(c: char) -> bool {
    let is_in_a_block =
        matches!(u32::from(c), 0x25A0..=0x27BF | 0x2B00..=0x2BFF | 0x1_F000..=0x1_FAFF | 0x1_FC00..=0x1_FFFD);
    // Crosses that pass for signs, quotes, brackets, and digits in circles.
    let looks_like_text = matches!(c, '✗'..='✜' | '❛'..='❠' | '❨'..='➓' | '🄀'..='🄌');
    let is_stray_emoji = matches!(c, '↔'..='↙' | '⏩'..='⏳' | '⏸'..='⏺') || "©®‼⁉™↩↪⌚⌛⌨⎈⏏Ⓜ⤴⤵〰〽㊗㊙ℹ".contains(c);
    is_in_a_block && !looks_like_text || is_stray_emoji
}

/// Whether `c` can be part of a rule line.
pub(crate) fn is_stroke(c: char) -> bool {
    matches!(
        c,
        '-' | '='
            | '_'
            | '─'
            | '—'
            | 'ー'
            | '–'
            | '−'
            | '―'
            | '━'
            | '═'
            | '‾'
            | '¯'
            | '…'
            | '⋯'
            | '┄'
            | '┈'
            | '╌'
    )
}

/// Whether `c` can stand between a divisor and its dividend.
pub(crate) fn is_division_bracket(c: char) -> bool {
    matches!(c, ')' | '⟌' | '|' | '│' | '┃')
}

pub(crate) fn root_sign(c: char) -> Option<Degree> {
    match c {
        '√' => Some(Degree::Square),
        '∛' => Some(Degree::Cube),
        _ => None,
    }
}

/// Whether `c` can stand between the groups of digits under a root sign.
pub(crate) fn is_group_mark(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | '′')
}

/// Whether `c` is a Latin or Cyrillic letter that people write for times.
pub(crate) fn is_cross(c: char) -> bool {
    matches!(c, 'x' | 'X' | 'х' | 'Х')
}

/// Skin tones, flags, keycaps and tags, which only occur in an emoji of several code points.
pub(crate) fn is_emoji_part(c: char) -> bool {
    matches!(c, '\u{1F3FB}'..='\u{1F3FF}' | '\u{1F1E6}'..='\u{1F1FF}' | '\u{20E3}' | '\u{E0020}'..='\u{E007F}')
}

/// Whether the rest of a line is a remark, from `c` on.
pub(crate) fn starts_comment(c: char) -> bool {
    matches!(c, '#' | '←')
}

/// Whether `c` is an operator, a comparison or another mark that arithmetic has a use for.
pub(crate) fn is_sign(c: char) -> bool {
    let is_raised = superscript_digit(c).is_some() || is_superscript_letter(c);
    let is_bracket = is_division_bracket(c) || root_sign(c).is_some();
    operator(c).is_some() || relation(c).is_some() || is_raised || is_bracket || is_group_mark(c) || is_invisible(c)
}

pub(crate) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(crate) fn is_superscript_letter(c: char) -> bool {
    matches!(c, 'ª' | 'º' | 'ⁱ' | 'ⁿ' | 'ʰ'..='ʸ' | 'ˠ'..='ˤ' | 'ᴬ'..='ᵡ' | 'ᵸ' | 'ᶛ'..='ᶿ' | 'ⱽ')
        || matches!(u32::from(c), 0xA69C | 0xA69D | 0xA770 | 0xA7F2..=0xA7F4 | 0xA7F8 | 0xA7F9 | 0xAB5C..=0xAB5F | 0xAB69)
        || matches!(u32::from(c), 0x1_0781..=0x1_07BA | 0x1_E030..=0x1_E050)
}

pub(crate) fn superscript_digit(c: char) -> Option<char> {
    "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..='9').find(|(raised, _)| *raised == c).map(|(_, digit)| digit)
}

#[inline]
pub(crate) fn is_unknown(c: char) -> bool {
    matches!(c, '?' | '□' | '◻' | '⬜' | '❓')
}

#[inline]
pub(crate) fn is_letter(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphabetic();
    }
    let has_other_meaning = is_unknown(c) || operator(c).is_some() || relation(c).is_some();
    (is_in(LETTERS, c) || is_pictograph(c)) && !has_other_meaning && !is_superscript_letter(c) && !is_emoji_part(c)
}

/// Whether `c` can be a place of a word.
#[inline]
pub(crate) fn is_place(c: char) -> bool {
    is_letter(c) || c.is_ascii_digit() || is_unknown(c)
}

/// The operator that `c` is on its own, wherever it stands.
#[inline]
pub(crate) fn operator(c: char) -> Option<Operator> {
    Some(match c {
        '+' | '➕' => Operator::Add,
        '-' | '−' | '–' | '➖' | '‐' | '‑' | '‒' | '—' => Operator::Sub,
        '*' | '×' | '·' | '✖' | '⋅' | '∙' | '∗' | '✕' | '⨯' => Operator::Mul,
        '/' | '÷' | '➗' | '∕' => Operator::Div,
        '%' => Operator::Rem,
        '^' => Operator::Pow,
        _ => return None,
    })
}

/// The comparison that `c` is on its own.
#[inline]
pub(crate) fn relation(c: char) -> Option<Relation> {
    Some(match c {
        '=' | '🟰' => Relation::Equal,
        '≠' => Relation::NotEqual,
        '<' => Relation::Less,
        '≤' | '⩽' | '≦' => Relation::AtMost,
        '>' => Relation::Greater,
        '≥' | '⩾' | '≧' => Relation::AtLeast,
        _ => return None,
    })
}

/// The one character that stands for all those with the same lower-case form as `c`.
#[inline]
pub fn fold_case(c: char) -> char {
    if c.is_ascii() { c.to_ascii_lowercase() } else { only(c.to_lowercase()).unwrap_or(c) }
}

/// `letter`, then the other characters with the same lower-case form. Spare places repeat `letter`.
#[inline]
pub fn spellings(letter: char) -> [char; 3] {
    let small = fold_case(letter);
    // The capitals that their small letter does not lead back to: signs, title-case digraphs and Greek with iota.
    let stray = match small {
        'k' => '\u{212A}',
        'a'..='z' => return [letter, small, small.to_ascii_uppercase()],
        'å' => '\u{212B}',
        'ω' => '\u{2126}',
        'ß' => 'ẞ',
        'θ' => 'ϴ',
        'ǆ' | 'ǉ' | 'ǌ' | 'ǳ' => char::from_u32(u32::from(small) - 1).unwrap_or(small),
        'ᾀ'..='ᾧ' => char::from_u32(u32::from(small) + 8).unwrap_or(small),
        'ᾳ' | 'ῃ' | 'ῳ' => char::from_u32(u32::from(small) + 9).unwrap_or(small),
        _ => small,
    };
    let capital = only(small.to_uppercase()).filter(|&capital| fold_case(capital) == small).unwrap_or(small);
    let mut all = [small, capital, stray];
    let seen = all.iter().position(|&c| c == letter).unwrap_or(0);
    all.swap(0, seen);
    all
}

fn only(mut chars: impl ExactSizeIterator<Item = char>) -> Option<char> {
    if chars.len() == 1 { chars.next() } else { None }
}

#[cfg(test)]
mod tests {
    use regex_syntax::hir::{Class, HirKind};

    use super::*;

    #[test]
    fn every_emoji_and_shape_is_a_pictograph() {
        let emoji = regex_syntax::parse(r"[\p{Extended_Pictographic}\x{25A0}-\x{25FF}\x{1F780}-\x{1F7FF}]").unwrap();
        let HirKind::Class(Class::Unicode(emoji)) = emoji.kind() else { panic!("it is a class") };
        assert_eq!(emoji.iter().flat_map(|range| range.start()..=range.end()).find(|&c| !is_pictograph(c)), None);
        assert!("★♞♡☆⬟".chars().all(is_letter));
    }

    #[test]
    fn spellings_are_exactly_the_characters_with_one_lower_case_form() {
        for c in ('\0'..='\u{1FFFF}').filter(|c| c.is_alphabetic()) {
            assert_eq!(spellings(c)[0], c);
            assert!(spellings(fold_case(c)).contains(&c), "{c:?}");
            assert!(spellings(c).iter().all(|other| other.to_lowercase().eq(c.to_lowercase())), "{c:?}");
        }
    }
}
