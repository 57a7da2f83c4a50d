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

#[test]
fn a_sum_by_columns() {
    assert_snapshot!(verbal(&["expand", "--search", "columns", "SEND + MORE = MONEY"]).out);
}

#[test]
fn a_product_and_a_condition_by_columns() {
    assert_snapshot!(verbal(&["expand", "--search", "columns", "AB * C = D?; A < C"]).out);
}

#[test]
fn the_other_searches_have_no_vectors() {
    let expand = |search| verbal(&["expand", "--search", search, "DONALD + GERALD = ROBERT"]).out;
    assert!(expand("scalar").contains("for digit_d in") && !expand("scalar").contains("Lanes"));
    assert!(expand("generic").contains("left to the interpreter"));
}
