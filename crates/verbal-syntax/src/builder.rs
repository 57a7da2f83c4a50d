//! Gathers words and conditions into a statement, and applies the rules to its variables.

use alloc::collections::BTreeMap;
use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use crate::chars::{fold_case, is_unknown};
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};
use crate::{Condition, Op, Place, Relation, Rules, Statement, Zeros, limits};

/// Marks an unknown digit's number until the letters, which come first, have all been seen.
const UNKNOWN: u16 = 1 << 15;

/// A word, as a range of the statement's places.
pub(crate) type Places = Range<usize>;

pub(crate) struct Builder {
    statement: Statement,
    unknown_domains: Vec<u64>,
    /// One more than each letter's number, by folded letter; 0 for none.
    ascii_letters: [u16; 128],
    other_letters: BTreeMap<char, u16>,
    /// Digits printed in words that have a variable.
    printed_beside_variables: u64,
    first_surplus_letter: Option<Glyph>,
}

impl Builder {
    pub fn new(rules: Rules, size_hint: usize) -> Self {
        let statement = Statement {
            text: String::new(),
            rules,
            letters: Vec::with_capacity(16),
            domains: Vec::with_capacity(16),
            places: Vec::with_capacity(size_hint),
            ops: Vec::with_capacity(size_hint / 2),
            conditions: Vec::with_capacity(1),
        };
        Self {
            statement,
            unknown_domains: Vec::new(),
            ascii_letters: [0; 128],
            other_letters: BTreeMap::new(),
            printed_beside_variables: 0,
            first_surplus_letter: None,
        }
    }

    /// Registers a word, which is not empty and has only places. Words must come in reading order.
    pub fn word(&mut self, glyphs: &[Glyph]) -> Result<Places> {
        let Rules { base, zeros, .. } = self.statement.rules;
        check_size(glyphs, base)?;
        let start = self.statement.places.len();
        let (mut printed, mut has_variable) = (0, false);
        for &glyph in glyphs {
            let place = if glyph.char.is_ascii_digit() {
                let digit = glyph.char as u8 - b'0';
                if digit >= base {
                    let mend = "quote a number, as in '36', to have it read in base 10";
                    return Err(Fault::new(glyph.span(), format!("{digit} is not a digit in base {base}; {mend}")));
                }
                printed |= 1 << digit;
                Place::Digit(digit)
            } else {
                has_variable = true;
                Place::Variable(self.variable(glyph)?)
            };
            self.statement.places.push(place);
        }
        if has_variable {
            self.printed_beside_variables |= printed;
        }
        if zeros == Zeros::None || zeros == Zeros::Single && glyphs.len() > 1 {
            self.forbid_zero(start);
        }
        Ok(start..self.statement.places.len())
    }

    /// Registers a quoted number, which has only printed digits.
    pub fn decimal(&mut self, glyphs: &[Glyph]) -> Result<Places> {
        check_size(glyphs, 10)?;
        Ok(self.constant(glyphs.iter().map(|glyph| glyph.char as u8 - b'0')))
    }

    /// A word of these digits that the text does not show.
    pub fn constant(&mut self, digits: impl IntoIterator<Item = u8>) -> Places {
        let start = self.statement.places.len();
        self.statement.places.extend(digits.into_iter().map(Place::Digit));
        start..self.statement.places.len()
    }

    /// A word made of the places of two others.
    pub fn concatenate(&mut self, high: Places, low: Places) -> Places {
        let start = self.statement.places.len();
        self.statement.places.extend_from_within(high);
        self.statement.places.extend_from_within(low);
        start..self.statement.places.len()
    }

    pub fn rules(&self) -> Rules {
        self.statement.rules
    }

    pub fn place(&self, at: usize) -> Place {
        self.statement.places[at]
    }

    /// How a place is printed.
    pub fn shown(&self, at: usize) -> char {
        match self.place(at) {
            Place::Digit(digit) => char::from(b'0' + digit),
            Place::Variable(number) => self.statement.letters.get(usize::from(number)).copied().unwrap_or('?'),
        }
    }

    /// Shows a letter in another case than the one first seen.
    pub fn respell(&mut self, seen: char, shown: char) {
        self.statement.letters.iter_mut().filter(|letter| **letter == seen).for_each(|letter| *letter = shown);
    }

    pub fn forbid_zero(&mut self, place: usize) {
        self.restrict(place, !1);
    }

