//! Times Naoyuki Tamura's Crypt 1.4, which reads sums from standard input and prints each one's count.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use verbal_figure::{Figure, Rules, Settings, Zeros};
use verbal_folder::Listing;

/// A sum is repeated until it takes about this long, so that starting the program counts for little.
const SECONDS: f64 = 0.05;
const MAX_REPEATS: usize = 2000;

pub struct Crypt<'a> {
    program: &'a Path,
    start_up: f64,
}

impl<'a> Crypt<'a> {
    pub fn new(program: &'a Path) -> Result<Self> {
        let mut crypt = Self { program, start_up: 0.0 };
        let answers = crypt.run("SEND + MORE = MONEY", 1, 1)?;
        ensure!(answers.is_some(), "{} does not answer as Crypt 1.4 does", program.display());
        crypt.start_up = crypt.run("", 0, 0)?.unwrap_or_default();
        Ok(crypt)
    }

    /// The seconds for one search, if Crypt can read the puzzle and finds the right count.
    pub fn time(&self, listing: &Listing, solutions: u64) -> Result<Option<f64>> {
        let text = &listing.figure.text();
        if !can_read(&listing.figure) {
            return Ok(None);
        }
        let Some(once) = self.run(text, 1, solutions)? else {
            eprintln!("note: Crypt refuses or miscounts {}:{}, so it is not timed there", listing.file, listing.line);
            return Ok(None);
        };
        let repeats = ((SECONDS / (once - self.start_up).max(1e-6)) as usize).clamp(3, MAX_REPEATS);
        Ok(self.run(text, repeats, solutions)?.map(|seconds| (seconds - self.start_up).max(1e-9) / repeats as f64))
    }

    fn run(&self, sum: &str, repeats: usize, solutions: u64) -> Result<Option<f64>> {
        let input = format!("{sum}\n").repeat(repeats);
        let start = Instant::now();
        let child =
            Command::new(self.program).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut child = child.with_context(|| format!("cannot run {}", self.program.display()))?;
        let mut stdin = child.stdin.take().context("no input")?;
        std::thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output()?;
        let seconds = start.elapsed().as_secs_f64();
        let right = String::from_utf8_lossy(&output.stdout).matches(&format!(" {solutions} solution(s)")).count();
        Ok((right == repeats).then_some(seconds))
    }
}

/// It takes `A + B + … = C` in base 10 and ASCII letters, and no word may start with 0.
fn can_read(figure: &Figure) -> bool {
    let text = figure.text();
    let rules = &figure.rules;
    let Some((terms, result)) = text.split_once(" = ") else { return false };
    let shortest = if rules.zeros == Zeros::None { 1 } else { 2 };
    let is_word = |word: &str| word.len() >= shortest && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    let has_plain_rules =
        rules.zeros != Zeros::Any && Rules { zeros: Zeros::Single, ..rules.clone() }.settings() == Settings::default();
    has_plain_rules && terms.contains(" + ") && terms.split(" + ").chain([result]).all(is_word)
}

#[test]
fn only_plain_sums_are_offered() {
    let is_offered = |text| can_read(&verbal_syntax::read(text, &Settings::default()).unwrap().figure);
    assert!(["TO + GO = OUT", "I + BB = ILL [zeros = none]"].into_iter().all(is_offered));
    assert!(
        !["I + BB = ILL", "TO + GO = OUT [base = 9]", "OUT - GO = TO", "TO + GO = GO + TO"].into_iter().any(is_offered)
    );
}
