//! Cuts a line into words, keywords and signs.

mod bars;
pub(super) mod clauses;
mod keywords;
mod kind;
mod phrases;
mod questions;

use alloc::vec::Vec;

use verbal_figure::{Degree, Goal, Operator, Relation};

pub(super) use self::kind::{Joint, Kind, Token};
use crate::builder::Builder;
use crate::chars::{is_place, operator, relation, superscript_digit};
use crate::error::{Fault, ParseErrorKind, Result};
use crate::glyph::{self, Glyph};

pub(super) struct Lexed {
    pub tokens: Vec<Token>,
    /// The places of all the words, with nothing between them.
    pub places: Vec<Glyph>,
}

impl Lexed {
    /// Whether the line compares, or has a keyword that makes a condition of it.
    pub fn states_a_condition(&self) -> bool {
        self.tokens.iter().any(|token| token.states_a_condition() || matches!(token.kind, Kind::Goal(_)))
    }

    /// Gives `builder` the words, in reading order.
    pub fn register(&mut self, builder: &mut Builder) -> Result<()> {
        let mut asked = 0..0;
        for at in 0..self.tokens.len() {
            if self.tokens[at].kind == Kind::Goal(Goal::Find) {
                asked = at..at + clauses::goal_len(&self.tokens[at..]);
            }
            let token = &mut self.tokens[at];
            let glyphs = &self.places[token.places.clone()];
            if token.kind == Kind::Word {
                token.places =
                    if asked.contains(&at) { builder.asked_word(glyphs) } else { builder.word(glyphs) }?.range();
            } else if matches!(token.kind, Kind::Quoted | Kind::Point(_)) {
                token.places = builder.decimal(glyphs)?.range();
            }
        }
        Ok(())
    }

    fn push(&mut self, kind: Kind, typed: &[Glyph], places: &[Glyph]) {
        let start = self.places.len();
        self.places.extend_from_slice(places);
        let joint = (kind == Kind::And).then(|| match typed[0].char {
            ',' => Joint::Comma,
            '&' => Joint::And,
            _ => Joint::Stop,
        });
        self.tokens.push(Token { places: start..self.places.len(), joint, ..Token::sign(kind, glyph::span(typed)) });
    }

    /// Whether the last token is the name of a function that takes a list.
    fn awaits_a_list(&self) -> bool {
        let name = self.tokens.last().and_then(|last| phrases::function(&self.places[last.places.clone()]));
        matches!(name, Some(Kind::Aggregate(_) | Kind::Count))
    }

    /// Reads a word with any commas between its thousands, a number with a decimal point, or a name such as `is_prime`.
    /// Gives the glyphs that it took.
    fn push_word(&mut self, rest: &[Glyph], is_in_a_list: bool) -> usize {
        let places = |from: usize| rest[from..].iter().take_while(|glyph| is_place(glyph.char)).count();
        let is_next = |at: usize, mark: char| rest.get(at).is_some_and(|glyph| glyph.char == mark);
        let mut len = places(0);
        if is_next(len, '_')
            && let name = &rest[..=len + places(len + 1)]
            && let Some(function) = phrases::function(name)
        {
            self.push(function, name, &[]);
            return name.len();
        }
        self.push(Kind::Word, &rest[..len], &rest[..len]);
        let first_group = len;
        let is_number = |run: &[Glyph]| run.iter().all(|glyph| glyph.char.is_ascii_digit() || glyph.char == ',');
        while is_next(len, ',') && places(len + 1) == 3 {
            // `gcd(ONE,TWO)` has two values. `gcd(1,200, A)` is in doubt, and the grammar refuses it.
            if is_in_a_list && !(is_number(&rest[..first_group]) && is_number(&rest[len..len + 4])) {
                break;
            }
            self.places.extend_from_slice(&rest[len + 1..len + 4]);
            len += 4;
        }
        let is_grouped = len > first_group;
        let mut kind = Kind::Word;
        if is_next(len, '.')
            && let decimals @ 1.. = places(len + 1)
            && let fraction = &rest[len + 1..=len + decimals]
            && is_number(&rest[..len])
            && is_number(fraction)
        {
            self.places.extend_from_slice(fraction);
            kind = Kind::Point(decimals as u32);
            len += 1 + decimals;
        }
        if let Some(word) = self.tokens.last_mut() {
            let span = glyph::span(&rest[..len]);
            *word = Token { places: word.places.start..self.places.len(), is_grouped, ..Token::sign(kind, span) };
        }
        len
    }

    /// Reads a superscript exponent as `^`, perhaps `-`, and a number. Gives the glyphs that it took.
    fn push_exponent(&mut self, rest: &[Glyph]) -> Result<usize> {
        let sign = usize::from(rest[0].char == '⁻');
        let lower = |glyph: &Glyph| superscript_digit(glyph.char).map(|digit| Glyph::new(digit, glyph.span()));
        let digits: Vec<Glyph> = rest[sign..].iter().map_while(lower).collect();
        if digits.is_empty() {
            return Err(rest[0].unexpected());
        }
        self.push(Kind::Operator(Operator::Pow), &rest[..1], &[]);
        if sign == 1 {
            self.push(Kind::Operator(Operator::Sub), &rest[..1], &[]);
        }
        self.push(Kind::Word, &digits, &digits);
        self.tokens.iter_mut().rev().take(1).for_each(|token| token.raised = true);
        Ok(sign + digits.len())
    }
}

