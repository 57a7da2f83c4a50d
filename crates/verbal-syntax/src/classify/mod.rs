//! Says what each line is, as far as the line shows by itself.
//!
//! `SEND + MORE = MONEY` is a line of conditions, `+ MORE` is a row, and `[base = 8]` is rules. No other code decides
//! this: the grouper and the readers go by the [`Class`] that is given here, in a file and in an argument alike.

mod decoration;
mod hashes;
mod row;

use alloc::vec::Vec;

use verbal_figure::limits;

pub(crate) use self::decoration::NOTE_ARROW;
pub(crate) use self::hashes::is_equation_of_hashes;
pub(crate) use self::row::{RowClass, RowKind};
use crate::chars::starts_comment;
use crate::glyph::{self, Glyph};
use crate::{latex, layout, line, notation, prefix};

/// What a line is, and how it may hang together with the lines above and below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Class {
    pub kind: LineKind,
    /// It ends in `;`.
    pub ends_open: bool,
    /// It has the shape of a further step of a worked sum on several lines: `+ ROW …` or `- ROW = REST`.
    pub may_be_step: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Empty,
    /// A comment, or LaTeX that only opens or closes a formula.
    Comment,
    /// A comment that would be a row if `#` were an unknown digit.
    Hashes,
    /// Labels such as `(2)`, or a code fence. It starts something new, and is no part of it.
    Label,
    /// Rules in square brackets.
    Rules,
    Conditions(Role),
    Row(RowClass),
    /// A LaTeX environment that takes several lines of a file.
    Environment,
}

/// How a line of conditions stands to the puzzle above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Independent,
    /// It starts with `;`, `and` or `where`.
    Continuation,
    /// It is a lone `;`, which joins two layouts.
    Joint,
    /// It only compares words with numbers, as `W = 9` does.
    Values,
    /// It is a lone `find`, `maximize` or `minimize`.
    Goal,
    /// The same with rules or further lines of its own, so that it may be a whole puzzle.
    GoalWithRules,
}

impl From<LineKind> for Class {
    fn from(kind: LineKind) -> Self {
        Self { kind, ends_open: false, may_be_step: false }
    }
}

/// A line with its class.
pub(crate) struct ClassedLine {
    pub class: Class,
    glyphs: Vec<Glyph>,
    /// If it is a row, the row without its margin and decoration.
    row: Option<Vec<Glyph>>,
}

impl ClassedLine {
    /// Classifies the `glyphs` of a line, which have no comment.
    pub fn new(glyphs: Vec<Glyph>) -> Self {
        let typed = glyph::trim(&glyphs);
        let line = prefix::after_margin(typed).unwrap_or(typed);
        let mut row = None;
        let kind = kind_unless_row(line).unwrap_or_else(|| match &row.insert(decoration::bare_row(line))[..] {
            [] => LineKind::Comment,
            bare => LineKind::Row(RowClass::of(bare)),
        });
        let ends_open = line.last().is_some_and(|last| last.char == ';');
        Self { class: Class { kind, ends_open, may_be_step: may_be_step(line) }, glyphs, row }
    }

    /// The line as it was typed.
    pub fn typed(&self) -> &[Glyph] {
        glyph::trim(&self.glyphs)
    }

    pub fn has_margin(&self) -> bool {
        prefix::after_margin(self.typed()).is_some()
    }

    pub fn without_margin(&self) -> &[Glyph] {
        prefix::after_margin(self.typed()).unwrap_or(self.typed())
    }

    /// The line without its margin, and without the decoration that a row may have.
    pub fn bare(&self) -> &[Glyph] {
        self.row.as_deref().unwrap_or_else(|| self.without_margin())
    }
}