    /// Narrows the variable at `place`, if there is one, to the digits of `mask`.
    pub fn restrict(&mut self, place: usize, mask: u64) {
        match self.place(place) {
            Place::Digit(_) => {}
            Place::Variable(number @ UNKNOWN..) => self.unknown_domains[usize::from(number - UNKNOWN)] &= mask,
            Place::Variable(number) => self.statement.domains[usize::from(number)] &= mask,
        }
    }

    pub fn push(&mut self, op: Op) {
        self.statement.ops.push(op);
    }

    /// Where the next op will go.
    pub fn position(&self) -> usize {
        self.statement.ops.len()
    }

    pub fn require(&mut self, left: Range<usize>, relation: Relation, right: Range<usize>) {
        self.statement.conditions.push(Condition { left, relation, right });
    }

    /// Requires a comparison between an expression and a word.
    pub fn require_word(&mut self, left: impl IntoIterator<Item = Op>, relation: Relation, right: Places) {
        let start = self.position();
        self.statement.ops.extend(left);
        let middle = self.position();
        self.push(Op::Word(right));
        self.require(start..middle, relation, middle..middle + 1);
    }

    pub fn finish(self, mut text: String) -> Result<Statement> {
        let Self { mut statement, unknown_domains, .. } = self;
        let (rules, letters) = (statement.rules, statement.letters.len());
        if let Some(glyph) = self.first_surplus_letter {
            return Err(too_many_letters(glyph, letters, rules));
        }
        if !unknown_domains.is_empty() {
            for place in &mut statement.places {
                if let Place::Variable(number @ UNKNOWN..) = place {
                    *number = *number - UNKNOWN + letters as u16;
                }
            }
            // A lone final `?` would not read back.
            if unknown_domains.len() == 1 && text.trim_end_matches(['-', ' ', '\n']).ends_with('?') {
                text = text.replace('?', "□");
            }
            statement.domains.extend(unknown_domains);
        }
        if rules.exclusive {
            statement.domains.iter_mut().for_each(|domain| *domain &= !self.printed_beside_variables);
        }
        Ok(Statement { text, ..statement })
    }

    #[inline]
    fn variable(&mut self, glyph: Glyph) -> Result<u16> {
        let folded = if self.statement.rules.case_sensitive { glyph.char } else { fold_case(glyph.char) };
        let known = self.ascii_letters.get(folded as usize).or_else(|| self.other_letters.get(&folded));
        match known {
            Some(&number @ 1..) => Ok(number - 1),
            _ => self.new_variable(glyph, folded),
        }
    }

    fn new_variable(&mut self, glyph: Glyph, folded: char) -> Result<u16> {
        let Statement { rules, letters, domains, .. } = &mut self.statement;
        if letters.len() + self.unknown_domains.len() == limits::VARIABLES {
            let message = format!("the puzzle is past the limit of {} letters and unknown digits", limits::VARIABLES);
            return Err(Fault::new(glyph.span(), message));
        }
        if is_unknown(glyph.char) {
            self.unknown_domains.push(rules.digits);
            return Ok(UNKNOWN + self.unknown_domains.len() as u16 - 1);
        }
        if rules.distinct && letters.len() == rules.digits.count_ones() as usize {
            self.first_surplus_letter = Some(glyph);
        }
        letters.push(glyph.char);
        domains.push(rules.digits);
        let slot = self.ascii_letters.get_mut(folded as usize);
        *slot.unwrap_or_else(|| self.other_letters.entry(folded).or_default()) = letters.len() as u16;
        Ok(letters.len() as u16 - 1)
    }
}

#[inline]
fn check_size(word: &[Glyph], base: u8) -> Result<()> {
    // Whole bits a place, rounded down: the planner checks the exact size.
    if word.len() * base.ilog2() as usize <= limits::VALUE_BITS as usize {
        return Ok(());
    }
    Err(Fault::new(
        glyph::span(word),
        format!("this word is past the limit of {} bits for a value", limits::VALUE_BITS),
    ))
}

fn too_many_letters(first_surplus: Glyph, letters: usize, rules: Rules) -> Fault {
    let digits = rules.digits.count_ones();
    let source =
        if digits == rules.base.into() { format!("base {digits} has") } else { "the rule `digits` allows".into() };
    let mend = "allow more digits, or set `distinct = false`";
    Fault::new(first_surplus.span(), format!("there are {letters} letters, but {source} only {digits} digits; {mend}"))
}
