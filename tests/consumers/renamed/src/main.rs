#![allow(dead_code, non_camel_case_types, non_upper_case_globals)]

mod verbal {}
mod puzzle {}
struct Flow;
struct Option;
struct i64;
const run: u8 = 0;
const lanes: u8 = 0;
const digit_s: u8 = 0;

fn main() {
    assert_eq!(cryptarithm::verbal!("SEND + MORE = MONEY").count(), 1);
    assert_eq!(cryptarithm::verbal!("DONALD + GERALD = ROBERT").count(), 1);
    assert_eq!(cryptarithm::verbal!("A + 2 ^ 200 = 2 ^ 200 + 3").count(), 1);
    assert_eq!(cryptarithm::solution!("TO + GO = OUT")['G'], 8);
}
