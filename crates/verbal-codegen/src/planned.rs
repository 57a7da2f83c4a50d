//! Writes each kind of plan.

use proc_macro2::TokenStream;
use verbal_plan::Plan;

use crate::vocabulary::Vocabulary;
use crate::{budget, scalar, vector};

/// What to import, and the items that define `fn search`; or else the reason to leave `plan` to the interpreter.
pub(crate) fn search(plan: &Plan, words: &Vocabulary) -> Result<(Vec<TokenStream>, TokenStream), String> {
    match plan {
        Plan::Sum(plan) => Ok(vector::sum(plan, words)),
        Plan::Product(plan) => Ok(vector::product(plan, words)),
        Plan::General(program) => budget::check(Some(program), 0).map(|()| scalar::search(program, words)),
    }
}