pub(super) fn lex(line: &[Glyph]) -> Result<Lexed> {
    let mut lexed = Lexed { tokens: Vec::with_capacity(line.len() / 3 + 4), places: Vec::with_capacity(line.len()) };
    let mut at = 0;
    // For each bracket that is open, whether it holds a list.
    let mut lists = Vec::new();
    while let Some(&first) = line.get(at) {
        let rest = &line[at..];
        let run =
            |from: usize, fits: fn(char) -> bool| rest[from..].iter().take_while(|glyph| fits(glyph.char)).count();
        at += match first.char {
            ' ' => 1,
            c if is_place(c) => lexed.push_word(rest, lists.last() == Some(&true)),
            _ if first.is_space() => 1,
            '\'' | '’' if at > 0 && line[at - 1].char == 'n' && rest.get(1).is_some_and(|next| next.char == 't') => {
                return Err(Fault::new(first.span(), "`n't` is not read; write `is not` or `are not`"));
            }
            '\'' | '‘' | '’' => {
                let digits = run(1, |c| c.is_ascii_digit());
                if digits == 0 || !rest.get(digits + 1).is_some_and(|close| matches!(close.char, '\'' | '’')) {
                    return Err(Fault::new(first.span(), "a quote only goes around a decimal number, as in '36'"));
                }
                lexed.push(Kind::Quoted, &rest[..digits + 2], &rest[1..=digits]);
                digits + 2
            }
            c if !c.is_ascii() && (c == '⁻' || superscript_digit(c).is_some()) => lexed.push_exponent(rest)?,
            _ => {
                let (kind, len) = sign(line, at)?;
                match kind {
                    Kind::Open => lists.push(lexed.awaits_a_list()),
                    Kind::Close => _ = lists.pop(),
                    _ => {}
                }
                lexed.push(kind, &rest[..len], &[]);
                len
            }
        };
    }
    keywords::mark(&mut lexed.tokens, &lexed.places);
    Ok(lexed)
}

/// Whether `rest` is a sentence such as `Find A`.
fn starts_a_question(rest: &[Glyph]) -> bool {
    let mut pieces = glyph::pieces(rest);
    let is_asked = pieces.next().is_some_and(|word| ["find", "what"].iter().any(|name| phrases::spells(word, name)));
    is_asked && pieces.next().is_some_and(|next| is_place(next[0].char) || matches!(next[0].char, '(' | '|' | '√'))
}

/// The sign that starts at `line[at]`, and its length.
fn sign(line: &[Glyph], at: usize) -> Result<(Kind, usize)> {
    let first = line[at];
    let next = line.get(at + 1);
    Ok(match (first.char, next.map(|glyph| glyph.char)) {
        ('!', Some('=')) if line.get(at + 2).is_some_and(|glyph| glyph.char == '=') => (Kind::Factorial, 1),
        ('*', Some('*')) => (Kind::Operator(Operator::Pow), 2),
        ('/', Some('/')) => (Kind::Operator(Operator::FloorDiv), 2),
        ('=', Some('=')) => (Kind::Relation(Relation::Equal), 2),
        ('!', Some('=')) => (Kind::Relation(Relation::NotEqual), 2),
        ('<', Some('=')) => (Kind::Relation(Relation::AtMost), 2),
        ('>', Some('=')) => (Kind::Relation(Relation::AtLeast), 2),
        ('&', Some('&')) => (Kind::And, 2),
        ('|', Some('|')) => (Kind::Or, 2),
        ('|', _) => (Kind::Bar, 1),
        ('≡', _) => (Kind::Congruent(true), 1),
        ('≢', _) => (Kind::Congruent(false), 1),
        ('.', Some(' ')) if starts_a_question(&line[at + 1..]) => (Kind::And, 1),
        (';' | ',', _) => (Kind::And, 1),
        ('!', _) => (Kind::Factorial, 1),
        ('√', _) => (Kind::Root(Degree::Square), 1),
        ('∛', _) => (Kind::Root(Degree::Cube), 1),
        ('(', _) => (Kind::Open, 1),
        (')', _) => (Kind::Close, 1),
        (':', _) => {
            let before = at.checked_sub(1).map(|before| line[before].is_space());
            if before != next.map(|glyph| glyph.is_space()) {
                let message = "`:` divides only with a space on both sides or on neither; a label needs a leading `#`";
                return Err(Fault::of(ParseErrorKind::Ambiguous, first.span(), message));
            }
            (Kind::Operator(Operator::Div), 1)
        }
        ('.', _) => {
            let message = "a decimal point goes between printed digits, as in 0.5; write any other fraction with `/`, \
                           or an unknown digit as `?`";
            return Err(Fault::new(first.span(), message));
        }
        (c, _) => (
            operator(c).map(Kind::Operator).or(relation(c).map(Kind::Relation)).ok_or_else(|| first.unexpected())?,
            1,
        ),
    })
}
