//! `verbal sheet`
