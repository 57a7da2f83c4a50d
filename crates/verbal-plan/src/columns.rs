//! Plans for the school method.
