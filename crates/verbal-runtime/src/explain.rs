//! A puzzle's explanation.
