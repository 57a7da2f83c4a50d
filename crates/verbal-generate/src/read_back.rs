//! Whether a figure's text means that figure.

use verbal_figure::{Figure, Part, Settings};
use verbal_syntax::{Entry, Reading, Splitter};

/// What the printed `figure` reads as, if that is the same puzzle beyond doubt, wherever it stands in a file.
pub(crate) fn read_back(figure: &Figure) -> Option<Reading> {
    let text = figure.to_string();
    // The second copy shows whether the text could pass for more of the puzzle above it.
    let (mut splitter, mut entries) = (Splitter::default(), Vec::<Entry>::new());
    for piece in [text.as_str(), if figure.has_layout() { "\n\n" } else { "\n" }, &text] {
        splitter.push(piece, &mut entries);
    }
    splitter.finish(&mut entries);
    let is_split_rightly = entries.len() == 2 && entries.iter().all(|entry| entry.text().trim_end() == text);
    let reading = verbal_syntax::read(&text, &Settings::default()).ok()?;
    let kinds = |parts: &[Part]| parts.iter().map(std::mem::discriminant).collect::<Vec<_>>();
    let is_same = reading.figure.to_string() == text
        && reading.figure.letters.len() == figure.letters.len()
        && kinds(&reading.figure.parts) == kinds(&figure.parts);
    (is_split_rightly && is_same && reading.warnings.is_empty()).then_some(reading)
}
