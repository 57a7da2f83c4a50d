//! The result of a search as data, with the fields of the program's JSON.

use alloc::vec::Vec;
use core::cell::RefCell;

use serde::ser::{Error, Serialize, SerializeMap, SerializeSeq, Serializer};
use verbal_core::{Search, SearchErrorKind};

use crate::goals::Value;
use crate::puzzle::Puzzle;
use crate::tally::Tally;

/// As a string in decimal, since it may be a fraction or of any size. Needs the feature `serde`.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// As `verbal solve --count --json` prints it: perhaps `best` and `values`, then `count`, `complete` and perhaps
/// `stopped`, which is `limit`, `timeout`, `steps` or `cancelled`. Needs the feature `serde`.
///
/// It is an error if the search could not start, because a given does not suit the puzzle.
impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        write_tally(self, &mut fields)?;
        fields.end()
    }
}

fn write_tally<M: SerializeMap>(tally: &Tally, fields: &mut M) -> Result<(), M::Error> {
    let stopped = match tally.failure() {
        None if tally.is_complete() => None,
        None => Some("limit"),
        Some(SearchErrorKind::Deadline) => Some("timeout"),
        Some(SearchErrorKind::StepLimit) => Some("steps"),
        Some(SearchErrorKind::Cancelled) => Some("cancelled"),
        Some(_) => return Err(Error::custom("a given does not suit the puzzle")),
    };
    if let Some(best) = tally.best() {
        fields.serialize_entry("best", best)?;
    }
    if let Some(values) = tally.values() {
        fields.serialize_entry("values", &values.collect::<Vec<_>>())?;
    }
    fields.serialize_entry("count", &tally.count())?;
    fields.serialize_entry("complete", &tally.is_complete())?;
    stopped.map_or(Ok(()), |stopped| fields.serialize_entry("stopped", stopped))
}

/// A search that runs as it is serialized, so that its solutions need not fit in memory. Needs the feature `serde`.
///
/// It serializes as `verbal solve --json` prints it: `solutions`, each [in full](verbal_core::Solution::in_full), and
/// then the fields of its [`Tally`].
#[derive(Debug)]
#[must_use = "a listing does nothing until it is serialized"]
pub struct Listing<'a> {
    puzzle: &'a Puzzle,
    search: &'a Search<'a>,
    tally: RefCell<Option<Tally>>,
}

impl<'a> Listing<'a> {
    /// The solutions of `search`, which is one of `puzzle`.
    pub fn new(puzzle: &'a Puzzle, search: &'a Search<'a>) -> Self {
        Self { puzzle, search, tally: None.into() }
    }

    /// What the search came to when it was last serialized. If it never was, it runs now.
    pub fn into_tally(self) -> Tally {
        self.tally.into_inner().unwrap_or_else(|| Tally::answering(self.puzzle, self.search))
    }
}

impl Serialize for Listing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("solutions", &Solutions(self))?;
        if let Some(tally) = &*self.tally.borrow() {
            write_tally(tally, &mut fields)?;
        }
        fields.end()
    }
}

/// The list within a listing. Serializing it runs the search, and leaves the tally in the listing.
struct Solutions<'a>(&'a Listing<'a>);

impl Serialize for Solutions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Listing { puzzle, search, tally } = self.0;
        let mut list = serializer.serialize_seq(None)?;
        tally.replace(Some(Tally::visiting(puzzle, search, |solution| list.serialize_element(&solution.in_full()))?));
        list.end()
    }
}
