//! Writes random numbers with as many digits hidden as can be, as in `?7 + 2? = 63`.
//!
//! It hides one digit after another, in a random order. Each is shown again if the puzzle then has a second solution,
//! or is too hard.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use verbal_figure::Figure;

use crate::examiner::Examiner;
use crate::findings::Cost;
use crate::grading::GRADING;
use crate::job::Job;
use crate::numbers::Numbers;
use crate::random::Random;
use crate::writer::FigureWriter;

/// A figure with one solution, which is no harder than the job allows, and can lose no further digit.
pub(crate) fn figure(job: &Job, examiner: &Examiner, random: &mut Random, cost: &mut Cost) -> Option<Figure> {
    let numbers = Numbers::draw(job, examiner, random)?;
    let write = |hidden: &BTreeSet<usize>| numbers.write(FigureWriter::with_blanks(&examiner.rules, hidden));
    let mut hidden = BTreeSet::new();
    let places = write(&hidden)?.expressions.places.len();
    let mut shown: Vec<usize> = (0..places).collect();
    shown.shuffle(random);
    // A further blank can change the argument and make it shorter, so the digits that stayed get another chance.
    loop {
        let before = shown.len();
        shown.retain(|&place| {
            hidden.insert(place);
            let must_stay = !write(&hidden).is_some_and(|figure| is_fair(job, examiner, &figure, cost));
            if must_stay {
                hidden.remove(&place);
            }
            must_stay
        });
        if shown.len() == before {
            break;
        }
    }
    // With blanks only toward its end, as in `47 + 25 = ??`, it is an exercise and no puzzle.
    let starts_with_a_blank = hidden.first().is_some_and(|&first| first < places / 2);
    if hidden.len() > 1 && starts_with_a_blank { write(&hidden) } else { None }
}

fn is_fair(job: &Job, examiner: &Examiner, figure: &Figure, cost: &mut Cost) -> bool {
    let Some(puzzle) = examiner.examine(figure, cost) else { return false };
    job.grade.is_none_or(|grade| {
        cost.work += GRADING;
        verbal_runtime::compare_with_grade(&puzzle, grade).is_le()
    })
}
