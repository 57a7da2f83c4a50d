//! A puzzle as it was written, and all that follows from it without a search: its text, its drawing, the value of its
//! expressions, and its conditions in normal form.
//!
//! This crate is internal to `verbal` and has no stable interface.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod algebra;
pub mod conditions;
pub mod drawing;
pub mod evaluate;
mod expression;
mod figure;
pub mod limits;
mod line;
mod part;
pub mod requirements;
mod rules;
pub mod sort;
mod text;

pub use expression::{Aggregate, Count, Counted, Expression, Expressions, Function, Node, Operator, Place, Word};
pub use figure::{Figure, Spans};
pub use part::{
    Calculation, Claim, Degree, Division, Form, Goal, Grid, Multiplication, Part, PartialProduct, Property, Quality,
    Relation, Root, Side, Subtraction,
};
pub use rules::{Classes, KeyOrder, Rules, Settings, Zeros, abridged};
