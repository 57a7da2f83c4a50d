//! Properties, functions, alternatives and goals.
