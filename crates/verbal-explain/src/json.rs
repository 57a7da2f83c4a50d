//! Explanations and hints as data, with the fields of the program's JSON.
//!
//! Only the public accessors are used, so the data never says more than the library does.

use alloc::vec::Vec;

use serde::ser::{Serialize, SerializeStruct, Serializer};
use verbal_core::Verdict;

use crate::{Candidates, Case, Difficulty, Explanation, Hint, Outcome, Step, Strength, Table};

/// As `verbal explain --json` prints it: `difficulty`, `complete`, `verdict`, `summary`, perhaps `open`, and `steps`.
/// Needs the feature `serde`.
impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Judged { explanation: self, verdict: self.verdict() }.serialize(serializer)
    }
}

impl Explanation {
    /// Serializes as the explanation does, but with the verdict of a longer search. Needs the feature `serde`.
    ///
    /// This is for an explanation whose own [`verdict`](Self::verdict) is `None`.
    pub fn with_verdict(&self, verdict: Verdict) -> impl Serialize {
        Judged { explanation: self, verdict: Some(verdict) }
    }
}

struct Judged<'a> {
    explanation: &'a Explanation,
    verdict: Option<Verdict>,
}

impl Serialize for Judged<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let explanation = self.explanation;
        let verdict = match self.verdict {
            Some(Verdict::None) => "none",
            Some(Verdict::Unique) => "unique",
            Some(Verdict::Many) => "many",
            None => "unknown",
        };
        let mut fields = serializer.serialize_struct("Explanation", 5 + usize::from(!explanation.is_complete()))?;
        fields.serialize_field("difficulty", &explanation.difficulty())?;
        fields.serialize_field("complete", &explanation.is_complete())?;
        fields.serialize_field("verdict", verdict)?;
        fields.serialize_field("summary", explanation.summary())?;
        if !explanation.is_complete() {
            fields.serialize_field("open", &OpenDigits(explanation.open()))?;
        }
        fields.serialize_field("steps", explanation.steps())?;
        fields.end()
    }
}

/// As `verbal hint --json` prints it: `kind`, `look`, `notice`, `digit`, `columns`, `digits` and `steps`. Needs the
/// feature `serde`.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Hint", 7)?;
        fields.serialize_field("kind", &format_args!("{}", self.kind()))?;
        fields.serialize_field("look", self.text(Strength::Look))?;
        fields.serialize_field("notice", self.text(Strength::Notice))?;
        fields.serialize_field("digit", self.text(Strength::Digit))?;
        fields.serialize_field("columns", self.columns())?;
        fields.serialize_field("digits", &KnownDigits(self.digits()))?;
        fields.serialize_field("steps", self.steps())?;
        fields.end()
    }
}

/// As its `rule` and `text`, perhaps a `table`, and then the fields of its outcome. Needs the feature `serde`.
impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has_columns = matches!(self.outcome(), Outcome::Leaves(_) | Outcome::Contradiction);
        let mut fields =
            serializer.serialize_struct("Step", 3 + usize::from(has_columns) + usize::from(self.table().is_some()))?;
        fields.serialize_field("rule", self.rule().name())?;
        fields.serialize_field("text", self.text())?;
        if let Some(table) = self.table() {
            fields.serialize_field("table", table)?;
        }
        if has_columns {
            fields.serialize_field("columns", self.columns())?;
        }
        match self.outcome() {
            Outcome::Leaves(leaves) => fields.serialize_field("leaves", &OpenDigits(leaves)),
            Outcome::Contradiction => fields.serialize_field("contradiction", &true),
            Outcome::Cases(cases) => fields.serialize_field("cases", &cases[..]),
            Outcome::Solution(all) => fields.serialize_field("solution", &KnownDigits(all)),
        }?;
        fields.end()
    }
}

/// As `text`, `suppose` and `steps`. Needs the feature `serde`.
impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Case", 3)?;
        fields.serialize_field("text", self.text())?;
        fields.serialize_field("suppose", &OpenDigits(&[self.suppose()]))?;
        fields.serialize_field("steps", self.steps())?;
        fields.end()
    }
}

/// As `headings` and `rows`. Needs the feature `serde`.
impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Table", 2)?;
        fields.serialize_field("headings", self.headings())?;
        fields.serialize_field("rows", &self.rows().collect::<Vec<_>>())?;
        fields.end()
    }
}

/// As `grade` and `score`. Needs the feature `serde`.
impl Serialize for Difficulty {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Difficulty", 2)?;
        fields.serialize_field("grade", self.grade().name())?;
        fields.serialize_field("score", &self.score())?;
        fields.end()
    }
}

/// Such as `{"S": [8, 9]}`.
struct OpenDigits<'a>(&'a [Candidates]);

impl Serialize for OpenDigits<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits = |one: &Candidates| one.digits().collect::<Vec<u8>>();
        serializer.collect_map(self.0.iter().map(|one| (one.name(), digits(one))))
    }
}

/// Such as `{"S": 9}`.
struct KnownDigits<'a>(&'a [Candidates]);

impl Serialize for KnownDigits<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|one| (one.name(), one.digit())))
    }
}
