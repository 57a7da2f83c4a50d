//! Cuts a sum or a product into the sections between its rule lines, and finds its operators wherever they stand.

use alloc::{format, vec, vec::Vec};

use verbal_figure::Operator;

use super::row::{Row, Sign, is_operator};
use super::rule::RowOrRule;
use super::times::mark_times;
use super::{gaps, indentation};
use crate::builder::Builder;
use crate::chars::{is_cross, is_line_end, is_place, is_stroke};
use crate::error::{Fault, Result};
use crate::glyph::{self, Glyph};
use crate::line::title_advice;

const TIMES: Sign = Sign::Operator(Operator::Mul);

/// The lines above one rule line, and the operator beside that.
#[derive(Default)]
pub(super) struct Section {
    pub lines: Vec<Vec<Glyph>>,
    pub sign: Option<Glyph>,
}

/// The rows of each section. There are two or more sections, and none is empty.
pub(super) fn sections(source: &str, lines: &[RowOrRule<'_>], builder: &mut Builder) -> Result<Vec<Vec<Row>>> {
    let mut sections = split(lines);
    let has_rule = sections.len() > 1;
    mark_times(source, &mut sections, has_rule, builder);
    close_gaps(&mut sections, has_rule);
    let first = sections.first().ok_or_else(|| no_result(lines))?;
    let star_is_unknown = first.sign.is_some() || first.lines.iter().flatten().any(|glyph| is_operator(glyph.char));
    let read =
        |star_is_unknown| sections.iter().map(|section| section.rows(star_is_unknown)).collect::<Result<Vec<_>>>();
    let rows = read(star_is_unknown);
    if !has_rule {
        let is_signed = |row: &Row| row.before.is_some() || row.after.is_some();
        return match rows {
            Ok(mut rows) if rows[0].iter().any(is_signed) => {
                without_rules(rows.remove(0)).ok_or_else(|| no_result(lines))
            }
            Ok(mut rows) if is_bare_words(&lines.iter().map(|line| line.glyphs).collect::<Vec<_>>()) => {
                refuse_stray_words(source, &rows[0], builder)?;
                added_up(rows.remove(0))
            }
            Err(fault) if star_is_unknown => Err(fault),
            _ => Err(no_result(lines)),
        };
    }
    let has_operator = rows.as_ref().is_ok_and(|rows| rows[0].iter().any(|row| row.before.or(row.after).is_some()));
    let is_plain = star_is_unknown || has_operator && rows.as_ref().is_ok_and(|rows| rows[0][0].before != Some(TIMES));
    let implied = if is_plain { None } else { read(true).ok().and_then(|rows| implied_times(source, rows)) };
    implied.map_or(rows, Ok)
}

/// Whether `lines` are three or more words with no sign and no rule line, as programming judges write a sum.
pub(crate) fn is_bare_words(lines: &[&[Glyph]]) -> bool {
    let is_word = |line: &&[Glyph]| {
        let is_even = glyph::pieces(line).count() == 1 || glyph::pieces(line).all(|piece| piece.len() == 1);
        is_even && glyph::pieces(line).flatten().all(|glyph| is_place(glyph.char) && !is_stroke(glyph.char))
    };
    lines.len() > 2 && lines.iter().all(is_word)
}

/// Nothing but their looks makes bare words one sum, so they must stand together and the first must be like the rest.
fn refuse_stray_words(source: &str, rows: &[Row], builder: &Builder) -> Result<()> {
    let are_parted = |pair: &&[Row]| {
        let between = source.get(glyph::span(&pair[0].places).end..glyph::span(&pair[1].places).start);
        let between = between.unwrap_or_default().replace("\r\n", "\n");
        between.split_inclusive(is_line_end).skip(1).any(|line| line.ends_with(is_line_end) && line.trim().is_empty())
    };
    if let Some(pair) = rows.windows(2).find(are_parted) {
        let message = "an empty line parts this word from those below; drop it, or put `+` before a row of each sum";
        return Err(pair[0].ambiguous(message));
    }
    let cases = |row: &Row| {
        let letters = row.places.iter().map(|place| place.char).filter(|&c| !builder.is_blank(c));
        [char::is_uppercase, char::is_lowercase].map(|is_in_case| letters.clone().any(is_in_case))
    };
    let has_letters = |cases: &[bool; 2]| cases.contains(&true);
    let first = cases(&rows[0]);
    let mut later = rows[1..].iter().map(cases).filter(has_letters);
    if has_letters(&first) && later.next().is_some_and(|second| second != first && later.all(|it| it == second)) {
        let message = "this word is not in the case of those below; a title needs a leading `#`, and a sum one case";
        return Err(rows[0].ambiguous(message));
    }
    Ok(())
}

/// Bare words as a sum, of which the last is the result.
fn added_up(mut rows: Vec<Row>) -> Result<Vec<Vec<Row>>> {
    let is_printed = |row: &Row| row.places.iter().all(|place| place.char.is_ascii_digit());
    let count = glyph::text(&rows[0].places).parse::<usize>();
    if count.is_ok_and(|count| (2..rows.len()).contains(&count)) && rows.len() > 3 && !is_printed(&rows[1]) {
        let message = "this number could count the words below, or be added to them; drop it, or put `+` before a row";
        return Err(rows[0].ambiguous(message));
    }
    let result = rows.split_off(rows.len() - 1);
    rows[1..].iter_mut().for_each(|row| row.before = Some(Sign::Operator(Operator::Add)));
    Ok(vec![rows, result])
}

fn close_gaps(sections: &mut [Section], has_rule: bool) {
    let operands = sections.first().map_or(0, |first| first.lines.len() - usize::from(!has_rule));
    let mut rows: Vec<&mut Vec<Glyph>> = sections.iter_mut().flat_map(|section| &mut section.lines).collect();
    if !has_rule && !rows.iter().flat_map(|row| row.iter()).any(|glyph| is_operator(glyph.char)) {
        return;
    }
    // With two operands and a result left, the first row may be a title, and one below no rule line a remark.
    let spare = match (operands > 2, has_rule) {
        (false, _) => vec![],
        (true, true) => vec![0],
        (true, false) => vec![0, operands],
    };
    gaps::close(&mut rows, &spare);
}

fn split(lines: &[RowOrRule<'_>]) -> Vec<Section> {
    let mut sections = vec![Section::default()];
    let mut lone_sign = None;
    for (at, line) in lines.iter().enumerate() {
        // Unless the first rule line has its operator beside it too, a dash after a later one is only a stroke.
        let dashes_are_signs = sections.len() == 1 || sections[0].sign.is_some();
        let Some(section) = sections.last_mut() else { break };
        match line.row() {
            None if section.lines.is_empty() => {}
            None => {
                section.sign = line.sign().filter(|sign| dashes_are_signs || !is_stroke(sign.char));
                sections.push(Section::default());
            }
            // A dash further down is more likely a rule line that is too short.
            Some(sign @ [only]) if is_operator(only.char) && (at == 1 || only.char != '-') || only.char == '=' => {
                section.lines.extend(lone_sign.replace(sign).map(<[_]>::to_vec));
                if lines.get(at + 1).is_none_or(|next| next.is_rule) {
                    section.lines.extend(lone_sign.take().map(<[_]>::to_vec));
                }
            }
            Some(row) => section.lines.push([lone_sign.take().unwrap_or_default(), row].concat()),
        }
    }
    sections.pop_if(|section| section.lines.is_empty());
    sections
}

impl Section {
    fn rows(&self, star_is_unknown: bool) -> Result<Vec<Row>> {
        let mut rows = self.lines.iter().map(|line| Row::read(line, star_is_unknown)).collect::<Result<Vec<_>>>()?;
        let Some(glyph) = self.sign else { return Ok(rows) };
        let sign = Sign::of(glyph.char, false).or(is_cross(glyph.char).then_some(TIMES));
        let written: Vec<Sign> = rows.iter().flat_map(|row| [row.before, row.after]).flatten().collect();
        // A dash may as well be the last stroke of the rule line.
        let is_spare = sign == Some(Sign::Operator(Operator::Sub)) && (!written.is_empty() || rows.len() == 1);
        if sign.is_none() || !is_spare && written.iter().any(|&other| Some(other) != sign && other != Sign::Equals) {
            return Err(Fault::new(glyph.span(), "this operator does not agree with the rows above its rule line"));
        }
        if let [_, .., last] = &mut rows[..]
            && !is_spare
        {
            last.before = last.before.or(sign);
        }
        Ok(rows)
    }
}

/// Two rows with no operator are multiplied, if what follows has the shape of their long multiplication.
fn implied_times(source: &str, mut sections: Vec<Vec<Row>>) -> Option<Vec<Vec<Row>>> {
    let [factors, partial, total, ..] = &mut sections[..] else { return None };
    let [multiplicand, multiplier] = &mut factors[..] else { return None };
    let (long, short) = (multiplicand.places.len(), multiplier.places.len());
    let is_bare = [&*multiplicand, &*multiplier].iter().all(|row| row.before.or(row.after).is_none());
    let has_a_row_each = partial.len() == multiplier.places.iter().filter(|place| place.char != '0').count();
    let fits = is_bare
        && short > 1
        && (has_a_row_each || partial.len() > 1 && partial.len() < short)
        && partial.iter().all(|row| row.may_be_added() && row.places.len() >= long)
        && total[0].places.len() + 1 >= long + short;
    // A star that ends the first row or starts the second may be the sign itself, so the page must show that it is not.
    let is_star = |place: Option<&Glyph>| place.is_some_and(|place| source[place.span()].starts_with(['*', '＊']));
    let is_shown = || indentation::are_flush(source, &multiplier.places, &multiplicand.places);
    let is_clear =
        (!is_star(multiplicand.places.last()) || is_shown()) && (!is_star(multiplier.places.first()) || has_a_row_each);
    multiplier.before = Some(TIMES);
    (fits && is_clear).then_some(sections)
}

/// Puts in the rule lines that were left out: above a result, and below the factors of a long multiplication.
fn without_rules(rows: Vec<Row>) -> Option<Vec<Vec<Row>>> {
    let last = rows.last().filter(|last| matches!(last.before, None | Some(Sign::Equals)) && last.after.is_none());
    let count = last.map(|_| rows.len()).filter(|&count| count > 2)?;
    let multiplies = |row: &Row| [row.before, row.after].contains(&Some(TIMES));
    let is_long = rows[..2].iter().any(multiplies) && rows[1].after != Some(TIMES) && !rows[2..].iter().any(multiplies);
    let mut sections: Vec<Vec<Row>> = Vec::new();
    let mut after_equals = false;
    for (at, row) in rows.into_iter().enumerate() {
        let starts_section = after_equals || row.before == Some(Sign::Equals) || at + 1 == count || is_long && at == 2;
        after_equals = row.after == Some(Sign::Equals);
        match sections.last_mut() {
            Some(section) if !starts_section => section.push(row),
            _ => sections.push(vec![row]),
        }
    }
    Some(sections)
}

fn no_result(lines: &[RowOrRule<'_>]) -> Fault {
    let advice = title_advice(lines[0].glyphs);
    let message = if lines.iter().any(|line| line.is_rule) {
        format!("a sum in columns needs rows above its rule line and a result below it{advice}")
    } else {
        format!("these lines are not an equation: columns need an operator and a result{advice}")
    };
    Fault::new(glyph::span(lines[0].glyphs), message)
}
