//! The lazy iterator of a search.

use core::{fmt, iter::FusedIterator};

use super::Search;
use super::cursor::Cursor;
use crate::{SearchError, SearchErrorKind, Solution};

/// The solutions of a [`Search`], found as they are asked for. An error, if any, is the last item.
#[must_use = "iterators are lazy"]
pub struct SearchSolutions<'a> {
    search: Search<'a>,
    cursor: Cursor,
    #[cfg(feature = "parallel")]
    waves: Option<super::parallel::Waves>,
    given_out: u64,
    ended: bool,
}

impl<'a> SearchSolutions<'a> {
    pub(super) fn new(search: Search<'a>) -> Self {
        Self {
            cursor: Cursor::new(&search.masks(), search.limit),
            search,
            #[cfg(feature = "parallel")]
            waves: None,
            given_out: 0,
            ended: false,
        }
    }

    fn advance(&mut self) -> Result<Option<Solution>, SearchErrorKind> {
        if let Some(mistake) = self.search.mistake {
            return Err(mistake);
        }
        if self.given_out == self.search.limit {
            return Ok(None);
        }
        #[cfg(feature = "parallel")]
        {
            use super::parallel::{SHORT_SEARCH, Waves};
            // Where solutions come quickly, their consumer sets the pace, and threads would gain nothing.
            if self.given_out == 0 && self.search.may_split() && !self.cursor.fill(&self.search, Some(SHORT_SEARCH)) {
                self.waves = Some(Waves::new(&self.search));
            }
            if let Some(waves) = &mut self.waves {
                return waves.next(&self.search, self.search.limit - self.given_out);
            }
        }
        self.cursor.next(&self.search)
    }
}

impl Iterator for SearchSolutions<'_> {
    type Item = Result<Solution, SearchError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let item = self.advance().map_err(|kind| SearchError::new(kind, self.given_out)).transpose();
        self.ended = !matches!(item, Some(Ok(_)));
        self.given_out += 1;
        item
    }
}

impl FusedIterator for SearchSolutions<'_> {}

impl fmt::Debug for SearchSolutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SearchSolutions").field("search", &self.search).finish_non_exhaustive()
    }
}
