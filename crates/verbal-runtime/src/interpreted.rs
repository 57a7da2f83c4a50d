//! The engine that follows a plan.

use alloc::{string::String, vec::Vec};

use verbal_core::{Engine, Flow, Letter, Run, Shape};
use verbal_plan::Plan;
use verbal_plan::product::ProductPlan;
use verbal_plan::sum::SumPlan;
use verbal_syntax::Statement;

use crate::scalar::Loaded;
use crate::vector;

pub(crate) struct Interpreted {
    pub statement: Statement,
    rules: String,
    letters: Vec<Letter>,
    order: Vec<u16>,
    domains: Vec<u64>,
    route: Route,
}

enum Route {
    Sum(SumPlan),
    Product(ProductPlan),
    General(Loaded),
}

impl Interpreted {
    pub fn new(statement: Statement, plan: Plan) -> Self {
        let order = plan.order();
        let domains = order.iter().map(|&variable| statement.domains[usize::from(variable)]).collect();
        let route = match plan {
            Plan::Sum(plan) => Route::Sum(plan),
            Plan::Product(plan) => Route::Product(plan),
            Plan::General(program) => Route::General(Loaded::new(program)),
        };
        Self { rules: statement.rules_suffix(), letters: letters(&statement), statement, order, domains, route }
    }
}

/// Each letter with the spellings that name it under the puzzle's case rule.
pub fn letters(statement: &Statement) -> Vec<Letter> {
    let spell =
        |&letter: &char| if statement.rules.case_sensitive { [letter; 3] } else { verbal_syntax::spellings(letter) };
    statement.letters.iter().map(spell).map(Letter).collect()
}

impl Engine for Interpreted {
    fn shape(&self) -> Shape<'_> {
        let Self { statement, rules, letters, .. } = self;
        Shape { text: &statement.text, rules, base: statement.rules.base, letters, unknowns: statement.unknowns() }
    }

    fn order(&self) -> &[u16] {
        &self.order
    }

    fn domains(&self) -> &[u64] {
        &self.domains
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        match &self.route {
            Route::Sum(plan) => vector::search_sum(plan, run),
            Route::Product(plan) => vector::search_product(plan, run),
            Route::General(program) => program.search(run),
        }
    }

    fn is_specialized(&self) -> bool {
        false
    }
}
