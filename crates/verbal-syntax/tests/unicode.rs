//! Writes `src/unicode.rs`: the two sets of characters that the reader needs. They are kept as source, so that no
//! user builds or carries all of Unicode's tables.

use std::fmt::Write;
use std::{env, fs};

use regex_syntax::hir::{Class, ClassUnicodeRange, HirKind};

const SETS: [(&str, &str); 2] =
    [("LETTERS", r"[\p{L}\p{M}]"), ("INVISIBLES", r"[\p{Cf}\p{Default_Ignorable_Code_Point}]")];

fn source() -> String {
    let mut source = String::from(
        "//! Sets of characters, as the first and last of each run. `tests/unicode.rs` writes this file.\n",
    );
    for (name, pattern) in SETS {
        let HirKind::Class(Class::Unicode(class)) = regex_syntax::parse(pattern).unwrap().into_kind() else {
            panic!("{pattern} is not a class")
        };
        let run = |run: &ClassUnicodeRange| format!("(0x{:05X}, 0x{:05X}),", run.start() as u32, run.end() as u32);
        writeln!(source, "\n/// `{pattern}`\n#[rustfmt::skip]").unwrap();
        writeln!(source, "pub(crate) static {name}: &[(u32, u32)] = &[").unwrap();
        for row in class.ranges().chunks(5) {
            writeln!(source, "    {}", row.iter().map(run).collect::<Vec<_>>().join(" ")).unwrap();
        }
        source += "];\n";
    }
    source
}

#[test]
fn the_sets_are_those_of_unicode() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/unicode.rs");
    if env::var_os("REWRITE").is_some() {
        fs::write(path, source()).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap().lines().eq(source().lines());
    assert!(is_current, "the sets are stale; run `REWRITE=1 cargo test --package verbal-syntax --test unicode`");
}
