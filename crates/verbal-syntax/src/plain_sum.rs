//! The short way for the commonest text: ASCII words that are added, `=`, and a word.
//!
//! It gives just what the whole reader would, and leaves to that reader all text that could be refused or doubted.

use alloc::{vec, vec::Vec};

use verbal_figure::{
    Calculation, Expressions, Figure, Form, Operator, Part, Place, Rules, Settings, Spans, Word, Zeros,
};

/// No limit is near in a text this short.
const MAX_BYTES: usize = 4096;
/// The number of a letter that has not been seen.
const NEW: u8 = u8::MAX;

/// The figure of a text that is a plain sum and leaves no doubt, and whether the figure prints as that text.
pub(crate) fn read(text: &str, outer: &Settings) -> Option<(Figure, bool)> {
    let is_plain = |byte: u8| matches!(byte, b'A'..=b'Z' | b'a'..=b'z' | b' ' | b'+' | b'=');
    if text.len() > MAX_BYTES || !text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return None;
    }
    let rules = outer.resolve().ok().filter(|rules| rules.classes.iter().next().is_none())?;
    let (bytes, spans) = (text.as_bytes(), letter_spans(text));
    let (mut words, mut is_tidy) = words(bytes, &spans)?;

    let (mut numbers, mut letters) = ([NEW; 128], Vec::with_capacity(16));
    let case_mask = if rules.case_sensitive { 0x7f } else { 0x5f };
    let place = |span: &core::ops::Range<u32>| {
        let letter = bytes[span.start as usize];
        let number = &mut numbers[usize::from(letter & case_mask) % 128];
        if *number == NEW {
            *number = letters.len() as u8;
            letters.push(char::from(letter));
        }
        is_tidy &= letters[usize::from(*number)] == char::from(letter);
        Place::Variable((*number).into())
    };
    let mut expressions = Expressions::default();
    expressions.places = spans.iter().map(place).collect();
    // A small `x` among capitals may be the times sign.
    let hides_times = !letters.iter().any(|&letter| letter != 'x' && letter.is_ascii_lowercase()) && text.contains('x');
    if hides_times || rules.distinct && letters.len() > rules.digits.count_ones() as usize {
        return None;
    }

    let domains = domains(&expressions, &words, letters.len(), &rules);
    let ((_, result), (_, first)) = (words.pop()?, words.remove(0));
    let parts = vec![Part::Calculation(Calculation { first, later: words, result, form: Form::Line })];
    Some((Figure { rules, letters, unknowns: Vec::new(), domains, expressions, spans: Spans(spans), parts }, is_tidy))
}

/// The byte of each letter. Words end unpredictably, so this and the next loop do not branch on it.
fn letter_spans(text: &str) -> Vec<core::ops::Range<u32>> {
    let (mut spans, mut len) = (vec![0..0; text.len()], 0);
    for (at, byte) in (0..).zip(text.bytes()) {
        spans[len] = at..at + 1;
        len += usize::from(byte >= b'A');
    }
    spans.truncate(len);
    spans
}

/// The words, if there are three or more, with one `+` between each two but for an `=` before the last.
/// With them is whether each sign has one space on each side, and there are no others.
fn words(bytes: &[u8], spans: &[core::ops::Range<u32>]) -> Option<(Vec<(Operator, Word)>, bool)> {
    let (mut starts, mut count, mut after) = (vec![0; spans.len() + 1], 0, u32::MAX);
    for (place, span) in spans.iter().enumerate() {
        starts[count] = place;
        count += usize::from(span.start != after);
        after = span.end;
    }
    starts[count] = spans.len();
    let (mut words, mut after, mut is_tidy) = (Vec::with_capacity(count), 0, true);
    for (at, ends) in starts[..=count].windows(2).enumerate() {
        let (gap, sign) = (&bytes[after..spans[ends[0]].start as usize], if at + 1 < count { b'+' } else { b'=' });
        if !(if at == 0 { gap.is_empty() } else { *gap == [b' ', sign, b' '] }) {
            is_tidy = false;
            (gap.trim_ascii() == &[sign][..at.min(1)]).then_some(())?;
        }
        words.push((Operator::Add, Word::at(ends[0]..ends[1])));
        after = spans[ends[1] - 1].end as usize;
    }
    (count >= 3 && bytes[after..].trim_ascii().is_empty()).then_some((words, is_tidy && after == bytes.len()))
}

fn domains(expressions: &Expressions, words: &[(Operator, Word)], letters: usize, rules: &Rules) -> Vec<u64> {
    let mut domains = vec![rules.digits; letters];
    for &(_, word) in words {
        if let Place::Variable(first) = expressions.places(word)[0] {
            let bars_zero = rules.zeros == Zeros::None || rules.zeros == Zeros::Single && word.len() > 1;
            domains[usize::from(first)] &= !u64::from(bars_zero);
        }
    }
    domains
}

#[cfg(test)]
mod tests {
    use alloc::{format, string::String};

    use super::*;

    #[test]
    fn it_reads_as_the_whole_reader_does() {
        let pieces =
            ["A", "b", "x", "X", "AxB", "or", "is", "find", "Ab", "ABCDEFGHIJK", " ", "+", " + ", " + ", "=", " = "];
        let (mut random, mut read_here) = (1924_u64, 0);
        let mut pick = |choices: &[&'static str]| {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            choices[(random >> 33) as usize % choices.len()]
        };
        for _ in 0..20_000 {
            let text: String =
                [&pieces[..11], &pieces[9..], &pieces[..11], &pieces[9..], &pieces[..11], &["", " ", "B"]]
                    .map(&mut pick)
                    .concat();
            let mut rules = Settings::default();
            rules.set("zeros", pick(&["single", "none", "any"])).unwrap();
            rules.set("case_sensitive", pick(&["true", "false"])).unwrap();
            if let Some((figure, is_tidy)) = read(&text, &rules) {
                assert_eq!(is_tidy, figure.text() == text, "{text}");
                // A comment is not plain, so this takes the long way.
                let whole = crate::read(&format!("{text} # why"), &rules).unwrap();
                assert_eq!((&whole.figure, &whole.figure.spans.0, whole.warnings.len()), (&figure, &figure.spans.0, 0));
                read_here += 1;
            }
        }
        assert!(read_here > 500, "{read_here}");
    }
}
