//! Text as people post it.
