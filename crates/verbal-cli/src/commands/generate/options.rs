//! The flags of `verbal generate`, and the generator that they describe.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args};
use verbal::explain::Grade;
use verbal::generate::{Generator, Kind, Theme, WordList};

use crate::arguments::{Effort, RuleFlags, range, refuse_file};
use crate::failure::{Failure, Result};
use crate::source::{Prompt, Source};

const MORE_HELP: &str = "\
Examples:
  verbal generate --theme animals --beginner --shuffle --limit 12 | verbal sheet -o sheet.html
  verbal generate --blanks --beginner --kind sum,product --shuffle --limit 12
  verbal generate tern goose egret rook lark grebe --terms 2..3
  verbal generate --theme space --result planet --difficulty medium
  verbal generate --kind long-division --key blackhorse --key playground --limit 4
  verbal generate --english 1..100 --doubly-true --terms 3..6
  verbal generate un=1 deux=2 neuf=9 onze=11 --doubly-true --repeat --terms 3

Exit status: 2 bad input, 3 timed out, else 0, whether or not there are puzzles.";

#[derive(Args)]
#[command(after_help = MORE_HELP, mut_args = adapted)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent flags")]
pub struct Options {
    /// Words, perhaps with values as in trois=3. With none from anywhere, standard input is read, except with
    /// --blanks, and for a grid or with --key, which are then in cipher
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// A file of words, separated by lines, spaces, commas or semicolons; - for standard input
    #[arg(short, long = "file", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Add a built-in list of words that suit children
    #[arg(long = "theme", value_name = "NAME", value_delimiter = ',', ignore_case = true,
        value_parser = PossibleValuesParser::new(Theme::ALL.iter().map(|theme| theme.name()))
        .try_map(|name| name.parse::<Theme>()))]
    themes: Vec<Theme>,
    /// Add the English words for these numbers, with their values
    #[arg(long, value_name = "FROM..TO", value_parser = range::<u32>)]
    english: Option<RangeInclusive<u32>>,
    /// The figure to set. The words are its operands and its result. Several take turns
    #[arg(long = "kind", value_name = "KIND", value_delimiter = ',', default_value = "sum",
        value_parser = PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name()))
        .try_map(|name| name.parse::<Kind>()))]
    kinds: Vec<Kind>,
    /// Keep only easy puzzles whose every step reads one column or row, with no cases
    #[arg(long)]
    beginner: bool,
    /// Hide digits instead of lettering them, as in ?7 + 2? = 63. It uses no words
    #[arg(long)]
    pub blanks: bool,
    /// Keep only the puzzles that `verbal explain` gives this grade
    #[arg(long, value_name = "GRADE", value_parser = PossibleValuesParser::new(Grade::ALL.map(Grade::name))
        .try_map(|name| name.parse::<Grade>()))]
    pub difficulty: Option<Grade>,
    /// Draw varied puzzles from all over the list
    #[arg(long)]
    shuffle: bool,
    /// Shuffle in the way that this number stands for [default: another each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Take only words of these lengths from the list
    #[arg(long, value_name = "N|FROM..TO", value_parser = range::<usize>)]
    length: Option<RangeInclusive<usize>>,
    /// Have the digits 0 to 9 spell this phrase of ten different letters. Several take turns
    #[arg(long = "key", value_name = "PHRASE")]
    phrases: Vec<String>,
    /// Have each puzzle hold this word's letters, and carry its digits to decode. Several take turns
    #[arg(long = "secret", value_name = "WORD")]
    secrets: Vec<String>,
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
    /// Multiply the terms instead of adding them: short for --kind product
    #[arg(long, conflicts_with = "kinds")]
    product: bool,
    /// Keep only the puzzles that also hold for the words' values
    #[arg(long)]
    pub doubly_true: bool,
    /// Leave out a puzzle that is an earlier one but for its letters' names and its terms' order
    #[arg(long)]
    different_shapes: bool,
    /// Stop after this many puzzles
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub limit: Option<u64>,
    /// Do only part K, counting from 1, of the job split into N even parts
    #[arg(long, value_name = "K/N", value_parser = shard)]
    shard: Option<(u64, u64)>,
    /// Print the lines of `verbal solve --json`
    #[arg(long)]
    pub json: bool,
    /// Add each puzzle's difficulty and steps to its line of JSON
    #[arg(long, requires = "json")]
    pub explain: bool,
    #[command(flatten)]
    pub effort: Effort,
    #[command(flatten)]
    rules: RuleFlags,
}

