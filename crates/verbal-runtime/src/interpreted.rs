//! The engine that follows a plan.

use alloc::{boxed::Box, string::String, sync::Arc, vec::Vec};
use core::panic::AssertUnwindSafe;

use once_cell::race::OnceBox;
use verbal_core::templates::Templates;
use verbal_core::{Engine, Flow, Handle, Letter, Restrictions, Run, Sampler, SearchErrorKind, Shape};
use verbal_figure::conditions::Conditions;
use verbal_figure::drawing::Pictures;
use verbal_figure::{Figure, Part, Rules};
use verbal_plan::{Effort, Plan};
use verbal_syntax::{PlainSum, Reading, Warning};

use crate::loaded::{LoadedPlan, load};
use crate::objective::Objective;
use crate::rulebook::Rulebook;

pub(crate) struct Interpreted {
    pub warnings: Vec<Warning>,
    pub rulebook: Arc<Rulebook>,
    text: String,
    /// It was read as a [`PlainSum`].
    is_plain_sum: bool,
    // Each cell is either empty or whole, so a panic cannot leave it broken.
    /// A plain sum has none until it is asked for.
    figure: AssertUnwindSafe<OnceBox<Figure>>,
    pictures: AssertUnwindSafe<OnceBox<Pictures>>,
    /// A plain sum that is only likely to be printed has none until it is searched.
    planned: AssertUnwindSafe<OnceBox<PlanWithLevels>>,
    letters: Vec<Letter>,
    unknowns: usize,
    /// The plan already leaves out what an objective would.
    finds_only_the_best: bool,
    best: AssertUnwindSafe<OnceBox<Handle>>,
    #[cfg(feature = "explain")]
    pub difficulty: AssertUnwindSafe<OnceBox<verbal_explain::Difficulty>>,
}

/// A plan, with the variable and the digits of each of its levels.
struct PlanWithLevels {
    plan: Box<dyn LoadedPlan>,
    order: Vec<u16>,
    domains: Vec<u64>,
}

impl PlanWithLevels {
    #[inline]
    fn new(plan: Box<dyn LoadedPlan>, domains: &[u64]) -> Self {
        let order = plan.order();
        Self { domains: order.iter().map(|&variable| domains[usize::from(variable)]).collect(), order, plan }
    }
}

impl Interpreted {
    pub fn new(Reading { figure, warnings }: Reading, plan: Box<dyn LoadedPlan>) -> Self {
        let rulebook = Arc::new(Rulebook::new(figure.rules.clone(), figure.has_layout()));
        let engine = Self::of_text(figure.text(), letters(&figure), rulebook);
        Self {
            warnings,
            unknowns: figure.domains.len() - figure.letters.len(),
            planned: AssertUnwindSafe(OnceBox::with_value(Box::new(PlanWithLevels::new(plan, &figure.domains)))),
            figure: AssertUnwindSafe(OnceBox::with_value(Box::new(figure))),
            ..engine
        }
    }

    /// With no `plan`, it is planned when it is first searched.
    pub fn of_plain_sum(sum: &PlainSum<'_>, rulebook: Arc<Rulebook>, plan: Option<Box<dyn LoadedPlan>>) -> Self {
        let letters = sum.letters().map(|letter| spell(letter, &rulebook.rules)).collect();
        let planned = plan.map(|plan| Box::new(PlanWithLevels::new(plan, sum.domains())));
        let planned = planned.map_or_else(OnceBox::new, OnceBox::with_value);
        Self {
            is_plain_sum: true,
            planned: AssertUnwindSafe(planned),
            ..Self::of_text(sum.text().into(), letters, rulebook)
        }
    }

    pub fn figure(&self) -> &Figure {
        self.figure.get_or_init(|| {
            let reading = verbal_syntax::read(&self.text, &self.rulebook.rules.settings());
            Box::new(reading.expect("the whole reader takes every plain sum").figure)
        })
    }

