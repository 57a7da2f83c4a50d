//! `verbal sheet`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use clap::Args;
use verbal::sheet::Sheet;
use verbal::{PuzzleBuilder, SearchError};

use crate::arguments::{Effort, RuleFlags};
use crate::console::{Console, Report};
use crate::failure::{Failure, Result, Status};
use crate::input::{Fault, Item, Source};
use crate::pipeline::{Task, Turn};
use crate::puzzles::Puzzles;

const MORE_HELP: &str = "\
Examples:
  verbal sheet --file puzzles.txt --title \"Week 3\" -o week3.html
  verbal generate -f space.txt --shuffle --limit 12 | verbal sheet --reveal 1 -o space.html

Open the file in a browser, and print it on A4 or Letter. If any puzzle is at fault, nothing is written.

Exit status, the first that applies: 2 bad input, 3 timed out, 1 some puzzle lacks a single solution, else 0.";

#[derive(Args)]
#[command(after_help = MORE_HELP)]
pub struct Options {
    #[command(flatten)]
    puzzles: Puzzles,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The heading
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Fill in the N letters of each puzzle that help most
    #[arg(long, value_name = "N", default_value_t = 0)]
    reveal: usize,
    /// Give the steps in the answer key
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    rules: RuleFlags,
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    console.promise_plain_text();
    let output = options.output.as_deref().filter(|&path| path != Path::new("-"));
    let sheet = Sheet::new().reveal(options.reveal).explain(options.explain);
    let sheet = Mutex::new(options.title.as_deref().into_iter().fold(sheet, Sheet::title));
    let gatherer =
        Gatherer { rules: options.rules.builder()?, output: output.and_then(|path| path.canonicalize().ok()), sheet };
    let status = options.puzzles.run(&gatherer, &options.effort, console)?;
    if status != Status::Success {
        return Ok(console.remark("No sheet was written.\n").map(|()| status)?);
    }
    let html = gatherer.sheet.into_inner().unwrap_or_else(PoisonError::into_inner).to_string();
    match output {
        Some(path) => replace(gatherer.output.as_deref().unwrap_or(path), &html)
            .map_err(|error| Failure::Input(format!("cannot write {}: {error}", Source::File(path).name())))?,
        None => console.write_all(html.as_bytes())?,
    }
    Ok(status)
}

struct Gatherer {
    rules: PuzzleBuilder,
    /// The file that is to be replaced, if there is one.
    output: Option<PathBuf>,
    sheet: Mutex<Sheet>,
}

impl Task for Gatherer {
    fn run(&self, item: Item<'_>, turn: &Turn<'_>, report: &mut impl Report) -> io::Result<Option<Status>> {
        // The puzzles must be added in order.
        if turn.is_in_a_wave {
            return Ok(None);
        }
        let refuse = |message: String, report: &mut _| item.explain(&Fault::Option(message), report);
        if let Source::File(path) = item.source
            && self.output.is_some()
            && path.canonicalize().ok() == self.output
        {
            return refuse("the sheet would replace these puzzles; give -o another file".into(), report).map(Some);
        }
        let timed_out = || ("timed out before this puzzle was solved".into(), Status::GaveUp);
        let added = match turn.parse(&item, &self.rules, report)? {
            Err(Fault::Timeout) => Err(timed_out()),
            Err(fault) => return item.explain(&fault, report).map(Some),
            // Only this search has the timeout and the progress bar.
            Ok(puzzle) => turn.search(&puzzle).limit(2).count().map_err(|_: SearchError| timed_out()).and_then(|_| {
                let mut sheet = self.sheet.lock().unwrap_or_else(PoisonError::into_inner);
                sheet.add(&puzzle).map_err(|error| (error.to_string(), Status::No))
            }),
        };
        turn.make_way();
        let Err((message, status)) = added else { return Ok(Some(Status::Success)) };
        let message =
            if matches!(item.source, Source::Argument) { format!("{}: {message}", item.text) } else { message };
        refuse(message, report).map(|_| Some(status))
    }
}

/// Puts `text` at `path` whole, or not at all.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must not be replaced.
        return fs::write(path, text);
    }
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.write_all(text.as_bytes())?;
    old.into_iter().try_for_each(|old| draft.as_file().set_permissions(old.permissions()))?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
