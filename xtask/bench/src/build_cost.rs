//! What each `verbal!` call adds to a build: a crate with only that call, less the same crate without it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Instant, SystemTime};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use object::{Object, ObjectSection, SectionKind};
use serde::{Deserialize, Serialize};
use verbal::Strategy;
use verbal_folder::Listing;

use crate::cargo;
use crate::harness::Harness;
use crate::progress::Stage;

/// The values of the argument `search`.
pub const SEARCHES: [&str; 4] =
    [Strategy::Planned.name(), Strategy::Columns.name(), Strategy::Scalar.name(), Strategy::Generic.name()];
/// Each puzzle takes eight builds, so a quick run measures no more than so many, evenly spread.
const QUICK_PUZZLES: usize = 16;

/// A puzzle's cost under each of the [`SEARCHES`].
pub type BuildCosts = BTreeMap<&'static str, BuildCost>;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct BuildCost {
    pub debug_seconds: f64,
    pub release_seconds: f64,
    /// Machine code and constants in a release build, for all instruction sets together.
    pub code_bytes: u64,
}

/// Costs by call. They are as much work as the build itself, so they are kept until the library is rebuilt.
#[derive(Default, Serialize, Deserialize)]
struct Known {
    library_built: Option<SystemTime>,
    costs: BTreeMap<String, BuildCost>,
}

pub fn measure(
    root: &Path,
    harness: &Harness,
    listings: &[Listing],
    is_quick: bool,
) -> Result<Vec<Option<BuildCosts>>> {
    // Both copies of the library are built already: one for this task, and one for the harness.
    let own = cargo::build(root, "Finding the library", &["--package", env!("CARGO_PKG_NAME")])?;
    let debug = Profile::new(&harness.folder, own.file_of("verbal")?, "-Cdebuginfo=2")?;
    let release = Profile::new(&harness.folder, harness.library.clone(), "-Copt-level=3")?;

    let path = harness.folder.join("build-costs.json");
    let library_built = release.library.metadata()?.modified().ok();
    let known = fs::read(&path).ok().and_then(|json| serde_json::from_slice::<Known>(&json).ok());
    let mut known = known.filter(|known| known.library_built == library_built).unwrap_or_default();
    known.library_built = library_built;

    let stride = if is_quick { listings.len().div_ceil(QUICK_PUZZLES) } else { 1 };
    let stage = Stage::new("Building each puzzle alone", listings.len().div_ceil(stride));
    let mut costs = vec![None; listings.len()];
    for (listing, costs) in listings.iter().zip(&mut costs).step_by(stride) {
        let costs: &mut BuildCosts = costs.get_or_insert_default();
        for search in SEARCHES {
            let call = format!("verbal::verbal!({:?}, search = {search})", listing.figure.to_string());
            if !known.costs.contains_key(&call) {
                let (debug_seconds, _) = debug.cost(&call)?;
                let (release_seconds, code_bytes) = release.cost(&call)?;
                known.costs.insert(call.clone(), BuildCost { debug_seconds, release_seconds, code_bytes });
            }
            costs.insert(search, known.costs[&call]);
        }
        stage.advance();
    }
    fs::write(path, serde_json::to_vec(&known)?)?;
    Ok(costs)
}

pub fn compiler() -> Result<String> {
    Ok(String::from_utf8(rustc().arg("--version").output()?.stdout)?.trim().into())
}

fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

struct Profile<'a> {
    folder: &'a Path,
    library: PathBuf,
    flag: &'static str,
    empty_seconds: f64,
}

impl<'a> Profile<'a> {
    fn new(folder: &'a Path, library: PathBuf, flag: &'static str) -> Result<Self> {
        let mut profile = Self { folder, library, flag, empty_seconds: f64::INFINITY };
        for _ in 0..3 {
            let (seconds, _) = profile.compile("pub static PUZZLE: Option<verbal::Compiled> = None;")?;
            profile.empty_seconds = profile.empty_seconds.min(seconds);
        }
        Ok(profile)
    }

    fn cost(&self, call: &str) -> Result<(f64, u64)> {
        let (seconds, bytes) = self.compile(&format!("pub static PUZZLE: verbal::Compiled = {call};"))?;
        Ok(((seconds - self.empty_seconds).max(0.0), bytes))
    }

    /// The seconds that `source` takes to compile, and the bytes that it comes to.
    fn compile(&self, source: &str) -> Result<(f64, u64)> {
        fs::write(self.folder.join("alone.rs"), source)?;
        let dependencies = self.library.parent().context("the library is in no folder")?;
        let mut rustc = rustc();
        rustc.args(["alone.rs", "--edition=2024", "--crate-type=lib", "--emit=obj", "-Ccodegen-units=1", self.flag]);
        rustc.arg("--extern").arg(format!("verbal={}", self.library.display())).current_dir(self.folder);
        rustc.arg("-L").arg(dependencies);
        let start = Instant::now();
        ensure!(rustc.status()?.success(), "this does not build: {source}");
        let seconds = start.elapsed().as_secs_f64();

        let bytes = fs::read(self.folder.join("alone.o"))?;
        let object = object::File::parse(&*bytes)?;
        let kinds = [SectionKind::Text, SectionKind::Data, SectionKind::ReadOnlyData, SectionKind::ReadOnlyString];
        Ok((seconds, object.sections().filter(|section| kinds.contains(&section.kind())).map(|part| part.size()).sum()))
    }
}
