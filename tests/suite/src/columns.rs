//! The column search.
