//! The playground's calls into `verbal`.
