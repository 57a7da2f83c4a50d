//! Makes the folder of the playground or of the npm package: its files as they are written, and modules of the engine
//! with their bindings.

use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "web";

/// The folder of the workspace.
///
/// # Errors
///
/// If this package was moved out of it.
pub fn root() -> Result<&'static Path> {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("this task is in no workspace")
}

/// Replaces `folder` with a copy of `sources`, and adds the `modules`, which are programs of `web/engine`.
///
/// # Errors
///
/// If the engine does not compile, or a file cannot be written.
pub fn build(sources: &Path, modules: &[&str], folder: &Path) -> Result<()> {
    add_target()?;
    let programs = compile(root()?, modules)?;
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot clear {}", folder.display()))?;
    }
    copy(sources, folder)?;
    for module in modules {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(programs.join(module).with_extension("wasm")).web(true)?.typescript(true);
        bindgen.remove_name_section(true).remove_producers_section(true);
        bindgen.generate(folder.join("wasm")).with_context(|| format!("cannot write the bindings of {module}"))?;
    }
    Ok(())
}

fn add_target() -> Result<()> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let output = rustc.args(["--print", "target-libdir", "--target", TARGET]).output().context("cannot run rustc")?;
    let is_there = Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir();
    let add = || Command::new("rustup").args(["target", "add", TARGET]).status().is_ok_and(|status| status.success());
    ensure!(is_there || add(), "Rust's WebAssembly target is missing; add it with `rustup target add {TARGET}`");
    Ok(())
}

/// Returns the folder of the programs.
fn compile(root: &Path, modules: &[&str]) -> Result<PathBuf> {
    // In `target` itself, cargo would keep this profile's build scripts in `target/web`.
    let builds = root.join("target").join("wasm");
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--package", "verbal-web", "--profile", PROFILE, "--target", TARGET, "--target-dir"])
        .arg(&builds)
        .args(modules.iter().flat_map(|module| ["--bin", module]))
        // This outranks all other flags, which may be meant for the user's own processor.
        .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128")
        .current_dir(root)
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the engine did not compile");
    Ok(builds.join(TARGET).join(PROFILE))
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() { fs::create_dir_all(&copy) } else { fs::copy(entry.path(), &copy).map(drop) }
            .with_context(|| format!("cannot write {}", copy.display()))?;
    }
    Ok(())
}
