//! The equations of a lattice, whose weights may be wider than those of any other vector search.

use alloc::vec::Vec;

use verbal_figure::conditions::Conditions;

/// A weight for each letter and then a constant, which times the digits and 1 add up to 0.
pub(super) type Weights = Vec<i128>;

/// All the linear equations of `conditions`, and the conditions that are left.
pub(super) fn take_out<'a>(conditions: &Conditions<'a>) -> (Vec<Weights>, Conditions<'a>) {
    let mut others = conditions.clone();
    let mut equations: Vec<Weights> =
        others.linear.drain(..).map(|linear| linear.numbers().map(i128::from).collect()).collect();
    others.residue.list.retain(|requirement| {
        let Some(wide) = conditions.as_wide_linear(requirement) else { return true };
        equations.push(wide.numbers().collect());
        false
    });
    (equations, others)
}
