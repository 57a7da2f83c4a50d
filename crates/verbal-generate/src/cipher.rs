//! Makes puzzles with no words: it draws random numbers, and writes each digit as a letter.
//!
//! With the key `BLACK HORSE`, for example, `B` is 0 and `E` is 9, so 12 + 34 = 46 would be `LA + CK = KO`.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;
use verbal_core::DigitSet;
use verbal_core::Workers;
use verbal_figure::{Figure, Operator};
use verbal_runtime::Puzzle;

use crate::candidates::Position;
use crate::examiner::Examiner;
use crate::findings::{Cost, Findings, Found};
use crate::grid::NumberGrid;
use crate::job::Job;
use crate::kind::Kind;
use crate::phrase::{Phrase, capital};
use crate::random::{self, Random, fingerprint};
use crate::writer::{Alphabet, FigureWriter, Number, length};

/// A job ends after this many draws, or once this many in a row have given nothing new.
const DRAWS: u32 = 1_000_000;
const MAX_MISSES: u64 = 2000;
/// The sets of numbers that one draw may try, to find one that has all the letters that it needs.
const TRIES: u64 = 200;
/// About as many steps as one such try takes.
const TRYING: u64 = 4000;
/// The longest operand. A product of two still fits in any base.
const MAX_LENGTH: usize = 12;
/// The letters of a cipher with no key. Those that look like a digit or a sign come last, for the largest bases.
const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWYZIOXΓΔΘΛΞΠΣΦΨΩ";

pub(crate) struct InCipher {
    job: Job,
    pub examiner: Examiner,
    next_draw: u32,
    misses: u64,
    /// The fingerprints of the puzzles so far.
    found: HashSet<u64>,
}

impl InCipher {
    pub fn new(job: &Job, examiner: Examiner) -> Self {
        Self { job: job.clone(), examiner, next_draw: 0, misses: 0, found: HashSet::new() }
    }

    pub fn position(&self) -> Position {
        Position { terms: *self.job.terms.start(), share: f64::from(self.next_draw) / f64::from(DRAWS) }
    }

    /// The puzzles of up to `wanted` more draws. It is `None` at the end.
    pub fn next_findings(&mut self, wanted: usize, workers: &Workers) -> Option<Findings> {
        let draws = self.next_draw..DRAWS.min(self.next_draw + wanted as u32);
        if draws.is_empty() {
            return None;
        }
        self.next_draw = draws.end;
        let outcomes = workers.map(draws.start as usize..draws.end as usize, |draw| {
            let mut cost = Cost { candidates: 1, ..Cost::default() };
            (self.draw(draw as u32, &mut cost), cost)
        });
        let mut findings = Findings::default();
        for (puzzle, cost) in outcomes {
            findings.cost += cost;
            let new = puzzle.filter(|puzzle| self.found.insert(fingerprint(puzzle.text().chars().map(u32::from))));
            self.misses = if new.is_some() { 0 } else { self.misses + 1 };
            findings.found.extend(new.map(Found::from));
            if self.misses == MAX_MISSES.saturating_mul(self.job.shard.parts) {
                self.next_draw = DRAWS;
                break;
            }
        }
        Some(findings)
    }

    fn draw(&self, draw: u32, cost: &mut Cost) -> Option<Puzzle> {
        let Examiner { key, secret, .. } = &self.examiner;
        let mut random = random::stream(self.job.seed.unwrap_or_default(), [draw]);
        let alphabet = self.alphabet(&mut random);
        let needed = key.as_ref().or(secret.as_ref());
        let has_letters = |figure: &Figure| {
            needed.is_none_or(|phrase| {
                let held = figure.letters.iter().filter(|&&letter| phrase.position(letter).is_some());
                held.count() == phrase.different_letters().count()
            })
        };
        let figure = (0..TRIES).find_map(|_| {
            cost.work += TRYING;
            self.figure(&alphabet, &mut random).filter(has_letters)
        })?;
        // Two draws may give one puzzle, so it is the puzzle that belongs to a shard.
        let is_own = self.job.shard.has(fingerprint(figure.text().chars().map(u32::from)));
        if is_own { self.examiner.examine(&figure, cost) } else { None }
    }

