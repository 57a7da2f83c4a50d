//! Decides whether a candidate has exactly one solution.

use verbal_core::{Run, Verdict};
use verbal_figure::Operator;
use verbal_figure::conditions::Linear;
use verbal_plan::Effort;
use verbal_plan::sum::{Sum, SumPlan};
use verbal_runtime::Puzzle;

use super::lexicon::{Id, Lexicon};

/// Most candidates are settled within this many steps, and so never need a careful plan.
const GLANCE: u64 = 20_000;

pub(super) struct Judge<'a> {
    lexicon: &'a Lexicon,
    plan: SumPlan,
    letters: Vec<u32>,
    domains: Vec<u64>,
}

impl<'a> Judge<'a> {
    pub fn new(lexicon: &'a Lexicon) -> Self {
        Self { lexicon, plan: SumPlan::default(), letters: Vec::new(), domains: Vec::new() }
    }

    /// The puzzle that `words`, the result and then the terms, make if it has exactly one solution.
    pub fn accept(&mut self, words: &[Id]) -> Option<Puzzle> {
        match self.is_unique_sum(words) {
            Some(is_unique) => is_unique.then(|| self.puzzle(words))?,
            None => self.puzzle(words).filter(|puzzle| puzzle.verdict() == Verdict::Unique),
        }
    }

    fn puzzle(&self, words: &[Id]) -> Option<Puzzle> {
        let mut terms = words[1..].to_vec();
        terms.sort_unstable();
        let terms: Vec<_> = terms.into_iter().map(|id| &self.lexicon.word(id).word).collect();
        let (Lexicon { operator, rules, .. }, result) = (self.lexicon, &self.lexicon.word(words[0]).word);
        let figure = verbal_syntax::calculation(terms[0], *operator, &terms[1..], result, rules.clone());
        verbal_runtime::plan(figure.ok()?.into()).ok()
    }

    /// Solves a plain sum straight from its words' weights. It is `None` for anything else.
    fn is_unique_sum(&mut self, words: &[Id]) -> Option<bool> {
        let linear = self.weigh(words)?;
        let sum = Sum::new(&linear, &self.domains, self.lexicon.rules.base)?;
        // Two letters that can trade digits make the solutions come in pairs.
        let role = |letter: usize| (linear.weights[letter], self.domains[letter]);
        if (1..self.domains.len()).any(|a| (0..a).any(|b| role(a) == role(b))) {
            return Some(false);
        }
        [(Effort::Glance, GLANCE), (Effort::OneShot, u64::MAX)].into_iter().find_map(|(effort, max_steps)| {
            self.plan.replan(&sum, effort);
            let mut masks = [0; 32];
            for (mask, step) in masks.iter_mut().zip(self.plan.steps()) {
                *mask = self.domains[usize::from(step.letter)];
            }
            let mut run = Run::counting(&masks, 2).with_max_steps(max_steps);
            let _ = verbal_runtime::search_sum(&self.plan, &mut run);
            (!run.gave_up()).then(|| run.solutions() == 1)
        })
    }

    fn weigh(&mut self, words: &[Id]) -> Option<Linear> {
        let Lexicon { ref rules, operator, .. } = *self.lexicon;
        let mut linear = (rules.distinct && operator == Operator::Add).then(|| Linear::zero(32))?;
        self.letters.clear();
        self.domains.clear();
        for (at, &id) in words.iter().enumerate() {
            let word = self.lexicon.word(id);
            for (place, &(letter, weight)) in word.weights.as_ref()?.iter().enumerate() {
                let variable = self.letters.iter().position(|&known| known == letter).unwrap_or_else(|| {
                    self.letters.push(letter);
                    self.domains.push(rules.digits);
                    self.letters.len() - 1
                });
                *linear.weights.get_mut(variable)? += if at == 0 { -weight } else { weight };
                self.domains[variable] &= !u64::from(place == 0 && word.bars_zero);
            }
        }
        linear.weights.truncate(self.domains.len());
        Some(linear)
    }
}