fn shard(text: &str) -> std::result::Result<(u64, u64), &'static str> {
    let numbers = text.split_once('/').and_then(|(part, parts)| part.parse().ok().zip(parts.parse().ok()));
    numbers.ok_or("expected a part and the number of parts, as in 2/8")
}

/// Fits the flags that other commands share to this one.
fn adapted(flag: Arg) -> Arg {
    match flag.get_id().as_str() {
        "key" => flag.long("key-order").conflicts_with("phrases"),
        "timeout" => flag.help("Stop after this long, and keep what was found"),
        "blank" | "classes" | "decode" | "distinct_unknowns" | "literal" | "worked" => flag.hide(true),
        _ => flag,
    }
}

impl Options {
    /// The seed that was given, or else a new one if the puzzles are to be shuffled.
    pub fn choose_seed(&self) -> Option<u64> {
        self.seed.or_else(|| self.shuffle.then(|| RandomState::new().hash_one(()) % 1_000_000))
    }

    /// Whether the job goes through several numbers of terms, one after another.
    pub fn has_several_sizes(&self) -> bool {
        self.terms.start() < self.terms.end()
    }

    pub fn generator(&self, words: WordList, seed: Option<u64>) -> Result<Generator> {
        let rules = self.rules.builder()?;
        if self.rules.solutions.as_ref().is_some_and(|count| count.parse() != Ok(1)) {
            return Err(Failure::input("`generate` only makes puzzles with exactly one solution; drop --solutions"));
        }
        let (part, parts) = self.shard.unwrap_or((1, 1));
        let generator = Generator::new(words)
            .rules(rules)
            .kinds(if self.product { vec![Kind::Product] } else { self.kinds.clone() })
            .keys(&self.phrases)
            .secrets(&self.secrets)
            .beginner(self.beginner)
            .blanks(self.blanks)
            .different_shapes(self.different_shapes)
            .terms(self.terms.clone())
            .repeat(self.repeat)
            .doubly_true(self.doubly_true)
            .shard(part, parts)
            .threads(self.effort.threads.most);
        let generator = seed.into_iter().fold(generator, Generator::shuffle);
        let generator = self.difficulty.into_iter().fold(generator, Generator::difficulty);
        let generator = self.length.clone().into_iter().fold(generator, Generator::length);
        let generator = self.themes.iter().copied().fold(generator, Generator::theme);
        let generator = self.limit.into_iter().fold(generator, Generator::limit);
        let generator = self.result.as_deref().into_iter().fold(generator, Generator::result);
        let generator = self.include.iter().map(String::as_str).fold(generator, Generator::include);
        Ok(self.exclude.iter().map(String::as_str).fold(generator, Generator::exclude))
    }

    /// Whether the arguments give any words, or say where to find some.
    pub fn names_words(&self) -> bool {
        !self.words.is_empty() || !self.files.is_empty() || !self.themes.is_empty() || self.english.is_some()
    }

    pub fn read_words(&self) -> Result<WordList> {
        let mut list = WordList::parse(&self.words.join("\n"));
        list.skipped().try_for_each(|entry| refuse_file(entry, "a word"))?;
        if let ([only], [], None) = (&self.words[..], &self.files[..], &self.english) {
            refuse_file(only, "a list of words")?;
        }
        let needs_words = !self.blanks && self.phrases.is_empty() && self.kinds.iter().any(|&kind| kind != Kind::Grid);
        let has_no_other = needs_words && !self.names_words();
        let themes: Vec<&str> = Theme::ALL.iter().map(|theme| theme.name()).collect();
        let wanted = format!("words, or start again with a --theme ({})", themes.join(", "));
        for source in
            self.files.iter().map(|path| Source::at(path)).chain(has_no_other.then_some(Source::StandardInput))
        {
            let mut text = String::new();
            source.read(Prompt { wanted: &wanted, command: "verbal generate" }, |more| {
                if more.contains(['\0', char::REPLACEMENT_CHARACTER]) {
                    return Err(Failure::Input(format!("{} is not UTF-8 text; save it as UTF-8", source.name())));
                }
                text.push_str(more);
                Ok(())
            })?;
            list.add(&text);
        }
        self.english.clone().into_iter().try_for_each(|numbers| list.add_english(numbers)).map_err(Failure::input)?;
        Ok(list)
    }
}
