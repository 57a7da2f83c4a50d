//! Writes the table of `puzzles/` for `cargo bench`.

#[cfg(not(feature = "table"))]
fn main() {}

#[cfg(feature = "table")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, fs, path::Path};

    const PUZZLES: &str = "../puzzles";
    println!("cargo::rerun-if-changed={PUZZLES}");
    // A faulty puzzle should fail the benchmark, and not every build of the workspace.
    let table = match verbal_folder::read(Path::new(PUZZLES)) {
        Ok(listings) => verbal_folder::subjects(&listings),
        Err(faults) => format!("compile_error!({:?})", faults.to_string()),
    };
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("subjects.rs"), table)?)
}
