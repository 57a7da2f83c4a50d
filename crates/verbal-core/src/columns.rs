//! What the loops of a column search call.
