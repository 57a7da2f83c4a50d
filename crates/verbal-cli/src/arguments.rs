//! Arguments that several commands share.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use verbal::text::printable;
use verbal::{Puzzle, PuzzleBuilder, Strategy};

use crate::failure::{Failure, Result};

/// The program's arguments, with `solve` put in if they name no command.
pub fn from_the_shell(is_command: impl Fn(&str) -> bool) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().map(shield).collect();
    // These flags may stand alone before a puzzle, so clap only takes their values after `=`.
    arguments.dedup_by(|value, flag| {
        let is_its_value = ["--exclusive", "--case-sensitive", "--distinct-unknowns", "--worked", "--literal"]
            .iter()
            .any(|name| flag == name)
            && ["true", "false"].iter().any(|word| value == word);
        if is_its_value {
            flag.extend(["=".as_ref(), value.as_os_str()]);
        }
        is_its_value
    });
    let first = arguments.get(1).and_then(|first| first.to_str()).unwrap_or_default();
    if !is_command(first) && !["help", "-h", "--help", "-V", "--version"].contains(&first) {
        arguments.insert(arguments.len().min(1), "solve".into());
    }
    arguments
}

/// Refuses an argument that names a file or standard input where `wanted` should be.
pub fn refuse_file(argument: &str, wanted: &str) -> Result<()> {
    if argument == "-" || Path::new(argument).is_file() {
        return Err(Failure::Input(format!("{0} is a file, not {wanted}; use --file {0}", printable(argument))));
    }
    Ok(())
}

/// Puts a space before a puzzle such as `-A + B = C`, which would pass for an option.
fn shield(argument: OsString) -> OsString {
    let is_option = |name: &str| {
        let long = name
            .strip_prefix("--")
            .is_some_and(|name| name.len() > 2 && name.chars().all(|c| c.is_ascii_lowercase() || c == '-' || c == '_'));
        long || name == "-f"
    };
    let is_puzzle = |text: &&str| {
        let before_sign = text.find(['=', '<', '>', '≠', '≤', '≥']).or_else(|| text.to_ascii_lowercase().find(" is "));
        text.starts_with('-') && before_sign.is_some_and(|end| !is_option(&text[..end]))
    };
    argument.to_str().filter(is_puzzle).map(|puzzle| format!(" {puzzle}").into()).unwrap_or(argument)
}

/// A puzzle as it was before [`from_the_shell`] shielded it.
pub fn as_typed(puzzle: &str) -> &str {
    puzzle.strip_prefix(' ').filter(|rest| rest.starts_with('-')).unwrap_or(puzzle)
}

#[derive(Args)]
#[command(next_help_heading = "Rules (a puzzle's own brackets win)")]
pub struct RuleFlags {
    /// The base, from 2 to 36 [default: 10]
    #[arg(long, value_name = "N")]
    base: Option<String>,
    /// Which words may start with 0: single (those of one place), none or any [default: single]
    #[arg(long, value_name = "WHICH")]
    zeros: Option<String>,
    /// Whether letters differ [default: true]
    #[arg(long, value_name = "BOOL")]
    distinct: Option<String>,
    /// Unknown digits differ from each other
    #[arg(long, alias = "distinct_unknowns", value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true")]
    distinct_unknowns: Option<String>,
    /// The digits that letters and unknown digits may take, as 1-9, 2357 or 1-F
    #[arg(long, value_name = "SET")]
    digits: Option<String>,
    /// Unknown digits differ from letters, and both from the digits printed beside them
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    exclusive: Option<String>,
    /// `a` and `A` are different letters
    #[arg(long, alias = "case_sensitive", value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true")]
    case_sensitive: Option<String>,
    /// A*B=ROW+ROW=TOTAL and A/B=Q-ROW=REST are worked sums without their semicolons
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    worked: Option<String>,
    /// Read the text as it stands, with no warning and no guess about what else was meant
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    literal: Option<String>,
    /// These letters or symbols are unknown digits, as ? is
    #[arg(long, value_name = "MARKS")]
    blank: Option<String>,
    /// Each occurrence of these letters is an unknown digit from a set, as "O=13579 E=02468"
    #[arg(long, value_name = "CLASSES")]
    classes: Option<String>,
    /// Also print the letters in this order of digits: 0-9, 9-0, 1-0 or 0-1
    #[arg(long, value_name = "ORDER")]
    key: Option<String>,
    /// Also print the letters that these digits spell
    #[arg(long, value_name = "DIGITS")]
    decode: Option<String>,
    /// The expected count, for `check` and `expand`
    #[arg(long, value_name = "N")]
    pub solutions: Option<String>,
}

impl RuleFlags {
    pub fn builder(&self) -> Result<PuzzleBuilder> {
        let flags = [
            ("base", &self.base),
            ("zeros", &self.zeros),
            ("distinct", &self.distinct),
            ("distinct_unknowns", &self.distinct_unknowns),
            ("digits", &self.digits),
            ("exclusive", &self.exclusive),
            ("case_sensitive", &self.case_sensitive),
            ("worked", &self.worked),
            ("literal", &self.literal),
            ("blank", &self.blank),
            ("classes", &self.classes),
            ("key", &self.key),
            ("decode", &self.decode),
            ("solutions", &self.solutions),
        ];
        let mut given = flags.into_iter().filter_map(|(rule, value)| Some((rule, value.as_ref()?)));
        given.try_fold(Puzzle::builder(), |builder, (rule, value)| builder.rule(rule, value)).map_err(Failure::input)
    }
}

#[derive(Args)]
pub struct Effort {
    /// Give up on a puzzle after this long, planning included, and report what was found
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args, Clone, Copy)]
pub struct Threads {
    /// The most threads to use; 0 for one on each core, or `RAYON_NUM_THREADS` if that is set. The output is the same on any number
    #[arg(long = "threads", value_name = "N", default_value_t = 0)]
    pub most: usize,
}

/// Reads the value of `--search`.
pub fn strategies() -> impl TypedValueParser<Value = Strategy> {
    let names = PossibleValuesParser::new(Strategy::ALL.iter().map(|strategy| strategy.name()));
    names.map(|name| Strategy::named(&name).unwrap_or_default())
}

pub fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds =
        text.parse().ok().filter(|&seconds: &f64| seconds > 0.0).ok_or("expected a number above 0, such as 2.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// Reads `2..4`, which includes both ends, or a single number.
pub fn range<N: FromStr>(text: &str) -> std::result::Result<RangeInclusive<N>, &'static str> {
    let (start, end) = text.split_once("..=").or_else(|| text.split_once("..")).unwrap_or((text, text));
    let ends = start.trim().parse().ok().zip(end.trim().parse().ok());
    ends.map(|(start, end)| start..=end).ok_or("expected a number, or a range such as 2..4")
}
