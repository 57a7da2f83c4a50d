//! Draws the numbers of a figure at random, at sizes that suit the job.

use std::ops::RangeInclusive;

use rand::RngExt;
use verbal_explain::Grade;
use verbal_figure::{Figure, Operator};

use crate::examiner::Examiner;
use crate::grid::NumberGrid;
use crate::job::Job;
use crate::kind::Kind;
use crate::random::{self, Random};
use crate::writer::{FigureWriter, Number, length};

/// The longest operand. A product of two still fits in any base.
const MAX_LENGTH: usize = 12;
/// A key or a secret with more different letters than this seldom fits in a beginner's short numbers.
const FEW_LETTERS: usize = 5;

/// Numbers that make a true figure.
pub(crate) enum Numbers {
    /// A whole and then its terms, as in a candidate.
    Equation(Kind, Vec<u128>),
    Grid(NumberGrid),
}

impl Numbers {
    /// It is `None` if this draw does not suit the job.
    pub fn draw(job: &Job, examiner: &Examiner, random: &mut Random) -> Option<Self> {
        let base = examiner.rules.base;
        if job.kind == Kind::Grid {
            return NumberGrid::draw(random, base, &job.lengths.clone().unwrap_or(1..=4)).map(Self::Grid);
        }
        let count = random.random_range(job.term_counts());
        let term = |at| {
            let lengths = Some(term_lengths(job, examiner, at)).filter(|lengths| !lengths.is_empty())?;
            let length = random.random_range(lengths);
            // A factor of 1 gives the whole product away.
            Some(random::number(random, base, length)).filter(|&term| term > 1 || job.kind.operator() == Operator::Add)
        };
        let terms: Vec<u128> = (0..count).map(term).collect::<Option<_>>()?;
        let whole = match job.kind {
            Kind::Sum | Kind::Difference | Kind::Grid => terms.iter().sum(),
            Kind::Product | Kind::LongMultiplication => terms.iter().try_fold(1, |all, term| term.checked_mul(all))?,
            Kind::LongDivision => terms[0] * terms[1] + random.random_range(0..terms[0]),
            Kind::Root => terms[0] * terms[0] + random.random_range(0..=2 * terms[0]),
        };
        job.allows_length(length(whole, base)).then(|| Self::Equation(job.kind, [vec![whole], terms].concat()))
    }

    pub fn write(&self, writer: FigureWriter<'_>) -> Option<Figure> {
        let (kind, mut numbers) = match self {
            Self::Equation(kind, values) => (*kind, values.iter().copied().map(Number::from).collect::<Vec<_>>()),
            Self::Grid(grid) => return grid.write(writer, &[]),
        };
        match kind {
            Kind::Sum | Kind::Product | Kind::Grid => {
                numbers.rotate_left(1);
                writer.equation(kind.operator(), &numbers)
            }
            Kind::Difference => writer.equation(Operator::Sub, &numbers),
            Kind::LongMultiplication => writer.multiplication(numbers.try_into().ok()?),
            Kind::LongDivision => writer.division(numbers.try_into().ok()?),
            Kind::Root => writer.root(numbers.try_into().ok()?),
        }
    }
}

/// The lengths for the term with this index: those that were asked for, or else the usual ones.
fn term_lengths(job: &Job, examiner: &Examiner, at: usize) -> RangeInclusive<usize> {
    if let Some(lengths) = &job.lengths {
        return *lengths.start().max(&1)..=*lengths.end().min(&MAX_LENGTH);
    }
    let phrase = examiner.key.as_ref().or(examiner.secret.as_ref());
    let needs_many_letters = phrase.is_some_and(|phrase| phrase.different_letters().count() > FEW_LETTERS);
    let in_base_ten = match (job.beginner, job.blanks) {
        (true, _) if !needs_many_letters => for_beginners(job.kind, at),
        (_, true) => with_blanks(job.kind, job.grade),
        _ => for_every_letter(job.kind),
    };
    let scaled = |&length: &usize| {
        let in_this_base = length * usize::from(examiner.rules.base.max(6)) / 10;
        in_this_base.clamp(length.min(2), MAX_LENGTH)
    };
    scaled(in_base_ten.start())..=scaled(in_base_ten.end())
}

/// The sizes at which children learn each method.
fn for_beginners(kind: Kind, at: usize) -> RangeInclusive<usize> {
    match (kind, at) {
        (Kind::Sum | Kind::Difference | Kind::Grid, _) => 3..=4,
        (Kind::Product, 0) => 2..=4,
        (Kind::Product, _) => 1..=1,
        (Kind::LongDivision, 0) => 1..=2,
        (Kind::LongMultiplication, 0) | (Kind::LongDivision, _) => 2..=3,
        (Kind::LongMultiplication | Kind::Root, _) => 2..=2,
    }
}

/// Larger figures have room for a harder argument.
fn with_blanks(kind: Kind, grade: Option<Grade>) -> RangeInclusive<usize> {
    match kind {
        Kind::Sum | Kind::Difference => 3..=5,
        _ if grade >= Some(Grade::Hard) => 3..=4,
        _ => 2..=3,
    }
}

/// The sizes at which a figure tends to show every digit and have one solution.
fn for_every_letter(kind: Kind) -> RangeInclusive<usize> {
    match kind {
        Kind::Sum | Kind::Difference => 5..=8,
        Kind::Product | Kind::Root => 3..=5,
        Kind::LongMultiplication | Kind::LongDivision | Kind::Grid => 2..=4,
    }
}
