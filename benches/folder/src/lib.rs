//! Reads a folder of puzzle files, and writes the table that a benchmark harness is built from.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail};
use verbal_figure::{Figure, Settings};
use verbal_syntax::{Entry, ParseError, Splitter, printable};
use walkdir::WalkDir;

/// One puzzle of a folder.
#[derive(Debug)]
pub struct Listing {
    /// Its file, relative to the folder.
    pub file: String,
    /// The line on which it starts.
    pub line: usize,
    /// Its text as it stands there.
    pub typed: String,
    /// The puzzle, without its stated count: the harness checks that, and so the build need not.
    pub figure: Figure,
    /// The stated count.
    pub expected: Option<u64>,
}

/// The puzzles of every `*.txt` under `folder`, in the order of the files' names.
///
/// # Errors
///
/// If a file cannot be read, or any puzzles are faulty. Each is named by its file and line.
pub fn read(folder: &Path) -> Result<Vec<Listing>> {
    let mut listings = Vec::new();
    let mut faults = Vec::new();
    let is_shown =
        |found: &walkdir::DirEntry| found.depth() == 0 || !found.file_name().as_encoded_bytes().starts_with(b".");
    for found in WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_shown) {
        let found = found?;
        let path = found.path();
        if !found.file_type().is_file() || !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("txt")) {
            continue;
        }
        let relative = if path == folder { Path::new(found.file_name()) } else { path.strip_prefix(folder)? };
        for entry in entries(path)? {
            match listing(printable(&relative.to_string_lossy()), &entry) {
                Ok(listing) => listings.push(listing),
                Err(error) => {
                    let file = printable(&path.to_string_lossy());
                    let line = entry.line() + error.line() - 1;
                    faults.push(format!("{file}:{line}:{}: {error}", error.column()));
                }
            }
        }
    }
    if !faults.is_empty() {
        bail!("{}", faults.join("\n"));
    }
    Ok(listings)
}

/// An expression of type `&[verbal_benches::Subject]`, with a `verbal!` call for each puzzle and search.
pub fn subjects(listings: &[Listing]) -> String {
    let subject = |Listing { file, line, figure, expected, .. }: &Listing| {
        let text = figure.to_string();
        let place = format!("file: {file:?}, line: {line}, expected: {expected:?}");
        let call = |search| format!("{search}: verbal::verbal!({text:?}, search = {search})");
        format!("    verbal_benches::Subject {{ {place}, {} }},", ["planned", "columns", "scalar"].map(call).join(", "))
    };
    format!("&[\n{}\n]", listings.iter().map(subject).collect::<Vec<_>>().join("\n"))
}

fn entries(path: &Path) -> Result<Vec<Entry>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut splitter = Splitter::default();
    let mut entries = Vec::new();
    splitter.push(&encoding_rs::UTF_8.decode(&bytes).0, &mut entries);
    splitter.finish(&mut entries);
    Ok(entries)
}

fn listing(file: String, entry: &Entry) -> Result<Listing, ParseError> {
    let reading = verbal_syntax::read_entry(entry, &Settings::default())?;
    let mut figure = verbal_runtime::figure_of(&verbal_runtime::plan(reading)?).clone();
    let expected = figure.rules.solutions.take();
    Ok(Listing { file, line: entry.line(), typed: entry.text().into(), figure, expected })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_files(files: &[(&str, &str)]) -> Result<Vec<Listing>> {
        let folder = tempfile::tempdir()?;
        fs::create_dir(folder.path().join("more"))?;
        files.iter().try_for_each(|(name, text)| fs::write(folder.path().join(name), text))?;
        read(folder.path())
    }

    #[test]
    fn names_and_puzzles_stay_text() {
        let files =
            [("more/it's.TXT", "\u{feff}#\r\nA<B [digits=\"1-3\", solutions=3]"), ("notes.md", "?"), ("._a.txt", "?")];
        let source = subjects(&read_files(&files).unwrap());
        let expected =
            r#"it's.TXT", line: 2, expected: Some(3), planned: verbal::verbal!("A < B [digits = \"123\"]", "#;
        assert!(source.contains(expected), "{source}");
    }

    #[test]
    fn every_fault_is_named_by_its_file_and_line() {
        let message = read_files(&[("a.txt", "A = 1\nA + = B"), ("b.txt", "Title")]).unwrap_err().to_string();
        assert!(message.contains("a.txt:2:5") && message.contains("b.txt:1:1"), "{message}");
    }
}