/// The class of one line of a file, which may still have LaTeX and a comment.
pub(crate) fn line_of_a_file(text: &str) -> Class {
    const CONDITIONS: LineKind = LineKind::Conditions(Role::Independent);
    if text.len() > limits::TEXT_BYTES || is_plain_equation(text.as_bytes()) {
        return CONDITIONS.into();
    }
    if latex::depth_change(text) > 0 {
        return LineKind::Environment.into();
    }
    let plain = notation::without_dutch_brackets(text).or_else(|| latex::to_plain(text).ok().flatten());
    let marks = glyph::marks(plain.as_ref().map_or(text, |plain| plain.text()));
    let (code, comment) = marks.split_at(marks.iter().take_while(|mark| !starts_comment(mark.char)).count());
    let whole = glyph::trim(&marks);
    let mut class = ClassedLine::new(code.to_vec()).class;
    let is_all_comment = glyph::trim(code).is_empty() && (!comment.is_empty() || plain.is_some());
    // The reader may yet take `#` for an unknown digit, so a line that needs it must not be lost or cut off.
    class.kind = match class.kind {
        _ if glyph::trim(code).iter().any(|glyph| glyph.char == '\n') => CONDITIONS,
        LineKind::Empty if is_equation_of_hashes(whole) => CONDITIONS,
        LineKind::Empty if is_all_comment && hashes::is_row(whole) => LineKind::Hashes,
        LineKind::Empty if is_all_comment => LineKind::Comment,
        LineKind::Row(_) if line::is_brackets(whole) => LineKind::Rules,
        LineKind::Row(_) if hashes::cuts_an_equation_short(code, comment, whole) => CONDITIONS,
        LineKind::Row(row) => LineKind::Row(RowClass { may_have_hashes: hashes::may_end_row(code, comment), ..row }),
        kind => kind,
    };
    class
}

fn kind_unless_row(line: &[Glyph]) -> Option<LineKind> {
    Some(match prefix::after_joint(line) {
        _ if line.is_empty() => LineKind::Empty,
        _ if prefix::is_labels(line) || decoration::is_fence(line) => LineKind::Label,
        _ if line::is_brackets(line) => LineKind::Rules,
        Some([]) => LineKind::Conditions(Role::Joint),
        Some(_) => LineKind::Conditions(Role::Continuation),
        None if layout::has_fraction_bar(line) || !line::is_condition(decoration::without_note(line)) => return None,
        None => LineKind::Conditions(role(line)),
    })
}

fn role(line: &[Glyph]) -> Role {
    match line::unwrap(line) {
        (conditions, None) if line::is_lone_goal(conditions) => Role::Goal,
        (conditions, Some(_)) if line::is_lone_goal(conditions) => Role::GoalWithRules,
        (conditions, _) if line::only_gives_values(conditions) => Role::Values,
        _ => Role::Independent,
    }
}

fn may_be_step(line: &[Glyph]) -> bool {
    let mut signs = line.iter().map(|glyph| glyph.char).filter(|&c| !c.is_alphanumeric() && !" ?;.".contains(c));
    match line.first().map(|first| first.char) {
        Some('+') => true,
        Some('-') => signs.by_ref().take(2).eq(['-', '=']) && signs.next().is_none_or(|next| next == '['),
        _ => false,
    }
}

/// The commonest line, which needs none of the other tests: it has a `=`, starts with a word that joins nothing, and
/// ends with a letter.
fn is_plain_equation(line: &[u8]) -> bool {
    let starts_with = |word: &[u8]| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let is_plain = |byte: u8| matches!(byte, b' ' | b'*' | b'+' | b'/'..=b'9' | b'=' | b'A'..=b'Z' | b'a'..=b'z');
    // With no early way out, this test of the bytes runs on vectors.
    line.iter().fold(true, |all, &byte| all & is_plain(byte))
        && line.first().is_some_and(u8::is_ascii_alphabetic)
        && line.last().is_some_and(u8::is_ascii_alphabetic)
        && line.iter().rev().any(|&byte| byte == b'=')
        && !starts_with(b"and")
        && !starts_with(b"where")
}
