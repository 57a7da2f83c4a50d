//! `verbal generate`

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use verbal::generate::{Generator, WordList};

use crate::arguments::{RuleFlags, Threads, range, refuse_file};
use crate::console::{Console, Report, counted};
use crate::failure::{Failure, Result, Status};
use crate::input::Source;
use crate::json;
use crate::progress::Meter;

const MORE_HELP: &str = "\
Examples:
  verbal generate --file animals.txt --terms 2..4
  verbal generate --file dictionary.txt --result money --limit 10
  verbal generate --english 1..100 --doubly-true --terms 3..6
  verbal generate un=1 deux=2 neuf=9 onze=11 --doubly-true --repeat --terms 3

Exit status: 2 bad input, else 0, whether or not there are puzzles.";

#[derive(Args)]
#[command(after_help = MORE_HELP)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent flags")]
pub struct Options {
    /// Words, perhaps with values as in trois=3. With none from anywhere, standard input is read
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// A file of words, separated by lines, spaces, commas or semicolons; - for standard input
    #[arg(short, long = "file", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Add the English words for these numbers, with their values
    #[arg(long, value_name = "FROM..TO", value_parser = range::<u32>)]
    english: Option<RangeInclusive<u32>>,
    /// How many words are on the left: a number, or a range that includes both ends
    #[arg(long, value_name = "N|FROM..TO", default_value = "2", value_parser = range::<usize>)]
    terms: RangeInclusive<usize>,
    /// The word on the right. It need not be in the list
    #[arg(long, value_name = "WORD")]
    result: Option<String>,
    /// A word that every puzzle must have
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    include: Vec<String>,
    /// A word that no puzzle may have
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    exclude: Vec<String>,
    /// Let a term recur
    #[arg(long)]
    repeat: bool,
    /// Multiply the terms instead of adding them
    #[arg(long)]
    product: bool,
    /// Keep only the puzzles that also hold for the words' values
    #[arg(long)]
    doubly_true: bool,
    /// Stop after this many puzzles
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Do only part K, counting from 1, of the job split into N even parts
    #[arg(long, value_name = "K/N", value_parser = shard)]
    shard: Option<(u64, u64)>,
    /// Print the lines of `verbal solve --json`
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: RuleFlags,
}

fn shard(text: &str) -> std::result::Result<(u64, u64), &'static str> {
    let numbers = text.split_once('/').and_then(|(part, parts)| part.parse().ok().zip(parts.parse().ok()));
    numbers.ok_or("expected a part and the number of parts, as in 2/8")
}

pub fn run(options: &Options, console: &mut Console) -> Result {
    console.promise_plain_text();
    let words = read_words(options)?;
    if words.skipped().len() > 0 {
        let examples: Vec<String> = words.skipped().take(3).map(|entry| entry.chars().take(30).collect()).collect();
        let entries =
            if words.skipped().len() == 1 { "entry that is not a word" } else { "entries that are not words" };
        console.warning(&format!("skipped {} {entries}, such as: {}", words.skipped().len(), examples.join(" ")))?;
    }
    let start = Instant::now();
    let mut puzzles = generator(options, words)?.puzzles().map_err(Failure::input)?;
    let (in_use, left_out) = (puzzles.words_in_use(), puzzles.words_left_out());
    if left_out > 0 {
        let cause =
            if options.doubly_true { "no value, or a digit outside the base" } else { "a digit outside the base" };
        console.warning(&format!("skipped {} with {cause}", counted(left_out, "word")))?;
    }
    let (meter, limit, mut found) = (Meter::new(), options.limit.unwrap_or(u64::MAX), 0);
    while found < limit
        && let Some(batch) = puzzles.next_batch()
    {
        for (puzzle, _) in batch.iter().zip(found..limit) {
            meter.hide();
            if options.json { json::unique(console, puzzle) } else { writeln!(console, "{puzzle}") }?;
            found += 1;
        }
        console.flush()?;
        let (terms, share) = (puzzles.terms(), puzzles.share_done());
        meter.set(share, || format!("{terms} terms: {} tried, {found} found", puzzles.tried()));
    }
    meter.hide();
    let (found, words, tried) =
        (counted(found, "puzzle"), counted(in_use, "word"), counted(puzzles.tried(), "candidate"));
    console.remark(&format!("{found} from {words}; {tried} tried in {:.2} s\n", start.elapsed().as_secs_f64()))?;
    Ok(Status::Success)
}

fn generator(options: &Options, words: WordList) -> Result<Generator> {
    let rules = options.rules.builder()?;
    if options.rules.solutions.as_ref().is_some_and(|count| count.parse() != Ok(1)) {
        return Err(Failure::input("`generate` only makes puzzles with exactly one solution; drop --solutions"));
    }
    let (part, parts) = options.shard.unwrap_or((1, 1));
    let generator = Generator::new(words)
        .rules(rules)
        .terms(options.terms.clone())
        .repeat(options.repeat)
        .product(options.product)
        .doubly_true(options.doubly_true)
        .shard(part, parts)
        .threads(options.threads.most);
    let generator = options.result.iter().fold(generator, |generator, word| generator.result(word));
    let generator = options.include.iter().fold(generator, |generator, word| generator.include(word));
    Ok(options.exclude.iter().fold(generator, |generator, word| generator.exclude(word)))
}

fn read_words(options: &Options) -> Result<WordList> {
    let mut list = WordList::parse(&options.words.join("\n"));
    list.skipped().try_for_each(|entry| refuse_file(entry, "a word"))?;
    if let ([only], [], None) = (&options.words[..], &options.files[..], &options.english) {
        refuse_file(only, "a list of words")?;
    }
    let has_no_other = options.words.is_empty() && options.files.is_empty() && options.english.is_none();
    for source in options.files.iter().map(|path| Source::at(path)).chain(has_no_other.then_some(Source::StandardInput))
    {
        let mut text = String::new();
        source.read("Type or paste words; Ctrl-D ends. `verbal generate --help` says more.", |more| {
            if more.contains(['\0', char::REPLACEMENT_CHARACTER]) {
                return Err(Failure::Input(format!("{} is not UTF-8 text; save it as UTF-8", source.name())));
            }
            text.push_str(more);
            Ok(())
        })?;
        list.add(&text);
    }
    options.english.clone().into_iter().try_for_each(|numbers| list.add_english(numbers)).map_err(Failure::input)?;
    Ok(list)
}
