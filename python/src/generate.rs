//! The generator, a batch at a time.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use verbal::explain::Grade;
use verbal::generate::{Generator, Kind, Puzzles, Theme, WordList};

use crate::errors::value_error;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::worker::{self, Deadline};

/// The keywords of `generate`. Each pair is a range that includes both ends, except for the shard.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent keywords")]
pub struct Options {
    themes: Vec<String>,
    english: Option<(u64, u64)>,
    kinds: Vec<String>,
    difficulty: Option<String>,
    beginner: bool,
    blanks: bool,
    seed: Option<u64>,
    length: Option<(usize, usize)>,
    keys: Vec<String>,
    secrets: Vec<String>,
    terms: (usize, usize),
    result: Option<String>,
    include: Vec<String>,
    exclude: Vec<String>,
    repeat: bool,
    doubly_true: bool,
    different_shapes: bool,
    limit: Option<u64>,
    shard: (u64, u64),
    threads: usize,
    timeout: Option<f64>,
}

impl Options {
    fn generator(&self, mut words: WordList, rules: &Rules) -> PyResult<Generator> {
        if let Some((first, last)) = self.english {
            // A number too large for this is far past the last that has a word, and is refused as that.
            let [first, last] = [first, last].map(|number| u32::try_from(number).unwrap_or(u32::MAX));
            words.add_english(first..=last).map_err(value_error)?;
        }
        let kinds: Vec<Kind> =
            self.kinds.iter().map(|kind| kind.parse()).collect::<Result<_, _>>().map_err(value_error)?;
        let themes: Vec<Theme> =
            self.themes.iter().map(|theme| theme.parse()).collect::<Result<_, _>>().map_err(value_error)?;
        let grade: Option<Grade> = self.difficulty.as_deref().map(str::parse).transpose().map_err(value_error)?;
        let generator = Generator::new(words)
            .rules(rules.0.clone())
            .kinds(kinds)
            .beginner(self.beginner)
            .blanks(self.blanks)
            .keys(&self.keys)
            .secrets(&self.secrets)
            .terms(self.terms.0..=self.terms.1)
            .repeat(self.repeat)
            .doubly_true(self.doubly_true)
            .different_shapes(self.different_shapes)
            .shard(self.shard.0, self.shard.1)
            .threads(self.threads);
        let generator = themes.into_iter().fold(generator, Generator::theme);
        let generator = grade.into_iter().fold(generator, Generator::difficulty);
        let generator = self.seed.into_iter().fold(generator, Generator::shuffle);
        let generator = self.limit.into_iter().fold(generator, Generator::limit);
        let generator = self.length.map(|(least, most)| least..=most).into_iter().fold(generator, Generator::length);
        let generator = self.result.as_deref().into_iter().fold(generator, Generator::result);
        let generator = self.include.iter().map(String::as_str).fold(generator, Generator::include);
        Ok(self.exclude.iter().map(String::as_str).fold(generator, Generator::exclude))
    }
}

#[pyclass(frozen, module = "verbal._native")]
pub struct Batches {
    puzzles: Arc<Mutex<Puzzles>>,
    deadline: Deadline,
    /// The entries of the list that could not be words.
    #[pyo3(get)]
    skipped: Vec<String>,
}

#[pymethods]
impl Batches {
    #[new]
    fn new(py: Python<'_>, words: String, rules: &Rules, options: Options) -> PyResult<Self> {
        let deadline = Deadline::after(options.timeout)?;
        py.detach(|| {
            let words = WordList::parse(&words);
            let skipped = words.skipped().map(String::from).collect();
            let puzzles = options.generator(words, rules)?.puzzles().map_err(value_error)?;
            Ok(Self { puzzles: Arc::new(Mutex::new(puzzles)), deadline, skipped })
        })
    }

    /// The puzzles that a moment's work finds, which may be none. It is `None` at the end.
    fn next(&self, py: Python<'_>) -> PyResult<Option<Vec<Puzzle>>> {
        let puzzles = Arc::clone(&self.puzzles);
        let batch = worker::run(py, self.deadline, move |_| Ok(lock(&puzzles).next_batch()))?;
        Ok(batch.map(|batch| batch.into_iter().map(Puzzle).collect()))
    }

    fn words_left_out(&self) -> usize {
        lock(&self.puzzles).words_left_out()
    }

    /// What there is to say once the batches have ended.
    fn remarks(&self) -> Vec<String> {
        let puzzles = lock(&self.puzzles);
        puzzles.why_none().into_iter().chain(puzzles.notes()).collect()
    }
}

fn lock(puzzles: &Mutex<Puzzles>) -> MutexGuard<'_, Puzzles> {
    puzzles.lock().unwrap_or_else(PoisonError::into_inner)
}
