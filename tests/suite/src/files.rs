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
fn a_line_may_continue_the_puzzle_above() {
    let file =
        "A + B = C\n# also\n; A < B\n\nand B < 4\n TO\n+GO\n---\nOUT\nwhere T = 2\nAND + OR = NOT\nWHERE is prime";
    let expected = [
        (1, "A + B = C; A < B; B < 4"),
        (6, "  TO\n+ GO\n----\n OUT\n; T = 2"),
        (11, "AND + OR = NOT"),
        (12, "WHERE is prime"),
    ];
    assert_eq!(split(file, 3), expected.map(|(line, text)| (line, Some(text.into()))));
}

#[test]
fn neighbours_stay_apart() {
    let puzzles = [
        "TO + GO = OUT",
        "* * *\n  × 3\n-----\n9 9 *",
        "AB * C = CD\n -   +    :\n E : B =  F\n-----------\n F + G =  H",
        "TO\n\n+ GO\n\n---\n\nOUT",
        "SO\n\n+ SO\n\n---\n\nTOO",
        "TO +\nGO\nOUT",
        "ABC\n\n×) D\n\n----\n\n= EFGD",
        "ABC\n\nx) D\n\n----\n\nEFGD",
        "2)\nprime(AB)",
        "\\begin{array}{r}\nTO \\\\\n+GO \\\\ \\hline\nOUT\n\\end{array}",
    ];
    for (first, second) in puzzles.iter().flat_map(|first| puzzles.map(|second| (first, second))) {
        let together = split(&format!("{first}\n\n{second}"), 1000).into_iter().map(|(_, text)| text);
        let alone = [*first, second].map(|text| Some(crate::parse(text).to_string()));
        assert_eq!(together.collect::<Vec<_>>(), alone, "{first}\n\n{second}");
    }
}

#[test]
fn a_small_x_before_a_bracket_is_times_above_a_rule_line() {
    let product = crate::parse("ABC\n× D\n----\nEFGD").to_string();
    assert_eq!(crate::parse("ABC\nx) D\n----\nEFGD").to_string(), product);
}

#[test]
fn a_block_that_cannot_be_read_is_one_entry() {
    assert_eq!(split("Some sums\nfor Friday\nby us\nA < B", 1000), [(1, None), (4, Some("A < B".into()))]);
}

#[test]
fn a_whole_puzzle_can_be_had_before_the_next_line() {
    let (mut splitter, mut entries) = (Splitter::default(), Vec::new());
    for (line, handed_out) in [("A < B\n", 1), (" TO\n", 1), ("+GO\n---\nOUT\n", 1), ("\n", 2)] {
        splitter.push(line, &mut entries);
        splitter.flush(&mut entries);
        assert_eq!(entries.len(), handed_out, "{line}");
    }
}

#[test]
fn endless_input_is_noticed_at_the_limit() {
    for unit in ["\0\0", "y\n"] {
        let (mut splitter, piece) = (Splitter::default(), unit.repeat(1 << 15));
        let pieces = (0..100).position(|_| {
            splitter.push(&piece, &mut Vec::new());
            splitter.is_overflowing()
        });
        assert!(matches!(pieces, Some(63..=65)), "{unit:?}: {pieces:?}");
    }
}

#[test]
fn line_ends_and_the_size_of_the_pieces_make_no_difference() {
    for line_end in ["\n", "\r\n", "\r", " \t\n", "\u{2028}"] {
        for size in [1, 2, 7] {
            assert_eq!(split(FILE.replace('\n', line_end).trim_end(), size), split(FILE, 1000));
        }
    }
}

#[test]
fn a_puzzle_keeps_its_title_or_label() {
    for (file, expected) in [
        ("# One\nA + B = C\nA < B", &[Some("One"), None][..]),
        ("\u{feff}## Größe\r\n# -----\r\n TO\r\n+GO\r\n---\r\nOUT\r\n#Two\r\nA < B", &[Some("Größe"), Some("Two")]),
        ("# About this file\n\nA < B  # a remark\nA < C", &[None, None]),
        ("1) A < B\n(II)\n\nA < C\n3.\nA < D\n4. A < E", &[Some("1)"), Some("(II)"), Some("3."), Some("4.")]),
        ("# One\n1) A < B\n2)\n# Two\nA < C\n# Three\n3.\nA < D", &[Some("One"), Some("Two"), Some("Three")]),
        ("1) TO\n  +GO\n  ---\n  OUT\n\n\n2.\n TO\n+GO\n---\nOUT", &[Some("1)"), Some("2.")]),
        ("(1) + A = B\nA < B\n# also\n; B < 5\nA < C", &[None, None, None]),
        ("# One\n```\nA < B\n```\nA < C", &[Some("One"), None]),
        ("# \u{1b}[1m\nA < B", &[Some("\u{fffd}[1m")]),
    ] {
        let puzzles: Vec<_> = verbal::Puzzle::parse_all(file).map(Result::unwrap).collect();
        assert_eq!(puzzles.iter().map(verbal::Puzzle::title).collect::<Vec<_>>(), expected, "{file}");
    }
}

#[test]
fn a_compiled_level_keeps_its_title() {
    let levels = verbal::include_puzzles!("../../crates/verbal/examples/levels.txt", search = generic);
    assert_eq!(levels[0].title(), Some("Time to leave"));
    let puzzle = verbal::Puzzle::from(levels[2]).finding("S").unwrap();
    assert_eq!(puzzle.with_strategy(verbal::Strategy::Columns).unwrap().title(), Some("A letter home"));
}
