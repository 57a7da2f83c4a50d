//! The kinds, keys and secrets that take turns, and the job of each turn.
//!
//! With two kinds and three secrets there are six *turns*, after which the first comes round again.

use crate::error::{GenerateError, Result};
use crate::examiner::Examiner;
use crate::job::Job;
use crate::kind::Kind;
use crate::lexicon;

#[derive(Clone, Debug, Default)]
pub(crate) struct Rota {
    pub kinds: Vec<Kind>,
    pub keys: Vec<String>,
    pub secrets: Vec<String>,
}

impl Rota {
    /// How many turns there are before they repeat.
    pub fn turns(&self) -> usize {
        let least_common_multiple = |a: usize, b: usize| (1..=b).map(|n| n * a).find(|m| m % b == 0).unwrap_or(a);
        [self.kinds.len(), self.keys.len(), self.secrets.len()].into_iter().fold(1, least_common_multiple)
    }

    /// The `shared` settings with the kind, key and secret of one turn.
    pub fn job(&self, shared: &Job, turn: usize) -> Job {
        let kind = in_turn(&self.kinds, turn).unwrap_or_default();
        // Beside sums of three terms, a long division still has two.
        let has_fixed_terms = !kind.is_plain() && self.kinds.iter().any(|kind| kind.is_plain());
        Job {
            turn,
            kind,
            key: in_turn(&self.keys, turn),
            secret: in_turn(&self.secrets, turn),
            terms: if has_fixed_terms { 2..=2 } else { shared.terms.clone() },
            ..shared.clone()
        }
    }

    /// Refuses settings that make no sense for some turn.
    pub fn check(&self, shared: &Job) -> Result<()> {
        (0..self.turns()).map(|turn| self.job(shared, turn)).try_for_each(|job| {
            job.check()?;
            job.resolved_rules()?;
            Examiner::new(&job).map_err(|error| self.naming_its_phrases(&job, error))?;
            if job.is_from_numbers() { Ok(()) } else { lexicon::check(&job) }
        })
    }

    /// What sets the job of one turn apart from the others, such as "the kind `sum` and the secret `rose`".
    pub fn describe(&self, job: &Job) -> String {
        let parts = [
            ("kind", Some(job.kind.name()).filter(|_| self.kinds.len() > 1)),
            ("key", job.key.as_deref().filter(|_| self.keys.len() > 1)),
            ("secret", job.secret.as_deref().filter(|_| self.secrets.len() > 1)),
        ];
        let described = |(role, name): (&str, Option<&str>)| {
            name.map(|name| format!("the {role} `{}`", verbal_syntax::printable(name)))
        };
        parts.into_iter().filter_map(described).collect::<Vec<_>>().join(" and ")
    }

    /// Says which key or secret is at fault, if there are several.
    fn naming_its_phrases(&self, job: &Job, GenerateError(fault): GenerateError) -> GenerateError {
        let are_several = self.keys.len() > 1 || self.secrets.len() > 1;
        GenerateError(if are_several { format!("for {}: {fault}", self.describe(job)) } else { fault })
    }
}

fn in_turn<T: Clone>(choices: &[T], turn: usize) -> Option<T> {
    Some(choices[turn.checked_rem(choices.len())?].clone())
}
