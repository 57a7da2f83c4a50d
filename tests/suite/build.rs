//! Writes a `verbal!` call for each puzzle of `puzzles/`, and for some random puzzles.

use std::{env, error::Error, fmt::Write, fs, path::Path};

use verbal_oracle::random;

const PUZZLES: &str = "../../puzzles";
const RANDOM_PUZZLES: usize = 90;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={PUZZLES}");
    // A packaged copy has no folder, and builds without its tests.
    if Path::new(PUZZLES).exists() {
        write_calls("folder.rs", verbal_folder::read(Path::new(PUZZLES))?.into_iter().map(|listing| listing.typed))?;
    }
    write_calls("random.rs", random::sample(&random::any_kind(), RANDOM_PUZZLES).iter().map(ToString::to_string))
}

fn write_calls(name: &str, mut texts: impl Iterator<Item = String>) -> Result<(), Box<dyn Error>> {
    let mut calls = String::new();
    texts.try_for_each(|text| writeln!(calls, "({text:?}, verbal::verbal!({text:?})),"))?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), format!("&[{calls}]"))?)
}
