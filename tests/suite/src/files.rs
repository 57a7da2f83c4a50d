//! How a file is cut into puzzles.

use verbal::text::Splitter;

const FILE: &str = "# Title\nTO + GO = OUT\n\n\n  MU\n× MU  # twice\n----\n TAU\n[base = 12]\nA < B\nstray words\n";

/// The line and the clean text of each puzzle, when the text arrives `size` characters at a time.
fn split(text: &str, size: usize) -> Vec<(usize, Option<String>)> {
    let (mut splitter, mut entries) = (Splitter::default(), Vec::new());
    for piece in text.chars().collect::<Vec<_>>().chunks(size) {
        splitter.push(&String::from_iter(piece), &mut entries);
    }
    splitter.finish(&mut entries);
    let clean = |text: &str| text.parse::<verbal::Puzzle>().ok().map(|puzzle| puzzle.to_string());
    entries.iter().map(|entry| (entry.line(), clean(entry.text()))).collect()
}

#[test]
fn a_file_has_lines_and_layouts() {
    let expected =
        [(2, Some("TO + GO = OUT")), (5, Some("  MU\n× MU\n----\n TAU\n[base = 12]")), (10, Some("A < B")), (11, None)];
    assert_eq!(split(FILE, 1000), expected.map(|(line, text)| (line, text.map(String::from))));
}

#[test]
fn line_ends_and_the_size_of_the_pieces_make_no_difference() {
    for line_end in ["\n", "\r\n", "\r", " \t\n", "\u{2028}"] {
        for size in [1, 2, 7] {
            assert_eq!(split(FILE.replace('\n', line_end).trim_end(), size), split(FILE, 1000));
        }
    }
}
