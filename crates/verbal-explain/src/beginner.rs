//! Whether a beginner can follow a puzzle's argument: every step reads one column or one row, and there are no cases.

use alloc::rc::Rc;
use alloc::vec::Vec;

use verbal_core::Solver;
use verbal_figure::Figure;

use crate::argue::branch::Ending;
use crate::argue::trim::weigh;
use crate::clue::Clue;
use crate::clue::linear::Source;
use crate::clue::product::Comparison;
use crate::difficulty::Difficulty;
use crate::evidence::Evidence;
use crate::explainer::explainer;

/// The most effort of one step. It allows a look through a times table, but not a list of tries to write out.
const HARDEST: u32 = 37;

/// Whether a beginner's steps, taken in any order, fill in the figure. Most fail, long before a solver would finish.
pub fn may_suit_beginners(figure: &Figure) -> bool {
    let evidence = Evidence::of(figure, None);
    let variables = &evidence.variables;
    let clues: Vec<&Clue<'_>> = evidence.clues.iter().filter(|clue| reads_one_place(&evidence, clue)).collect();
    let mut board = evidence.start.clone();
    if board.settle(variables).is_err() {
        return false;
    }
    let mut has_learned = true;
    while has_learned {
        has_learned = false;
        for clue in &clues {
            let finding = clue.read(variables, &board, &mut 0).filter(|finding| finding.effort <= HARDEST);
            let Some(finding) = finding else { continue };
            if finding.is_contradiction() || board.narrow(variables, finding.leaves).is_err() {
                return false;
            }
            has_learned = true;
        }
    }
    board.is_full(variables)
}

/// The difficulty of a figure, which `solver` must solve, if its explanation has only a beginner's steps.
pub fn difficulty_for_beginners(figure: &Figure, solver: &dyn Solver) -> Option<Difficulty> {
    let explainer = explainer(figure, solver);
    explainer.reading(|reader| {
        let evidence = reader.evidence;
        let argument = explainer.argue(reader, &[]);
        let is_plain = matches!(argument.branch.end, Ending::Solution)
            && argument.branch.moves.iter().all(|step| reads_one_place(evidence, &evidence.clues[step.clue]))
            && weigh(reader, &argument.branch, argument.start.clone()?)?.hardest <= HARDEST;
        is_plain.then(|| argument.difficulty(reader))
    })
}

fn reads_one_place(evidence: &Evidence<'_>, clue: &Clue<'_>) -> bool {
    // The main equation of a worked figure spans all its rows.
    let is_one_row = |row: &Rc<Comparison>| evidence.headline.as_ref().is_none_or(|main| !Rc::ptr_eq(main, row));
    match clue {
        Clue::ProductSize(row) | Clue::ProductTrial(row, None | Some(1)) => is_one_row(row),
        Clue::Shape(_) => true,
        _ => clue.linear().is_some_and(|linear| matches!(linear.source, Source::Column(_))),
    }
}
