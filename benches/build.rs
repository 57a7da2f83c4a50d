//! Writes the table of `puzzles/` for `cargo bench`.

use std::{env, error::Error, fs, path::Path};

const PUZZLES: &str = "../puzzles";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={PUZZLES}");
    // A faulty puzzle should fail the benchmark, and not every build of the workspace.
    let table = match verbal_folder::read(Path::new(PUZZLES)) {
        Ok(listings) => verbal_folder::subjects(&listings),
        Err(faults) => format!("compile_error!({:?})", faults.to_string()),
    };
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("subjects.rs"), table)?)
}
