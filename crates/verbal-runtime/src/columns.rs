//! Interprets the column search.
