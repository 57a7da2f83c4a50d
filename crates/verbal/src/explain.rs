//! Explains a puzzle as a person would solve it. Needs the feature `explain`.
