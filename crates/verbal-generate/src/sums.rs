//! Solves a sum of any number of words straight from their letters' weights. Most candidates are no puzzle, and this
//! saves making a figure for them.

use verbal_core::Run;
use verbal_plan::Effort;
use verbal_plan::sum::{Sum, SumPlan};

use crate::lexicon::{Id, Lexicon};

/// Most candidates are settled within this many steps, and so never need a careful plan.
const GLANCE: u64 = 20_000;
/// About as many steps as weighing and planning a sum take.
const WEIGHING: u64 = 1000;

/// Memory for one sum after another.
#[derive(Default)]
pub(crate) struct Sums {
    plan: SumPlan,
    letters: Vec<u32>,
    weights: Vec<i64>,
    domains: Vec<u64>,
}

impl Sums {
    /// Whether the terms of `candidate` add up to its whole in exactly one way; `None` if vectors cannot tell.
    pub fn is_unique(&mut self, lexicon: &Lexicon, candidate: &[Id], work: &mut u64) -> Option<bool> {
        *work += WEIGHING;
        self.weigh(lexicon, candidate)?;
        let sum = Sum::new(&self.weights, 0, &self.domains, lexicon.rules.base)?;
        // Two letters that can trade digits make the solutions come in pairs.
        let role = |letter: usize| (self.weights[letter], self.domains[letter]);
        if (1..self.domains.len()).any(|a| (0..a).any(|b| role(a) == role(b))) {
            return Some(false);
        }
        for effort in [Effort::Glance, Effort::OneShot] {
            self.plan.replan(&sum, effort);
            let mut masks = [0; 32];
            for (mask, step) in masks.iter_mut().zip(self.plan.steps()) {
                *mask = self.domains[usize::from(step.letter)];
            }
            let mut run = Run::counting(&masks, 2);
            if matches!(effort, Effort::Glance) {
                run = run.with_max_steps(GLANCE);
            }
            let _ = verbal_runtime::search_sum(&self.plan, &mut run);
            *work += run.steps();
            if !run.gave_up() {
                return Some(run.solutions() == 1);
            }
        }
        None
    }

    /// Finds each letter's weight and digits, unless a word has no weights or letters may share a digit.
    fn weigh(&mut self, lexicon: &Lexicon, candidate: &[Id]) -> Option<()> {
        self.weights.clear();
        self.letters.clear();
        self.domains.clear();
        for (at, &id) in candidate.iter().enumerate() {
            let word = lexicon.word(id);
            for (place, &(letter, weight)) in word.weights.as_ref()?.iter().enumerate() {
                let variable = self.letters.iter().position(|&known| known == letter).unwrap_or_else(|| {
                    self.letters.push(letter);
                    self.weights.push(0);
                    self.domains.push(lexicon.rules.digits);
                    self.letters.len() - 1
                });
                self.weights[variable] += if at == 0 { -weight } else { weight };
                self.domains[variable] &= !u64::from(place == 0 && word.bars_zero);
            }
        }
        lexicon.rules.distinct.then_some(())
    }
}
