//! Worked roots on one line: `AB'CD gives root EF; - G = HCD; - HIJ = K`, or `√ABCD=EF-G=HCD-HIJ=K`.

use alloc::{format, vec::Vec};
use core::ops::Range;

use verbal_figure::{Degree, Form, Operator, Relation};

use crate::builder::Builder;
use crate::chars::{is_group_mark, is_place, operator, relation, root_sign};
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};
use crate::{prefix, worked};

/// A worked root as it was typed. Its words may have spaces, and the radicand marks between its groups.
pub(super) struct Typed<'a> {
    degree: Option<Degree>,
    radicand: &'a [Glyph],
    root: &'a [Glyph],
    rows: Vec<&'a [Glyph]>,
    span: Range<usize>,
}

/// The first worked root in a line, with the conditions before it and after it.
pub(super) fn find(line: &[Glyph]) -> Option<(&[Glyph], Typed<'_>, &[Glyph])> {
    let semicolons = line.iter().enumerate().filter(|(_, glyph)| glyph.char == ';').map(|(at, _)| (at, at + 1));
    [(0, 0)].into_iter().chain(semicolons).find_map(|(end, start)| {
        let (typed, after) = Typed::read(Cursor::at(&line[start..]))?;
        Some((glyph::trim(&line[..end]), typed, after))
    })
}

impl<'a> Typed<'a> {
    fn read(mut cursor: Cursor<'a>) -> Option<(Self, &'a [Glyph])> {
        let start = cursor.0.first()?.span().start;
        let sign = cursor.take(root_sign);
        let radicand = cursor.word()?;
        let degree = if sign.is_some() { cursor.equals().and(sign).map(Some)? } else { cursor.gives_root()?.degree };
        let root = cursor.word()?;
        let mut typed = Self { degree, radicand, root, rows: Vec::new(), span: start..glyph::span(root).end };
        let mut is_marked = sign.is_none() || radicand.iter().any(|glyph| is_group_mark(glyph.char));
        // It ends after the last step that ends a condition.
        let mut whole = cursor.rest().filter(|_| sign.is_none()).map(|rest| (0, rest));
        loop {
            let has_semicolon = cursor.take(|c| (c == ';').then_some(())).is_some();
            let Some(step) = cursor.step() else { break };
            is_marked |= has_semicolon;
            typed.rows.extend(step);
            whole = cursor.rest().map(|rest| (typed.rows.len(), rest)).or(whole);
        }
        let (rows, rest) = whole?;
        typed.rows.truncate(rows);
        typed.span.end = typed.rows.last().map_or(typed.span.end, |last| glyph::span(last).end);
        // `√ABCD = E - F = G` can be no worked root, but is a fine pair of equations.
        let is_chain = !is_marked && rows == 2 && degree.is_some_and(|degree| !typed.has_groups_for(degree));
        (!is_chain).then_some((typed, rest))
    }

    pub fn add(self, builder: &mut Builder) -> Result<()> {
        if self.rows.is_empty() {
            let message = "a worked root needs its steps, as `; - PRODUCT = REST`; without them, write `√A = B`";
            return Err(Fault::new(self.span, message));
        }
        let degree = self.degree()?;
        let words = [self.radicand, self.root].into_iter().chain(self.rows.iter().copied());
        let words = words.map(|word| builder.word(&places(word))).collect::<Result<Vec<_>>>()?;
        worked::add_root(builder, (degree, Form::Line), [words[0], words[1]], &words[2..], self.span, || None)
    }

    /// The degree that is stated, or else the one that the marks or the lengths show.
    fn degree(&self) -> Result<Degree> {
        let groups: Vec<usize> =
            self.radicand.split(|glyph| is_group_mark(glyph.char)).map(|group| places(group).len()).collect();
        let is_cube = match groups[..] {
            [_, .., last] => last == 3,
            _ => !self.has_groups_for(Degree::Square) && self.has_groups_for(Degree::Cube),
        };
        let degree = self.degree.unwrap_or(if is_cube { Degree::Cube } else { Degree::Square });
        let size = degree as usize;
        if groups.len() > 1 && !((1..=size).contains(&groups[0]) && groups[1..].iter().all(|&len| len == size)) {
            let message = format!("the marks do not cut this word into groups of {size} places, from the right");
            return Err(Fault::new(glyph::span(self.radicand), message));
        }
        Ok(degree)
    }

    fn has_groups_for(&self, degree: Degree) -> bool {
        places(self.radicand).len().div_ceil(degree as usize) == places(self.root).len()
    }
}

fn places(word: &[Glyph]) -> Vec<Glyph> {
    word.iter().copied().filter(|glyph| is_place(glyph.char)).collect()
}

/// The words `gives root`, and the degree that is named between them.
struct Phrase {
    degree: Option<Degree>,
}

/// The rest of a line, from its next mark.
struct Cursor<'a>(&'a [Glyph]);

impl<'a> Cursor<'a> {
    fn at(glyphs: &'a [Glyph]) -> Self {
        Self(&glyphs[glyphs.iter().take_while(|glyph| glyph.is_space()).count()..])
    }

    fn take<T>(&mut self, meaning: impl Fn(char) -> Option<T>) -> Option<T> {
        let taken = meaning(self.0.first()?.char)?;
        *self = Self::at(&self.0[1..]);
        Some(taken)
    }

    fn equals(&mut self) -> Option<Relation> {
        self.take(|c| relation(c).filter(|&relation| relation == Relation::Equal))
    }

    /// The next run of places and marks.
    fn piece(&self) -> &'a [Glyph] {
        &self.0[..self.0.iter().take_while(|glyph| is_place(glyph.char) || is_group_mark(glyph.char)).count()]
    }

    /// A word, unspaced or spaced between every place. A lone `x` may be times, so it is in no spaced word.
    fn word(&mut self) -> Option<&'a [Glyph]> {
        let (start, first) = (self.0, self.piece());
        first.first().filter(|glyph| is_place(glyph.char))?;
        let is_single = |piece: &[Glyph]| {
            let mut places = piece.split(|glyph| is_group_mark(glyph.char));
            !piece.is_empty() && places.all(|place| place.len() < 2 && !glyph::spells(place, "x"))
        };
        *self = Self::at(&start[first.len()..]);
        while is_single(first) && is_single(self.piece()) {
            *self = Self::at(&self.0[self.piece().len()..]);
        }
        Some(glyph::trim(&start[..start.len() - self.0.len()]))
    }

    fn keyword(&mut self, keyword: &str) -> bool {
        let is_next = glyph::spells(self.piece(), keyword);
        if is_next {
            *self = Self::at(&self.0[keyword.len()..]);
        }
        is_next
    }

    fn gives_root(&mut self) -> Option<Phrase> {
        self.keyword("gives").then_some(())?;
        let mut names = [("square", Degree::Square), ("cube", Degree::Cube)].into_iter();
        let degree = names.find(|(name, _)| self.keyword(name)).map(|(_, degree)| degree);
        self.keyword("root").then_some(Phrase { degree })
    }

    /// `- PRODUCT = REST`
    fn step(&mut self) -> Option<[&'a [Glyph]; 2]> {
        self.take(|c| operator(c).filter(|&operator| operator == Operator::Sub))?;
        let product = self.word()?;
        self.equals()?;
        Some([product, self.word()?])
    }

    /// The conditions that follow, if one ends here.
    fn rest(&self) -> Option<&'a [Glyph]> {
        match self.0 {
            [] => Some(self.0),
            [Glyph { char: ',', .. }, space, rest @ ..] if space.is_space() => Some(rest),
            rest => prefix::after_joint(rest),
        }
    }
}
