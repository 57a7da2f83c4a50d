//! `verbal generate`

mod batches;
mod options;

use std::io::{self, Write};
use std::time::Instant;

use verbal::generate::WordList;
use verbal::{Listing, Puzzle};

use self::batches::{Batches, Progress};
pub use self::options::Options;
use crate::console::{Console, Report, counted};
use crate::failure::{Failure, Result, Status};
use crate::json::Object;
use crate::progress::Meter;

pub fn run(options: &Options, console: &mut Console) -> Result {
    let words = options.read_words()?;
    report_skipped(&words, console)?;
    if options.blanks && options.names_words() {
        console.remark("Puzzles with blanks use no words, so the list is ignored.\n")?;
    }
    let start = Instant::now();
    let seed = options.choose_seed();
    let puzzles = options.generator(words, seed)?.puzzles().map_err(Failure::input)?;
    let in_use = puzzles.words_in_use();
    let left_out = puzzles.words_left_out();
    if left_out > 0 {
        let cause =
            if options.doubly_true { "no value, or a digit outside the base" } else { "a digit outside the base" };
        console.warning(&format!("skipped {} with {cause}", counted(left_out, "word")))?;
    }

    let deadline = options.effort.timeout.and_then(|timeout| start.checked_add(timeout));
    let mut progress = Progress::of(&puzzles);
    let mut batches = Batches::new(puzzles, deadline);
    let meter = Meter::new();
    let mut found = 0_u64;
    // A job that has reached its limit has not timed out, however slowly its puzzles were read.
    while options.limit != Some(found)
        && let Some(batch) = batches.next()
    {
        if !batch.puzzles.is_empty() {
            meter.hide();
        }
        for puzzle in &batch.puzzles {
            write_puzzle(options, puzzle, console)?;
            found += 1;
        }
        console.flush()?;
        progress = batch.progress;
        let terms = if options.has_several_sizes() { format!("{} terms: ", progress.terms) } else { String::new() };
        meter.set(progress.share, || format!("{terms}{} tried, {found} found", progress.tried));
    }
    meter.hide();

    progress.warnings.iter().try_for_each(|warning| console.warning(warning))?;
    let source = match in_use {
        0 if options.blanks => "of hidden digits".into(),
        0 => "in cipher".into(),
        _ => format!("from {}", counted(in_use, "word")),
    };
    let seed = seed.filter(|_| options.seed.is_none()).map(|seed| format!(" with --seed {seed}")).unwrap_or_default();
    let found = counted(found, "puzzle");
    let tried = counted(progress.tried, "candidate");
    let seconds = start.elapsed().as_secs_f64();
    let (lead, status) = if batches.timed_out() { ("Timed out: ", Status::GaveUp) } else { ("", Status::Success) };
    console.remark(&format!("{lead}{found} {source}{seed}; {tried} tried in {seconds:.2} s\n"))?;
    Ok(status)
}

fn report_skipped(words: &WordList, console: &mut Console) -> io::Result<()> {
    let entries = match words.skipped().len() {
        0 => return Ok(()),
        1 => "entry that is not a word",
        _ => "entries that are not words",
    };
    let examples: Vec<String> = words.skipped().take(3).map(|entry| entry.chars().take(30).collect()).collect();
    console.warning(&format!("skipped {} {entries}, such as: {}", words.skipped().len(), examples.join(" ")))
}

fn write_puzzle(options: &Options, puzzle: &Puzzle, out: &mut Console) -> io::Result<()> {
    if !options.json {
        // An empty line ends a layout.
        return writeln!(out, "{puzzle}{}", if puzzle.text().contains('\n') { "\n" } else { "" });
    }
    let mut object = Object::of_puzzle(out, puzzle, None)?;
    object.fields(&Listing::new(puzzle, &puzzle.search()))?;
    if options.explain {
        let explanation = puzzle.explain();
        object.field("difficulty", &explanation.difficulty())?;
        object.field("steps", explanation.steps())?;
    } else if options.difficulty.is_some() {
        object.field("difficulty", &puzzle.difficulty())?;
    }
    object.close()
}
