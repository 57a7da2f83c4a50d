//! A change to the planner or the emitter shows up here as changed loops. `cargo insta review` accepts it.

use insta::assert_snapshot;

use crate::verbal;

#[test]
fn a_tiny_sum_has_scalar_loops() {
    assert_snapshot!(verbal(&["expand", "TO + GO = OUT"]).out);
}

#[test]
fn a_larger_sum_has_vector_loops() {
    assert_snapshot!(verbal(&["expand", "ONE + ONE + TWO = FOUR"]).out);
}

#[test]
fn a_product() {
    assert_snapshot!(verbal(&["expand", "FO * BA = WAG"]).out);
}

#[test]
fn several_conditions() {
    assert_snapshot!(verbal(&["expand", "A ^ 2 = BC; A < B"]).out);
}
