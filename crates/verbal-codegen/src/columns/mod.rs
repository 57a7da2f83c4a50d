//! Writes a plan by columns as nested `for` loops that a student can follow.

mod arithmetic;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use verbal_plan::columns::{ColumnPlan, ColumnStep, Level, Pool};

use self::arithmetic::Arithmetic;
use crate::budget;
use crate::scalar::{self, Stage};
use crate::vocabulary::Vocabulary;

const ABOUT: &str = "\
The school method: work the columns from the right, and carry from each into the next. A digit that its
column forces is computed, and the others are tried in turn.";

/// What to import, and the function that runs `plan`; or else the reason to interpret the puzzle.
pub(crate) fn search(plan: &ColumnPlan, words: &Vocabulary) -> Result<(Vec<TokenStream>, TokenStream), String> {
    budget::check(plan.others.as_ref(), plan.size())?;
    if let Some(others) = plan.others.as_ref().filter(|others| others.is_impossible) {
        return Ok(scalar::search(others, words));
    }
    let digits: Vec<Ident> = plan.levels().map(|level| words.digit(level.variable)).collect();
    let stages = plan.others.as_ref().map_or_else(Vec::new, |others| scalar::stages(others, words, &digits));
    let levels = plan.levels().copied().collect();
    let writer = Writer { words, arithmetic: Arithmetic { plan, words }, levels, digits: &digits, stages };

    let mut depth = digits.len();
    let body = plan.steps.iter().rfold(quote!(report(run, [#(#digits),*])?;), |inner, step| {
        depth -= usize::from(step.level().is_some());
        writer.step(step, depth, &inner)
    });
    let about = words.comment(about(plan));
    let opening = writer.opening();
    let tables = plan.others.as_ref().map(|others| scalar::tables(others, words));
    let has_other_sets = plan.others.as_ref().is_some_and(|others| !others.levels.is_empty());
    let sets = (!digits.is_empty() && !has_other_sets).then(|| quote!(DigitSet,));
    let imports = [quote!(#sets report)].into_iter().chain(plan.others.iter().flat_map(scalar::imports));
    Ok((
        imports.collect(),
        quote!(#tables #about fn search(run: &mut Run<'_>) -> Flow { #opening #body Flow::Continue(()) }),
    ))
}

fn about(plan: &ColumnPlan) -> String {
    let mut lines = vec![ABOUT.to_owned()];
    match &plan.equations[..] {
        [] => lines.push("Nothing in this puzzle can be worked in columns.".into()),
        [only] => lines.push(format!("It works {only}.")),
        several => lines.extend(several.iter().zip(1..).map(|(text, number)| format!("Equation {number}: {text}"))),
    }
    if plan.others.is_some() {
        lines
            .push("Other conditions are brought to `total = 0` or `total >= 0`, and checked as digits are set.".into());
    }
    lines.join("\n")
}

struct Writer<'a> {
    words: &'a Vocabulary<'a>,
    arithmetic: Arithmetic<'a>,
    levels: Vec<Level>,
    digits: &'a [Ident],
    /// The checks of the other conditions, before the first level and after each; empty if there are none.
    stages: Vec<Stage>,
}

impl Writer<'_> {
    fn opening(&self) -> Option<TokenStream> {
        let allowed = self.digits.iter().map(|digit| format_ident!("for_{digit}"));
        let about = self.words.comment("The digits that the rules, and any givens, allow in each place.");
        let pools = [(Pool::Letters, "letters"), (Pool::Unknowns, "unknown digits")];
        let pools = pools.into_iter().filter(|&(pool, _)| self.is_used(pool)).map(|(pool, users)| {
            let name = name(pool);
            let about = self.words.comment(format!("The digits that {users} may still take."));
            quote!(#about let #name = DigitSet::ALL;)
        });
        let others = self.others(0);
        (!self.digits.is_empty())
            .then(|| quote!(#about let [#(#allowed),*] = DigitSet::allowed(run); #(#pools)* #others))
    }

    /// `step` with the `inner` steps. So many levels lie outside it.
    fn step(&self, step: &ColumnStep, depth: usize, inner: &TokenStream) -> TokenStream {
        match step {
            ColumnStep::Try(_) => {
                let digit = &self.digits[depth];
                let (narrowed, choices) = self.choices(depth);
                let taken = self.take(depth);
                quote!(#narrowed for #digit in #choices.digits() { run.spend(1)?; #taken #inner })
            }
            ColumnStep::Force(level, column) => {
                let digit = &self.digits[depth];
                let (narrowed, choices) = self.choices(depth);
                let taken = self.take(depth);
                let forced = self.arithmetic.force(column, level.variable);
                quote!(#forced #narrowed if !#choices.has(#digit) { continue; } #taken #inner)
            }
            ColumnStep::Check(column) => {
                let give_up = if depth == 0 { quote!(return Flow::Continue(())) } else { quote!(continue) };
                let check = self.arithmetic.check(column, &give_up);
                quote!(#check #inner)
            }
        }
    }

    /// The digits open to the level at `depth`, after any statement that the other conditions need for that.
    fn choices(&self, depth: usize) -> (Option<TokenStream>, TokenStream) {
        let pool = self.levels[depth].pool;
        let allowed = format_ident!("for_{}", self.digits[depth]);
        let narrowed = self.stages.get(depth).filter(|stage| !stage.narrowing.is_empty());
        let narrowed = narrowed.map(|Stage { narrowing, notes, .. }| {
            let title = self.words.title(self.levels[depth].variable);
            let about =
                self.words.comment(format!("What the other conditions leave for {title}.\n{}", notes.join("\n")));
            quote!(#about let #allowed = #allowed #narrowing;)
        });
        let free = name(pool);
        (narrowed, if self.is_used(pool) { quote!((#free & #allowed)) } else { quote!(#allowed) })
    }

    /// What follows once the level at `depth` has its digit.
    fn take(&self, depth: usize) -> TokenStream {
        let digit = &self.digits[depth];
        let later = &self.levels[depth + 1..];
        let matters = |pool: &Pool| self.levels[depth].takes[*pool as usize] && later.iter().any(|it| it.pool == *pool);
        let pools = [Pool::Letters, Pool::Unknowns].into_iter().filter(matters).map(name);
        let others = self.others(depth + 1);
        quote!(#(let #pools = #pools.without(#digit);)* #others)
    }

    fn others(&self, stage: usize) -> Option<&TokenStream> {
        self.stages.get(stage).map(|stage| &stage.statements)
    }

    /// Whether any level takes a digit out of `pool` before another draws on it.
    fn is_used(&self, pool: Pool) -> bool {
        self.levels.iter().skip_while(|level| !level.takes[pool as usize]).skip(1).any(|level| level.pool == pool)
    }
}

fn name(pool: Pool) -> TokenStream {
    match pool {
        Pool::Letters => quote!(free),
        Pool::Unknowns => quote!(spare),
    }
}