    /// The figure, for questions that a plain sum is known to say no to.
    #[inline]
    pub fn figure_unless_plain(&self) -> Option<&Figure> {
        self.figure.get()
    }

    #[inline]
    fn planned(&self) -> &PlanWithLevels {
        self.planned.get_or_init(|| {
            let plan = Plan::new(&Conditions::of(self.figure()), Effort::OneShot);
            Box::new(PlanWithLevels::new(load(plan.expect("no plain sum is near a limit")), &self.figure().domains))
        })
    }

    #[inline]
    fn of_text(text: String, letters: Vec<Letter>, rulebook: Arc<Rulebook>) -> Self {
        Self {
            warnings: Vec::new(),
            rulebook,
            text,
            is_plain_sum: false,
            figure: AssertUnwindSafe::default(),
            pictures: AssertUnwindSafe::default(),
            planned: AssertUnwindSafe::default(),
            letters,
            unknowns: 0,
            finds_only_the_best: false,
            best: AssertUnwindSafe::default(),
            #[cfg(feature = "explain")]
            difficulty: AssertUnwindSafe::default(),
        }
    }
}

/// Each letter with the spellings that name it under the puzzle's case rule.
pub fn letters(figure: &Figure) -> Vec<Letter> {
    figure.letters.iter().map(|&letter| spell(letter, &figure.rules)).collect()
}

/// The rules of `figure` that a check can name.
pub fn restrictions(figure: &Figure) -> Restrictions {
    let Rules { base, distinct, distinct_unknowns, exclusive, digits, ref classes, .. } = figure.rules;
    // A digit that has a working row of its own is not 0 either.
    let is_worked = |part: &Part| matches!(part, Part::Multiplication(_) | Part::Division(_) | Part::Root(_));
    let has_other_limits = digits.count_ones() < base.into()
        || exclusive
        || classes.iter().next().is_some()
        || figure.parts.iter().any(is_worked);
    Restrictions { distinct, distinct_unknowns, exclusive, only_leading_zeros: !has_other_limits }
}

#[inline]
fn spell(letter: char, rules: &Rules) -> Letter {
    Letter(if rules.case_sensitive { [letter; 3] } else { verbal_syntax::spellings(letter) })
}

impl Engine for Interpreted {
    fn shape(&self) -> Shape<'_> {
        let (Self { text, letters, .. }, Rulebook { rules, suffix, key }) = (self, &*self.rulebook);
        Shape { text, rules: suffix, base: rules.base, letters, unknowns: self.unknowns, key, decode: &rules.decode }
    }

    fn templates(&self) -> Templates<'_> {
        let letters = || self.letters.iter().map(|&Letter([first_seen, ..])| first_seen).collect();
        let draw = || {
            if self.is_plain_sum { Pictures::of_plain_sum(&self.text, letters()) } else { Pictures::of(self.figure()) }
        };
        self.pictures.get_or_init(|| Box::new(draw())).templates()
    }

    fn has_plain_text(&self) -> bool {
        self.is_plain_sum
    }

    fn order(&self) -> &[u16] {
        &self.planned().order
    }

    fn domains(&self) -> &[u64] {
        &self.planned().domains
    }

    fn restrictions(&self) -> Restrictions {
        restrictions(self.figure())
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        self.planned().plan.search(run)
    }

    fn best(&self, sampler: &mut Sampler<'_>) -> Result<Option<Handle>, SearchErrorKind> {
        let objective = self.figure_unless_plain().and_then(Objective::of);
        let Some(objective) = objective.filter(|_| !self.finds_only_the_best) else { return Ok(None) };
        let engine = self.best.get_or_try_init(|| {
            let engine = Self::new(self.figure().clone().into(), objective.best(&*self.planned().plan, sampler)?);
            Ok(Box::new(Handle::Shared(Arc::new(Self { finds_only_the_best: true, ..engine }))))
        });
        engine.cloned().map(Some)
    }

    fn is_specialized(&self) -> bool {
        false
    }
}
