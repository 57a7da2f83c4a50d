//! The engine that follows a plan.

use alloc::{boxed::Box, string::String, sync::Arc, vec::Vec};
use core::panic::AssertUnwindSafe;

use once_cell::race::OnceBox;
use verbal_core::templates::Templates;
use verbal_core::{Engine, Flow, Handle, Letter, Run, Sampler, SearchErrorKind, Shape};
use verbal_figure::Figure;
use verbal_figure::drawing::Pictures;
use verbal_syntax::{Reading, Warning};

use crate::objective::Objective;
use crate::route::Route;

pub(crate) struct Interpreted {
    pub figure: Figure,
    pub warnings: Vec<Warning>,
    text: String,
    // Each cell is either empty or whole, so a panic cannot leave it broken.
    pictures: AssertUnwindSafe<OnceBox<Pictures>>,
    rules: String,
    key: String,
    letters: Vec<Letter>,
    order: Vec<u16>,
    domains: Vec<u64>,
    route: Box<dyn Route>,
    /// The route already leaves out what an objective would.
    finds_only_the_best: bool,
    best: AssertUnwindSafe<OnceBox<Handle>>,
}

impl Interpreted {
    pub fn new(Reading { figure, warnings, text }: Reading, route: Box<dyn Route>) -> Self {
        let order = route.order();
        let domains = order.iter().map(|&variable| figure.domains[usize::from(variable)]).collect();
        let (text, rules, letters) = (text.unwrap_or_else(|| figure.text()), figure.rules_suffix(), letters(&figure));
        let pictures = AssertUnwindSafe(OnceBox::new());
        let key = figure.rules.key_digits();
        let (finds_only_the_best, best) = (false, AssertUnwindSafe(OnceBox::new()));
        Self { figure, warnings, text, pictures, rules, key, letters, order, domains, route, finds_only_the_best, best }
    }
}

/// Each letter with the spellings that name it under the puzzle's case rule.
pub fn letters(figure: &Figure) -> Vec<Letter> {
    let spell =
        |&letter: &char| if figure.rules.case_sensitive { [letter; 3] } else { verbal_syntax::spellings(letter) };
    figure.letters.iter().map(spell).map(Letter).collect()
}

impl Engine for Interpreted {
    fn shape(&self) -> Shape<'_> {
        let Self { figure, text, rules, key, letters, .. } = self;
        Shape {
            text,
            rules,
            base: figure.rules.base,
            letters,
            unknowns: figure.unknowns.len(),
            key,
            decode: &figure.rules.decode,
        }
    }

    fn templates(&self) -> Templates<'_> {
        self.pictures.get_or_init(|| Box::new(Pictures::of(&self.figure))).templates()
    }

    fn order(&self) -> &[u16] {
        &self.order
    }

    fn domains(&self) -> &[u64] {
        &self.domains
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        self.route.search(run)
    }

    fn best(&self, sampler: &mut Sampler<'_>) -> Result<Option<Handle>, SearchErrorKind> {
        let Some(objective) = Objective::of(&self.figure).filter(|_| !self.finds_only_the_best) else {
            return Ok(None);
        };
        let engine = self.best.get_or_try_init(|| {
            let engine = Self::new(self.figure.clone().into(), objective.best(&*self.route, sampler)?);
            Ok(Box::new(Handle::Shared(Arc::new(Self { finds_only_the_best: true, ..engine }))))
        });
        engine.cloned().map(Some)
    }

    fn is_specialized(&self) -> bool {
        false
    }
}
