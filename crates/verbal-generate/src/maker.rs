//! Turns candidates into puzzles, and drops those that have no solution or several.

use verbal_figure::{Figure, Operator};
use verbal_runtime::PuzzleBuilder;

use crate::candidates::in_list_order;
use crate::examiner::{Examiner, PLANNING, is_unique};
use crate::findings::{Cost, Findings, Found};
use crate::job::{Job, Shard};
use crate::kind::Kind;
use crate::lexicon::{Id, Lexicon};
use crate::sums::Sums;
use crate::two_terms::{TwoTerms, Uniqueness};
use crate::{shape, worked};

/// About as many steps as a first look at a candidate takes.
const SCREENING: u64 = 250;

/// What all the threads of a job share.
pub(crate) struct PuzzleMaker {
    pub lexicon: Lexicon,
    pub examiner: Examiner,
    builder: PuzzleBuilder,
    seed: u64,
    /// The shard whose shapes it keeps, if they are shared out.
    shard_of_shapes: Option<Shard>,
    two_terms: Option<TwoTerms>,
}

impl PuzzleMaker {
    pub fn new(job: &Job, lexicon: Lexicon, examiner: Examiner) -> Self {
        let builder = verbal_runtime::builder_of(lexicon.rules.settings());
        let two_terms =
            if matches!(lexicon.kind, Kind::Sum | Kind::Difference) { TwoTerms::new(&lexicon) } else { None };
        let shard_of_shapes = Some(job.shard).filter(|shard| job.different_shapes && shard.parts > 1);
        Self { lexicon, examiner, builder, seed: job.seed_of_its_turn(), shard_of_shapes, two_terms }
    }

    /// The puzzles among `candidates`.
    pub fn puzzles_among<'a>(&self, candidates: impl ExactSizeIterator<Item = &'a [Id]>) -> Findings {
        let Self { lexicon, examiner, .. } = self;
        let count = candidates.len() as u64;
        let mut cost = Cost { candidates: count, work: count * SCREENING };
        let candidates = match &self.two_terms {
            Some(two_terms) => two_terms.screen(candidates),
            None => candidates.map(|candidate| (candidate, Uniqueness::Unknown)).collect(),
        };
        let mut sums = Sums::default();
        let puzzle = |(candidate, uniqueness): (&[Id], Uniqueness)| match lexicon.kind {
            Kind::Sum | Kind::Difference if uniqueness == Uniqueness::Unknown => {
                match sums.is_unique(lexicon, candidate, &mut cost.work) {
                    Some(false) => None,
                    Some(true) => self.plain(candidate, Uniqueness::Proved, &mut cost),
                    None => self.plain(candidate, Uniqueness::Unknown, &mut cost),
                }
            }
            Kind::Sum | Kind::Difference | Kind::Product => self.plain(candidate, uniqueness, &mut cost),
            Kind::LongMultiplication | Kind::LongDivision | Kind::Root | Kind::Grid => {
                worked::puzzle(lexicon, examiner, &in_list_order(lexicon, candidate), self.seed, &mut cost)
            }
        };
        let own = candidates.into_iter().filter(|(candidate, _)| self.is_own(candidate));
        Findings { found: own.filter_map(puzzle).collect(), cost }
    }

    fn is_own(&self, candidate: &[Id]) -> bool {
        let word = |&id: &Id| self.lexicon.word(id).text();
        let shape = || shape::of_candidate(word(&candidate[0]), candidate[1..].iter().map(word));
        self.shard_of_shapes.is_none_or(|shard| shard.has(shape()))
    }

    /// The puzzle that is one equation of the candidate's words.
    fn plain(&self, candidate: &[Id], uniqueness: Uniqueness, cost: &mut Cost) -> Option<Found> {
        cost.work += PLANNING / 8;
        let candidate = in_list_order(&self.lexicon, candidate);
        if self.examiner.is_for_beginners {
            return self.examiner.examine(&self.equation(&candidate)?, cost).map(Found::from);
        }
        let is_proved = uniqueness == Uniqueness::Proved;
        // The text of a plain sum is read sooner than its figure is made.
        let is_plain_sum = self.lexicon.kind == Kind::Sum && candidate.iter().all(|&id| self.is_ordinary(id));
        let is_settled = is_proved && self.examiner.asks_only_for_uniqueness();
        let parse = if is_settled { verbal_runtime::parse_for_printing } else { PuzzleBuilder::parse };
        let puzzle = match is_plain_sum.then(|| parse(&self.builder, &self.sum(&candidate))) {
            Some(Ok(puzzle)) if puzzle.warnings().is_empty() => puzzle,
            _ => verbal_runtime::plan(self.equation(&candidate)?.into()).ok()?,
        };
        let is_sound = is_proved || is_unique(puzzle.search(), cost);
        if is_sound { self.examiner.finish(puzzle).map(Found::from) } else { None }
    }

    fn sum(&self, candidate: &[Id]) -> String {
        let word = |&id: &Id| self.lexicon.word(id).text();
        let mut text = String::with_capacity(16 * candidate.len());
        text.extend(candidate[1..].iter().flat_map(|id| [" + ", word(id)]).skip(1).chain([" = ", word(&candidate[0])]));
        text
    }

    fn equation(&self, candidate: &[Id]) -> Option<Figure> {
        let Lexicon { kind, rules, .. } = &self.lexicon;
        let mut words: Vec<_> = candidate.iter().map(|&id| &self.lexicon.word(id).word).collect();
        let operator = if kind.is_inverse() { Operator::Sub } else { kind.operator() };
        words.rotate_left(usize::from(!kind.is_inverse()));
        let [first, later @ .., result] = &words[..] else { return None };
        verbal_syntax::calculation(first, operator, later, result, rules.clone()).ok()
    }

    /// Whether a word is ASCII letters, which cannot change how the words beside it are read.
    fn is_ordinary(&self, id: Id) -> bool {
        self.lexicon.word(id).text().bytes().all(|byte| byte.is_ascii_alphabetic())
    }
}
