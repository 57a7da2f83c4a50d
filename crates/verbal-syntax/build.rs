//! Writes the two sets of characters that the reader needs, so that no program has to carry all of Unicode's tables.

use std::{env, error::Error, fs, path::Path};

use regex_syntax::hir::{Class, ClassUnicodeRange, HirKind};

const SETS: [(&str, &str); 2] =
    [("letters.rs", r"[\p{L}\p{M}]"), ("invisibles.rs", r"[\p{Cf}\p{Default_Ignorable_Code_Point}]")];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    for (file, pattern) in SETS {
        let HirKind::Class(Class::Unicode(class)) =
            regex_syntax::parse(pattern).map_err(|error| error.to_string())?.into_kind()
        else {
            unreachable!("{pattern} is a class")
        };
        let pair = |range: &ClassUnicodeRange| {
            format!("('{}', '{}')", range.start().escape_unicode(), range.end().escape_unicode())
        };
        let pairs: Vec<String> = class.iter().map(pair).collect();
        fs::write(Path::new(&env::var("OUT_DIR")?).join(file), format!("&[{}]", pairs.join(", ")))?;
    }
    Ok(())
}