    /// The key; or else the secret's letters, and as many others as it takes, in a random order.
    fn alphabet(&self, random: &mut Random) -> Alphabet {
        let Examiner { rules, key, secret, .. } = &self.examiner;
        let mut letters: Vec<char> = key.iter().flat_map(Phrase::letters).collect();
        if key.is_none() {
            let is_spare = |&letter: &char| secret.as_ref().is_none_or(|secret| secret.position(letter).is_none());
            let own = secret.iter().flat_map(Phrase::different_letters);
            let own = own.map(|letter| if rules.case_sensitive { letter } else { capital(letter) });
            let mut spare: Vec<char> = LETTERS.chars().filter(is_spare).collect();
            if secret.is_some() {
                // Among letters in sequence, the secret's would stand out.
                let plain = spare.iter().take_while(|letter| !"IOXΓ".contains(**letter)).count();
                spare[..plain].shuffle(random);
            }
            letters.extend(own.chain(spare).take(rules.digits.count_ones() as usize));
            letters.shuffle(random);
        }
        let mut alphabet = [None; 36];
        DigitSet::of(rules.digits)
            .iter()
            .zip(letters)
            .for_each(|(digit, letter)| alphabet[usize::from(digit)] = Some(letter));
        alphabet
    }

    fn figure(&self, alphabet: &Alphabet, random: &mut Random) -> Option<Figure> {
        let Self { job, examiner: Examiner { rules, .. }, .. } = self;
        let writer = || FigureWriter::new(rules, alphabet);
        let numbers =
            |random: &mut Random| self.numbers(random).map(|all| all.into_iter().map(Number::from).collect::<Vec<_>>());
        match job.kind {
            Kind::Sum | Kind::Product => {
                let mut numbers = numbers(random)?;
                numbers.rotate_left(1);
                writer().equation(job.kind.operator(), &numbers)
            }
            Kind::Difference => writer().equation(Operator::Sub, &numbers(random)?),
            Kind::LongMultiplication => writer().multiplication(numbers(random)?.try_into().ok()?),
            Kind::LongDivision => writer().division(numbers(random)?.try_into().ok()?),
            Kind::Root => writer().root(numbers(random)?.try_into().ok()?),
            Kind::Grid => {
                NumberGrid::draw(random, rules.base, &job.lengths.clone().unwrap_or(1..=4))?.write(writer(), &[])
            }
        }
    }

    /// A whole and then its terms, as in a candidate.
    fn numbers(&self, random: &mut Random) -> Option<Vec<u128>> {
        let base = self.examiner.rules.base;
        let lengths = Some(self.term_lengths()).filter(|lengths| !lengths.is_empty())?;
        let count = random.random_range(self.job.term_counts());
        let term = |_| {
            let length = random.random_range(lengths.clone());
            random::number(random, base, length)
        };
        let terms: Vec<u128> = (0..count).map(term).collect();
        let whole = match self.job.kind {
            Kind::Sum | Kind::Difference | Kind::Grid => terms.iter().sum(),
            Kind::Product | Kind::LongMultiplication => terms.iter().try_fold(1, |all, term| term.checked_mul(all))?,
            Kind::LongDivision => terms[0] * terms[1] + random.random_range(0..terms[0]),
            Kind::Root => terms[0] * terms[0] + random.random_range(0..=2 * terms[0]),
        };
        self.job.allows_length(length(whole, base)).then(|| [vec![whole], terms].concat())
    }

    /// Those that were asked for, or else those at which a figure tends to show every digit and have one solution.
    fn term_lengths(&self) -> RangeInclusive<usize> {
        let in_base_ten = match self.job.kind {
            Kind::Sum | Kind::Difference => 5..=8,
            Kind::Product | Kind::Root => 3..=5,
            Kind::LongMultiplication | Kind::LongDivision | Kind::Grid => 2..=4,
        };
        let scaled = |length: &usize| (length * usize::from(self.examiner.rules.base.max(6)) / 10).clamp(2, MAX_LENGTH);
        match &self.job.lengths {
            Some(lengths) => *lengths.start().max(&1)..=*lengths.end().min(&MAX_LENGTH),
            None => scaled(in_base_ten.start())..=scaled(in_base_ten.end()),
        }
    }
}
