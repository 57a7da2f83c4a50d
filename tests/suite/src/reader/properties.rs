//! What must hold of the reader. The fuzz target has this file too.

use verbal_figure::{Figure, Part, Place, Settings, Subtraction, Word};
use verbal_oracle::writer::{Writer, Written};
use verbal_syntax::{Entry, ParseError, Reading, Splitter};

/// The puzzles of the writer with this `seed` come back as they were meant, from an argument, a file and a stream.
pub fn written_puzzles_come_back(seed: u64) {
    let (file, puzzles) = Writer::seeded(seed).file();
    let whole = entries(&file, usize::MAX);
    assert_eq!(whole.len(), puzzles.len(), "{file}\n{whole:#?}");
    assert_eq!(entries(&file, 1 + seed as usize % 7), whole, "{file}");
    for (written, entry) in puzzles.iter().zip(&whole) {
        comes_back(written, read(&written.text));
        comes_back(written, verbal_syntax::read_entry(entry, &Settings::default()));
        holds_for_any_text(&written.text);
    }
}

/// Every span indexes `text`, and whatever it is read as prints as text that reads back with no warning.
pub fn holds_for_any_text(text: &str) {
    check(text, read(text));
    for entry in entries(text, usize::MAX).iter().take(3) {
        let read = verbal_syntax::read_entry(entry, &Settings::default());
        let spans = match read.clone() {
            Err(error) => vec![verbal_syntax::place_in_file(error, entry, text).span()],
            Ok(Reading { mut warnings, .. }) => {
                verbal_syntax::place_warnings_in_file(&mut warnings, entry, text);
                warnings.iter().map(verbal_syntax::Warning::span).collect()
            }
        };
        assert!(spans.iter().all(|span| text.get(span.clone()).is_some()), "{text:?} at {spans:?}");
        check(entry.text(), read);
    }
}

fn check(text: &str, read: Result<Reading, ParseError>) {
    match read {
        Err(error) => {
            assert!(text.get(error.span()).is_some(), "{text:?}\n{error}");
            assert!(error.to_string().chars().all(|c| c == '\n' || !c.is_control()), "{text:?}");
        }
        Ok(Reading { figure, warnings }) => {
            assert!(read_printed(&figure.to_string(), text) == figure, "{text:?} prints as another puzzle:\n{figure}");
            for warning in warnings {
                assert!(text.get(warning.span()).is_some(), "{text:?}\n{warning}");
                assert!(read_printed(warning.reading(), text) != figure, "{text:?} is offered as it is:\n{warning}");
            }
        }
    }
}

/// The figure of what `typed` was `printed` as. A file must have that as one puzzle, and there must be no doubt about it.
fn read_printed(printed: &str, typed: &str) -> Figure {
    let in_a_file = entries(printed, usize::MAX);
    assert!(in_a_file.iter().map(Entry::text).eq([printed]), "{typed:?} prints as what a file splits:\n{printed}");
    let reading = read(printed).unwrap_or_else(|error| panic!("{typed:?} prints as\n{printed}\n{error}"));
    assert_eq!(reading.warnings, [], "{typed:?} prints as\n{printed}");
    reading.figure
}

fn comes_back(written: &Written, reading: Result<Reading, ParseError>) {
    let Reading { figure, warnings } = reading.unwrap_or_else(|error| panic!("{}\n{error}", written.text));
    let offered = warnings.iter().filter(|_| written.may_warn).filter_map(|warning| read(warning.reading()).ok());
    let readings: Vec<_> = offered.map(|offer| offer.figure).chain([figure]).map(|figure| meaning(&figure)).collect();
    assert!(readings.contains(&written.meaning), "{}\nmeans {:?}, not {readings:?}", written.text, written.meaning);
}

fn read(text: &str) -> Result<Reading, ParseError> {
    verbal_syntax::read(text, &Settings::default())
}

/// The puzzles of a file that arrives `size` characters at a time.
fn entries(file: &str, size: usize) -> Vec<Entry> {
    let mut splitter = Splitter::default();
    let mut entries = Vec::new();
    for piece in file.chars().collect::<Vec<_>>().chunks(size) {
        splitter.push(&String::from_iter(piece), &mut entries);
    }
    splitter.finish(&mut entries);
    entries
}

/// A figure in the writer's notation.
fn meaning(figure: &Figure) -> Vec<String> {
    let sign = |place: &Place| match *place {
        Place::Digit(digit) => char::from(b'0' + digit),
        Place::Variable(variable) => figure.sign(variable),
    };
    let word = |word: Word| figure.expressions.places(word).iter().map(sign).collect::<String>();
    let row = |row: Word, shift: usize| format!(" {}@{shift}", word(row));
    let step = |step: &Subtraction| row(step.product, step.shift) + " " + &step.rest.map(word).unwrap_or_default();
    let working = |steps: &[Subtraction]| steps.iter().map(step).collect::<String>();
    let part = |part: &Part| match part {
        Part::Calculation(sum) => {
            let later = sum.later.iter().map(|&(operator, term)| [" ", operator.sign(), " ", &word(term)].concat());
            format!("{}{} = {}", word(sum.first), later.collect::<String>(), word(sum.result))
        }
        Part::Multiplication(worked) => {
            let mut rows = worked.rows.clone();
            rows.sort_by_key(|row| row.shift);
            let rows: String = rows.iter().map(|partial| row(partial.word, partial.shift)).collect();
            format!("{} * {} = {}:{rows}", word(worked.multiplicand), word(worked.multiplier), word(worked.total))
        }
        Part::Division(worked) => {
            let [whole, divisor, quotient] = [worked.dividend, worked.divisor, worked.quotient].map(word);
            format!("{whole} / {divisor} = {quotient}:{}", working(&worked.steps))
        }
        Part::Root(worked) => {
            let [radicand, root] = [worked.radicand, worked.root].map(word);
            format!("root{} {radicand} = {root}:{}", worked.degree as usize, working(&worked.steps))
        }
        Part::Grid(grid) => {
            let equation = |at: usize| {
                let [a, b, c] = grid.cells[at].map(word);
                format!("{a} {} {b} = {c}", grid.across[at].sign())
            };
            format!(
                "{}: {}",
                [0, 1, 2].map(equation).join(", "),
                grid.down.map(verbal_figure::Operator::sign).join(" ")
            )
        }
        _ => Figure { parts: vec![part.clone()], ..figure.clone() }.text().replace('□', "?"),
    };
    figure.parts.iter().map(part).collect()
}
