//! Makes a long multiplication, a long division, a root or a grid of a candidate's words.
//!
//! On their own, the three words of a division may fit in hundreds of ways, since any remainder will do. This takes a
//! few of those at random, and writes out the further rows of each in the same letters. The rows often leave only one
//! solution.

use rand::seq::SliceRandom;
use verbal_core::Solution;
use verbal_figure::{Claim, Figure, Node, Operator, Part, Relation, Side};
use verbal_syntax::Builder;

use crate::examiner::{Examiner, MAX_STEPS, PLANNING};
use crate::findings::{Cost, Found};
use crate::grid::NumberGrid;
use crate::kind::Kind;
use crate::lexicon::{Id, Lexicon};
use crate::random::{self, Random};
use crate::writer::{FigureWriter, Number};

/// The most solutions of the bare words that are gathered to choose from, and the most figures that are examined.
const SOLUTIONS: u64 = 500;
const FIGURES: usize = 4;
/// The draws for the lower rows of a grid.
const GRID_DRAWS: usize = 64;
/// About as many steps as finding one more solution and writing its rows take.
const WRITING: u64 = 20_000;
/// Rows are worked out in 128 bits, with room for a grid's sums.
const MAX_VALUE: u128 = 1 << 112;

/// At most one puzzle for a candidate, since others would look much the same.
pub(crate) fn puzzle(
    lexicon: &Lexicon,
    examiner: &Examiner,
    words: &[Id],
    seed: u64,
    cost: &mut Cost,
) -> Option<Found> {
    let mut random = random::stream(seed, words.iter().copied());
    let bare = verbal_runtime::plan(bare_figure(lexicon, words)?.into()).ok()?;
    let mut search = bare.search().limit(SOLUTIONS).max_steps(MAX_STEPS);
    if let Some(key) = &examiner.key {
        search = bare.letters().try_fold(search, |search, c| Some(search.given(c, key.position(c)? as u8)))?;
    }
    let mut solutions: Vec<Solution> = search.solutions().map_while(Result::ok).collect();
    cost.work += 4 * PLANNING + WRITING * solutions.len() as u64;
    solutions.shuffle(&mut random);
    let figures = solutions.iter().filter_map(|solution| whole_figure(lexicon, words, solution, &mut random));
    let mut figures = figures.take(FIGURES);
    let puzzle = figures.find_map(|figure| examiner.examine(&figure, cost))?;
    Some(Found { puzzle, spares: if examiner.is_graded { figures.collect() } else { Vec::new() } })
}

/// What the words must satisfy before there are any further rows.
fn bare_figure(lexicon: &Lexicon, words: &[Id]) -> Option<Figure> {
    let mut builder = Builder::new(lexicon.word_rules.clone(), 24);
    let spelt = words.iter().map(|&id| builder.spell(lexicon.word(id).text()).ok()).collect::<Option<Vec<_>>>()?;
    let [whole, left, right] = [0, 1, spelt.len() - 1].map(|at| builder.push(Node::Word(spelt[at])));
    let exact = builder.push(Node::Apply(left, lexicon.kind.operator(), right));
    let side = |value| Side { root: None, value };
    let mut plus_left = |sum| builder.push(Node::Apply(sum, Operator::Add, left));
    let links = match lexicon.kind {
        Kind::LongDivision => vec![(Relation::AtMost, side(whole)), (Relation::Less, side(plus_left(exact)))],
        Kind::Root => {
            let once = plus_left(exact);
            vec![(Relation::AtMost, side(whole)), (Relation::AtMost, side(plus_left(once)))]
        }
        Kind::Sum | Kind::Difference | Kind::Product | Kind::LongMultiplication | Kind::Grid => {
            vec![(Relation::Equal, side(whole))]
        }
    };
    builder.add(Part::Claim(Claim::Chain(side(exact), links)));
    builder.build().ok()
}

fn whole_figure(lexicon: &Lexicon, words: &[Id], solution: &Solution, random: &mut Random) -> Option<Figure> {
    let mut alphabet = [None; 36];
    solution.iter().for_each(|(letter, digit)| alphabet[usize::from(digit)] = Some(letter));
    let number = |&id: &Id| {
        let word = lexicon.word(id).text();
        Some(Number { value: solution.value(word).filter(|&value| value < MAX_VALUE)?, word: Some(word) })
    };
    let numbers = words.iter().map(number).collect::<Option<Vec<_>>>()?;
    let writer = || FigureWriter::in_letters(&lexicon.rules, &alphabet);
    match lexicon.kind {
        Kind::LongMultiplication => writer().multiplication(numbers.try_into().ok()?),
        Kind::LongDivision => writer().division(numbers.try_into().ok()?),
        Kind::Root => writer().root(numbers.try_into().ok()?),
        Kind::Grid => {
            let top = [1, 2, 0].map(|at| lexicon.word(words[at]).text());
            let draw = |_| NumberGrid::draw_below(random, lexicon.rules.base, [numbers[1].value, numbers[2].value]);
            (0..GRID_DRAWS).filter_map(draw).find_map(|grid| grid.write(writer(), &top))
        }
        Kind::Sum | Kind::Difference | Kind::Product => None,
    }
}
