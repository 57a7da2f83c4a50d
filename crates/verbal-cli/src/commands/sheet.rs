//! `verbal sheet`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use clap::Args;
use verbal::sheet::Sheet;
use verbal::{PuzzleBuilder, SearchError};

use crate::allowance::Allowance;
use crate::arguments::{Effort, RuleFlags};
use crate::console::{Console, Report};
use crate::failure::{Failure, Result, Status};
use crate::input::{Fault, Item, Source};
use crate::output::{Format, OutputFile};
use crate::puzzles::Puzzles;
use crate::task::{Task, Unfinished};

const MORE_HELP: &str = "\
Examples:
  verbal sheet \"SEND + MORE = MONEY\" \"TO + GO = OUT\" --title \"Week 3\" -o week3.html
  verbal generate --theme space --shuffle --limit 12 | verbal sheet --reveal 1 -o space.html
  verbal generate --blanks --shuffle --limit 12 | verbal sheet -o sums.html --answers key.html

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
    /// Write the answer key to a file of its own
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// The heading
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Your own words below the heading, in any language
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    /// Fill in the N letters of each puzzle that help most, but never a whole answer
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
    let output = file_at(options.output.as_deref())?;
    let answers = file_at(options.answers.as_deref())?;
    let clash = match (&answers, &output) {
        (Some(file), other) | (other, Some(file)) => file.clashes_with(other.as_ref()),
        (None, None) => true,
    };
    if options.answers.is_some() && clash {
        return Err(Failure::input("the puzzles and the answers would go to one place; give --answers another file"));
    }
    let sheet = Sheet::new().reveal(options.reveal).explain(options.explain);
    let sheet = options.title.as_deref().into_iter().fold(sheet, Sheet::title);
    let sheet = options.instructions.as_deref().into_iter().fold(sheet, Sheet::instructions);
    let files = output.iter().chain(&answers).collect();
    let gatherer = Gatherer { rules: options.rules.builder()?, files, sheet: Mutex::new(sheet) };
    let status = options.puzzles.run(&gatherer, &options.effort, console)?;
    if status != Status::Success {
        return Ok(console.remark("No sheet was written.\n").map(|()| status)?);
    }
    let sheet = gatherer.sheet.into_inner().unwrap_or_else(PoisonError::into_inner);
    if let Some(key) = &answers {
        key.write_along_with(&sheet.answers(), || write(output.as_ref(), &sheet.questions(), console))?;
    } else if options.answers.is_some() {
        write(None, &sheet.answers(), console)?;
        write(output.as_ref(), &sheet.questions(), console)?;
    } else {
        write(output.as_ref(), &sheet.to_string(), console)?;
    }
    Ok(status)
}

/// It is `None` for standard output.
fn file_at(path: Option<&Path>) -> Result<Option<OutputFile>> {
    path.filter(|&path| path != Path::new("-")).map(|path| OutputFile::new(path, Format::Html)).transpose()
}

fn write(file: Option<&OutputFile>, html: &str, console: &mut Console) -> Result<()> {
    match file {
        Some(file) => file.write(html),
        None => Ok(console.write_all(html.as_bytes()).and_then(|()| console.flush())?),
    }
}

struct Gatherer<'a> {
    rules: PuzzleBuilder,
    files: Vec<&'a OutputFile>,
    sheet: Mutex<Sheet>,
}

impl Task for Gatherer<'_> {
    fn run(&self, item: Item<'_>, allowance: &Allowance<'_>, report: &mut dyn Report) -> Result<Status, Unfinished> {
        // The puzzles must be added in order.
        if allowance.is_in_a_wave {
            return Err(Unfinished::PutOff);
        }
        let refuse = |message: String, report: &mut dyn Report| item.explain(&Fault::Option(message), report);
        if self.files.iter().any(|file| file.is(item.source)) {
            return Ok(refuse("the sheet would replace these puzzles; write it to another file".into(), report)?);
        }
        let timed_out = || ("timed out before this puzzle was solved".into(), Status::GaveUp);
        let added = match allowance.parse(&item, &self.rules, report)? {
            Err(Fault::Timeout) => Err(timed_out()),
            Err(fault) => return Ok(item.explain(&fault, report)?),
            // Only this search has the progress bar. It shows that adding the puzzle will not take long.
            Ok(puzzle) => {
                allowance.search(&puzzle).limit(2).count().map_err(|_: SearchError| timed_out()).and_then(|_| {
                    let mut sheet = self.sheet.lock().unwrap_or_else(PoisonError::into_inner);
                    sheet.add(&puzzle).map_err(|error| (error.to_string(), Status::No))?;
                    let worked_out = allowance.deadline.0.map_or(Ok(()), |deadline| sheet.__work_out(deadline));
                    worked_out.map_err(|_| ("timed out before this puzzle was explained".into(), Status::GaveUp))
                })
            }
        };
        allowance.make_way();
        let Err((message, status)) = added else { return Ok(Status::Success) };
        let message =
            if matches!(item.source, Source::Argument) { format!("{}: {message}", item.text) } else { message };
        refuse(message, report)?;
        Ok(status)
    }
}
