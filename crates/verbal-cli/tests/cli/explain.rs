//! `verbal explain`
